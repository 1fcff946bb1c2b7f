//! The one tree that holds every window, and the hosts whose pages take turns.

use super::styles::*;
use super::{Layout, chat, combat, examine, inventory, status, toolbar};
use crate::ui::part::*;
use crate::ui::property::Property::*;
use crate::ui::skin;

pub const GAMEPLAY: u32 = 0x2100_0005;
pub const WORLD_VIEW: Base = (0x2100_000F, 0x1000_0037);
const PANEL_HOST: Base = (0x2100_006E, 0x1000_05FE);
const ENVIRONMENT_HOST: Base = (0x2100_006D, 0x1000_05FC);
const TOOLBAR_FRAME: Base = (0x2100_0070, 0x1000_0602);
const SCREEN: [i32; 4] = [0, 0, 800, 600];

pub fn layouts() -> Vec<Layout> {
    let floating_chats = (0..)
        .zip([0x1000_0505, 0x1000_050E, 0x1000_050F, 0x1000_0510])
        .map(|(index, id)| derive(id, chat::FLOATING, [0, 60 + 108 * index, 250, 104]).hidden());
    let hud = field(0x1000_0495, SCREEN).stretch().with(floating_chats).with([
        derive(0x1000_049A, WORLD_VIEW, SCREEN).stretch().depth(9999),
        derive(0x1000_0611, status::LAMPS, [0, 0, 150, 30]),
        derive(0x1000_05FA, status::VITALS, [320, 0, 160, 58]).anchor(CENTRE, NEAR),
        derive(0x1000_06D5, status::SIDE_VITALS, [170, 0, 460, 26]).anchor(CENTRE, NEAR).hidden(),
        derive(0x1000_06D2, status::RADAR, [680, 0, 120, 140]).anchor(FAR, NEAR),
        derive(0x1000_0601, chat::MAIN, [0, 440, 480, 160]).anchor(NEAR, FAR),
        derive(0x1000_0603, TOOLBAR_FRAME, [490, 500, 310, 100]).anchor(FAR, FAR),
        derive(0x1000_05FF, PANEL_HOST, [490, 128, 310, 372]).anchor(FAR, FAR).hidden(),
        derive(0x1000_05F7, examine::EXAMINE, [180, 36, 310, 400]).anchor(FAR, FAR).hidden(),
        derive(0x1000_05FD, ENVIRONMENT_HOST, [0, 316, 610, 120]).anchor(NEAR, FAR).hidden(),
        derive(0x1000_06B5, combat::COMBAT, [95, 346, 610, 90]).anchor(CENTRE, FAR).hidden(),
        derive(0x1000_0613, combat::POWER_BAR, [95, 316, 610, 25]).anchor(CENTRE, FAR).hidden(),
    ]);
    let messages = part(0x1000_0049, kind::LIST_BOX, [0, 0, 450, 72]).stretch();
    let world_view = part(WORLD_VIEW.1, 0x1000_0014, SCREEN)
        .with([part(0x1000_0046, 0x1000_0016, [175, 64, 450, 72]).anchor(CENTRE, NEAR).with([messages])]);
    let toolbar = part(TOOLBAR_FRAME.1, 0x1000_0051, [0, 0, 310, 100]).with([derive(
        0x1000_001B,
        toolbar::TOOLBAR,
        inside(310, 100),
    )
    .stretch()]);
    vec![
        (GAMEPLAY, vec![hud]),
        (WORLD_VIEW.0, vec![world_view]),
        (TOOLBAR_FRAME.0, vec![framed(toolbar, 0x1000_0623, None, Some((100, 132)))]),
        (PANEL_HOST.0, vec![framed(panel_host(), 0x1000_0653, None, Some((372, 1200)))]),
        (ENVIRONMENT_HOST.0, vec![framed(environment_host(), 0x1000_0663, Some((400, 1600)), Some((120, 400)))]),
    ]
}

/// The pages that the client fills with components of its own are bare here.
fn panel_host() -> Part {
    let page = [0, 0, 300, 362];
    let bare = [
        (0x1000_0182, 2u32),
        (0x1000_0183, 3),
        (0x1000_0184, 4),
        (0x1000_0185, 5),
        (0x1000_0187, 8),
        (0x1000_0188, 9),
        (0x1000_018A, 15),
        (0x1000_018C, 16),
        (0x1000_018D, 10),
        (0x1000_018E, 11),
        (0x1000_018F, 12),
        (0x1000_0190, 13),
        (0x1000_0559, 25),
    ];
    let pages = bare
        .map(|(id, panel)| field(id, page).image(skin::slate()).set(PanelId, panel))
        .into_iter()
        .chain([derive(0x1000_018B, inventory::INVENTORY, page).set(PanelId, 7u32)]);
    let stack = field(0x1000_0180, inside(310, 372)).stretch().with(pages.map(|page| page.stretch().hidden()));
    part(PANEL_HOST.1, 0x1000_004F, [0, 0, 310, 372]).with([stack])
}

fn environment_host() -> Part {
    let page = inside(610, 120);
    let bare = [
        (0x1000_005E, 0x1000_0011),
        (0x1000_005F, 0x1000_0012),
        (0x1000_0060, 0x1000_0013),
        (0x1000_0062, 0x1000_0017),
    ];
    let pages = bare.map(|(id, kind)| part(id, kind, page).image(skin::slate()));
    let pages = pages.into_iter().chain([derive(0x1000_005D, inventory::CONTAINER, page)]);
    part(ENVIRONMENT_HOST.1, 0x1000_004E, [0, 0, 610, 120]).with(pages.map(|page| page.stretch().hidden()))
}
