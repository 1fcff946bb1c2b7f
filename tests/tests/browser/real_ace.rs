//! A visit to an ACE of your own, named by `PORTALSPACE_ACE` (`HOST:PORT`) and `PORTALSPACE_ACE_DATS` (its dat folder).
//!
//! It makes an account and a character, who must start with a clear run ahead to a landblock's edge.

use std::env;
use std::time::{Duration, UNIX_EPOCH};

use e2e::{Backend, Chromium, Server};

use crate::network::{HIDEABLE, SHOW, talk};

const STAY: Duration = Duration::from_secs(600);

#[test]
#[ignore = "needs PORTALSPACE_ACE"]
fn a_new_character_enters_crosses_a_landblock_edge_talks_stays_ten_minutes_hidden_and_logs_off() {
    let [address, dats] = ["PORTALSPACE_ACE", "PORTALSPACE_ACE_DATS"].map(|name| env::var(name).expect(name));
    let server = Server::start(&["--server", &format!("ace={address}"), "--dats", &format!("ace={dats}")]);
    let digits = UNIX_EPOCH.elapsed().unwrap().as_secs().to_string();
    let name: String = ['T'].into_iter().chain(digits.bytes().map(|digit| char::from(digit - b'0' + b'a'))).collect();

    let page = Chromium::launch(Backend::WebGl2).new_page();
    page.preset("frame-rate", "1");
    page.before_load(HIDEABLE);
    page.open(server.url());
    page.wait_for_element("form button:enabled");
    page.log_in(&name, "practice");
    page.create_character(&name);
    page.click_text("Enter world");
    page.wait_for_phase("world");

    // Keeps monsters away, if the server has made us an admin.
    page.run("portalspace.say('@attackable off')");
    page.run("window.home = portalspace.player().position.cell >>> 16");
    page.key_down("KeyW");
    page.wait_for("portalspace.player().position.cell >>> 16 != home");
    page.key_up("KeyW");
    talk(&page, "Over the edge");
    page.wait_until_drawn();
    page.screenshot("real-ace");

    page.run("window.hidden = true");
    std::thread::sleep(STAY);
    assert!(page.eval::<u32>("held.length") < 50, "work piled up for want of timers and frames");
    page.run(SHOW);
    talk(&page, "Still here");
    page.press("ShiftLeft+Escape");
    page.wait_for_phase("characters");

    // The server has kept the character where we left it.
    page.click_text("Enter world");
    page.wait_for_phase("world");
    assert!(page.eval::<bool>("portalspace.player().position.cell >>> 16 != home"));
    assert_eq!((server.metric("bridges_total"), server.metric("resumes_total")), (1, 0));
    let complaints: Vec<_> = page.console().into_iter().filter(|line| line.starts_with("error")).collect();
    assert_eq!(complaints, [""; 0]);
}
