//! Vendors, secure trade and salvage.

use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Vendor {
    pub id: ObjectId,
    /// What the vendor will buy.
    pub item_types: ItemType,
    pub min_value: u32,
    pub max_value: u32,
    #[wire(with = Bool32)]
    pub deals_in_magic: bool,
    /// The share of an item's value that the vendor pays.
    pub buy_rate: f32,
    /// The multiple of an item's value that the vendor asks.
    pub sell_rate: f32,
    /// Zero for pyreals.
    pub currency: ClassId,
    pub currency_held: u32,
    #[wire(with = Text16)]
    pub currency_name: String,
    pub items: Vec<VendorItem>,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct VendorItem {
    /// [`Self::UNLIMITED`], or how many there are.
    #[wire(with = Supply)]
    pub supply: i32,
    pub id: ObjectId,
    pub weenie: WeenieDesc,
}

impl VendorItem {
    pub const UNLIMITED: i32 = -1;
}

/// A signed number in three bytes. The fourth says that a description follows.
struct Supply;

impl Codec<i32> for Supply {
    fn read(&self, reader: &mut Reader<'_>) -> Result<i32> {
        Ok(reader.read::<i32>()? << u8::BITS >> u8::BITS)
    }

    fn write(&self, supply: &i32, writer: &mut Writer) {
        let [low, middle, high, _] = supply.to_le_bytes();
        writer.put(&[low, middle, high, u8::MAX]);
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct ItemAmount {
    pub amount: u32,
    pub id: ObjectId,
}

/// A trade as the client sees it. ACE reads this and goes by its own view.
#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct TradeState {
    pub partner: ObjectId,
    pub stamp: f64,
    pub status: u32,
    pub initiator: ObjectId,
    #[wire(with = Bool32)]
    pub accepted: bool,
    #[wire(with = Bool32)]
    pub partner_accepted: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Wire, Serialize)]
pub struct Salvage {
    pub material: MaterialType,
    pub workmanship: f64,
    pub units: u32,
}
