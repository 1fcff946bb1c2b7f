//! What spells consume.

use dat::{ComponentType, EnumIdMap, School, SpellComponentTable};
use protocol::{ClassId, PropertyInt};
use wire::DataId;

use crate::{Game, Object};

/// The class of item that each component is.
const COMPONENT_CLASSES: DataId = DataId(0x2700_0002);
const CHORIZITE: u32 = 111;
const PRISMATIC_TAPER: u32 = 188;

/// Each scarab, the level of the spells that begin with it, and the prismatic tapers that they take with a focus.
const SCARABS: [(u32, u32, usize); 10] = [
    (1, 1, 1),
    (2, 2, 2),
    (3, 3, 3),
    (4, 4, 3),
    (5, 5, 4),
    (6, 6, 4),
    (110, 6, 3),
    (112, 7, 4),
    (192, 7, 4),
    (193, 8, 4),
];

/// Each school's focus, and the augmentation that stands in for it.
const FOCI: [(School, ClassId, PropertyInt); 5] = [
    (School::CREATURE, ClassId(15268), PropertyInt::AUGMENTATION_INFUSED_CREATURE_MAGIC),
    (School::ITEM, ClassId(15269), PropertyInt::AUGMENTATION_INFUSED_ITEM_MAGIC),
    (School::LIFE, ClassId(15270), PropertyInt::AUGMENTATION_INFUSED_LIFE_MAGIC),
    (School::WAR, ClassId(15271), PropertyInt::AUGMENTATION_INFUSED_WAR_MAGIC),
    (School::VOID, ClassId(43173), PropertyInt::AUGMENTATION_INFUSED_VOID_MAGIC),
];

#[derive(Debug, Clone, PartialEq)]
pub struct Component {
    pub class: ClassId,
    pub name: String,
    pub icon: DataId,
    pub kind: ComponentType,
    pub carried: u32,
    /// How many `/fillcomps` stocks up to.
    pub desired: u32,
}

fn scarab(component: u32) -> Option<(u32, u32, usize)> {
    SCARABS.into_iter().find(|&(id, ..)| id == component)
}

pub(super) fn level(spell: &dat::Spell) -> u32 {
    spell.components.first().and_then(|&first| scarab(first)).map_or(1, |(_, level, _)| level)
}

impl Game {
    fn component(&self, id: u32) -> Option<Component> {
        let classes = self.records.get::<EnumIdMap>(COMPONENT_CLASSES);
        let table = self.records.get::<SpellComponentTable>(SpellComponentTable::ID).ok()?;
        let record = table.components.get(id)?;
        let class = ClassId(classes.ok().and_then(|classes| classes.id_of(id)).unwrap_or_default().0);
        let desired = self.play.magic.desired.get(&class).copied().unwrap_or(0);
        Some(Component {
            class,
            name: record.name.clone(),
            icon: record.icon,
            kind: record.kind,
            carried: self.count_carried(class),
            desired,
        })
    }

    /// The components that the player carries or wants, by kind and then by name.
    pub fn components(&self) -> Vec<Component> {
        let table = self.records.get::<SpellComponentTable>(SpellComponentTable::ID);
        let all = table.iter().flat_map(|table| table.components.keys()).filter_map(|id| self.component(id));
        let mut components: Vec<_> = all.filter(|component| component.carried > 0 || component.desired > 0).collect();
        components.sort_by(|a, b| (a.kind, &a.name).cmp(&(b.kind, &b.name)));
        components
    }

    /// What a spell takes of this player. With its school's focus that is only scarabs and prismatic tapers.
    /// Without, the tapers are the table's own, whose colours a server varies by account.
    pub(crate) fn formula(&self, spell: &dat::Spell) -> Vec<Component> {
        let focused = FOCI.iter().any(|&(school, focus, augmentation)| {
            school == spell.school && (self.count_carried(focus) > 0 || self.properties().count(augmentation) > 0)
        });
        let mut ids = spell.components.clone();
        if let Some((.., tapers)) = ids.first().and_then(|&first| scarab(first)).filter(|_| focused) {
            ids.retain(|&id| scarab(id).is_some() || id == CHORIZITE);
            ids.extend(std::iter::repeat_n(PRISMATIC_TAPER, tapers));
        }
        ids.into_iter().filter_map(|id| self.component(id)).collect()
    }

    pub(crate) fn is_component_pack(&self, item: &Object) -> bool {
        FOCI.iter().any(|&(_, focus, _)| focus == item.weenie.class)
    }
}
