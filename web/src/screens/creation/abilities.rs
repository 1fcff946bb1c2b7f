//! The pages that spend credits.

use game::text::{counted, words};
use game::{ATTRIBUTES, CharacterDraft, SkillChoice};
use leptos::prelude::*;
use protocol::Training;

use super::{Draft, slider};
use crate::windows::parts::{button_if, fact, heading, line};

pub fn attributes() -> AnyView {
    let draft = expect_context::<Draft>();
    let row = move |attribute: protocol::Attribute| {
        let value = Signal::derive(move || draft.read().attribute(attribute));
        let set = Box::new(move |value| draft.write().set_attribute(attribute, value));
        slider(words(attribute.name()), *CharacterDraft::ATTRIBUTE_RANGE.start(), true, value, set)
    };
    view! { {move || fact("Credits left", draft.read().attribute_credits())} {ATTRIBUTES.map(row)} }.into_any()
}

pub fn skills() -> AnyView {
    let draft = expect_context::<Draft>();
    let list = move || {
        let (credits, rows) = draft.with(|draft| (draft.skill_credits(), draft.skills()));
        let (mut parts, mut section) = (vec![fact("Credits left", credits)], None);
        for row in rows {
            if section.replace(row.training) != Some(row.training) {
                parts.push(heading(words(row.training.name())));
            }
            parts.push(skill(draft, row, credits));
        }
        parts
    };
    list.into_any()
}

fn skill(draft: Draft, row: SkillChoice, credits: u32) -> AnyView {
    let SkillChoice { skill, name, training, value, trained_cost, specialized_cost, .. } = row;
    let step = move |to: Training| move || _ = draft.write().set_training(skill, to);
    let (raise, cost) = match training {
        Training::UNTRAINED => ("Train", trained_cost),
        _ => ("Specialize", specialized_cost.saturating_sub(trained_cost)),
    };
    let mut rest = vec![value.into_any()];
    if training > Training::UNTRAINED {
        rest.push(button_if(
            training == Training::SPECIALIZED || trained_cost > 0,
            "Lower",
            step(Training(training.0 - 1)),
        ));
    }
    if training < Training::SPECIALIZED {
        rest.push(button_if(
            cost <= credits,
            format!("{raise}: {}", counted(cost, "credit")),
            step(Training(training.0 + 1)),
        ));
    }
    line(name, rest)
}
