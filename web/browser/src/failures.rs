//! The ids that warnings have named, for a player's diagnostics. Only ids are kept, as a whole line may be private.

use std::cell::RefCell;
use std::collections::BTreeSet;

use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

const LIMIT: usize = 200;

thread_local! {
    static FAILED: RefCell<BTreeSet<String>> = RefCell::default();
}

/// Each id that a warning in the page or its workers has named, after the module that warned.
pub fn failed_ids() -> Vec<String> {
    FAILED.with_borrow(|failed| failed.iter().cloned().collect())
}

pub(crate) fn note_warning(module: &str, line: &str) {
    let is_id = |word: &&str| word.strip_prefix("0x").is_some_and(|hex| u32::from_str_radix(hex, 16).is_ok());
    for id in line.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(is_id) {
        let failure = format!("{module} {id}");
        match js_sys::global().dyn_ref::<DedicatedWorkerGlobalScope>() {
            Some(worker) => drop(worker.post_message(&failure.into())),
            None => note(failure),
        }
    }
}

pub(crate) fn note(failure: String) {
    FAILED.with_borrow_mut(|failed| failed.len() < LIMIT && failed.insert(failure));
}
