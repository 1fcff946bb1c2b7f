//! From the link to the first playable frame, on a cold cache and on a warm one.

use std::time::Duration;

use e2e::{Cable, Page, Server};

use crate::{median, new_page, report};

const WARM_RUNS: usize = 5;

/// Notes when each phase begins, by the page's own clock.
const STOPWATCH: &str = "window.began = {};
    new MutationObserver(() => began[document.body.dataset.phase] ??= performance.now())
        .observe(document, { subtree: true, attributeFilter: ['data-phase'] });
    (function look() {
        const playable = began.world && document.querySelector('[data-element]') && portalspace.stats().playable;
        playable ? began.play = performance.now() : requestAnimationFrame(look);
    })()";

/// The least that a warm start could do: reads every stored pack, and gives the milliseconds that it took.
const READ_ALL: &str = "(async () => {
    const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
    const start = performance.now();
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const store of database.objectStoreNames) await done(database.transaction(store).objectStore(store).getAll());
        database.close();
    }
    return performance.now() - start;
})()";

/// Milliseconds to a playable frame, less the wait at the login screen and for the server to let the character in.
fn play(page: &Page) -> f64 {
    page.click_text("Play now");
    page.wait_for("began.play");
    page.eval("began.login + began.play - began.portal")
}

fn timed_page() -> Page {
    let page = new_page();
    page.before_load(STOPWATCH);
    page
}

pub fn measure(server: &Server) {
    let (page, cable) = (timed_page(), Cable::to(server.url()));
    let megabytes = || cable.bytes_to_browser() as f64 / 1e6;
    page.open(&cable.url());
    page.wait_for_element("button:enabled");
    report("code_before_login", megabytes(), "MB");
    let time = play(&page);
    report("cold_start_bytes", megabytes(), "MB");
    report("cold_start_requests", cable.requests() as f64, "requests");
    report("cold_start", time, "ms");
    page.wait_until_drawn();
    report("town_in_full", megabytes(), "MB");

    let (mut times, mut floors, mut fetched) = (Vec::new(), Vec::new(), 0.0);
    for _ in 0..WARM_RUNS {
        page.open(&cable.url());
        floors.push(page.eval::<f64>("began.login") + page.eval::<f64>(READ_ALL));
        times.push(play(&page));
        fetched += page.eval::<f64>("portalspace.stats().downloaded");
    }
    let (time, floor) = (median(times), median(floors));
    report("warm_start_dat_bytes", fetched, "bytes");
    report("warm_start", time, "ms");
    report("warm_start_over_floor", time / floor, "x");
    drop(page);

    let page = timed_page();
    cable.limit(Some(10e6 / 8.0));
    cable.delay(Duration::from_millis(150));
    page.open(&cable.url());
    report("cold_start_on_a_slow_link", play(&page), "ms");
}
