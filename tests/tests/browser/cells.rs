//! Finding items in the windows, and reading what their cells show.

use e2e::{Page, Point, element};
use serde_json::json;

pub const BACKPACK: u32 = 0x1000_01B1;
pub const BURDEN_TEXT: u32 = 0x1000_01D8;
pub const CAPACITY: u32 = 0x1000_0347;
pub const CHEST_CLOSE: u32 = 0x1000_0068;
pub const CHEST_ITEMS: u32 = 0x1000_006A;
pub const CHEST_OWN_CELL: u32 = 0x1000_0064;
pub const COMBAT: u32 = 0x1000_06B5;
pub const CLOSE: u32 = 0x1000_01D2;
pub const CONTENTS: u32 = 0x1000_01C6;
pub const COOLDOWNS: std::ops::Range<u32> = 0x1000_054F..0x1000_0559;
pub const DOLL_CLICK_MASK: u32 = 0x1000_01D6;
pub const DOLL_SHOW_SLOTS: u32 = 0x1000_05BE;
pub const DOLL_VIEWPORT: u32 = 0x1000_01D5;
pub const DROP_HINT: u32 = 0x1000_045A;
pub const GHOST: u32 = 0x1000_0349;
pub const HEADING: u32 = 0x1000_01C5;
pub const ICON: u32 = 0x1000_033B;
pub const JUMP_METER: u32 = 0x1000_0034;
pub const LAMP_HELPFUL: u32 = 0x1000_00F5;
pub const MAIN_PACK: u32 = 0x1000_01C9;
pub const PACK_OPEN: u32 = 0x1000_0450;
pub const PANEL_HOST: u32 = 0x1000_05FF;
pub const SELECTION: u32 = 0x1000_0342;
pub const SELL_MARK: u32 = 0x1000_0437;
pub const SHORTCUT_8: u32 = 0x1000_01AE;
pub const SHORTCUT_9: u32 = 0x1000_01AF;
pub const SHORTCUT_18: u32 = 0x1000_06BF;
pub const SHORTCUT_DIGIT: u32 = 0x1000_034A;
pub const SIDE_PACKS: u32 = 0x1000_01CA;
pub const SPELL_PAGE: u32 = 0x1000_0061;
pub const SPELL_TABS: u32 = 0x1000_00A2;
pub const SPLIT_AMOUNT: u32 = 0x1000_01A3;
pub const STRUCTURE: u32 = 0x1000_0348;
pub const TITLE: u32 = 0x1000_01D3;
pub const TOOLBAR: u32 = 0x1000_0603;
pub const TRADE_MARK: u32 = 0x1000_0438;
pub const WANTED_POWER: u32 = 0x1000_004F;

/// The object of this name, less its material, that has a cell.
pub fn id_of(page: &Page, name: &str) -> u32 {
    let ids = "[...document.querySelectorAll('[data-object]')].map(cell => +cell.dataset.object)";
    let id = format!(
        "portalspace.objects().find(it => it.name.replace('Iron ', '') == {} && {ids}.includes(it.id))?.id",
        json!(name)
    );
    page.wait_for(&id);
    page.eval(&id)
}

pub fn cell_of(page: &Page, name: &str) -> String {
    by_id(id_of(page, name))
}

pub fn by_id(id: u32) -> String {
    format!("[data-object='0x{id:08X}']")
}

/// The cell of a list, counted from 1.
pub fn nth(list: &str, place: usize) -> String {
    format!("{list} .cells > :nth-child({place})")
}

pub fn wait_until_gone(page: &Page, selector: &str) {
    page.wait_for(&format!("![...document.querySelectorAll({})].some(it => it.checkVisibility())", json!(selector)));
}

/// Waits until an item is in a list, and the server has agreed.
pub fn wait_until_in(page: &Page, list: &str, item: &str) {
    page.wait_for_element(&format!("{list} {item}"));
    wait_until_gone(page, &format!("{item} {}", element(GHOST)));
}

/// The RGBA pixels of an element's picture, once it has one.
pub fn picture(page: &Page, selector: &str) -> Vec<u32> {
    let url = format!("document.querySelector({}).style.backgroundImage.slice(5, -2)", json!(selector));
    page.wait_for(&url);
    page.eval(&format!(
        "(async () => {{ const image = new Image(); image.src = {url}; await image.decode();
            const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d'); canvas.drawImage(image, 0, 0);
            const bytes = new DataView(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
            return Array.from({{ length: bytes.byteLength / 4 }}, (_, at) => bytes.getUint32(at * 4)) }})()"
    ))
}

/// Left, top, width and height on the page.
pub fn place(page: &Page, selector: &str) -> [f64; 4] {
    page.wait_for_element(selector);
    page.eval(&format!(
        "{{ const it = document.querySelector({}).getBoundingClientRect(); [it.x, it.y, it.width, it.height] }}",
        json!(selector)
    ))
}

pub fn point_in(page: &Page, selector: &str, (x, y): Point) -> Point {
    let [left, top, ..] = place(page, selector);
    (left + x, top + y)
}

/// Makes something a few steps ahead of the player, and returns its id.
pub fn create(page: &Page, key: &str, name: &str) -> u32 {
    let named = format!("portalspace.objects().filter(it => it.name == {} && it.position)", json!(name));
    page.run(&format!("window.known = {named}.map(it => it.id); portalspace.say('@create {key}')"));
    let new = format!("{named}.find(it => !known.includes(it.id))?.id");
    page.wait_for(&new);
    page.eval(&new)
}

pub fn command(page: &Page, line: &str) {
    page.run(&format!("portalspace.say({})", json!(line)));
}

pub fn assert_no_complaints(page: &Page) {
    let complaints = |line: &String| line.starts_with("error") || line.contains("layout") || line.contains("empty art");
    assert_eq!(page.console().into_iter().filter(complaints).collect::<Vec<_>>(), [""; 0]);
}
