//! Every material in the world, and so its whole colour scheme.

use glam::{Vec2, Vec4};

use super::dyes::Zone;
use super::patterns::*;
use crate::kit::picture::Encoding::{self, *};

pub type Pattern = fn(u32, Vec2) -> Vec4;

/// How a material is made.
#[derive(Clone, Copy)]
pub enum Finish {
    /// A colour from shadow to highlight, which shapes run from foot to top.
    Ramp(u32),
    /// A ramp that shines by itself.
    Glow(u32),
    /// A ramp whose colours come from a range of the wearer's palette.
    Dyed(Zone),
    /// One colour with no texture, and how much shows through it.
    Solid(u32, f32),
    /// A pattern that repeats over so many metres.
    Tiled(Pattern, u32, f32, Encoding),
    /// A picture laid by hand.
    Decal(Pattern, u32),
    /// A picture with holes in it.
    CutOut(Pattern, u32),
    /// Light that is added to what lies behind it, from a picture of so many pixels a side.
    Light(Pattern, u32, u32),
    /// A self-lit picture with soft edges.
    Haze(Pattern, u32, u32),
    /// The strips of a face, which have their own painter.
    Feature,
}

use Finish::*;

macro_rules! materials {
    ($($name:ident = $finish:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Material { $($name),* }

        impl Material {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn finish(self) -> Finish {
                match self { $(Self::$name => $finish),* }
            }
        }
    };
}

materials! {
    // What grows and lies about.
    Leaf = Ramp(0x74A83E),
    Pine = Ramp(0x3F7D4E),
    Lime = Ramp(0xA9C24A),
    Amber = Ramp(0xE39A38),
    Blossom = Ramp(0xF2A9B8),
    Bark = Ramp(0x7A5238),
    Rock = Ramp(0x9D978F),
    Straw = Ramp(0xE2BB5E),
    Grass = CutOut(blades, 0x7FAF48),
    Wheat = CutOut(stalks, 0xE8C05C),
    Poppies = CutOut(blooms, 0xE4503C),
    Daisies = CutOut(blooms, 0xFBF6E8),
    Lupins = CutOut(blooms, 0x9A7BD8),

    // What things are made of.
    Wood = Ramp(0xAE7B48),
    Timber = Ramp(0x684430),
    Leather = Ramp(0x84502F),
    Stone = Ramp(0xBDB2A0),
    Iron = Ramp(0x565B68),
    Steel = Ramp(0xC3CCD6),
    Gold = Ramp(0xEDB83F),
    Copper = Ramp(0xC4713F),
    Linen = Ramp(0xF3E8CE),
    Red = Ramp(0xC9402F),
    Blue = Ramp(0x3B6FB5),
    Teal = Ramp(0x2F8C86),
    Violet = Ramp(0x7C52B0),
    Soot = Ramp(0x2A2428),
    Water = Solid(0x58B8D0, 0.25),
    Glass = Solid(0xBFE4F2, 0.7),
    Opening = Solid(0x000000, 1.0),
    Grille = CutOut(grille, 0x565B68),
    Rug = Decal(rug, 0xA83232),
    RedAwning = Tiled(stripes, 0xCF4636, 1.4, Rgb),
    BlueAwning = Tiled(stripes, 0x3B7FB5, 1.4, Rgb),

    // Buildings.
    Plaster = Tiled(plaster, 0xF5E6C4, 4.0, Dxt1),
    Ochre = Tiled(plaster, 0xEFC682, 4.0, Rgb),
    Rose = Tiled(plaster, 0xEDBFA6, 4.0, Indexed),
    Masonry = Tiled(masonry, 0xB9AE9C, 2.5, Dxt1),
    Vault = Tiled(masonry, 0x93807C, 2.5, Indexed),
    Flagstones = Tiled(flagstones, 0xA08C80, 10.0 / 3.0, Dxt1),
    Planks = Tiled(planks, 0xB98650, 2.5, Indexed),
    Terracotta = Tiled(shingles, 0xCE5F3B, 2.6, Dxt1),
    Slate = Tiled(shingles, 0x4F7F96, 2.6, Dxt1),
    Thatch = Tiled(thatch, 0xD7AB58, 2.8, Indexed),

    // What shines.
    Lamp = Glow(0xFFD47A),
    Ember = Glow(0xFF8A2A),
    Azure = Glow(0x4FB4FF),
    Amethyst = Glow(0xB673FF),
    Emerald = Glow(0x62E6A0),
    Vortex = Haze(swirl, 0xB860FF, 128),
    RedSpark = Light(spark, 0xFF3A2A, 32),
    OrangeSpark = Light(spark, 0xFF8A1E, 32),
    YellowSpark = Light(spark, 0xFFDC4A, 32),
    GreenSpark = Light(spark, 0x4AF060, 32),
    BlueSpark = Light(spark, 0x3A9AFF, 32),
    PurpleSpark = Light(spark, 0xB050FF, 32),
    WhiteSpark = Light(spark, 0xE8F0FF, 32),
    Smoke = Haze(puff, 0xB8B4B4, 32),

    // The sky.
    Sun = Glow(0xFFF2C0),
    Moon = Glow(0xE4E9F6),
    Cloud = Glow(0xFAF6F4),
    Heaven = Haze(zenith, 0x3F8BE0, 64),
    Twilight = Haze(zenith, 0x4A4C9C, 64),
    Midnight = Haze(zenith, 0x0A1030, 64),
    Overcast = Haze(zenith, 0x66707E, 64),
    Cirrus = Haze(cirrus, 0xFFFFFF, 128),
    Rain = Haze(rain, 0xD0DCE8, 128),
    Stars = Light(stars, 0xF0F4FF, 256),

    // Bodies, and what is worn.
    Skin = Dyed(Zone::Skin),
    Hair = Dyed(Zone::Hair),
    Shirt = Dyed(Zone::Shirt),
    Trousers = Dyed(Zone::Trousers),
    Girth = Dyed(Zone::Girth),
    Bracers = Dyed(Zone::Bracers),
    Pauldrons = Dyed(Zone::Pauldrons),
    Tassets = Dyed(Zone::Tassets),
    Greaves = Dyed(Zone::Greaves),
    Boots = Dyed(Zone::Boots),
    Gloves = Dyed(Zone::Gloves),
    Cloak = Dyed(Zone::Cloak),
    Cuirass = Dyed(Zone::Cuirass),
    Hat = Dyed(Zone::Hat),
    Pelt = Dyed(Zone::Pelt),
    Eyes = Feature,
    Nose = Feature,
    Mouth = Feature,
}
