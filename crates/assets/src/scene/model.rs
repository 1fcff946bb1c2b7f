//! Setups, lone meshes and cells, with an object's changes laid over them, as parts that have levels of detail.

use std::sync::Arc;

use dat::{
    Absent, Attachment, DegradeInfo, Environment, GfxObj, Library, Light, ObjDesc, Optional, Record, Setup, Sphere,
    Surface, VertexArray,
};
use glam::Vec3;
use wire::{DataId, Frame, Wire};

use super::{Dye, Material, MeshKey, TextureKey, Usage, sphere_round};

/// At its highest setting, retail keeps each level of detail this much further than its table says.
const DETAIL_BONUS: f32 = 50.0;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Wire)]
pub enum Source {
    /// A [`Setup`] or a [`GfxObj`].
    Object(DataId),
    /// The same as a building's shell, in which untextured polygons stand for openings.
    Building(DataId),
    Cell {
        environment: DataId,
        structure: u16,
        surfaces: Vec<DataId>,
    },
}

impl Source {
    pub fn id(&self) -> DataId {
        let (Self::Object(id) | Self::Building(id) | Self::Cell { environment: id, .. }) = self;
        *id
    }
}

/// What an object changes in its setup. Later changes win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Wire)]
pub struct Look {
    pub dye: Dye,
    /// A part, one of its textures, and the texture to show in its place.
    pub textures: Vec<(u8, DataId, DataId)>,
    pub parts: Vec<(u8, DataId)>,
}

impl From<&ObjDesc> for Look {
    fn from(desc: &ObjDesc) -> Self {
        Self {
            dye: Dye::new(desc.palette.unwrap_or_default(), desc.sub_palettes.iter().copied()),
            textures: desc.texture_changes.iter().map(|change| (change.part, change.old, change.new)).collect(),
            parts: desc.part_changes.iter().map(|change| (change.part, change.gfx_obj)).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Wire)]
pub struct ModelKey {
    pub source: Source,
    pub look: Look,
    /// Which of the setup's still poses the parts rest in.
    pub placement: u32,
}

impl ModelKey {
    pub fn object(id: DataId, look: Look) -> Self {
        Self { look, ..Source::Object(id).into() }
    }
}

impl From<Source> for ModelKey {
    fn from(source: Source) -> Self {
        Self { source, look: Look::default(), placement: Setup::RESTING_PLACEMENT }
    }
}

#[derive(Clone, Debug, Default, Wire)]
pub struct Model {
    pub parts: Vec<Part>,
    /// Where held things go, by parent location.
    pub holds: Vec<(u32, Attachment)>,
    pub lights: Vec<Light>,
    pub selection: Sphere,
    pub default_animation: DataId,
    pub default_motion_table: DataId,
    pub default_script: DataId,
    pub default_script_table: DataId,
}

#[derive(Clone, Debug, Default, Wire)]
pub struct Part {
    pub rest: Frame,
    pub scale: Vec3,
    /// Round the nearest level's vertices, unscaled.
    pub bounds: Sphere,
    /// Of their box, which has the same centre.
    pub half_size: Vec3,
    /// Nearest first. Past the last, nothing is drawn.
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, Wire)]
pub struct Level {
    /// The distance at which the next level takes over, for a part of scale 1.
    pub until: f32,
    pub facing: Facing,
    pub mesh: MeshKey,
    /// By surface index. `None` is not drawn.
    pub materials: Vec<Option<Material>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum Facing {
    Fixed,
    /// Its Y axis points away from the viewer.
    Viewer,
    /// It turns to the viewer about this axis of its own.
    About(u8),
}

impl Facing {
    fn of_mode(mode: u32) -> Self {
        match mode {
            2 => Self::Viewer,
            3..=5 => Self::About(mode as u8 - 3),
            _ => Self::Fixed,
        }
    }
}

impl Model {
    pub(super) fn build(library: &Library, key: &ModelKey) -> Result<Self, Absent> {
        let dresser = Dresser { library, look: &key.look, textured_only: !matches!(key.source, Source::Object(_)) };
        match &key.source {
            Source::Object(id) | Source::Building(id) if Setup::holds(id.0) => {
                Self::of_setup(&dresser, &*library.get(*id)?, key.placement)
            }
            Source::Object(id) | Source::Building(id) => dresser.part(0, *id).map(Self::of_part),
            Source::Cell { environment, structure, surfaces } => {
                let mesh = MeshKey::Cell { environment: *environment, structure: *structure };
                let (environment, materials) =
                    (library.get::<Environment>(*environment), dresser.materials(0, surfaces));
                let part = Part::round(&environment?.cells.get((*structure).into()).ok_or(Absent::Missing)?.vertices);
                let level = Level { until: f32::INFINITY, facing: Facing::Fixed, mesh, materials: materials? };
                Ok(Self::of_part(Part { levels: vec![level], ..part }))
            }
        }
    }

    fn of_part(part: Part) -> Self {
        Self { selection: part.bounds, parts: vec![part], ..Self::default() }
    }

