//! The worker that fetches, stores and decodes game data.

mod cache;
mod origin;
mod worker;

fn main() {
    browser::start_logging();
    let worker = worker::Worker::start();
    browser::channel::listen(move |messages: Vec<_>| messages.into_iter().for_each(|message| worker.hear(message)));
}
