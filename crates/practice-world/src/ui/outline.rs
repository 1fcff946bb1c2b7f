//! A terse notation for the shapes that icons and ornaments are made of.
//!
//! A shape is a list of words. `x,y` is the next corner, `qx,y` bends the way to it, `ox,y,rx[,ry]` is an ellipse,
//! `rx,y,w,h` a rectangle, and `/` starts a new piece (overlapping pieces cut holes). Other words modify it:
//! `sym` (the corners are the left half), `both` (again on the right), `lineW` (an open line W wide) and `flat` (no rim).
//! Mirrors stand at x = 16, the middle of an icon.

use tiny_skia::{Path, PathBuilder, Rect, Stroke, Transform};

const MIRROR: Transform = Transform { sx: -1.0, kx: 0.0, ky: 0.0, sy: 1.0, tx: 32.0, ty: 0.0 };

type Point = (f32, f32);

/// A corner, and the point that bends the way to it.
type Corner = (Option<Point>, Point);

pub struct Outline {
    pub paths: Vec<Path>,
    pub is_line: bool,
    pub has_rim: bool,
}

impl Outline {
    /// Panics on a word that is not in the notation: shapes are constants of this crate.
    pub fn parse(shape: &str) -> Self {
        let has = |flag| shape.split_whitespace().any(|word| word == flag);
        let width = shape.split_whitespace().find_map(|word| word.strip_prefix("line")).map(|width| numbers(width)[0]);
        let mut builder = PathBuilder::new();
        for piece in shape.split('/') {
            let mut corners = corners(piece, &mut builder);
            if has("sym") {
                mirror(&mut corners);
            }
            trace(&corners, width.is_none(), &mut builder);
        }
        let mut path = builder.finish();
        if let Some(width) = width {
            let (line_cap, line_join) = (tiny_skia::LineCap::Round, tiny_skia::LineJoin::Round);
            path = path.and_then(|path| path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 4.0));
        }
        let twin = path.clone().filter(|_| has("both")).and_then(|path| path.transform(MIRROR));
        Self { paths: path.into_iter().chain(twin).collect(), is_line: width.is_some(), has_rim: !has("flat") }
    }
}

fn numbers(list: &str) -> Vec<f32> {
    list.split(',')
        .map(|number| number.parse().unwrap_or_else(|_| panic!("`{list}` is not a list of numbers")))
        .collect()
}

/// The corners of one piece. Its ellipses and rectangles go straight to the builder.
fn corners(piece: &str, builder: &mut PathBuilder) -> Vec<Corner> {
    let (mut corners, mut bend) = (Vec::new(), None);
    for word in piece.split_whitespace().filter(|word| word.contains(',')) {
        let n = numbers(word.trim_start_matches(['q', 'o', 'r']));
        match word.as_bytes()[0] {
            b'q' => bend = Some((n[0], n[1])),
            b'o' => {
                let (rx, ry) = (n[2], n[n.len() - 1]);
                Rect::from_xywh(n[0] - rx, n[1] - ry, 2.0 * rx, 2.0 * ry)
                    .into_iter()
                    .for_each(|r| builder.push_oval(r));
            }
            b'r' => Rect::from_xywh(n[0], n[1], n[2], n[3]).into_iter().for_each(|r| builder.push_rect(r)),
            _ => corners.push((bend.take(), (n[0], n[1]))),
        }
    }
    corners
}

fn mirror(corners: &mut Vec<Corner>) {
    let flip = |(x, y): Point| (MIRROR.tx - x, y);
    let mut bend = None;
    for (next_bend, point) in corners.clone().into_iter().rev() {
        corners.push((bend, flip(point)));
        bend = next_bend.map(flip);
    }
}

fn trace(corners: &[Corner], close: bool, builder: &mut PathBuilder) {
    let Some((&(_, (x, y)), rest)) = corners.split_first() else { return };
    builder.move_to(x, y);
    for &(bend, (x, y)) in rest {
        match bend {
            Some((bend_x, bend_y)) => builder.quad_to(bend_x, bend_y, x, y),
            None => builder.line_to(x, y),
        }
    }
    if close {
        builder.close();
    }
}
