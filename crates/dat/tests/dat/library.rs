use dat::*;
use wire::{DataId, Wire};

const PALETTE: DataId = DataId(0x0400_0001);

fn palette(id: DataId) -> Palette {
    Palette { id, colors: vec![Color::default(); 256] }
}

/// Does what a host does, and says how many records were wanted.
fn feed(library: &Library, set: &RecordSet) -> usize {
    let wanted = library.take_wanted();
    wanted.iter().for_each(|&key| library.supply(key, set.read(key).unwrap()));
    wanted.len()
}

#[test]
fn a_streamed_record_is_pending_until_supplied_and_all_are_asked_for_at_once() {
    let (library, mut set) = (Library::streamed(), RecordSet::default());
    set.add(&palette(PALETTE));
    let ids = [DataId(PALETTE.0 + 1), DataId::NONE, PALETTE];
    assert_eq!(library.get_all::<Palette>(ids), Err(Absent::Pending));
    assert_eq!(feed(&library, &set), 2);
    assert_eq!(library.get_each::<Palette>(ids), Ok(vec![None, None, Some(palette(PALETTE).into())]));
    assert_eq!(library.bytes(Palette::key(PALETTE)).unwrap(), palette(PALETTE).to_bytes().unwrap());
    assert_eq!(feed(&library, &set), 0);
}

#[test]
fn a_layout_and_the_property_types_it_needs_come_in_one_trip() {
    let (library, mut set) = (Library::streamed(), RecordSet::default());
    let desc = PropertyDesc { name: 5, kind: PropertyType::FLOAT, ..PropertyDesc::default() };
    set.add(&MasterProperty { id: MasterProperty::ID, properties: [(5, desc)].into(), ..MasterProperty::default() });
    let state = StateDesc { properties: [(5, PropertyValue::Float(0.5))].into(), ..StateDesc::default() };
    let elements = [(1, ElementDesc { state, ..ElementDesc::default() })].into();
    let layout = LayoutDesc { id: DataId(0x2100_0001), elements, ..LayoutDesc::default() };
    set.add(&layout);
    assert_eq!(library.get::<LayoutDesc>(layout.id), Err(Absent::Pending));
    assert_eq!(feed(&library, &set), 2);
    assert_eq!(*library.get::<LayoutDesc>(layout.id).unwrap(), layout);
}

#[test]
fn a_record_that_does_not_decode_or_is_of_another_type_is_missing() {
    let mut set = RecordSet::default();
    set.insert_bytes(DatKind::Portal, Setup::HUMAN.0, vec![1, 2, 3].into());
    set.add(&palette(PALETTE));
    let library = set.into_library();
    assert_eq!(library.get::<Setup>(Setup::HUMAN), Err(Absent::Missing));
    assert_eq!(library.get::<Setup>(PALETTE), Err(Absent::Missing));
    assert!(library.get::<Palette>(PALETTE).is_ok());
}

#[test]
fn a_row_is_looked_up_through_the_master_map() {
    let (mut set, group) = (RecordSet::default(), DataId(0x2500_0009));
    set.add(&EnumIdMap { id: EnumIdMap::MASTER, client_ids: [(5, group)].into(), ..EnumIdMap::default() });
    set.add(&EnumIdMap {
        id: group,
        client_ids: (0..40).rev().map(|row| (row * 3, DataId(row))).collect(),
        ..EnumIdMap::default()
    });
    let library = Library::over(std::sync::Arc::new(set.to_dats().unwrap()));
    assert_eq!(library.lookup(5, 21), Ok(DataId(7)));
    assert_eq!([library.lookup(5, 0), library.lookup(5, 22), library.lookup(6, 21)], [Err(Absent::Missing); 3]);
}

#[test]
fn trimming_drops_the_least_recent_and_keeps_what_is_held() {
    let mut set = RecordSet::default();
    let ids: Vec<_> = (0..100).map(|index| DataId(PALETTE.0 + index)).collect();
    ids.iter().for_each(|&id| set.add(&palette(id)));
    let library = set.into_library();
    let _held = library.get::<Palette>(ids[0]);
    library.get_all::<Palette>(ids[1..].iter().copied()).unwrap();
    let budget = library.weight() / 2;
    library.trim(budget);
    assert!(library.weight() <= budget);
    assert_eq!([0, 1, 99].map(|index| library.knows(Palette::key(ids[index]))), [true, false, true]);
    assert!(library.get::<Palette>(ids[1]).is_ok());
}