    fn of_setup(dresser: &Dresser, setup: &Setup, placement: u32) -> Result<Self, Absent> {
        let pose = setup.placements.get(placement).or_else(|| setup.placements.get(Setup::DEFAULT_PLACEMENT));
        let parts = ask_all(setup.parts.iter().enumerate().map(|(index, &own)| {
            let swap = dresser.look.parts.iter().rev().find(|(part, _)| usize::from(*part) == index);
            Ok(Part {
                rest: pose.and_then(|pose| pose.parts.get(index)).copied().unwrap_or_default(),
                scale: setup.scales.as_ref().and_then(|scales| scales.get(index)).copied().unwrap_or(Vec3::ONE),
                ..dresser.part(index, swap.map_or(own, |&(_, id)| id)).optional()?.unwrap_or_default()
            })
        }))?;
        Ok(Self {
            parts,
            holds: setup.holding_locations.iter().cloned().collect(),
            lights: setup.lights.values().cloned().collect(),
            selection: setup.selection_sphere,
            default_animation: setup.default_animation,
            default_motion_table: setup.default_motion_table,
            default_script: setup.default_script,
            default_script_table: setup.default_script_table,
        })
    }
}

struct Dresser<'a> {
    library: &'a Library,
    look: &'a Look,
    textured_only: bool,
}

impl Dresser<'_> {
    fn part(&self, index: usize, id: DataId) -> Result<Part, Absent> {
        let steps = ask_all(self.steps(id)?.into_iter().map(|(id, until, facing)| {
            let Some(object) = self.library.get::<GfxObj>(id).optional()? else { return Ok(None) };
            let materials = self.materials(index, &object.surfaces)?;
            Ok(Some((Part::round(&object.vertices), Level { until, facing, mesh: MeshKey::Object(id), materials })))
        }))?;
        let (parts, levels): (Vec<_>, _) = steps.into_iter().flatten().unzip();
        Ok(Part { levels, ..parts.into_iter().next().unwrap_or_default() })
    }

    /// A table's first mesh is often finer than the one that names the table. A step that reaches no distance at all
    /// is an editor's marker.
    fn steps(&self, id: DataId) -> Result<Vec<(DataId, f32, Facing)>, Absent> {
        let table = self.library.get::<GfxObj>(id)?.degrade.unwrap_or_default();
        let table: Option<Arc<DegradeInfo>> = self.library.get(table).optional()?;
        let Some(table) = table.filter(|table| !table.degrades.is_empty()) else {
            return Ok(vec![(id, f32::INFINITY, Facing::Fixed)]);
        };
        let steps = table.degrades.iter().enumerate().take_while(|(_, step)| !step.gfx_obj.is_none());
        let steps = steps.filter(|(_, step)| step.max_distance > 0.0).map(|(index, step)| {
            let until =
                if index + 1 == table.degrades.len() { f32::INFINITY } else { step.max_distance + DETAIL_BONUS };
            (step.gfx_obj, until, Facing::of_mode(step.mode))
        });
        Ok(steps.collect())
    }

    fn materials(&self, part: usize, surfaces: &[DataId]) -> Result<Vec<Option<Material>>, Absent> {
        ask_all(surfaces.iter().map(|&id| {
            let Some(surface) = self.library.get::<Surface>(id).optional()? else { return Ok(None) };
            let texture = surface.texture.map(|own| self.texture(part, &surface, own)).transpose()?;
            Ok(if self.textured_only && texture.is_none() { None } else { Material::of(&surface, texture) })
        }))
    }

    fn texture(&self, part: usize, surface: &Surface, own: DataId) -> Result<TextureKey, Absent> {
        let swap = self.look.textures.iter().rev().find(|&&(index, old, _)| usize::from(index) == part && old == own);
        let usage = if surface.flags.contains(dat::SurfaceFlags::CLIP_MAP) { Usage::ClipMap } else { Usage::Plain };
        let mut key = TextureKey::new(swap.map_or(own, |&(.., new)| new), usage);
        // Only a paletted image takes the dye, so that everybody shares the others.
        let dye = if self.look.dye.ranges.is_empty() {
            &Dye { base: surface.palette.unwrap_or_default(), ranges: Vec::new() }
        } else {
            &self.look.dye
        };
        if *dye != Dye::default() && key.is_paletted(self.library).optional()? == Some(true) {
            key.dye = dye.clone();
        }
        Ok(key)
    }
}

impl Part {
    fn round(array: &VertexArray) -> Self {
        let points = array.vertices.values().map(|vertex| vertex.origin);
        let bounds = sphere_round(points.clone());
        let half_size = points.map(|point| point - bounds.origin).fold(Vec3::ZERO, Vec3::max);
        Self { scale: Vec3::ONE, bounds, half_size, ..Self::default() }
    }
}

/// Runs every step before giving up on one that is pending, so that their records are fetched together.
fn ask_all<T>(steps: impl Iterator<Item = Result<T, Absent>>) -> Result<Vec<T>, Absent> {
    steps.collect::<Vec<_>>().into_iter().collect()
}
