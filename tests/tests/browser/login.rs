use std::net::UdpSocket;

use e2e::{Backend, Chromium, Server};

const ALERT: &str = "[role=alert]";

#[test]
fn an_account_makes_a_character_plays_logs_off_and_keeps_its_password_to_itself() {
    let server = Server::practice();
    let page = Chromium::launch(Backend::WebGl2).new_page();
    page.open(server.url());
    page.wait_for_element("form button:enabled");
    page.screenshot("login");
    let obstacles = page.call("Page.getInstallabilityErrors", serde_json::json!({}));
    assert_eq!(obstacles["installabilityErrors"], serde_json::json!([]), "the page cannot be installed as an app");
    page.log_in("Marra", "hunter two");
    page.create_character("Marra Vale");
    page.screenshot("characters");
    page.click_text("Enter world");
    page.wait_for_phase("world");
    page.wait_for("document.title.startsWith('Marra Vale')");

    page.press("ShiftLeft+Escape");
    page.wait_for_phase("characters");
    assert_eq!(page.eval::<u32>("portalspace.objects().length"), 0);
    page.click_text("Log out");
    page.wait_for_phase("login");
    let kept: String = page.eval("JSON.stringify([localStorage, sessionStorage, location.href, document.cookie])");
    assert!(kept.contains("Marra") && !(kept + &page.console().concat()).contains("hunter"));

    page.wait_for_element("form button:enabled");
    page.log_in("Marra", "hunter three");
    assert!(page.text(ALERT).contains("password"), "{}", page.text(ALERT));
    page.screenshot("wrong-password");
}

#[test]
fn a_silent_server_and_a_browser_without_graphics_are_explained() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let dats = tempfile::tempdir().unwrap();
    assert!(Server::command().args(["practice", "export"]).arg(dats.path()).status().unwrap().success());
    let address = format!("silent={}", silent.local_addr().unwrap());
    let server = Server::start(&["--server", &address, "--dats", dats.path().to_str().unwrap()]);

    let page = Chromium::launch(Backend::WebGl2).new_page();
    page.open(server.url());
    page.wait_for_element("form button:enabled");
    assert!(!page.eval::<bool>("document.body.innerText.includes('Play now')"));
    page.log_in("anyone", "anything");

    let blind = Chromium::launch(Backend::None).new_page();
    blind.open(server.url());
    assert!(blind.text(ALERT).contains("WebGL"), "{}", blind.text(ALERT));
    assert!(page.text(ALERT).contains("did not answer"), "{}", page.text(ALERT));
}
