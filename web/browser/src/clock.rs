use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    // Pages and workers both have this global, where web-sys would need to know which it is in.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// Real seconds since this page or worker started. It keeps running in a hidden tab.
pub fn now() -> f64 {
    performance_now() / 1000.0
}
