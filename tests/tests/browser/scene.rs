use e2e::{Backend, Chromium, Image, Page, Point, Server, poll};
use serde_json::json;

type Rgb = [u8; 3];

const WHITE: Rgb = [0xFF, 0xFF, 0xFF];
const YELLOW: Rgb = [0xFF, 0xFF, 0x80];
const GOLD: Rgb = [0xFF, 0xAB, 0x00];
const BLUE: Rgb = [0x40, 0xA8, 0xFF];
/// Far from anything that can be picked.
const EMPTY_GROUND: Point = (150.0, 520.0);

/// Counts the pipelines that the browser is asked for, and keeps its device within the test's reach.
const WATCH_DEVICE: &str = "window.made = 0;
for (const [type, name] of [[window.GPUDevice, 'createRenderPipeline'], [WebGL2RenderingContext, 'linkProgram']]) {
    const make = type?.prototype[name];
    if (make) type.prototype[name] = function (...rest) { made++; return make.apply(this, rest) };
}
if (window.GPUAdapter) {
    const request = GPUAdapter.prototype.requestDevice;
    GPUAdapter.prototype.requestDevice = async function (...rest) { return window.device = await request.apply(this, rest) };
}";
const LOSE_DEVICE: &str = "window.old = document.querySelector('.scene canvas');
    window.device ? device.destroy() : old.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()";
const HIDE_WINDOWS: &str = "document.head.insertAdjacentHTML('beforeend', '<style id=bare>.hud, .hud * { visibility: hidden !important }</style>')";

fn play(server: &Server, backend: Backend) -> Page {
    let page = Chromium::launch(backend).new_page();
    page.before_load(WATCH_DEVICE);
    page.open(server.url());
    page.wait_for("portalspace.stats().backend");
    page.run("window.madeBeforeEntry = made");
    page.play_now();
    page.wait_until_drawn();
    let expected = if backend == Backend::WebGpu { "WebGPU" } else { "WebGL 2" };
    assert_eq!(page.eval::<String>("portalspace.stats().backend"), expected);
    page
}

fn command(page: &Page, line: &str) {
    page.run(&format!("portalspace.say({})", json!(line)));
}

/// A screenshot from two frames on.
fn shot(page: &Page, name: &str) -> Image {
    let frames: u32 = page.eval("portalspace.stats().frames");
    page.wait_for(&format!("portalspace.stats().frames > {frames} + 1"));
    page.screenshot(name)
}

#[track_caller]
fn wait_to_see(page: &Page, name: &str, test: impl Fn(&Image) -> bool) -> Image {
    let seen = poll(|| Some(shot(page, name)).filter(&test));
    seen.unwrap_or_else(|| panic!("the scene never showed what it should: see {name}.png"))
}

fn point_of(page: &Page, id: u32) -> Point {
    page.eval(&format!("portalspace.screenPoint({id})"))
}

fn find(page: &Page, name: &str) -> u32 {
    let id = format!("portalspace.find({}).id", json!(name));
    page.wait_for(&format!("portalspace.screenPoint({id})"));
    page.eval(&id)
}

/// The bright pixels of a tint that were not there `before`. The sprites shade their tint, so only its hue must match.
fn marks(image: &Image, before: &Image, tint: Rgb) -> Vec<Point> {
    let is_tinted = |pixel: Rgb| {
        let brightness = u32::from(pixel.into_iter().max().unwrap());
        brightness > 200
            && pixel.into_iter().zip(tint).all(|(a, b)| u32::from(a).abs_diff(u32::from(b) * brightness / 255) < 6)
    };
    let new = image.pixels().filter(|&(x, y, pixel)| is_tinted(pixel) && !is_tinted(before.at(x, y)));
    new.map(|(x, y, _)| (f64::from(x), f64::from(y))).collect()
}

/// Whether there is a corner along each diagonal from a point, all equally far off.
fn frames(marks: &[Point], (x, y): Point) -> bool {
    (4..200).any(|reach| {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].into_iter().all(|(right, down)| {
            let corner = (x + right * f64::from(reach), y + down * f64::from(reach));
            marks.iter().filter(|mark| (mark.0 - corner.0).abs() < 7.0 && (mark.1 - corner.1).abs() < 7.0).count() >= 12
        })
    })
}

