//! Drives the real page in Chromium, with real mouse and key events, against the real binary.
//!
//! ```no_run
//! let server = e2e::Server::practice();
//! let page = e2e::Page::play(&server, e2e::Backend::WebGpu);
//! page.press("F12");
//! page.wait_for_element("[data-object]");
//! page.screenshot("inventory");
//! ```
//!
//! Run the tests with `cargo xtask e2e [FILTER]`. Screenshots go to `target/screenshots`.

#![expect(clippy::unwrap_used, reason = "a harness that fails should fail the test")]

mod cable;
mod chromium;
mod devtools;
mod image;
mod input;
mod page;
mod server;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use cable::Cable;
pub use chromium::{Backend, Chromium};
pub use image::Image;
pub use input::{Button, Point, Target};
pub use page::Page;
pub use server::Server;

/// Long enough for software rendering on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Asks until there is an answer, or patience runs out.
pub fn poll<T>(mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let answer = ask();
        if answer.is_some() || start.elapsed() > PATIENCE {
            return answer;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// A selector for a layout element.
pub fn element(id: u32) -> String {
    format!("[data-element='0x{id:08X}']")
}

fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("..")
        .join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}
