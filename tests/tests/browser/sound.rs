use e2e::{Backend, Chromium, Server};

/// Notes every sound that is started, with its length and its bus's volume, and whether it is stopped.
const EAVESDROP: &str = "
    window.heard = [];
    const { connect } = AudioNode.prototype, { start, stop } = AudioBufferSourceNode.prototype;
    AudioNode.prototype.connect = function (next) { this.next = next; return connect.call(this, next) };
    AudioBufferSourceNode.prototype.start = function () { heard.push(this); start.call(this) };
    AudioBufferSourceNode.prototype.stop = function () { this.stopped = true; stop.call(this) };
    window.bed = () => heard.findLast(sound => sound.buffer.duration > 5);
";

#[test]
fn the_land_footsteps_and_buttons_are_heard_at_the_chosen_volume_until_log_off() {
    let server = Server::practice();
    let page = Chromium::launch(Backend::WebGl2).new_page();
    page.before_load(EAVESDROP);
    page.open(server.url());
    page.play_now();
    page.wait_for("bed()");
    page.key_down("KeyW");
    page.wait_for("heard.filter(sound => Math.abs(sound.buffer.duration - 0.125) < 0.01).length > 2");
    page.key_up("KeyW");

    page.press("F11");
    e2e::poll(|| {
        page.click_text("Sound");
        page.eval::<bool>("heard.some(sound => sound.buffer.duration < 0.05)").then_some(())
    })
    .expect("a button should click");
    page.click("input[type=range]");
    page.wait_for("bed().next.next.next.gain.value == 0.5");
    page.screenshot("sound-options");

    page.press("ShiftLeft+Escape");
    page.wait_for_phase("characters");
    assert!(page.eval::<bool>("bed().stopped"));
}
