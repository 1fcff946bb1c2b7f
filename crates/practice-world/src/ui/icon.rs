//! Icons of items, skills and spells. Each has a pure white contour, which the client recolours by the item's effects.

use tiny_skia::Transform;
use wire::DataId;

use super::ink::*;
use super::picture::{Figure, Picture};

const FIRST_ID: u32 = 0x0600_7800;
pub(super) const SIDE: i32 = 32;

/// Long things are drawn upright, from y = -2 to 34, and laid corner to corner.
#[derive(PartialEq)]
enum Pose {
    Upright,
    Slanted,
}

macro_rules! icons {
    ($($name:ident $pose:ident [$($ink:ident $shape:literal),+])+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon { $($name),+ }

        impl Icon {
            pub const ALL: &[Icon] = &[$(Icon::$name),+];

            fn drawing(self) -> (Pose, Figure) {
                match self { $(Icon::$name => (Pose::$pose, &[$(($ink, $shape)),+])),+ }
            }
        }
    };
}

impl Icon {
    pub const fn id(self) -> DataId {
        DataId(FIRST_ID + self as u32)
    }

    /// The figure alone, `side` pixels large.
    pub(super) fn bare(self, side: i32) -> Picture {
        let (pose, figure) = self.drawing();
        let turn = Transform::from_rotate_at(if pose == Pose::Slanted { 45.0 } else { 0.0 }, 16.0, 16.0);
        let scale = side as f32 / SIDE as f32;
        Picture::new(side, side).figure(figure, turn.post_scale(scale, scale))
    }

    pub(super) fn picture(self) -> Picture {
        self.bare(SIDE).contour(0xFFFFFFFF).under(self.id().0)
    }
}

