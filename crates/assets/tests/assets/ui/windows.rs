//! The practice layouts, held to what is published about retail's.

use assets::Build;
use assets::ui::elements::*;
use assets::ui::*;
use dat::{ElementDesc, EnumIdMap, LayoutDesc, Library, RenderSurface};
use game::SLOTS;
use wire::{DataId, Wire};

use super::{PRACTICE, build_streamed, practice};

fn interface() -> Interface {
    InterfaceRequest.build(&practice()).unwrap()
}

fn problems(library: &Library) -> Vec<String> {
    InterfaceRequest.build(library).unwrap().problems(library, &SLOTS.map(|slot| (slot.name, slot.element)))
}

fn empty_art_of(interface: &Interface, list: ElementId) -> (u32, u32) {
    let prototype = interface.hud.find(list).unwrap().cell_prototype().unwrap();
    (prototype.0, interface.empty_art(prototype).unwrap().0)
}

#[test]
fn every_window_binds() {
    assert_eq!(problems(&practice()), Vec::<String>::new());
}

#[test]
fn the_interface_streams_in_a_few_round_trips_and_survives_the_way_to_the_page() {
    let (streamed, trips) = build_streamed(&InterfaceRequest);
    assert!(trips <= 9, "{trips} round trips");
    assert_eq!(Interface::from_bytes(&streamed.to_bytes().unwrap()).unwrap(), interface());
}

#[test]
fn the_item_windows_have_retails_types_and_sizes() {
    let hud = interface().hud;
    let expected = [
        (inventory::ROOT, 0x1000_0023, [0, 0, 300, 362]),
        (inventory::TITLE, 0x0C, [0, 0, 276, 25]),
        (inventory::CLOSE, 1, [276, 0, 24, 23]),
        (inventory::CONTENTS, 0x1000_0031, [15, 20, 192, 96]),
        (inventory::MAIN_PACK, 0x1000_0031, [6, 32, 36, 36]),
        (inventory::BURDEN_METER, 7, [44, 8, 11, 58]),
        (paperdoll::ROOT, 0x1000_0024, [0, 23, 224, 214]),
        (ElementId(0x1000_05AE), 0x1000_0031, [48, 64, 32, 32]),
        (ElementId(0x1000_0597), 0x1000_0031, [190, 8, 32, 32]),
        (toolbar::SHORTCUTS[0], 0x1000_0031, [6, 58, 32, 32]),
        (toolbar::EXAMINE, 1, [218, 27, 22, 31]),
        (vitals::METERS[1], 7, [5, 21, 150, 16]),
    ];
    for (id, widget, [x, y, width, height]) in expected {
        let element = hud.find(id).unwrap();
        assert_eq!((element.widget, element.rect), (Widget(widget), Rect { x, y, width, height }), "{id}");
    }
}

#[test]
fn each_list_takes_its_empty_art_from_its_own_prototype() {
    let interface = interface();
    assert_eq!(empty_art_of(&interface, inventory::CONTENTS), (0x1000_033A, 0x0600_4D20));
    for packs in [inventory::MAIN_PACK, inventory::SIDE_PACKS] {
        assert_eq!(empty_art_of(&interface, packs), (0x1000_033F, 0x0600_0F6E), "the icon's art, not the open frame");
    }
    let (prototypes, art): (Vec<_>, std::collections::HashSet<_>) =
        toolbar::SHORTCUTS.iter().map(|&slot| empty_art_of(&interface, slot)).unzip();
    assert_eq!(prototypes, (0x1000_043B..=0x1000_0443).chain(0x1000_06C1..=0x1000_06C9).collect::<Vec<_>>());
    assert_eq!(art.len(), 18);
}

