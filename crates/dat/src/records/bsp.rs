//! Binary space partitions, of which there are three kinds: for collision, for drawing, and for a cell's inside.

use super::prelude::*;

const fn tag(name: &[u8; 4]) -> u32 {
    u32::from_be_bytes(*name)
}

const LEAF: u32 = tag(b"LEAF");
const PORTAL: u32 = tag(b"PORT");

/// Four letters that say which children a branch has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BspTag(pub u32);

impl BspTag {
    const BOTH: [u32; 3] = [tag(b"BPIN"), tag(b"BPnN"), PORTAL];
    const POSITIVE: [u32; 2] = [tag(b"BPIn"), tag(b"BPnn")];
    const NEGATIVE: [u32; 2] = [tag(b"BpIN"), tag(b"BpnN")];
    const CHILDLESS: u32 = tag(b"BPOL");

    fn has_positive(self) -> bool {
        Self::BOTH.contains(&self.0) || Self::POSITIVE.contains(&self.0)
    }

    fn has_negative(self) -> bool {
        Self::BOTH.contains(&self.0) || Self::NEGATIVE.contains(&self.0)
    }
}

impl From<u32> for BspTag {
    fn from(tag: u32) -> Self {
        Self(tag)
    }
}

impl From<BspTag> for u32 {
    fn from(tag: BspTag) -> Self {
        tag.0
    }
}

/// A plane and what lies on either side of it.
#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
#[wire(context(tag: BspTag))]
pub struct Split<Node: Wire> {
    pub plane: Plane,
    #[wire(when = tag.has_positive())]
    pub positive: Option<Box<Node>>,
    #[wire(when = tag.has_negative())]
    pub negative: Option<Box<Node>>,
}

impl<Node: Wire> Split<Node> {
    pub fn new(plane: Plane, positive: Option<Node>, negative: Option<Node>) -> Self {
        Self { plane, positive: positive.map(Box::new), negative: negative.map(Box::new) }
    }

    /// The tag for a branch with these children.
    pub fn tag(&self) -> BspTag {
        BspTag(match (&self.positive, &self.negative) {
            (Some(_), Some(_)) => BspTag::BOTH[0],
            (Some(_), None) => BspTag::POSITIVE[0],
            (None, Some(_)) => BspTag::NEGATIVE[0],
            (None, None) => BspTag::CHILDLESS,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
#[repr(u32)]
#[serde(tag = "type")]
pub enum PhysicsBsp {
    Leaf {
        index: u32,
        #[wire(with = Bool32)]
        solid: bool,
        /// Meaningless in a leaf that is not solid.
        bounds: Sphere,
        polygons: Vec<u16>,
    } = LEAF,
    #[wire(other)]
    Branch {
        tag: BspTag,
        #[wire(with = In(*tag))]
        split: Split<PhysicsBsp>,
        bounds: Sphere,
    },
}

#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
#[repr(u32)]
#[serde(tag = "type")]
pub enum DrawingBsp {
    Leaf {
        index: u32,
    } = LEAF,
    Portal {
        #[wire(with = In(BspTag(PORTAL)))]
        split: Split<DrawingBsp>,
        bounds: Sphere,
        #[serde(skip)]
        polygon_count: u32,
        #[serde(skip)]
        portal_count: u32,
        #[wire(count = polygon_count)]
        polygons: Vec<u16>,
        #[wire(count = portal_count)]
        portals: Vec<PortalPolygon>,
    } = PORTAL,
    #[wire(other)]
    Branch {
        tag: BspTag,
        #[wire(with = In(*tag))]
        split: Split<DrawingBsp>,
        bounds: Sphere,
        polygons: Vec<u16>,
    },
}

/// The polygon that fills a building's opening. Readers differ on the order of these two; this is ACE's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct PortalPolygon {
    pub portal_index: u16,
    pub polygon: u16,
}

/// A point is inside the cell if it is on the positive side all the way down.
#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
#[repr(u32)]
#[serde(tag = "type")]
pub enum CellBsp {
    Leaf {
        index: u32,
    } = LEAF,
    #[wire(other)]
    Branch {
        tag: BspTag,
        #[wire(with = In(*tag))]
        split: Split<CellBsp>,
    },
}

impl Default for PhysicsBsp {
    fn default() -> Self {
        Self::Leaf { index: 0, solid: false, bounds: Sphere::default(), polygons: Vec::new() }
    }
}

impl Default for DrawingBsp {
    fn default() -> Self {
        Self::Leaf { index: 0 }
    }
}

impl Default for CellBsp {
    fn default() -> Self {
        Self::Leaf { index: 0 }
    }
}
