//! The windows over the world, a folder each.

use leptos::prelude::*;

#[component]
pub fn Hud() -> impl IntoView {}
