use std::collections::HashSet;

use e2e::{Backend, Button, Cable, Chromium, Page, Server, element};
use serde_json::json;

use crate::cells::*;

const NECKLACE: u32 = 0x1000_01DA;
const LEFT_RING: u32 = 0x1000_01DC;
const WEAPON: u32 = 0x1000_01DF;
const AMMUNITION: u32 = 0x1000_01E0;
const SHIELD: u32 = 0x1000_01E1;
const TRINKET: u32 = 0x1000_058E;
const BLUE_AETHERIA: u32 = 0x1000_0595;
const YELLOW_AETHERIA: u32 = 0x1000_0596;
const RED_AETHERIA: u32 = 0x1000_0597;
const HEAD: u32 = 0x1000_05AB;
const CHEST: u32 = 0x1000_05AC;
const ABDOMEN: u32 = 0x1000_05AD;
const UPPER_ARMS: u32 = 0x1000_05AE;
const LOWER_ARMS: u32 = 0x1000_05AF;

const BLACK: u32 = 0xFF;
const WHITE: u32 = u32::MAX;

fn icon(page: &Page, cell: &str) -> Vec<u32> {
    picture(page, &format!("{cell} {}", element(ICON)))
}

fn layer(cell: &str, id: u32) -> String {
    format!("{cell} {}", element(id))
}

/// Opens the inventory, and drags its top edge up until the whole kit shows.
fn open_tall(page: &Page) {
    page.resize(1000, 720, 1.0);
    page.wait_for_element(&element(TOOLBAR));
    page.press("F12");
    let host = element(PANEL_HOST);
    page.drag(point_in(page, &host, (150.0, 2.0)), point_in(page, &host, (150.0, -94.0)));
    assert_eq!(place(page, &element(CONTENTS))[3], 192.0);
}

fn figure_shows(page: &Page, name: &str) -> Vec<[u8; 3]> {
    let [left, top, ..] = place(page, &element(DOLL_VIEWPORT)).map(|at| at as u32);
    let column = || {
        let shot = page.screenshot(name);
        (10..200).map(|y| shot.at(left + 46, top + y)).collect::<Vec<_>>()
    };
    // The alcove behind the figure is dark all over.
    e2e::poll(|| {
        Some(column()).filter(|column| column.iter().filter(|pixel| pixel.iter().any(|&c| c > 70)).count() > 60)
    })
    .expect("the figure is drawn")
}

