//! The people and portals of the towns on the mainland.

use super::fixtures::portal;
use super::folk::{Looks, NEVER_ATTACKS, person};
use crate::figure::body::{HairStyle, Sex};
use crate::look::dyes::Dye;
use crate::population::Place;
use crate::scale::towns::{APPEARANCES, LOOKS, Town};
use crate::template::{Data, Int, Template};

pub fn all(places: &[Place]) -> Vec<Template> {
    let townsperson = |town: Town, appearance: usize| {
        let hair = [Dye::Brown, Dye::Black, Dye::Yellow][appearance % 3];
        let skin = (appearance / 2 + town.look()) as u32 % 8;
        let looks = Looks(Sex::BOTH[appearance % 2], HairStyle::ALL[appearance % HairStyle::ALL.len()], hair, skin);
        person(town.key(appearance), &format!("Townsperson {}", appearance + 1), looks, Vec::new())
            .dyed(Dye::Brown)
            .with(Data::ClothingBase, town.clothing_table(appearance))
            .with(Int::Tolerance, NEVER_ATTACKS)
    };
    let of_town = |town: Town| {
        let onward = portal(town.key(APPEARANCES), "Portal to the Next Town", places, town.next().name());
        (0..APPEARANCES).map(move |appearance| townsperson(town, appearance)).chain([onward])
    };
    Town::all().take(LOOKS).flat_map(of_town).collect()
}
