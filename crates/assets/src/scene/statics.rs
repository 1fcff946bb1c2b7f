//! What stands in the open on a landblock.

use dat::{Absent, LandblockInfo, Library, Optional, StaticObject};
use wire::{Frame, LandblockId, Wire};

use super::Source;

#[derive(Clone, Debug, Wire)]
pub struct Placed {
    pub source: Source,
    /// From the landblock's corner.
    pub frame: Frame,
    pub scale: f32,
}

impl From<&StaticObject> for Placed {
    fn from(object: &StaticObject) -> Self {
        Self { source: Source::Object(object.model), frame: object.frame, scale: 1.0 }
    }
}

/// Asks only where the terrain says there is one, as most landblocks have none.
pub(super) fn info(library: &Library, block: LandblockId) -> Result<Option<std::sync::Arc<LandblockInfo>>, Absent> {
    let land = library.get::<dat::Landblock>(dat::Landblock::id_of(block)).optional()?;
    if land.is_some_and(|land| !land.has_objects) {
        return Ok(None);
    }
    library.get(LandblockInfo::id_of(block)).optional()
}

pub(super) fn build(library: &Library, block: LandblockId) -> Result<Vec<Placed>, Absent> {
    let (info, scenery) = (info(library, block), physics::scenery(library, block).optional());
    let scenery = scenery?.into_iter().flatten();
    let mut placed: Vec<_> =
        scenery.map(|it| Placed { source: Source::Object(it.model), frame: it.frame, scale: it.scale }).collect();
    if let Some(info) = info? {
        placed.extend(info.objects.iter().map(Placed::from));
        let shell = |it: &dat::Building| Placed { source: Source::Building(it.model), frame: it.frame, scale: 1.0 };
        placed.extend(info.buildings.iter().map(shell));
    }
    Ok(placed)
}
