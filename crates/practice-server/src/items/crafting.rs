//! Salvaging, and tinkering with what that gives.

use crate::character::chance;
use crate::prelude::*;

const BAG: &str = "salvage";
const BAG_UNITS: u32 = 100;
const MOST_TINKERS: u32 = 10;

impl Server {
    pub(crate) fn salvage(&mut self, me: ObjectId, tool: ObjectId, items: &[ObjectId]) -> Done {
        if !self.owns(me, tool) || self.object(tool)?.item_type() != ItemType::TINKERING_TOOL {
            return self.notice(me, WeenieError::YOU_DO_NOT_OWN_THAT_SALVAGE_TOOL);
        }
        // By material: the units, and the workmanship of each item.
        let mut yields: BTreeMap<MaterialType, (u32, Vec<u32>)> = BTreeMap::new();
        for &item in items {
            let Some(object) = self.object(item).filter(|_| self.owns(me, item) && !self.is_offered(me, item)) else {
                continue;
            };
            let Some((material, workmanship)) =
                object.typed(PropertyInt::MATERIAL_TYPE).zip(object.typed::<u32>(PropertyInt::ITEM_WORKMANSHIP))
            else {
                continue;
            };
            let (units, workmanships) = yields.entry(material).or_default();
            *units += 1 + self.skill(me, Skill::SALVAGING) * workmanship.min(10) / 195;
            workmanships.push(workmanship);
            self.consume(me, item, u32::MAX);
        }
        let average = |all: &[u32]| all.iter().copied().map(f64::from).sum::<f64>() / all.len() as f64;
        let results: Vec<_> = yields
            .iter()
            .map(|(&material, (units, all))| Salvage { material, workmanship: average(all), units: *units })
            .collect();
        for result in &results {
            self.fill_bag(me, result);
        }
        self.event(
            me,
            GameEvent::SalvageResult { skill: Skill::SALVAGING, rejected: Vec::new(), results, bonus_percent: 0 },
        )
    }

    fn fill_bag(&mut self, me: ObjectId, salvage: &Salvage) -> Done {
        let (bag, units) = (self.make(BAG)?, salvage.units.min(BAG_UNITS));
        let object = self.object_mut(bag)?;
        object.set(PropertyString::NAME, format!("Salvage ({units})"));
        let numbers = [
            (PropertyInt::MATERIAL_TYPE, salvage.material.0),
            (PropertyInt::ITEM_WORKMANSHIP, salvage.workmanship as u32),
            (PropertyInt::STRUCTURE, units),
            (PropertyInt::MAX_STRUCTURE, BAG_UNITS),
        ];
        object.tables.ints.extend(numbers.map(|(key, value)| (key, value.cast_signed())));
        self.grant(me, bag)
    }

    /// The figure that tinkering would raise, by how much, and the chance of it.
    fn tinkering(&self, me: ObjectId, bag: ObjectId, target: ObjectId) -> Option<(PropertyInt, i32, f32)> {
        let object = self.object(target).filter(|_| self.owns(me, bag) && self.owns(me, target))?;
        let kinds =
            [(PropertyInt::DAMAGE, 1, Skill::WEAPON_TINKERING), (PropertyInt::ARMOR_LEVEL, 20, Skill::ARMOR_TINKERING)];
        let (key, gain, skill) =
            kinds.into_iter().find(|&(key, ..)| object.get(key).is_some() && object.max_stack_size() == 1)?;
        let times = Some(object.number(PropertyInt::NUM_TIMES_TINKERED)).filter(|&times| times < MOST_TINKERS)?;
        Some((key, gain, chance(self.skill(me, skill), 30 * (times + 1))))
    }

    pub(super) fn propose_tinkering(&mut self, me: ObjectId, bag: ObjectId, target: ObjectId) -> Option<WeenieError> {
        let Some((.., odds)) = self.tinkering(me, bag, target) else {
            return Some(WeenieError::YOU_DO_NOT_PASS_CRAFTING_REQUIREMENTS);
        };
        let question = format!("You determine that you have a {:.0} percent chance to succeed.", odds * 100.0);
        self.ask(me, ConfirmationType::CRAFT_INTERACTION, question, move |server, accepted| {
            if accepted { server.tinker(me, bag, target) } else { server.notice(me, WeenieError::YOU_CHICKEN_OUT) }
        });
        None
    }

    fn tinker(&mut self, me: ObjectId, bag: ObjectId, target: ObjectId) -> Done {
        let (key, gain, odds) = self.tinkering(me, bag, target)?;
        let name = self.name(target);
        self.consume(me, bag, 1);
        if self.rng.f32() >= odds {
            self.chat(
                me,
                ChatType::CRAFT,
                format!("You fail to apply the salvage to the {name}. The target is destroyed."),
            );
            return self.consume(me, target, 1);
        }
        for (key, gain) in [(key, gain), (PropertyInt::NUM_TIMES_TINKERED, 1)] {
            self.set_public(target, key, self.object(target)?.get(key).unwrap_or_default().saturating_add(gain));
        }
        self.chat(me, ChatType::CRAFT, format!("You successfully apply the salvage to the {name}."))
    }
}
