//! Examining and inscribing.

use crate::character::chance;
use crate::prelude::*;

const LONGEST_INSCRIPTION: usize = 1000;
/// Secrets of the server's.
const UNSHOWN: [PropertyString; 2] = [PropertyString::LOCK_CODE, PropertyString::KEY_CODE];

fn weapon_profile(item: &Object) -> WeaponProfile {
    let float = |key, default| item.get(key).unwrap_or(default);
    WeaponProfile {
        damage_type: item.int(PropertyInt::DAMAGE_TYPE),
        speed: item.number(PropertyInt::WEAPON_TIME),
        skill: item.int(PropertyInt::WEAPON_SKILL),
        damage: item.number(PropertyInt::DAMAGE),
        variance: float(PropertyFloat::DAMAGE_VARIANCE, 0.0),
        damage_modifier: float(PropertyFloat::DAMAGE_MOD, 1.0),
        length: float(PropertyFloat::WEAPON_LENGTH, 1.0),
        max_velocity: float(PropertyFloat::MAXIMUM_VELOCITY, 1.0),
        offense: float(PropertyFloat::WEAPON_OFFENSE, 1.0),
        velocity_estimated: 0,
    }
}

fn armor_profile(item: &Object) -> ArmorProfile {
    use PropertyFloat as Float;
    let versus = |key| item.get(key).unwrap_or(1.0) as f32;
    ArmorProfile {
        slashing: versus(Float::ARMOR_MOD_VS_SLASH),
        piercing: versus(Float::ARMOR_MOD_VS_PIERCE),
        bludgeoning: versus(Float::ARMOR_MOD_VS_BLUDGEON),
        cold: versus(Float::ARMOR_MOD_VS_COLD),
        fire: versus(Float::ARMOR_MOD_VS_FIRE),
        acid: versus(Float::ARMOR_MOD_VS_ACID),
        nether: versus(Float::ARMOR_MOD_VS_NETHER),
        lightning: versus(Float::ARMOR_MOD_VS_ELECTRIC),
    }
}

impl Server {
    pub(crate) fn appraise(&mut self, me: ObjectId, id: ObjectId) -> Done {
        self.players.get_mut(&me)?.selection = Some(id.some()?);
        let appraisal = self.appraisal(me, id).unwrap_or(Appraisal { id, ..Default::default() });
        self.event(me, GameEvent::Appraisal(Box::new(appraisal)))
    }

    fn appraisal(&self, me: ObjectId, id: ObjectId) -> Option<Appraisal> {
        let object = self.object(id)?;
        let mut tables = object.tables.clone();
        tables.strings.retain(|key, _| !UNSHOWN.contains(key));
        if object.is_creature() {
            tables.int64s.clear();
            tables.ints.remove(&PropertyInt::COIN_VALUE);
        } else {
            tables.ints.insert(PropertyInt::ENCUMBRANCE_VAL, self.burden(id).cast_signed());
        }
        if let Some(resistance) = object.typed(PropertyInt::RESIST_LOCKPICK) {
            tables.ints.insert(
                PropertyInt::APPRAISAL_LOCKPICK_SUCCESS_PERCENT,
                (100.0 * chance(self.skill(me, Skill::LOCKPICK), resistance)) as i32,
            );
        }
        if let Some(character) = self.characters.get(&id) {
            tables.ints.insert(PropertyInt::CHARACTER_TITLE_ID, character.title.0.cast_signed());
            tables.strings.extend(self.fellowship_of(id).map(|band| (PropertyString::FELLOWSHIP, band.name.clone())));
        }
        let own_spells = object
            .get(PropertyDataId::SPELL)
            .map(|spell| spell.0)
            .into_iter()
            .chain(object.spells.iter().map(|spell| spell.0));
        let spells: Vec<_> = own_spells.filter(|_| !object.is_creature()).map(AppraisedSpell).collect();
        let is_weapon =
            matches!(object.kind, Kind::MeleeWeapon | Kind::MissileLauncher | Kind::Missile | Kind::Ammunition);
        Some(Appraisal {
            id,
            success: true,
            ints: Table::if_any(16, tables.ints),
            int64s: Table::if_any(8, tables.int64s),
            bools: Table::if_any(8, tables.bools),
            floats: Table::if_any(8, tables.floats),
            strings: Table::if_any(8, tables.strings),
            spells: Some(spells).filter(|spells| !spells.is_empty()),
            armor: object.get(PropertyInt::ARMOR_LEVEL).map(|_| armor_profile(object)),
            weapon: is_weapon.then(|| weapon_profile(object)),
            creature: object.is_creature().then(|| self.creature_profile(id)),
            armor_levels: self.characters.contains_key(&id).then(|| self.armor_levels(id)),
            ..Default::default()
        })
    }

    fn creature_profile(&self, id: ObjectId) -> CreatureProfile {
        let attribute = |key| self.attribute(id, key);
        let [(health, max_health), (stamina, max_stamina), (mana, max_mana)] =
            Pool::ALL.map(|pool| (self.vital(id, pool), self.max_vital(id, pool)));
        let attributes = CreatureAttributes {
            strength: attribute(Attribute::STRENGTH),
            endurance: attribute(Attribute::ENDURANCE),
            quickness: attribute(Attribute::QUICKNESS),
            coordination: attribute(Attribute::COORDINATION),
            focus: attribute(Attribute::FOCUS),
            willpower: attribute(Attribute::SELF),
            stamina,
            mana,
            max_stamina,
            max_mana,
        };
        CreatureProfile { health, max_health, attributes: Some(attributes), ..Default::default() }
    }

    fn armor_levels(&self, id: ObjectId) -> ArmorLevels {
        let [head, chest, abdomen, upper_arm, lower_arm, hand, upper_leg, lower_leg, foot] =
            std::array::from_fn(|part| self.armor(id, DamageLocation(part as u32)));
        ArmorLevels { head, chest, abdomen, upper_arm, lower_arm, hand, upper_leg, lower_leg, foot }
    }

    /// ACE does not answer: the text shows at the next appraisal.
    pub(crate) fn inscribe(&mut self, me: ObjectId, item: ObjectId, text: String) -> Done {
        let scribe = self.name(me);
        let object = self.object(item).filter(|object| self.owns(me, item) && object.is(PropertyBool::INSCRIBABLE))?;
        if object.get(PropertyString::SCRIBE_NAME).is_some_and(|other| other != scribe)
            || text.len() > LONGEST_INSCRIPTION
        {
            return self.inform(me, "You cannot inscribe that.");
        }
        let strings = &mut self.object_mut(item)?.tables.strings;
        strings.retain(|key, _| ![PropertyString::INSCRIPTION, PropertyString::SCRIBE_NAME].contains(key));
        if !text.is_empty() {
            strings.extend([(PropertyString::INSCRIPTION, text), (PropertyString::SCRIBE_NAME, scribe)]);
        }
        Some(())
    }
}
