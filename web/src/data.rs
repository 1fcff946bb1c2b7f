//! The page's handle on the data worker.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use assets::{RawRecord, Request};
use browser::channel::Worker;
use dat::{Key, Library};
use futures::channel::oneshot;
use leptos::prelude::*;
use pack::messages::{OwnFiles, Progress, Shelf, ToPage, ToWorker, Usage};
use pack::{JobId, Manifest};
use rustc_hash::{FxHashMap, FxHashSet};
use wasm_bindgen::JsValue;
use wire::Wire;

const LIBRARY_BUDGET: usize = 32 << 20;

/// Cheap to clone.
#[derive(Clone)]
pub struct Data(Rc<Shared>);

struct Shared {
    worker: Worker<Vec<ToWorker>>,
    /// Sent together when the present task ends, so that the worker can merge their fetches.
    outbox: RefCell<Vec<ToWorker>>,
    last_job: Cell<u32>,
    jobs: RefCell<FxHashMap<JobId, Asker>>,
    opening: RefCell<Option<oneshot::Sender<Result<Manifest, String>>>>,
    library: Arc<Library>,
    on_order: RefCell<FxHashSet<Key>>,
    on_records: RefCell<Option<Rc<dyn Fn()>>>,
    purged: RefCell<Vec<u32>>,
    progress: ArcRwSignal<Progress>,
    own_files: ArcRwSignal<OwnFiles>,
    usage: ArcRwSignal<Option<Result<Usage, String>>>,
}

enum Asker {
    Caller(oneshot::Sender<Option<Vec<u8>>>),
    Library(Key),
}

impl Data {
    pub fn start() -> Result<Self, JsValue> {
        let handle = Rc::new(RefCell::new(Weak::new()));
        let listener = handle.clone();
        let worker = Worker::spawn("data-worker", move |messages| {
            let data = listener.borrow().upgrade().map(Self);
            data.inspect(|data| data.hear(messages));
        })?;
        let shared = Rc::new(Shared {
            worker,
            outbox: RefCell::default(),
            last_job: Cell::new(0),
            jobs: RefCell::default(),
            opening: RefCell::default(),
            library: Arc::new(Library::streamed()),
            on_order: RefCell::default(),
            on_records: RefCell::default(),
            purged: RefCell::default(),
            progress: ArcRwSignal::default(),
            own_files: ArcRwSignal::default(),
            usage: ArcRwSignal::default(),
        });
        handle.replace(Rc::downgrade(&shared));
        Ok(Self(shared))
    }

    /// Changes to a server's dats: those at `packs`, which may be relative to the page, or else the player's own.
    /// Requests made before this has succeeded wait for it. An error is a sentence for the player.
    pub async fn open(&self, server: String, packs: Option<String>) -> Result<Manifest, String> {
        let page = document().base_uri().ok().flatten().unwrap_or_default();
        let packs = packs.map(|packs| web_sys::Url::new_with_base(&packs, &page).map_or(packs, |url| url.href()));
        let (sender, opened) = oneshot::channel();
        self.0.opening.replace(Some(sender));
        self.send(ToWorker::Open { server, packs });
        opened.await.unwrap_or_else(|_| Err("Another server was chosen meanwhile.".to_owned()))
    }

    /// Has the worker build something. `None` means that its records are missing; a failed download is tried again
    /// instead. The request leaves at once, and dropping the future withdraws it.
    pub fn build<R: Request>(&self, request: R) -> impl Future<Output = Option<R::Output>> + use<R> {
        let (sender, reply) = oneshot::channel();
        let order = Order { data: self.clone(), job: self.submit(&request, Asker::Caller(sender)) };
        async move {
            let _order = order;
            let output = R::Output::from_bytes(&reply.await.ok()??);
            output.inspect_err(|error| log::error!("cannot read what the data worker built: {error}")).ok()
        }
    }

    /// The page's own records. Whoever reads them calls [`Self::fetch_wanted`] afterwards.
    pub fn library(&self) -> &Arc<Library> {
        &self.0.library
    }

