use assets::ui::*;
use dat::{
    Absent, DrawMode, ElementDesc, Font, Glyph, Incorporation, LayoutDesc, MasterProperty, PropertyDesc, PropertyType,
    PropertyValue, RecordSet, StateDesc, StringEntry, StringInfo, StringTable,
};
use wire::DataId;

const LAYOUT: DataId = DataId(0x2100_0001);
const OTHER_LAYOUT: DataId = DataId(0x2100_0002);
const STRINGS: DataId = DataId(0x2300_0001);

/// An element with nothing of its own, pinned to the top left.
fn bare(id: u32) -> ElementDesc {
    ElementDesc { id, left_edge: 1, top_edge: 1, right_edge: 2, bottom_edge: 2, ..ElementDesc::default() }
}

fn field(id: u32, [x, y, width, height]: [i32; 4]) -> ElementDesc {
    ElementDesc { kind: 3, x: Some(x), y: Some(y), width: Some(width), height: Some(height), ..bare(id) }
}

fn derived(id: u32, base_element: u32) -> ElementDesc {
    ElementDesc { base_element, base_layout: OTHER_LAYOUT, ..bare(id) }
}

fn with(element: ElementDesc, children: impl IntoIterator<Item = ElementDesc>) -> ElementDesc {
    ElementDesc { children: children.into_iter().map(|child| (child.id, flagged(child))).collect(), ..element }
}

fn flagged(mut element: ElementDesc) -> ElementDesc {
    let given = [element.x, element.y, element.width, element.height, element.z_level.map(u32::cast_signed)];
    for (bit, given) in (1..).zip(given) {
        element.state.incorporation.set(Incorporation::from_bits_retain(1 << bit), given.is_some());
    }
    element
}

fn look(images: &[u32], margins: &[(Property, i32)]) -> StateDesc {
    StateDesc {
        media: images
            .iter()
            .map(|&image| dat::Media::Image { image: DataId(image), draw_mode: DrawMode::NORMAL })
            .collect(),
        properties: margins.iter().map(|&(property, value)| (property.0, PropertyValue::Integer(value))).collect(),
        ..StateDesc::default()
    }
}

/// Resolves `element`, whose bases stand in another layout.
fn resolved(element: ElementDesc, bases: Vec<ElementDesc>) -> Result<Element, Absent> {
    let mut records = RecordSet::default();
    let id = ElementId(element.id);
    for (id, elements) in [(LAYOUT, vec![element]), (OTHER_LAYOUT, bases)] {
        records.add(&LayoutDesc { id, width: 800, height: 600, elements: with(bare(0), elements).children });
    }
    let integer = PropertyType::INTEGER;
    let kinds = [
        (Property::MARGIN_LEFT, integer),
        (Property::MARGIN_TOP, integer),
        (Property::TEXT, PropertyType::STRING_INFO),
    ];
    let properties =
        kinds.into_iter().map(|(id, kind)| (id.0, PropertyDesc { kind, ..PropertyDesc::default() })).collect();
    records.add(&MasterProperty { id: MasterProperty::ID, properties, ..MasterProperty::default() });
    let entry = StringEntry { fragments: vec![r"One\ntwo ".into(), r" a\\b".into()], ..StringEntry::default() };
    records.add(&StringTable { id: STRINGS, language: 1, strings: [(7, entry)].into() });
    resolve(&records.into_library(), LAYOUT, id)
}

fn rect([x, y, width, height]: [i32; 4]) -> Rect {
    Rect { x, y, width, height }
}

fn child_ids(element: &Element) -> Vec<u32> {
    element.children.iter().map(|child| child.id.0).collect()
}

#[test]
fn each_edge_follows_its_own_mode() {
    let grown = |near, far| {
        let anchor = Anchor { near, far };
        Anchors { across: anchor, down: anchor }.follow(
            rect([100, 50, 200, 100]),
            rect([0, 0, 800, 600]),
            rect([0, 0, 1000, 700]),
        )
    };
    assert_eq!(grown(1, 1), rect([100, 50, 400, 200]));
    assert_eq!(grown(1, 2), rect([100, 50, 200, 100]));
    assert_eq!(grown(0, 0), rect([100, 50, 200, 100]));
    assert_eq!(grown(2, 1), rect([300, 150, 200, 100]));
    assert_eq!(grown(3, 3), rect([400, 300, 200, 100]));
    assert_eq!(grown(4, 4), rect([125, 58, 250, 117]));
}

#[test]
fn the_type_is_the_bases_and_geometry_changes_only_where_it_is_flagged() {
    let root = ElementDesc { kind: 0x0C, z_level: Some(7), default_state: 3, ..field(1, [10, 20, 30, 40]) };
    let middle = ElementDesc { width: Some(99), ..derived(2, 1) };
    let top = ElementDesc { kind: 1, x: Some(0), left_edge: 2, right_edge: 1, read_order: 5, ..derived(3, 2) };
    let element = resolved(top, vec![root, middle]).unwrap();
    assert_eq!((element.id, element.widget, element.rect), (ElementId(3), Widget::TEXT, rect([0, 20, 99, 40])));
    assert_eq!((element.depth, element.read_order, element.default_state), (7, 5, State::NONE));
    assert_eq!(element.anchors.across, Anchor::FAR);
}

