//! Measures the page on retail-scale data, for `cargo xtask bench [SEED]`. Prints lines of `NAME VALUE UNIT`.
//!
//! Without a GPU, drawing takes every core and says nothing about a real machine. So the page encodes each frame as
//! usual, at the display's rate, and its submission to the GPU is dropped.

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should say where it stopped")]

mod frames;
mod start;
mod town;

use e2e::{Backend, Chromium, Page, Server};

fn report(name: &str, value: f64, unit: &str) {
    println!("{name} {} {unit}", (value * 1000.0).round() / 1000.0);
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    percentile(values, 50)
}

fn percentile(values: impl IntoIterator<Item = f64>, rank: usize) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() * rank / 100]
}

/// A fresh browser with the settings that a player starts with.
fn new_page() -> Page {
    let page = Chromium::launch(Backend::WebGpu).new_page();
    page.resize(1280, 720, 1.0);
    page.before_load(
        "localStorage.removeItem('portalspace.frame-rate'); localStorage.removeItem('portalspace.view-distance');
         GPUQueue.prototype.submit = () => {}",
    );
    page
}

fn main() {
    let seed = std::env::args().nth(1).unwrap_or_else(|| "1".to_owned());
    let dats = tempfile::tempdir().unwrap();
    let mut export = Server::command();
    export.args(["practice", "export", "--retail-scale", "--seed", &seed]).arg(dats.path());
    assert!(export.stdout(std::io::stderr()).status().unwrap().success());
    let server = Server::start(&["--dats", dats.path().to_str().unwrap()]);
    start::measure(&server);
    town::measure(&server);
}
