//! What fills the page before the world does.

mod characters;
mod creation;
mod login;
mod own_files;
mod storage;
mod waiting;

pub use characters::Characters;
use leptos::prelude::*;
pub use login::Login;
pub use storage::storage;
pub use waiting::Waiting;
use wasm_bindgen::JsValue;

/// The title, over a card.
#[component]
pub fn Screen(#[prop(into)] subtitle: TextProp, children: Children) -> impl IntoView {
    view! {
        <main class="screen controls">
            <h1>"Portalspace"</h1>
            <p class="dim">{move || subtitle.get()}</p>
            <div class="card">{children()}</div>
        </main>
    }
}

/// Something that went wrong, as a sentence that says what to do next.
pub fn alert(sentence: impl Into<String>) -> impl IntoView {
    view! { <p role="alert">{sentence.into()}</p> }
}

pub fn cannot_start(thrown: &JsValue) -> impl IntoView + use<> {
    let sentence = format!(
        "This browser would not start the game's workers ({}). Try a current Chrome, Firefox or Safari.",
        browser::describe(thrown)
    );
    view! { <Screen subtitle="">{alert(sentence)}</Screen> }
}

/// Why the server said no, if it did.
fn refusal() -> Option<impl IntoView> {
    crate::client::watch(game::Event::Refusal, |game| game.refusal().map(str::to_owned)).map(alert)
}
