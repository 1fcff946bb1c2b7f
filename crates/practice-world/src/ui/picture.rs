//! A small image and the few ways of painting it. Colours are `0xRRGGBBAA`.

use ab_glyph::{Font, ScaleFont};
use tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, Pixmap, PixmapPaint, Point, PremultipliedColorU8, Rect,
    SpreadMode, Stroke, Transform,
};

use super::{fonts, outline::Outline};

/// A material: its colour where the light falls, at the top left, and in the shade.
#[derive(Clone, Copy)]
pub struct Ink(pub u32, pub u32);

impl Ink {
    pub const fn plain(colour: u32) -> Self {
        Self(colour, colour)
    }
}

/// Shapes in the notation of [`Outline`], back to front.
pub type Figure = &'static [(Ink, &'static str)];

const RIM: u32 = 0x140E0AC8;

#[derive(Clone)]
pub struct Picture {
    pixmap: Pixmap,
    /// The id that retail has for this piece of art, if it is known.
    pub id: Option<u32>,
}

impl Picture {
    pub fn new(width: i32, height: i32) -> Self {
        Self { pixmap: Pixmap::new(width as u32, height as u32).expect("art has a size"), id: None }
    }

    pub fn under(self, id: u32) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.pixmap.width() as i32, self.pixmap.height() as i32)
    }

    /// Straight RGBA, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = [u8; 4]> {
        self.pixmap.pixels().iter().map(|pixel| pixel.demultiply()).map(|c| [c.red(), c.green(), c.blue(), c.alpha()])
    }

    /// Replaces each pixel by a function of its place and its straight RGBA.
    pub fn map(mut self, mut paint: impl FnMut(i32, i32, [u8; 4]) -> [u8; 4]) -> Self {
        let width = self.size().0;
        let old: Vec<_> = self.pixels().collect();
        for ((index, pixel), old) in (0..).zip(self.pixmap.pixels_mut()).zip(old) {
            let [r, g, b, a] = paint(index % width, index / width, old);
            *pixel = tiny_skia::ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        self
    }

    /// Fills a rectangle, shading from its top to its bottom.
    pub fn band(mut self, [x, y, width, height]: [i32; 4], ink: Ink) -> Self {
        if let Some(rect) = Rect::from_xywh(x as f32, y as f32, width as f32, height as f32) {
            let mut paint = shading(ink, (0.0, rect.top()), (0.0, rect.bottom()));
            paint.anti_alias = false;
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
        self
    }

    pub fn fill(self, ink: Ink) -> Self {
        let (width, height) = self.size();
        self.band([0, 0, width, height], ink)
    }

    /// A one-pixel border, `inset` pixels in: lit along the top and left, shaded along the bottom and right.
    pub fn bevel(self, inset: i32, Ink(lit, shaded): Ink) -> Self {
        let (width, height) = self.size();
        let (across, down) = (width - 2 * inset, height - 2 * inset);
        self.band([inset, inset, across, 1], Ink::plain(lit))
            .band([inset, inset + 1, 1, down - 2], Ink::plain(lit))
            .band([inset, height - inset - 1, across, 1], Ink::plain(shaded))
            .band([width - inset - 1, inset + 1, 1, down - 2], Ink::plain(shaded))
    }

    /// Roughens the surface by up to `depth` levels either way.
    pub fn grain(self, depth: i8) -> Self {
        let mut random = fastrand::Rng::with_seed(7);
        self.map(|_, _, [r, g, b, a]| {
            let step = random.i8(-depth..=depth);
            [r.saturating_add_signed(step), g.saturating_add_signed(step), b.saturating_add_signed(step), a]
        })
    }

    pub fn shape(self, ink: Ink, shape: &str) -> Self {
        self.figure(&[(ink, shape)], Transform::identity())
    }

    pub fn figure(mut self, figure: &[(Ink, &str)], place: Transform) -> Self {
        let rim = shading(Ink::plain(RIM), (0.0, 0.0), (0.0, 1.0));
        let stroke = Stroke { width: 1.1, line_join: tiny_skia::LineJoin::Round, ..Stroke::default() };
        for &(ink, shape) in figure {
            let outline = Outline::parse(shape);
            let rule = if outline.is_line { FillRule::Winding } else { FillRule::EvenOdd };
            for path in outline.paths.into_iter().filter_map(|path| path.transform(place)) {
                if outline.has_rim {
                    self.pixmap.stroke_path(&path, &rim, &stroke, Transform::identity(), None);
                }
                let bounds = path.bounds();
                let paint = shading(ink, (bounds.left(), bounds.top()), (bounds.right(), bounds.bottom()));
                self.pixmap.fill_path(&path, &paint, rule, Transform::identity(), None);
            }
        }
        self
    }

    /// Paints an icon's figure `side` pixels large, in the middle.
    pub fn emblem(self, figure: &[(Ink, &str)], side: i32) -> Self {
        let (width, height) = self.size();
        let scale = side as f32 / 32.0;
        let (x, y) = ((width - side) / 2, (height - side) / 2);
        self.figure(figure, Transform::from_scale(scale, scale).post_translate(x as f32, y as f32))
    }

    pub fn stamp(mut self, other: &Picture, x: i32, y: i32) -> Self {
        self.pixmap.draw_pixmap(x, y, other.pixmap.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        self
    }

    /// Letters `size` pixels to the em, starting at `x` on the baseline `y`.
    pub fn letters(self, text: &str, size: f32, (mut x, y): (f32, f32), colour: u32) -> Self {
        let face = fonts::face();
        let font = face.as_scaled(fonts::scale(size));
        let (width, height) = self.size();
        let [r, g, b, a] = colour.to_be_bytes();
        let mut ink = Picture::new(width, height);
        for mut glyph in text.chars().map(|letter| font.scaled_glyph(letter)) {
            glyph.position = ab_glyph::point(x, y);
            x += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|dx, dy, cover| {
                let colour = tiny_skia::ColorU8::from_rgba(r, g, b, (cover.sqrt() * f32::from(a)) as u8);
                ink.plot(corner.x as i32 + dx as i32, corner.y as i32 + dy as i32, colour.premultiply());
            });
        }
        self.stamp(&ink, 0, 0)
    }

    fn plot(&mut self, x: i32, y: i32, colour: PremultipliedColorU8) {
        let (width, height) = self.size();
        if (0..width).contains(&x) && (0..height).contains(&y) {
            self.pixmap.pixels_mut()[(y * width + x) as usize] = colour;
        }
    }

    /// Hardens the edge and draws a one-pixel line round it. No other pixel is left pure white.
    pub fn contour(self, colour: u32) -> Self {
        let (width, height) = self.size();
        let solid: Vec<bool> = self.pixels().map(|[.., alpha]| alpha >= 112).collect();
        let is_solid = |x, y| (0..width).contains(&x) && (0..height).contains(&y) && solid[(y * width + x) as usize];
        self.map(|x, y, [r, g, b, _]| {
            if is_solid(x, y) {
                [r, g, b.min(254), 255]
            } else if [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(dx, dy)| is_solid(x + dx, y + dy)) {
                colour.to_be_bytes()
            } else {
                [0; 4]
            }
        })
    }

    /// Keeps only brightness, as shades of one colour.
    pub fn monochrome(self, colour: u32) -> Self {
        let [tint @ .., opacity] = colour.to_be_bytes().map(u32::from);
        self.map(|_, _, pixel| {
            let [r, g, b, a] = pixel.map(u32::from);
            let light = 70 + (2 * r + 5 * g + b) * 185 / (8 * 255);
            let [r, g, b] = tint.map(|channel| (channel * light / 255) as u8);
            [r, g, b, (a * opacity / 255) as u8]
        })
    }

    /// The same picture with rows for columns.
    pub fn transposed(&self) -> Self {
        let (width, height) = self.size();
        let pixels: Vec<_> = self.pixels().collect();
        Self::new(height, width).map(|x, y, _| pixels[(x * width + y) as usize])
    }

    pub fn crop(&self, [x, y, width, height]: [i32; 4]) -> Self {
        Self::new(width, height).stamp(self, -x, -y)
    }
}

fn shading(Ink(lit, shaded): Ink, from: (f32, f32), to: (f32, f32)) -> Paint<'static> {
    let colour = |rgba: u32| {
        let [r, g, b, a] = rgba.to_be_bytes();
        Color::from_rgba8(r, g, b, a)
    };
    let mut paint = Paint::default();
    paint.set_color(colour(lit));
    if lit != shaded {
        let stops = vec![GradientStop::new(0.1, colour(lit)), GradientStop::new(0.9, colour(shaded))];
        let (from, to) = (Point::from_xy(from.0, from.1), Point::from_xy(to.0, to.1));
        if let Some(shader) = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity()) {
            paint.shader = shader;
        }
    }
    paint
}
