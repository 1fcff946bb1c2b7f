//! Clothes, armour and jewellery.

use super::object;
use crate::figure::garments::Garment;
use crate::look::dyes::{BASE_PALETTE, Dye};
use crate::models::Model;
use crate::template::slot::*;
use crate::template::{Data, Float, Int, Kind, Template, item_type, ui_effect};
use crate::ui::Icon;

/// For each place that something is worn, its bit of [`Int::ClothingPriority`].
const COVERAGE: [(u32, u32); 16] = [
    (UPPER_LEG_WEAR, 0x2),
    (LOWER_LEG_WEAR, 0x4),
    (CHEST_WEAR, 0x8),
    (ABDOMEN_WEAR, 0x10),
    (UPPER_ARM_WEAR, 0x20),
    (LOWER_ARM_WEAR, 0x40),
    (UPPER_LEGS, 0x100),
    (LOWER_LEGS, 0x200),
    (CHEST, 0x400),
    (ABDOMEN, 0x800),
    (UPPER_ARMS, 0x1000),
    (LOWER_ARMS, 0x2000),
    (HEAD, 0x4000),
    (HANDS, 0x8000),
    (FEET, 0x1_0000),
    (CLOAK, 0x2_0000),
];

impl Template {
    pub(super) fn dyed(self, dye: Dye) -> Self {
        self.with(Data::PaletteBase, BASE_PALETTE).with(Int::PaletteTemplate, dye as u32).with(Float::Shade, 0.5)
    }

    fn armored(self, level: u32) -> Self {
        self.with(Int::ItemType, item_type::ARMOR).with(Int::ArmorLevel, level).worth(level * 4, level * 4)
    }
}

fn worn(key: &'static str, name: &str, garment: Garment, icon: Icon, locations: u32, dye: Dye) -> Template {
    let coverage = COVERAGE.iter().filter(|(location, _)| locations & location != 0).map(|(_, bit)| bit);
    object(key, name, Kind::Clothing, item_type::CLOTHING, garment.setup(), icon)
        .with(Int::ValidLocations, locations)
        .with(Int::ClothingPriority, coverage.sum::<u32>())
        .with(Data::ClothingBase, garment.clothing_table())
        .dyed(dye)
        .worth(20, 60)
}

fn jewel(key: &'static str, name: &str, model: Model, icon: Icon, locations: u32) -> Template {
    object(key, name, Kind::Generic, item_type::JEWELRY, model.setup(), icon)
        .with(Int::ValidLocations, locations)
        .worth(250, 20)
}

pub fn all() -> Vec<Template> {
    use Garment::*;
    let (torso, legs) = (CHEST_WEAR | UPPER_ARM_WEAR, ABDOMEN_WEAR | UPPER_LEG_WEAR | LOWER_LEG_WEAR);
    let (coat, greaves) = (CHEST | ABDOMEN | UPPER_ARMS | LOWER_ARMS, UPPER_LEGS | LOWER_LEGS);
    let shirt = |key, name, dye| worn(key, name, Shirt, Icon::Shirt, torso | LOWER_ARM_WEAR, dye);
    let tunic = |key, name, dye| worn(key, name, Tunic, Icon::Shirt, torso, dye);
    let robe = |key, name, dye| worn(key, name, Robe, Icon::Robe, coat | greaves, dye).worth(160, 200);
    let cloak = |key, name, dye| worn(key, name, Cloak, Icon::Cloak, CLOAK, dye).worth(90, 75);
    let aetheria = |key, name, model, icon, sigil| Template { kind: Kind::Gem, ..jewel(key, name, model, icon, sigil) };
    vec![
        shirt("shirt", "Linen Shirt", Dye::White),
        shirt("greenshirt", "Green Shirt", Dye::Green),
        shirt("yellowshirt", "Yellow Shirt", Dye::Yellow),
        tunic("tunic", "Blue Tunic", Dye::Blue),
        tunic("redtunic", "Red Tunic", Dye::Red),
        worn("trousers", "Trousers", Trousers, Icon::Trousers, legs, Dye::Tan),
        worn("breeches", "Breeches", Breeches, Icon::Trousers, legs, Dye::Black),
        worn("boots", "Leather Boots", Boots, Icon::Boots, FEET, Dye::Brown).armored(20),
        worn("shoes", "Shoes", Shoes, Icon::Boots, FEET, Dye::Brown),
        worn("cap", "Feathered Cap", Cap, Icon::Cap, HEAD, Dye::Green),
        worn("pointedhat", "Pointed Hat", PointedHat, Icon::Cap, HEAD, Dye::Purple),
        robe("robe", "Violet Robe", Dye::Purple),
        robe("sea-robe", "Sea-green Robe", Dye::Aqua),
        cloak("cloak", "Red Cloak", Dye::Red),
        cloak("blackcloak", "Black Cloak", Dye::Black),
        worn("jerkin", "Leather Jerkin", Jerkin, Icon::Coat, CHEST, Dye::Brown).armored(30),
        worn("coat", "Studded Coat", Coat, Icon::Coat, coat, Dye::Maroon).armored(60),
        worn("leggings", "Mail Leggings", Leggings, Icon::Leggings, greaves, Dye::Grey).armored(60),
        worn("helm", "Crested Helm", Helm, Icon::Helm, HEAD, Dye::Silver).armored(90),
        worn("breastplate", "Breastplate", Breastplate, Icon::Breastplate, CHEST, Dye::Silver).armored(100),
        worn("girth", "Plate Girth", Girth, Icon::Girth, ABDOMEN, Dye::Silver).armored(90),
        worn("pauldrons", "Pauldrons", Pauldrons, Icon::Pauldrons, UPPER_ARMS, Dye::Silver).armored(80),
        worn("bracers", "Leather Bracers", Bracers, Icon::Bracers, LOWER_ARMS, Dye::Brown).armored(30),
        worn("gauntlets", "Gauntlets", Gauntlets, Icon::Gauntlets, HANDS, Dye::Silver).armored(70),
        worn("tassets", "Tassets", Tassets, Icon::Tassets, UPPER_LEGS, Dye::Silver).armored(80),
        worn("greaves", "Greaves", Greaves, Icon::Greaves, LOWER_LEGS, Dye::Silver).armored(80),
        worn("sollerets", "Sollerets", Sollerets, Icon::Boots, FEET, Dye::Silver).armored(70),
        jewel("necklace", "Jade Necklace", Model::Jewel, Icon::Necklace, NECK),
        jewel("bracelet", "Gold Bracelet", Model::Jewel, Icon::Bracelet, WRISTS),
        jewel("ring", "Garnet Ring", Model::Jewel, Icon::Ring, FINGERS).charged(ui_effect::HEALTH, 150),
        jewel("trinket", "Pocket Compass", Model::Jewel, Icon::Trinket, TRINKET),
        aetheria("blueaetheria", "Blue Aetheria", Model::BlueGem, Icon::AetheriaBlue, BLUE_SIGIL),
        aetheria("yellowaetheria", "Yellow Aetheria", Model::YellowGem, Icon::AetheriaYellow, YELLOW_SIGIL),
        aetheria("redaetheria", "Red Aetheria", Model::RedGem, Icon::AetheriaRed, RED_SIGIL),
    ]
}