    /// Orders whatever the library has been asked for in vain.
    pub fn fetch_wanted(&self) {
        for key in self.0.library.take_wanted() {
            if self.0.on_order.borrow_mut().insert(key) {
                self.submit(&RawRecord(key), Asker::Library(key));
            }
        }
    }

    /// Sets what to do when records have reached the library.
    pub fn on_records(&self, react: impl Fn() + 'static) {
        self.0.on_records.replace(Some(Rc::new(react)));
    }

    pub fn progress(&self) -> ArcReadSignal<Progress> {
        self.0.progress.read_only()
    }

    /// Passes on the game server's patches, and asks it for what they have purged.
    pub fn trade_patches(&self, game: &mut game::Game) {
        self.0.purged.take().into_iter().for_each(|id| game.request_cell_record(id));
        for patch in game.take_patches() {
            patch.changes.iter().for_each(|&(key, _)| self.0.library.forget(key));
            self.send(ToWorker::Patch(patch));
        }
    }

    /// Known once the player's own files have been opened, or have failed to.
    pub fn own_files(&self) -> ArcReadSignal<OwnFiles> {
        self.0.own_files.read_only()
    }

    pub fn pick_files(&self, files: &web_sys::FileList) {
        self.0.worker.send_files(files);
    }

    pub fn stop_copying(&self) {
        self.send(ToWorker::StopCopying);
    }

    /// As it was at the last [`Self::measure`] or [`Self::clear`].
    pub fn usage(&self) -> ArcReadSignal<Option<Result<Usage, String>>> {
        self.0.usage.read_only()
    }

    pub fn measure(&self) {
        self.send(ToWorker::Measure);
    }

    pub fn clear(&self, shelf: Shelf) {
        self.send(ToWorker::Clear(shelf));
    }

    fn submit<R: Request>(&self, request: &R, asker: Asker) -> JobId {
        self.0.last_job.update(|last| last + 1);
        let job = JobId(self.0.last_job.get());
        self.0.jobs.borrow_mut().insert(job, asker);
        let (urgency, request) = (request.urgency(), request.to_bytes().unwrap_or_default());
        self.send(ToWorker::Build { job, urgency, kind: R::KIND, request });
        job
    }

    fn send(&self, message: ToWorker) {
        let mut outbox = self.0.outbox.borrow_mut();
        if outbox.is_empty() {
            let shared = self.0.clone();
            wasm_bindgen_futures::spawn_local(async move { shared.worker.send(&shared.outbox.take()) });
        }
        outbox.push(message);
    }

    fn hear(&self, messages: Vec<ToPage>) {
        let mut has_records = false;
        for message in messages {
            match message {
                ToPage::Opened(opened) => {
                    self.0.library.clear();
                    opened.iter().for_each(|manifest| self.0.library.set_master_map(manifest.master_map));
                    has_records = true;
                    self.0.opening.take().map(|caller| caller.send(opened));
                }
                ToPage::Built { job, output } => match self.0.jobs.borrow_mut().remove(&job) {
                    Some(Asker::Caller(caller)) => drop(caller.send(output)),
                    Some(Asker::Library(key)) => {
                        self.0.on_order.borrow_mut().remove(&key);
                        self.0.library.supply(key, output.and_then(|bytes| Wire::from_bytes(&bytes).ok()));
                        has_records = true;
                    }
                    None => {}
                },
                ToPage::Purged(ids) => drop(self.0.purged.replace(ids)),
                ToPage::OwnFiles(files) => self.0.own_files.set(files),
                ToPage::Usage(usage) => self.0.usage.set(Some(usage)),
                ToPage::Progress(progress) => self.0.progress.set(progress),
            }
        }
        if has_records {
            let react = self.0.on_records.borrow().clone();
            react.inspect(|react| react());
            self.fetch_wanted();
            self.0.library.trim(LIBRARY_BUDGET);
        }
    }
}

/// Withdraws its job if that is dropped unfinished.
struct Order {
    data: Data,
    job: JobId,
}

impl Drop for Order {
    fn drop(&mut self) {
        if self.data.0.jobs.borrow_mut().remove(&self.job).is_some() {
            self.data.send(ToWorker::Cancel(self.job));
        }
    }
}
