//! A character being made. Every change keeps it within what CharGen, and so the server, allows.

use std::sync::Arc;

use dat::{CharGen, SkillTable};
use protocol::{Appearance, Attribute, CharacterCreate, ClassId, Gender, Heritage, Skill, Training};
use wire::DataId;

use crate::text;

/// In the order in which the game lists them.
pub const ATTRIBUTES: [Attribute; 6] = [
    Attribute::STRENGTH,
    Attribute::ENDURANCE,
    Attribute::COORDINATION,
    Attribute::QUICKNESS,
    Attribute::FOCUS,
    Attribute::SELF,
];

const HUMAN: ClassId = ClassId(1);
const MIDDLE_SHADE: f64 = 0.5;

#[derive(Debug, Clone, PartialEq)]
pub struct CharacterDraft {
    pub name: String,
    /// Places in the lists of [`Self::body`], but for the colours of clothing, which are its `clothing_colors` themselves.
    pub appearance: Appearance,
    /// One of [`Self::start_areas`].
    pub start_area: u32,
    choices: Arc<CharGen>,
    skill_table: Arc<SkillTable>,
    heritage: (Heritage, dat::Heritage),
    gender: (Gender, dat::Gender),
    profession: usize,
    attributes: [u32; 6],
    skills: [Training; CharacterCreate::SKILL_COUNT],
}

/// A row of the skills page.
#[derive(Debug, Clone, PartialEq)]
pub struct SkillChoice {
    pub skill: Skill,
    pub name: String,
    pub description: String,
    pub icon: DataId,
    pub training: Training,
    /// What the skill will begin at.
    pub value: u32,
    /// The credits that being trained takes, and being specialized. Both are totals.
    pub trained_cost: u32,
    pub specialized_cost: u32,
}

impl CharacterDraft {
    pub const ATTRIBUTE_RANGE: std::ops::RangeInclusive<u32> = 10..=100;
    pub const NAME_LENGTH: usize = 32;

    pub(super) fn new(choices: Arc<CharGen>, skill_table: Arc<SkillTable>) -> Option<Self> {
        let first = choices.heritages.keys().min()?;
        let mut draft = Self {
            name: String::new(),
            appearance: Appearance {
                headgear_style: Appearance::NO_HEADGEAR,
                skin_hue: MIDDLE_SHADE,
                hair_hue: MIDDLE_SHADE,
                headgear_hue: MIDDLE_SHADE,
                shirt_hue: MIDDLE_SHADE,
                pants_hue: MIDDLE_SHADE,
                footwear_hue: MIDDLE_SHADE,
                ..Appearance::default()
            },
            start_area: 0,
            choices,
            skill_table,
            heritage: Default::default(),
            gender: Default::default(),
            profession: 0,
            attributes: [0; 6],
            skills: [Training::INACTIVE; CharacterCreate::SKILL_COUNT],
        };
        draft.set_heritage(Heritage(first));
        // The first profession is retail's blank one, whose credits are all unspent.
        let professions = &draft.heritage.1.templates;
        draft.set_profession(
            professions.iter().position(|profession| !profession.specialized_skills.is_empty()).unwrap_or(0),
        );
        (draft.heritage.0 != Heritage::NONE).then_some(draft)
    }

    /// The heritages that can be played, in order.
    pub fn heritages(&self) -> Vec<(Heritage, &dat::Heritage)> {
        let playable =
            self.choices.heritages.iter().filter(|(_, it)| !it.templates.is_empty() && !it.genders.is_empty());
        let mut heritages: Vec<_> = playable.map(|(id, heritage)| (Heritage(*id), heritage)).collect();
        heritages.sort_by_key(|&(id, _)| id);
        heritages
    }

    /// The chosen heritage, whose record lists its professions and genders.
    pub fn heritage(&self) -> (Heritage, &dat::Heritage) {
        (self.heritage.0, &self.heritage.1)
    }

    /// Keeps the gender and the profession's place in the list, where the new heritage has them.
    pub fn set_heritage(&mut self, id: Heritage) {
        let Some((_, heritage)) = self.heritages().into_iter().find(|&(found, _)| found == id) else { return };
        self.heritage = (id, heritage.clone());
        let genders = &self.heritage.1.genders;
        let gender = genders.keys().find(|&key| key == self.gender.0.0).or(genders.keys().min());
        self.set_gender(Gender(gender.unwrap_or_default()));
        self.start_area = self.start_areas().first().map_or(0, |&(area, _)| area);
        self.set_profession(if self.profession < self.heritage.1.templates.len() { self.profession } else { 0 });
    }

