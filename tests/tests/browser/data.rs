//! The cache of game data, and the player's own files.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use e2e::{Backend, Chromium, Page, Server};
use serde_json::json;

/// A script that runs `body` on the stored `values`, and gives the result of the request that it returns.
fn in_storage(body: &str) -> String {
    format!(
        "new Promise((done, fail) => {{
            const opening = indexedDB.open('portalspace-1');
            opening.onerror = fail;
            opening.onsuccess = () => {{
                const transaction = opening.result.transaction('values', 'readwrite');
                const request = (values => {{ {body} }})(transaction.objectStore('values'));
                transaction.oncomplete = () => {{ opening.result.close(); done(request.result) }};
            }};
        }})"
    )
}

fn stored_keys(page: &Page) -> Vec<String> {
    page.eval(&in_storage("return values.getAllKeys()"))
}

/// Enters the world, and gives the bytes downloaded for it.
fn visit(page: &Page, server: &Server) -> f64 {
    page.open(server.url());
    page.play_now();
    settle(page)
}

fn settle(page: &Page) -> f64 {
    page.wait_until_drawn();
    let missing: Vec<_> = page.console().into_iter().filter(|line| line.contains("not in the dats")).collect();
    assert_eq!(missing, [""; 0]);
    page.eval("portalspace.stats().downloaded")
}

fn export(folder: &Path, seed: u32) {
    let status = Server::command().args(["practice", "export", "--seed", &seed.to_string()]).arg(folder).status();
    assert!(status.unwrap().success());
}

#[test]
fn play_goes_on_when_storage_is_damaged_wiped_full_or_refused() {
    let server = Server::practice();
    let page = Chromium::launch(Backend::WebGl2).new_page();
    let cold = visit(&page, &server);

    page.open(server.url());
    page.eval::<()>(&in_storage(
        "const walk = values.openCursor();
        walk.onsuccess = () => {
            const at = walk.result;
            if (at?.key.includes('/pack/')) at.update(at.value.slice(0, at.value.length / 2));
            at?.continue();
        };
        return walk",
    ));
    assert!(visit(&page, &server) > cold * 0.8, "half a pack was trusted");

    // The worker has listed the packs by now, and finds them gone and no room for new ones.
    page.open(server.url());
    page.wait_for_element("form button:enabled");
    page.call("Storage.clearDataForOrigin", json!({ "origin": server.url(), "storageTypes": "indexeddb" }));
    page.call("Storage.overrideQuotaForOrigin", json!({ "origin": server.url(), "quotaSize": 20_000 }));
    page.play_now();
    assert!(settle(&page) > cold * 0.8);
    assert!(page.console().concat().contains("QuotaExceededError"));

    // A database of a later version cannot be opened at all.
    page.call("Storage.overrideQuotaForOrigin", json!({ "origin": server.url() }));
    page.eval::<()>("new Promise(done => indexedDB.open('portalspace-1', 9).onsuccess = () => done(null))");
    visit(&page, &server);
    page.open(server.url());
    page.click("summary");
    page.wait_for_text("Nothing is kept between visits");
}

#[test]
fn tabs_share_one_cache_which_new_dats_replace_and_the_player_can_clear() {
    let dats = tempfile::tempdir().unwrap();
    export(dats.path(), 1);
    let server = Server::start(&["--dats", dats.path().to_str().unwrap()]);
    let browser = Chromium::launch(Backend::WebGl2);
    let mut tabs = [(); 4].map(|()| browser.new_page());
    // All are open before any has downloaded the world, so each must notice what the others have stored since.
    tabs.iter().for_each(|tab| tab.open(server.url()));
    let downloaded = tabs.each_mut().map(|tab| {
        tab.call("Page.bringToFront", json!({}));
        tab.play_now();
        settle(tab)
    });
    assert!(downloaded[1..].iter().all(|&later| later < downloaded[0] / 5.0), "{downloaded:?}");

    let ([.., page], address) = (tabs, server.url().trim_start_matches("http://").to_owned());
    let version = |key: &str| key.split('/').nth(1).unwrap().to_owned();
    let old = version(&stored_keys(&page)[0]);
    drop(server);
    export(dats.path(), 2);
    let server = Server::start(&["--dats", dats.path().to_str().unwrap(), "--listen", &address]);
    assert!(visit(&page, &server) > downloaded[0] / 2.0);
    assert!(stored_keys(&page).iter().all(|key| version(key) != old));

    page.press("F11");
    page.click_text("Data");
    page.wait_for("parseFloat(document.querySelector('.storage li .dim').innerText) > 0.5");
    page.screenshot("storage");
    page.click_text("Clear");
    page.wait_for_text("0.0 MB");
    assert!(stored_keys(&page).iter().all(|key| !key.contains("/pack/")));
}

