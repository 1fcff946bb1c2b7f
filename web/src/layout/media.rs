//! Runs the scripts that give an element its picture.

use assets::ui::{Media, Picture, State};
use gloo::timers::callback::Timeout;

use super::{Node, pictures};

/// A script that takes more steps than this without waiting is going round in a circle.
const MAX_STEPS: usize = 64;
/// No script changes the page more often than a display could show.
const MIN_WAIT_MS: u32 = 16;

/// Runs the element's own script and then its state's, and has its other states' pictures fetched.
pub(super) fn start(node: Node) {
    let element = node.element();
    if node.inner().canvas.is_blank() {
        run(node, None, 0, 0);
        enter(node, node.current_state());
    }
    if element.widget.is_button() {
        element.looks().filter_map(|look| look.image()?.some()).for_each(|id| pictures::prepare(Picture::Art(id)));
    }
}

/// A state without a script leaves the picture as it is.
pub(super) fn enter(node: Node, state: State) {
    if node.element().state(state).is_some_and(|look| !look.media.is_empty()) {
        run(node, Some(state), 0, 0);
    }
}

fn run(node: Node, state: Option<State>, mut step: usize, mut frame: usize) {
    let inner = node.inner();
    let Some(look) = state.map_or(Some(&inner.element.look), |state| inner.element.state(state)) else { return };
    let show = |id: wire::DataId| node.set_picture(id.some().map(Picture::Art));
    let random = || js_sys::Math::random() as f32;
    let wait = |seconds: f32, step, frame| {
        let resume = move || run(node, state, step, frame);
        inner.timer.set(Some(Timeout::new(((seconds * 1000.0) as u32).clamp(MIN_WAIT_MS, i32::MAX as u32), resume)));
    };
    inner.timer.set(None);
    for _ in 0..MAX_STEPS {
        match look.media.get(step) {
            None => return,
            // Inheritance appends, so an image is often replaced at once, and need not be fetched.
            Some(Media::Image(id)) if !matches!(look.media.get(step + 1), Some(Media::Image(_))) => show(*id),
            Some(Media::Animation { seconds, frames }) if frame < frames.len() => {
                show(frames[frame]);
                return wait(seconds / frames.len() as f32, step, frame + 1);
            }
            Some(Media::Pause { min_seconds, max_seconds }) => {
                return wait(min_seconds + (max_seconds - min_seconds) * random(), step + 1, 0);
            }
            Some(Media::Jump { to, probability }) if random() < *probability => {
                (step, frame) = (*to as usize, 0);
                continue;
            }
            Some(&Media::SetState { state: next, probability }) => {
                // It never advances, and waits so that two states which name each other cannot hang the page.
                let roll =
                    move || if random() < probability { node.set_state(next) } else { run(node, state, step, 0) };
                return inner.timer.set(Some(Timeout::new(MIN_WAIT_MS, roll)));
            }
            Some(&Media::Sound { file, kind }) => crate::audio::from_layout(file, kind),
            Some(Media::Fade { from, to, seconds }) => {
                node.set_style("transition", "none");
                node.set_style("opacity", &from.to_string());
                // Reading the layout makes the transition start from there.
                inner.dom.offset_width();
                node.set_style("transition", &format!("opacity {seconds}s linear"));
                node.set_style("opacity", &to.to_string());
                return wait(*seconds, step + 1, 0);
            }
            Some(_) => {}
        }
        (step, frame) = (step + 1, 0);
    }
}
