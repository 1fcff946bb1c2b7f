use std::cell::{Cell, RefCell};
use std::fs;

use base64::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::devtools::Devtools;
use crate::input::Held;
use crate::{Backend, Chromium, Image, Server, poll};

/// Settings that leave software rendering some time for the test. A test may store others before it opens the page.
const LIGHT_SETTINGS: [(&str, &str); 2] = [("frame-rate", "5"), ("view-distance", "1")];

/// One tab. If its test fails, it prints its console and saves `target/screenshots/failed.png`.
pub struct Page {
    devtools: RefCell<Devtools>,
    id: String,
    pub(crate) held: Cell<Held>,
    pub browser: Chromium,
}

impl Page {
    pub(crate) fn new(browser: Chromium, id: &str, devtools: Devtools) -> Self {
        let page = Self { devtools: RefCell::new(devtools), id: id.to_owned(), held: Cell::default(), browser };
        for domain in ["Page", "Runtime", "Log"] {
            page.call(&format!("{domain}.enable"), json!({}));
        }
        page.resize(800, 600, 1.0);
        LIGHT_SETTINGS.iter().for_each(|(name, value)| page.preset(name, value));
        page
    }

    /// A new browser, in the practice world by "Play now".
    pub fn play(server: &Server, backend: Backend) -> Self {
        let page = Chromium::launch(backend).new_page();
        page.open(server.url());
        page.play_now();
        page
    }

    /// Stores a setting before each load.
    pub fn preset(&self, name: &str, value: &str) {
        self.before_load(&format!("try {{ localStorage.setItem('portalspace.{name}', {}) }} catch {{}}", json!(value)));
    }

