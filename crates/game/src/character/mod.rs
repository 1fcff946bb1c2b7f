//! The character being played.

use protocol::{Attribute, Training};

/// The part of a skill or a vital that comes from attributes.
pub(crate) fn evaluate(formula: &dat::Formula, attribute: impl Fn(Attribute) -> u32) -> u32 {
    if formula.attribute1_multiplier == 0 {
        return 0;
    }
    let sum = attribute(Attribute(formula.attribute1)).saturating_add(attribute(Attribute(formula.attribute2)));
    (sum as f32 / formula.divisor.max(1) as f32).round() as u32
}

pub(crate) fn is_usable(skill: &dat::Skill, training: Training) -> bool {
    training >= Training::TRAINED || training == Training::UNTRAINED && skill.min_level == Training::UNTRAINED.0
}