    pub fn gender(&self) -> Gender {
        self.gender.0
    }

    pub fn set_gender(&mut self, gender: Gender) {
        if let Some(body) = self.heritage.1.genders.get(gender.0) {
            self.gender = (gender, body.clone());
        }
    }

    /// The faces, hair and clothes on offer.
    pub fn body(&self) -> &dat::Gender {
        &self.gender.1
    }

    /// The towns that this heritage may start in, its own first.
    pub fn start_areas(&self) -> Vec<(u32, &str)> {
        let offered = self.heritage.1.primary_start_areas.iter().chain(&self.heritage.1.secondary_start_areas);
        offered.filter_map(|&area| Some((area, self.choices.start_areas.get(area as usize)?.name.as_str()))).collect()
    }

    /// A place in the heritage's `templates`.
    pub fn profession(&self) -> usize {
        self.profession
    }

    /// Starts the attributes and skills again from a profession's.
    pub fn set_profession(&mut self, index: usize) {
        let Some(chosen) = self.heritage.1.templates.get(index).cloned() else { return };
        self.profession = index;
        self.attributes = [*Self::ATTRIBUTE_RANGE.start(); 6];
        let values =
            [chosen.strength, chosen.endurance, chosen.coordination, chosen.quickness, chosen.focus, chosen.willpower];
        ATTRIBUTES.into_iter().zip(values).for_each(|(attribute, value)| self.set_attribute(attribute, value));

        self.skills.fill(Training::INACTIVE);
        for skill in self.skill_table.clone().skills.keys() {
            self.set_training(Skill(skill), Training::UNTRAINED);
        }
        for (skills, training) in
            [(chosen.specialized_skills, Training::SPECIALIZED), (chosen.trained_skills, Training::TRAINED)]
        {
            for skill in skills.into_iter().map(Skill) {
                self.set_training(skill, training.max(self.training(skill)));
            }
        }
    }

    pub fn attribute(&self, attribute: Attribute) -> u32 {
        ATTRIBUTES.into_iter().zip(self.attributes).find(|&(found, _)| found == attribute).map_or(0, |(_, value)| value)
    }

    /// Goes as near to `value` as the range and the credits left allow.
    pub fn set_attribute(&mut self, attribute: Attribute, value: u32) {
        let most = (self.attribute(attribute) + self.attribute_credits()).min(*Self::ATTRIBUTE_RANGE.end());
        if let Some((_, held)) = ATTRIBUTES.into_iter().zip(&mut self.attributes).find(|(found, _)| *found == attribute)
        {
            *held = value.min(most).max(*Self::ATTRIBUTE_RANGE.start());
        }
    }

    /// Those not yet spent.
    pub fn attribute_credits(&self) -> u32 {
        self.heritage.1.attribute_credits.saturating_sub(self.attributes.iter().sum())
    }

    /// What a formula of the dats, such as a vital's, gives for these attributes.
    pub fn evaluate(&self, formula: &dat::Formula) -> u32 {
        crate::character::evaluate(formula, |attribute| self.attribute(attribute))
    }

    pub fn training(&self, skill: Skill) -> Training {
        self.skills.get(skill.0 as usize).copied().unwrap_or_default()
    }

    /// Returns whether the credits were enough. A skill that is free to train cannot be left untrained.
    pub fn set_training(&mut self, skill: Skill, training: Training) -> bool {
        let free = self.cost(skill, Training::TRAINED) == Some(0);
        let training =
            training.clamp(if free { Training::TRAINED } else { Training::UNTRAINED }, Training::SPECIALIZED);
        let credits = self.skill_credits() + self.cost(skill, self.training(skill)).unwrap_or(0);
        let affordable = self.cost(skill, training).is_some_and(|cost| cost <= credits);
        if let Some(held) = self.skills.get_mut(skill.0 as usize).filter(|_| affordable) {
            *held = training;
        }
        affordable
    }

    /// Those not yet spent.
    pub fn skill_credits(&self) -> u32 {
        let spent = (0..).map(Skill).zip(self.skills).filter_map(|(skill, training)| self.cost(skill, training));
        spent.fold(self.heritage.1.skill_credits, u32::saturating_sub)
    }

