//! Drives the loader: runs its jobs in short slices, and does its errands.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use browser::Store;
use dat::Urgency;
use futures::StreamExt;
use futures::channel::mpsc;
use gloo_timers::future::TimeoutFuture;
use pack::messages::{Progress, Shelf, ToPage, ToWorker};
use pack::{Errand, Group, Loader, Pack, Ticket};
use wasm_bindgen_futures::spawn_local;

use crate::cache::Cache;
use crate::origin::Origin;
use crate::own::Own;
use crate::shelf;

/// How long jobs run before results are posted and news is heard, in seconds.
const SLICE: f64 = 0.025;
/// Large textures are fetched only once nothing else has been wanted for this long, in seconds.
const QUIET: f64 = 0.3;
const ASK_AGAIN_MS: u32 = 500;
const FIRST_RETRY_MS: u32 = 250;
const LONGEST_RETRY_MS: u32 = 8000;

/// One open set of dats.
struct Session {
    server: String,
    origin: Origin,
    cache: Cache,
}

pub struct Worker {
    store: Rc<Store>,
    own: Own,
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
        let store = Rc::new(Store::new(shelf::DATABASE));
        let worker = Rc::new(Self {
            own: Own::new(store.clone()),
            store,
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
            ToWorker::Open { server, packs } => {
                self.loader.borrow_mut().close();
                self.session.take();
                self.openings.update(|count| count + 1);
                spawn_local(self.clone().open(server, packs, self.openings.get()));
            }
            ToWorker::Build { job, urgency, kind, request } => match assets::task(kind, &request) {
                Ok(task) => self.loader.borrow_mut().submit(job, urgency, task),
                Err(error) => {
                    log::error!("cannot read a request: {error}");
                    self.tell(ToPage::Built { job, output: None });
                }
            },
            ToWorker::Cancel(job) => self.loader.borrow_mut().cancel(job),
            ToWorker::Patch(patch) => self.patch(patch),
            ToWorker::StopCopying => self.own.stop_copying(),
            ToWorker::Clear(shelf) => spawn_local(self.clone().measure(Some(shelf))),
            ToWorker::Measure => spawn_local(self.clone().measure(None)),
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

    pub fn pick(self: &Rc<Self>, files: Vec<web_sys::File>) {
        let worker = self.clone();
        spawn_local(async move { worker.own.pick(files).await });
    }

    async fn open(self: Rc<Self>, server: String, packs: Option<String>, opening: u32) {
        let opened = async {
            let (origin, manifest) = Origin::open(packs.as_deref(), &self.own).await?;
            let cache = Cache::open(self.store.clone(), packs.as_deref().unwrap_or("own"), manifest.version).await;
            Ok((manifest, cache.news().await, cache.patches(&server).await, Session { server, origin, cache }))
        };
        let opened = opened.await;
        if opening == self.openings.get() {
            self.tell(ToPage::Opened(opened.map(|(mut manifest, stored, patches, session)| {
                let mut loader = self.loader.borrow_mut();
                stored.iter().for_each(|(id, groups)| loader.note_stored(*id, groups));
                for patch in patches {
                    manifest.iterations = patch.iterations.map_or(manifest.iterations, Into::into);
                    loader.apply(patch);
                }
                loader.open(manifest.master_map);
                self.session.replace(Some(Rc::new(session)));
                manifest
            })));
        }
    }

    fn patch(&self, patch: dat::Patch) {
        let Some(session) = self.session.borrow().clone() else { return };
        let encoded = shelf::encode(&patch);
        self.loader.borrow_mut().apply(patch);
        spawn_local(async move { session.cache.keep_patch(&session.server, encoded).await });
    }

    /// The loader finds out by itself that its packs are gone.
    async fn measure(self: Rc<Self>, after_clearing: Option<Shelf>) {
        let usage = async {
            match after_clearing {
                Some(Shelf::Downloads) => self.store.remove(shelf::root(Shelf::Downloads)).await?,
                Some(Shelf::OwnFiles) => self.own.forget().await?,
                None => {}
            }
            shelf::usage(&self.store).await
        };
        self.tell(ToPage::Usage(usage.await.map_err(|error| format!("Nothing is kept between visits, as {error}."))));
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
            Errand::Ask(ids) => {
                self.tell(ToPage::Purged(ids.clone()));
                TimeoutFuture::new(ASK_AGAIN_MS).await;
                Vec::new()
            }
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
