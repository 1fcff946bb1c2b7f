//! Strings and fonts.

use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct StringTable {
    pub id: DataId,
    pub language: u32,
    /// By the [`string_hash`](crate::string_hash) of each one's name.
    #[wire(with = table::<Hashed>())]
    pub strings: Table<u32, StringEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct StringEntry {
    #[wire(with = list::<u16>().of(WIDE))]
    pub variable_names: Vec<String>,
    #[wire(with = list::<u16>().of(WIDE))]
    pub variable_values: Vec<String>,
    /// The text, cut where variables go.
    #[wire(with = list::<u32>().of(WIDE))]
    pub fragments: Vec<String>,
    /// The hashed names of the variables between the fragments.
    pub variables: Vec<u32>,
    pub has_name_table: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct LanguageString {
    pub id: DataId,
    #[wire(with = NARROW)]
    pub value: String,
}

/// How numbers and plurals are written.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct LanguageInfo {
    pub version: i32,
    pub base: u16,
    pub num_decimal_digits: u16,
    pub leading_zero: bool,
    pub grouping_size: u16,
    #[wire(with = WIDE)]
    pub numerals: String,
    #[wire(with = WIDE)]
    pub decimal_separator: String,
    #[wire(with = WIDE)]
    pub grouping_separator: String,
    #[wire(with = WIDE)]
    pub negative_number_format: String,
    pub is_zero_singular: bool,
    pub is_one_singular: bool,
    pub is_negative_one_singular: bool,
    pub is_two_or_more_singular: bool,
    #[wire(align)]
    pub is_negative_two_or_less_singular: bool,
    #[wire(with = WIDE)]
    pub treasure_prefix_letters: String,
    #[wire(with = WIDE)]
    pub treasure_middle_letters: String,
    #[wire(with = WIDE)]
    pub treasure_suffix_letters: String,
    #[wire(with = WIDE)]
    pub male_player_letters: String,
    #[wire(with = WIDE)]
    pub female_player_letters: String,
    /// The settings and colours of retail's input method editor.
    pub input_method: [u32; 17],
    pub word_wrap_on_space: i32,
    #[wire(with = WIDE)]
    pub additional_settings: String,
    pub additional_flags: u32,
}

impl LanguageInfo {
    pub const ID: DataId = DataId(0x4100_0000);
}

/// A bitmap font.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Font {
    pub id: DataId,
    pub max_height: u32,
    pub max_width: u32,
    pub glyphs: Vec<Glyph>,
    pub horizontal_border: u32,
    pub vertical_border: u32,
    pub baseline: u32,
    /// The image of the glyphs.
    pub foreground: DataId,
    /// The image of their outlines, if any.
    pub background: DataId,
}

/// A glyph's place in the images. It advances by `before + width + after`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct Glyph {
    pub unicode: u16,
    pub x: u16,
    pub y: u16,
    pub width: u8,
    pub height: u8,
    pub before: i8,
    pub after: i8,
    pub down: i8,
}
