#![allow(clippy::unwrap_used, reason = "a helper's panic fails its test")]

mod catalog;
mod exporting;
mod interiors;
mod motions;
mod walking;

use std::sync::LazyLock;

use dat::{Library, RecordSet};
use practice_world::{Population, Recipe};

static RECORDS: LazyLock<RecordSet> = LazyLock::new(|| Recipe::default().records());
static POPULATION: LazyLock<Population> = LazyLock::new(|| Recipe::default().population());

fn library() -> Library {
    RECORDS.clone().into_library()
}
