//! Which cells can be seen.
//!
//! Sight spreads from cell to cell through their openings. Each opening narrows it to the rectangle of the screen that
//! the opening covers, and a cell reached by two ways gets the rectangle round both. Only whole cells are culled; the
//! depth test does the rest.

use assets::scene::{self, Opening};
use dat::Sphere;
use glam::{Affine3A, Vec3};

use super::Prop;
use crate::{
    camera::{Camera, Window},
    gpu::Span,
    list::{Paint, Stratum, Style},
    painter::Painter,
    store::Store,
};

/// Within this distance of an opening, the near plane may cut it, and the eye counts as standing in it.
const THRESHOLD: f32 = 0.35;
/// Rooms further away than this add no lamps.
const LAMP_RANGE: f32 = 60.0;

pub struct Interior {
    cells: Vec<Cell>,
    doorways: Option<Span>,
    /// The cell and the opening of each way out.
    exits: Vec<(usize, usize)>,
    /// The cells seen in this frame.
    seen: Vec<usize>,
    /// Those whose window has grown since they were looked through.
    unvisited: Vec<usize>,
}

struct Cell {
    contents: Vec<Prop>,
    bounds: Sphere,
    seen_outside: bool,
    openings: Vec<Opening>,
    window: Window,
    /// Whether it is seen without passing through the open air.
    directly: bool,
}

/// What can be seen of the doorways between indoors and out.
#[derive(Clone, Copy)]
pub struct Doors {
    pub window: Window,
    /// The eye is in one.
    pub straddled: bool,
}

impl Doors {
    pub const NONE: Self = Self { window: Window::SHUT, straddled: false };

    fn add(&mut self, other: Self) {
        *self = Self { window: self.window.union(other.window), straddled: self.straddled || other.straddled };
    }
}

/// The part of `window` that shows through an opening, from its inner side if `side` is 1 and its outer if -1.
fn through(camera: &Camera, offset: Vec3, opening: &Opening, side: f32, window: Window) -> Option<Doors> {
    let eye = camera.eye - offset;
    let height = (opening.plane.normal.dot(eye) + opening.plane.d) * side;
    if height.abs() < THRESHOLD && eye.distance(opening.bounds.origin) < opening.bounds.radius + THRESHOLD {
        return Some(Doors { window, straddled: true });
    }
    let bounds = Sphere { origin: opening.bounds.origin + offset, ..opening.bounds };
    if height < 0.0 || !camera.sees(bounds) || camera.pixels(bounds) < 3.0 {
        return None;
    }
    let window = camera.window(opening.corners.iter().map(|&corner| corner + offset)).within(window);
    window.is_open().then_some(Doors { window, straddled: false })
}

impl Interior {
    pub fn new(store: &mut Store, built: scene::Interior) -> Self {
        let cell = |built: scene::Cell| Cell {
            contents: Prop::all(store, built.contents),
            bounds: built.bounds,
            seen_outside: built.seen_outside,
            openings: built.openings,
            window: Window::SHUT,
            directly: false,
        };
        let cells: Vec<_> = built.cells.into_iter().map(cell).collect();
        let exits = cells.iter().enumerate().flat_map(|(index, cell)| {
            cell.openings.iter().enumerate().filter(|(_, it)| it.to.is_none()).map(move |(opening, _)| (index, opening))
        });
        let doorways = store.arena.add(&store.gpu, &built.doorways);
        Self { exits: exits.collect(), cells, doorways, seen: Vec::new(), unvisited: Vec::new() }
    }

    pub fn has_exits(&self) -> bool {
        !self.exits.is_empty()
    }

    pub fn is_in_building(&self, cell: usize) -> bool {
        self.cells.get(cell).is_some_and(|cell| cell.seen_outside)
    }

    /// Begins a frame.
    pub fn hide_all(&mut self) {
        for index in self.seen.drain(..) {
            self.cells[index].window = Window::SHUT;
        }
    }