#[test]
fn properties_override_states_merge_and_media_are_appended() {
    let (left, top) = (Property::MARGIN_LEFT, Property::MARGIN_TOP);
    let passing = StateDesc { pass_to_children: true, ..look(&[11], &[(left, 5)]) };
    let states = [(1, passing), (3, look(&[13], &[]))].into();
    let base = ElementDesc { state: look(&[10], &[(left, 1), (top, 2)]), states, ..field(1, [0; 4]) };
    let states = [(1, look(&[21], &[])), (2, look(&[], &[])), (6, look(&[0], &[]))].into();
    let element =
        resolved(ElementDesc { state: look(&[20], &[(top, 3)]), states, ..derived(2, 1) }, vec![base]).unwrap();

    let margins = |state| [left, top].map(|property| element.property_in(state, property).and_then(Value::integer));
    assert_eq!([margins(State::NONE), margins(State::NORMAL)], [[Some(1), Some(3)], [Some(5), Some(3)]]);
    assert_eq!(element.look.media, [Media::Image(DataId(10)), Media::Image(DataId(20))]);
    let images = [1, 2, 3, 6, 9].map(|state| element.image_in(State(state)).map(|id| id.0));
    assert_eq!(images, [Some(21), Some(20), Some(13), None, Some(20)]);
    assert!(element.state(State::NORMAL).unwrap().passes_to_children);
}

#[test]
fn children_merge_by_id_and_the_kept_ones_follow_the_new_size() {
    let stretched = |id| ElementDesc { right_edge: 1, bottom_edge: 1, read_order: id, ..field(id, [10, 10, 80, 80]) };
    let base = with(
        field(9, [0, 0, 100, 100]),
        [with(stretched(1), [stretched(5)]), with(stretched(2), [stretched(6)]), stretched(3)],
    );
    let changed = with(ElementDesc { x: Some(4), read_order: 2, ..bare(2) }, [ElementDesc { y: Some(1), ..bare(6) }]);
    let new = ElementDesc { read_order: 2, ..field(4, [0; 4]) };
    let element =
        resolved(with(ElementDesc { width: Some(150), ..derived(8, 9) }, [new, changed]), vec![base]).unwrap();

    let place = |id| element.find(ElementId(id)).unwrap().rect;
    assert_eq!(child_ids(&element), [1, 2, 3, 4], "a new child reads after the kept ones");
    assert_eq!([place(1), place(5)], [rect([10, 10, 130, 80]); 2]);
    assert_eq!([place(2), place(6)], [rect([4, 10, 80, 80]), rect([10, 1, 80, 80])]);
}

#[test]
fn siblings_paint_by_descending_depth_then_reading_order() {
    let child = |id, depth, read_order| ElementDesc { z_level: Some(depth), read_order, ..field(id, [0; 4]) };
    let parent = with(field(9, [0; 4]), [child(1, 0, 2), child(2, 0, 1), child(3, 100, 4), child(4, 10, 3)]);
    assert_eq!(child_ids(&resolved(parent, vec![]).unwrap()), [3, 4, 2, 1]);
}

#[test]
fn an_unknown_type_a_lost_base_or_a_cycle_costs_only_that_element() {
    let unknown = with(ElementDesc { kind: 0x77, ..field(1, [0; 4]) }, [field(5, [0; 4])]);
    let parent = with(field(9, [0; 4]), [unknown, derived(2, 404), derived(3, 20), field(4, [0; 4]), bare(6)]);
    assert_eq!(child_ids(&resolved(parent, vec![derived(20, 21), derived(21, 20)]).unwrap()), [4]);
    assert_eq!(resolved(derived(1, 404), vec![]), Err(Absent::Missing));
}

#[test]
fn a_layout_that_multiplies_without_end_is_cut_short() {
    let bases = (1..40).map(|id| with(field(id, [0; 4]), (0..4).map(|child| derived(100 + child, id + 1)))).collect();
    let mut elements = 0;
    resolved(derived(99, 1), bases).unwrap().walk(&mut |_| elements += 1);
    assert!((2..=100_000).contains(&elements), "{elements}");
}

#[test]
fn a_string_joins_its_fragments_and_loses_its_escapes() {
    let text = |string_id| {
        let info = PropertyValue::StringInfo(StringInfo { string_id, table: STRINGS, ..StringInfo::default() });
        let state = StateDesc { properties: [(Property::TEXT.0, info)].into(), ..StateDesc::default() };
        resolved(ElementDesc { state, ..field(1, [0; 4]) }, vec![]).unwrap().property(Property::TEXT).cloned()
    };
    assert_eq!((text(7), text(8)), (Some(Value::Text("One\ntwo  a\\b".into())), None));
}

#[test]
fn the_page_font_is_sized_to_be_no_wider_and_no_taller_than_the_dat_font() {
    let size = |width, max_height| {
        let glyphs =
            (32..127).map(|unicode| Glyph { unicode, width, before: -1, after: 2, ..Glyph::default() }).collect();
        FontMetrics::of(&Font { max_height, glyphs, ..Font::default() }).size
    };
    assert_eq!([size(4, 16), size(5, 16), size(20, 16)], [11.0, 13.25, 14.5]);
}
