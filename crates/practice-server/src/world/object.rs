//! An object: numbered properties, as in ACE, and where it is.

use practice_world::{Body, Spawn};

use crate::combat::Active;
use crate::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Nowhere,
    Ground(Position),
    Inside(ObjectId),
    Wielded { by: ObjectId, location: EquipMask },
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Tables {
    pub ints: BTreeMap<PropertyInt, i32>,
    pub int64s: BTreeMap<PropertyInt64, i64>,
    pub bools: BTreeMap<PropertyBool, bool>,
    pub floats: BTreeMap<PropertyFloat, f64>,
    pub strings: BTreeMap<PropertyString, String>,
    pub data_ids: BTreeMap<PropertyDataId, DataId>,
    pub instance_ids: BTreeMap<PropertyInstanceId, ObjectId>,
}

/// A key into one of the [`Tables`].
pub(crate) trait Key: Copy + Ord {
    type Value: Clone;
    fn table(tables: &Tables) -> &BTreeMap<Self, Self::Value>;
    fn table_mut(tables: &mut Tables) -> &mut BTreeMap<Self, Self::Value>;
    fn quality(self, value: Self::Value) -> Quality;
}

macro_rules! keys {
    ($($key:ty => $table:ident: $value:ty, $quality:ident;)*) => {$(
        impl Key for $key {
            type Value = $value;

            fn table(tables: &Tables) -> &BTreeMap<Self, $value> {
                &tables.$table
            }

            fn table_mut(tables: &mut Tables) -> &mut BTreeMap<Self, $value> {
                &mut tables.$table
            }

            fn quality(self, value: $value) -> Quality {
                Quality::$quality { key: self, value }
            }
        }
    )*};
}

keys! {
    PropertyInt => ints: i32, Int;
    PropertyInt64 => int64s: i64, Int64;
    PropertyBool => bools: bool, Bool;
    PropertyFloat => floats: f64, Float;
    PropertyString => strings: String, String;
    PropertyDataId => data_ids: DataId, DataId;
    PropertyInstanceId => instance_ids: ObjectId, InstanceId;
}

#[derive(Debug, Clone)]
pub(crate) struct Object {
    pub id: ObjectId,
    pub class: ClassId,
    pub kind: Kind,
    pub tables: Tables,
    pub place: Place,
    /// Items and packs, each kind in its order.
    pub contents: Vec<ObjectId>,
    pub equipment: Vec<ObjectId>,
    /// How it shows in its wielder's hand, if it does.
    pub grip: Option<(ParentLocation, Placement)>,
    pub state: PhysicsState,
    pub stance: Command,
    pub movement: Option<Movement>,
    pub velocity: Option<Vec3>,
    /// A look that does not come from the properties: a character's face, or what a corpse wore.
    pub look: Option<ObjDesc>,
    pub sequences: Sequences,
    pub last_action: u16,
    update_counters: BTreeMap<(u32, u32), u8>,
    /// The numbers of a creature that is not a character.
    pub body: Option<Body>,
    pub vitals: [u32; 3],
    pub spells: Vec<SpellId>,
    pub enchantments: Vec<Active>,
    pub pages: Vec<Page>,
    /// What a vendor never runs out of.
    pub stock: Vec<ObjectId>,
    /// Where another is made when this one is killed or taken.
    pub spawn: Option<Spawn>,
}

impl Object {
    pub fn new(id: ObjectId, class: ClassId, kind: Kind) -> Self {
        Self {
            id,
            class,
            kind,
            tables: Tables::default(),
            place: Place::Nowhere,
            contents: Vec::new(),
            equipment: Vec::new(),
            grip: None,
            state: PhysicsState::ETHEREAL | PhysicsState::IGNORE_COLLISIONS | PhysicsState::GRAVITY,
            stance: Command::PEACE,
            movement: None,
            velocity: None,
            look: None,
            sequences: Sequences::default(),
            last_action: 0,
            update_counters: BTreeMap::new(),
            body: None,
            vitals: [0; 3],
            spells: Vec::new(),
            enchantments: Vec::new(),
            pages: Vec::new(),
            stock: Vec::new(),
            spawn: None,
        }
    }

    pub fn get<K: Key>(&self, key: K) -> Option<K::Value> {
        K::table(&self.tables).get(&key).cloned()
    }

    pub fn set<K: Key>(&mut self, key: K, value: K::Value) {
        K::table_mut(&mut self.tables).insert(key, value);
    }

    /// A whole number as a count, a set of flags or an enum.
    pub fn typed<T: From<u32>>(&self, key: PropertyInt) -> Option<T> {
        self.get(key).map(|value| value.cast_unsigned().into())
    }

