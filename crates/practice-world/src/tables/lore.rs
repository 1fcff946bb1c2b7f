//! Titles, contracts, and what a name may not be.

use dat::{Contract, ContractTable, EnumMapper, StringEntry, StringTable, TabooTable, Taboos, string_hash};
use wire::DataId;

use crate::archive::Archive;
use crate::population::Population;

/// Retail's ids for the names of titles, and for the titles themselves.
const TITLE_NAMES: DataId = DataId(0x2200_0041);
const TITLE_STRINGS: DataId = DataId(0x2300_000E);
const ENGLISH: u32 = 1;

/// Numbered from 1. A profession gives the title of its own name.
pub const TITLES: [&str; 10] = [
    "Adventurer",
    "Archer",
    "Duelist",
    "Friend of Larkspur",
    "Healer",
    "Stormcaller",
    "Toadstool Picker",
    "Barrow Robber",
    "Soldier",
    "Giant's Bane",
];

/// Numbered from 1: a name, the task, the progress, who gives it, and the place where it is done.
pub const CONTRACTS: [[&str; 5]; 2] = [
    [
        "Capfolk Cull",
        "Warden Oswin wants five capfolk fewer on the barrow road.",
        "%d/5 capfolk",
        "Warden Oswin",
        "barrow",
    ],
    [
        "The Barrow Hoard",
        "Find the key that the capfolk elder keeps, and open the hoard.",
        "",
        "Hob the Innkeeper",
        "barrow",
    ],
];

pub fn add(archive: &mut Archive, population: &Population) {
    let name = |title: &str| format!("ID_CharacterTitle_{}", title.replace([' ', '\''], ""));
    archive.add(&EnumMapper { id: TITLE_NAMES, base: DataId::NONE, names: (1..).zip(TITLES.map(name)).collect() });
    let entry = |title: &str| {
        (string_hash(&name(title)), StringEntry { fragments: vec![title.to_owned()], ..StringEntry::default() })
    };
    archive.add(&StringTable { id: TITLE_STRINGS, language: ENGLISH, strings: TITLES.map(entry).into() });

    let contract = |(id, [name, description, progress, giver, place]): (u32, [&str; 5])| {
        let quest = name.replace(' ', "");
        let contract = Contract {
            id,
            name: name.to_owned(),
            description: description.to_owned(),
            description_progress: progress.to_owned(),
            start_npc: giver.to_owned(),
            end_npc: giver.to_owned(),
            quest_flag_started: format!("{quest}Started"),
            quest_flag_finished: format!("{quest}Finished"),
            start_location: population.start,
            end_location: population.start,
            quest_area: population.place(place).unwrap_or_default(),
            ..Contract::default()
        };
        (id, contract)
    };
    archive.add(&ContractTable { id: ContractTable::ID, contracts: (1..).zip(CONTRACTS).map(contract).collect() });

    let taboos = Taboos { patterns: vec!["*admin*".to_owned()], ..Taboos::default() };
    archive.add(&TabooTable { id: TabooTable::ID, audiences: [(1, taboos)].into() });
}
