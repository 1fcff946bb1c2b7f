//! Making objects and doing away with them.

use practice_world::Spawn;

use super::Tables;
use crate::prelude::*;

/// Far more than the fullest world. Commands and dropped stacks stop making objects here.
const MAX_OBJECTS: usize = 100_000;
const FIRST_DYNAMIC_ID: u32 = 0x8000_0000;
const RESPAWN_SECONDS: f64 = 60.0;

pub(crate) fn plural_name(template: &Template) -> String {
    template.text(template::Text::PluralName).map_or_else(|| format!("{}s", template.name()), str::to_owned)
}

fn tables(template: &Template) -> Tables {
    Tables {
        ints: template.ints.iter().map(|(&key, value)| (PropertyInt(key as u32), value.cast_signed())).collect(),
        bools: template.bools.iter().map(|(&key, &value)| (PropertyBool(key as u32), value)).collect(),
        floats: template.floats.iter().map(|(&key, &value)| (PropertyFloat(key as u32), value)).collect(),
        strings: template.texts.iter().map(|(&key, value)| (PropertyString(key as u32), value.clone())).collect(),
        data_ids: template.data.iter().map(|(&key, &value)| (PropertyDataId(key as u32), value)).collect(),
        ..Tables::default()
    }
}

impl Server {
    pub(crate) fn new_id(&mut self) -> Option<ObjectId> {
        (self.objects.len() < MAX_OBJECTS).then(|| ObjectId(FIRST_DYNAMIC_ID | self.serial()))
    }

    /// A new object, with what it holds and wears. It is nowhere yet.
    pub(crate) fn make(&mut self, lot: impl Into<Lot>) -> Option<ObjectId> {
        let (lot, population) = (lot.into(), self.population.clone());
        let template = population.template(lot.key)?;
        let id = self.new_id()?;
        let mut object = Object::new(id, ClassId(template.class), template.kind);
        object.tables = tables(template);
        object.state = object.typed(PropertyInt::PHYSICS_STATE).unwrap_or(object.state);
        object.body.clone_from(&template.body);
        object.vitals = template.body.as_ref().map_or([1; 3], |body| body.vitals);
        object.spells = template.spells.iter().copied().map(SpellId).collect();
        if object.max_stack_size() > 1 {
            object.set_stack_size(lot.count.clamp(1, object.max_stack_size()));
        }
        match template.kind {
            Kind::Creature | Kind::Vendor => object.movement = Some(motion::holding(Command::PEACE, Command::READY)),
            Kind::Door | Kind::Chest | Kind::Storage => {
                object.movement = Some(motion::holding(Command::PEACE, Command::OFF))
            }
            Kind::Book => object.pages = crate::items::printed_pages(template),
            _ => {}
        }
        if template.kind == Kind::Vendor {
            object.stock = template.stock.iter().filter_map(|lot| self.make(lot.key)).collect();
        }
        self.objects.insert(id, object);
        if template.kind != Kind::SlumLord {
            self.fill(id, &template.contents);
        }
        self.dress(id, &template.wielded);
        Some(id)
    }

    pub(crate) fn fill(&mut self, container: ObjectId, lots: &[Lot]) {
        for &lot in lots {
            if let Some(item) = self.make(lot) {
                self.stow(item, container, u32::MAX);
            }
        }
    }

    /// Puts new things on a creature that nobody sees yet. What finds no free slot goes into its pack.
    pub(crate) fn dress(&mut self, wearer: ObjectId, lots: &[Lot]) {
        for &lot in lots {
            if let Some(item) = self.make(lot) {
                self.put_on(wearer, item);
            }
        }
    }

    pub(crate) fn spawn(&mut self, spawn: Spawn) -> Done {
        let id = self.make(spawn.what)?;
        self.object_mut(id)?.spawn = Some(spawn);
        self.set_down(id, spawn.position);
        self.effect(id, PlayScript::CREATE)
    }

    /// Puts an object that is nowhere into the world, and shows it to those nearby.
    pub(crate) fn set_down(&mut self, id: ObjectId, position: Position) -> Done {
        self.object_mut(id)?.place = Place::Ground(position);
        self.animate(id, position);
        self.register_house(id);
        for player in self.online() {
            self.notice_if_near(player, id);
        }
        Some(())
    }

    /// The object has been taken or killed: if it was a fixture, another comes.
    pub(crate) fn vacate(&mut self, id: ObjectId) -> Done {
        let spawn = self.object_mut(id)?.spawn.take()?;
        self.after(RESPAWN_SECONDS, move |server| server.spawn(spawn));
        Some(())
    }

    /// Takes an object out of the world in front of everyone.
    pub(crate) fn destroy(&mut self, id: ObjectId) -> Done {
        for player in self.online() {
            self.close_container(player, id);
        }
        self.vacate(id);
        self.hide(id);
        self.erase(id);
        Some(())
    }

    /// Destroys something that is still lying in the same place after `seconds`.
    pub(crate) fn rot(&mut self, id: ObjectId, seconds: f64) -> Done {
        let place = self.object(id)?.place;
        self.after(seconds, move |server| (server.object(id)?.place == place).then(|| server.destroy(id))?);
        Some(())
    }

    /// Forgets an object and all that it holds, telling nobody.
    pub(crate) fn erase(&mut self, id: ObjectId) {
        self.detach(id);
        self.brains.remove(&id);
        self.walkers.remove(id);
        if let Some(object) = self.objects.remove(&id) {
            [object.contents, object.equipment, object.stock].into_iter().flatten().for_each(|held| self.erase(held));
        }
    }
}
