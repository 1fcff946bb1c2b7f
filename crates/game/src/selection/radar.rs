//! What the radar shows.

use glam::{Vec2, Vec3};
use physics::land;
use protocol::{ObjectFlags, RadarBehavior};
use wire::{CellId, ObjectId};

use crate::{Game, Object, Rgb};

/// In metres.
const OUTDOOR_RANGE: f32 = 75.0;
const INDOOR_RANGE: f32 = 25.0;
const DIM_HEIGHT: f32 = 5.0;
const DIM_BRIGHTNESS: f32 = 0.65;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlipShape {
    /// The fellowship's leader.
    Triangle,
    /// A fellow.
    InvertedTriangle,
    /// A member of the player's allegiance.
    HollowBox,
    /// A player who can fight the player.
    Cross,
    Plus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blip {
    pub id: ObjectId,
    /// Whole pixels right of and below the dial's centre. The player's heading is up.
    pub x: i32,
    pub y: i32,
    /// Dimmed for what is well above or below.
    pub color: Rgb,
    pub shape: BlipShape,
    pub selected: bool,
}

/// A place on the map, in tenths. It prints as "42.1N,33.6E".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Coordinates {
    pub north: i32,
    pub east: i32,
}

impl Coordinates {
    /// The first land cell of the world, and so the map's south-west corner.
    pub const LEAST: i32 = -1019;
    /// Land cells across the world.
    pub const SPAN: i32 = 2040;
    const CELLS_PER_BLOCK: i32 = 8;

    /// `None` indoors.
    pub fn of(cell: CellId) -> Option<Self> {
        let index = i32::from(cell.index()) - 1;
        let along = |block: u8, cell: i32| i32::from(block) * Self::CELLS_PER_BLOCK + cell + Self::LEAST;
        (0..Self::CELLS_PER_BLOCK.pow(2)).contains(&index).then(|| Self {
            north: along(cell.landblock().y(), index % Self::CELLS_PER_BLOCK),
            east: along(cell.landblock().x(), index / Self::CELLS_PER_BLOCK),
        })
    }
}

impl std::fmt::Display for Coordinates {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (north, east) = (self.north.abs(), self.east.abs());
        let (up, across) = (if self.north < 0 { 'S' } else { 'N' }, if self.east < 0 { 'W' } else { 'E' });
        write!(f, "{}.{}{up},{}.{}{across}", north / 10, north % 10, east / 10, east % 10)
    }
}

pub(super) fn shows(object: &Object) -> bool {
    use RadarBehavior as R;
    matches!(object.weenie.radar_behavior, Some(R::SHOW_MOVEMENT | R::SHOW_ATTACKING | R::SHOW_ALWAYS))
}

impl Game {
    /// The player's, in radians clockwise from north.
    pub fn heading(&self) -> f32 {
        self.movement().position(self.me()).map_or(0.0, |position| land::heading(position.frame.rotation))
    }

    pub fn coordinates(&self) -> Option<Coordinates> {
        Coordinates::of(self.movement().position(self.me())?.cell)
    }

    /// In metres.
    pub fn radar_range(&self) -> f32 {
        let indoors = self.movement().position(self.me()).is_some_and(|position| position.cell.is_interior());
        if indoors { INDOOR_RANGE } else { OUTDOOR_RANGE }
    }

    /// What can be selected within the radar's range, each with its offset from the player.
    pub(super) fn nearby(&self) -> impl Iterator<Item = (&Object, Vec3)> {
        let (here, range) = (self.movement().position(self.me()), self.radar_range() - 1.0);
        self.objects().filter_map(move |object| {
            let offset = land::offset(&here?, &self.movement().position(object.id)?);
            let near = offset.truncate().length() < range && object.id != self.me();
            (near && self.is_selectable(object.id)).then_some((object, offset))
        })
    }

    /// The blips for a dial of `radius` pixels, in no order. Nothing is allocated.
    pub fn blips(&self, radius: f32) -> impl Iterator<Item = Blip> {
        let turn = Vec2::from_angle(self.heading()) * (radius / self.radar_range());
        self.nearby().filter(|(object, _)| shows(object)).map(move |(object, offset)| {
            let (point, color) = (turn.rotate(offset.truncate()), self.color_of(object.id));
            Blip {
                id: object.id,
                x: point.x as i32,
                y: -point.y as i32,
                color: if offset.z.abs() >= DIM_HEIGHT { color.scaled(DIM_BRIGHTNESS) } else { color },
                shape: self.blip_shape(object),
                selected: self.selected() == Some(object.id),
            }
        })
    }

    /// The blip nearest to a point of the dial, if one is within 6 pixels.
    pub fn blip_at(&self, radius: f32, x: i32, y: i32) -> Option<ObjectId> {
        const REACH: f32 = 6.0;
        let gaps = self.blips(radius).map(|blip| ((blip.x as f32 - x as f32).hypot(blip.y as f32 - y as f32), blip.id));
        gaps.filter(|&(gap, _)| gap <= REACH).min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, id)| id)
    }

    fn blip_shape(&self, object: &Object) -> BlipShape {
        let monarch = |object: &Object| object.weenie.monarch.and_then(ObjectId::some);
        let is_player = object.has(ObjectFlags::PLAYER);
        if self.fellowship().is_some_and(|fellowship| fellowship.leader == object.id) {
            BlipShape::Triangle
        } else if self.is_fellow(object.id) {
            BlipShape::InvertedTriangle
        } else if is_player && monarch(object).is_some() && monarch(object) == self.object(self.me()).and_then(monarch)
        {
            BlipShape::HollowBox
        } else if is_player && self.is_enemy(object) {
            BlipShape::Cross
        } else {
            BlipShape::Plus
        }
    }
}
