//! The ids that records and messages share.

crate::id! {
    /// A record in the portal, high-res or language dat. The top byte gives its kind.
    pub struct DataId(u32);

    /// An object on the server.
    pub struct ObjectId(u32);

    /// A 192 m square of the world: its column in the high byte, its row in the low.
    pub struct LandblockId(u16);

    /// A landblock in the high half, and in the low a land cell (1 to 64) or an interior cell (from 0x100).
    pub struct CellId(u32);
}

macro_rules! zero_is_none {
    ($($id:ident),*) => {$(
        impl $id {
            pub const NONE: Self = Self(0);

            pub const fn is_none(self) -> bool {
                self.0 == 0
            }

            /// `None` for the zero that stands for no id.
            pub const fn some(self) -> Option<Self> {
                if self.is_none() { None } else { Some(self) }
            }
        }
    )*};
}

zero_is_none!(DataId, ObjectId, CellId);

impl DataId {
    pub const fn kind(self) -> u8 {
        (self.0 >> 24) as u8
    }
}

impl LandblockId {
    pub const fn new(x: u8, y: u8) -> Self {
        Self(u16::from_be_bytes([x, y]))
    }

    /// Grows eastward.
    pub const fn x(self) -> u8 {
        self.0.to_be_bytes()[0]
    }

    /// Grows northward.
    pub const fn y(self) -> u8 {
        self.0.to_be_bytes()[1]
    }

    pub const fn cell(self, index: u16) -> CellId {
        CellId((self.0 as u32) << 16 | index as u32)
    }
}

impl CellId {
    pub const FIRST_INTERIOR: u16 = 0x100;

    pub const fn landblock(self) -> LandblockId {
        LandblockId((self.0 >> 16) as u16)
    }

    pub const fn index(self) -> u16 {
        self.0 as u16
    }

    pub const fn is_interior(self) -> bool {
        self.index() >= Self::FIRST_INTERIOR
    }
}