#[test]
fn icons_fill_in_on_a_slow_link_and_follow_their_items() {
    let server = Server::practice();
    let cable = Cable::to(server.url());
    let page = Chromium::launch(Backend::WebGl2).new_page();
    page.open(&cable.url());
    page.play_now();
    page.wait_until_drawn();
    cable.limit(Some(60_000.0));
    cable.delay(std::time::Duration::from_millis(100));
    open_tall(&page);
    let icons = format!("[...document.querySelectorAll({})].filter(it => it.checkVisibility())", json!(element(ICON)));
    page.wait_for(&format!("{icons}.length == 140 && {icons}.every(it => it.style.backgroundImage)"));
    cable.limit(None);
    cable.delay(std::time::Duration::ZERO);
    let grid = element(CONTENTS);
    assert_eq!(
        page.eval::<usize>(&format!("document.querySelector({}).children.length", json!(format!("{grid} .cells")))),
        102
    );
    assert!(page.text(&element(TITLE)).starts_with("Inventory of "));
    assert_eq!(page.text(&element(HEADING)), "Contents of Backpack");
    assert!(page.text(&element(BURDEN_TEXT)).ends_with('%'));
    let overflowing = "[...document.querySelectorAll('.paper:not(.cells)')].filter(it => it.scrollWidth > it.clientWidth).map(it => it.innerText)";
    assert_eq!(page.eval::<Vec<String>>(overflowing), [""; 0]);
    let dressed = figure_shows(&page, "inventory");

    // Each kind of list, and each kind of slot, has empty art of its own.
    let kinds = [nth(&grid, 102), nth(&element(SIDE_PACKS), 7), element(SHORTCUT_8), element(SHORTCUT_9)];
    let empties = kinds.into_iter().chain([NECKLACE, LEFT_RING, AMMUNITION, TRINKET, HEAD, RED_AETHERIA].map(element));
    assert_eq!(empties.map(|cell| icon(&page, &cell)).collect::<HashSet<_>>().len(), 10);

    let count = |pixels: &[u32], colour| pixels.iter().filter(|&&pixel| pixel == colour).count();
    let plain = icon(&page, &cell_of(&page, "Greatsword"));
    assert!(count(&plain, BLACK) > 40 && count(&plain, WHITE) == 0, "an item with no effects has a black contour");

    let wand = cell_of(&page, "Tidewood Wand");
    let (in_pack, on_toolbar) = (format!("{grid} {wand}"), format!("{} {wand}", element(TOOLBAR)));
    assert_eq!(count(&icon(&page, &in_pack), BLACK), 0);
    page.wait_for_element(&layer(&in_pack, SHORTCUT_DIGIT));
    let writes = page.dom_writes(|| {
        command(&page, "@drain Tidewood Wand");
        for cell in [&in_pack, &on_toolbar] {
            e2e::poll(|| (count(&icon(&page, cell), BLACK) > 40).then_some(())).expect("the wand loses its glow");
        }
    });
    let to_cells: Vec<_> = writes.iter().filter(|write| write.contains("0x1000033B")).collect();
    assert!(to_cells.len() == 2 && to_cells.iter().all(|write| write.contains(&wand[14..24])), "{writes:?}");

    page.hover(&in_pack);
    assert_eq!(page.text("[role=tooltip]"), "Tidewood Wand");
    page.click(&in_pack);
    [&in_pack, &on_toolbar].into_iter().for_each(|cell| page.wait_for_element(&layer(cell, SELECTION)));
    let charm = cell_of(&page, "Lark's Charm");
    page.double_click(&charm);
    let wedges = json!(COOLDOWNS.map(|id| layer(&charm, id)).collect::<Vec<_>>().join(","));
    page.wait_for(&format!("[...document.querySelectorAll({wedges})].filter(it => it.checkVisibility()).length == 1"));

    for (bits, open) in [(1, 1), (3, 2), (7, 3), (0, 0)] {
        command(&page, &format!("@enable-aetheria {bits}"));
        let sigils = json!([BLUE_AETHERIA, YELLOW_AETHERIA, RED_AETHERIA].map(element));
        page.wait_for(&format!(
            "{sigils}.every((it, index) => document.querySelector(it).checkVisibility() == index < {open})"
        ));
    }

    // The figure takes a coat, shows it, and gives it up again by its click map.
    command(&page, "@ci coat");
    let (coat, figure) = (cell_of(&page, "Studded Coat"), element(DOLL_CLICK_MASK));
    let forearm = point_in(&page, &figure, (20.0, 85.0));
    page.double_click(forearm);
    wait_until_in(&page, &grid, &cell_of(&page, "Leather Bracers"));
    page.drag(&coat, &figure);
    wait_until_gone(&page, &coat);
    e2e::poll(|| (figure_shows(&page, "inventory-coat") != dressed).then_some(())).expect("the figure wears the coat");
    assert!(!page.shows(&element(CHEST)));
    page.click(&element(DOLL_SHOW_SLOTS));
    for slot in [CHEST, ABDOMEN, UPPER_ARMS, LOWER_ARMS] {
        wait_until_in(&page, &element(slot), &coat);
    }
    assert!(!page.shows(&element(DOLL_VIEWPORT)));
    page.screenshot("inventory-slots");
    page.click(&element(DOLL_SHOW_SLOTS));
    page.drag(point_in(&page, &figure, (50.0, 60.0)), &nth(&grid, 1));
    wait_until_in(&page, &grid, &coat);
    assert_no_complaints(&page);
}

