//! The pages of appearance.

use game::CharacterDraft;
use leptos::prelude::*;
use protocol::Appearance;

use super::{Draft, choice, slider};

fn numbered<T>(list: &[T]) -> Vec<(u32, String)> {
    (0..list.len() as u32).map(|index| (index, (index + 1).to_string())).collect()
}

fn named(gear: &[dat::Gear]) -> Vec<(u32, String)> {
    (0..).zip(gear.iter().map(|gear| gear.name.clone())).collect()
}

fn colours(draft: &CharacterDraft) -> Vec<(u32, String)> {
    draft
        .body()
        .clothing_colors
        .iter()
        .zip(1..)
        .map(|(&colour, number): (_, u32)| (colour, number.to_string()))
        .collect()
}

fn headgears(draft: &CharacterDraft) -> Vec<(u32, String)> {
    [vec![(Appearance::NO_HEADGEAR, "None".to_owned())], named(&draft.body().headgears)].concat()
}

fn shade(label: &str, hue: fn(&mut Appearance) -> &mut f64) -> AnyView {
    let draft = expect_context::<Draft>();
    let value = Signal::derive(move || (*hue(&mut draft.read().settled_appearance()) * 100.0).round() as u32);
    slider(
        label.to_owned(),
        0,
        false,
        value,
        Box::new(move |value| *hue(&mut draft.write().appearance) = f64::from(value) / 100.0),
    )
}

/// A menu for one field of the appearance.
macro_rules! feature {
    ($label:literal, $field:ident, $items:expr) => {
        choice(
            $label,
            $items,
            |draft| draft.settled_appearance().$field,
            |draft, value| draft.appearance.$field = value,
        )
    };
}

pub fn face() -> AnyView {
    vec![
        shade("Skin", |look| &mut look.skin_hue),
        feature!("Hair", hair_style, |draft| numbered(&draft.body().hair_styles)),
        feature!("Hair colour", hair_color, |draft| numbered(&draft.body().hair_colors)),
        shade("Hair shade", |look| &mut look.hair_hue),
        feature!("Eyes", eyes, |draft| numbered(&draft.body().eye_strips)),
        feature!("Eye colour", eye_color, |draft| numbered(&draft.body().eye_colors)),
        feature!("Nose", nose, |draft| numbered(&draft.body().nose_strips)),
        feature!("Mouth", mouth, |draft| numbered(&draft.body().mouth_strips)),
    ]
    .into_any()
}

pub fn clothes() -> AnyView {
    vec![
        feature!("Headgear", headgear_style, headgears),
        feature!("Headgear colour", headgear_color, colours),
        shade("Headgear shade", |look| &mut look.headgear_hue),
        feature!("Shirt", shirt_style, |draft| named(&draft.body().shirts)),
        feature!("Shirt colour", shirt_color, colours),
        shade("Shirt shade", |look| &mut look.shirt_hue),
        feature!("Trousers", pants_style, |draft| named(&draft.body().pants)),
        feature!("Trouser colour", pants_color, colours),
        shade("Trouser shade", |look| &mut look.pants_hue),
        feature!("Footwear", footwear_style, |draft| named(&draft.body().footwear)),
        feature!("Footwear colour", footwear_color, colours),
        shade("Footwear shade", |look| &mut look.footwear_hue),
    ]
    .into_any()
}
