//! The worker that fetches, stores and decodes game data.

mod blob;
mod cache;
mod origin;
mod own;
mod shelf;
mod worker;

fn main() {
    browser::start_logging();
    let worker = worker::Worker::start();
    let picker = worker.clone();
    browser::channel::listen_for_files(move |files| picker.pick(files));
    browser::channel::listen(move |messages: Vec<_>| messages.into_iter().for_each(|message| worker.hear(message)));
}