#[test]
fn items_are_dragged_between_packs_doll_toolbar_ground_and_chest() {
    let server = Server::practice();
    let page = Page::play(&server, Backend::WebGpu);
    open_tall(&page);
    figure_shows(&page, "inventory-webgpu");
    let (grid, weapon, shield_slot) = (element(CONTENTS), element(WEAPON), element(SHIELD));
    let [sword, shield, bow, dagger, pack, apple] =
        ["Long Sword", "Round Shield", "Longbow", "Dagger", "Pack", "Apple"].map(|name| cell_of(&page, name));
    let in_grid = |item: &str| format!("{grid} {item}");

    // A bow waits for both sword and shield to be put away.
    page.double_click(&in_grid(&bow));
    wait_until_in(&page, &weapon, &bow);
    [&sword, &shield].into_iter().for_each(|item| wait_until_in(&page, &grid, item));

    // A refusal shows before the drop. The drag icon has no tile, and the source is ghosted.
    page.begin_drag(&in_grid(&shield), &shield_slot);
    let refusal = picture(&page, &layer(&shield_slot, DROP_HINT));
    assert_eq!(picture(&page, ".dragged")[31], 0);
    assert!(page.shows(&layer(&in_grid(&shield), GHOST)));
    page.screenshot("inventory-drag");
    page.button_up(Button::Left);
    page.wait_for_text("A shield may not be worn with the Longbow");
    page.begin_drag(&in_grid(&sword), &weapon);
    assert_ne!(picture(&page, &layer(&weapon, DROP_HINT)), refusal);
    page.press("Escape");
    page.button_up(Button::Left);
    wait_until_in(&page, &grid, &sword);
    page.drag(&in_grid(&sword), &weapon);
    wait_until_in(&page, &weapon, &sword);

    // A move shows at once, ghosted, and goes back if the server refuses it.
    command(&page, "@refuse");
    let writes = page.dom_writes(|| {
        page.drag(&in_grid(&dagger), &shield_slot);
        wait_until_in(&page, &grid, &dagger);
    });
    assert!(writes.iter().any(|write| write.contains("0x100001E1") && write.contains("0x10000349")), "{writes:?}");
    page.drag(&in_grid(&dagger), &nth(&grid, 12));
    wait_until_in(&page, &grid, &format!("{dagger}:nth-child(12)"));

    page.drag(&in_grid(&dagger), &pack);
    page.wait_for_element(&layer(&pack, CAPACITY));
    page.click(&pack);
    page.wait_for_element(&layer(&pack, PACK_OPEN));
    wait_until_in(&page, &grid, &dagger);
    assert_eq!(page.text(&element(HEADING)), "Contents of Pack");
    page.click(&element(MAIN_PACK));
    page.fill(".search", "dagger");
    page.wait_for_text("2 found");
    page.drag(&in_grid(&dagger), &element(SHORTCUT_9));
    page.drag(&in_grid(&dagger), &element(BACKPACK));
    page.fill(".search", " ");
    page.press("Escape");
    wait_until_in(&page, &grid, &dagger);
    page.press("Digit9");
    wait_until_in(&page, &weapon, &dagger);
    page.drag(&element(SHORTCUT_9), (500.0, 150.0));
    wait_until_gone(&page, &format!("{} {dagger}", element(TOOLBAR)));
    assert!(page.shows(&format!("{weapon} {dagger}")), "a shortcut that is thrown away leaves its item");

    page.click(&in_grid(&apple));
    page.fill(&format!("{} input", element(SPLIT_AMOUNT)), "2");
    page.drag(&in_grid(&apple), &nth(&grid, 1));
    let (two, three) = (in_grid("[data-tip='2 Apples']"), in_grid("[data-tip='3 Apples']"));
    page.wait_for_element(&three);
    page.drag(&two, &three);
    page.wait_for_element(&in_grid("[data-tip='5 Apples']"));

    command(&page, "@harm 30");
    let kit = in_grid(&cell_of(&page, "Healing Kit"));
    page.double_click(&kit);
    page.wait_for_element("body[data-targeting]");
    page.click(&element(MAIN_PACK));
    page.wait_for_element(&layer(&kit, STRUCTURE));

    let id = id_of(&page, "Crested Helm");
    let helm = by_id(id);
    page.drag(&helm, (500.0, 120.0));
    wait_until_gone(&page, &helm);
    page.run(&format!("portalspace.select({id})"));
    page.press("KeyF");
    wait_until_in(&page, &grid, &helm);

    let axe: u32 = page.eval("portalspace.objects().find(it => it.name.includes('Axe') && it.distance < 12).id");
    page.drag(page.eval::<(f64, f64)>(&format!("portalspace.screenPoint({axe})")), &element(BACKPACK));
    wait_until_in(&page, &grid, &by_id(axe));

    let chest = create(&page, "larder", "Larder");
    page.run(&format!("portalspace.select({chest}); portalspace.key('Use')"));
    let larder = element(CHEST_ITEMS);
    page.wait_for_element(&format!("{} {}", element(CHEST_OWN_CELL), by_id(chest)));
    page.double_click(&format!("{larder} [data-tip='Barrow Key']"));
    page.wait_for_element(&in_grid("[data-tip='Barrow Key']"));
    wait_until_in(&page, &grid, "[data-tip='Barrow Key']");
    page.drag(&helm, &nth(&larder, 6));
    wait_until_in(&page, &larder, &helm);
    page.screenshot("chest");
    page.click(&element(CLOSE));
    wait_until_gone(&page, &grid);
    page.click(&element(CHEST_CLOSE));
    wait_until_gone(&page, &larder);
    assert_no_complaints(&page);
}

