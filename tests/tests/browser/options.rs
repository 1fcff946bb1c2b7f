use e2e::{Backend, Page, Server};
use serde_json::json;

/// Gives the import button a file with this text.
fn import(page: &Page, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my settings.json");
    std::fs::write(&file, text).unwrap();
    let input = page.call("Runtime.evaluate", json!({ "expression": "document.querySelector('[accept=\".json\"]')" }));
    let before = page.eval::<String>("document.querySelector('.page [role=status]').innerText");
    page.call("DOM.setFileInputFiles", json!({ "objectId": input["result"]["objectId"], "files": [file] }));
    page.wait_for(&format!("document.querySelector('.page [role=status]').innerText != {}", json!(before)));
}

#[test]
fn keys_settings_a_gamepad_and_scripts_all_reach_the_game() {
    let server = Server::practice();
    let page = Page::play(&server, Backend::WebGl2);
    page.wait_until_drawn();

    page.press("F11");
    page.click_text("Keys");
    page.click("[data-binding=Inventory]");
    page.press("KeyI");
    assert_eq!(page.text("[data-binding=Inventory]"), "I");
    assert_eq!(page.text("[data-binding=Laugh]"), "None");
    page.screenshot("options-keys");
    page.press("KeyI");
    page.wait_for_text("Inventory of");

    page.press("F1");
    page.click_text("Copy diagnostics");
    let report: String = page.eval("document.querySelector('textarea').value");
    assert!(report.starts_with("Portalspace") && !report.contains(&page.eval::<String>("portalspace.player().name")));
    page.screenshot("options-help");

    page.run("HTMLAnchorElement.prototype.click = function () { window.saved = this.href }");
    page.click_text("Export settings");
    let exported: String = page.eval("decodeURIComponent(saved.slice(saved.indexOf(',') + 1))");
    import(&page, "[1, 2");
    page.wait_for_text("my settings.json was not imported");
    import(&page, &format!("\u{FEFF}{}", exported.replace("KeyI", "KeyV").replace('\n', "\r\n")));
    page.press("KeyV");
    page.wait_for_text("Inventory of");

    page.run(
        "window.pad = { buttons: [], axes: [0, 0, 1, 0] }; navigator.getGamepads = () => [null, pad];
         window.before = portalspace.player().position.heading; dispatchEvent(new Event('gamepadconnected'))",
    );
    page.wait_for("Math.abs(portalspace.player().position.heading - before) > 0.5");
    page.run("pad.axes[2] = 0");

    page.run(include_str!("../../../docs/greeter.js"));
    page.say("hello there");
    page.wait_for_text("Hello yourself");
}
