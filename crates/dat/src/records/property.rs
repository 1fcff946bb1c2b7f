//! Typed values whose types are listed elsewhere, in the [`MasterProperty`].

use super::prelude::*;

wire::open_enum! {
    /// The same numbers are [`PropertyValue`]'s tags.
    pub struct PropertyType(u32) {
        BOOL = 1,
        INTEGER = 2,
        FLOAT = 4,
        VECTOR = 5,
        COLOR = 6,
        STRING_INFO = 8,
        ENUM = 9,
        DATA_ID = 10,
        INSTANCE_ID = 12,
        BITFIELD32 = 15,
        BITFIELD64 = 16,
        ARRAY = 17,
        STRUCT = 18,
    }
}

/// Values by property id.
pub type Properties = Table<u32, PropertyValue>;

#[derive(Clone, Debug, PartialEq, Wire, Serialize)]
#[repr(u32)]
#[serde(tag = "type", content = "value")]
#[wire(context(kind: PropertyType, schema: &'c MasterProperty), tag = kind.0)]
pub enum PropertyValue {
    Bool(bool) = PropertyType::BOOL.0,
    Integer(i32) = PropertyType::INTEGER.0,
    Float(f32) = PropertyType::FLOAT.0,
    Vector(Vec3) = PropertyType::VECTOR.0,
    Color(Color) = PropertyType::COLOR.0,
    StringInfo(StringInfo) = PropertyType::STRING_INFO.0,
    Enum(u32) = PropertyType::ENUM.0,
    DataId(DataId) = PropertyType::DATA_ID.0,
    InstanceId(u32) = PropertyType::INSTANCE_ID.0,
    Bitfield32(u32) = PropertyType::BITFIELD32.0,
    Bitfield64(u64) = PropertyType::BITFIELD64.0,
    Array(#[wire(with = list::<u32>().of(In(schema)))] Vec<Property>) = PropertyType::ARRAY.0,
    Struct(#[wire(with = property_table(schema))] Properties) = PropertyType::STRUCT.0,
}

impl PropertyValue {
    pub fn kind(&self) -> PropertyType {
        PropertyType(self.tag())
    }

    fn write_under(&self, id: u32, writer: &mut Writer, schema: &MasterProperty) {
        writer.write(&id);
        self.write_in(writer, (self.kind(), schema));
    }
}

/// A value behind the id that gives its type.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Property {
    pub id: u32,
    #[serde(flatten)]
    pub value: PropertyValue,
}

impl WireIn<&MasterProperty> for Property {
    fn read_in(reader: &mut Reader<'_>, schema: &MasterProperty) -> wire::Result<Self> {
        let id = reader.read()?;
        let desc = schema.properties.get(id).ok_or_else(|| reader.invalid("a property is not in the master list"))?;
        Ok(Self { id, value: PropertyValue::read_in(reader, (desc.kind, schema))? })
    }

    fn write_in(&self, writer: &mut Writer, schema: &MasterProperty) {
        self.value.write_under(self.id, writer, schema);
    }
}

/// An entry of [`Properties`], where the id is stored once as the key and again in the property.
pub(super) struct KeyedProperty<'a>(&'a MasterProperty);

pub(super) fn property_table(schema: &MasterProperty) -> Stored<Hashed, KeyedProperty<'_>> {
    table().of_entries(KeyedProperty(schema))
}

impl Codec<(u32, PropertyValue)> for KeyedProperty<'_> {
    fn read(&self, reader: &mut Reader<'_>) -> wire::Result<(u32, PropertyValue)> {
        Ok((reader.read()?, Property::read_in(reader, self.0)?.value))
    }

    fn write(&self, (id, value): &(u32, PropertyValue), writer: &mut Writer) {
        writer.write(id);
        value.write_under(*id, writer, self.0);
    }
}

/// Names an entry of a [`StringTable`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire, Serialize)]
pub struct StringInfo {
    pub token: u8,
    pub string_id: u32,
    pub table: DataId,
    pub overrides: u8,
    pub english: u8,
    pub comment: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct MasterProperty {
    pub id: DataId,
    pub base: DataId,
    pub unknown: u32,
    #[wire(with = table::<Hashed>().of(NARROW))]
    pub names: Table<u32, String>,
    #[wire(with = table::<Hashed>())]
    pub properties: Table<u32, PropertyDesc>,
}

impl MasterProperty {
    pub const ID: DataId = DataId(0x3900_0001);
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
pub struct PropertyDesc {
    /// The property's id again.
    pub name: u32,
    pub kind: PropertyType,
    pub group: u32,
    pub provider: u32,
    /// For an enum, the [`EnumMapper`] that names its values.
    pub data: DataId,
    pub patch_flags: u32,
    #[wire(with = Maybe(Plain, In((*kind, &MasterProperty::default()))))]
    pub default: Option<PropertyValue>,
    #[wire(with = Maybe(Plain, In((kind.of_limits(), &MasterProperty::default()))))]
    pub max: Option<PropertyValue>,
    pub has_min: bool,
    /// Stored whenever `max` is, whatever `has_min` says.
    #[wire(when = max.is_some(), with = In((kind.of_limits(), &MasterProperty::default())))]
    pub min: Option<PropertyValue>,
    pub prediction_timeout: f32,
    pub inheritance_type: u8,
    pub dat_file_type: u8,
    pub propagation_type: u8,
    pub caching_type: u8,
    /// Readers differ on what these mean.
    pub switches: [bool; 8],
    #[wire(with = table::<Hashed>())]
    pub available_properties: Table<u32, u32>,
}

impl PropertyType {
    fn of_limits(self) -> Self {
        if self == Self::FLOAT { self } else { Self::INTEGER }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Wire, Serialize)]
#[wire(context(schema: &'c MasterProperty))]
pub struct DbProperties {
    pub id: DataId,
    #[wire(with = property_table(schema))]
    pub properties: Properties,
}
