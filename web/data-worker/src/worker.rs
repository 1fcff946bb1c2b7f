//! Drives the loader: runs its jobs in short slices, and does its errands.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use browser::Store;
use dat::Urgency;
use futures::StreamExt;
use futures::channel::mpsc;
use gloo_timers::future::TimeoutFuture;
use pack::messages::{Progress, ToPage, ToWorker};
use pack::{Errand, Group, Loader, Pack, Ticket};
use wasm_bindgen_futures::spawn_local;

use crate::cache::Cache;
use crate::origin::Origin;

/// The number is the version of the stored format.
const DATABASE: &str = "portalspace-1";
/// How long jobs run before results are posted and news is heard, in seconds.
const SLICE: f64 = 0.025;
/// Large textures are fetched only once nothing else has been wanted for this long, in seconds.
const QUIET: f64 = 0.3;
const FIRST_RETRY_MS: u32 = 250;
const LONGEST_RETRY_MS: u32 = 8000;

/// One open set of dats.
struct Session {
    origin: Origin,
    cache: Cache,
}

pub struct Worker {
    store: Rc<Store>,
    loader: RefCell<Loader>,
    session: RefCell<Option<Rc<Session>>>,
    openings: Cell<u32>,
    outbox: RefCell<Vec<ToPage>>,
    progress: RefCell<Progress>,
    retry_ms: Cell<u32>,
    alarm: RefCell<mpsc::Sender<()>>,
}

impl Worker {
    pub fn start() -> Rc<Self> {
        let (alarm, wakes) = mpsc::channel(0);
        let worker = Rc::new(Self {
            store: Rc::new(Store::new(DATABASE)),
            loader: RefCell::default(),
            session: RefCell::default(),
            openings: Cell::new(0),
            outbox: RefCell::default(),
            progress: RefCell::default(),
            retry_ms: Cell::new(FIRST_RETRY_MS),
            alarm: alarm.into(),
        });
        spawn_local(worker.clone().work(wakes));
        worker
    }

    pub fn hear(self: &Rc<Self>, message: ToWorker) {
        match message {
            ToWorker::Open { packs } => {
                self.loader.borrow_mut().close();
                self.session.take();
                self.openings.update(|count| count + 1);
                spawn_local(self.clone().open(packs, self.openings.get()));
            }
            ToWorker::Build { job, urgency, kind, request } => match assets::task(kind, &request) {
                Ok(task) => self.loader.borrow_mut().submit(job, urgency, task),
                Err(error) => {
                    log::error!("cannot read a request: {error}");
                    self.tell(ToPage::Built { job, output: None });
                }
            },
            ToWorker::Cancel(job) => self.loader.borrow_mut().cancel(job),
        }
        self.wake();
    }

    fn wake(&self) {
        // If the channel is full, a wake is already due.
        self.alarm.borrow_mut().try_send(()).ok();
    }

    fn tell(&self, message: ToPage) {
        self.outbox.borrow_mut().push(message);
        self.wake();
    }

    async fn open(self: Rc<Self>, packs: String, opening: u32) {
        let opened = async {
            let origin = Origin::open(packs.clone()).await?;
            let cache = Cache::open(self.store.clone(), &packs, origin.manifest.version).await;
            Ok((cache.news().await, Session { origin, cache }))
        };
        let opened = opened.await;
        if opening == self.openings.get() {
            self.tell(ToPage::Opened(opened.map(|(stored, session)| {
                let (mut loader, manifest) = (self.loader.borrow_mut(), session.origin.manifest);
                stored.iter().for_each(|(id, groups)| loader.note_stored(*id, groups));
                loader.open(manifest.master_map);
                self.session.replace(Some(Rc::new(session)));
                manifest
            })));
        }
    }

