//! A report for a fault, with versions and the ids that failed. Nothing in it names the player.

use std::fmt::Write;

use leptos::prelude::*;

use crate::client;

pub fn report() -> String {
    let build = document().query_selector("meta[name=app-folder]").ok().flatten();
    let build = build.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
    let mut report = format!("Portalspace {} {build}\n", env!("CARGO_PKG_VERSION"));
    writeln!(report, "{}", window().navigator().user_agent().unwrap_or_default()).ok();
    writeln!(report, "{:?}", client::iterations()).ok();
    client::read(|game| {
        for (kind, count) in game.skipped_messages() {
            writeln!(report, "skipped message: {kind} x{count}").ok();
        }
    });
    for id in browser::failed_ids() {
        writeln!(report, "failed: {id}").ok();
    }
    report
}
