//! Blows, in words.

use protocol::{AttackConditions, ChatType, DamageLocation, DamageType};

use crate::{Game, text};

/// For each kind of damage: its name, and the verbs for a tenth of the victim's health, a quarter, a half and more.
const KINDS: [(DamageType, &str, [&str; 4]); 11] = [
    (DamageType::SLASH, "slashing", ["scratch", "cut", "slash", "mangle"]),
    (DamageType::PIERCE, "piercing", ["nick", "stab", "impale", "gore"]),
    (DamageType::BLUDGEON, "bludgeoning", ["graze", "bash", "smash", "crush"]),
    (DamageType::COLD, "cold", ["numb", "chill", "frost", "freeze"]),
    (DamageType::FIRE, "fire", ["singe", "scorch", "burn", "incinerate"]),
    (DamageType::ACID, "acid", ["blister", "sear", "corrode", "dissolve"]),
    (DamageType::ELECTRIC, "electrical", ["spark", "shock", "jolt", "blast"]),
    (DamageType::NETHER, "nether", ["scar", "twist", "wither", "eradicate"]),
    (DamageType::HEALTH, "health", ["drain", "exhaust", "siphon", "deplete"]),
    (DamageType::STAMINA, "stamina", ["drain", "exhaust", "siphon", "deplete"]),
    (DamageType::MANA, "mana", ["drain", "exhaust", "siphon", "deplete"]),
];
const THRESHOLDS: [f64; 3] = [0.1, 0.25, 0.5];

/// Such as "slashing/piercing".
pub(crate) fn damage_name(damage: DamageType) -> String {
    let names: Vec<_> = KINDS.iter().filter(|(kind, ..)| damage.contains(*kind)).map(|&(_, name, _)| name).collect();
    if names.is_empty() { "plain".to_owned() } else { names.join("/") }
}

pub(crate) struct Blow {
    pub kind: DamageType,
    /// Of the victim's health.
    pub fraction: f64,
    pub damage: u32,
    pub critical: bool,
    pub conditions: AttackConditions,
}

impl Blow {
    fn verb(&self) -> &'static str {
        let severity = THRESHOLDS.iter().filter(|&&threshold| self.fraction > threshold).count();
        KINDS.iter().find(|(kind, ..)| self.kind.contains(*kind)).map_or("hit", |(.., verbs)| verbs[severity])
    }

    /// Puts the blow's exclamations before who struck whom, and its damage after.
    fn sentence(&self, strike: &str) -> String {
        let cries = [
            (self.critical, "Critical hit! "),
            (self.conditions.contains(AttackConditions::OVERPOWER), "Overpower! "),
            (self.conditions.contains(AttackConditions::SNEAK_ATTACK), "Sneak attack! "),
            (self.conditions.contains(AttackConditions::RECKLESSNESS), "Reckless! "),
        ];
        let cries: String = cries.into_iter().filter(|&(applies, _)| applies).map(|(_, cry)| cry).collect();
        let averted = self.conditions.contains(AttackConditions::CRITICAL_PROTECTION_AUGMENTATION);
        let averted = if averted { " An augmentation averts a critical hit!" } else { "" };
        format!(
            "{cries}{strike} for {} of {} damage!{averted}",
            text::counted(self.damage, "point"),
            damage_name(self.kind)
        )
    }
}

impl Game {
    pub(crate) fn dealt_blow(&mut self, defender: &str, blow: &Blow) {
        self.print(ChatType::COMBAT_SELF, blow.sentence(&format!("You {} {defender}", blow.verb())));
    }

    pub(crate) fn took_blow(&mut self, attacker: &str, location: DamageLocation, blow: &Blow) {
        let part = text::words(location.name().or(Some("BODY"))).to_ascii_lowercase();
        self.print(
            ChatType::COMBAT_ENEMY,
            blow.sentence(&format!("{attacker} {} your {part}", text::plural(blow.verb()))),
        );
        self.attacked_by(attacker);
    }

    pub(crate) fn evaded(&mut self, attacker: &str) {
        self.print(ChatType::COMBAT_ENEMY, format!("You evaded {attacker}!"));
        self.attacked_by(attacker);
    }
}