#[test]
fn windows_move_stack_scale_and_remember_their_places() {
    let server = Server::practice();
    let page = Chromium::launch(Backend::WebGl2).new_page();
    let enter = || {
        page.open(server.url());
        page.log_in("guest-at-home", "secret");
        page.wait_for_phase("characters");
        page.click_text("Enter world");
        page.wait_for_phase("world");
    };
    enter();
    let (host, bar) = (element(PANEL_HOST), element(TOOLBAR));
    open_tall(&page);
    page.drag(point_in(&page, &host, (100.0, 15.0)), (140.0, 265.0));
    page.drag(point_in(&page, &bar, (150.0, 2.0)), point_in(&page, &bar, (150.0, -200.0)));
    assert_eq!(
        [place(&page, &host), place(&page, &bar)].map(|place| place.map(f64::round)),
        [[40.0, 250.0, 310.0, 468.0], [690.0, 588.0, 310.0, 132.0]]
    );

    let in_front = |x: u32, y: u32, window: &str| {
        page.eval::<bool>(&format!("!!document.elementFromPoint({x}, {y}).closest({})", json!(window)))
    };
    assert!(in_front(200, 650, &host));
    page.click((420.0, 650.0));
    assert!(!in_front(200, 650, &host), "a click brings the chat forward");
    page.click((200.0, 265.0));

    let scrolled = format!("document.querySelector({}).scrollTop", json!(format!("{} > .port", element(CONTENTS))));
    let scrollbar = element(0x1000_01C7);
    page.click(point_in(&page, &scrollbar, (8.0, 184.0)));
    page.wait_for(&format!("{scrolled} == 32"));
    page.drag(&format!("{scrollbar} {}", element(1)), point_in(&page, &scrollbar, (8.0, 190.0)));
    page.wait_for(&format!("{scrolled} == 17 * 32 - 192"));

    let helm = cell_of(&page, "Crested Helm");
    page.drag(&helm, &element(SHORTCUT_18));
    page.wait_for_element(&format!("{} {helm}", element(SHORTCUT_18)));

    // The second visit is at twice the size, in a window twice as large.
    page.preset("ui-scale", "2");
    page.preset("render-scale", "0.25");
    enter();
    page.resize(2000, 1440, 1.0);
    page.wait_for_element(&format!("{} {helm}", element(SHORTCUT_18)));
    page.press("F12");
    // The page hears of its new size only at its next frame.
    let remembered = e2e::poll(|| (place(&page, &host).map(f64::round) == [80.0, 500.0, 620.0, 936.0]).then_some(()));
    assert!(remembered.is_some(), "the window is at {:?}", place(&page, &host));
    page.drag((280.0, 530.0), (380.0, 430.0));
    assert_eq!(place(&page, &host).map(f64::round), [180.0, 400.0, 620.0, 936.0]);
    page.resize(500, 500, 1.0);
    page.wait_for(&format!("document.querySelector({}).getBoundingClientRect().bottom <= 500", json!(host)));
    assert_no_complaints(&page);
}