    /// Runs a script before the page's own, on each load.
    pub fn before_load(&self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    /// Loads the client and waits for its login screen.
    pub fn open(&self, url: &str) {
        self.run("window.stale = true");
        self.call("Page.navigate", json!({ "url": url }));
        self.wait_for("!window.stale && document.body.dataset.phase == 'login'");
    }

    pub fn play_now(&self) {
        self.click_text("Play now");
        self.wait_for_phase("world");
    }

    pub fn log_in(&self, account: &str, password: &str) {
        self.fill("input[name=username]", account);
        self.fill("input[name=password]", password);
        self.press("Enter");
    }

    /// From the character screen, with every choice but the name left alone.
    pub fn create_character(&self, name: &str) {
        self.fill("input[name=character]", name);
        self.press("Enter");
        self.wait_for(&format!("document.querySelector('.roster').innerText.includes({})", json!(name)));
    }

    /// Waits until the windows are up and nothing more is being fetched or built.
    pub fn wait_until_drawn(&self) {
        self.wait_for_element("[data-element]");
        self.wait_for(
            "(async () => {
                const start = portalspace.stats().frames;
                while (portalspace.stats().idle && portalspace.stats().frames < start + 2) await new Promise(requestAnimationFrame);
                return portalspace.stats().idle;
            })()",
        );
    }

    /// Types a line into the chat, such as `@create sword`.
    pub fn say(&self, line: &str) {
        self.press("Enter");
        self.wait_for("document.activeElement.matches('input')");
        self.insert_text(line);
        self.press("Enter");
    }

    pub fn resize(&self, width: u32, height: u32, pixel_ratio: f64) {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": pixel_ratio, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Any method of the DevTools protocol.
    #[track_caller]
    pub fn call(&self, method: &str, parameters: Value) -> Value {
        let answer = self.devtools.borrow_mut().call(method, parameters);
        answer.unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    /// The parameters of each DevTools event of this name so far.
    pub fn events(&self, method: &str) -> Vec<Value> {
        let events = &self.devtools.borrow().events;
        events.iter().filter(|event| event["method"] == method).map(|event| event["params"].clone()).collect()
    }

    fn try_eval(&self, script: &str) -> Result<Value, String> {
        let parameters = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let mut answer = self.devtools.borrow_mut().call("Runtime.evaluate", parameters)?;
        match answer.get("exceptionDetails") {
            Some(thrown) => Err(thrown["exception"]["description"].to_string()),
            None => Ok(answer["result"]["value"].take()),
        }
    }

    /// The value of a script, awaited if it is a promise.
    #[track_caller]
    pub fn eval<T: DeserializeOwned>(&self, script: &str) -> T {
        let value = self.try_eval(script).and_then(|value| T::deserialize(&value).map_err(|e| format!("{value}: {e}")));
        match value {
            Ok(value) => value,
            Err(error) => panic!("`{script}` gave {error}"),
        }
    }

    #[track_caller]
    pub fn run(&self, script: &str) {
        self.eval::<Value>(&format!("{script}; null"));
    }

    /// Waits until a script's value is truthy. Until then it may throw. A panic in the client ends the wait.
    #[track_caller]
    pub fn wait_for(&self, script: &str) {
        let mut last = Ok(Value::Null);
        let met = poll(|| {
            last = self.try_eval(&format!("(async () => !!await ({script}))()"));
            let panicked = self.console().iter().any(|line| line.contains("panicked at"));
            (panicked || last == Ok(Value::Bool(true))).then_some(!panicked)
        });
        assert!(met != Some(false), "the client panicked while waiting for `{script}`");
        assert!(met.is_some(), "`{script}` stayed {last:?}");
    }

    #[track_caller]
    pub fn wait_for_phase(&self, phase: &str) {
        self.wait_for(&format!("document.body.dataset.phase == '{phase}'"));
    }

    /// Waits until something that matches a selector is visible.
    #[track_caller]
    pub fn wait_for_element(&self, selector: &str) {
        self.wait_for(&visible(selector));
    }

    #[track_caller]
    pub fn wait_for_text(&self, text: &str) {
        self.wait_for(&format!("document.body.innerText.includes({})", json!(text)));
    }

    pub fn shows(&self, selector: &str) -> bool {
        self.eval(&format!("!!{}", visible(selector)))
    }

    /// The text of the first visible match.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.wait_for_element(selector);
        self.eval(&format!("{}.innerText", visible(selector)))
    }

    /// Each change to the DOM while `scene` runs, as the path of the element that it touched.
    pub fn dom_writes(&self, scene: impl FnOnce()) -> Vec<String> {
        self.run(
            "window.writes = [];
             var path = e => e ? `${path(e.parentElement)} ${e.dataset?.object ?? e.dataset?.element ?? e.nodeName}${e.role ? ` role=${e.role}` : ''}` : '';
             var writeWatcher = new MutationObserver(all => all.forEach(it => writes.push(`${path(it.target)} ${it.attributeName ?? it.type}`)));
             writeWatcher.observe(document, { subtree: true, attributes: true, childList: true, characterData: true })",
        );
        scene();
        self.eval("writeWatcher.disconnect(), writes")
    }

    /// The bytes of WebAssembly memory in the page and its workers.
    pub fn wasm_memory(&self) -> u64 {
        let in_workers: u64 = self.devtools.borrow_mut().in_workers(Devtools::wasm_memory).iter().sum();
        in_workers + self.devtools.borrow_mut().wasm_memory()
    }

    /// The packs that the page's workers have asked for since they started.
    pub fn packs_fetched(&self) -> Vec<String> {
        let script = "performance.getEntriesByType('resource').map(it => it.name)";
        let urls = self.devtools.borrow_mut().in_workers(|worker| {
            let answer = worker.call("Runtime.evaluate", json!({ "expression": script, "returnByValue": true }));
            serde_json::from_value::<Vec<String>>(answer.unwrap()["result"]["value"].take()).unwrap()
        });
        urls.into_iter().flatten().filter(|url| url.contains("/packs/") && !url.ends_with("/manifest")).collect()
    }

    /// Saves `target/screenshots/NAME.png`.
    pub fn screenshot(&self, name: &str) -> Image {
        Image::from_png(&self.save_screenshot(name).unwrap())
    }

    fn save_screenshot(&self, name: &str) -> Option<Vec<u8>> {
        let shot =
            self.devtools.borrow_mut().call("Page.captureScreenshot", json!({ "optimizeForSpeed": true })).ok()?;
        let png = BASE64_STANDARD.decode(shot["data"].as_str()?).ok()?;
        let folder = crate::target_folder().join("screenshots");
        fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(format!("{name}.png")), &png)).ok()?;
        Some(png)
    }

    /// The console so far, workers included, each line led by its level.
    pub fn console(&self) -> Vec<String> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let line = |event: &Value| {
            let details = &event["params"];
            Some(match event["method"].as_str()? {
                "Log.entryAdded" => format!("{}: {}", text(&details["entry"]["level"]), logged(&details["entry"])),
                "Runtime.consoleAPICalled" => format!("{}: {}", text(&details["type"]), logged(details)),
                "Runtime.exceptionThrown" => {
                    format!("error: {}", text(&details["exceptionDetails"]["exception"]["description"]))
                }
                _ => return None,
            })
        };
        self.devtools.borrow().events.iter().filter_map(line).collect()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.save_screenshot("failed");
            eprintln!("The page's console:\n{}", self.console().join("\n"));
        }
        self.browser.close_page(&self.id);
    }
}

fn logged(entry: &Value) -> String {
    let arguments = entry["args"].as_array().into_iter().flatten().map(|argument| &argument["value"]);
    let words = arguments.chain([&entry["text"]]).filter_map(Value::as_str).filter(|word| *word != "%s");
    words.collect::<Vec<_>>().join(" ")
}

/// A script for the first visible match of a selector.
pub(crate) fn visible(selector: &str) -> String {
    format!(
        "[...document.querySelectorAll({})].find(e => e.checkVisibility({{visibilityProperty: true}}))",
        json!(selector)
    )
}
