//! Dats shaped like retail's, with scattered ids and shared textures, and a host that needs no browser.

use std::collections::HashMap;

use dat::*;
use pack::{Errand, Finished, JobId, Loader, Pack, PackId};
use wire::DataId;

pub struct Town {
    pub set: RecordSet,
    pub setups: Vec<DataId>,
    pub images: Vec<DataId>,
}

impl Town {
    pub fn new(setups: usize, parts: usize, textures: usize) -> Self {
        let (mut set, mut random) = (RecordSet::default(), fastrand::Rng::with_seed(2));
        let mut numbers: Vec<u32> = (1..0x8000).collect();
        random.shuffle(&mut numbers);
        let mut id = |kind: u32| DataId(kind << 24 | numbers.pop().unwrap());
        let (mut surfaces, mut images) = (Vec::new(), Vec::new());
        for _ in 0..textures {
            let (surface, texture, image) = (id(0x08), id(0x05), id(0x06));
            set.insert(surface, &Surface::textured(texture));
            set.add(&SurfaceTexture { id: texture, images: vec![image], ..SurfaceTexture::default() });
            let pixels = vec![0; 128 * 128].into();
            set.add(&RenderSurface {
                id: image,
                width: 128,
                height: 128,
                format: PixelFormat::A8,
                pixels,
                ..RenderSurface::default()
            });
            surfaces.push(surface);
            images.push(image);
        }
        let setup = |_| {
            let (setup, parts) = (id(0x02), Vec::from_iter((0..parts).map(|_| id(0x01))));
            for &id in &parts {
                set.add(&GfxObj { id, surfaces: vec![*random.choice(&surfaces).unwrap()], ..GfxObj::default() });
            }
            set.add(&Setup { id: setup, parts, ..Setup::default() });
            setup
        };
        Self { setups: (0..setups).map(setup).collect(), set, images }
    }
}

/// Counts the small textures of a setup, one level of references at a time.
pub fn model(library: &Library, id: DataId) -> Result<Vec<u8>, Absent> {
    let meshes = library.get_all::<GfxObj>(library.get::<Setup>(id)?.parts.clone())?;
    let surfaces = library.get_all::<Surface>(meshes.iter().flat_map(|mesh| mesh.surfaces.clone()))?;
    let textures = library.get_all::<SurfaceTexture>(surfaces.iter().flat_map(|surface| surface.texture))?;
    Ok(vec![library.get_all::<Preview>(textures.iter().map(|texture| texture.images[0]))?.len() as u8])
}

pub struct Host {
    pub loader: Loader,
    pub storage: HashMap<PackId, Pack>,
    pub fetched: Vec<(Urgency, Pack)>,
    pub finished: Vec<Finished>,
    dats: Dats,
    jobs: u32,
}

impl Host {
    pub fn new(set: &RecordSet, storage: HashMap<PackId, Pack>) -> Self {
        let mut loader = Loader::default();
        storage.iter().for_each(|(&id, pack)| loader.note_stored(id, &pack.groups));
        loader.open(EnumIdMap::MASTER);
        Self { loader, storage, fetched: Vec::new(), finished: Vec::new(), dats: set.to_dats().unwrap(), jobs: 0 }
    }

    pub fn submit(&mut self, urgency: Urgency, task: impl Fn(&Library) -> Result<Vec<u8>, Absent> + 'static) -> JobId {
        self.jobs += 1;
        self.loader.submit(JobId(self.jobs), urgency, Box::new(task));
        JobId(self.jobs)
    }

    pub fn run_jobs(&mut self) {
        while self.loader.can_run() {
            self.finished.extend(self.loader.run_one());
        }
    }

    /// Errands end one at a time, oldest first, and the loader has its say after each.
    pub fn settle(&mut self) {
        let mut under_way = std::collections::VecDeque::new();
        loop {
            self.run_jobs();
            under_way.extend(std::iter::from_fn(|| self.loader.next_errand(true)));
            let Some(ticket) = under_way.pop_front() else { break };
            let packs = self.run_errand(&ticket.errand);
            self.loader.finish(ticket, packs);
        }
        assert_eq!(self.loader.unfinished().count(), 0);
    }

    pub fn run_errand(&mut self, errand: &Errand) -> Vec<Pack> {
        match errand {
            Errand::Read(ids) => ids.iter().filter_map(|id| self.storage.get(id)).cloned().collect(),
            Errand::Ask(ids) => panic!("nobody answers for {ids:X?}"),
            Errand::Fetch(urgency, groups) => {
                let groups = pack::parse_groups(&pack::format_groups(groups)).unwrap();
                let (id, pack) = Pack::unseal(&pack::gather(&self.dats, &groups).unwrap().seal().unwrap()).unwrap();
                self.loader.note_stored(id, &pack.groups);
                self.storage.insert(id, pack.clone());
                self.fetched.push((*urgency, pack.clone()));
                vec![pack]
            }
        }
    }
}
