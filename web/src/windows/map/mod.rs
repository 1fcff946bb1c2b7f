//! A map of the land round the player, drawn from the terrain itself, a pixel for each 24 metres.

use std::time::Duration;

use assets::ui::Panel;
use dat::{Absent, Landblock, Library, Region};
use game::Game;
use leptos::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, ImageData};
use wire::LandblockId;

use super::house;
use super::parts::{self, Page};
use crate::keys::Binding;
use crate::{client, layout};

/// Landblocks to each side of the player's, and cells along a landblock.
const REACH: usize = 5;
const CELLS: usize = 8;
const BLOCKS: usize = 2 * REACH + 1;
const SIDE: usize = BLOCKS * CELLS;
const BLOCK_METRES: f32 = 192.0;
const ROAD: [u8; 3] = [214, 196, 150];
const REFRESH: Duration = Duration::from_millis(500);

const PAGES: &[Page] = &[("Map", page), ("House", house::page)];

pub fn bind() {
    let open = RwSignal::new(0);
    layout::own_panel(Panel::MAP, || "Map".to_owned(), move || parts::tabs(PAGES, open));
    parts::open_tabs_by_key(Panel::MAP, open, &[Binding::Map]);
}

/// The pixels, north first, lit from the north-west.
fn draw(library: &Library, centre: LandblockId) -> Result<Vec<u8>, Absent> {
    let near = |middle: u8, index: usize| u8::try_from((usize::from(middle) + index).checked_sub(REACH)?).ok();
    let places = (0..BLOCKS * BLOCKS).map(|index| (index / BLOCKS, index % BLOCKS));
    let places: Vec<_> = places
        .filter_map(|(x, y)| Some((x, y, LandblockId::new(near(centre.x(), x)?, near(centre.y(), y)?))))
        .collect();
    let blocks = library.get_each::<Landblock>(places.iter().map(|&(.., id)| Landblock::id_of(id)));
    let region = library.get::<Region>(Region::ID)?;

    let mut pixels = vec![[0; 4]; SIDE * SIDE];
    for (&(column, row, _), block) in places.iter().zip(blocks?) {
        let Some(block) = block else { continue };
        let height =
            |x: usize, y: usize| region.land.heights.get(usize::from(block.heights[x][y])).copied().unwrap_or_default();
        for (x, y) in (0..CELLS * CELLS).map(|index| (index / CELLS, index % CELLS)) {
            let terrain = block.terrain[x][y];
            let ground = region
                .terrain_types
                .get(usize::from(terrain.kind()))
                .map(|kind| [kind.color.red, kind.color.green, kind.color.blue]);
            let light = (1.0 + (height(x + 1, y) - height(x, y + 1)) / 40.0).clamp(0.6, 1.3);
            let [red, green, blue] = ground
                .filter(|_| terrain.road() == 0)
                .unwrap_or(ROAD)
                .map(|channel| (f32::from(channel) * light) as u8);
            pixels[(SIDE - 1 - row * CELLS - y) * SIDE + column * CELLS + x] = [red, green, blue, u8::MAX];
        }
    }
    Ok(pixels.into_flattened())
}

/// The style of the player's arrow.
fn marker(game: &Game) -> Option<String> {
    let position = game.movement().position(game.player()?)?;
    let percent = |metres: f32| (REACH as f32 + metres / BLOCK_METRES) / BLOCKS as f32 * 100.0;
    let (left, bottom) = (percent(position.frame.origin.x), percent(position.frame.origin.y));
    Some(format!("left: {left:.1}%; bottom: {bottom:.1}%; rotate: {:.2}rad", game.heading()))
}

fn page() -> AnyView {
    let canvas = NodeRef::<leptos::html::Canvas>::new();
    let (beat, drawn) = (Trigger::new(), StoredValue::new(None));
    if let Ok(timer) = set_interval_with_handle(move || beat.notify(), REFRESH) {
        on_cleanup(move || timer.clear());
    }
    let now = move |look: fn(&Game) -> Option<String>| {
        Memo::new(move |_| {
            beat.track();
            client::read(look)
        })
    };
    let (style, place) = (now(marker), now(|game| game.coordinates().map(|at| at.to_string())));
    Effect::new(move |_| -> Option<()> {
        beat.track();
        let context: CanvasRenderingContext2d = canvas.get()?.get_context("2d").ok()??.unchecked_into();
        let block = client::read(|game| game.movement().position(game.player()?))?.cell.landblock();
        let pixels =
            (drawn.get_value() != Some(block)).then(|| client::read(|game| draw(game.library(), block)))?.ok()?;
        drawn.set_value(Some(block));
        context
            .put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(&pixels), SIDE as u32).ok()?, 0.0, 0.0)
            .ok()
    });
    view! {
        <div class="map">
            <canvas width=SIDE height=SIDE node_ref=canvas role="img" aria-label="The land for a kilometre around"></canvas>
            <span class="marker" style=move || style.get().unwrap_or_default()></span>
        </div>
        <p class="map-place">{move || place.get().unwrap_or_else(|| "Indoors".to_owned())}</p>
    }
    .into_any()
}
