//! What standing, running, a crowd and a long tour cost.

use std::thread::sleep;
use std::time::Duration;

use e2e::{Page, Server};

use crate::{frames, median, new_page, percentile, report};

const TOWNS: u32 = 6;
const STANDING: Duration = Duration::from_secs(5);
/// Long enough to cross a landblock at a run.
const RUNNING: Duration = Duration::from_secs(40);

fn stat(page: &Page, name: &str) -> f64 {
    page.eval(&format!("portalspace.stats().{name}"))
}

/// Returns the milliseconds from asking to a playable frame.
fn travel(page: &Page, place: &str) -> f64 {
    page.run(&format!(
        "window.trip = {{ start: performance.now() }};
         var stop = portalspace.on(event => trip.left ||= event.type == 'Phase'); portalspace.say('@telepoi {place}')"
    ));
    page.wait_for("trip.left && portalspace.phase() == 'world' && portalspace.stats().playable");
    let time = page.eval("stop(), performance.now() - trip.start");
    page.wait_until_drawn();
    time
}

/// The median frame, in milliseconds.
fn standing(page: &Page) -> f64 {
    median(frames::times(page, || sleep(STANDING)))
}

pub fn measure(server: &Server) {
    let page = new_page();
    page.open(server.url());
    page.play_now();
    let pipelines = stat(&page, "pipelines");
    page.wait_for_element("[data-element]");
    page.press("F12");
    page.wait_until_drawn();

    let (town, draws) = (standing(&page), stat(&page, "draws"));
    report("town_draws", draws, "draws");
    report("town_frame_median", town, "ms");
    report("idle_dom_writes", page.dom_writes(|| sleep(STANDING)).len() as f64, "writes");
    icon_change(&page);

    page.key_down("KeyW");
    report("running_frame_p99", percentile(frames::times(&page, || sleep(RUNNING)), 99), "ms");
    page.key_up("KeyW");

    let mut trips = Vec::new();
    let [first, second] = [(); 2].map(|()| {
        trips.extend((1..=TOWNS).rev().map(|town| travel(&page, &format!("town{town}"))));
        page.wasm_memory() as f64 / 1e6
    });
    report("portal_trip", median(trips), "ms");
    report("tour_memory", second, "MB");
    report("tour_second_lap_growth", (second / first - 1.0) * 100.0, "%");

    travel(&page, "crowd");
    let crowd = standing(&page);
    report("crowd_frame_median", crowd, "ms");
    report("crowd_over_town", crowd / town, "x");
    report("crowd_extra_draws", stat(&page, "draws") - draws, "draws");
    report("pipelines_after_entry", stat(&page, "pipelines") - pipelines, "pipelines");
}

/// Counts the writes that one item's new icon causes outside its own cells.
fn icon_change(page: &Page) {
    let cell = "document.querySelector(\"[data-element='0x100001C6'] [data-object]\")";
    let id: String = page.eval(&format!("{cell}.dataset.object"));
    let writes = page.dom_writes(|| {
        page.run(&format!("portalspace.say('@setproperty PropertyInt.UiEffects 32 0x' + Number('{id}').toString(16))"));
        sleep(Duration::from_secs(2));
    });
    let elsewhere = writes.iter().filter(|write| !write.contains(&id) && !write.contains("role=log"));
    report("icon_change_other_writes", elsewhere.count() as f64, "writes");
}