icons! {
    Sword Slanted [STEEL "sym 16,-2 13.6,2 13.6,23", SHADE "flat 16,-2 18.4,2 18.4,23 16,23", LEATHER "r14.6,24,2.8,7",
        BRASS "sym 16,22.5 10,22 9.5,24.5 16,25.2", BRASS "o16,31.5,2.1"]
    Dagger Slanted [STEEL "sym 16,2 q12,10 13.4,20", SHADE "flat 16,2 q20,10 18.6,20 16,20", RED "r14.6,21,2.8,7",
        BRASS "sym 16,19.5 11,18.5 11.5,21.5 16,22", BRASS "o16,29,2"]
    Greatsword Slanted [STEEL "sym 16,-2.5 12.6,2 13.2,20", IRON "flat line1.2 16,3 16,19", BLUE "r14.6,21,2.8,11",
        GOLD "sym 16,19.5 10,19.5 7.5,16.5 7.5,21.5 16,23", GOLD "o16,32,2", RED "o16,21,1.5"]
    Axe Slanted [WOOD "line2.6 16,2 16,32", STEEL "18,5 14,5 q11,4.5 9,1.5 q3,9 8.5,17 q10,12 14,11 18,11",
        IRON "18,5.5 23,8 18,10.5", LEATHER "r14.4,25,3.2,6"]
    Mace Slanted [WOOD "line2.6 16,10 16,32", STEEL "sym 16,-1 14,3 10.2,2.2 11.5,6 7.5,8 11.5,10 10.2,13.8 14,13",
        IRON "o16,8,4.8", GLINT "flat o14.3,7.5,1.2", BRASS "o16,32,1.9"]
    Spear Slanted [WOOD "line2 16,9 16,34", STEEL "sym 16,-2.5 q11,6 14.6,10", SHADE "flat 16,-2.5 q21,6 17.4,10 16,10",
        RED "sym 16,10 14,10 13,15 16,13.5"]
    Staff Slanted [WOOD "line3 16,0 16,32", BRASS "r14,-1,4,4 / r14,29,4,4", TAN "r14.2,12,3.6,8",
        SHADE "flat line.7 14.2,14 17.8,15 / 14.2,17 17.8,18"]
    Knuckles Upright [BRASS "sym 16,26 q6,26 6,16 9,16 q9,22 16,22", STEEL "both 4.5,11 5.5,5 9,10 / 11,8 13,2.5 15,8",
        BRASS "both line2.2 o7,14,3", BRASS "both line2.2 o13,11.5,3"]
    Bow Slanted [BONE "flat line1 17.5,1.5 17.5,30.5", WOOD "line2.6 18,1 q16,2.5 13.5,5.5 q7,16 13.5,26.5 q16,29.5 18,31",
        RED "r8.5,13,3.6,6"]
    Crossbow Slanted [BONE "flat line1 5,12 16,19 27,12", WOOD "sym 16,3 14.2,3 14.2,23 13,32",
        IRON "line2.4 4.5,12 q16,0 27.5,12", STEEL "sym 16,-1 14.2,3.5 15.4,3.5 15.4,18"]
    Atlatl Slanted [WOOD "line2.8 14,32 q12,16 14,3 17,2", TAN "line1.3 18.5,5 18.5,27", STEEL "18.5,32 16.5,26 20.5,26",
        STONE "o13,15,2.6,3.2", RED "r12,25,3.4,4"]
    ThrowingKnife Slanted [STEEL "sym 16,1 12,14 15,19 15,25", SHADE "flat 16,1 20,14 17,19 16,19", RED "r14.6,19,2.8,6",
        IRON "line1.5 o16,28,2.6"]
    Arrow Slanted [TAN "line1.5 16,4 16,32", STEEL "sym 16,-2 12.4,6.5 16,5", RED "both 15.3,22 12,25.5 12,32 15.3,29"]
    Bolt Slanted [WOOD "line2.4 16,8 16,29", IRON "sym 16,1 12.8,7 14.5,10", BLUE "both 14.8,21 11.5,27 11.5,30 14.8,28"]
    Dart Slanted [STEEL "sym 16,0 14.8,9", BRASS "o16,13,2.4,5.5", WOOD "line1.4 16,18 16,27",
        GREEN "both 15.6,20 q10,25 11.5,31 15.6,28"]
    Wand Slanted [LEATHER "sym 16,10 14.3,10 15,33", GOLD "sym 16,8 11.5,6 13.5,12.5 16,13.5", GOLD "r14.2,24,3.6,1.8",
        CYAN "sym 16,-1.5 12.2,4.5 16,10.5", GLINT "flat 16,-1 12.8,4.5 16,4.5"]
    Orb Upright [GOLD "sym 16,22 10,20 13,25.5 9,29", PURPLE "o16,13,10", GLINT "flat o12,9,2.8,2.2",
        GLINT "flat line.8 13,19 q21,20 23,12"]
    Shield Upright [STEEL "sym 16,2.5 q10,5.5 4.5,5 q3.5,23 16,29.5", BLUE "sym 16,5 q11,7.5 6.8,7.4 q6.5,21.5 16,26.8",
        GOLD "flat sym 16,7 14.5,13 9,14.5 14.5,16 16,24", SHADE "flat 16,5 q21,7.5 25.2,7.4 q25.5,21.5 16,26.8"]
    Helm Upright [STEEL "sym 16,4 q6,4 6,17 5.5,26 13,29 16,27", DARK "flat sym 16,14.5 8.5,14 9,17.5 14.3,18.5 14,28",
        BRASS "sym 16,2.5 14.6,3.5 14.8,20 16,22", GLINT "flat line1 9,11 q10,7.5 12.5,6.8"]
    Cap Upright [RED "18,15 q20,4 29,3 q28,12 18,15", GREEN "5,21 q7,7 16,8 q24,9 26,21", LEATHER "3,20 q16,17 28,19 28,24 q16,22 3,25"]
    Breastplate Upright [STEEL "sym 16,8 q12.5,8 12,3.5 5,5.5 q9,11 6,15 9,23 7.5,27 16,29.5",
        SHADE "flat 16,8 q19.5,8 20,3.5 27,5.5 q23,11 26,15 23,23 24.5,27 16,29.5", BRASS "line1.5 9.5,23 16,25 22.5,23",
        BRASS "line1.2 12,4 q12.5,8.5 16,8.5 q19.5,8.5 20,4"]
    Girth Upright [STEEL "both 6,13 3,24 11,26 12.5,13", STEEL "sym 16,13 11.5,13 12,25 16,28", LEATHER "r4.5,7,23,6.5",
        GOLD "r12.5,6,7,8.5 / r14.5,8,3,4.5"]
    Pauldrons Upright [IRON "both 3,19 12,18 11,26 3.5,25", STEEL "both 2.5,15 13,14 12.5,21.5 2.5,21",
        STEEL "both 14.5,6 q2,5 2,17 q8,14.5 14,16", BRASS "both o9.5,11,1.4"]
    Bracers Upright [STEEL "both 3,6 8.5,4 14,6 12.5,27 4.5,27", LEATHER "both r3,10,11,2.6 / r4,20,9,2.6",
        GLINT "both flat line1 7,14 7.2,18.5"]
    Gauntlets Upright [STEEL "10,21 4,13.5 6.5,12 10,15 9.5,5.5 13,3.5 18,3 23,5.5 23.5,14 21.5,21",
        SHADE "flat line1 13,4 13.2,12 / 16.5,3.5 16.5,12 / 20,4.5 19.8,12", IRON "10,21 21.5,21 24,29 8,29",
        BRASS "line1.6 10.2,13.5 23,13.5 / 10,21.5 21.5,21.5"]
    Tassets Upright [IRON "both 4,20 14.5,21 13.5,28 5,26.5", STEEL "both 3.5,13 15,14 14.7,22 3,20.5",
        STEEL "both 5.5,6 15,6 15,15 3.5,14", LEATHER "r5,4,22,3.6", BRASS "both o10,11,1"]
    Greaves Upright [STEEL "both 5,8 13.5,8 q14,18 12,25 13,29 5,29 6.5,25 q4,17 5,8", BRASS "both o9.2,7,4.4,3.8",
        SHADE "both flat line1 9.2,12.5 9.2,27"]
    Boots Upright [LEATHER "15,4 24,4 23,17 q30,19 29,24 15,24", WOOD "6,7 16,7 15,20 q24,22 23.5,27.5 5.5,27.5 7,19",
        TAN "r5,5.5,12,4.5", DARK "r5.5,26.5,18,2", BRASS "line1.2 7.2,19.5 15,20.5"]
    Coat Upright [LEATHER "both 9,4.5 4.5,7 2,23 6.5,23.5 9,12", WOOD "sym 16,7 12.5,3.5 8.5,5 9.5,18 7.5,29",
        TAN "both 12.5,3 16,9 12.5,11.5 10,5", DARK "flat r9,18,14,2.4 / r15.6,9,.8,9", GOLD "r14.5,17.6,3,3.2"]
    Leggings Upright [IRON "sym 16,4 8,4 6,29 13,29 16,13", STEEL "both o10.3,19,3.4,3", LEATHER "r7.8,3,16.4,3.2",
        GLINT "both flat line.8 9.5,8.5 13,9.5 / 9.2,12 12.5,13"]
    Robe Upright [PURPLE "both 11,4 7,6 2,18 7,21 11,12", PURPLE "sym 16,7 13,3 10,4.5 11,15 7,29.5",
        GOLD "flat line1.3 13,3.5 16,9 19,3.5 / 16,9 16,28.5 / 11,15.5 21,15.5"]
    Shirt Upright [PAPER "sym 16,8 12.5,4 7,6 2,16 6.5,18.5 9,14 8.5,28", DARK "flat sym 16,8 13.5,5 16,15",
        LEATHER "flat line.9 14,9.5 18,10.5 / 14.3,12.5 17.7,12", SHADE "flat r8.6,25.5,14.8,2.5"]
    Trousers Upright [BLUE "sym 16,4 8.5,4 q5.5,15 7,29 13,29 16,13", LEATHER "r8,3,16,3.2", GOLD "r14.6,3,2.8,3.2",
        SHADE "both flat r7,26,6.4,3"]
    Cloak Upright [RED "sym 16,7 10,8 q6,17 3,27 10,29.5 16,27", DARK "flat sym 16,11 11.5,28.5 16,27",
        RED "sym 16,2.5 q9,3 10,9 16,12", DARK "flat o16,7.5,2.8,2.6", GOLD "o16,12,1.8"]
    Necklace Upright [GOLD "line1.6 16,20 q4,14 7,6 q16,1 25,6 q28,14 16,20", GOLD "sym 16,17.5 10.5,23 16,30",
        GREEN "sym 16,20 13,23.2 16,27.2"]
    Bracelet Upright [GOLD "o16,16,13,9.5 / o16,14,9.5,5.5", RED "o16,22.5,2.3", BLUE "both o8.5,20.5,1.7"]
    Ring Upright [GOLD "o16,19.5,9.2 / o16,19.5,6", RED "sym 16,3.5 12.5,3.5 10,7.5 16,13.5", GLINT "flat 13,4.2 16,4.2 15,7.5 11,7.5"]
    Trinket Upright [BRASS "line1.5 o16,5.5,2.6", BRASS "o16,18,11", PAPER "o16,18,8.3", RED "flat 20.5,11.5 14,16.6 18,19.4",
        IRON "flat 11.5,24.5 14,16.6 18,19.4"]
    AetheriaBlue Upright [BLUE "sym 16,2.5 4.5,9.5 4.5,22.5 16,29.5", CYAN "flat line2 9,13.5 q12.5,9 16,13 q19.5,17 23,12.5 / 9,19.5 q12.5,15 16,19 q19.5,23 23,18.5"]
    AetheriaYellow Upright [GOLD "sym 16,2.5 4.5,9.5 4.5,22.5 16,29.5", LEATHER "flat line2 o16,16,3.6 / 16,8 16,9.5 / 16,22.5 16,24 / 9,12 10.4,12.8 / 23,12 21.6,12.8 / 9,20 10.4,19.2 / 23,20 21.6,19.2"]
    AetheriaRed Upright [RED "sym 16,2.5 4.5,9.5 4.5,22.5 16,29.5", YELLOW "flat line2 10.5,10.5 16,16.5 21.5,10.5 / 16,8.5 16,24"]
    Pack Upright [LEATHER "line1.8 12,7 q16,0 20,7", LEATHER "both r3,16,5,10", WOOD "sym 16,6 q6,6 6,12 6,26 q6,29 10,29",
        TAN "sym 16,6 q6,6 6,12 6,16 q8,19 16,19", LEATHER "both r10,8,2.4,16", GOLD "both r9.6,18,3.2,3"]
    Sack Upright [TAN "sym 16,4.5 10,3 13,10 q3,16 4.5,24 q6,29 16,29", RED "line1.8 12.5,10 19.5,10 22.5,14",
        SHADE "flat line1 13.5,13 11,19 / 18,13 20,20"]
    Chest Upright [WOOD "r3,15,26,12", WOOD "sym 16,6 8,6 q3,7 3,15", IRON "both r6.5,6,2.6,21", IRON "r3,14,26,2",
        GOLD "r13.5,13,5,7", DARK "flat r15.4,15.5,1.2,3"]
    Corpse Upright [BONE "both line2.4 5,21 27,28", BONE "sym 16,3 q6.5,3 7,13 q7,17 11,18 11.5,23",
        DARK "both flat o12.2,12.5,2.4,2.6", DARK "flat sym 16,15 14.6,18", SHADE "both flat line1 14.5,20 14.5,23"]
    Coin Upright [GOLD "o11,25,8,3.4", GOLD "o11,21.5,8,3.4", GOLD "o11,18,8,3.4", GOLD "o20,13,9",
        BRASS "flat line1.1 o20,13,6.4", LEATHER "flat 20,8.5 22.8,13 20,17.5 17.2,13"]
    Gem Upright [GREEN "sym 16,6 9,6 3,13.5 16,28", GLINT "flat 9,6.3 16,6.3 11,13.5 3.5,13.5", SHADE "flat 21,13.5 29,13.5 16,28 / 16,6 23,6 21,13.5",
        GLINT "flat line.6 4,13.5 28,13.5 / 11,13.5 16,27"]
    Key Slanted [GOLD "line2.4 16,11 16,31", GOLD "17,24 22,24 22,26.2 20,26.2 20,28 22,28 22,30.5 17,30.5",
        GOLD "o16,7,6 / o16,7,3", BRASS "r13.6,13.5,4.8,1.8"]
    Lockpick Slanted [STEEL "line1.5 13,20 13,4 10.5,2.5", STEEL "line1.5 19,20 19,9 21,7 19,5 21,3", WOOD "both line3.2 13,20 13,29"]
    Book Upright [PAPER "8,24 26,24 25,26.5 26,29 8,29", RED "8,3 26,3 26,25 8,25", LEATHER "9,3 9,25 q6.5,27 9,29 q5,29 5,26 5,6 q5,3 9,3",
        GOLD "flat 17.5,8 22,14 17.5,20 13,14 / o17.5,14,1.6"]
    Scroll Upright [PAPER "r7,6,18,20", TAN "line4.4 6,6 24,6", TAN "line4.4 8,26 26,26",
        LEATHER "flat line1 10,12 22,12 / 10,15.5 22,15.5 / 10,19 17,19"]
    Contract Upright [PAPER "6,3 21,3 26,8 26,28 6,28", TAN "21,3 21,8 26,8", LEATHER "flat line1 9.5,9 17,9 / 9.5,13 22,13 / 9.5,17 22,17",
        RED "18,24 17,30 20,28.5 23,30 22,24", RED "o20,23,3.4"]
    Apple Upright [LEATHER "line1.5 16,11 q15.5,6 14,3.5", RED "sym 16,10.5 q5,5 4.5,17 q6,31 16,27.5", GREEN "16.5,8 q18,2 25,3 q23,9 16.5,8",
        GLINT "flat o10,14,1.6,2.6"]
    Bread Slanted [TAN "o16,16,8,15", PAPER "flat line1.6 12,10 19,8 / 11,17 20,15 / 12,24 19,22"]
    HealthPotion Upright [WOOD "r13.5,2.5,5,4", GLASS "sym 16,6 12.5,6 13,12 q5,16 6.5,23 q8,29.5 16,29.5",
        RED "flat sym 16,16 10,16 q7,19.5 8,23 q9.5,28 16,28", GLINT "flat o11.5,20,1.3,2.2"]
    StaminaPotion Upright [WOOD "r13.5,2.5,5,4", GLASS "sym 16,6 12.5,6 13,12 5.5,26 q5,29 9,29",
        YELLOW "flat sym 16,16 12.2,16 7.2,26 9,27.6", ORANGE "flat sym 16,23 8.8,23 7.2,26 9,27.6"]
    ManaPotion Upright [WOOD "r13.5,2.5,5,4", GLASS "sym 16,6 12.5,6 13,10 8.5,13 8.5,27 11,29.5",
        BLUE "flat sym 16,15 10,15 10,26.5 11.5,28", GLINT "flat line1.2 12,17 12,24"]
    HealingKit Upright [LEATHER "line1.8 11,10 12,5.5 20,5.5 21,10", PAPER "sym 16,9 5,9 3,11 3,25 5,27", TAN "flat r3,24,26,1.4",
        GREEN "sym 16,12 14,12 14,15.5 10.5,15.5 10.5,19.5 14,19.5 14,23"]
    ManaStone Upright [BLUE "12,4 22,5 28,15 24,27 10,28 4,18", CYAN "flat 13,9 20,10 23,16 19,22 12,22 9.5,16", GLINT "flat 12,4.5 13,9 9.5,16 4.5,18"]
    Scarab Upright [DARK "both line1.4 10,13 5,9 / 9,18 3.5,18 / 10,23 5.5,28 / 14,7 11.5,3", BRASS "o16,9,4.5,3.6",
        GOLD "o16,19,8,9.5", LEATHER "flat line1 16,14.5 16,28 / 9.5,14.5 22.5,14.5", GLINT "flat o12,18.5,1,2"]
    Herb Upright [GREEN "line1.5 16,29 16,12", GREEN "both 16,25 q5,26 3.5,17 q13,16 16,25", GREEN "both 16,18 q7,17 6.5,8.5 q15,9 16,18",
        PURPLE "sym 16,2 q10.5,8 16,13"]
    Powder Upright [PURPLE "sym 16,6 q13,7 6,19", GLINT "flat o14,12,.8 / o18,15,.8 / o11.5,16.5,.8", STONE "sym 16,18.5 3,18.5 q5,25 11,26 10.5,28"]
    Talisman Upright [WOOD "sym 16,5 11,3 10.5,9 4,8 6,13 10.5,14.5 11,26 9,29", RED "r10.7,19,10.6,2.4",
        PAPER "both flat o13.4,10.5,1.8", DARK "both flat o13.4,10.5,.8", GOLD "sym 16,12.5 14.2,13 16,17"]
    Taper Upright [BRASS "o16,27,8,2.4", RED "r13,12,6,15", PAPER "flat 13,12 19,12 19,14 17,17 15.5,14 13,15", ORANGE "sym 16,1.5 q10.5,9 16,11.5",
        YELLOW "flat o16,8.5,1.3,2"]
    Hide Upright [TAN "sym 16,3 12.5,4 11,8 4,5.5 3.5,10 8.5,14 8,20 3.5,24 5.5,28 12,25 16,30", WOOD "flat o16,16,3.5,8",
        LEATHER "flat o11,14,1 / o21,18,1 / o11.5,21,1 / o20.5,11.5,1"]
    Ingot Upright [IRON "3,22 5,15 13,18 28,10 30,17 13,27", STEEL "5,15 20,7.5 28,10 13,18.5", SHADE "flat 13,18.5 28,10 30,17 13,27"]
    Salvage Upright [STEEL "9,13 8,4 14,7 15,13", BRASS "15,13 19,3 24,7 22,13", LEATHER "sym 16,12 7,11 q2,24 8,28.5",
        TAN "line2.6 7,12 q16,14.5 25,12", TAN "r13,19,6,5"]
    Ust Slanted [WOOD "line3 16,14 16,31", STEEL "sym 16,9 13,7 13.5,0.5 q7,5 10.5,11.5 14,15", BRASS "r13.6,14.5,4.8,2.4"]
    Person Upright [BLUE "sym 16,19 q4,19 4,29", SKIN "o16,12,6,7.5", LEATHER "9.5,13 q8,3 16,3 q24,3 22.5,13 20,8 12,9",
        DARK "both flat o13.6,12.5,.8"]
    Creature Upright [BONE "both 10,10 q3,9 4,2.5 q7,6 12,6", GREEN "sym 16,6 q6,6 6,16 q7,28 16,29", YELLOW "both 9,13.5 14.5,16 10.5,18",
        DARK "flat sym 16,22 10.5,21.5 12.5,25.5", BONE "both flat 11.5,21.5 12.8,25 14,21.8"]
    Lifestone Upright [STONE "sym 16,24 9,24 6,29", BLUE "sym 16,2 9.5,11 12,21 16,26", CYAN "flat 16,2.5 10,11 12.4,21 16,25.5 14.5,11"]
    Portal Upright [PURPLE "o16,16,10.5,13.5", DARK "flat o16,16,6.5,9", PURPLE "flat line1.8 16,17 q19,15 16,12.5 q11,12 12,18 q14,24 20,21",
        GLINT "flat line1 8,13 q10,6 16,4.5"]
    Door Upright [STONE "sym 16,2.5 q5,3 5,14 5,29", WOOD "sym 16,5.5 q8,6 8,14 8,29", SHADE "both flat line1 13.3,7 13.3,28.5",
        IRON "r8,12,11,1.8 / r8,23,11,1.8", GOLD "o21,19,1.4"]
    Sign Upright [LEATHER "r14.3,3,3.4,26", TAN "4,7 24,7 29,12.5 24,18 4,18", LEATHER "flat line1.1 8,11 21,11 / 8,14.5 17,14.5"]
    House Upright [STONE "r21,4,3.5,8", PAPER "r6,15,20,13.5", RED "sym 16,3.5 2.5,16.5", WOOD "r9.5,20,5,8.5", CYAN "r18,19.5,5,4.5"]
    Hook Upright [WOOD "r6,3,20,7", STEEL "line2.6 16,7 16,16 q23,18 22,24 q20,29 14,27.5 q10,26 10.5,21.5", BRASS "o16,6.5,2"]
    Skill Upright [RED "both 11,18 7.5,29 12,27.5 14.5,30 16,20", BRASS "o16,13,10", GOLD "sym 16,5.5 14,10.6 8.6,11 12.8,14.5 11.4,19.6 16,16.8"]
    Eye Upright [BONE "sym 16,8 q8,8 2.5,16 q8,24 16,24", BLUE "o16,16,6.2", DARK "flat o16,16,2.8", GLINT "flat o14,13.6,1.3"]
    Heart Upright [RED "sym 16,9.5 q12,2 5.5,6 q-1,14 16,28", GLINT "flat o9,10,2,1.6"]
    Dove Upright [GLASS "15,16 q17,7 25,3.5 q25,12 20,18", BONE "2.5,22 10,18 q5,11 7,3.5 q15,7 18,14 q21,9 25,12 26,16 q24,26 12,24 6,28",
        ORANGE "25.2,12.6 29.5,14.6 25.8,15.6", DARK "flat o23.2,13.8,.8", GREEN "line1.2 28,16 q29,20 26.5,23"]
    Hand Upright [SKIN "line3 11.5,16 10,6.5 / 15.5,15 15,4 / 19.3,15 20,5 / 22.5,17 24.5,9 / 11,23 5,16.5", SKIN "flat 9.8,15 24,15.5 q24,24 20.5,28.5 12,28.5 9.5,23"]
    Lens Slanted [WOOD "line3.4 16,21 16,31", BRASS "o16,11,9.4", CYAN "o16,11,7", GLINT "flat line1.3 11.5,13 q10.5,9 14,6.5"]
    Gear Upright [IRON "line4.6 16,4.5 16,27.5 / 4.5,16 27.5,16 / 8,8 24,24 / 24,8 8,24", STEEL "o16,16,9.4", DARK "o16,16,3.8"]
    Map Upright [PAPER "3,7 12,4.5 20,7.5 29,5 29,25 20,27.5 12,24.5 3,27", SHADE "flat 12,4.5 20,7.5 20,27.5 12,24.5",
        GREEN "flat 6,12 12,9 17,13 15,19 8,21", RED "flat line1.6 21.5,14 26,19 / 26,14 21.5,19"]
    Fellows Upright [GREEN "13,26 q13,16 21,16 q29,16 29,26", SKIN "o21,10.5,4.6,5.2", BLUE "3,29 q3,19 12,19 q21,19 21,29", SKIN "o12,13,5,5.6"]
    Weight Upright [IRON "line2.2 o16,7.5,3.6", IRON "sym 16,11 9,11 4.5,28", GLINT "flat line1 10.3,13.5 7.6,25"]
    Link Slanted [STEEL "line2.6 o16,9.5,4.6,7.5", BRASS "line2.6 o16,22.5,4.6,7.5"]
    SpellFire Upright [ORANGE "16,29 q5,28 6,18 q7,13 10,10 11.5,15 q12,6 19,2.5 q17,9 22,13 24,10 q31,27 16,29",
        YELLOW "flat 16,28 q10,26 12,21 14,22 17,15 q24,25 16,28"]
    SpellFrost Upright [CYAN "line2.2 16,3.5 16,28.5 / 5.2,9.7 26.8,22.3 / 26.8,9.7 5.2,22.3",
        CYAN "both flat line1.6 12.5,5 16,8.5 / 12.5,27 16,23.5 / 4.6,13.6 9.5,12.2 8.2,7.4 / 4.6,18.4 9.5,19.8 8.2,24.6"]
    SpellLightning Upright [YELLOW "15,2.5 24,2.5 18.5,12 26,12 10,30 14,17.5 7,17.5"]
    SpellAcid Upright [GREEN "14,3 q23,16 22,21 q21,28 14,28 q6,28 6,21 q6,15 14,3", GREEN "o25.5,9,3 / o27,17,1.7", GLINT "flat o10.5,20,1.5,2.6"]
    SpellForce Upright [STEEL "sym 16,2 13.3,11 6,6 11,13.3 2,16 11,18.7 6,26 13.3,21 16,30", PURPLE "o16,16,4"]
    SpellHeal Upright [RED "sym 16,9.5 q12,2 5.5,6 q-1,14 16,28", BONE "flat line2.6 16,12 16,21 / 11.5,16.5 20.5,16.5"]
    SpellHarm Upright [PURPLE "sym 16,9.5 q12,2 5.5,6 q-1,14 16,28", DARK "flat line1.8 16,9 13.5,14 18.5,17.5 14.5,21.5 16,27"]
    SpellBuff Upright [GREEN "sym 16,3 5,16 12,16 12,28", YELLOW "both flat 6,20 7,22.5 9,23.5 7,24.5 6,27 5,24.5 3,23.5 5,22.5"]
    SpellDebuff Upright [RED "sym 16,4 12,4 12,16 5,16 16,29"]
    SpellProtect Upright [GOLD "sym 16,2.5 q10,5.5 4.5,5 q3.5,23 16,29.5", CYAN "sym 16,6.5 q12,8.5 8,8.6 q8,20.5 16,25.4"]
    SpellRecall Upright [PURPLE "line3.4 9,9 q16,2.5 23,8.5 q30,17 22,24.5 q14,29.5 7.5,21.5", PURPLE "4,5 14,12.5 3.5,15", CYAN "o16.5,16.5,3"]
    SpellItem Upright [IRON "3,14 28,14 28,17 21,21 21,24 25,28 9,28 13,24 13,21 q6,20 3,14",
        YELLOW "sym 16,2 14.6,6.1 10.5,7.5 14.6,8.9 16,13"]
}
