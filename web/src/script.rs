//! `window.portalspace`, for user scripts. `docs/scripting.md` describes it.

use game::{ChatCommand, Event, Game, Object, SelectCommand};
use js_sys::{Array, Function, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wire::ObjectId;

use crate::keys::{self, Stroke};
use crate::{client, scene};

#[wasm_bindgen]
pub struct Portalspace {
    owner: Owner,
}

pub fn publish() {
    Reflect::set(&window(), &"portalspace".into(), &Portalspace { owner: Owner::new() }.into()).ok();
}

#[wasm_bindgen]
impl Portalspace {
    pub fn phase(&self) -> String {
        client::read(Game::phase).name().to_owned()
    }

    pub fn player(&self) -> JsValue {
        client::read(|game| game.player().and_then(|id| game.object(id)).map(|player| describe(game, player)).into())
    }

    pub fn camera(&self) -> JsValue {
        client::read(|game| game.movement().eye()).map(|eye| describe_position(eye.position)).into()
    }

    pub fn objects(&self) -> Array {
        client::read(|game| game.objects().map(|object| describe(game, object)).collect())
    }

    /// The nearest object of this name, or one that is carried.
    pub fn find(&self, name: &str) -> JsValue {
        client::read(|game| {
            let far = |object: &Object| distance(game, object.id).unwrap_or(f32::INFINITY);
            let named = game.objects().filter(|object| object.name() == name);
            named.min_by(|a, b| far(a).total_cmp(&far(b))).map(|object| describe(game, object)).into()
        })
    }

    pub fn selected(&self) -> JsValue {
        client::read(|game| game.selected().and_then(|id| game.object(id)).map(|object| describe(game, object)).into())
    }

    pub fn select(&self, id: Option<u32>) {
        client::send(SelectCommand::Select(id.map(ObjectId)));
    }

    pub fn chat(&self) -> Array {
        let line = |line: &game::Line| {
            record([("id", (line.id as f64).into()), ("type", line.kind.0.into()), ("text", (&line.text).into())])
        };
        client::read(|game| game.chat().lines().map(line).collect())
    }

    pub fn say(&self, text: String) {
        client::send(ChatCommand::Submit(text));
    }

    /// Holds a binding down, lets it go, or with no `down` does both.
    pub fn key(&self, name: &str, down: Option<bool>) -> Result<(), JsError> {
        let entry = keys::entries().find(|entry| entry.name() == name);
        let binding = entry.ok_or_else(|| JsError::new(&format!("there is no key binding named {name}")))?.binding;
        for (stroke, is_down) in [(Stroke::Press, true), (Stroke::Release, false)] {
            if down.is_none_or(|down| down == is_down) {
                keys::strike(binding, stroke);
            }
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = screenPoint)]
    pub fn screen_point(&self, id: u32) -> Option<Array> {
        scene::screen_point(ObjectId(id)).map(|point| Array::of2(&point.x.into(), &point.y.into()))
    }

    pub fn stats(&self) -> JsValue {
        let (stats, data) = (scene::stats(), client::data().progress().get_untracked());
        let counters = stats.counters;
        record([
            ("backend", stats.backend.into()),
            ("frames", stats.timings.frames.into()),
            ("draws", counters.draws.into()),
            ("triangles", counters.triangles.into()),
            ("parts", counters.parts.into()),
            ("pipelines", counters.pipelines.into()),
            ("held", counters.held.into()),
            ("gpuBytes", (counters.gpu_bytes as f64).into()),
            ("downloaded", (data.downloaded as f64).into()),
            ("playable", counters.playable.into()),
            ("idle", (counters.playable && counters.outstanding == 0 && data.is_idle()).into()),
        ])
    }

    /// Returns a function that ends the listening.
    pub fn on(&self, listener: Function) -> JsValue {
        let owner = self.owner.child();
        owner.with(|| {
            client::listen(move |event| {
                // After this task's work, so that a script's commands and faults never land in the middle of it.
                let call = listener.bind1(&JsValue::NULL, &describe_event(event));
                window().queue_microtask(call.unchecked_ref());
            });
        });
        Closure::<dyn Fn()>::new(move || owner.cleanup()).into_js_value()
    }
}

fn distance(game: &Game, id: ObjectId) -> Option<f32> {
    game.movement().distance(game.player()?, id)
}

fn describe_position(wire::Position { cell, frame }: wire::Position) -> JsValue {
    let [x, y, z] = frame.origin.to_array().map(JsValue::from);
    let heading = physics::land::heading(frame.rotation).into();
    record([("cell", cell.0.into()), ("x", x), ("y", y), ("z", z), ("heading", heading)])
}

fn describe(game: &Game, object: &Object) -> JsValue {
    let position = game.movement().position(object.id).map(describe_position);
    record([
        ("id", object.id.0.into()),
        ("name", object.name().into()),
        ("stackSize", object.stack_size().into()),
        ("position", position.into()),
        ("distance", distance(game, object.id).into()),
    ])
}

fn describe_event(event: &Event) -> JsValue {
    use Event::*;
    let id = match *event {
        Created(id) | Removed(id) | Appearance(id) | Object(id) | Contents(id) => Some(id.0),
        _ => None,
    };
    let name = format!("{event:?}");
    record([("type", name.split(['(', ' ']).next().into()), ("id", id.into())])
}

fn record<const N: usize>(fields: [(&str, JsValue); N]) -> JsValue {
    let record = js_sys::Object::new();
    for (name, value) in fields {
        Reflect::set(&record, &name.into(), &value).ok();
    }
    record.into()
}
