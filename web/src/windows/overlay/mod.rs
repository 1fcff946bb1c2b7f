//! Frame and network figures, for the player who asks for them.

use std::time::Duration;

use leptos::prelude::*;

use crate::{client, scene};

const PERIOD: Duration = Duration::from_secs(1);

#[component]
pub fn Overlay() -> impl IntoView {
    let text = RwSignal::new(String::new());
    let count = || (browser::now(), scene::stats(), client::net().traffic());
    let last = StoredValue::new(count());
    let refresh = move || {
        let (now, stats, traffic) = count();
        let (then, old_stats, old_traffic) = last.get_value();
        let rate = |new: u64, old: u64| new.saturating_sub(old) as f64 / (now - then);
        let frames = stats.timings.frames.saturating_sub(old_stats.timings.frames);
        let busy: f32 = stats.timings.milliseconds.iter().rev().take(frames as usize).sum();
        text.set(format!(
            "{} {:.0} frames/s, {:.1} ms each\n{} draws, {} triangles\n{:.0} ms round trip, {:.1} kB/s in, {:.1} out",
            stats.backend,
            rate(frames.into(), 0),
            busy / frames.max(1) as f32,
            stats.counters.draws,
            stats.counters.triangles,
            traffic.round_trip.unwrap_or(0.0) * 1000.0,
            rate(traffic.bytes_received, old_traffic.bytes_received) / 1000.0,
            rate(traffic.bytes_sent, old_traffic.bytes_sent) / 1000.0,
        ));
        last.set_value((now, stats, traffic));
    };
    if let Ok(timer) = set_interval_with_handle(refresh, PERIOD) {
        on_cleanup(move || timer.clear());
    }
    view! { <div class="overlay">{text}</div> }
}
