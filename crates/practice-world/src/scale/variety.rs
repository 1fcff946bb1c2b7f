//! Gives each town models of its own, by copying the island's with new textures.

use std::io;
use std::sync::Arc;

use dat::{
    ClothingTable, DegradeInfo, DyePalette, EnvCell, GfxObj, LandblockInfo, Library, Record, Region, SceneType, Setup,
    Surface, SurfaceFlags, SurfaceTexture, TextureSwap,
};
use glam::Vec3;
use rustc_hash::FxHashMap;
use wire::DataId;

use super::Files;
use super::textures::Textures;
use super::towns::{APPEARANCES, FIRST_SCENERY, Town};
use crate::archive::{Archive, spare};
use crate::figure::body::Sex;
use crate::figure::garments::Garment;
use crate::kit::picture::indexed;
use crate::land::ground::scene;
use crate::look::dyes::{BASE_PALETTE, Dye};
use crate::models::Model::{self, *};
use crate::settlement::Settlement;
use crate::sound::Surroundings;

const SCENES: usize = 20;
/// Each scene has its own copy of these, which makes a hundred kinds.
const SCENERY: [Model; 5] = [Oak, Fir, Birch, Poplar, Boulder];
/// For each kind in a scene, how many a vertex has. It comes to about 5,000 in view.
const DENSITY: f32 = 0.056;
const TEXTURES_IN_A_BUILDING: usize = 5;

const SUITS: [&[Garment]; 4] = [
    &[Garment::Trousers, Garment::Shirt, Garment::Boots],
    &[Garment::Breeches, Garment::Tunic, Garment::Shoes],
    &[Garment::Robe, Garment::Cloak, Garment::Shoes],
    &[Garment::Coat, Garment::Leggings, Garment::Sollerets],
];

/// For one model, the surfaces that stand in for the island's.
type Coats = FxHashMap<DataId, DataId>;

pub struct Variety<'a> {
    archive: &'a mut Archive,
    files: &'a mut Files,
    /// The records as they were when last looked at.
    library: Library,
    pub textures: Textures,
    /// By look and building, so that the crowd has the first town's.
    buildings: FxHashMap<(usize, usize), (DataId, Coats)>,
}

impl<'a> Variety<'a> {
    pub fn new(seed: u32, archive: &'a mut Archive, files: &'a mut Files) -> Self {
        let library = archive.clone().into_library();
        Self { archive, files, library, textures: Textures::new(seed), buildings: FxHashMap::default() }
    }

    fn get<T: Record>(&self, id: T::Id) -> io::Result<Arc<T>> {
        self.library.get(id).map_err(io::Error::other)
    }

    /// New surfaces, of about the same colours, for the first few plain ones of a mesh.
    fn coats(&mut self, mesh: DataId, most: usize) -> io::Result<Coats> {
        let mut coats = Coats::default();
        for &old in &self.get::<GfxObj>(mesh)?.surfaces {
            let surface = self.get::<Surface>(old)?;
            let Some(texture) = surface.texture.filter(|_| surface.flags == SurfaceFlags::IMAGE && coats.len() < most)
            else {
                continue;
            };
            let image = self.library.image(self.get::<SurfaceTexture>(texture)?.images[0]).map_err(io::Error::other)?;
            let middle = &image.rgba[(image.height / 2 * image.width + image.width / 3) as usize * 4..];
            let tint = Vec3::from_array([0, 1, 2].map(|channel| f32::from(middle[channel]) / 255.0));
            let (texture, new) =
                (self.textures.next(self.archive, self.files, tint)?, self.archive.fresh(spare::SURFACE));
            self.archive.insert(new, &Surface::textured(texture));
            coats.insert(old, new);
        }
        Ok(coats)
    }

    fn recoated(&mut self, old: DataId, coats: &Coats) -> io::Result<DataId> {
        let mut mesh = GfxObj { id: self.archive.fresh(spare::MESH), ..GfxObj::clone(&*self.get(old)?) };
        recoat(&mut mesh.surfaces, coats);
        if let Some(degrade) = &mut mesh.degrade {
            let mut info =
                DegradeInfo { id: self.archive.fresh(spare::DEGRADE), ..DegradeInfo::clone(&*self.get(*degrade)?) };
            for level in info.degrades.iter_mut().filter(|level| !level.gfx_obj.is_none()) {
                level.gfx_obj = if level.gfx_obj == old { mesh.id } else { self.recoated(level.gfx_obj, coats)? };
            }
            *degrade = info.id;
            self.archive.add(&info);
        }
        self.archive.add(&mesh);
        Ok(mesh.id)
    }

