use game::{Blip, BlipShape, Game, Rgb};
use leptos::prelude::document;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use wire::ObjectId;

use crate::layout::Node;

const SIDE: i32 = 120;
const RADIUS: f32 = 50.0;
const OWN_COLOR: Rgb = Rgb(0x00FF00);

/// What is at a point, in pixels from the dial's corner.
pub fn blip_at(game: &Game, (x, y): (i32, i32)) -> Option<ObjectId> {
    game.blip_at(RADIUS, x - SIDE / 2, y - SIDE / 2)
}

pub struct Dial {
    context: CanvasRenderingContext2d,
    /// `None` before the first drawing.
    drawn: Option<Vec<Blip>>,
    pixels: Vec<[u8; 4]>,
}

impl Dial {
    pub fn over(face: Node) -> Option<Self> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_class_name("blips");
        canvas.set_width(SIDE as u32);
        canvas.set_height(SIDE as u32);
        face.dom().append_child(&canvas).ok()?;
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { context, drawn: None, pixels: vec![[0; 4]; (SIDE * SIDE) as usize] })
    }

    pub fn draw(&mut self, game: &Game) {
        if self.drawn.as_ref().is_some_and(|drawn| game.blips(RADIUS).eq(drawn.iter().copied())) {
            return;
        }
        let mut blips = self.drawn.take().unwrap_or_default();
        blips.clear();
        blips.extend(game.blips(RADIUS));
        self.pixels.fill([0; 4]);
        for blip in &blips {
            self.stamp(blip.x, blip.y, blip.color, 1, |x, y| covers(blip.shape, x, y));
            if blip.selected {
                self.stamp(blip.x, blip.y, blip.color, 3, |x, y| (x.abs() == 3) != (y.abs() == 3));
            }
        }
        self.stamp(0, 0, OWN_COLOR, 2, |x, y| covers(BlipShape::Plus, x, y));
        self.drawn = Some(blips);
        let image = ImageData::new_with_u8_clamped_array(Clamped(self.pixels.as_flattened()), SIDE as u32);
        image.and_then(|image| self.context.put_image_data(&image, 0.0, 0.0)).ok();
    }

    /// Colours the pixels within `reach` of a point for which `covered` holds.
    fn stamp(&mut self, x: i32, y: i32, color: Rgb, reach: i32, covered: impl Fn(i32, i32) -> bool) {
        let [_, red, green, blue] = color.0.to_be_bytes();
        let offsets = (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |across| (across, down)));
        for (across, down) in offsets.filter(|&(across, down)| covered(across, down)) {
            let index = (SIDE / 2 + y + down) * SIDE + SIDE / 2 + x + across;
            if let Some(pixel) = self.pixels.get_mut(index as usize) {
                *pixel = [red, green, blue, 255];
            }
        }
    }
}

fn covers(shape: BlipShape, x: i32, y: i32) -> bool {
    match shape {
        BlipShape::Triangle => x == 0 || y == 1,
        BlipShape::InvertedTriangle => x == 0 || y == -1,
        BlipShape::HollowBox => (x, y) != (0, 0),
        BlipShape::Cross => x.abs() == y.abs(),
        BlipShape::Plus => x == 0 || y == 0,
    }
}
