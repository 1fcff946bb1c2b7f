//! Runs each benchmark program, and holds the figures that they print against the targets.

use std::fs;

use anyhow::{Context, Result};
use serde_json::json;

use crate::shell::Shell;
use crate::{compile, tools};

/// Each prints lines of `NAME VALUE UNIT`.
const PROGRAMS: [&str; 4] = [
    "cargo run --release --package dat --example lookups",
    "cargo run --release --package protocol --example decoding",
    "cargo bench --package proxy --bench bridge",
    "cargo run --package e2e --example page",
];

#[derive(Clone, Copy)]
enum Target {
    AtMost(f64),
    AtLeast(f64),
}

use Target::{AtLeast, AtMost};

/// `docs/performance.md` says where each comes from.
const TARGETS: [(&str, Target); 20] = [
    ("code_before_login", AtMost(1.5)),
    ("cold_start_bytes", AtMost(10.0)),
    ("cold_start_requests", AtMost(100.0)),
    ("warm_start_dat_bytes", AtMost(0.0)),
    ("warm_start_over_floor", AtMost(3.0)),
    ("town_draws", AtMost(150.0)),
    ("town_frame_median", AtMost(2.08)),
    ("running_frame_p99", AtMost(8.33)),
    ("crowd_over_town", AtMost(10.0)),
    ("crowd_extra_draws", AtMost(0.0)),
    ("idle_dom_writes", AtMost(0.0)),
    ("pipelines_after_entry", AtMost(0.0)),
    ("tour_memory", AtMost(256.0)),
    ("tour_second_lap_growth", AtMost(5.0)),
    ("icon_change_other_writes", AtMost(0.0)),
    ("dat_lookups", AtMost(105.0)),
    ("message_decoding", AtLeast(12_000_000.0)),
    ("bridge.cpu_per_datagram", AtMost(11.0)),
    ("bridge.memory_per_connection", AtMost(44.0)),
    ("bridge.lost_with_2000_connections", AtMost(0.0)),
];

/// `arguments` go to the page's benchmark.
pub fn run(shell: &mut Shell, arguments: &[String]) -> Result<()> {
    let binary = compile::release(shell)?;
    tools::system_packages(shell)?;
    let mut figures = Vec::new();
    for program in PROGRAMS {
        let mut command = shell.words(program);
        command.env("PORTALSPACE_BIN", &binary).arg("--").args(arguments.iter().filter(|_| program.contains("e2e")));
        match shell.printed(&mut command) {
            Ok(lines) => figures.extend(lines.lines().filter_map(figure)),
            Err(error) => eprintln!("{error:#}"),
        }
    }

    println!("\n{:<36}{:>12}{:>12}{:>8}", "", "figure", "target", "ratio");
    let mut rows = Vec::new();
    for (name, target) in TARGETS {
        let measured = figures.iter().position(|(printed, ..)| printed == name).map(|index| figures.remove(index));
        let (value, unit) = measured.map(|(_, value, unit)| (value, unit)).unzip();
        let (target, met) = match target {
            AtMost(limit) => (limit, value.is_some_and(|value| value <= limit)),
            AtLeast(limit) => (limit, value.is_some_and(|value| value >= limit)),
        };
        let shown = value.map_or("no figure".to_owned(), |value| value.to_string());
        let ratio = value.filter(|_| target > 0.0).map(|value| format!("{:.2}", value / target)).unwrap_or_default();
        let (unit, verdict) = (unit.unwrap_or_default(), if met { "" } else { "MISSED" });
        println!("{name:<36}{shown:>12}{target:>12}{ratio:>8}  {unit:<11}{verdict}");
        rows.push(json!({ "name": name, "value": value, "target": target, "unit": unit, "met": met }));
    }
    for (name, value, unit) in figures {
        println!("{name:<36}{value:>12}{:>20}  {unit}", "");
    }
    let file = shell.target.join("bench.json");
    fs::write(&file, serde_json::to_string_pretty(&rows)?).with_context(|| format!("cannot write {}", file.display()))
}

fn figure(line: &str) -> Option<(String, f64, String)> {
    let mut words = line.split(' ');
    Some((words.next()?.to_owned(), words.next()?.parse().ok()?, words.next()?.to_owned()))
}
