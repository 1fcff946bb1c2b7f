//! How many of each component the player has, and wants to have.

use assets::ui::Picture;
use game::{Component, Event, Game, MagicCommand};
use leptos::prelude::*;

use crate::client;
use crate::layout::Icon;

pub fn page() -> AnyView {
    let components = Memo::new(|_| client::watch(Event::Components, Game::components));
    let row = move |Component { class, name, icon, .. }: Component| {
        let count =
            move |of: fn(&Component) -> u32| components.read().iter().find(|it| it.class == class).map_or(0, of);
        view! {
            <label class="line pictured">
                <Icon picture=Picture::Component(icon) />
                <span>{name}</span>
                {move || game::text::grouped(count(|it| it.carried))}
                <input
                    type="number"
                    min="0"
                    data-tip="How many /fillcomps stocks up to"
                    prop:value=move || count(|it| it.desired)
                    on:change:target=move |event| client::send(MagicCommand::SetDesired(class, event.target().value_as_number() as u32))
                />
            </label>
        }
    };
    view! {
        <div class="line dim"><span>"Component"</span>"Carried · Wanted"</div>
        <For each=move || components.get() key=|component| component.class children=row />
        {move || components.read().is_empty().then(|| view! { <p class="dim">"You carry no components."</p> })}
    }
    .into_any()
}
