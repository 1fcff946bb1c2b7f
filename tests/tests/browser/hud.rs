use e2e::{Backend, Page, Server, element};
use serde_json::json;

const SELECTED_NAME: u32 = 0x1000_019F;
const COORDINATES: u32 = 0x1000_003E;
const SELECTED_HEALTH: u32 = 0x1000_01A1;
const CREATURE_STATS: u32 = 0x1000_0149;
const ITEM_TEXT: u32 = 0x1000_013C;
const EXAMINE: u32 = 0x1000_05F7;
const SPLIT_AMOUNT: u32 = 0x1000_01A3;
const NORTH: u32 = 0x1000_0040;
const VITALS: u32 = 0x1000_05FA;
const HEALTH_LABEL: u32 = 0x1000_00EB;
const PEACE: u32 = 0x1000_0192;
const MELEE: u32 = 0x1000_0193;
const BURDEN_LAMP: u32 = 0x1000_00F7;
const LOG_OFF: u32 = 0x1000_00FA;
const CHAT: u32 = 0x1000_0601;
const TRANSCRIPT: u32 = 0x1000_0011;
const EXAMINE_TITLE: u32 = 0x1000_012D;
const FIRST_FLOATING_CHAT: u32 = 0x1000_0522;

/// An element under its own window, as ids repeat between windows.
fn within(window: u32, child: u32) -> String {
    format!("{} {}", element(window), element(child))
}

fn wait_until_it_reads(page: &Page, selector: &str, text: &str) {
    page.wait_for(&format!("document.querySelector({}).innerText.includes({})", json!(selector), json!(text)));
}

/// The radar's blips, as the page position and colour of each pixel.
fn blips(page: &Page) -> Vec<(f64, f64, u32)> {
    page.eval(
        "{ const canvas = document.querySelector('.blips'), { x, y } = canvas.getBoundingClientRect();
           const pixels = new DataView(canvas.getContext('2d').getImageData(0, 0, 120, 120).data.buffer);
           [...Array(120 * 120).keys()].filter(at => pixels.getUint32(at * 4))
               .map(at => [x + at % 120, y + Math.floor(at / 120), pixels.getUint32(at * 4) >>> 8]) }",
    )
}

#[test]
fn the_radar_vitals_toolbar_and_examine_window_follow_the_game_and_rest_when_it_does() {
    let server = Server::practice();
    let page = Page::play(&server, Backend::WebGl2);
    page.wait_until_drawn();

    let (lifestone, portal) = (0x40A8FF, 0xBF63FF);
    for colour in [lifestone, portal, 0xFFAB00, 0xFFFFFF, 0xFF4063, 0xFFA8BF, 0x008040, 0xFFFF80, 0x00FFFF, 0x00FF00] {
        assert!(blips(&page).iter().any(|blip| blip.2 == colour), "no blip is {colour:06X}");
    }
    let (x, y, _) = blips(&page).into_iter().find(|blip| blip.2 == portal).unwrap();
    page.click((x, y + 1.0));
    let name = element(SELECTED_NAME);
    wait_until_it_reads(&page, &name, "Portal");
    let coordinates = page.text(&element(COORDINATES));
    assert!(coordinates.contains(',') && coordinates.ends_with(['E', 'W']), "{coordinates}");

    page.press("Quote");
    page.wait_for_element(&element(SELECTED_HEALTH));
    page.press("KeyE");
    wait_until_it_reads(&page, &element(CREATURE_STATS), "Strength");
    page.wait_for(
        "[...document.querySelectorAll('.backdrop-figure canvas')]
            .some(it => it.getContext('2d').getImageData(0, 0, it.width, it.height).data.some(level => level))",
    );
    page.screenshot("examine-creature");
    page.run("portalspace.select(portalspace.objects().find(it => it.name.includes('Sword') && !it.position).id)");
    wait_until_it_reads(&page, &element(ITEM_TEXT), "Damage");
    page.screenshot("examine-item");
    page.press("Escape");
    page.press("Escape");
    page.wait_for("!portalspace.selected()");
    assert!(!page.shows(&element(EXAMINE)));

    page.run("portalspace.select(portalspace.objects().find(it => it.stackSize > 20 && !it.position).id)");
    page.fill(&format!("{} input", element(SPLIT_AMOUNT)), "7");
    page.press("Enter");
    page.screenshot("split");
    page.press("KeyT");
    page.wait_for("portalspace.objects().some(it => it.stackSize == 7 && !it.position)");

    page.hover((400.0, 590.0));
    page.wait_until_drawn();
    page.wait_for("!document.querySelector('.notices').innerText");
    assert_eq!(page.dom_writes(|| std::thread::sleep(std::time::Duration::from_secs(3))), [""; 0]);

    let north = format!("document.querySelector({}).offsetLeft", json!(element(NORTH)));
    let before: i32 = page.eval(&north);
    page.key_down("KeyD");
    page.wait_for(&format!("{north} < {before} - 10"));
    page.key_up("KeyD");

    let health = within(VITALS, HEALTH_LABEL);
    let full = page.text(&health);
    page.say("@harm 20");
    page.wait_for(&format!("document.querySelector({}).innerText != '{full}'", json!(health)));
    page.click(&element(PEACE));
    page.wait_for_element(&element(MELEE));
    page.click(&element(BURDEN_LAMP));
    page.wait_for_text("You carry");
    page.click(&element(LOG_OFF));
    page.wait_for_text("Log off, and go back");
    page.screenshot("log-off");
    page.click_text("Yes");
    page.wait_for_phase("characters");
}

