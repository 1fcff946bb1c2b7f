//! The Portalspace page.

mod app;
mod audio;
mod client;
mod controls;
mod data;
mod diagnostics;
mod keys;
mod layout;
mod listeners;
mod net;
mod scene;
mod screens;
mod script;
mod settings;
mod windows;

fn main() {
    browser::start_logging();
    match client::start() {
        Ok(()) => leptos::mount::mount_to_body(app::App),
        Err(thrown) => leptos::mount::mount_to_body(move || screens::cannot_start(&thrown)),
    }
}
