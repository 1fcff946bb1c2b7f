//! The materials that all interface art is painted in.

use super::picture::Ink;

pub const STEEL: Ink = Ink(0xF4F8FCFF, 0x7C8CA2FF);
pub const IRON: Ink = Ink(0x9CA6B4FF, 0x434B5AFF);
pub const BRASS: Ink = Ink(0xF0D088FF, 0x96682AFF);
pub const GOLD: Ink = Ink(0xFFF09AFF, 0xD08E1CFF);
pub const WOOD: Ink = Ink(0xC08A4EFF, 0x6E4220FF);
pub const LEATHER: Ink = Ink(0x9C6238FF, 0x532E18FF);
pub const TAN: Ink = Ink(0xE2B87CFF, 0x9C6C3AFF);
pub const PAPER: Ink = Ink(0xFCF3D8FF, 0xCDB583FF);
pub const BONE: Ink = Ink(0xFAF6E8FF, 0xB0A88EFF);
pub const SKIN: Ink = Ink(0xF8D0A8FF, 0xC48A5EFF);
pub const STONE: Ink = Ink(0xC0BCB4FF, 0x6A6764FF);
pub const GLASS: Ink = Ink(0xE8F6FAFF, 0x8FB2C2FF);
pub const RED: Ink = Ink(0xF86A54FF, 0x981A20FF);
pub const ORANGE: Ink = Ink(0xFFB648FF, 0xE04A14FF);
pub const YELLOW: Ink = Ink(0xFFF69CFF, 0xE8B422FF);
pub const GREEN: Ink = Ink(0x9CE068FF, 0x28762EFF);
pub const CYAN: Ink = Ink(0xD0FAFFFF, 0x38A8DCFF);
pub const BLUE: Ink = Ink(0x78B4FCFF, 0x2242A8FF);
pub const PURPLE: Ink = Ink(0xD498FCFF, 0x5E289CFF);
pub const DARK: Ink = Ink(0x2A2026FF, 0x120E12FF);
/// A highlight or a shadow laid over another material.
pub const GLINT: Ink = Ink::plain(0xFFFFFFB4);
pub const SHADE: Ink = Ink::plain(0x10081050);
