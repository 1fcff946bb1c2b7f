use std::collections::BTreeSet;

use dat::{CharGen, ClothingTable, DatKind, Setup, SkillTable, SpellTable};
use practice_world::template::{Data, Int};
use practice_world::{Effect, Kind, Recipe};

use crate::{POPULATION, RECORDS, library};

#[test]
fn no_two_templates_share_a_key_or_a_class() {
    let templates = Recipe { retail_scale: true, ..Recipe::default() }.population().templates;
    assert_eq!(templates.iter().map(|template| template.key).collect::<BTreeSet<_>>().len(), templates.len());
    assert_eq!(templates.iter().map(|template| template.class).collect::<BTreeSet<_>>().len(), templates.len());
}

#[test]
fn every_key_names_a_template_and_no_stack_is_too_tall() {
    let made_with =
        POPULATION.templates.iter().flat_map(|made| made.wielded.iter().chain(&made.contents).chain(&made.stock));
    let kit = POPULATION.kit.wielded.iter().chain(&POPULATION.kit.carried);
    for lot in made_with.chain(kit).chain(POPULATION.spawns.iter().map(|spawn| &spawn.what)) {
        let template = POPULATION.template(lot.key).unwrap_or_else(|| panic!("there is no {}", lot.key));
        assert!(lot.count <= template.int(Int::MaxStackSize).unwrap_or(1), "{lot:?}");
    }
}

#[test]
fn every_record_that_a_template_names_is_in_the_dats() {
    let present: BTreeSet<_> = RECORDS.records(DatKind::Portal).map(|(id, _)| id).collect();
    for template in &POPULATION.templates {
        for (property, id) in &template.data {
            let is_record = !matches!(property, Data::Spell | Data::HouseId | Data::AlternateCurrency);
            assert!(!is_record || present.contains(&id.0), "{property:?} of {}", template.key);
        }
        assert_eq!(template.destination.is_some(), template.kind == Kind::Portal, "{}", template.key);
    }
}

#[test]
fn what_is_worn_shows_on_both_sexes_and_on_the_ground_in_its_dye() {
    let library = library();
    let char_gen = library.get::<CharGen>(CharGen::ID).unwrap();
    let bodies: Vec<_> = char_gen.heritages.get(1).unwrap().genders.values().map(|gender| gender.setup).collect();
    for template in POPULATION.templates.iter().filter(|template| template.kind == Kind::Clothing) {
        let table = library.get::<ClothingTable>(template.id(Data::ClothingBase).unwrap()).unwrap();
        for &setup in bodies.iter().chain(&template.id(Data::Setup)) {
            let part_count = library.get::<Setup>(setup).unwrap().parts.len() as u32;
            let parts = &table.bodies.get(setup).unwrap().parts;
            assert!(!parts.is_empty() && parts.iter().all(|part| part.part < part_count), "{}", template.key);
        }
        assert!(table.dyes.get(template.int(Int::PaletteTemplate).unwrap()).is_some(), "{}", template.key);
    }
}

#[test]
fn every_profession_can_be_afforded() {
    let library = library();
    let skills = &library.get::<SkillTable>(SkillTable::ID).unwrap().skills;
    for heritage in library.get::<CharGen>(CharGen::ID).unwrap().heritages.values() {
        for it in &heritage.templates {
            let trained = it.trained_skills.iter().map(|&skill| skills.get(skill).unwrap().trained_cost);
            let specialized = it.specialized_skills.iter().map(|&skill| skills.get(skill).unwrap().specialized_cost);
            assert!(trained.chain(specialized).sum::<i32>() <= heritage.skill_credits as i32, "{}", it.name);
            let attributes = it.strength + it.endurance + it.coordination + it.quickness + it.focus + it.willpower;
            assert_eq!(attributes, heritage.attribute_credits, "{}", it.name);
        }
    }
}

#[test]
fn every_spell_has_an_effect_and_every_bolt_a_projectile() {
    let spells = &library().get::<SpellTable>(SpellTable::ID).unwrap().spells;
    assert_eq!(spells.keys().collect::<BTreeSet<_>>(), POPULATION.effects.keys().copied().collect());
    for effect in POPULATION.effects.values() {
        if let Effect::Bolt { projectile, .. } = effect {
            assert_eq!(POPULATION.template(projectile).unwrap().kind, Kind::SpellProjectile);
        }
    }
}
