//! Making a character from CharGen and a player's choices.

use dat::{CharGen, SkillTable};

use crate::prelude::*;
use crate::world::Look;

const FIRST_CHARACTER_ID: u32 = 0x5000_0000;
const HUMAN: ClassId = ClassId(1);
const LONGEST_NAME: usize = 32;
const ATTRIBUTE_RANGE: std::ops::RangeInclusive<u32> = 10..=100;
const NOT_A_KILLER: i32 = 2;
const STARTING_GEAR: [(&str, u32); 3] = [("coinstack", 1000), ("pack", 1), ("dagger", 1)];

fn attributes(request: &CharacterCreate) -> [(Attribute, u32); 6] {
    [
        (Attribute::STRENGTH, request.strength),
        (Attribute::ENDURANCE, request.endurance),
        (Attribute::QUICKNESS, request.quickness),
        (Attribute::COORDINATION, request.coordination),
        (Attribute::FOCUS, request.focus),
        (Attribute::SELF, request.willpower),
    ]
}

/// What a skill starts with, by how it was trained.
pub(crate) fn new_skill(training: Training) -> SkillState {
    let initial = if training == Training::SPECIALIZED { 10 } else { 0 };
    SkillState { version: 1, training, initial, ..Default::default() }
}

fn is_fit_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.len())
        && name == name.trim()
        && name.chars().all(|c| c.is_ascii_alphabetic() || " '-".contains(c))
}

/// `None` if a choice is not in its list.
fn face(mut look: Look, gender: &dat::Gender, chosen: &Appearance) -> Option<ObjDesc> {
    fn pick<T>(list: &[T], index: u32) -> Option<Option<&T>> {
        if list.is_empty() { Some(None) } else { list.get(index as usize).map(Some) }
    }
    let hair = pick(&gender.hair_styles, chosen.hair_style)?;
    let is_bald = hair.is_some_and(|hair| hair.bald);
    let features = [
        Some(&gender.obj_desc),
        hair.map(|hair| &hair.obj_desc),
        pick(&gender.eye_strips, chosen.eyes)?.map(|eyes| if is_bald { &eyes.bald_obj_desc } else { &eyes.obj_desc }),
        pick(&gender.nose_strips, chosen.nose)?.map(|nose| &nose.obj_desc),
        pick(&gender.mouth_strips, chosen.mouth)?.map(|mouth| &mouth.obj_desc),
    ];
    features.into_iter().flatten().for_each(|feature| look.apply(feature));
    look.model.palette = gender.base_palette;
    look.colour(
        pick(&gender.hair_colors, chosen.hair_color)?.and_then(|&set| look.shade(set, chosen.hair_hue)),
        Look::HAIR,
    );
    look.colour(look.shade(gender.skin_palette_set, chosen.skin_hue), Look::SKIN);
    look.colour(pick(&gender.eye_colors, chosen.eye_color)?.copied(), Look::EYES);
    Some(look.model)
}

impl Server {
    pub(crate) fn make_character(&mut self, request: &CharacterCreate) -> Result<ObjectId, CreationResult> {
        if !is_fit_name(&request.name) {
            return Err(CreationResult::NAME_BANNED);
        }
        if self.character_named(&request.name).is_some() {
            return Err(CreationResult::NAME_IN_USE);
        }
        let id = self.make_bare_character(request).ok_or(CreationResult::CORRUPT)?;
        self.put_on_chosen_clothes(id, request);
        self.fill(id, &STARTING_GEAR.map(Lot::from));
        self.equip_for_magic(id);
        Ok(id)
    }

    /// `None` if the request breaks CharGen's rules.
    pub(super) fn make_bare_character(&mut self, request: &CharacterCreate) -> Option<ObjectId> {
        let chargen = self.library.get::<CharGen>(CharGen::ID).ok()?;
        let heritage = chargen.heritages.get(request.heritage.0)?;
        let gender = heritage.genders.get(request.gender.0)?;
        let start = *chargen.start_areas.get(request.start_area as usize)?.locations.first()?;
        let values = attributes(request).map(|(_, value)| value);
        (values.iter().all(|value| ATTRIBUTE_RANGE.contains(value))
            && values.iter().sum::<u32>() <= heritage.attribute_credits)
            .then_some(())?;
        let (skills, credits) = self.chosen_skills(heritage, &request.skills)?;
        let look = face(
            Look { library: &self.library, setup: gender.setup, model: ObjDesc::default() },
            gender,
            &request.appearance,
        )?;

        let id = ObjectId(FIRST_CHARACTER_ID + self.serial());
        let mut object = Object::new(id, HUMAN, Kind::Creature);
        object.look = Some(look);
        describe_newcomer(&mut object, request, gender, credits);
        self.objects.insert(id, object);

        let title = usize::try_from(request.template)
            .ok()
            .and_then(|index| heritage.templates.get(index))
            .map(|profession| TitleId(profession.title));
        let character = Character {
            account: request.account.clone(),
            made_at: self.now,
            attributes: attributes(request)
                .into_iter()
                .map(|(key, initial)| (key, AttributeState { initial, ..Default::default() }))
                .collect(),
            skills,
            title: title.unwrap_or_default(),
            titles: title.into_iter().collect(),
            sanctuary: start,
            last_position: start,
            ..Character::default()
        };
        self.characters.insert(id, character);
        self.accounts.get_mut(&request.account)?.characters.push(id);
        self.restore_vitals(id, 1.0);
        Some(id)
    }

