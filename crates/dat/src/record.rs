//! Which type of record each id holds.

use std::any::Any;

use serde::Serialize;
use wire::{CellId, DataId, Reader, Wire, WireIn, Writer};

use crate::*;

/// A type of record, which a [`Library`] hands out.
pub trait Record: Any + Send + Sync + Sized + Serialize {
    type Id: Copy + Into<u32>;

    const NAME: &'static str;
    const SPACE: Space;
    /// Whether decoding needs the property types in the [`MasterProperty`].
    const HAS_PROPERTIES: bool = false;

    /// Whether `id` is in this type's range.
    fn holds(id: u32) -> bool;

    /// Reads `bytes` to the last one.
    fn decode(bytes: &[u8], schema: &MasterProperty) -> wire::Result<Self>;

    fn encode(&self) -> wire::Result<Vec<u8>>;

    fn key(id: Self::Id) -> Key {
        Key { space: Self::SPACE, id: id.into() }
    }
}

/// A record that stores its own id, as all but a few do.
pub trait Identified: Record {
    fn id(&self) -> Self::Id;
}

/// Something to do with a type of record that is only known at run time: see [`with_type`].
pub trait TypeVisitor {
    type Output;

    fn visit<T: Record>(self) -> Self::Output;
}

macro_rules! coding {
    () => {
        fn decode(bytes: &[u8], _: &MasterProperty) -> wire::Result<Self> {
            Self::from_bytes(bytes)
        }

        fn encode(&self) -> wire::Result<Vec<u8>> {
            self.to_bytes()
        }
    };
    (properties) => {
        const HAS_PROPERTIES: bool = true;

        fn decode(bytes: &[u8], schema: &MasterProperty) -> wire::Result<Self> {
            let mut reader = Reader::new(bytes);
            let record = Self::read_in(&mut reader, schema)?;
            reader.finish().map(|()| record)
        }

        /// A value knows its own type, so writing needs no schema.
        fn encode(&self) -> wire::Result<Vec<u8>> {
            let mut writer = Writer::new();
            self.write_in(&mut writer, &MasterProperty::default());
            writer.finish()
        }
    };
}

macro_rules! identified {
    ($name:ident) => {
        impl Identified for $name {
            fn id(&self) -> Self::Id {
                self.id
            }
        }
    };
    ($name:ident anonymous) => {};
}

/// Each line is a type and its ids, which in the cell dat are the low halves.
macro_rules! records {
    ($($space:ident: $id:ty, $width:ty {
        $($name:ident $(($anonymous:ident))? $([$coding:ident])? = $ids:pat,)*
    })*) => {
        $($(
            impl Record for $name {
                type Id = $id;

                const NAME: &'static str = stringify!($name);
                const SPACE: Space = Space::$space;

                fn holds(id: u32) -> bool {
                    matches!(id as $width, $ids)
                }

                coding!($($coding)?);
            }

            identified!($name $($anonymous)?);
        )*)*

        /// Calls `visitor` with the type of record that `key` names, if there is one.
        pub fn with_type<V: TypeVisitor>(key: Key, visitor: V) -> Option<V::Output> {
            if key.id == Iteration::ID.0 {
                return Some(visitor.visit::<Iteration>());
            }
            $($(if key.space == Space::$space && $name::holds(key.id) {
                return Some(visitor.visit::<$name>());
            })*)*
            None
        }
    };
}

records! {
    Portal: DataId, u32 {
        GfxObj = 0x0100_0000..0x0200_0000,
        Setup = 0x0200_0000..0x0300_0000,
        Animation = 0x0300_0000..0x0400_0000,
        Palette = 0x0400_0000..0x0500_0000,
        SurfaceTexture = 0x0500_0000..0x0600_0000,
        RenderSurface = 0x0600_0000..0x0800_0000,
        Surface(anonymous) = 0x0800_0000..0x0900_0000,
        MotionTable = 0x0900_0000..0x0A00_0000,
        Wave = 0x0A00_0000..0x0B00_0000,
        Environment = 0x0D00_0000..0x0E00_0000,
        CharGen = 0x0E00_0002,
        VitalTable = 0x0E00_0003,
        SkillTable = 0x0E00_0004,
        ChatPoseTable = 0x0E00_0007,
        ObjectHierarchy = 0x0E00_000D,
        SpellTable = 0x0E00_000E,
        SpellComponentTable = 0x0E00_000F,
        ExperienceTable = 0x0E00_0018,
        BadDataTable = 0x0E00_001A,
        ContractTable = 0x0E00_001D,
        TabooTable = 0x0E00_001E,
        NameFilterTable = 0x0E00_0020,
        QualityFilter = 0x0E01_0000..0x0F00_0000,
        PaletteSet = 0x0F00_0000..0x1000_0000,
        ClothingTable = 0x1000_0000..0x1100_0000,
        DegradeInfo = 0x1100_0000..0x1200_0000,
        Scene = 0x1200_0000..0x1300_0000,
        Region = 0x1300_0000..0x1400_0000,
        MasterInputMap = 0x1400_0000..0x1500_0000,
        RenderTexture = 0x1500_0000..0x1600_0000,
        MaterialModifier = 0x1700_0000..0x1800_0000,
        MaterialInstance = 0x1800_0000..0x1900_0000,
        SoundTable = 0x2000_0000..0x2100_0000,
        EnumMapper = 0x2200_0000..0x2300_0000,
        EnumIdMap = 0x2500_0000..0x2600_0000 | 0x2700_0000..0x2800_0000,
        ActionMap = 0x2600_0000..0x2700_0000,
        CombatTable = 0x3000_0000..0x3100_0000,
        LanguageString = 0x3100_0000..0x3200_0000,
        ParticleEmitter = 0x3200_0000..0x3300_0000,
        PhysicsScript = 0x3300_0000..0x3400_0000,
        PhysicsScriptTable = 0x3400_0000..0x3500_0000,
        MasterProperty = 0x3900_0000..0x3A00_0000,
        Font = 0x4000_0000..0x4100_0000,
        DbProperties[properties] = 0x7800_0000..0x8000_0000,
        Iteration(anonymous) = 0xFFFF_0001,
    }
    Cell: CellId, u16 {
        Landblock = Landblock::INDEX,
        LandblockInfo = LandblockInfo::INDEX,
        EnvCell = CellId::FIRST_INTERIOR..LandblockInfo::INDEX,
    }
    Language: DataId, u32 {
        LayoutDesc[properties] = 0x2100_0000..0x2200_0000,
        StringTable = 0x2300_0000..0x2500_0000,
        LanguageInfo(anonymous) = 0x4100_0000..0x4200_0000,
    }
    Preview: DataId, u32 {
        Preview(anonymous) = 0x0600_0000..0x0800_0000,
    }
}

/// The name of the type of record that `key` names.
pub fn type_name(key: Key) -> Option<&'static str> {
    struct Name;

    impl TypeVisitor for Name {
        type Output = &'static str;

        fn visit<T: Record>(self) -> &'static str {
            T::NAME
        }
    }

    with_type(key, Name)
}
