//! Earning experience and spending it.

use std::sync::Arc;

use dat::{ExperienceTable, SkillTable};

use super::creation::new_skill;
use crate::prelude::*;

/// The ranks that `spent` buys, or `None` if that is past the last.
fn ranks(costs: &[u32], spent: u32) -> Option<u32> {
    (spent <= *costs.last()?).then(|| costs.partition_point(|&cost| cost <= spent).saturating_sub(1) as u32)
}

impl Server {
    fn experience_table(&self) -> Option<Arc<ExperienceTable>> {
        self.library.get(ExperienceTable::ID).ok()
    }

    pub(crate) fn grant_experience(&mut self, me: ObjectId, amount: u64) -> Done {
        let (table, object) = (self.experience_table()?, self.object(me)?);
        let (total, available) =
            (object.get(PropertyInt64::TOTAL_EXPERIENCE)?, object.get(PropertyInt64::AVAILABLE_EXPERIENCE)?);
        let (level, credits) =
            (object.number(PropertyInt::LEVEL) as usize, object.number(PropertyInt::AVAILABLE_SKILL_CREDITS));
        let gain = amount.min(table.levels.last()?.saturating_sub(total.cast_unsigned())).cast_signed();
        self.set_private(me, PropertyInt64::TOTAL_EXPERIENCE, total + gain);
        self.set_private(me, PropertyInt64::AVAILABLE_EXPERIENCE, available.saturating_add(gain));
        self.work_off_vitae(me, amount);

        let reached =
            table.levels.partition_point(|&needed| needed <= (total + gain).cast_unsigned()).saturating_sub(1);
        let earned: u32 =
            table.skill_credits.get(level + 1..=reached).filter(|levels| !levels.is_empty())?.iter().sum();
        self.set_private(me, PropertyInt::LEVEL, reached as i32);
        self.restore_vitals(me, 1.0);
        self.effect(me, PlayScript::LEVEL_UP);
        self.chat(me, ChatType::ADVANCEMENT, format!("You are now level {reached}!"));
        self.show_fellow(me, FellowUpdate::FULL);
        self.set_private(me, PropertyInt::AVAILABLE_SKILL_CREDITS, credits.saturating_add(earned).cast_signed())
    }

    /// Takes `amount` of a player's experience for something that has had `spent`. Returns its new total and ranks.
    fn spend(&mut self, me: ObjectId, costs: &[u32], spent: u32, amount: u32) -> Option<(u32, u32)> {
        let total = spent.checked_add(amount)?;
        let ranks = ranks(costs, total)?;
        let left = Some(self.object(me)?.get(PropertyInt64::AVAILABLE_EXPERIENCE)? - i64::from(amount))
            .filter(|&left| left >= 0)?;
        self.set_private(me, PropertyInt64::AVAILABLE_EXPERIENCE, left);
        Some((total, ranks))
    }

    fn announce_raise(&mut self, me: ObjectId, quality: Quality, name: Option<&str>, has_risen: bool) -> Done {
        self.update_self(me, quality);
        has_risen.then_some(())?;
        self.private_sound(me, Sound::RAISE_TRAIT);
        self.chat(me, ChatType::ADVANCEMENT, format!("Your base {} has risen!", name?.to_lowercase().replace('_', " ")))
    }

    pub(crate) fn raise_attribute(&mut self, me: ObjectId, key: Attribute, amount: u32) -> Done {
        let before = *self.characters.get(&me)?.attributes.get(&key)?;
        let (experience, ranks) = self.spend(me, &self.experience_table()?.attributes, before.experience, amount)?;
        let value = AttributeState { experience, ranks, ..before };
        self.characters.get_mut(&me)?.attributes.insert(key, value);
        self.announce_raise(me, Quality::Attribute { key, value }, key.name(), ranks > before.ranks)
    }

    pub(crate) fn raise_vital(&mut self, me: ObjectId, key: Vital, amount: u32) -> Done {
        let pool = Pool::ALL.into_iter().find(|pool| pool.maximum() == key)?;
        let before = self.vital_state(me, pool)?;
        let (experience, ranks) = self.spend(me, &self.experience_table()?.vitals, before.experience, amount)?;
        let value = VitalState { experience, ranks, ..before };
        self.characters.get_mut(&me)?.vitals[pool as usize] = value;
        self.announce_raise(me, Quality::Vital { key, value }, Some(pool.name()), ranks > before.ranks)
    }

    pub(crate) fn raise_skill(&mut self, me: ObjectId, key: Skill, amount: u32) -> Done {
        let (table, before) = (self.experience_table()?, *self.characters.get(&me)?.skills.get(&key)?);
        let costs = match before.training {
            Training::TRAINED => &table.trained_skills,
            Training::SPECIALIZED => &table.specialized_skills,
            _ => return None,
        };
        let (experience, ranks) = self.spend(me, costs, before.experience, amount)?;
        let value = SkillState { experience, ranks: ranks as u16, ..before };
        self.characters.get_mut(&me)?.skills.insert(key, value);
        self.announce_raise(me, Quality::Skill { key, value }, key.name(), value.ranks > before.ranks)
    }

    pub(crate) fn train_skill(&mut self, me: ObjectId, key: Skill, credits: u32) -> Done {
        let table = self.library.get::<SkillTable>(SkillTable::ID).ok()?;
        let skill = table.skills.get(key.0)?;
        let left = self.object(me)?.number(PropertyInt::AVAILABLE_SKILL_CREDITS).checked_sub(credits);
        let Some(left) = left
            .filter(|_| credits == skill.trained_cost.cast_unsigned() && self.training(me, key) < Training::TRAINED)
        else {
            return self.chat(me, ChatType::ADVANCEMENT, format!("Failed to train {}.", skill.name));
        };
        let value = new_skill(Training::TRAINED);
        self.characters.get_mut(&me)?.skills.insert(key, value);
        self.update_self(me, Quality::Skill { key, value });
        self.set_private(me, PropertyInt::AVAILABLE_SKILL_CREDITS, left.cast_signed());
        self.chat(me, ChatType::ADVANCEMENT, format!("{} trained. You now have {left} credits available.", skill.name))
    }
}
