//! Typed messages between the page and a worker.
//!
//! A message is one `Wire` value in an `ArrayBuffer`, which is transferred, not cloned. A worker drops what arrives
//! before its wasm has started, so it posts `null` when it listens, and the page holds its messages until then.
//! A string from a worker is an id that has failed there.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::{Array, ArrayBuffer, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent, WorkerOptions, WorkerType};
use wire::Wire;

use crate::describe;

/// The page's end. Dropping it ends the worker.
pub struct Worker<Out> {
    worker: web_sys::Worker,
    /// `None` once the worker listens.
    held: Rc<RefCell<Option<Vec<ArrayBuffer>>>>,
    _listeners: [EventListener; 2],
    _sends: PhantomData<Out>,
}

impl<Out: Wire> Worker<Out> {
    /// Starts one of our worker programs, such as `net-worker`.
    pub fn spawn<In: Wire>(program: &str, on_message: impl FnMut(In) + 'static) -> Result<Self, JsValue> {
        let folder = gloo::utils::document().query_selector("meta[name=app-folder]")?;
        let folder = folder.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
        Self::spawn_at(&format!("{folder}{program}_loader.js"), on_message)
    }

    pub fn spawn_at<In: Wire>(url: &str, mut on_message: impl FnMut(In) + 'static) -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(url, &options)?;
        let held = Rc::new(RefCell::new(Some(Vec::new())));
        let messages = EventListener::new(&worker, "message", {
            let (worker, held) = (worker.clone(), held.clone());
            move |event| {
                let data = data(event);
                if data.is_null() {
                    held.take().into_iter().flatten().for_each(|buffer| post_to_worker(&worker, &buffer));
                } else if let Some(failure) = data.as_string() {
                    crate::failures::note(failure);
                } else if let Some(message) = decode(&data) {
                    on_message(message);
                }
            }
        });
        let url = url.to_owned();
        let errors = EventListener::new(&worker, "error", move |_| log::error!("the worker {url} failed"));
        Ok(Self { worker, held, _listeners: [messages, errors], _sends: PhantomData })
    }

    pub fn send(&self, message: &Out) {
        let Some(buffer) = encode(message) else { return };
        match &mut *self.held.borrow_mut() {
            Some(held) => held.push(buffer),
            None => post_to_worker(&self.worker, &buffer),
        }
    }
}

impl<Out> Worker<Out> {
    /// Only for a worker that has already answered something. See [`listen_for_files`].
    pub fn send_files(&self, files: &web_sys::FileList) {
        report(self.worker.post_message(&Array::from(files)));
    }
}

impl<Out> Drop for Worker<Out> {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// In a worker: hears the page for as long as the worker lives.
pub fn listen<In: Wire>(mut on_message: impl FnMut(In) + 'static) {
    let hear = move |event: &Event| decode(&data(event)).into_iter().for_each(&mut on_message);
    EventListener::new(&scope(), "message", hear).forget();
    report(scope().post_message(&JsValue::NULL));
}

/// In a worker: takes the files that the page sends, which would not fit in a buffer. Call it before [`listen`].
pub fn listen_for_files(on_files: impl Fn(Vec<web_sys::File>) + 'static) {
    let hear = move |event: &Event| {
        if let Ok(files) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Array>() {
            event.stop_immediate_propagation();
            on_files(files.iter().map(JsCast::unchecked_into).collect());
        }
    };
    EventListener::new(&scope(), "message", hear).forget();
}

/// In a worker: sends to the page.
pub fn post(message: &impl Wire) {
    if let Some(buffer) = encode(message) {
        report(scope().post_message_with_transfer(&buffer, &Array::of1(&buffer)));
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post_to_worker(worker: &web_sys::Worker, buffer: &ArrayBuffer) {
    report(worker.post_message_with_transfer(buffer, &Array::of1(buffer)));
}

fn data(event: &Event) -> JsValue {
    event.unchecked_ref::<MessageEvent>().data()
}

fn encode(message: &impl Wire) -> Option<ArrayBuffer> {
    let bytes = message.to_bytes().inspect_err(|error| log::error!("cannot write a worker message: {error}")).ok()?;
    Some(Uint8Array::from(bytes.as_slice()).buffer())
}

fn decode<In: Wire>(buffer: &JsValue) -> Option<In> {
    In::from_bytes(&Uint8Array::new(buffer).to_vec())
        .inspect_err(|error| log::error!("cannot read a worker message: {error}"))
        .ok()
}

fn report(posted: Result<(), JsValue>) {
    if let Err(thrown) = posted {
        log::error!("cannot post a worker message: {}", describe(&thrown));
    }
}
