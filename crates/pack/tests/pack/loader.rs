use std::collections::{HashMap, HashSet};

use dat::*;
use pack::{Errand, Pack, PackId};
use wire::LandblockId;

use crate::town::{Host, Town, model};

fn visit(town: &Town, storage: HashMap<PackId, Pack>, meanwhile: impl FnOnce(&mut Host)) -> Host {
    let mut host = Host::new(&town.set, storage);
    for &image in &town.images {
        host.submit(Urgency::Later, move |library| library.get::<RenderSurface>(image).map(|_| Vec::new()));
    }
    for &setup in &town.setups {
        host.submit(Urgency::Soon, move |library| model(library, setup));
    }
    meanwhile(&mut host);
    host.settle();
    assert_eq!(host.finished.iter().filter(|job| job.output.is_some()).count(), town.images.len() + town.setups.len());
    host
}

#[test]
fn a_town_of_scattered_ids_comes_in_a_few_requests_with_large_textures_last() {
    let host = visit(&Town::new(140, 34, 500), HashMap::new(), |_| ());
    let first = host.fetched.iter().take_while(|(urgency, _)| *urgency == Urgency::Soon).count();
    assert!(first <= 20, "{first} requests");
    assert!(host.fetched[first..].iter().all(|(urgency, _)| *urgency == Urgency::Later));
    assert!(host.finished[..140].iter().all(|job| job.output == Some(vec![34])));

    let records = host.fetched.iter().flat_map(|(_, pack)| &pack.records);
    let (mut seen, mut repeated) = (HashSet::new(), records.clone());
    assert!(repeated.all(|(key, bytes)| seen.insert(key) || bytes.len() <= 24), "only materials may travel twice");
}

#[test]
fn a_second_visit_fetches_nothing_unless_storage_has_lost_it() {
    let town = Town::new(20, 5, 40);
    let first = visit(&town, HashMap::new(), |_| ());
    assert_eq!(visit(&town, first.storage.clone(), |_| ()).fetched, []);
    assert!(!visit(&town, first.storage, |host| host.storage.clear()).fetched.is_empty());
}

#[test]
fn a_failed_fetch_is_asked_for_again_and_is_not_taken_for_a_missing_record() {
    visit(&Town::new(2, 2, 2), HashMap::new(), |host| {
        host.run_jobs();
        let ticket = host.loader.next_errand(true).unwrap();
        assert_eq!(host.loader.next_errand(true), None);
        host.loader.finish(ticket, Vec::new());
    });
}

#[test]
fn ground_does_not_wait_for_a_wave_that_is_under_way_and_a_cancelled_job_fetches_nothing() {
    let town = Town::new(2, 1, 1);
    let (mut host, setups) = (Host::new(&town.set, HashMap::new()), town.setups);
    let (kept, dropped) = (setups[0], setups[1]);
    host.submit(Urgency::Soon, move |library| model(library, kept));
    let cancelled = host.submit(Urgency::Soon, move |library| model(library, dropped));
    host.run_jobs();
    host.loader.cancel(cancelled);
    assert!(
        matches!(host.loader.next_errand(true).unwrap().errand, Errand::Fetch(Urgency::Soon, groups) if groups.len() == 1)
    );
    host.submit(Urgency::Now, |library| library.get::<Region>(Region::ID).map(|_| Vec::new()));
    host.run_jobs();
    assert!(matches!(host.loader.next_errand(true).unwrap().errand, Errand::Fetch(Urgency::Now, _)));
}

#[test]
fn what_was_fetched_for_earlier_dats_is_ignored() {
    let town = Town::new(1, 1, 1);
    let (mut host, setup) = (Host::new(&town.set, HashMap::new()), town.setups[0]);
    host.submit(Urgency::Soon, move |library| model(library, setup));
    host.run_jobs();
    let ticket = host.loader.next_errand(true).unwrap();
    let packs = host.run_errand(&ticket.errand);
    host.loader.close();
    host.loader.open(EnumIdMap::MASTER);
    host.loader.finish(ticket.clone(), packs);
    host.run_jobs();
    assert_eq!(host.loader.next_errand(true).unwrap().errand, ticket.errand);
}

#[test]
fn land_comes_by_the_tile_and_an_interior_whole_with_word_of_what_is_not_there() {
    let (mut set, block) = (RecordSet::default(), LandblockId::new(0xA9, 0xB4));
    set.add(&Landblock { id: Landblock::id_of(block), ..Landblock::default() });
    let cell = |index| EnvCell { id: block.cell(index), environment: wire::DataId(0x0D00_0001), ..EnvCell::default() };
    (0x100..0x200).for_each(|index| set.add(&cell(index)));
    let mut host = Host::new(&set, HashMap::new());
    let neighbour = LandblockId::new(0xAF, 0xB0);
    for key in [
        Landblock::key(Landblock::id_of(block)),
        LandblockInfo::key(LandblockInfo::id_of(neighbour)),
        EnvCell::key(block.cell(0x150)),
        EnvCell::key(block.cell(0x1FF)),
        EnvCell::key(block.cell(0x200)),
    ] {
        host.submit(Urgency::Now, move |library| library.bytes(key).map(Vec::from));
        host.settle();
    }
    assert_eq!(
        host.finished.iter().map(|job| job.output.is_some()).collect::<Vec<_>>(),
        [true, false, true, true, false]
    );
    assert_eq!(host.fetched.len(), 2);
}

#[test]
fn patches_stand_in_for_the_dats_and_a_purged_cell_waits_for_the_game_server() {
    let (mut town, block) = (Town::new(0, 0, 1), LandblockId::new(1, 1));
    town.set.add(&Landblock { id: Landblock::id_of(block), ..Landblock::default() });
    let (mut host, image) = (Host::new(&town.set, HashMap::new()), town.images[0]);
    let land = Landblock::key(Landblock::id_of(block));
    let preview = move |library: &Library| Ok(library.get::<Preview>(image)?.image.pixels.to_vec());
    host.submit(Urgency::Soon, preview);
    host.settle();

    let red = RenderSurface::from_rgba(image, 1, 1, &[255, 0, 0, 255]).encode().unwrap();
    let compressed = [(red.len() as u32).to_le_bytes().into(), miniz_oxide::deflate::compress_to_vec_zlib(&red, 6)];
    let changes =
        vec![(RenderSurface::key(image), Change::Compressed(compressed.concat().into())), (land, Change::Purged)];
    host.loader.apply(Patch { iterations: None, changes });
    host.submit(Urgency::Soon, preview);
    host.submit(Urgency::Soon, move |library| {
        library.get::<LandblockInfo>(LandblockInfo::id_of(block)).map(|_| Vec::new())
    });
    host.settle();
    assert_eq!(host.finished[1].output, Some(vec![0, 0, 255, 255]));

    host.submit(Urgency::Now, move |library| library.bytes(land).map(Vec::from));
    host.run_jobs();
    assert_eq!(host.loader.next_errand(true).unwrap().errand, Errand::Ask(vec![land.id]));
    assert_eq!(host.loader.next_errand(true), None);
    host.loader.apply(Patch { iterations: None, changes: vec![(land, Change::Plain(vec![7].into()))] });
    host.run_jobs();
    assert_eq!(host.finished[3].output, Some(vec![7]));
}
