use glam::{Quat, Vec3};
use serde::Serialize;

use crate::{CellId, Wire};

/// A place and a facing. X is east, Y is north (and forward), Z is up; the unit is the metre.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Frame {
    pub origin: Vec3,
    pub rotation: Quat,
}

/// A frame measured from the south-west corner of its cell's landblock.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Position {
    pub cell: CellId,
    pub frame: Frame,
}
