mod icons;
mod inheritance;
mod windows;

use std::sync::{Arc, LazyLock};

use assets::Build;
use dat::{Absent, Library, RecordSet, Source};

static PRACTICE: LazyLock<RecordSet> = LazyLock::new(|| {
    let mut records = RecordSet::default();
    practice_world::ui::generate(&mut records);
    records
});

fn practice() -> Library {
    PRACTICE.clone().into_library()
}

/// Builds as the data worker does, and counts the round trips that it takes.
fn build_streamed<B: Build>(request: &B) -> (B::Output, u32) {
    let (source, library) = (Arc::new(PRACTICE.clone()), Library::streamed());
    library.set_master_map(source.master_map());
    for trips in 0.. {
        match request.build(&library) {
            Err(Absent::Pending) => {
                library.take_wanted().into_iter().for_each(|key| library.supply(key, source.read(key).unwrap()))
            }
            built => return (built.unwrap(), trips),
        }
    }
    unreachable!()
}