    /// Like [`Self::typed`], with zero for what is not set.
    pub fn int<T: From<u32>>(&self, key: PropertyInt) -> T {
        self.typed(key).unwrap_or_else(|| 0.into())
    }

    pub fn number(&self, key: PropertyInt) -> u32 {
        self.int(key)
    }

    pub fn is(&self, key: PropertyBool) -> bool {
        self.get(key) == Some(true)
    }

    pub fn data(&self, key: PropertyDataId) -> DataId {
        self.get(key).unwrap_or_default()
    }

    pub fn name(&self) -> String {
        self.get(PropertyString::NAME).unwrap_or_default()
    }

    pub fn plural_name(&self) -> String {
        self.get(PropertyString::PLURAL_NAME).unwrap_or_else(|| self.name() + "s")
    }

    pub fn item_type(&self) -> ItemType {
        self.int(PropertyInt::ITEM_TYPE)
    }

    pub fn scale(&self) -> f32 {
        self.get(PropertyFloat::DEFAULT_SCALE).unwrap_or(1.0) as f32
    }

    pub fn stack_size(&self) -> u32 {
        self.typed(PropertyInt::STACK_SIZE).unwrap_or(1)
    }

    pub fn max_stack_size(&self) -> u32 {
        self.typed(PropertyInt::MAX_STACK_SIZE).unwrap_or(1).max(1)
    }

    /// Its value and burden follow.
    pub fn set_stack_size(&mut self, size: u32) {
        self.set(PropertyInt::STACK_SIZE, size.cast_signed());
        for (unit, total) in [
            (PropertyInt::STACK_UNIT_VALUE, PropertyInt::VALUE),
            (PropertyInt::STACK_UNIT_ENCUMBRANCE, PropertyInt::ENCUMBRANCE_VAL),
        ] {
            if let Some(unit) = self.get(unit) {
                self.set(total, unit.saturating_mul(size.cast_signed()));
            }
        }
    }

    pub fn is_creature(&self) -> bool {
        matches!(self.kind, Kind::Creature | Kind::Vendor)
    }

    pub fn is_alive(&self) -> bool {
        self.is_creature() && self.vitals[Pool::Health as usize] > 0
    }

    pub fn container_type(&self) -> ContainerType {
        if self.kind == Kind::Container { ContainerType::PACK } else { ContainerType::ITEM }
    }

    pub fn position(&self) -> Option<Position> {
        if let Place::Ground(position) = self.place { Some(position) } else { None }
    }

    pub fn holder(&self) -> Option<ObjectId> {
        match self.place {
            Place::Inside(holder) | Place::Wielded { by: holder, .. } => Some(holder),
            Place::Nowhere | Place::Ground(_) => None,
        }
    }

    /// Empty unless it is wielded.
    pub fn location(&self) -> EquipMask {
        if let Place::Wielded { location, .. } = self.place { location } else { EquipMask::empty() }
    }

    /// The sequence byte for the next update of this kind and key.
    pub fn count(&mut self, quality: &Quality) -> u8 {
        let counter = self.update_counters.entry(quality.counter()).or_insert(u8::MAX);
        *counter = counter.wrapping_add(1);
        *counter
    }

    /// Raises one of its counters, and gives them all.
    pub fn raise(&mut self, counter: fn(&mut Sequences) -> &mut u16) -> Sequences {
        let counter = counter(&mut self.sequences);
        *counter = counter.wrapping_add(1);
        self.sequences
    }
}

impl Server {
    pub(crate) fn object(&self, id: ObjectId) -> Option<&Object> {
        self.objects.get(&id)
    }

    pub(crate) fn object_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        self.objects.get_mut(&id)
    }

    pub(crate) fn each<'a>(&'a self, ids: &'a [ObjectId]) -> impl Iterator<Item = &'a Object> {
        ids.iter().filter_map(|&id| self.object(id))
    }

    pub(crate) fn name(&self, id: ObjectId) -> String {
        self.object(id).map(Object::name).unwrap_or_default()
    }

    /// The outermost thing that holds it, or itself.
    pub(crate) fn root(&self, id: ObjectId) -> ObjectId {
        self.object(id).and_then(Object::holder).map_or(id, |holder| self.root(holder))
    }

    /// Where it is, or where what holds it is.
    pub(crate) fn position(&self, id: ObjectId) -> Option<Position> {
        self.object(self.root(id))?.position()
    }

    pub(crate) fn template(&self, id: ObjectId) -> Option<&Template> {
        self.population.template_of_class(self.object(id)?.class.0)
    }
}
