//! The main thread's processor time for each frame, from Chromium's trace.

use e2e::{Page, poll};
use serde_json::{Value, json};

/// Milliseconds of everything that the main thread did between one frame and the next, while `scene` ran.
pub fn times(page: &Page, scene: impl FnOnce()) -> Vec<f64> {
    let traces = || page.events("Tracing.tracingComplete").len();
    let (before, old_batches) = (traces(), page.events("Tracing.dataCollected").len());
    let categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
    page.call("Tracing.start", json!({ "traceConfig": { "includedCategories": categories } }));
    scene();
    page.call("Tracing.end", json!({}));
    poll(|| {
        page.run("0");
        (traces() > before).then_some(())
    })
    .unwrap();

    let batches = page.events("Tracing.dataCollected");
    let events = || batches[old_batches..].iter().flat_map(|batch| batch["value"].as_array().unwrap());
    let number = |event: &Value, name| event[name].as_f64().unwrap_or(0.0);
    let frames: Vec<_> = events().filter(|event| event["name"] == "FireAnimationFrame").collect();
    let on_main = |event: &&Value| event["pid"] == frames[0]["pid"] && event["tid"] == frames[0]["tid"];
    let mut tasks: Vec<_> = events().filter(on_main).filter(|event| event["name"] == "RunTask").collect();
    tasks.sort_by(|a, b| number(a, "ts").total_cmp(&number(b, "ts")));

    let (mut times, mut since_last) = (Vec::new(), 0.0);
    for task in tasks {
        since_last += number(task, "tdur") / 1000.0;
        let span = number(task, "ts")..=number(task, "ts") + number(task, "dur");
        if frames.iter().any(|frame| span.contains(&number(frame, "ts"))) {
            times.push(std::mem::take(&mut since_last));
        }
    }
    // The first holds the start of tracing.
    times.split_off(1)
}
