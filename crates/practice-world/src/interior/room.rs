//! One box of an interior, and its shape as a record.

use dat::{CellStruct, Shape};
use glam::{Vec3, vec3};
use wire::DataId;

use crate::kit::bsp;
use crate::kit::geometry::{Pool, outlines};
use crate::kit::mesh::Mesh;
use crate::kit::shapes::Shapes;
use crate::look::Material;
use crate::models::Model;

const TOLERANCE: f32 = 1e-3;
/// Just under the window sills.
const DADO: f32 = 1.05;

/// One of a box's six faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub axis: usize,
    pub high: bool,
}

impl Side {
    pub const LEFT: Self = Self { axis: 0, high: false };
    pub const RIGHT: Self = Self { axis: 0, high: true };
    pub const BACK: Self = Self { axis: 1, high: false };
    pub const FRONT: Self = Self { axis: 1, high: true };
    pub const FLOOR: Self = Self { axis: 2, high: false };
    pub const CEILING: Self = Self { axis: 2, high: true };
    pub const WALLS: [Self; 4] = [Self::LEFT, Self::RIGHT, Self::BACK, Self::FRONT];

    pub fn outward(self) -> Vec3 {
        Vec3::AXES[self.axis] * if self.high { 1.0 } else { -1.0 }
    }

    /// The compass heading of one who faces it from inside, in degrees.
    pub fn heading(self) -> f32 {
        physics::land::bearing(self.outward()).to_degrees()
    }
}

/// A rectangle on one side of a box, by its least and greatest corners.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub side: Side,
    pub low: Vec3,
    pub high: Vec3,
}

impl Panel {
    pub fn of_box(side: Side, mut low: Vec3, mut high: Vec3) -> Self {
        let level = if side.high { high } else { low }[side.axis];
        (low[side.axis], high[side.axis]) = (level, level);
        Self { side, low, high }
    }

    /// The two axes that it lies along, in the order that faces into the box.
    fn axes(&self) -> (usize, usize) {
        let (first, second) = ((self.side.axis + 1) % 3, (self.side.axis + 2) % 3);
        if self.side.high { (second, first) } else { (first, second) }
    }

    /// Facing into the box.
    pub fn mesh(&self, material: Material) -> Mesh {
        let (across, up) = self.axes();
        let along = |axis: usize| self.low + (self.high - self.low) * Vec3::AXES[axis];
        material.polygon(&[self.low, along(across), self.high, along(up)]).shaded(0.5, 0.5)
    }

    /// What is left when the holes that are on this side are cut out.
    pub fn pierced(&self, holes: &[Self], material: Material) -> Mesh {
        let holes: Vec<_> = holes.iter().filter(|hole| hole.side == self.side).collect();
        let cuts = |axis: usize| {
            let mut cuts: Vec<_> =
                holes.iter().copied().chain([self]).flat_map(|panel| [panel.low[axis], panel.high[axis]]).collect();
            cuts.sort_by(f32::total_cmp);
            cuts.dedup_by(|a, b| (*a - *b).abs() < TOLERANCE);
            cuts
        };
        let (across, up) = self.axes();
        let mut wall = Mesh::default();
        for columns in cuts(across).windows(2) {
            for rows in cuts(up).windows(2) {
                let mut piece = *self;
                (piece.low[across], piece.high[across]) = (columns[0], columns[1]);
                (piece.low[up], piece.high[up]) = (rows[0], rows[1]);
                let middle = piece.low.midpoint(piece.high);
                if !holes.iter().any(|hole| middle.clamp(hole.low, hole.high).abs_diff_eq(middle, TOLERANCE)) {
                    wall += piece.mesh(material);
                }
            }
        }
        wall
    }
}

#[derive(Clone, Copy)]
pub struct Lining {
    pub walls: Material,
    pub floor: Material,
    pub ceiling: Material,
    /// Of the beams and posts that break up its surfaces.
    pub ribs: Material,
}

#[derive(Clone)]
pub struct Room {
    pub low: Vec3,
    pub high: Vec3,
    pub lining: Lining,
    /// The point that its shape is measured from.
    pub anchor: Vec3,
    /// The side that is open to the air.
    pub exit: Option<Side>,
    /// Stairs over the whole floor: the side that they climb towards, and how high.
    pub stairs: Option<(Side, f32)>,
    /// Each with its place and heading.
    pub furniture: Vec<(Model, Vec3, f32)>,
}

impl Room {
    pub fn new(one_corner: Vec3, other: Vec3, lining: Lining) -> Self {
        let (low, high) = (one_corner.min(other), one_corner.max(other));
        Self { low, high, lining, anchor: Vec3::ZERO, exit: None, stairs: None, furniture: Vec::new() }
    }

    pub fn middle(&self) -> Vec3 {
        self.low.midpoint(self.high)
    }

    pub fn holds(&self, point: Vec3) -> bool {
        point.cmpge(self.low).all() && point.cmple(self.high).all()
    }

    fn panel(&self, side: Side) -> Panel {
        Panel::of_box(side, self.low, self.high)
    }

    pub fn exit_opening(&self) -> Option<Panel> {
        self.exit.map(|side| self.panel(side))
    }

    /// The part of a wall that it shares with another room.
    pub fn opening_to(&self, other: &Self) -> Option<Panel> {
        let (low, high) = (self.low.max(other.low), self.high.min(other.high));
        let overlap = high - low;
        let touches = |side: &Side| {
            let level = self.panel(*side).low[side.axis];
            overlap[side.axis].abs() < TOLERANCE && (level - low[side.axis]).abs() < TOLERANCE
        };
        let side = Side::WALLS.into_iter().find(touches)?;
        let (wall, has_area) = (self.panel(side), overlap.z > TOLERANCE && overlap[1 - side.axis] > TOLERANCE);
        has_area.then(|| Panel { side, low: low.clamp(wall.low, wall.high), high: high.clamp(wall.low, wall.high) })
    }

