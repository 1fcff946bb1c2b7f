use game::{CHAT_WINDOWS, ChatCommand, ChatFilter, Event};
use leptos::prelude::*;

use crate::client;

pub fn page() -> AnyView {
    let title = |window| if window == 0 { "Main".to_owned() } else { format!("{window}") };
    let row = move |(label, group): (&'static str, ChatFilter)| {
        let cell = move |window| {
            let filter = move || client::watch(Event::ChatSettings, |game| game.chat_filter(window));
            let set = move |shown| client::send(ChatCommand::SetFilter { window, filter: filter().with(group, shown) });
            view! {
                <td>
                    <input
                        type="checkbox" aria-label=format!("{label} in {}", title(window))
                        prop:checked=move || filter().includes(group)
                        on:change:target=move |event| set(event.target().checked())
                    />
                </td>
            }
        };
        view! { <tr><th scope="row">{label}</th>{(0..CHAT_WINDOWS).map(cell).collect_view()}</tr> }
    };
    view! {
        <table class="chat-filters">
            <tr><th>"Show in window"</th>{(0..CHAT_WINDOWS).map(|window| view! { <th>{title(window)}</th> }).collect_view()}</tr>
            {ChatFilter::GROUPS.map(row)}
        </table>
    }
    .into_any()
}
