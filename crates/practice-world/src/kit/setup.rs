//! Objects that are one mesh, or a mesh with one moving part.

use dat::{Cylinder, Hook, HookDirection, HookKind, Light, Setup, SetupFlags, Sphere};
use glam::{Quat, Vec3};
use wire::{DataId, Frame};

use super::bsp::sphere_round;
use super::clip::{Pose, Take, hook, placed, still};
use super::geometry::{Facing, gfx_obj};
use super::mesh::{Mesh, extent};
use super::motion::{Motions, command};
use super::picture::color;
use crate::archive::Archive;
use crate::look::rgb;
use crate::sound::kind as sound;

/// The placements in which a held thing is asked for: either hand, in combat or not, on the arm, and in flight.
const HELD: [u32; 7] = [1, 2, 3, 6, 7, 8, 52];
/// What retail's lights have for a cone that they do not use.
const NO_CONE: f32 = f32::from_bits(0xCDCD_CDCD);

enum Movement {
    /// Turns for ever, once in so many seconds.
    Spin { axis: Vec3, seconds: f32 },
    /// Swings by these angles when opened. One that is solid can be walked through while open.
    Hinge { angles: Vec3 },
}

struct MovingPart {
    mesh: Mesh,
    pivot: Vec3,
    movement: Movement,
}

#[derive(Default)]
pub struct Prop {
    mesh: Mesh,
    solid: Option<Mesh>,
    range: Option<f32>,
    farther: Vec<(Mesh, f32)>,
    moving: Option<MovingPart>,
    /// How it lies on the ground, if it is modelled as it is held.
    lying: Option<Vec3>,
    setup: Setup,
}

impl From<Mesh> for Prop {
    fn from(mesh: Mesh) -> Self {
        Self { mesh, ..Self::default() }
    }
}

/// The motion table of the setup with this id.
pub const fn motion_table_of(setup: DataId) -> DataId {
    DataId(0x0900_0000 | setup.0 & 0xFFFF)
}

/// Sets the size of a setup, and the spheres by which it is sorted and selected, from the points that it covers.
pub fn measured(setup: Setup, points: impl Iterator<Item = Vec3> + Clone) -> Setup {
    let (sphere, (low, high)) = (sphere_round(points.clone()), extent(points));
    let radius = low.abs().max(high.abs()).truncate().max_element();
    Setup { height: high.z, radius, sorting_sphere: sphere, selection_sphere: sphere, ..setup }
}

impl Prop {
    /// Makes it solid as an upright cylinder.
    pub fn post(mut self, radius: f32, height: f32) -> Self {
        self.setup.cylinders.push(Cylinder { origin: Vec3::ZERO, radius, height });
        self
    }

    /// Makes it solid in the shape of some closed meshes.
    pub fn solid(mut self, solid: Mesh) -> Self {
        self.setup.flags |= SetupFlags::PHYSICS_BSP;
        Self { solid: Some(solid), ..self }
    }

    /// Has it drawn only this near.
    pub fn within(self, range: f32) -> Self {
        Self { range: Some(range), ..self }
    }

    /// Draws a simpler mesh from where the last leaves off.
    pub fn then(mut self, mesh: Mesh, range: f32) -> Self {
        self.farther.push((mesh, range));
        self
    }

    pub fn lit(mut self, origin: Vec3, hex: u32, intensity: f32, falloff: f32) -> Self {
        let frame = Frame { origin, ..Frame::default() };
        let light = Light { frame, color: color(rgb(hex)), intensity, falloff, cone_angle: NO_CONE };
        self.setup.lights.insert(self.setup.lights.len() as u32, light);
        self
    }

    /// Gives it a script that runs from the moment it appears.
    pub fn scripted(mut self, script: DataId) -> Self {
        self.setup.default_script = script;
        self
    }

    /// Adds a part, modelled about its pivot, that turns for ever.
    pub fn spinning(self, mesh: Mesh, pivot: Vec3, axis: Vec3, seconds: f32) -> Self {
        Self { moving: Some(MovingPart { mesh, pivot, movement: Movement::Spin { axis, seconds } }), ..self }
    }

