//! Items that run on mana.

use crate::prelude::*;
use crate::server::HEARTBEAT;

impl Server {
    pub(crate) fn query_mana(&mut self, me: ObjectId, item: ObjectId) -> Done {
        let object = self.object(item)?;
        let mana = object
            .get(PropertyInt::ITEM_CUR_MANA)
            .zip(object.get(PropertyInt::ITEM_MAX_MANA))
            .map(|(left, most)| left as f32 / most.max(1) as f32);
        self.players.get_mut(&me)?.selection = Some(item);
        self.event(me, GameEvent::ItemMana { item, mana: mana.unwrap_or_default(), success: mana.is_some().into() })
    }

    /// A worn item with mana casts its spells on its wearer.
    pub(super) fn wake_item(&mut self, wearer: ObjectId, item: ObjectId) -> Done {
        for spell in self.object(item).filter(|object| object.number(PropertyInt::ITEM_CUR_MANA) > 0)?.spells.clone() {
            self.enchant(wearer, item, spell);
        }
        Some(())
    }

    pub(crate) fn drain_items(&mut self, me: ObjectId) -> Done {
        let cost =
            |item: &Object| Some((item.id, (-item.get(PropertyFloat::MANA_RATE)? * HEARTBEAT as f64).ceil() as u32));
        for (item, cost) in self.each(&self.object(me)?.equipment).filter_map(cost).collect::<Vec<_>>() {
            self.drain_item(me, item, cost);
        }
        Some(())
    }

    /// An item that runs dry loses its spells and its glow.
    pub(crate) fn drain_item(&mut self, me: ObjectId, item: ObjectId, cost: u32) -> Done {
        let object = self.object_mut(item).filter(|object| object.number(PropertyInt::ITEM_CUR_MANA) > 0)?;
        let left = object.number(PropertyInt::ITEM_CUR_MANA).saturating_sub(cost);
        object.set(PropertyInt::ITEM_CUR_MANA, left.cast_signed());
        (left == 0).then_some(())?;
        self.chat(me, ChatType::MAGIC, format!("Your {} is out of Mana.", self.name(item)));
        self.private_sound(me, Sound::ITEM_MANA_DEPLETED);
        self.dispel_from(me, item);
        self.set_public(item, PropertyInt::UI_EFFECTS, 0)
    }

    /// Empties a stone into an item or, used on its owner, into all that they wear.
    pub(super) fn use_mana_stone(&mut self, me: ObjectId, stone: ObjectId, target: ObjectId) -> Option<WeenieError> {
        let lack = |item: &Object| {
            item.number(PropertyInt::ITEM_MAX_MANA).saturating_sub(item.number(PropertyInt::ITEM_CUR_MANA))
        };
        let targets = if target == me { self.object(me)?.equipment.clone() } else { vec![target] };
        let needy: Vec<_> = self
            .each(&targets)
            .filter(|item| item.id != stone && self.owns(me, item.id) && lack(item) > 0)
            .map(|item| (item.id, lack(item)))
            .collect();
        let stored = self.object(stone)?.number(PropertyInt::ITEM_CUR_MANA);
        if needy.is_empty() || stored == 0 {
            self.inform(me, if stored == 0 { "The mana stone is empty." } else { "Nothing there needs mana." });
            return None;
        }
        for &(item, lack) in &needy {
            let gift = lack.min((stored / needy.len() as u32).max(1));
            self.inform(me, format!("The mana stone gives {gift} points of mana to the {}.", self.name(item)));
            self.recharge(me, item, gift);
        }
        self.consume(me, stone, 1);
        None
    }

    fn recharge(&mut self, me: ObjectId, item: ObjectId, gift: u32) -> Done {
        let glow = self.template(item)?.int(template::Int::UiEffects).unwrap_or_default();
        let object = self.object_mut(item)?;
        let (before, is_worn) = (object.number(PropertyInt::ITEM_CUR_MANA), !object.location().is_empty());
        object.set(PropertyInt::ITEM_CUR_MANA, (before + gift).cast_signed());
        (before == 0).then(|| self.set_public(item, PropertyInt::UI_EFFECTS, glow.cast_signed()))?;
        is_worn.then(|| self.wake_item(me, item))?
    }
}
