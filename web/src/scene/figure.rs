//! A 3D figure that any window can hold. It is a plain canvas, so it stacks and clips as the window does.

use std::{cell::RefCell, rc::Rc};

use game::Event;
use leptos::prelude::*;
use render::{Framing, Outfit};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, ResizeObserver};
use wire::ObjectId;

use super::stage::Stage;
use crate::client;

/// Twice the pixels of the page, which smooths its edges; and no more than this on a side.
const OVERSAMPLING: u32 = 2;
const LARGEST: u32 = 2048;
/// As retail turns the paperdoll.
const SLIGHT_TURN: Framing = Framing { turn: -0.2, zoom: 0.0 };

struct Shown {
    canvas: HtmlCanvasElement,
    /// Zero while it is hidden.
    size: [u32; 2],
    outfit: Option<Outfit>,
    framing: Framing,
    /// With the generation of the scene that it belongs to.
    drawn: Option<(u32, render::Figure)>,
}

thread_local! {
    static SHOWN: RefCell<Vec<Rc<RefCell<Shown>>>> = const { RefCell::new(Vec::new()) };
}

/// An object of the game, as it is dressed and armed from moment to moment.
#[component]
pub fn ObjectFigure(#[prop(into)] object: Signal<Option<ObjectId>>) -> impl IntoView {
    let outfit = Signal::derive(move || {
        let id = object.get()?;
        client::track(Event::Created(id));
        client::watch(Event::Appearance(id), |game| Outfit::of(game, id))
    });
    view! { <Figure outfit framing=SLIGHT_TURN /> }
}

/// Fills its parent, on a clear background.
#[component]
pub fn Figure(#[prop(into)] outfit: Signal<Option<Outfit>>, #[prop(into)] framing: Signal<Framing>) -> impl IntoView {
    let node = NodeRef::<leptos::html::Canvas>::new();
    let element = view! { <canvas class="figure" width="1" height="1" node_ref=node></canvas> };
    Effect::new(move || {
        let Some(canvas) = node.get() else { return };
        let shown = Shown { canvas, size: [0; 2], outfit: None, framing: Framing::default(), drawn: None };
        let shown = Rc::new(RefCell::new(shown));
        keep_while_mounted(shown.clone());
        Effect::new(move || {
            let mut shown = shown.borrow_mut();
            (shown.outfit, shown.framing) = (outfit.get(), framing.get());
            if shown.outfit.is_none() {
                // Resizing a canvas clears it.
                shown.canvas.set_width(1);
                shown.drawn = None;
            }
        });
    });
    element
}

fn keep_while_mounted(shown: Rc<RefCell<Shown>>) {
    struct Mounted {
        shown: Rc<RefCell<Shown>>,
        observer: Option<ResizeObserver>,
        _on_resize: Closure<dyn Fn()>,
    }

    impl Drop for Mounted {
        fn drop(&mut self) {
            self.observer.iter().for_each(ResizeObserver::disconnect);
            SHOWN.with_borrow_mut(|all| all.retain(|shown| !Rc::ptr_eq(shown, &self.shown)));
        }
    }

    let measured = shown.clone();
    let on_resize = Closure::<dyn Fn()>::new(move || {
        let mut shown = measured.borrow_mut();
        let sides = [shown.canvas.client_width(), shown.canvas.client_height()];
        shown.size = sides.map(|side| (side.unsigned_abs() * OVERSAMPLING).min(LARGEST));
    });
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
    observer.iter().for_each(|observer| observer.observe(&shown.borrow().canvas));
    SHOWN.with_borrow_mut(|all| all.push(shown.clone()));
    StoredValue::new_local(Mounted { shown, observer, _on_resize: on_resize });
}

pub fn any() -> bool {
    SHOWN.with_borrow(|all| !all.is_empty())
}

pub fn draw_all(stage: &mut Stage) {
    SHOWN.with_borrow(|all| all.iter().for_each(|shown| shown.borrow_mut().draw(stage)));
}

impl Shown {
    fn draw(&mut self, stage: &mut Stage) {
        let Some(outfit) = self.outfit.as_ref().filter(|_| !self.size.contains(&0)) else { return };
        self.drawn.take_if(|(generation, _)| *generation != stage.generation);
        let (_, figure) = self.drawn.get_or_insert_with(|| (stage.generation, render::Figure::default()));
        if let Some((size, rgba)) = figure.take_picture()
            && let Err(thrown) = paint(&self.canvas, size, &rgba)
        {
            log::warn!("cannot show a figure: {}", browser::describe(&thrown));
        }
        stage.scene.draw_figure(client::data().library(), figure, outfit, self.framing, self.size);
    }
}

fn paint(canvas: &HtmlCanvasElement, [width, height]: [u32; 2], rgba: &[u8]) -> Result<(), JsValue> {
    if [canvas.width(), canvas.height()] != [width, height] {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("no 2D context")?.unchecked_into();
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(rgba), width)?, 0.0, 0.0)
}
