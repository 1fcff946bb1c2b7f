use std::collections::BTreeSet;
use std::sync::Arc;

use dat::{DatKind, Dats, Landblock, Library, RecordSet};
use physics::land::{self, Terrain};
use practice_world::{Kind, Recipe};
use wire::{CellId, LandblockId};

use crate::RECORDS;

#[test]
fn the_same_seed_gives_the_same_bytes() {
    let again = Recipe::default().records();
    assert!(DatKind::ALL.into_iter().all(|file| again.records(file).eq(RECORDS.records(file))));
}

#[test]
fn an_export_knows_its_recipe_and_another_seed_is_another_island_with_sea_all_round() {
    let (folder, recipe) = (tempfile::tempdir().unwrap(), Recipe { seed: 7, ..Recipe::default() });
    RECORDS.write(folder.path()).unwrap();
    recipe.export(folder.path()).unwrap();
    let (library, first) = (Library::over(Arc::new(Dats::open(folder.path()).unwrap())), crate::library());
    assert_eq!(Recipe::of(&library), Some(recipe));

    let ids = RECORDS.records(DatKind::Cell).map(|(id, _)| CellId(id)).filter(|id| id.index() == Landblock::INDEX);
    let blocks: BTreeSet<_> = ids.map(CellId::landblock).collect();
    let heights = |library: &Library, block| library.get::<Landblock>(Landblock::id_of(block)).unwrap().heights;
    assert!(blocks.iter().any(|&block| heights(&library, block) != heights(&first, block)));
    for &block in blocks.iter().filter(|&&block| !Terrain::load(&library, block).unwrap().is_open_sea()) {
        // A server loads the neighbours of the neighbours of where one stands.
        let corners = [(-2, -2), (-2, 2), (2, -2), (2, 2)];
        let mut ring = corners
            .map(|(x, y)| LandblockId::new(block.x().wrapping_add_signed(x), block.y().wrapping_add_signed(y)))
            .into_iter();
        assert!(ring.all(|block| blocks.contains(&block)), "{block}");
    }
}

#[test]
fn an_export_will_not_overwrite_other_dats() {
    let folder = tempfile::tempdir().unwrap();
    RecordSet::default().write(folder.path()).unwrap();
    let portal = || std::fs::read(folder.path().join(DatKind::Portal.file_name())).unwrap();
    let before = portal();
    assert_eq!(Recipe::default().export(folder.path()).unwrap_err().kind(), std::io::ErrorKind::AlreadyExists);
    assert_eq!(portal(), before);
}

#[test]
fn a_town_has_a_hundred_people_of_forty_looks_and_the_crowd_ten_times_as_many() {
    let population = Recipe { retail_scale: true, ..Recipe::default() }.population();
    assert_eq!(population.place("town1"), Some(population.start));
    for (place, people) in [("town1", 100), ("town6", 100), ("crowd", 1000)] {
        let middle = population.place(place).unwrap();
        let near = population.spawns.iter().filter(|spawn| land::offset(&middle, &spawn.position).length() < 150.0);
        let (doors, others): (Vec<_>, Vec<_>) = near.map(|spawn| spawn.what.key).partition(|&key| key == "door");
        let folk: Vec<_> =
            others.into_iter().filter(|key| population.template(key).unwrap().kind == Kind::Creature).collect();
        assert_eq!((doors.len(), folk.len(), folk.iter().collect::<BTreeSet<_>>().len()), (40, people, 40), "{place}");
    }
}
