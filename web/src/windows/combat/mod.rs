//! The bar that shows outside peace mode, with a page for attacks and one for spells.

mod jump;
mod spells;

use assets::ui::State;
use assets::ui::elements::combat::*;
use game::{CombatCommand, Event, Game, MagicCommand, SetOption};
use leptos::prelude::*;
use protocol::{AttackHeight, CharacterOption, CombatMode};

use crate::client;
use crate::keys::{self, Binding, Stroke};
use crate::layout::{self, Node};

fn mode() -> CombatMode {
    client::watch(Event::CombatMode, Game::combat_mode)
}

pub fn bind() {
    let attacks = || matches!(mode(), CombatMode::MELEE | CombatMode::MISSILE);
    let window = layout::window(ROOT).visible(move || attacks() || mode() == CombatMode::MAGIC);
    window.bare_child(ATTACK_PAGE).when_shown(attacks, bind_attacks);
    window.bare_child(SPELL_PAGE).when_shown(|| mode() == CombatMode::MAGIC, spells::bind);
    keys::on(|binding, stroke| {
        if stroke == Stroke::Press {
            press(binding);
        }
    });
    jump::bind();
}

/// The same keys work whichever page is up.
fn press(binding: Binding) {
    let (attack, magic) = match binding {
        Binding::LessPower => (CombatCommand::StepPower(-1), MagicCommand::StepBar(-1)),
        Binding::MorePower => (CombatCommand::StepPower(1), MagicCommand::StepBar(1)),
        Binding::AttackLow => (CombatCommand::Attack(AttackHeight::LOW), MagicCommand::StepChoice(-1)),
        Binding::AttackMedium => (CombatCommand::Attack(AttackHeight::MEDIUM), MagicCommand::CastChosen),
        Binding::AttackHigh => (CombatCommand::Attack(AttackHeight::HIGH), MagicCommand::StepChoice(1)),
        _ => return,
    };
    if client::read(Game::combat_mode) == CombatMode::MAGIC { client::send(magic) } else { client::send(attack) }
}

fn bind_attacks(page: Node) {
    page.state(|| if mode() == CombatMode::MISSILE { State::MISSILE_COMBAT } else { State::MELEE_COMBAT });
    page.child(WANTED_POWER)
        .level(|| client::watch(Event::Attack, Game::wanted_power))
        .on_slide(|power| client::send(CombatCommand::SetPower(power)));
    let meter = page.child(POWER);
    Effect::new(move || {
        let (power, wanted, fill) =
            client::watch(Event::Attack, |game| (game.power(), game.wanted_power(), game.power_fill()));
        let (goal, seconds) = fill.map_or((0.0, 0.0), |(_, whole)| (wanted, f64::from(wanted - power) * whole));
        meter.sweep_level(power, goal, seconds);
    });

    let group = page.child(HEIGHT);
    let mut buttons: Vec<_> =
        group.element().children.iter().filter(|child| child.widget.is_button()).cloned().collect();
    buttons.sort_by_key(|button| button.rect.y);
    for (button, height) in buttons.iter().zip([AttackHeight::HIGH, AttackHeight::MEDIUM, AttackHeight::LOW]) {
        let button = group.child(button.id).lit(move || client::watch(Event::Attack, Game::attack_height) == height);
        button.on_click(move || client::send(CombatCommand::Attack(height)));
    }

    for (id, option) in [(REPEAT, CharacterOption::AUTO_REPEAT_ATTACKS), (AUTO_TARGET, CharacterOption::AUTO_TARGET)] {
        let is_set = move || client::watch(Event::Options, |game| game.option(option));
        page.child(id).lit(is_set).on_click(move || client::send(SetOption(option, !is_set())));
    }
    for unused in [KEEP_IN_VIEW, RECKLESSNESS] {
        page.bare_child(unused).set_visible(false);
    }
}
