//! The connection, through all that a network and a browser do to it.

use std::time::Duration;

use e2e::{Backend, Cable, Chromium, Page, Server, poll};
use serde_json::json;

/// A debugger turns throttling off, so this does what a hidden tab does: while `hidden`, no timer or frame runs.
pub const HIDEABLE: &str = "
    window.held = [];
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
        const real = window[name].bind(window);
        window[name] = (run, ...rest) => real((...given) => {
            if (!window.hidden) run(...given);
            else if (name != 'setInterval') held.push(() => run(...given));
        }, ...rest);
    }";
pub const SHOW: &str = "window.hidden = false; held.splice(0).forEach(run => run())";

/// Keeps all six of the browser's connections busy.
const DOWNLOAD: &str = "
    window.downloading = true;
    const url = performance.getEntriesByType('resource').map(entry => entry.name).find(name => name.endsWith('.wasm'));
    window.downloads = new AbortController();
    for (let n = 0; n < 6; n++) {
        fetch(`${url}?${n}`, { signal: downloads.signal, cache: 'no-store' })
            .then(response => response.arrayBuffer()).then(() => window.downloading = false, () => {});
    }";

fn say(page: &Page, line: &str) {
    page.run(&format!("portalspace.say({})", json!(line)));
}

/// A line reaches its speaker's transcript only when the server repeats it.
fn wait_for_own_line(page: &Page, line: &str) {
    page.wait_for(&format!("portalspace.chat().some(line => line.text.includes({}))", json!(line)));
}

pub fn talk(page: &Page, line: &str) {
    say(page, line);
    wait_for_own_line(page, line);
}

fn watch_phases(page: &Page) {
    page.run(
        "window.phases = [];
        new MutationObserver(() => phases.push(document.body.dataset.phase))
            .observe(document.body, { attributeFilter: ['data-phase'] })",
    );
}

fn pick_a_fight(page: &Page) {
    page.wait_until_drawn();
    page.run("window.known = portalspace.objects().length");
    say(page, "@create sprout");
    page.wait_for("portalspace.objects().length > known");
    page.press("Quote");
    page.press("Backquote");
}

fn enter(page: &Page) {
    page.wait_for_phase("characters");
    page.click_text("Enter world");
    page.wait_for_phase("world");
}

fn log_in(page: &Page) {
    page.wait_for_element("form button:enabled");
    page.log_in("guestnetwork", "practice");
}

#[test]
fn a_player_outlasts_a_full_link_a_cut_in_a_fight_a_hidden_tab_a_blocked_page_and_a_reload() {
    let server = Server::practice();
    let cable = Cable::to(server.url());
    let page = Chromium::launch(Backend::WebGl2).new_page();
    page.preset("frame-rate", "1");
    page.before_load(HIDEABLE);
    page.open(&cable.url());

    page.wait_for_element("form button:enabled");
    cable.limit(Some(100_000.0));
    page.run(DOWNLOAD);
    log_in(&page);
    page.wait_for_phase("characters");
    assert!(page.eval::<bool>("downloading"), "the login waited for a download");
    page.run("downloads.abort()");
    cable.limit(None);
    enter(&page);

    watch_phases(&page);
    pick_a_fight(&page);
    cable.unplug();
    page.press("End");
    say(&page, "Said into the void");
    std::thread::sleep(Duration::from_secs(3));
    cable.plug_in();
    wait_for_own_line(&page, "Said into the void");
    let won = poll(|| {
        page.press("End");
        page.eval::<bool>("portalspace.objects().some(object => object.name.startsWith('Corpse'))").then_some(())
    });
    assert!(won.is_some(), "the fight did not go on");
    assert_eq!((server.metric("bridges_total"), server.metric("resumes_total")), (1, 1));
    assert_eq!(page.eval::<Vec<String>>("phases"), [""; 0]);

    page.run("window.hidden = true");
    say(&page, "@telepoi fields");
    page.wait_for("phases.join() == 'portal,world'");
    page.run(SHOW);
    page.run("phases.length = 0");

    // Longer than the server's and the proxy's minute of patience. Only the page's own thread stops.
    page.call("Debugger.enable", json!({}));
    cable.unplug();
    say(&page, "@telepoi start");
    page.call("Debugger.pause", json!({}));
    poll(|| {
        // Events are read only on the way to an answer.
        page.call("Debugger.enable", json!({}));
        page.events("Debugger.paused").pop()
    })
    .unwrap();
    cable.plug_in();
    std::thread::sleep(Duration::from_secs(90));
    page.call("Debugger.disable", json!({}));
    page.wait_for("phases.join() == 'portal,world'");
    talk(&page, "Still here");

    page.open(&cable.url());
    log_in(&page);
    enter(&page);
    assert_eq!((server.metric("bridges_total"), server.metric("players")), (2, 1));

    let browser = page.browser.clone();
    drop(page);
    poll(|| (server.metric("players") == 0).then_some(())).unwrap();
    assert_eq!(server.metric("refusals_total{reason=\"Expired\"}"), 0, "the proxy had to wait for a resume");
    drop(browser);
}
