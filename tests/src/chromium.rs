use std::cell::RefCell;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::devtools::Devtools;
use crate::{Page, poll};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backend {
    WebGpu,
    /// No WebGPU adapter, so the client falls back.
    WebGl2,
    /// Neither.
    None,
}

impl Backend {
    pub const BOTH: [Self; 2] = [Self::WebGpu, Self::WebGl2];

    fn flags(self) -> &'static str {
        match self {
            Self::WebGpu => {
                "--enable-unsafe-webgpu --use-webgpu-adapter=swiftshader --enable-features=Vulkan \
                 --use-vulkan=swiftshader --use-angle=swiftshader"
            }
            Self::WebGl2 => "--use-angle=swiftshader --enable-unsafe-swiftshader",
            Self::None => "--disable-gpu --disable-3d-apis",
        }
    }
}

const QUIET: &str = "--headless --remote-debugging-port=0 --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-quic --disable-extensions --mute-audio --password-store=basic";

/// A browser with a fresh profile. It closes when the last handle and the last of its pages are dropped.
#[derive(Clone)]
pub struct Chromium(Rc<Process>);

struct Process {
    child: Child,
    port: String,
    devtools: RefCell<Devtools>,
    _profile: TempDir,
}

impl Chromium {
    pub fn launch(backend: Backend) -> Self {
        Self::launch_with(backend, &[])
    }

    pub fn launch_with(backend: Backend, flags: &[&str]) -> Self {
        let profile = TempDir::new().unwrap();
        let mut command = Command::new(executable());
        command.args(QUIET.split_whitespace()).args(backend.flags().split_whitespace()).args(flags);
        command.arg(format!("--user-data-dir={}", profile.path().display())).arg("about:blank");
        if is_root(&profile) {
            command.arg("--no-sandbox");
        }
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let (port, path) = poll(|| {
            let address = fs::read_to_string(profile.path().join("DevToolsActivePort")).ok()?;
            address.split_once('\n').map(|(port, path)| (port.to_owned(), path.to_owned()))
        })
        .expect("Chromium did not start");
        let devtools = RefCell::new(Devtools::connect(&port, &path));
        Self(Rc::new(Process { child, port, devtools, _profile: profile }))
    }

    /// An empty page in a window of its own, so that it is never a hidden tab.
    pub fn new_page(&self) -> Page {
        let target = self.call("Target.createTarget", json!({ "url": "about:blank", "newWindow": true }));
        let id = target["targetId"].as_str().unwrap();
        Page::new(self.clone(), id, Devtools::connect(&self.0.port, &format!("/devtools/page/{id}")))
    }

    /// Any browser-wide method of the DevTools protocol.
    pub fn call(&self, method: &str, parameters: Value) -> Value {
        self.0.devtools.borrow_mut().call(method, parameters).unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    pub(crate) fn close_page(&self, id: &str) {
        self.0.devtools.borrow_mut().call("Target.closeTarget", json!({ "targetId": id })).ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.devtools.get_mut().call("Browser.close", json!({})).is_err() {
            self.child.kill().ok();
        }
        self.child.wait().ok();
    }
}

fn executable() -> PathBuf {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let names = ["chromium", "google-chrome", "chromium-browser"].into_iter();
    let mut on_path = names.flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    let found = env::var_os("PORTALSPACE_CHROME").map(PathBuf::from).or_else(|| on_path.find(|path| path.is_file()));
    found.expect("there is no Chromium on PATH: install it, or name it in PORTALSPACE_CHROME")
}

/// Chromium's sandbox will not start for root.
#[cfg(unix)]
fn is_root(ours: &TempDir) -> bool {
    std::os::unix::fs::MetadataExt::uid(&ours.path().metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_: &TempDir) -> bool {
    false
}
