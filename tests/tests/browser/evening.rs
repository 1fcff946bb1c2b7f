//! An evening's play from a new account to logging back in, by the mouse and keys where there is a window for it.

use e2e::{Backend, Chromium, Page, Server, element};
use serde_json::json;

use crate::cells::*;

const TRAY: &str = ".tray";
const LAMP_VITAE: u32 = 0x1000_00F4;

fn wait_to_hear(page: &Page, text: &str) {
    page.wait_for(&format!("portalspace.chat().some(line => line.text.includes({}))", json!(text)));
}

fn use_object(page: &Page, id: u32) {
    page.run(&format!("portalspace.select({id}); portalspace.key('Use')"));
}

fn open_inventory(page: &Page) {
    page.press("F12");
    page.wait_for_element(&element(CONTENTS));
}

fn enter(page: &Page) {
    page.click_text("Enter world");
    page.wait_for_phase("world");
    page.wait_for_element(&element(TOOLBAR));
}

fn make_a_character(page: &Page) {
    page.create_character("Spare");
    page.click_text("Delete…");
    page.click_text("Yes, delete");
    page.wait_for_text("(being deleted)");
    page.click_text("Restore");
    page.wait_for_text("Enter world");

    page.click_text("Design a character…");
    page.click_text("Attributes");
    page.click(".creation input[type=range]");
    page.press("Home");
    page.wait_for("document.querySelector('.creation output').innerText == '10'");
    page.press("End");
    page.click_text("Skills");
    page.wait_for_text("Specialized");
    page.screenshot("creation-skills");

    let cheek = "[document.querySelector('.stand canvas')].map(it => it.getContext('2d').getImageData(it.width * 0.33, it.height * 0.56, 1, 1).data[0])[0]";
    page.click_text("Face");
    page.wait_for(&format!("{cheek} > 150"));
    page.click(".creation input[type=range]");
    page.press("End");
    page.wait_for(&format!("{cheek} > 60 && {cheek} < 130"));
    page.screenshot("creation-face");
    page.fill("input[name=character]", "Spare");
    page.press("Enter");
    page.wait_for_text("Another character has that name");
    page.create_character("Cora");
}

fn shop_buff_and_fight(page: &Page) -> String {
    open_inventory(page);
    let grid = element(CONTENTS);
    command(page, "@ci coinstack 5000");
    use_object(page, create(page, "smith", "Brannoch the Smith"));
    page.click(&format!("{TRAY} [data-tip*='Flanged Mace']"));
    page.click_text("Buy");
    let mace = format!("{grid} [data-tip*='Flanged Mace']");
    page.wait_for_element(&mace);
    let mace = by_id(page.eval(&format!("+document.querySelector({}).dataset.object", json!(mace))));
    command(page, "@delete Brannoch the Smith");
    wait_until_gone(page, TRAY);

    command(page, "@ci charm");
    page.double_click(&cell_of(page, "Lark's Charm"));
    page.wait_for_element(&format!("{}:not([aria-disabled])", element(LAMP_HELPFUL)));
    page.double_click(&mace);
    wait_until_gone(page, &format!("{grid} {mace}"));
    wait_until_gone(page, &format!("{mace} {}", element(GHOST)));

    let prey = create(page, "sprout", "Capfolk Sprout");
    page.press("Backquote");
    page.run(&format!("portalspace.select({prey})"));
    page.click_text("Low");
    let corpse = "portalspace.objects().find(it => it.name.startsWith('Corpse of'))?.id";
    page.wait_for(corpse);
    page.press("Backquote");
    wait_until_gone(page, &element(COMBAT));
    use_object(page, page.eval(corpse));
    let loot = format!("{} [data-object]", element(CHEST_ITEMS));
    page.wait_for_element(&loot);
    let loot = by_id(page.eval(&format!("+document.querySelector({}).dataset.object", json!(loot))));
    page.double_click(&loot);
    wait_until_gone(page, &format!("{} {loot}", element(CHEST_ITEMS)));
    wait_until_gone(page, &format!("{loot} {}", element(GHOST)));
    page.click(&element(CHEST_CLOSE));
    mace
}

fn grow(page: &Page) {
    command(page, "@grantxp 20000");
    page.press("F8");
    page.click_text("Endurance");
    page.click(".stats footer button:enabled");
    wait_to_hear(page, "Your base endurance");
    page.screenshot("sheet");
    page.press("F9");
    page.click_text("Cooking");
    page.click(".stats footer button:enabled");
    page.wait_for_text("to train Cooking?");
    page.screenshot("sheet-skills");
    page.click_text("Yes");
    wait_to_hear(page, "Cooking trained");
}

