use log::{Level, LevelFilter, Log, Metadata, Record};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::console;

struct Console;

impl Log for Console {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let line = record.args().to_string();
        if record.level() <= Level::Warn {
            crate::failures::note_warning(record.target(), &line);
        }
        // As an argument, not the format, so that a `%c` from a server styles nothing.
        let (format, line) = (JsValue::from("%s"), JsValue::from(line));
        match record.level() {
            Level::Error => console::error_2(&format, &line),
            Level::Warn => console::warn_2(&format, &line),
            _ => console::log_2(&format, &line),
        }
    }

    fn flush(&self) {}
}

/// Sends `log` lines and panics to the console.
pub fn start_logging() {
    console_error_panic_hook::set_once();
    if log::set_logger(&Console).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}

/// The message of something that JavaScript threw.
pub fn describe(thrown: &JsValue) -> String {
    match thrown.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")),
    }
}
