//! The pieces that our own panels are made of. `web/style/panels.css` has the classes for lists and rows.

use leptos::prelude::*;

pub type Page = (&'static str, fn() -> AnyView);

/// A strip of tabs over the open page, which alone exists.
pub fn tabs(pages: &'static [Page], open: RwSignal<usize>) -> impl IntoView {
    let tab = move |(index, &(label, _)): (usize, &Page)| {
        let selected = move || (open.get() == index).to_string();
        view! { <button role="tab" aria-selected=selected on:click=move |_| open.set(index)>{label}</button> }
    };
    let shown = Memo::new(move |_| open.get());
    view! {
        <div class="sheet">
            <div role="tablist">{pages.iter().enumerate().map(tab).collect_view()}</div>
            <div role="tabpanel">{move || pages.get(shown.get()).map(|(_, page)| untrack(page))}</div>
        </div>
    }
}

pub fn button(label: impl Into<String>, act: impl Fn() + 'static) -> AnyView {
    plain_button(label.into(), Box::new(act))
}

/// Not generic, so that every button shares one copy of the view's code.
fn plain_button(label: String, act: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" on:click=move |_| act()>{label}</button> }.into_any()
}

pub fn checkbox(
    label: impl Into<String>,
    ticked: impl Fn() -> bool + Send + Sync + 'static,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    plain_checkbox(label.into(), Signal::derive(ticked), Box::new(set))
}

fn plain_checkbox(label: String, ticked: Signal<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=ticked on:change:target=move |event| set(event.target().checked()) />
            {label}
        </label>
    }
    .into_any()
}

/// A labelled menu. `set` is given the chosen item's index.
pub fn menu(
    label: &'static str,
    items: Vec<String>,
    chosen: Signal<Option<usize>>,
    set: Box<dyn Fn(usize)>,
) -> AnyView {
    let item = move |(index, text): (usize, String)| {
        view! { <option prop:selected=move || chosen.get() == Some(index)>{text}</option> }
    };
    view! {
        <label class="line">
            <span>{label}</span>
            <select on:change:target=move |event| {
                usize::try_from(event.target().selected_index() - 1).into_iter().for_each(&set);
                event.target().blur().ok();
            }>
                <option hidden prop:selected=move || chosen.get().is_none()>"Custom"</option>
                {items.into_iter().enumerate().map(item).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
