//! Every object that is not alive.

mod arms;
pub mod fixtures;
mod goods;
mod nature;

use wire::DataId;

use crate::archive::Archive;
use crate::effects::Effect;
use crate::kit::setup::Prop;
use crate::kit::shapes::Shapes;
use crate::look::Material as M;

macro_rules! models {
    ($($name:ident = $prop:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Model { $($name),* }

        pub fn add(archive: &mut Archive) {
            $(Prop::from($prop).add(archive, Model::$name.setup());)*
        }
    };
}

impl Model {
    pub const fn setup(self) -> DataId {
        DataId(0x0200_0100 + self as u32)
    }
}

models! {
    Oak = nature::oak(M::Leaf),
    Maple = nature::oak(M::Amber),
    Birch = nature::birch(),
    Cherry = nature::cherry(),
    Poplar = nature::poplar(),
    Fir = nature::fir(),
    Bush = nature::bush(),
    Boulder = nature::boulder(),
    Stones = nature::stones(),
    Toadstools = nature::toadstools(),
    Tuft = nature::plant(M::Grass, 0.5),
    Poppies = nature::plant(M::Poppies, 0.6),
    Daisies = nature::plant(M::Daisies, 0.45),
    Lupins = nature::plant(M::Lupins, 0.7),
    Crop = nature::crop(),

    Sword = arms::sword(M::Steel),
    FlamingSword = arms::sword(M::Ember).scripted(Effect::BladeFlame.script()),
    Greatsword = arms::greatsword(),
    Dagger = arms::dagger(),
    Axe = arms::axe(),
    Mace = arms::mace(),
    Spear = arms::spear(),
    Staff = arms::staff(),
    Knuckles = arms::knuckles(),
    Bow = arms::bow(),
    Crossbow = arms::crossbow(),
    Atlatl = arms::atlatl(),
    Arrow = arms::missile(0.78, M::Red),
    Quarrel = arms::missile(0.42, M::Blue),
    Dart = arms::missile(0.95, M::Leaf),
    Wand = arms::wand(),
    Orb = arms::orb(),
    Shield = arms::shield(M::Blue, 0.33),
    Buckler = arms::shield(M::Red, 0.22),

    Coins = goods::coins(),
    Pack = goods::pack(),
    Sack = goods::sack(),
    RedPotion = goods::potion(M::Red),
    YellowPotion = goods::potion(M::Gold),
    BluePotion = goods::potion(M::Blue),
    Apple = goods::apple(),
    Bread = goods::bread(),
    Book = goods::book(M::Red),
    Scroll = goods::scroll(),
    Key = goods::key(),
    GreenGem = goods::gem(M::Emerald),
    BlueGem = goods::gem(M::Azure),
    YellowGem = goods::gem(M::Lamp),
    RedGem = goods::gem(M::Red),
    Jewel = goods::jewel(),
    Kit = goods::kit(),
    Pouch = goods::pouch(),
    Ingot = goods::ingot(),
    Hide = goods::hide(),
    Tool = goods::tool(),

    Lifestone = fixtures::lifestone(),
    Portal = fixtures::portal(),
    Door = fixtures::door(),
    Chest = fixtures::chest(),
    Well = fixtures::well(),
    RedStall = fixtures::stall(M::RedAwning, M::Red),
    BlueStall = fixtures::stall(M::BlueAwning, M::Violet),
    LampPost = fixtures::lamp_post(),
    HangingLamp = fixtures::hanging_lamp(),
    Torch = fixtures::torch(),
    Campfire = fixtures::campfire(),
    Brazier = fixtures::brazier(),
    Hearth = fixtures::hearth(),
    Barrel = fixtures::barrel(),
    Crates = fixtures::crates(),
    Fence = fixtures::fence(),
    Mosaic = fixtures::mosaic(),
    Garden = fixtures::garden(),
    Planter = fixtures::planter(),
    Signpost = fixtures::signpost(),
    Banner = fixtures::banner(),
    Bunting = fixtures::bunting(),
    Cart = fixtures::cart(),
    Haystack = fixtures::haystack(),
    Bench = fixtures::bench(),
    Table = fixtures::table(),
    Bed = fixtures::bed(),
    Shelves = fixtures::shelves(),
    Rug = fixtures::rug(),
    Anvil = fixtures::anvil(),
    Pillar = fixtures::pillar(),
    Crystals = fixtures::crystals(),
    Tomb = fixtures::tomb(),
    Grating = fixtures::grating(),
    Menhir = fixtures::menhir(),
    Jetty = fixtures::jetty(),
    Boat = fixtures::boat(),
    Windmill = fixtures::windmill(),
    Lighthouse = fixtures::lighthouse(),
    ChimneyPot = Prop::from(M::Soot.drum(6, 0.17, 0.0, 0.21)).within(300.0).scripted(Effect::ChimneySmoke.script()),
    Hook = fixtures::hook(),
    FlameBolt = fixtures::bolt(M::Ember, Effect::FlameTrail, 0xFF9040),
    FrostBolt = fixtures::bolt(M::Azure, Effect::FrostTrail, 0x70B8FF),
    AcidBolt = fixtures::bolt(M::Emerald, Effect::AcidTrail, 0x70F090),
    LightningBolt = fixtures::bolt(M::Amethyst, Effect::LightningTrail, 0xC090FF),
}