fn read_and_look_about(page: &Page) {
    open_inventory(page);
    command(page, "@ci guide");
    page.double_click(&cell_of(page, "A Visitor's Guide to Larkspur"));
    page.click_text("Next");
    page.wait_for_text("Page 2 of");
    page.wait_for("document.querySelector('.book textarea').value");
    page.screenshot("book");
    page.press("F10");
    page.wait_for(
        "new Set(document.querySelector('.map canvas').getContext('2d').getImageData(0, 0, 88, 88).data).size > 50",
    );
    page.screenshot("map");
    page.click_text("House");
    page.wait_for_text("You have no house");
    use_object(page, create(page, "slumlord", "Cottage for Sale"));
    page.click_text("Add what is due");
    page.wait_for_element(&format!("{TRAY} [data-object]"));
    page.screenshot("house");
    command(page, "@delete Cottage for Sale");
    wait_until_gone(page, TRAY);
}

fn keep_company(page: &Page, friend: &Page) {
    let id: u32 = friend.eval("portalspace.player().id");
    friend.press("F4");
    // Accepting them all stops ignoring them, and turning that off again leaves the friend to be asked.
    friend.click_text("Accept invitations to fellowships");
    friend.click_text("Accept invitations to fellowships");
    page.press("F4");
    page.fill("[data-panel=SOCIAL] form input", "Larks");
    page.press("Enter");
    page.wait_for(&format!("portalspace.select({id}), portalspace.selected()"));
    page.click_text("Recruit");
    friend.wait_for_text("Cora invites you to a fellowship");
    friend.click_text("Yes");
    page.wait_for("document.querySelectorAll('.fellow').length == 2");
    page.screenshot("fellowship");

    [page, friend].into_iter().for_each(open_inventory);
    command(page, "@ci gem");
    use_object(page, id);
    let gem = cell_of(page, "Sea Emerald");
    page.drag(&gem, ".halves > :last-child .tray");
    friend.wait_for_element(&format!(".halves {gem}"));
    page.click_text("Accept");
    friend.wait_for_text("has accepted.");
    friend.click_text("Accept");
    wait_until_in(friend, &element(CONTENTS), &gem);
}

fn sell_and_die(page: &Page, mace: &str) {
    use_object(page, create(page, "smith", "Brannoch the Smith"));
    page.wait_for_text("Buying");
    page.drag(mace, TRAY);
    page.click_text("Sell all");
    wait_until_gone(page, &format!("{} {mace}", element(PANEL_HOST)));
    command(page, "/die");
    page.click_text("Yes");
    page.wait_for_element(&format!("{}:not([aria-disabled])", element(LAMP_VITAE)));
    page.wait_for_phase("portal");
    page.wait_for_phase("world");
}

/// The sheet's two lists, and the cells of the main pack.
fn state(page: &Page) -> (String, String, Vec<String>) {
    let [attributes, skills] = [("F8", "Endurance"), ("F9", "Cooking")].map(|(key, row)| {
        page.press(key);
        page.wait_for(&format!("document.querySelector('.character')?.innerText.includes('{row}')"));
        page.text(".character")
    });
    open_inventory(page);
    let cells = format!("{} [data-object]", element(CONTENTS));
    page.wait_for_element(&cells);
    (
        attributes,
        skills,
        page.eval(&format!("[...document.querySelectorAll({})].map(it => it.dataset.tip)", json!(cells))),
    )
}

#[test]
fn a_new_character_plays_an_evening_and_finds_it_all_there_on_logging_back_in() {
    let (server, browser) = (Server::practice(), Chromium::launch(Backend::WebGl2));
    let open = |browser: &Chromium| {
        let page = browser.new_page();
        page.preset("frame-rate", "2");
        page.open(server.url());
        page.resize(1100, 680, 1.0);
        page.wait_for_element("form button:enabled");
        page
    };
    let page = open(&browser);
    page.log_in("cora", "practice");
    make_a_character(&page);
    enter(&page);
    let mace = shop_buff_and_fight(&page);
    grow(&page);
    read_and_look_about(&page);
    {
        let friend = open(&Chromium::launch(Backend::WebGl2));
        friend.play_now();
        friend.wait_for_element(&element(TOOLBAR));
        keep_company(&page, &friend);
    }
    sell_and_die(&page, &mace);

    let before = state(&page);
    page.press("ShiftLeft+Escape");
    page.click_text("Cora");
    enter(&page);
    assert_eq!(state(&page), before);
    assert_no_complaints(&page);
}