    async fn work(self: Rc<Self>, mut wakes: mpsc::Receiver<()>) {
        let (mut reported, mut last_wanted) = (Progress::default(), 0.0);
        loop {
            self.run_slice();
            let progress = self.count_jobs();
            if progress.waiting + reported.waiting > 0 {
                last_wanted = browser::now();
            }
            let is_quiet = browser::now() - last_wanted >= QUIET;
            self.start_errands(is_quiet);

            let mut messages = self.outbox.take();
            if progress != reported {
                reported = progress.clone();
                messages.push(ToPage::Progress(progress));
            }
            if !messages.is_empty() {
                browser::channel::post(&messages);
            }

            if self.loader.borrow().can_run() {
                TimeoutFuture::new(0).await;
            } else if !is_quiet && reported.waiting == 0 && reported.background > 0 {
                futures::future::select(wakes.next(), TimeoutFuture::new((QUIET * 1000.0) as u32)).await;
            } else {
                wakes.next().await;
            }
        }
    }

    fn run_slice(&self) {
        let (mut loader, end) = (self.loader.borrow_mut(), browser::now() + SLICE);
        while loader.can_run() && browser::now() < end {
            if let Some(finished) = loader.run_one() {
                self.progress.borrow_mut().done += u32::from(finished.urgency != Urgency::Later);
                self.outbox.borrow_mut().push(ToPage::Built { job: finished.job, output: finished.output });
            }
        }
    }

    fn count_jobs(&self) -> Progress {
        let (loader, mut progress) = (self.loader.borrow(), self.progress.borrow_mut());
        progress.background = loader.unfinished().filter(|&urgency| urgency == Urgency::Later).count() as u32;
        progress.waiting = loader.unfinished().count() as u32 - progress.background;
        if progress.waiting == 0 {
            progress.done = 0;
        }
        if progress.is_idle() {
            progress.trouble = None;
        }
        progress.clone()
    }

    fn start_errands(self: &Rc<Self>, is_quiet: bool) {
        let Some(session) = self.session.borrow().clone() else { return };
        while let Some(ticket) = self.loader.borrow_mut().next_errand(is_quiet) {
            spawn_local(self.clone().run_errand(session.clone(), ticket));
        }
    }

    async fn run_errand(self: Rc<Self>, session: Rc<Session>, ticket: Ticket) {
        let packs = match &ticket.errand {
            Errand::Read(ids) => session.cache.read(ids).await,
            Errand::Fetch(_, groups) => match self.fetch(&session, groups).await {
                Ok(pack) => pack.into_iter().collect(),
                Err(trouble) => {
                    self.back_off(trouble).await;
                    Vec::new()
                }
            },
        };
        self.loader.borrow_mut().finish(ticket, packs);
        self.wake();
    }

    /// Fetches nothing if another tab turns out to have stored some of it, and the loader then thinks again.
    async fn fetch(self: &Rc<Self>, session: &Rc<Session>, groups: &[Group]) -> Result<Option<Pack>, String> {
        for (id, groups) in session.cache.news().await {
            self.note_stored(session, id, &groups);
        }
        if groups.iter().any(|&group| self.loader.borrow().is_stored(group)) {
            return Ok(None);
        }
        let download = session.origin.fetch(groups, !session.cache.has_failed()).await?;
        let (id, pack) =
            Pack::unseal(&download.body.to_vec()).map_err(|_| "Game data arrived damaged. Trying again.")?;
        self.retry_ms.set(FIRST_RETRY_MS);
        let mut progress = self.progress.borrow_mut();
        progress.downloaded += download.transferred;
        progress.trouble = None;

        let (worker, session, groups) = (self.clone(), session.clone(), pack.groups.clone());
        spawn_local(async move {
            if session.cache.write(id, &groups, download.body).await {
                worker.note_stored(&session, id, &groups);
            }
        });
        Ok(Some(pack))
    }

    fn note_stored(&self, session: &Rc<Session>, id: pack::PackId, groups: &[Group]) {
        if self.session.borrow().as_ref().is_some_and(|open| Rc::ptr_eq(open, session)) {
            self.loader.borrow_mut().note_stored(id, groups);
        }
    }

    async fn back_off(&self, trouble: String) {
        if self.progress.borrow_mut().trouble.replace(trouble.clone()).is_none() {
            log::warn!("{trouble}");
        }
        self.wake();
        let wait = self.retry_ms.get();
        self.retry_ms.set((wait * 2).min(LONGEST_RETRY_MS));
        TimeoutFuture::new(wait).await;
    }
}