#[test]
fn all_24_slots_have_retails_mask_prototype_and_empty_art() {
    // The low halves of element, prototype and image, then the mask.
    let retail = [
        (0x1DA, 0x446, 0x0F68, 0x8000),
        (0x1DB, 0x447, 0x0F5D, 0x10000),
        (0x1DC, 0x448, 0x0F5A, 0x40000),
        (0x1DD, 0x449, 0x0F6A, 0x20000),
        (0x1DE, 0x44A, 0x0F6B, 0x80000),
        (0x1DF, 0x44B, 0x0F66, 0x3500000),
        (0x1E0, 0x44C, 0x0F5E, 0x800000),
        (0x1E1, 0x44D, 0x0F6C, 0x200000),
        (0x1E2, 0x44E, 0x32C5, 0x2),
        (0x1E3, 0x44F, 0x32C4, 0x40),
        (0x58E, 0x58F, 0x6A6C, 0x4000000),
        (0x5E9, 0x5EA, 0x708F, 0x8000000),
        (0x595, 0x592, 0x6BEF, 0x10000000),
        (0x596, 0x593, 0x6BF0, 0x20000000),
        (0x597, 0x594, 0x6BF1, 0x40000000),
        (0x5AB, 0x5B4, 0x6D7F, 0x1),
        (0x5AC, 0x5B5, 0x6D7B, 0x200),
        (0x5AD, 0x5B6, 0x6D79, 0x400),
        (0x5AE, 0x5B7, 0x6D87, 0x800),
        (0x5AF, 0x5B8, 0x6D81, 0x1000),
        (0x5B0, 0x5B9, 0x6D7D, 0x20),
        (0x5B1, 0x5BA, 0x6D89, 0x2000),
        (0x5B2, 0x5BB, 0x6D83, 0x4000),
        (0x5B3, 0x5BD, 0x6D85, 0x100),
    ];
    let interface = interface();
    for (slot, (element, prototype, art, mask)) in SLOTS.iter().zip(retail) {
        assert_eq!(
            (slot.element, slot.prototype, slot.locations.bits()),
            (0x1000_0000 + element, 0x1000_0000 + prototype, mask)
        );
        assert_eq!(
            empty_art_of(&interface, ElementId(slot.element)),
            (slot.prototype, 0x0600_0000 + art),
            "{}",
            slot.name
        );
        assert_eq!(slot.is_armor(), (0x5AB..=0x5B3).contains(&element));
    }
}

#[test]
fn a_slot_without_its_empty_art_is_reported_by_name() {
    let mut records = PRACTICE.clone();
    records.remove::<RenderSurface>(DataId(0x0600_708F));
    let library = records.into_library();
    let problems = problems(&library);
    assert_eq!(problems[0], "paperdoll: the Cloak slot (0x100005E9) has no empty art");
}

#[test]
fn a_missing_layout_costs_its_window_and_is_named() {
    let mut records = PRACTICE.clone();
    records.remove::<LayoutDesc>(DataId(0x2100_0074));
    let library = records.into_library();
    assert_eq!(problems(&library), ["radar (0x100006D2) is missing"]);
}

#[test]
fn a_cell_has_every_layer_in_retails_order() {
    let interface = interface();
    let pack = interface.cell(pack_cell::ROOT).unwrap();
    let art = |id, state| pack.find(id).unwrap().image_in(state).map(|image| image.0 & 0xFFFF);
    let plain =
        [(cell::TRADE_MARK, 0x1DAE), (cell::SELL_MARK, 0x12D9), (cell::CAPACITY, 0x4D22), (cell::STRUCTURE, 0x4D24)];
    let more = [(cell::GHOST, 0x109A), (cell::SELECTION, 0x4D21), (pack_cell::OPEN, 0x5D9C)];
    for (id, image) in plain.into_iter().chain(more).chain(cell::COOLDOWNS.into_iter().zip(0x67CF..)) {
        assert_eq!(art(id, State::NONE), Some(image), "{id}");
    }
    let hints = [State::HINT_NONE, State::HINT_ACCEPT, State::HINT_REFUSE].map(|state| art(cell::DROP_HINT, state));
    assert_eq!(hints, [None, Some(0x11F9), Some(0x11F8)]);
    let toolbar_hint = interface.cell(ElementId(0x1000_043B)).unwrap().find(cell::DROP_HINT).unwrap();
    assert_eq!(toolbar_hint.image_in(State::HINT_ACCEPT), Some(DataId(0x0600_11FA)));
    for (digits, first) in [(Property::SHORTCUT_DIGITS, 0x0600_109E), (Property::GREY_SHORTCUT_DIGITS, 0x0600_1ACC)] {
        let digits = pack.find(cell::SHORTCUT_DIGIT).unwrap().property(digits).unwrap().list();
        assert_eq!(digits[..9], (first..first + 9).map(Value::Id).collect::<Vec<_>>());
    }
    assert!(interface.cell(cell::ROOT).unwrap().find(pack_cell::OPEN).is_none());

    let order = [
        cell::ICON,
        cell::SELL_MARK,
        cell::SHORTCUT_DIGIT,
        cell::CAPACITY,
        cell::GHOST,
        cell::SELECTION,
        cell::DROP_HINT,
    ];
    assert!(order.map(|id| pack.path_to(&|element| element.id == id).unwrap()).is_sorted());
}

