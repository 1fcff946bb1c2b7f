//! Builds everything that the client could be asked to show.

use std::{
    collections::BTreeSet,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, PoisonError},
};

use assets::{
    Build,
    scene::{Look, MeshKey, ModelKey, Request, Texture, TextureKey, Usage},
    ui::{InterfaceRequest, ItemIcon, Picture},
};
use bytes::Bytes;
use dat::{
    Absent, DatKind, Dats, EnvCell, Environment, Error, GfxObj, Key, Landblock, LandblockInfo, Library, Record,
    RenderSurface, Setup, Source, Space, SurfaceTexture,
};
use wire::{CellId, DataId};

use crate::{Progress, Report, spread::spread};

const LIBRARY_BUDGET: usize = 256 << 20;
const ICON_SIDE: u32 = 32;

/// Builders leave out what is missing without complaint, so this notes it for them.
struct Watched {
    dats: Arc<Dats>,
    missing: Mutex<BTreeSet<Key>>,
}

impl Source for Watched {
    fn stored(&self, file: DatKind, id: u32) -> Result<Option<Bytes>, Error> {
        self.dats.stored(file, id)
    }

    fn master_map(&self) -> DataId {
        self.dats.master_map()
    }

    fn read(&self, key: Key) -> Result<Option<Bytes>, Error> {
        let found = self.dats.read(key)?;
        let may_lack = match key.space {
            Space::Cell => !EnvCell::holds(key.id),
            _ => RenderSurface::holds(key.id) && self.dats.highres.is_none(),
        };
        if found.is_none() && !may_lack {
            let key = Key { space: key.space.file().space(), ..key };
            self.missing.lock().unwrap_or_else(PoisonError::into_inner).insert(key);
        }
        Ok(found)
    }
}

/// Adds to `report` whatever cannot be built.
pub fn build_everything(dats: &Arc<Dats>, progress: &dyn Progress, report: &mut Report) {
    let watched = Arc::new(Watched { dats: dats.clone(), missing: Mutex::default() });
    let library = Library::over(watched.clone());
    match InterfaceRequest.build(&library) {
        Ok(interface) => {
            report.warnings.extend(interface.problems(&library, &game::SLOTS.map(|slot| (slot.name, slot.element))))
        }
        Err(_) => {
            report.failures.push("the interface cannot be built, as its main layout is missing or damaged".into())
        }
    }
    let has_ground = Request::Ground.build(&library).is_ok();
    if !has_ground {
        report.failures.push("no landblock can be built, as the Region is missing or damaged".into());
    }

    for dat in dats.files().filter(|dat| has_ground || dat.kind() != DatKind::Cell) {
        let entries = dat.entries(0..=u32::MAX).flatten().filter(|entry| entry.size > 0);
        let keys: Vec<_> = entries.map(|entry| Key { space: dat.kind().space(), id: entry.id }).collect();
        report.failures.extend(spread(&format!("building {}", dat.kind()), &keys, progress, |&key| {
            let built = catch_unwind(AssertUnwindSafe(|| build(&library, key)));
            library.trim(LIBRARY_BUDGET);
            match built {
                Ok(Ok(())) => None,
                Ok(Err(_)) => Some(format!("{key} cannot be built: it, or something it needs, is missing or damaged")),
                Err(_) => Some(format!("{key} crashes its builder, which is our fault: please report it")),
            }
        }));
    }
    let missing = watched.missing.lock().unwrap_or_else(PoisonError::into_inner);
    report.warnings.extend(missing.iter().map(|key| format!("{key} is called for, but is not in the dats")));
}

fn build(library: &Library, key: Key) -> Result<(), Absent> {
    let (id, block) = (DataId(key.id), CellId(key.id).landblock());
    let model = || Request::Model(ModelKey::object(id, Look::default()));
    let requests = match key.space {
        Space::Portal if GfxObj::holds(id.0) => vec![model(), Request::Mesh(MeshKey::Object(id))],
        Space::Portal if Setup::holds(id.0) => vec![model()],
        Space::Portal if Environment::holds(id.0) => {
            let mesh = |structure| Request::Mesh(MeshKey::Cell { environment: id, structure: structure as u16 });
            library.get::<Environment>(id)?.cells.keys().map(mesh).collect()
        }
        Space::Portal if SurfaceTexture::holds(id.0) => {
            vec![Request::Texture { key: TextureKey::new(id, Usage::Plain), side: Texture::PREVIEW_SIDE }]
        }
        Space::Portal if RenderSurface::holds(id.0) => return picture(library, id),
        Space::Cell if Landblock::holds(id.0) => {
            vec![Request::Terrain { block, near: true }, Request::Statics { block, near: true }]
        }
        Space::Cell if LandblockInfo::holds(id.0) => vec![Request::Interior(block)],
        _ => Vec::new(),
    };
    requests.iter().try_for_each(|request| request.build(library).map(drop))
}

/// Only a server knows which images are icons, so every one of their size is taken for one.
fn picture(library: &Library, id: DataId) -> Result<(), Absent> {
    let image = Picture::Art(id).build(library)?;
    if (image.width, image.height) == (ICON_SIDE, ICON_SIDE) {
        Picture::Item(ItemIcon { icon: id, ..ItemIcon::default() }).build(library)?;
    }
    Ok(())
}