    /// The skills, and the credits left over.
    fn chosen_skills(
        &self,
        heritage: &dat::Heritage,
        chosen: &[Training],
    ) -> Option<(BTreeMap<Skill, SkillState>, i32)> {
        let table = self.library.get::<SkillTable>(SkillTable::ID).ok()?;
        let (mut skills, mut credits) = (BTreeMap::new(), heritage.skill_credits.cast_signed());
        for (id, &training) in (0..).zip(chosen).filter(|(_, training)| **training != Training::INACTIVE) {
            let Some(skill) = table.skills.get(id) else { continue };
            let native = heritage.skills.iter().find(|cost| cost.skill == id);
            let (trained, specialized) = native.map_or((skill.trained_cost, skill.specialized_cost), |cost| {
                (cost.trained_cost, cost.specialized_cost)
            });
            credits -= match training {
                Training::TRAINED => trained,
                Training::SPECIALIZED => specialized,
                _ => 0,
            };
            skills.insert(Skill(id), new_skill(training));
        }
        (credits >= 0).then_some((skills, credits))
    }

    /// With dats whose garments have no templates here, the clothes become part of the character's own look.
    pub(super) fn put_on_chosen_clothes(&mut self, id: ObjectId, request: &CharacterCreate) -> Done {
        let chargen = self.library.get::<CharGen>(CharGen::ID).ok()?;
        let (gender, chosen) =
            (chargen.heritages.get(request.heritage.0)?.genders.get(request.gender.0)?, &request.appearance);
        let outfit = [
            (&gender.pants, chosen.pants_style, chosen.pants_color, chosen.pants_hue),
            (&gender.shirts, chosen.shirt_style, chosen.shirt_color, chosen.shirt_hue),
            (&gender.footwear, chosen.footwear_style, chosen.footwear_color, chosen.footwear_hue),
            (&gender.headgears, chosen.headgear_style, chosen.headgear_color, chosen.headgear_hue),
        ];
        for (list, style, dye, shade) in outfit {
            let Some(gear) = list.get(style as usize) else { continue };
            if let Some(item) = self
                .population
                .template_of_class(gear.weenie)
                .map(|template| template.key)
                .and_then(|key| self.make(key))
            {
                self.object_mut(item)?.set(PropertyInt::PALETTE_TEMPLATE, dye.cast_signed());
                self.object_mut(item)?.set(PropertyFloat::SHADE, shade);
                self.put_on(id, item);
            } else {
                let model = self.objects.get_mut(&id)?.look.as_mut()?;
                let mut look = Look { library: &self.library, setup: gender.setup, model: std::mem::take(model) };
                look.wear(gear.clothing_table, dye, shade);
                *model = look.model;
            }
        }
        Some(())
    }

    /// A character trained in a school gets the guests' spells in it, with a wand and components.
    fn equip_for_magic(&mut self, id: ObjectId) -> Done {
        let is_schooled = |spell: &SpellId| {
            self.spell(*spell)
                .is_some_and(|spell| self.training(id, crate::combat::school_skill(spell.school)) >= Training::TRAINED)
        };
        let spells: Vec<_> = self.population.kit.spells.iter().copied().map(SpellId).filter(is_schooled).collect();
        if !spells.is_empty() {
            self.fill(id, &["wand".into()]);
            self.supply_components(id, &spells);
        }
        self.object_mut(id)?.spells = spells;
        Some(())
    }
}

fn describe_newcomer(object: &mut Object, request: &CharacterCreate, gender: &dat::Gender, credits: i32) {
    use {PropertyDataId as Data, PropertyInt as Int};
    object.tables.ints.extend([
        (Int::ITEM_TYPE, ItemType::CREATURE.bits().cast_signed()),
        (Int::CREATURE_TYPE, CreatureType::HUMAN.0.cast_signed()),
        (Int::ITEMS_CAPACITY, 102),
        (Int::CONTAINERS_CAPACITY, 7),
        (Int::ITEM_USEABLE, Usable::NO.bits().cast_signed()),
        (Int::SHOWABLE_ON_RADAR, RadarBehavior::SHOW_ALWAYS.0.into()),
        (Int::PLAYER_KILLER_STATUS, NOT_A_KILLER),
        (Int::LEVEL, 1),
        (Int::AVAILABLE_SKILL_CREDITS, credits),
        (Int::GENDER, request.gender.0.cast_signed()),
        (Int::HERITAGE_GROUP, request.heritage.0.cast_signed()),
    ]);
    object.tables.int64s.extend([(PropertyInt64::TOTAL_EXPERIENCE, 0), (PropertyInt64::AVAILABLE_EXPERIENCE, 0)]);
    let records = [
        (Data::SETUP, gender.setup),
        (Data::MOTION_TABLE, gender.motion_table),
        (Data::SOUND_TABLE, gender.sound_table),
        (Data::COMBAT_TABLE, gender.combat_table),
        (Data::PHYSICS_EFFECT_TABLE, gender.script_table),
        (Data::ICON, gender.icon),
    ];
    object.tables.data_ids.extend(records.into_iter().filter(|(_, id)| !id.is_none()));
    object.set(PropertyString::NAME, request.name.clone());
    object.set(PropertyBool::STUCK, true);
    if ![0, 100].contains(&gender.scale) {
        object.set(PropertyFloat::DEFAULT_SCALE, f64::from(gender.scale) / 100.0);
    }
}
