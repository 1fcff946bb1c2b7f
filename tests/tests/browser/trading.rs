use e2e::{Backend, Page, Server, element};

use crate::cells::*;

const TRAY: &str = ".tray";
/// Bare ground or sky, clear of every window.
const WORLD: (f64, f64) = (250.0, 100.0);

fn play(server: &Server) -> Page {
    let page = Page::play(server, Backend::WebGl2);
    page.resize(1280, 720, 1.0);
    page.wait_for_element(&element(TOOLBAR));
    page.press("F12");
    page
}

fn use_object(page: &Page, id: u32) {
    page.run(&format!("portalspace.select({id}); portalspace.key('Use')"));
}

#[test]
fn a_player_buys_sells_and_salvages_and_a_row_dragged_to_the_world_drops_nothing() {
    let server = Server::practice();
    let page = play(&server);
    let grid = element(CONTENTS);
    use_object(&page, create(&page, "vendor", "Tamsin the Grocer"));
    page.click(&format!("{TRAY} [data-tip^='Ust']"));
    page.screenshot("vendor");
    page.click_text("Buy");
    let ust = format!("{grid} [data-tip='Ust']");
    page.wait_for_element(&ust);
    page.double_click(&format!("{TRAY} [data-tip^='Lockpick']"));
    page.click_text("Buying");
    page.click_text("Buy all");
    page.wait_for_element(&format!("{grid} [data-tip='Lockpick']"));

    let potions = cell_of(&page, "Health Potion");
    let (in_grid, listed) = (format!("{grid} {potions}"), format!("{TRAY} {potions}"));
    page.drag(&in_grid, TRAY);
    page.wait_for_element(&format!("{in_grid} {}", element(SELL_MARK)));
    page.screenshot("vendor-selling");
    page.drag(&listed, WORLD);
    wait_until_gone(&page, &listed);
    wait_until_in(&page, &grid, &potions);
    page.drag(&in_grid, TRAY);
    page.click_text("Sell all");
    wait_until_gone(&page, &potions);

    page.double_click(&ust);
    page.wait_for_text("Salvaging destroys them");
    let dagger = cell_of(&page, "Dagger");
    let (in_grid, listed) = (format!("{grid} {dagger}"), format!("{TRAY} {dagger}"));
    page.drag(&in_grid, TRAY);
    page.drag(&listed, WORLD);
    wait_until_gone(&page, &listed);
    wait_until_in(&page, &grid, &dagger);
    page.drag(&in_grid, TRAY);
    page.screenshot("salvage");
    page.click(".counter button");
    wait_until_gone(&page, &dagger);
    assert_no_complaints(&page);
}

#[test]
fn two_players_trade_and_one_hands_the_other_an_item() {
    let server = Server::practice();
    let (giver, taker) = (play(&server), play(&server));
    let id: u32 = taker.eval("portalspace.player().id");
    giver.wait_for(&format!("portalspace.objects().some(it => it.id == {id})"));
    use_object(&giver, id);
    let (grid, ring) = (element(CONTENTS), cell_of(&giver, "Garnet Ring"));
    giver.drag(&ring, ".halves > :last-child .tray");
    giver.wait_for_element(&format!("{grid} {ring} {}", element(TRADE_MARK)));
    taker.wait_for_element(&format!(".halves > :first-child {ring}"));
    giver.click_text("Accept");
    taker.wait_for_text("has accepted.");
    taker.screenshot("trade");
    taker.click_text("Accept");
    wait_until_in(&taker, &grid, &ring);
    wait_until_gone(&giver, &ring);

    // Ahead and to one side, where the giver's own body does not hide them.
    taker.run(
        "var at = portalspace.player().position;
         portalspace.say(`@teleloc 0x${at.cell.toString(16)} ${at.x + 1.2} ${at.y + 3} ${at.z}`)",
    );
    giver.wait_for(&format!("portalspace.objects().find(it => it.id == {id}).distance > 1.5"));
    taker.wait_for("portalspace.phase() == 'world' && portalspace.player().position.y > at.y + 2");
    taker.say("Over here");
    giver.wait_for_text("Over here");
    giver.wait_until_drawn();
    let helm = cell_of(&giver, "Crested Helm");
    giver.drag(&helm, giver.eval::<(f64, f64)>(&format!("portalspace.screenPoint({id})")));
    wait_until_in(&taker, &grid, &helm);
}

#[test]
fn the_combat_bar_spell_bars_and_spellbook_follow_the_stance() {
    let server = Server::practice();
    let page = play(&server);
    page.key_down("Space");
    page.wait_for_element(&element(JUMP_METER));
    page.key_up("Space");
    wait_until_gone(&page, &element(JUMP_METER));

    assert!(!page.shows(&element(COMBAT)));
    page.press("Backquote");
    let slider = element(WANTED_POWER);
    let power = format!("document.querySelector({slider:?}).style.getPropertyValue('--level')");
    page.click(point_in(&page, &slider, (488.0, 8.0)));
    page.press("Insert");
    page.wait_for(&format!("{power} >= 0.899 && {power} <= 0.9"));
    let boar = create(&page, "boar", "Bristleback Boar");
    page.run(&format!("portalspace.select({boar})"));
    page.click_text("Low");
    page.wait_for("portalspace.chat().some(line => line.text.includes('Bristleback Boar'))");
    page.screenshot("combat");
    command(&page, "@delete Bristleback Boar");

    page.double_click(&format!("{} {}", element(CONTENTS), cell_of(&page, "Tidewood Wand")));
    page.wait_for_element(&element(SPELL_PAGE));
    page.press("F5");
    page.click(&format!("{} [role=tab]:nth-of-type(3)", element(SPELL_TABS)));
    page.fill("[data-panel] [type=search]", "brawn");
    let (row, bar) = ("[data-panel] .pictured", format!("{} > :not([hidden]) .cells", element(SPELL_TABS)));
    let spell = page.text(row);
    page.drag(row, &format!("{bar} > :first-child"));
    let on_bar = format!("{bar} > [data-tip='{spell}']");
    page.wait_for_element(&format!("{on_bar} {}", element(SHORTCUT_DIGIT)));
    page.fill("[data-panel] [type=search]", " ");
    page.screenshot("spellbook");
    page.press("Escape");
    let cast = || {
        page.press("Digit1");
        page.shows(&format!("{}:not([aria-disabled])", element(LAMP_HELPFUL))).then_some(())
    };
    e2e::poll(cast).expect("the spell takes, though it may fizzle first");
    page.click(&element(LAMP_HELPFUL));
    assert!(page.text("[data-panel=HELPFUL_EFFECTS] .pictured").starts_with(&spell));
    page.screenshot("effects");
    page.drag(&on_bar, WORLD);
    wait_until_gone(&page, &on_bar);
    page.press("F6");
    page.wait_for_text("Scarab");
    page.screenshot("components");
    assert_no_complaints(&page);
}