    fn cost(&self, skill: Skill, training: Training) -> Option<u32> {
        let usual = self.skill_table.skills.get(skill.0)?;
        // A heritage's own cost of specializing comes on top of training; the skill table's includes it.
        let (trained, specialized) = match self.heritage.1.skills.iter().find(|cost| cost.skill == skill.0) {
            Some(own) => (own.trained_cost, own.trained_cost.saturating_add(own.specialized_cost)),
            None => (usual.trained_cost, usual.specialized_cost),
        };
        match training {
            Training::SPECIALIZED => specialized.try_into().ok(),
            Training::TRAINED => trained.try_into().ok(),
            _ => Some(0),
        }
    }

    /// The skills on offer: the specialized, then the trained, then the rest, each by name.
    pub fn skills(&self) -> Vec<SkillChoice> {
        let row = |(id, record): &(u32, dat::Skill)| {
            let (skill, training) = (Skill(*id), self.training(Skill(*id)));
            let bonus = match training {
                Training::SPECIALIZED => 10,
                Training::TRAINED => 5,
                _ => 0,
            };
            let usable = crate::character::is_usable(record, training);
            Some(SkillChoice {
                skill,
                name: record.name.clone(),
                description: record.description.clone(),
                icon: record.icon,
                training,
                value: if usable { self.evaluate(&record.formula) + bonus } else { 0 },
                trained_cost: self.cost(skill, Training::TRAINED)?,
                specialized_cost: self.cost(skill, Training::SPECIALIZED)?,
            })
        };
        let mut rows: Vec<_> = self.skill_table.skills.iter().filter_map(row).collect();
        rows.sort_by(|a, b| b.training.cmp(&a.training).then_with(|| a.name.cmp(&b.name)));
        rows
    }

    /// The name as it will be sent: single spaces, and a capital to begin with.
    pub fn tidy_name(&self) -> String {
        text::capitalised(&self.name.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// Why the character cannot be made yet.
    pub fn problem(&self) -> Option<&'static str> {
        let name = self.tidy_name();
        if name.is_empty() {
            Some("The character needs a name. Type one.")
        } else if !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || !name.chars().all(|c| c.is_ascii_alphabetic() || matches!(c, ' ' | '\'' | '-'))
        {
            Some(
                "A name begins with a letter, and has only the letters A to Z, spaces, hyphens and apostrophes. Change it.",
            )
        } else if name.len() > Self::NAME_LENGTH {
            Some("A name has at most 32 characters. Shorten it.")
        } else {
            None
        }
    }

    /// The appearance with every choice inside its list, as a server does not answer otherwise.
    pub fn settled_appearance(&self) -> Appearance {
        let (mut look, body) = (self.appearance, self.body());
        let within = |choice: u32, count: usize| choice.min((count as u32).saturating_sub(1));
        look.eyes = within(look.eyes, body.eye_strips.len());
        look.nose = within(look.nose, body.nose_strips.len());
        look.mouth = within(look.mouth, body.mouth_strips.len());
        look.hair_color = within(look.hair_color, body.hair_colors.len());
        look.eye_color = within(look.eye_color, body.eye_colors.len());
        look.hair_style = within(look.hair_style, body.hair_styles.len());
        look.shirt_style = within(look.shirt_style, body.shirts.len());
        look.pants_style = within(look.pants_style, body.pants.len());
        look.footwear_style = within(look.footwear_style, body.footwear.len());
        if look.headgear_style as usize >= body.headgears.len() {
            look.headgear_style = Appearance::NO_HEADGEAR;
        }
        // A colour of clothing is not a place but a palette template.
        for color in [&mut look.headgear_color, &mut look.shirt_color, &mut look.pants_color, &mut look.footwear_color]
        {
            if !body.clothing_colors.contains(color) {
                *color = body.clothing_colors.first().copied().unwrap_or_default();
            }
        }
        look
    }

    pub(super) fn message(&self, account: &str, slot: u32) -> CharacterCreate {
        let [strength, endurance, coordination, quickness, focus, willpower] = self.attributes;
        let areas = self.start_areas();
        CharacterCreate {
            account: account.to_owned(),
            version: 1,
            heritage: self.heritage.0,
            gender: self.gender.0,
            appearance: self.settled_appearance(),
            template: self.profession as i32,
            strength,
            endurance,
            coordination,
            quickness,
            focus,
            willpower,
            slot,
            class: HUMAN,
            skills: self.skills.to_vec(),
            name: self.tidy_name(),
            start_area: areas
                .iter()
                .find(|(area, _)| *area == self.start_area)
                .or(areas.first())
                .map_or(0, |area| area.0),
            ..CharacterCreate::default()
        }
    }
}
