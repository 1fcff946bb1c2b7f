//! What this browser remembers. Each setting is one `localStorage` entry of plain text, so a release that lacks a
//! setting leaves it alone. Where storage is forbidden, settings last until the page closes.

use std::cell::RefCell;
use std::fmt::Display;
use std::str::FromStr;

use js_sys::{JSON, Object, Reflect};
use leptos::prelude::*;
use rustc_hash::FxHashMap;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

const PREFIX: &str = "portalspace.";

/// Frames a second at most. Zero follows the display.
pub const FRAME_RATE: Setting<u32> = Setting::new("frame-rate", 0);
/// How many landblocks are drawn in each direction.
pub const VIEW_DISTANCE: Setting<u8> = Setting::new("view-distance", 8);
/// The scene's resolution, as a share of the screen's.
pub const RENDER_SCALE: Setting<f32> = Setting::new("render-scale", 1.0);
/// How far the mouse turns the view, as a multiple of the usual.
pub const MOUSE_SENSITIVITY: Setting<f32> = Setting::new("mouse-sensitivity", 1.0);
/// The size of the windows, as a multiple of retail's.
pub const UI_SCALE: Setting<f32> = Setting::new("ui-scale", 1.0);
/// Whether frame and network figures are shown.
pub const OVERLAY: Setting<bool> = Setting::new("overlay", false);

/// The last account name. It is the one setting that an export leaves out.
pub const ACCOUNT: &str = "account";

/// Stored with every change, so that a later release knows what it is reading.
const FORMAT: (&str, &str) = ("format", "1");

#[derive(Clone, Copy)]
pub struct Setting<T> {
    name: &'static str,
    default: T,
}

impl<T: FromStr + Display + Copy> Setting<T> {
    pub const fn new(name: &'static str, default: T) -> Self {
        Self { name, default }
    }

    /// A view or an effect that calls this runs again when the setting changes.
    pub fn get(self) -> T {
        load(self.name).unwrap_or(self.default)
    }

    pub fn set(self, value: T) {
        store(self.name, Some(value.to_string()));
    }
}

thread_local! {
    static ENTRIES: RefCell<FxHashMap<String, ArcRwSignal<Option<String>>>> = RefCell::default();
}

/// A setting whose name is only known at run time, such as a window's place for one character.
pub fn load<T: FromStr>(name: &str) -> Option<T> {
    let entry = entry(name);
    if Owner::current().is_some() {
        entry.track();
    }
    entry.with_untracked(|text| text.as_ref()?.parse().ok())
}

/// `None` forgets the setting.
pub fn store(name: &str, text: Option<String>) {
    let saved = storage().is_some_and(|storage| {
        let write = |name: &str, text: Option<&str>| match text {
            Some(text) => storage.set_item(&format!("{PREFIX}{name}"), text).is_ok(),
            None => storage.remove_item(&format!("{PREFIX}{name}")).is_ok(),
        };
        write(FORMAT.0, Some(FORMAT.1)) && write(name, text.as_deref())
    });
    if !saved {
        log::warn!("the browser would not store the setting {name}");
    }
    entry(name).set(text);
}

/// Every setting, as a JSON object of strings.
pub fn export() -> String {
    let stored = storage().into_iter().flat_map(|storage| Object::keys(&storage));
    let mut names: Vec<_> = stored.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned())).collect();
    ENTRIES.with_borrow(|entries| names.extend(entries.keys().cloned()));
    names.sort();
    let all = Object::new();
    let texts = names.iter().filter(|name| *name != ACCOUNT).filter_map(|name| Some((name.as_str(), load(name)?)));
    for (name, text) in texts.chain([(FORMAT.0, FORMAT.1.to_owned())]) {
        Reflect::set(&all, &name.into(), &text.into()).ok();
    }
    JSON::stringify_with_replacer_and_space(&all, &JsValue::NULL, &2.into()).map(String::from).unwrap_or_default()
}

/// Takes what [`export`] gave, and returns how many settings it held. A bad file changes nothing.
pub fn import(json: &str) -> Result<usize, &'static str> {
    const NOT_OURS: &str = "it is not a file of Portalspace settings";
    let all: Object = JSON::parse(json).ok().and_then(|all| all.dyn_into().ok()).ok_or(NOT_OURS)?;
    let text = |name: &JsValue| Reflect::get(&all, name).ok()?.as_string();
    if text(&FORMAT.0.into()).ok_or(NOT_OURS)? != FORMAT.1 {
        return Err("it is from a newer Portalspace");
    }
    let entries: Option<Vec<_>> = Object::keys(&all).iter().map(|name| name.as_string().zip(text(&name))).collect();
    let entries = entries.ok_or("a setting in it is not in quotes")?;
    let count = entries.len() - 1;
    entries.into_iter().for_each(|(name, text)| store(&name, Some(text)));
    Ok(count)
}

fn entry(name: &str) -> ArcRwSignal<Option<String>> {
    ENTRIES.with_borrow_mut(|entries| {
        entries.get(name).cloned().unwrap_or_else(|| {
            let stored = storage().and_then(|storage| storage.get_item(&format!("{PREFIX}{name}")).ok()?);
            entries.entry(name.to_owned()).or_insert(ArcRwSignal::new(stored)).clone()
        })
    })
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
