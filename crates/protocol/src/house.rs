use crate::prelude::*;

/// The version that access lists carry.
pub const HOUSE_LIST_VERSION: u32 = 0x1000_0002;

/// A house's terms. A limit of -1 is none.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct HouseProfile {
    pub dwelling: u32,
    pub owner: ObjectId,
    pub flags: HouseFlags,
    pub min_level: i32,
    pub max_level: i32,
    pub min_rank: i32,
    pub max_rank: i32,
    #[wire(with = Bool32)]
    pub maintenance_free: bool,
    pub kind: HouseType,
    #[wire(with = Text16)]
    pub owner_name: String,
    pub buy: Vec<HousePayment>,
    pub rent: Vec<HousePayment>,
}

/// The player's own house. Times are Unix times.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct HouseData {
    pub buy_time: u32,
    /// When the present period of maintenance began.
    pub rent_time: u32,
    pub kind: HouseType,
    #[wire(with = Bool32)]
    pub maintenance_free: bool,
    pub buy: Vec<HousePayment>,
    pub rent: Vec<HousePayment>,
    pub position: Position,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct HousePayment {
    pub required: u32,
    pub paid: u32,
    pub class: ClassId,
    #[wire(with = Text16)]
    pub name: String,
    #[wire(with = Text16)]
    pub plural_name: String,
}

/// The owner's list of guests.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct HouseAccess {
    pub version: u32,
    pub flags: HouseAccessFlags,
    pub monarch: ObjectId,
    pub guests: Table<ObjectId, Guest>,
    pub roommates: Vec<ObjectId>,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Guest {
    #[wire(with = Bool32)]
    pub storage: bool,
    #[wire(with = Text16)]
    pub name: String,
}

/// Who may pass a house's barrier.
#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Restrictions {
    pub version: u32,
    #[wire(with = Bool32)]
    pub open: bool,
    pub monarch: ObjectId,
    /// 1 for a guest who may use the storage, otherwise 0.
    pub guests: Table<ObjectId, u32>,
}