    /// The steps that are seen, and the slope that is walked on.
    fn flight(&self, towards: Side, rise: f32) -> (Mesh, Mesh) {
        let size = self.high - self.low;
        let (run, half_width) = (size[towards.axis], size[1 - towards.axis] / 2.0);
        let steps = (rise / 0.22).round();
        let across = |(y, z): (f32, f32), (far_y, far_z): (f32, f32), material: Material| {
            let (near, far) = (
                vec3(half_width, y * run - run / 2.0, z * rise),
                vec3(half_width, far_y * run - run / 2.0, far_z * rise),
            );
            material.polygon(&[near.with_x(-half_width), near, far, far.with_x(-half_width)])
        };
        // Each tread is half over the slope and half under it.
        let step = |index: i32| {
            let level = index as f32 / steps;
            let (near, far) = ((level - 0.5 / steps).max(0.0), (level + 0.5 / steps).min(1.0));
            across((near, level), (far, level), self.lining.floor)
                + across((near, (level - 1.0 / steps).max(0.0)), (near, level), self.lining.ribs)
        };
        let sited = |mesh: Mesh| mesh.about_z(-towards.heading()).shifted(self.middle().with_z(self.low.z));
        (sited((0..=steps as i32).map(step).sum()), sited(across((0.0, 0.0), (1.0, 1.0), self.lining.floor)))
    }

    /// Beams under the ceiling, a dado round the walls, and posts in the corners that no opening reaches.
    fn ribs(&self, openings: &[Panel]) -> Mesh {
        let (size, ribs) = (self.high - self.low, self.lining.ribs);
        if size.truncate().min_element() < 3.0 || self.stairs.is_some() {
            return Mesh::default();
        }
        let (thick, long) = (size.z * 0.07, usize::from(size.y > size.x));
        let bays = (size[long] / (size.z * 0.6)).round();
        let (mut low, mut high) = (self.low.with_z(self.high.z - thick), self.high);
        (low[long], high[long]) = (self.low[long] - thick / 2.0, self.low[long] + thick / 2.0);
        let step = Vec3::AXES[long] * size[long] / bays;
        let mut mesh = ribs.between(low, high).shifted(step / 2.0).repeated(bays as u32, step);
        for corner in [Vec3::ZERO, Vec3::X, Vec3::Y, vec3(1.0, 1.0, 0.0)].map(|corner| self.low + size * corner) {
            if openings.iter().all(|opening| corner.clamp(opening.low, opening.high).distance(corner) > thick) {
                let reach = vec3(thick, thick, size.z);
                mesh += ribs.between((corner - reach).max(self.low), (corner + reach).min(self.high));
            }
        }
        let dado_top = self.high.with_z(self.low.z + DADO);
        let gaps: Vec<_> = openings
            .iter()
            .map(|gap| Panel { low: gap.low.min(dado_top), high: gap.high.min(dado_top), ..*gap })
            .collect();
        for side in Side::WALLS {
            let dado = Panel::of_box(side, self.low, dado_top).pierced(&gaps, self.lining.floor);
            let rail = Panel::of_box(side, self.low.with_z(dado_top.z - 0.1), dado_top);
            let gaps: Vec<_> = gaps
                .iter()
                .map(|gap| Panel { low: gap.low.max(rail.low), high: gap.high.max(rail.low), ..*gap })
                .collect();
            mesh += dado.shifted(side.outward() * -0.015) + rail.pierced(&gaps, ribs).shifted(side.outward() * -0.03);
        }
        mesh.only(|centre, facing| self.holds(centre + facing * 0.01))
    }

    /// Its shape, and the surfaces that the shape's polygons number.
    pub fn structure(&self, openings: &[Panel]) -> (CellStruct, Vec<DataId>) {
        let local = |mesh: Mesh| mesh.shifted(-self.anchor);
        let walls: Mesh =
            Side::WALLS.into_iter().map(|side| self.panel(side).pierced(openings, self.lining.walls)).sum();
        let shell = walls + self.panel(Side::CEILING).mesh(self.lining.ceiling);
        let level = self.panel(Side::FLOOR).mesh(self.lining.floor);
        let (steps, floor) = self.stairs.map_or((level.clone(), level), |(towards, rise)| self.flight(towards, rise));
        let portals = local(openings.iter().map(|opening| opening.mesh(Material::Opening)).sum());
        let seen = local(shell.clone() + steps + self.ribs(openings)) + portals.clone();
        let solid = local(floor + shell);
        let sides = Side::WALLS.into_iter().chain([Side::FLOOR, Side::CEILING]);
        let planes = sides.map(|side| dat::Plane {
            normal: -side.outward(),
            d: side.outward().dot(self.panel(side).low - self.anchor),
        });

        let mut pool = Pool::default();
        let polygons = pool.polygons(&seen, true);
        let physics =
            Shape { polygons: pool.polygons(&solid, false), bsp: bsp::physics(&outlines(&solid), &outlines(&portals)) };
        let surfaces = std::mem::take(&mut pool.surfaces);
        let structure = CellStruct {
            vertices: pool.into_vertices(),
            portals: ((polygons.len() - openings.len()) as u16..polygons.len() as u16).collect(),
            polygons,
            cell_bsp: bsp::cell(&planes.collect::<Vec<_>>()),
            physics,
            drawing_bsp: Some(bsp::drawing(&outlines(&seen), 0)),
        };
        (structure, surfaces)
    }
}
