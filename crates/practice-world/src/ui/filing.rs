//! Turns parts, pictures and text into records.

use dat::{
    Color, DrawMode, ElementDesc, EnumIdMap, Incorporation, LayoutDesc, MasterProperty, Media, PropertyDesc,
    PropertyType, PropertyValue, RecordSet, RenderSurface, StateDesc, StringEntry, StringInfo, StringTable, Table,
};
use rustc_hash::FxHashMap;
use wire::DataId;

use super::layouts::Layout;
use super::part::{Look, Part};
use super::picture::Picture;
use super::property::{Property, Value};

const STRINGS: DataId = DataId(0x2300_0001);
/// Past retail's images and the icons, for art whose retail id is not known.
const FIRST_FREE_IMAGE: u32 = 0x0600_7A00;

pub struct Filing<'a> {
    pub out: &'a mut RecordSet,
    /// By size and pixels, so that art which is used twice is stored once.
    images: FxHashMap<((i32, i32), Vec<u8>), DataId>,
    strings: Table<u32, StringEntry>,
    enum_maps: Vec<(u32, DataId)>,
}

impl<'a> Filing<'a> {
    pub fn new(out: &'a mut RecordSet) -> Self {
        Self { out, images: FxHashMap::default(), strings: Table::default(), enum_maps: Vec::new() }
    }

    pub fn image(&mut self, picture: &Picture) -> DataId {
        let (size @ (width, height), rgba) = (picture.size(), picture.pixels().flatten().collect::<Vec<_>>());
        let free = DataId(FIRST_FREE_IMAGE + self.images.len() as u32);
        let id = picture.id.map_or_else(|| *self.images.entry((size, rgba.clone())).or_insert(free), DataId);
        self.out.add(&RenderSurface::from_rgba(id, width as u32, height as u32, &rgba));
        id
    }

    /// Files an enum map, and lists it in the master map under `group`.
    pub fn enum_map(&mut self, group: u32, id: u32, rows: impl IntoIterator<Item = (u32, DataId)>) {
        self.enum_maps.push((group, DataId(id)));
        self.out.add(&EnumIdMap { id: DataId(id), client_ids: rows.into_iter().collect(), ..EnumIdMap::default() });
    }

    pub fn layout(&mut self, (id, parts): &Layout) {
        let elements = self.elements(parts);
        self.out.add(&LayoutDesc { id: DataId(*id), width: 800, height: 600, elements });
    }

    /// Files the tables that list what has been filed.
    pub fn finish(self) {
        let desc = |&property: &Property| {
            let default = match property {
                Property::JustifyAcross => Some(PropertyValue::Enum(2)),
                Property::JustifyDown => Some(PropertyValue::Enum(4)),
                _ => None,
            };
            (
                property as u32,
                PropertyDesc { name: property as u32, kind: property.kind(), default, ..PropertyDesc::default() },
            )
        };
        self.out.add(&MasterProperty {
            id: MasterProperty::ID,
            names: Property::ALL.iter().map(|&property| (property as u32, format!("{property:?}"))).collect(),
            properties: Property::ALL.iter().map(desc).collect(),
            ..MasterProperty::default()
        });
        self.out.add(&StringTable { id: STRINGS, language: 1, strings: self.strings });
        self.out.add(&EnumIdMap { id: EnumIdMap::MASTER, client_ids: self.enum_maps.into(), ..EnumIdMap::default() });
    }

    fn elements(&mut self, parts: &[Part]) -> Table<u32, ElementDesc> {
        (1..).zip(parts).map(|(read_order, part)| (part.id, self.element(part, read_order))).collect()
    }

    fn element(&mut self, part: &Part, read_order: u32) -> ElementDesc {
        let mut state = self.state(0, &part.look);
        let geometry = Incorporation::X | Incorporation::Y | Incorporation::WIDTH | Incorporation::HEIGHT;
        state.incorporation.set(geometry, part.rect.is_some());
        state.incorporation.set(Incorporation::Z_LEVEL, part.depth.is_some());
        let [x, y, width, height] = part.rect.map_or([None; 4], |rect| rect.map(Some));
        let ((base_layout, base_element), [across, down]) = (part.base.unwrap_or_default(), part.anchors);
        ElementDesc {
            state,
            read_order,
            id: part.id,
            kind: part.kind,
            base_element,
            base_layout: DataId(base_layout),
            default_state: part.default_state,
            x,
            y,
            width,
            height,
            z_level: part.depth,
            left_edge: across.0,
            top_edge: down.0,
            right_edge: across.1,
            bottom_edge: down.1,
            states: part.states.iter().map(|(id, look)| (*id, self.state(*id, look))).collect(),
            children: self.elements(&part.children),
        }
    }

    fn state(&mut self, id: u32, look: &Look) -> StateDesc {
        let image = look.image.as_ref().map(|image| image.as_ref().map_or(DataId::NONE, |image| self.image(image)));
        StateDesc {
            id,
            pass_to_children: look.passes_to_children,
            incorporation: if look.passes_to_children {
                Incorporation::PASS_TO_CHILDREN
            } else {
                Incorporation::empty()
            },
            properties: self.properties(&look.properties),
            media: image.map(|image| Media::Image { image, draw_mode: DrawMode::ALPHA_BLEND }).into_iter().collect(),
        }
    }

    /// Of two values for one property, the later stands.
    fn properties(&mut self, properties: &[(Property, Value)]) -> dat::Properties {
        let mut table = Table::default();
        properties.iter().for_each(|(property, value)| table.insert(*property as u32, self.value(*property, value)));
        table
    }

    fn value(&mut self, property: Property, value: &Value) -> PropertyValue {
        match (property.kind(), value) {
            (PropertyType::BOOL, Value::Bool(value)) => PropertyValue::Bool(*value),
            (PropertyType::INTEGER, Value::Integer(value)) => PropertyValue::Integer(*value),
            (PropertyType::FLOAT, Value::Float(value)) => PropertyValue::Float(*value),
            (PropertyType::ENUM, Value::Word(value)) => PropertyValue::Enum(*value),
            (PropertyType::DATA_ID, Value::Word(id)) => PropertyValue::DataId(DataId(*id)),
            (PropertyType::DATA_ID, Value::Image(picture)) => PropertyValue::DataId(self.image(picture)),
            (PropertyType::COLOR, Value::Word(rgba)) => {
                let [red, green, blue, alpha] = rgba.to_be_bytes();
                PropertyValue::Color(Color { red, green, blue, alpha })
            }
            (PropertyType::STRING_INFO, Value::Text(text)) => {
                let string_id = dat::string_hash(text);
                self.strings.insert(string_id, StringEntry { fragments: vec![text.clone()], ..StringEntry::default() });
                PropertyValue::StringInfo(StringInfo { string_id, table: STRINGS, english: 1, ..StringInfo::default() })
            }
            (PropertyType::ARRAY, Value::Members(members)) => PropertyValue::Array(
                members
                    .iter()
                    .map(|(id, value)| dat::Property { id: *id as u32, value: self.value(*id, value) })
                    .collect(),
            ),
            (PropertyType::STRUCT, Value::Members(members)) => PropertyValue::Struct(self.properties(members)),
            (kind, _) => panic!("{property:?} takes a {kind:?}"),
        }
    }
}
