//! The player's own dat files.
//!
//! A picked file is played from at once, while it is copied into storage piece by piece. The pieces are named for
//! the file's size and time, so picking the same file again carries on where the copy stopped.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use browser::{Store, StoreError};
use dat::{Dat, DatKind, Dats};
use futures::lock::Mutex;
use js_sys::Array;
use pack::messages::{OwnFile, OwnFiles, Shelf, ToPage};
use wasm_bindgen::JsValue;
use web_sys::{Blob, File};

use crate::blob::BlobFile;
use crate::shelf;

const PIECE: u64 = 16 << 20;

#[derive(Clone)]
struct Source {
    blob: Blob,
    /// In seconds.
    modified: u64,
}

impl Source {
    fn open(&self, kind: DatKind) -> Result<Dat, dat::Error> {
        let dat = Dat::open(kind, BlobFile::new(self.blob.clone(), self.modified))?;
        dat.check_length()?;
        dat.iteration().map(|_| dat)
    }
}

/// What storage has of one file.
#[derive(Default)]
struct Kept {
    pieces: Vec<String>,
    size: u64,
    modified: u64,
}

impl Kept {
    async fn find(store: &Store, kind: DatKind) -> Result<Self, StoreError> {
        let pieces = store.keys(&folder(kind)).await?;
        let name = pieces.first().and_then(|key| key.split('/').nth(2)?.split_once('-'));
        let numbers = name.and_then(|(size, modified)| size.parse().ok().zip(modified.parse().ok()));
        Ok(numbers.map(|(size, modified)| Self { pieces, size, modified }).unwrap_or_default())
    }

    fn percent(&self) -> u8 {
        (self.pieces.iter().map(|key| shelf::size_in(key)).sum::<u64>() * 100 / self.size.max(1)) as u8
    }
}

fn folder(kind: DatKind) -> String {
    format!("{}{kind}/", shelf::root(Shelf::OwnFiles))
}

pub struct Own {
    store: Rc<Store>,
    picked: RefCell<BTreeMap<DatKind, Source>>,
    state: RefCell<OwnFiles>,
    /// Rises to stop the copy under way.
    round: Cell<u32>,
    /// Held by whatever is changing the shelf.
    turn: Mutex<()>,
}

impl Own {
    pub fn new(store: Rc<Store>) -> Self {
        Self { store, picked: RefCell::default(), state: RefCell::default(), round: Cell::new(0), turn: Mutex::new(()) }
    }

    /// An error is a sentence for the player.
    pub async fn open(&self) -> Result<Dats, String> {
        self.report().await;
        let required = async |kind| self.open_file(kind).await?.ok_or_else(|| format!("The game needs your {kind}."));
        Ok(Dats {
            portal: required(DatKind::Portal).await?,
            cell: required(DatKind::Cell).await?,
            language: required(DatKind::Language).await?,
            highres: self.open_file(DatKind::Highres).await.ok().flatten(),
        })
    }

    async fn open_file(&self, kind: DatKind) -> Result<Option<Dat>, String> {
        let picked = self.picked.borrow().get(&kind).cloned();
        let source = match (picked, Kept::find(&self.store, kind).await.unwrap_or_default()) {
            (Some(source), _) => source,
            (None, kept) if kept.pieces.is_empty() => return Ok(None),
            (None, kept) if kept.percent() < 100 => {
                return Err(format!("Only {}% of {kind} was copied. Choose it again to carry on.", kept.percent()));
            }
            (None, kept) => {
                let pieces: Array = self.store.get(&kept.pieces).await.unwrap_or_default().iter().flatten().collect();
                let Ok(blob) = Blob::new_with_blob_sequence(&pieces) else { return Ok(None) };
                Source { blob, modified: kept.modified }
            }
        };
        source.open(kind).map(Some).map_err(|error| format!("{error}. Choose it again."))
    }

    /// Takes the dats among `files`, and copies every picked file that storage lacks.
    pub async fn pick(&self, files: Vec<File>) {
        let (mut faults, mut taken) = (Vec::new(), 0);
        for (kind, file) in files.into_iter().filter_map(|file| Some((DatKind::of_file(&file.name())?, file))) {
            let source = Source { modified: (file.last_modified() / 1000.0) as u64, blob: file.into() };
            match source.open(kind) {
                Ok(_) => {
                    self.picked.borrow_mut().insert(kind, source);
                    taken += 1;
                }
                Err(error) => faults.push(format!("{error}. Find a whole copy, and choose that.")),
            }
        }
        if taken == 0 && faults.is_empty() {
            faults.push("None of that is one of the four files above. Open their folder, and choose them.".to_owned());
        }
        self.stop_copying();
        let (round, _turn) = (self.round.get(), self.turn.lock().await);
        let edition = self.state.borrow().edition + taken;
        self.state.replace(OwnFiles { faults, edition, is_copying: true, ..OwnFiles::default() });
        self.report().await;

        let picked = self.picked.borrow().clone();
        for (kind, source) in picked {
            if let Err(error) = self.copy(kind, &source, round).await {
                let fault = format!("You can play now, but must choose {kind} again next time, as {error}.");
                self.state.borrow_mut().faults.push(fault);
                break;
            }
        }
        self.state.borrow_mut().is_copying = false;
        self.report().await;
    }

    async fn copy(&self, kind: DatKind, Source { blob, modified }: &Source, round: u32) -> Result<(), StoreError> {
        let (size, kept) = (blob.size() as u64, Kept::find(&self.store, kind).await?);
        if (kept.size, kept.modified) != (size, *modified) {
            self.store.remove(&folder(kind)).await?;
        }
        for (number, start) in (0..size).step_by(PIECE as usize).enumerate().take_while(|_| self.round.get() == round) {
            let end = size.min(start + PIECE);
            let key = format!("{}{size}-{modified}/{number:04}#{}", folder(kind), end - start);
            if !kept.pieces.contains(&key) {
                self.store.put(&[(key, JsValue::from(blob.slice_with_f64_and_f64(start as f64, end as f64)?))]).await?;
                self.report().await;
            }
        }
        Ok(())
    }

    pub fn stop_copying(&self) {
        self.round.update(|round| round + 1);
    }

    pub async fn forget(&self) -> Result<(), StoreError> {
        self.stop_copying();
        let _turn = self.turn.lock().await;
        self.picked.take();
        let removed = self.store.remove(shelf::root(Shelf::OwnFiles)).await;
        self.state.replace_with(|state| OwnFiles { edition: state.edition + 1, ..OwnFiles::default() });
        self.report().await;
        removed
    }

    async fn report(&self) {
        let mut files = [OwnFile::default(); 4];
        for (file, kind) in files.iter_mut().zip(DatKind::ALL) {
            file.percent_kept = Kept::find(&self.store, kind).await.unwrap_or_default().percent();
            file.is_usable = file.percent_kept == 100 || self.picked.borrow().contains_key(&kind);
        }
        browser::channel::post(&vec![ToPage::OwnFiles(OwnFiles { files, ..self.state.borrow().clone() })]);
    }
}
