//! The glue, in a real browser.

#![expect(clippy::unwrap_used, reason = "clippy does not know these for tests")]

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod channel;
mod failures;
mod store;
