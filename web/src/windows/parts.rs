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

/// A button that is greyed unless `enabled`.
pub fn button_if(enabled: bool, label: impl Into<String>, act: impl Fn() + 'static) -> AnyView {
    group("", enabled, vec![button(label, act)])
}

pub fn buttons(buttons: Vec<AnyView>) -> AnyView {
    group("buttons", true, buttons)
}

fn group(class: &'static str, enabled: bool, controls: Vec<AnyView>) -> AnyView {
    view! { <fieldset class=class disabled=!enabled>{controls}</fieldset> }.into_any()
}

pub fn heading(text: impl Into<String>) -> AnyView {
    view! { <h3>{text.into()}</h3> }.into_any()
}

/// A paragraph. `class` may be empty.
pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
}

/// A name, with whatever goes on its right.
pub fn line(name: impl Into<String>, rest: Vec<AnyView>) -> AnyView {
    view! { <div class="line"><span>{name.into()}</span>{rest}</div> }.into_any()
}

pub fn fact(name: impl Into<String>, value: impl ToString) -> AnyView {
    line(name, vec![value.to_string().into_any()])
}

/// A box for a name, which is handed over and cleared by Enter or by the button.
pub fn name_form(placeholder: &'static str, verb: &'static str, submit: Box<dyn Fn(String)>) -> AnyView {
    let name = RwSignal::new(String::new());
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        submit(std::mem::take(&mut name.write()));
    };
    view! {
        <form class="line" on:submit=submit>
            <input aria-label=placeholder placeholder=placeholder maxlength="32" bind:value=name />
            <button>{verb}</button>
        </form>
    }
    .into_any()
}

/// Parts of a panel that are made again after `event`.
pub fn following(event: game::Event, parts: fn(&game::Game) -> Vec<AnyView>) -> AnyView {
    (move || crate::client::watch(event, parts)).into_any()
}

/// Each key opens a panel at the tab in the same place, or closes it if that tab is showing.
pub fn open_tabs_by_key(panel: assets::ui::Panel, open: RwSignal<usize>, keys: &[crate::keys::Binding]) {
    for (index, &key) in keys.iter().enumerate() {
        crate::keys::on_press(key, move || {
            if open.get_untracked() == index {
                crate::layout::toggle_panel(panel)
            } else {
                crate::layout::open_panel(panel)
            }
            open.set(index);
        });
    }
}