    fn scenery(&mut self) -> io::Result<SceneType> {
        let mut scenes = Vec::new();
        for _ in 0..SCENES {
            let mut mixture = Vec::new();
            for model in SCENERY {
                let mut setup =
                    Setup { id: self.archive.fresh(spare::SETUP), ..Setup::clone(&*self.get(model.setup())?) };
                let coats = self.coats(setup.parts[0], 2)?;
                setup.parts[0] = self.recoated(setup.parts[0], &coats)?;
                self.archive.add(&setup);
                mixture.push((setup.id, DENSITY));
            }
            scenes.push(scene(self.archive, mixture));
        }
        Ok(SceneType { ambience: Surroundings::Meadow as u32, scenes })
    }

    /// A whole suit as one table, with a weave and a dye of its own for each garment.
    fn suit(&mut self, id: DataId, garments: &[Garment]) -> io::Result<ClothingTable> {
        let (mut bodies, mut palettes) = (Sex::BOTH.map(|sex| (sex.setup(), dat::Garment::default())), Vec::new());
        for (garment, side) in garments.iter().zip([128, 64, 32]) {
            let Some(zone) = garment.cloth().zone() else { continue };
            let random = &mut self.textures.random;
            let weave = indexed(side, side, BASE_PALETTE, (0..side * side).map(|_| zone.index(random.f32())));
            let swap = TextureSwap { old: garment.cloth().texture(), new: self.archive.texture(weave) };
            let dye = random.choice(Dye::all().collect::<Vec<_>>()).unwrap_or(Dye::Brown);
            palettes.push(DyePalette { ranges: vec![zone.range()], palette_set: dye.palette_set() });
            let table = self.get::<ClothingTable>(garment.clothing_table())?;
            for (setup, suit) in &mut bodies {
                for part in table.bodies.get(*setup).into_iter().flat_map(|garment| &garment.parts) {
                    suit.parts.retain(|under| under.part != part.part);
                    suit.parts.push(dat::GarmentPart { textures: vec![swap], ..part.clone() });
                }
            }
        }
        Ok(ClothingTable {
            id,
            bodies: bodies.into(),
            dyes: [(Dye::Brown as u32, dat::Dye { icon: DataId::NONE, palettes })].into(),
        })
    }

    /// Files a town's buildings, and the first time that its look comes up, its scenery and clothes.
    pub fn furnish(&mut self, town: Town, settlement: &mut Settlement, region: &mut Region) -> io::Result<()> {
        settlement.add(self.archive);
        self.library = self.archive.clone().into_library();
        let mut number = 0;
        for block in settlement.blocks() {
            let mut info = LandblockInfo::clone(&*self.get(LandblockInfo::id_of(block))?);
            for building in &mut info.buildings {
                number += 1;
                if !town.is_crowd() {
                    let coats = self.coats(building.model, TEXTURES_IN_A_BUILDING)?;
                    let model = self.recoated(building.model, &coats)?;
                    self.buildings.insert((town.look(), number), (model, coats));
                }
                let (model, coats) = &self.buildings[&(town.look(), number)];
                building.model = *model;
                for &index in &building.portals[0].visible_cells {
                    let mut cell = EnvCell::clone(&*self.get(block.cell(index))?);
                    recoat(&mut cell.surfaces, coats);
                    self.archive.add(&cell);
                }
            }
            self.archive.add(&info);
        }
        if town.is_crowd() {
            return Ok(());
        }
        let scene_types = region.scene_types.get_or_insert_default();
        region
            .terrain_types
            .iter_mut()
            .for_each(|kind| kind.scene_types[FIRST_SCENERY + town.look()] = scene_types.len() as u32);
        scene_types.push(self.scenery()?);
        for (appearance, garments) in (0..APPEARANCES).zip(SUITS.into_iter().cycle()) {
            let suit = self.suit(town.clothing_table(appearance), garments)?;
            self.archive.add(&suit);
        }
        Ok(())
    }
}

fn recoat(surfaces: &mut [DataId], coats: &Coats) {
    surfaces.iter_mut().for_each(|surface| *surface = coats.get(surface).copied().unwrap_or(*surface));
}