/// The practice server, as a game server for another proxy to bridge to.
struct Game {
    process: Child,
    address: String,
}

impl Game {
    fn start() -> Self {
        let mut command = Server::command();
        command.args(["serve", "--listen", "127.0.0.1:0", "--log-level", "debug"]);
        let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let address = log.find_map(|line| Some(line.split_once("on UDP ")?.1.trim().to_owned())).unwrap();
        std::thread::spawn(move || log.for_each(drop));
        Self { process, address }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn choose(page: &Page, files: &[PathBuf]) {
    page.wait_for_element(".picker");
    let input = page.call("Runtime.evaluate", json!({ "expression": "document.querySelector('.picker input')" }));
    page.call("DOM.setFileInputFiles", json!({ "objectId": input["result"]["objectId"], "files": files }));
}

#[test]
fn a_player_brings_their_own_files_whose_copy_can_stop_and_carry_on() {
    let folder = tempfile::Builder::new().prefix("my dats").tempdir().unwrap();
    export(folder.path(), 0);
    let path = |name: &str| folder.path().join(name);
    std::fs::rename(path("client_portal.dat"), path("Client_Portal.DAT")).unwrap();
    let files = ["Client_Portal.DAT", "client_cell_1.dat", "client_local_English.dat"].map(path);
    let resize = |file: &Path, size| std::fs::File::options().write(true).open(file).unwrap().set_len(size).unwrap();
    // Large enough to be stopped in the middle.
    resize(&files[0], 600 << 20);
    std::fs::copy(&files[1], path("client_highres.dat")).unwrap();
    std::fs::create_dir(path("half")).unwrap();
    let size = std::fs::copy(&files[1], path("half/client_cell_1.dat")).unwrap();
    resize(&path("half/client_cell_1.dat"), size / 2);

    let game = Game::start();
    let server = Server::start(&["--server", &format!("home={}", game.address)]);
    let page = Chromium::launch(Backend::WebGl2).new_page();
    page.open(server.url());
    choose(&page, &[path("half/client_cell_1.dat"), path("client_highres.dat"), files[2].clone()]);
    page.wait_for_text("client_cell_1.dat: the file is cut short");
    page.wait_for_text("client_highres.dat: this is another of the dat files");
    page.wait_for_text("The game needs your client_portal.dat");
    page.screenshot("own-files-refused");

    choose(&page, &files);
    page.wait_for("/ready, [1-9]/.test(document.body.innerText)");
    page.click_text("Stop copying");
    page.wait_for("!document.body.innerText.includes('Stop copying')");
    page.wait_for_element("form button:enabled");
    page.open(server.url());
    page.wait_for_text("% of client_portal.dat was copied");
    page.screenshot("own-files-stopped");

    choose(&page, &files);
    page.wait_for("document.body.innerText.match(/^kept$/gm).length == 3");
    drop(folder);
    page.open(server.url());
    page.wait_for_element("form button:enabled");
    page.log_in("guest1", "secret");
    page.click_text("Enter world");
    page.wait_for_phase("world");
    assert_eq!(settle(&page), 0.0);
    assert!(page.screenshot("own-files-world").colours() > 200, "the scene is blank");

    page.open(server.url());
    page.click("summary");
    page.click_text("Remove");
    page.wait_for_element(".picker");
    assert!(stored_keys(&page).iter().all(|key| !key.starts_with("files/")));
}
