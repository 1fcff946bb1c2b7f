//! The interface's windows, as trees of elements.

use super::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
#[wire(context(schema: &'c MasterProperty))]
pub struct LayoutDesc {
    pub id: DataId,
    pub width: u32,
    pub height: u32,
    #[wire(with = table::<Hashed>().of(In(schema)))]
    pub elements: Table<u32, ElementDesc>,
}

wire::flags! {
    /// What an element sets for itself, and so does not take from its base.
    pub struct Incorporation: u32 {
        const PASS_TO_CHILDREN = 0x1;
        const X = 0x2;
        const Y = 0x4;
        const WIDTH = 0x8;
        const HEIGHT = 0x10;
        const Z_LEVEL = 0x20;
    }
}

/// Each of the five optional numbers must be present exactly when `state.incorporation` has its flag.
#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
#[wire(context(schema: &'c MasterProperty))]
pub struct ElementDesc {
    /// What holds in every state.
    #[wire(with = In(schema))]
    pub state: StateDesc,
    pub read_order: u32,
    pub id: u32,
    pub kind: u32,
    pub base_element: u32,
    pub base_layout: DataId,
    pub default_state: u32,
    #[wire(when = state.incorporation.contains(Incorporation::X))]
    pub x: Option<i32>,
    #[wire(when = state.incorporation.contains(Incorporation::Y))]
    pub y: Option<i32>,
    #[wire(when = state.incorporation.contains(Incorporation::WIDTH))]
    pub width: Option<i32>,
    #[wire(when = state.incorporation.contains(Incorporation::HEIGHT))]
    pub height: Option<i32>,
    #[wire(when = state.incorporation.contains(Incorporation::Z_LEVEL))]
    pub z_level: Option<u32>,
    pub left_edge: u32,
    pub top_edge: u32,
    pub right_edge: u32,
    pub bottom_edge: u32,
    #[wire(with = table::<Hashed>().of(In(schema)))]
    pub states: Table<u32, StateDesc>,
    #[wire(with = table::<Hashed>().of(In(schema)))]
    pub children: Table<u32, ElementDesc>,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
#[wire(context(schema: &'c MasterProperty))]
pub struct StateDesc {
    pub id: u32,
    pub pass_to_children: bool,
    pub incorporation: Incorporation,
    #[wire(with = property_table(schema))]
    pub properties: Properties,
    #[wire(with = list::<Compressed>().of(TaggedTwice))]
    pub media: Vec<Media>,
}

wire::open_enum! {
    pub struct DrawMode(u32) { NORMAL = 1, OVERLAY = 2, ALPHA_BLEND = 3 }
}

/// One step of the script that runs on entering a state.
#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
#[repr(u32)]
#[serde(tag = "type")]
pub enum Media {
    Movie {
        #[wire(with = NARROW)]
        file_name: String,
        stretch_to_full_screen: bool,
    } = 1,
    /// An image whose opaque pixels catch the pointer.
    HitMask {
        image: DataId,
    } = 2,
    Animation {
        duration: f32,
        draw_mode: DrawMode,
        frames: Vec<DataId>,
    } = 3,
    Cursor {
        image: DataId,
        x_hotspot: u32,
        y_hotspot: u32,
    } = 4,
    Image {
        image: DataId,
        draw_mode: DrawMode,
    } = 5,
    Jump {
        index: u32,
        probability: f32,
    } = 6,
    Message {
        id: u32,
        probability: f32,
    } = 7,
    Pause {
        min_duration: f32,
        max_duration: f32,
    } = 8,
    /// A [`Wave`], or a [`SoundTable`] and the kind of sound.
    Sound {
        file: DataId,
        sound: u32,
    } = 9,
    State {
        state: u32,
        probability: f32,
    } = 10,
    Fade {
        start_alpha: f32,
        end_alpha: f32,
        duration: f32,
    } = 11,
}

struct TaggedTwice;

impl Codec<Media> for TaggedTwice {
    fn read(&self, reader: &mut Reader<'_>) -> wire::Result<Media> {
        reader.read::<(u32, Media)>().map(|(_, media)| media)
    }

    fn write(&self, media: &Media, writer: &mut Writer) {
        writer.write(&media.tag());
        writer.write(media);
    }
}
