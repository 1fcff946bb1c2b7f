//! The eight spell bars, one behind each tab.

use assets::ui::elements::combat::*;
use assets::ui::{State, Widget};
use game::{Event, Game, MagicCommand};
use leptos::prelude::*;
use protocol::CombatMode;

use crate::client;
use crate::layout::Node;
use crate::windows::items::{CellList, Face, Spot, Thing, Verdict, item_face};
use crate::windows::shortcuts::{self, FIRST_ROW};

fn open_bar() -> usize {
    client::watch(Event::SpellBars, Game::open_spell_bar)
}

pub fn bind(page: Node) {
    let panel = page.child(SPELL_TABS);
    Effect::new(move || panel.open_tab(open_bar()));
    for (index, (tab, page)) in panel.tabs().into_iter().enumerate() {
        tab.on_click(move || client::send(MagicCommand::OpenBar(index)));
        page.when_shown(move || open_bar() == index, move |page| bind_bar(page, index));
    }
    let chosen = || client::watch(Event::SpellBars, Game::chosen_spell);
    page.child(SPELL_NAME).text(move || {
        chosen()
            .map_or_else(|| "Drag spells here from the spellbook".to_owned(), |spell| Thing::Spell(spell).face().name)
    });
    page.child(CAST).enabled(move || chosen().is_some()).on_click(|| client::send(MagicCommand::CastChosen));

    let wand = || client::watch(Event::Equipment, Game::wand_spell);
    page.child(WAND_SPELL)
        .visible(move || wand().is_some())
        .picture(move || item_face(wand()?.0).picture)
        .tooltip(move || {
            wand()
                .map(|(_, spell)| format!("Cast {} from the wand", Thing::Spell(spell).face().name))
                .unwrap_or_default()
        })
        .on_click(|| client::send(MagicCommand::CastWand));
    shortcuts::on_key(|slot| {
        if slot < FIRST_ROW && client::read(Game::combat_mode) == CombatMode::MAGIC {
            client::send(MagicCommand::CastSlot(slot));
        }
    });
}

fn place_of(thing: Thing) -> Option<usize> {
    client::watch(Event::SpellBars, |game| game.spell_bar().iter().position(|&spell| thing == Thing::Spell(spell)))
}

fn bind_bar(page: Node, bar: usize) {
    let mut list = Default::default();
    page.element().walk(&mut |element| {
        if element.widget == Widget::ITEM_LIST {
            list = element.id;
        }
    });
    let at_place = |command: fn(usize) -> MagicCommand| {
        move |thing| place_of(thing).map(command).into_iter().for_each(client::send)
    };
    CellList::new(page.child(list))
        .face(|thing| thing.map(face).unwrap_or_default())
        .on_click(at_place(MagicCommand::Choose))
        .on_double_click(at_place(MagicCommand::CastSlot))
        .on_discard(|thing| thing.spell().map(MagicCommand::RemoveFromBar).into_iter().for_each(client::send))
        .on_drop(add)
        .show(move || {
            let spells = if open_bar() == bar { client::read(|game| game.spell_bar().to_vec()) } else { Vec::new() };
            spells.into_iter().map(|spell| Some(Thing::Spell(spell))).collect()
        });
}

fn face(thing: Thing) -> Face {
    Face {
        selected: client::watch(Event::SpellBars, Game::chosen_spell) == thing.spell(),
        shortcut: place_of(thing).filter(|&place| place < FIRST_ROW).map(|place| (place, false)),
        ..thing.face()
    }
}

fn add(thing: Thing, Spot { index, .. }: Spot) -> Verdict {
    let spell = thing.spell()?;
    Some((State::HINT_ACCEPT, Box::new(move || client::send(MagicCommand::AddToBar { spell, index }))))
}
