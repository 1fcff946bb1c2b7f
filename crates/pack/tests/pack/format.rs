use dat::*;
use pack::{Group, MAX_GROUPS, Manifest, Pack, format_groups, gather, parse_groups};

use crate::town::Town;

fn images(ids: impl IntoIterator<Item = wire::DataId>) -> Vec<Group> {
    ids.into_iter().map(|id| Group::of(RenderSurface::key(id))).collect()
}

#[test]
fn half_a_pack_or_a_changed_one_is_never_trusted() {
    let town = Town::new(0, 0, 1);
    let mut sealed = gather(&town.set.to_dats().unwrap(), &images(town.images)).unwrap().seal().unwrap();
    assert_eq!(Pack::unseal(&sealed).unwrap().1.records.len(), 1);
    assert!([0, 4, sealed.len() / 2, sealed.len() - 1].iter().all(|&length| Pack::unseal(&sealed[..length]).is_err()));
    sealed[100] ^= 1;
    assert!(Pack::unseal(&sealed).is_err());
}

#[test]
fn a_pack_stops_growing_when_it_is_full_and_says_how_far_it_got() {
    let town = Town::new(0, 0, 200);
    let groups = images(town.images);
    let pack = gather(&town.set.to_dats().unwrap(), &groups).unwrap();
    assert_eq!((pack.groups.as_slice(), pack.records.len()), (&groups[..128], 128));
}

#[test]
fn a_list_of_groups_has_one_spelling_and_a_limit() {
    assert_eq!(parse_groups("p02000001.cA8B0FFFE.l21000005.s06000001").unwrap().len(), 4);
    for wrong in ["", "p1", "p0200000a", "x02000001", "p02000002.p02000001", "p02000001.p02000001", "cA9B4FFFF", "../a"]
    {
        assert_eq!(parse_groups(wrong), None, "{wrong}");
    }
    let many = images((0..=MAX_GROUPS as u32).map(wire::DataId));
    assert!(parse_groups(&format_groups(&many[1..])).is_some());
    assert_eq!(parse_groups(&format_groups(&many)), None);
}

#[test]
fn the_version_follows_the_content() {
    let manifest = |shade| {
        let mut set = RecordSet::default();
        set.iteration = 9;
        set.insert(wire::DataId(0x0800_0001), &Surface::solid(Color::from_argb(shade)));
        Manifest::of(&set.to_dats().unwrap()).unwrap()
    };
    assert_eq!(manifest(1), manifest(1));
    assert_ne!(manifest(1).version, manifest(2).version);
    assert_eq!((manifest(1).iterations.language, manifest(1).master_map), (9, EnumIdMap::MASTER));
}
