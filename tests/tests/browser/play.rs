use e2e::{Backend, Chromium, Page, Server};
use serde_json::json;

#[test]
fn two_players_see_each_other_walk_and_talk_on_both_backends() {
    let server = Server::practice();
    let [first, second] = Backend::BOTH.map(|backend| Page::play(&server, backend));
    for (walker, watcher, backend) in [(&first, &second, "webgl2"), (&second, &first, "webgpu")] {
        let name: String = walker.eval("portalspace.player().name");
        let seen = format!("portalspace.find({})", json!(name));
        watcher.wait_for(&seen);
        watcher.run(&format!("window.start = {seen}.position"));
        walker.key_down("KeyW");
        watcher.wait_for(&format!("Math.hypot({seen}.position.x - start.x, {seen}.position.y - start.y) > 2"));
        walker.key_up("KeyW");

        walker.say("Well met, stranger");
        watcher.wait_for_text(&format!("{name} says, \"Well met, stranger\""));
        watcher.wait_until_drawn();
        assert!(watcher.screenshot(&format!("village-{backend}")).colours() > 200, "the scene is blank");
        let complaints: Vec<_> = watcher.console().into_iter().filter(|line| line.starts_with("error")).collect();
        assert_eq!(complaints, [""; 0]);
    }
}

#[test]
fn a_second_visit_fetches_nothing_again_and_leaving_asks_first() {
    let server = Server::practice();
    let page = Chromium::launch(Backend::WebGl2).new_page();
    let visit = || {
        page.open(server.url());
        page.play_now();
        page.wait_until_drawn();
        let lists = page.packs_fetched();
        lists.iter().flat_map(|url| url.rsplit('/').next().unwrap().split('.')).map(str::to_owned).collect::<Vec<_>>()
    };
    let first = visit();
    assert!(first.len() > 100);
    page.call("Network.clearBrowserCache", json!({}));
    // The world is live: a bird may call, or the last guest fade out, for the first time.
    let is_new_happening = |group: &String| ["p03", "p0A", "p20"].contains(&&group[..3]) && !first.contains(group);
    assert_eq!(visit().into_iter().filter(|group| !is_new_happening(group)).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(page.events("Page.javascriptDialogOpening")[0]["type"], "beforeunload");
}

#[test]
fn over_plain_http_under_another_name_the_game_plays_without_what_secure_pages_have() {
    let server = Server::practice();
    let browser = Chromium::launch_with(Backend::WebGl2, &["--host-resolver-rules=MAP play.test 127.0.0.1"]);
    let page = browser.new_page();
    page.open(&server.url().replace("127.0.0.1", "play.test"));
    assert!(!page.eval::<bool>("!!(navigator.gpu || navigator.locks || navigator.clipboard || crypto.subtle)"));
    page.play_now();
    page.wait_until_drawn();
    assert!(page.screenshot("plain-http").colours() > 200);
    page.press("F1");
    page.click_text("Copy diagnostics");
    page.wait_for("document.querySelector('textarea').value.startsWith('Portalspace')");
    crate::cells::assert_no_complaints(&page);
}