fn check_the_indicator(page: &Page) {
    // At night nothing else is as bright as the indicator, and it must show with no window at all.
    command(page, "@settime 0");
    page.run(HIDE_WINDOWS);
    let night = wait_to_see(page, "indicator-none", |image| image.at(150, 520).iter().all(|&channel| channel < 150));
    let draws: u32 = page.eval("portalspace.stats().draws");

    let npc = find(page, "Maren the Greeter");
    for (id, tint) in [(npc, YELLOW), (find(page, "Apple"), WHITE), (find(page, "Lifestone"), BLUE)] {
        page.click(point_of(page, id));
        // The name under the pointer would cover a corner.
        page.hover(EMPTY_GROUND);
        wait_to_see(page, "indicator", |image| frames(&marks(image, &night, tint), point_of(page, id)));
    }
    assert_eq!(page.eval::<u32>("portalspace.stats().draws"), draws + 1);
    page.click(EMPTY_GROUND);
    page.wait_for(&format!("portalspace.stats().draws == {draws}"));
    assert!(!frames(&marks(&shot(page, "indicator-cleared"), &night, BLUE), point_of(page, find(page, "Lifestone"))));

    // The nearest monster is behind the camera.
    page.press("Quote");
    let is_at_edge = |&(x, y): &Point| !(50.0..750.0).contains(&x) || y > 550.0;
    wait_to_see(page, "indicator-arrow", |image| {
        marks(image, &night, GOLD).into_iter().filter(is_at_edge).count() > 30
    });

    // This one gives chase.
    command(page, "@create capfolk");
    let monster = find(page, "Capfolk Forager");
    page.press("Quote");
    let is_framed = |image: &Image| frames(&marks(image, &night, GOLD), point_of(page, monster));
    wait_to_see(page, "indicator-monster", is_framed);
    page.run("window.place = () => portalspace.find('Capfolk Forager').position; window.start = place()");
    page.key_down("KeyX");
    page.wait_for("Math.hypot(place().x - start.x, place().y - start.y) > 1.5");
    page.key_up("KeyX");
    wait_to_see(page, "indicator-monster", is_framed);

    // The graphics are lost in the middle of the fight.
    page.run(LOSE_DEVICE);
    page.wait_for("!old.isConnected && portalspace.stats().playable");
    wait_to_see(page, "scene-regained", |image| is_framed(image) && image.colours() > 100);
    assert_eq!(page.eval::<String>("portalspace.phase()"), "world");

    // On a dense screen the corners are twice as far from the top left.
    page.resize(400, 300, 2.0);
    wait_to_see(page, "indicator-dense", |image| {
        let (x, y) = point_of(page, monster);
        frames(&marks(image, &night, GOLD), (x * 2.0, y * 2.0))
    });
    page.resize(800, 600, 1.0);
    wait_to_see(page, "indicator-monster", is_framed);

    let last_seen = point_of(page, monster);
    command(page, "@delete");
    page.wait_for("!portalspace.find('Capfolk Forager')");
    assert!(!frames(&marks(&shot(page, "indicator-gone"), &night, GOLD), last_seen));
    page.run("bare.remove()");
}

fn check_the_figure(page: &Page) {
    page.wait_for_element("[data-element]");
    page.press("F12");
    page.wait_for_element("canvas.figure");
    page.run(
        "window.figure = () => {
            const canvas = [...document.querySelectorAll('canvas.figure')].find(it => it.clientWidth);
            return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
        };
        window.covered = () => figure().filter((alpha, index) => index % 4 == 3 && alpha == 255).length * 4 / figure().length",
    );
    page.wait_for("covered() > 0.15 && covered() < 0.7");
    shot(page, "scene-figure");
    page.press("F12");
}

fn check_a_window_of_one_pixel(page: &Page) {
    page.resize(1, 1, 1.0);
    page.wait_for("document.querySelector('.scene canvas').width == 1");
    page.resize(800, 600, 1.0);
    page.wait_for("document.querySelector('.scene canvas').width == 800");
    wait_to_see(page, "scene-regrown", |image| image.colours() > 200);
}

fn check_the_console(page: &Page) {
    let complaints: Vec<_> = page.console().into_iter().filter(|line| line.starts_with("error")).collect();
    assert_eq!(complaints, [""; 0]);
}

fn check_everything(backend: Backend) {
    let server = Server::practice();
    let page = play(&server, backend);
    let pipelines: u32 = page.eval("madeBeforeEntry");
    assert!(shot(&page, &format!("scene-{backend:?}")).colours() > 200);
    assert!(page.eval::<u32>("portalspace.stats().draws") <= 12);
    check_a_window_of_one_pixel(&page);
    check_the_figure(&page);
    assert!(pipelines > 0 && page.eval::<u32>("made") == pipelines, "pipelines were made after entry");
    check_the_indicator(&page);
    check_the_console(&page);
}

#[test]
fn on_webgpu_the_indicator_and_the_figure_show_and_outlast_a_resize_and_a_lost_device() {
    check_everything(Backend::WebGpu);
}

#[test]
fn on_webgl_the_indicator_and_the_figure_show_and_outlast_a_resize_and_a_lost_context() {
    check_everything(Backend::WebGl2);
}

/// Real GPUs take this path, which an emulated one would not.
#[test]
fn multisampling_works_on_both_backends() {
    let server = Server::practice();
    for backend in Backend::BOTH {
        let page = Chromium::launch(backend).new_page();
        page.preset("smooth-edges", "true");
        page.preset("render-scale", "0.5");
        page.open(server.url());
        page.play_now();
        check_the_figure(&page);
        page.run(HIDE_WINDOWS);
        wait_to_see(&page, &format!("scene-smooth-{backend:?}"), |image| image.colours() > 300);
        assert_eq!(page.eval::<u32>("document.querySelector('.scene canvas').width"), 400);
        check_the_console(&page);
    }
}

#[test]
fn a_browser_without_graphics_is_told_what_to_do() {
    let server = Server::practice();
    let page = Chromium::launch_with(Backend::WebGl2, &["--disable-3d-apis"]).new_page();
    page.open(server.url());
    page.wait_for_text("neither WebGPU nor WebGL 2");
    page.screenshot("no-graphics");
}
