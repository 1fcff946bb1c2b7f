//! The panels that an evening's play does not reach.

use e2e::{Backend, Page, Server, element};
use serde_json::json;

use crate::cells::*;

const SOCIAL: &str = "[data-panel=SOCIAL]";
const JOURNAL_BUTTON: u32 = 0x1000_055A;
const SIDE_BY_SIDE_VITALS: u32 = 0x1000_06D5;

fn wait_to_read(page: &Page, text: &str) {
    page.wait_for(&format!("document.querySelector('{SOCIAL}').innerText.includes({})", json!(text)));
}

fn name_someone(page: &Page, name: &str) {
    page.fill(&format!("{SOCIAL} form input"), name);
    page.press("Enter");
    wait_to_read(page, name);
}

fn use_by_name(page: &Page, name: &str) {
    let id = format!("portalspace.find({}).id", json!(name));
    page.wait_for(&id);
    page.run(&format!("portalspace.select({id}); portalspace.key('Use')"));
}

#[test]
fn players_swear_befriend_and_squelch_and_take_up_contracts_and_a_house() {
    let server = Server::practice();
    let [page, patron] = [(); 2].map(|()| Page::play(&server, Backend::WebGl2));
    let (id, name): (u32, String) = patron.eval("[portalspace.player().id, portalspace.player().name]");
    [&page, &patron].iter().for_each(|page| page.wait_for_element(&element(TOOLBAR)));

    page.press("F3");
    page.wait_for(&format!("portalspace.select({id}), portalspace.selected()"));
    page.click_text("Swear to the selected player");
    page.click_text("Yes");
    patron.click_text("Yes");
    wait_to_read(&page, "Monarch");
    page.screenshot("allegiance");
    page.click_text("Friends");
    name_someone(&page, &name);
    wait_to_read(&page, "online");
    page.screenshot("friends");
    page.click_text("Squelch");
    name_someone(&page, &name);
    page.screenshot("squelch");
    drop(patron);

    page.press("F4");
    name_someone(&page, "Larks");
    page.run("portalspace.select(portalspace.find('Wren').id)");
    page.click_text("Recruit");
    wait_to_read(&page, "Wren");

    command(&page, "@ci contract");
    use_by_name(&page, "Contract: Capfolk Cull");
    page.click(&element(JOURNAL_BUTTON));
    page.wait_for_text("Warden Oswin wants");
    page.screenshot("journal");

    command(&page, "@telepoi cottage");
    page.wait_for("portalspace.phase() == 'world' && portalspace.find('Cottage for Sale').distance < 6");
    use_by_name(&page, "Cottage for Sale");
    page.click_text("Add what is due");
    page.click_text("Buy");
    page.click_text("Yes");
    page.wait_for_text("Maintenance: 0 / 100");
    page.click_text("Add what is due");
    page.click_text("Pay");
    command(&page, &format!("/house guest add {name}"));
    page.press("F10");
    page.click_text("House");
    page.wait_for_text("Maintenance paid: 100 / 100");
    page.wait_for(&format!("document.querySelector('[data-panel=MAP]').innerText.includes({})", json!(name)));
    page.screenshot("own-house");

    page.resize(1100, 680, 1.0);
    command(&page, "@teleto Wall Hook");
    page.wait_for("portalspace.phase() == 'world' && portalspace.find('Wall Hook').distance < 2");
    use_by_name(&page, "Wall Hook");
    page.press("F12");
    let dagger = cell_of(&page, "Dagger");
    page.drag(&dagger, &nth(&element(CHEST_ITEMS), 1));
    wait_until_in(&page, &element(CHEST_ITEMS), &dagger);
    wait_until_gone(&page, &format!("{dagger} {}", element(GHOST)));
    assert!(page.shows(&format!("{} {dagger}", element(CHEST_ITEMS))));
    page.screenshot("hook");

    page.press("F8");
    page.click_text("Titles");
    page.wait_for_text("Shown");
    page.screenshot("titles");
    page.press("F11");
    page.click_text("Play");
    page.screenshot("options-play");
    page.click_text("Show vitals side by side");
    page.wait_for_element(&element(SIDE_BY_SIDE_VITALS));
    assert_no_complaints(&page);
}
