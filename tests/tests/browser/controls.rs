use e2e::{Backend, Button, Page, Point, Server};
use serde_json::json;

const HELPERS: &str = "
    window.me = () => portalspace.player().position;
    window.apart = (a, b) => Math.hypot(
        a.x - b.x + 192 * ((a.cell >>> 24) - (b.cell >>> 24)),
        a.y - b.y + 192 * ((a.cell >>> 16 & 255) - (b.cell >>> 16 & 255)));
    window.turned = (a, b) => Math.atan2(Math.sin(a.heading - b.heading), Math.cos(a.heading - b.heading));
    window.steady = look => new Promise(done => {
        const before = look();
        setTimeout(() => done(apart(before, look()) < 1e-3 && Math.abs(turned(before, look())) < 1e-3), 500);
    });";

fn play(server: &Server) -> Page {
    let page = Page::play(server, Backend::WebGl2);
    page.run(HELPERS);
    page
}

/// Waits until the player or the camera has kept still for a moment, and notes where both are.
fn rest(page: &Page) {
    for look in ["me", "() => portalspace.camera()"] {
        assert!(e2e::poll(|| page.eval::<bool>(&format!("steady({look})")).then_some(())).is_some(), "{look} moves on");
    }
    page.run("window.start = me(); window.view = portalspace.camera()");
}

fn size(page: &Page) -> Point {
    page.eval("[innerWidth, innerHeight]")
}

/// Drags to the right in steps of ten pixels.
fn drag_right(page: &Page, (x, y): Point, steps: u8) {
    (1..=steps).for_each(|step| page.hover((x + f64::from(step) * 10.0, y)));
}

#[test]
fn keys_move_the_character_through_typing_until_the_focus_goes_and_the_mouse_swings_the_camera() {
    let server = Server::practice();
    let page = play(&server);
    rest(&page);

    page.key_down("KeyW");
    page.wait_for("apart(me(), start) > 1");
    page.click(".hud input");
    page.insert_text("pasted");
    page.key_down("KeyW");
    assert_eq!(page.eval::<String>("document.activeElement.value"), "pasted");
    page.press("Escape");
    page.run("window.start = me()");
    page.wait_for("apart(me(), start) > 1 && !document.activeElement.matches('input')");
    page.run("dispatchEvent(new Event('blur'))");
    rest(&page);
    page.key_up("KeyW");

    page.run("portalspace.say('@telepoi fields')");
    page.wait_for("apart(me(), start) > 30 && portalspace.phase() == 'world'");
    rest(&page);
    page.key_down("KeyD");
    page.wait_for("Math.abs(turned(me(), start)) > 0.3");
    page.key_up("KeyD");
    page.wait_for("Math.abs(turned(portalspace.camera(), me())) < 0.01");
    rest(&page);

    // Begun far from the middle, with the pointer lock granted, then ended in mid-drag, then refused.
    let corner = (size(&page).0 * 0.25, size(&page).1 * 0.3);
    let refuse = "Element.prototype.requestPointerLock = () => Promise.reject(new Error('refused'))";
    for (before, midway) in [("", ""), ("", "document.exitPointerLock()"), (refuse, "")] {
        page.run(before);
        page.hover(corner);
        page.button_down(Button::Right);
        drag_right(&page, corner, 5);
        page.run(midway);
        drag_right(&page, (corner.0 + 50.0, corner.1), 5);
        page.button_up(Button::Right);
        let (camera, character): (f64, f64) = page.eval("new Promise(done => setTimeout(() => done([turned(portalspace.camera(), view), turned(me(), start)]), 300))");
        assert!((0.2..0.55).contains(&camera) && character == 0.0, "{camera} {character} after {before}{midway}");
        page.wait_for("!document.pointerLockElement");
        rest(&page);
    }

    page.press("Numpad0");
    page.hover(corner);
    page.button_down(Button::Middle);
    drag_right(&page, corner, 10);
    page.button_up(Button::Middle);
    page.wait_for("Math.abs(turned(me(), start) - 0.5) < 0.06 && Math.abs(turned(portalspace.camera(), me())) < 0.01");
    page.wheel(100.0);
    page.wait_for("apart(portalspace.camera(), me()) > 4");
    page.press("NumpadDecimal");
    page.wait_for("apart(portalspace.camera(), me()) < 0.01");
    let complaints: Vec<_> = page.console().into_iter().filter(|line| line.starts_with("error")).collect();
    assert_eq!(complaints, [""; 0]);
}

fn point_of(page: &Page, name: &str) -> Point {
    rest(page);
    page.wait_until_drawn();
    page.eval(&format!("portalspace.screenPoint(portalspace.find({}).id)", json!(name)))
}

#[test]
fn the_mouse_names_selects_examines_and_uses_what_it_is_on_and_nothing_under_a_window() {
    let server = Server::practice();
    let page = play(&server);
    page.say("@telepoi lifestone");
    page.wait_for("portalspace.find('Lifestone')?.distance < 4 && portalspace.phase() == 'world'");
    // The page lets go of the key itself, as a slow test would overshoot.
    page.run(
        "new Promise(done => {
             portalspace.key('Backward', true);
             const check = setInterval(() => {
                 if (portalspace.find('Lifestone').distance > 4) done(clearInterval(check), portalspace.key('Backward', false));
             }, 20);
         })",
    );
    page.press("NumpadDecimal");
    let lifestone = point_of(&page, "Lifestone");
    let ground = (size(&page).0 * 0.3, size(&page).1 * 0.7);

    page.hover(lifestone);
    page.wait_for("document.querySelector('.hover-name').innerText == 'Lifestone'");
    page.screenshot("hover");
    page.click(lifestone);
    page.wait_for("portalspace.selected().name == 'Lifestone'");
    page.click(ground);
    page.wait_for("!portalspace.selected() && !document.querySelector('.hover-name')");

    page.run(&format!(
        "window.cover = document.querySelector('.el.window').cloneNode(); cover.hidden = false;
         cover.style = 'left: {}px; top: {}px; width: 40px; height: 40px'; document.querySelector('.hud').append(cover)",
        lifestone.0 - 20.0,
        lifestone.1 - 20.0
    ));
    page.click(lifestone);
    assert!(page.eval::<bool>("cover.remove(); !portalspace.selected()"));

    page.double_click(lifestone);
    page.wait_for("apart(me(), start) > 1 && portalspace.chat().some(line => /attuned/.test(line.text))");
    page.right_click(point_of(&page, "Lifestone"));
    page.wait_for_element(&e2e::element(assets::ui::elements::examine::ROOT.0));

    page.say("@setproperty PropertyBool.UiHidden true Lifestone");
    page.wait_for("!portalspace.selected()");
    page.click(point_of(&page, "Lifestone"));
    assert!(page.eval::<bool>("!portalspace.selected()"));
}
