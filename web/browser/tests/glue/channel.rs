use browser::channel::Worker;
use futures::StreamExt;
use futures::channel::mpsc;
use wasm_bindgen_test::wasm_bindgen_test;

/// Starts listening late, as a worker that is still compiling its wasm does.
const SLOW_ECHO: &str =
    "data:text/javascript,setTimeout(() => { onmessage = e => postMessage(e.data); postMessage(null); }, 50)";

#[wasm_bindgen_test]
async fn messages_sent_before_the_worker_listens_arrive_in_order() {
    let (sender, mut echoes) = mpsc::unbounded();
    let worker = Worker::spawn_at(SLOW_ECHO, move |text: String| sender.unbounded_send(text).unwrap()).unwrap();
    worker.send(&"first".to_owned());
    worker.send(&"sécond".to_owned());
    assert_eq!(echoes.next().await.as_deref(), Some("first"));
    worker.send(&"third".to_owned());
    assert_eq!(echoes.take(2).collect::<Vec<_>>().await, ["sécond", "third"]);
}

#[wasm_bindgen_test]
async fn the_clock_counts_seconds() {
    let start = browser::now();
    gloo_timers::future::TimeoutFuture::new(30).await;
    assert!((0.02..20.0).contains(&(browser::now() - start)));
}