#[test]
fn chat_has_tells_channels_history_and_filters_and_shows_markup_as_text() {
    const MARKUP: &str = "<img src=x onerror=window.hacked=1>";
    let server = Server::practice();
    let [page, other] = [(); 2].map(|()| Page::play(&server, Backend::WebGl2));
    let [name, other_name]: [String; 2] = [&page, &other].map(|page| page.eval("portalspace.player().name"));
    let transcript = within(CHAT, TRANSCRIPT);
    let colour_of = |text: &str| {
        wait_until_it_reads(&page, &transcript, text);
        let lines = format!("[...document.querySelectorAll({})]", json!(format!("{transcript} .paper > div")));
        page.eval::<String>(&format!("{lines}.findLast(line => line.innerText.includes({})).style.color", json!(text)))
    };
    page.wait_for_element(&transcript);
    other.wait_for_element(&transcript);

    other.say(&format!("/tell {name}, {MARKUP}"));
    assert_eq!(colour_of(MARKUP), "rgb(255, 255, 63)");
    page.click(&format!("{transcript} .speaker"));
    page.insert_text("who is this?");
    page.press("Enter");
    other.wait_for_text(&format!("{name} tells you, \"who is this?\""));
    other.say("/reply a friend");
    other.say("/general anyone about?");
    assert_eq!(colour_of("anyone about?"), "rgb(180, 220, 240)");
    other.say("/me bows.");
    assert_eq!(colour_of(&format!("{other_name} bows.")), "rgb(210, 210, 200)");
    drop(other);

    page.say(&format!("@setproperty PropertyString.Name {} Wren", MARKUP.replace(' ', "/")));
    page.wait_for("portalspace.objects().some(it => it.name.startsWith('<img'))");
    page.run("portalspace.select(portalspace.objects().find(it => it.name.startsWith('<img')).id)");
    page.press("KeyE");
    wait_until_it_reads(&page, &element(EXAMINE_TITLE), "<img");
    assert!(page.eval::<bool>("!window.hacked && !document.querySelector('img[src=x]')"));
    page.press("Escape");

    page.press("Enter");
    page.press("ArrowUp");
    page.press("ArrowUp");
    assert!(page.eval::<String>("document.activeElement.value").ends_with("who is this?"));
    page.press("Escape");

    page.click(&element(FIRST_FLOATING_CHAT));
    page.press("F11");
    page.click_text("Chat");
    page.click("[aria-label='Tells in Main']");
    page.wait_for(&format!("!document.querySelector({}).innerText.includes('a friend')", json!(transcript)));
    page.wait_for_text("a friend");
    page.screenshot("chat");

    page.run("for (let line = 0; line < 200; line++) portalspace.say('/help')");
    let lines = format!("document.querySelectorAll({}).length", json!(format!("{transcript} .paper > div")));
    page.wait_for(&format!("{lines} > 100"));
    assert!(page.eval::<usize>(&lines) <= 1000);
}