    /// Adds a part, modelled about its pivot, that opens. The object gets a table under [`motion_table_of`].
    pub fn hinged(self, mesh: Mesh, pivot: Vec3, angles: Vec3) -> Self {
        Self { moving: Some(MovingPart { mesh, pivot, movement: Movement::Hinge { angles } }), ..self }
    }

    /// Says that it is modelled about its grip, and is tilted by these angles to lie on the ground.
    pub fn held(self, lying: Vec3) -> Self {
        Self { lying: Some(lying), ..self }
    }

    pub fn add(self, archive: &mut Archive, id: DataId) {
        let mut setup = Setup { id, ..self.setup };
        let record = gfx_obj(&self.mesh, self.solid.as_ref(), &Mesh::default());
        setup.parts.push(match self.range {
            Some(range) => archive.degrading(record, Facing::AsModelled, range, &self.farther),
            None => archive.gfx_obj(record),
        });
        let (mut whole, mut frames) = (self.mesh, vec![Frame::default()]);
        if let Some(angles) = self.lying {
            setup.placements = HELD.map(|placement| (placement, still(frames.clone()))).into();
            frames[0] = placed(Vec3::ZERO, angles);
            whole = whole.turned(frames[0].rotation);
            let (low, high) = extent(whole.points());
            frames[0].origin = -low.midpoint(high).with_z(low.z - 0.01);
            whole = whole.shifted(frames[0].origin);
        }
        if let Some(part) = self.moving {
            setup.parts.push(archive.mesh(&part.mesh));
            frames.push(placed(part.pivot, Vec3::ZERO));
            part.animate(archive, &mut setup);
            whole += part.mesh.shifted(part.pivot);
        }
        for placement in [Setup::DEFAULT_PLACEMENT, Setup::RESTING_PLACEMENT] {
            setup.placements.insert(placement, still(frames.clone()));
        }
        if setup.cylinders.is_empty() && self.solid.is_none() && self.range.is_none() {
            // What can be dropped or thrown needs something to land on.
            setup.spheres.push(Sphere { origin: Vec3::Z * 0.1, radius: 0.1 });
        }
        archive.add(&measured(setup, whole.points()));
    }
}

impl MovingPart {
    fn animate(&self, archive: &mut Archive, setup: &mut Setup) {
        /// Default animations play at this rate.
        const FRAMERATE: f32 = 30.0;
        match self.movement {
            Movement::Spin { axis, seconds } => {
                let count = (seconds * FRAMERATE).round();
                let turn = |frame: u32| Quat::from_axis_angle(axis, std::f32::consts::TAU * frame as f32 / count);
                let frame = |frame| still(vec![Frame::default(), Frame { origin: self.pivot, rotation: turn(frame) }]);
                setup.default_animation = archive.animation((0..count as u32).map(frame).collect(), None);
            }
            Movement::Hinge { angles } => {
                let shut = Pose::default().with(0, self.pivot);
                let backward = |kind| Hook { direction: HookDirection::BACKWARD, kind };
                let mut opening = Take::keyed(shut, &[(0.7, shut.with(1, angles))])
                    .sounding(0.1, sound::OPEN)
                    .hooked(0.1, backward(HookKind::SoundTable { sound: sound::CLOSE }));
                if setup.flags.contains(SetupFlags::PHYSICS_BSP) {
                    opening = opening.hooked(0.3, hook(HookKind::Ethereal { ethereal: true }));
                    opening = opening.hooked(0.3, backward(HookKind::Ethereal { ethereal: false }));
                }
                let mut motions = Motions::new(archive, |pose| vec![Frame::default(), placed(pose.0[0], pose.0[1])]);
                let closed = dat::Clip { high_frame: 0, framerate: 0.0, ..motions.clip(&opening) };
                motions.rest_in(command::PEACE, command::OFF);
                motions.cycle(command::PEACE, command::OFF, closed);
                motions.hold_from(command::PEACE, command::OFF, command::ON, &opening);
                motions.finish(motion_table_of(setup.id));
            }
        }
    }
}
