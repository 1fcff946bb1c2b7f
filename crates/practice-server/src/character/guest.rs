//! The ready-made character of "Play now".

use dat::{CharGen, ExperienceTable, SkillTable};

use super::creation::new_skill;
use crate::prelude::*;

const WOMEN: [&str; 12] =
    ["Ailsa", "Bryn", "Cerys", "Elowen", "Isolde", "Linnet", "Maren", "Nerys", "Oriel", "Rowena", "Tamsin", "Wren"];
const MEN: [&str; 12] =
    ["Alder", "Bram", "Corin", "Davit", "Emrys", "Garrick", "Hale", "Joren", "Lorcan", "Osric", "Perrin", "Tavish"];
const SURNAME_HEADS: [&str; 10] = ["Ash", "Bright", "Fair", "Fern", "Hazel", "Marsh", "Oak", "Reed", "Stone", "Thorn"];
const SURNAME_TAILS: [&str; 8] = ["brook", "combe", "dale", "field", "ford", "mere", "water", "wood"];

const LEVEL: usize = 10;
const ATTRIBUTE: u32 = 100;
/// A guest is good at everything, so that every feature can be tried, but has these left to train.
const UNTRAINED: [Skill; 4] = [Skill::ALCHEMY, Skill::COOKING, Skill::FLETCHING, Skill::DECEPTION];
const SKILL_BONUS: u32 = 40;
const SPARE_CREDITS: i32 = 8;
const SHORTCUTS: [Kind; 5] = [Kind::MeleeWeapon, Kind::MissileLauncher, Kind::Caster, Kind::Food, Kind::Healer];

/// A number after a dash in the account's name fixes the looks, so that a player who comes back has them cached.
fn looks_seed(account: &str) -> Option<u64> {
    account.split_once('-')?.1.parse().ok()
}

impl Server {
    pub(crate) fn make_guest(&mut self, account: &str) -> Done {
        let request = self.random_request(account)?;
        let id = self.make_bare_character(&request)?;
        self.make_seasoned(id);

        let population = self.population.clone();
        if population.kit.wielded.is_empty() {
            self.put_on_chosen_clothes(id, &request);
        }
        self.dress(id, &population.kit.wielded);
        self.fill(id, &population.kit.carried);
        let spells: Vec<_> = population.kit.spells.iter().copied().map(SpellId).collect();
        self.supply_components(id, &spells);

        let owned = self.belongings(id);
        let first_of = |kind| self.each(&owned).find(|item| item.kind == kind).map(|item| item.id);
        let shortcuts = (0..)
            .zip(SHORTCUTS.into_iter().filter_map(first_of))
            .map(|(index, id)| Shortcut { index, id, ..Default::default() })
            .collect();
        let character = self.characters.get_mut(&id)?;
        (character.sanctuary, character.last_position) = (population.start, population.start);
        character.options.shortcuts = Some(shortcuts);
        character.options.set(CharacterOption::IGNORE_FELLOWSHIP_REQUESTS, false);
        *character.options.spell_bars.first_mut()? = spells.iter().copied().take(9).collect();
        self.object_mut(id)?.spells = spells;
        self.restore_vitals(id, 1.0)
    }

    fn random_request(&mut self, account: &str) -> Option<CharacterCreate> {
        let chargen = self.library.get::<CharGen>(CharGen::ID).ok()?;
        let (heritage, choices) = chargen.heritages.iter().min_by_key(|(id, _)| *id)?;
        let mut own_rng = looks_seed(account).map(fastrand::Rng::with_seed);
        let (gender, looks) = own_rng.as_mut().unwrap_or(&mut self.rng).choice(choices.genders.iter())?;
        let name = self.unused_name(Gender(*gender))?;
        let rng = own_rng.as_mut().unwrap_or(&mut self.rng);
        let mut any = |count: usize| rng.u32(0..count.max(1) as u32);
        let dye = |index: u32| looks.clothing_colors.get(index as usize).copied().unwrap_or_default();
        let appearance = Appearance {
            eyes: any(looks.eye_strips.len()),
            nose: any(looks.nose_strips.len()),
            mouth: any(looks.mouth_strips.len()),
            hair_color: any(looks.hair_colors.len()),
            eye_color: any(looks.eye_colors.len()),
            hair_style: any(looks.hair_styles.len()),
            headgear_style: Appearance::NO_HEADGEAR,
            shirt_color: dye(any(looks.clothing_colors.len())),
            pants_color: dye(any(looks.clothing_colors.len())),
            skin_hue: rng.f64(),
            hair_hue: rng.f64(),
            ..Default::default()
        };
        let least = 10;
        Some(CharacterCreate {
            account: account.to_owned(),
            heritage: Heritage(*heritage),
            gender: Gender(*gender),
            appearance,
            name,
            strength: least,
            endurance: least,
            coordination: least,
            quickness: least,
            focus: least,
            willpower: least,
            ..Default::default()
        })
    }

    fn unused_name(&mut self, gender: Gender) -> Option<String> {
        const ATTEMPTS: usize = 100;
        let given = if gender == Gender::FEMALE { WOMEN } else { MEN };
        (0..ATTEMPTS).find_map(|_| {
            let name = format!(
                "{} {}{}",
                self.rng.choice(given)?,
                self.rng.choice(SURNAME_HEADS)?,
                self.rng.choice(SURNAME_TAILS)?
            );
            self.character_named(&name).is_none().then_some(name)
        })
    }

    fn make_seasoned(&mut self, id: ObjectId) -> Done {
        let skills = self.library.get::<SkillTable>(SkillTable::ID).ok()?;
        let character = self.characters.get_mut(&id)?;
        character.attributes.values_mut().for_each(|attribute| attribute.initial = ATTRIBUTE);
        character.vitals[Pool::Health as usize].initial = ATTRIBUTE / 2;
        character.skills.extend(skills.skills.keys().map(Skill).map(|skill| {
            let seasoned = SkillState { initial: SKILL_BONUS, ..new_skill(Training::TRAINED) };
            (skill, if UNTRAINED.contains(&skill) { new_skill(Training::UNTRAINED) } else { seasoned })
        }));
        let experience =
            i64::try_from(*self.library.get::<ExperienceTable>(ExperienceTable::ID).ok()?.levels.get(LEVEL)?).ok()?;
        let object = self.object_mut(id)?;
        object
            .tables
            .ints
            .extend([(PropertyInt::LEVEL, LEVEL as i32), (PropertyInt::AVAILABLE_SKILL_CREDITS, SPARE_CREDITS)]);
        object
            .tables
            .int64s
            .extend([(PropertyInt64::TOTAL_EXPERIENCE, experience), (PropertyInt64::AVAILABLE_EXPERIENCE, experience)]);
        Some(())
    }
}