    /// Looks about from inside `cell`, and marks the doorways that are seen.
    pub fn look_out(&mut self, painter: &mut Painter, cell: usize) -> Doors {
        self.spread(&painter.camera, Vec3::ZERO, cell, Window::WHOLE, true);
        let mut doors = Doors::NONE;
        for &(cell, opening) in self.exits.iter().filter(|&&(cell, _)| self.cells[cell].window.is_open()) {
            let (window, opening) = (self.cells[cell].window, &self.cells[cell].openings[opening]);
            if let Some(seen) = through(&painter.camera, Vec3::ZERO, opening, 1.0, window) {
                doors.add(seen);
                self.mark(painter, Vec3::ZERO, opening);
            }
        }
        doors
    }

    /// Looks in from the open air, which shows in `window`.
    pub fn look_in(&mut self, painter: &mut Painter, offset: Vec3, window: Window, mark: bool) -> Doors {
        let mut doors = Doors::NONE;
        for index in 0..self.exits.len() {
            let (cell, opening) = self.exits[index];
            let opening = &self.cells[cell].openings[opening];
            if let Some(seen) = through(&painter.camera, offset, opening, -1.0, window) {
                doors.add(seen);
                if mark {
                    self.mark(painter, offset, opening);
                }
                self.spread(&painter.camera, offset, cell, seen.window, false);
            }
        }
        doors
    }

    fn mark(&self, painter: &mut Painter, offset: Vec3, opening: &Opening) {
        let Some(mesh) = &self.doorways else { return };
        let style = Style { stratum: Stratum::Doorway, ..Style::default() };
        let mut entry = painter.list.add_part(&Affine3A::from_translation(offset), &style, 0.0);
        entry.add(mesh, opening.triangles, Paint::glowing(None, dat::Color::default(), false));
    }

    fn spread(&mut self, camera: &Camera, offset: Vec3, first: usize, window: Window, directly: bool) {
        self.widen(first, window, directly);
        while let Some(index) = self.unvisited.pop() {
            for opening in 0..self.cells[index].openings.len() {
                let (window, opening) = (self.cells[index].window, &self.cells[index].openings[opening]);
                let seen = opening.to.and_then(|to| Some((to, through(camera, offset, opening, 1.0, window)?)));
                if let Some((to, seen)) = seen {
                    self.widen(to.into(), seen.window, directly);
                }
            }
        }
    }

    /// Windows only grow, and only to edges of openings, so the spread always ends.
    fn widen(&mut self, index: usize, window: Window, directly: bool) {
        let Some(cell) = self.cells.get_mut(index) else { return };
        if !cell.window.is_open() {
            cell.directly = directly;
            self.seen.push(index);
        }
        let wider = cell.window.union(window);
        if std::mem::replace(&mut cell.window, wider) != wider {
            self.unvisited.push(index);
        }
    }

    /// Whether something may reach into a cell that is seen. `bounds` is measured from the landblock's corner.
    pub fn shows(&self, bounds: Sphere) -> bool {
        self.seen.iter().any(|&index| crate::list::touch(self.cells[index].bounds, bounds))
    }

    /// Whether something may reach out of a doorway.
    pub fn is_at_exit(&self, bounds: Sphere) -> bool {
        self.exits.iter().any(|&(cell, opening)| crate::list::touch(self.cells[cell].openings[opening].bounds, bounds))
    }

    /// Unseen rooms count too, as their light falls round corners.
    pub fn light(&self, painter: &mut Painter, offset: Vec3) {
        let eye = painter.camera.eye - offset;
        let is_near = |cell: &&Cell| cell.window.is_open() || eye.distance(cell.bounds.origin) < LAMP_RANGE;
        for prop in self.cells.iter().filter(|_| !self.seen.is_empty()).filter(is_near).flat_map(|cell| &cell.contents)
        {
            prop.light(painter, offset, true, 1.0);
        }
    }

    /// Cells seen through the open air are drawn in the stratum `indirect`.
    pub fn draw(&mut self, painter: &mut Painter, offset: Vec3, indirect: Stratum) {
        for &index in &self.seen {
            let cell = &mut self.cells[index];
            let stratum = if cell.directly { Stratum::World } else { indirect };
            let style = Style { stratum, indoors: true, ..Style::default() };
            cell.contents.iter_mut().for_each(|prop| prop.draw(painter, offset, &style));
        }
    }
}
