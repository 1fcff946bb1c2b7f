//! The properties that the practice layouts use, with the types that the master property table gives them.

use dat::PropertyType;

use super::picture::Picture;

macro_rules! properties {
    ($($kind:ident: $($name:ident = $id:literal),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[repr(u32)]
        pub enum Property { $($($name = $id,)+)+ }

        impl Property {
            pub const ALL: &[Property] = &[$($(Property::$name,)+)+];

            pub fn kind(self) -> PropertyType {
                match self { $($(Property::$name)|+ => PropertyType::$kind,)+ }
            }
        }
    };
}

properties! {
    BOOL: Toggles = 0x0B, Repeats = 0x0F, Editable = 0x16, OneLine = 0x20, Outlined = 0x21, Selectable = 0x27,
        GripBottom = 0x2A, GripLeft = 0x2B, GripRight = 0x2C, GripTop = 0x2D, TabIsDefault = 0x32, CatchesDrops = 0x36,
        Hidden = 0x3B, TooltipOn = 0x4B, Horizontal = 0x5C, HideWhenDisabled = 0x79, ProportionalThumb = 0x82,
        HoldsPacks = 0x1000_0011, HoldsShortcuts = 0x1000_0012, AllowsDragging = 0x1000_0016,
        KeepsEmptySlot = 0x1000_0017;
    INTEGER: MaxLength = 0x1E, MarginLeft = 0x23, MarginRight = 0x24, MarginTop = 0x25, MaxHeight = 0x3C,
        MaxWidth = 0x3D, MinHeight = 0x3E, MinWidth = 0x3F, Columns = 0x5F, Rows = 0x60, MinThumb = 0x89,
        SlotCount = 0x1000_0015;
    FLOAT: Level = 0x69;
    ENUM: JustifyAcross = 0x14, JustifyDown = 0x15, Tab = 0x30, TabPage = 0x31, TooltipElement = 0x47,
        TooltipTextChild = 0x4A, RowElement = 0x62, GrowsFrom = 0x6F, HorizontalBar = 0x71, VerticalBar = 0x72, StartButton = 0x77,
        EndButton = 0x78, CellPrototype = 0x1000_000E, PanelId = 0x1000_0029;
    DATA_ID: Font = 0x18, TooltipLayout = 0x48, RowLayout = 0x63, ShortcutDigit = 0x1000_0041;
    COLOR: Colour = 0x19;
    STRING_INFO: Label = 0x17, TooltipText = 0x49;
    ARRAY: Fonts = 0x1A, Colours = 0x1B, Tabs = 0x2E, RowTemplates = 0x64, ShortcutDigits = 0x1000_0042, GreyShortcutDigits = 0x1000_0043;
    STRUCT: TabEntry = 0x2F, RowTemplate = 0x65;
}

/// A property's value. Pictures and text are given as themselves, and filed when the layout is.
#[derive(Clone)]
pub enum Value {
    Bool(bool),
    Integer(i32),
    Float(f32),
    /// An enum, a data id or an `0xRRGGBBAA` colour, as the property's kind says.
    Word(u32),
    Text(String),
    Image(Picture),
    Members(Vec<(Property, Value)>),
}

macro_rules! conversions {
    ($($from:ty => $variant:ident),+) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )+};
}

conversions!(bool => Bool, i32 => Integer, f32 => Float, u32 => Word, &str => Text, Picture => Image);

impl Value {
    pub fn array<T: Into<Value>>(member: Property, values: impl IntoIterator<Item = T>) -> Self {
        Self::Members(values.into_iter().map(|value| (member, value.into())).collect())
    }
}