#[test]
fn dats_with_other_ids_show_other_art() {
    fn shift(element: &mut ElementDesc) {
        let states = element.states.keys().collect::<Vec<_>>();
        for state in states {
            for step in &mut element.states.get_mut(state).unwrap().media {
                if let dat::Media::Image { image, .. } = step {
                    image.0 += 0x1_0000;
                }
            }
        }
        for child in element.children.keys().collect::<Vec<_>>() {
            shift(element.children.get_mut(child).unwrap());
        }
        if element.base_layout == CATALOG {
            element.base_layout = MOVED;
        }
    }
    const CATALOG: DataId = DataId(0x2100_0037);
    const MOVED: DataId = DataId(0x2100_0F37);
    let (library, mut records) = (practice(), PRACTICE.clone());
    let mut root = ElementDesc {
        children: library.get::<LayoutDesc>(CATALOG).unwrap().elements.clone(),
        ..ElementDesc::default()
    };
    shift(&mut root);
    records.remove::<LayoutDesc>(CATALOG);
    records.add(&LayoutDesc { id: MOVED, width: 800, height: 600, elements: root.children });
    let mut layouts = EnumIdMap::clone(&library.enum_map(group::LAYOUTS).unwrap());
    layouts.client_ids.insert(group::CELL_CATALOG_ROW, MOVED);
    records.add(&layouts);

    let (before, after) = (interface(), InterfaceRequest.build(&records.into_library()).unwrap());
    for list in
        SLOTS.map(|slot| ElementId(slot.element)).into_iter().chain(toolbar::SHORTCUTS).chain([inventory::CONTENTS])
    {
        assert_eq!(empty_art_of(&after, list).1, empty_art_of(&before, list).1 + 0x1_0000, "{list}");
    }
}

#[test]
fn the_click_map_has_retails_size_and_a_colour_for_each_part_of_the_figure() {
    let map = Picture::ClickMap.build(&practice()).unwrap();
    assert_eq!((map.width, map.height), (100, 214));
    let trunk = [(50, 20, 0x0000FF), (50, 60, 0x00FF00), (50, 90, 0xFF0000), (2, 2, 0)];
    let arms = [(20, 50, 0x00FFFF), (80, 85, 0xFF00FF), (20, 110, 0x008000)];
    let legs = [(40, 130, 0xFFFF00), (60, 170, 0x000080), (40, 200, 0x800000)];
    for (x, y, colour) in trunk.into_iter().chain(arms).chain(legs) {
        assert_eq!(image::pixel_at(&map, x, y).map(|pixel| u32::from_be_bytes(pixel) >> 8), Some(colour), "at {x},{y}");
    }
    assert_eq!(image::pixel_at(&map, 150, 60), None);
}

#[test]
fn tooltips_rows_fonts_and_defaults_come_with_the_interface() {
    let interface = interface();
    let close = interface.hud.find(inventory::CLOSE).unwrap();
    assert_eq!(close.property(Property::TOOLTIP_TEXT).and_then(Value::text), Some("Close"));
    assert_eq!(interface.template(close.tooltip_template().unwrap()).unwrap().id, ElementId(0x1000_0395));
    let row = interface.hud.find(examine::STATS).unwrap().row_templates().next().unwrap();
    assert_eq!(interface.template(row).unwrap().id, ElementId(0x1000_0166));
    assert_eq!(interface.defaults.get(Property::JUSTIFY_DOWN), Some(&Value::Id(4)));

    let font =
        interface.hud.find(inventory::TITLE).unwrap().property(Property::FONTS).unwrap().list()[0].font().unwrap();
    assert_eq!(font.line_height, 18);
    assert!((font.size - 15.5).abs() <= 0.5, "drawn at 15.5 px, and measured at {}", font.size);
}
