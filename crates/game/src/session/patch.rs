//! Takes the patch that a server sends when its dats are newer than ours.
//!
//! Portal and language records all come before the character screen, and are passed on together, so that half a
//! patch is never kept. Cell records are only marked out of date then, and are asked for one by one in the world.

use dat::{Change, DatKind, Key, Landblock, LandblockInfo, Patch, Record, Space};
use protocol::{ClientMessage, DatFile, DatRecord, DatRevision};
use rustc_hash::FxHashSet;
use wire::DataId;

use super::{DAT_FILES, State, refusal};
use crate::{Event, Game};

/// At the thousand records a minute that ACE sends, a larger patch would take many hours.
const MAX_BYTES: usize = 128 << 20;

#[derive(Default)]
pub(super) struct Patching {
    /// The patch that is arriving.
    open: Option<Patch>,
    awaited: FxHashSet<(DatKind, DataId)>,
    total: usize,
    bytes: usize,
    requested: FxHashSet<DataId>,
    finished: Vec<Patch>,
}

fn kind_of(file: DatFile) -> Option<DatKind> {
    DAT_FILES.into_iter().zip(DatKind::ALL).find(|(known, _)| *known == file).map(|(_, kind)| kind)
}

impl Game {
    /// How many records of a patch have come, and of how many, while one is arriving. See [`Event::Characters`].
    pub fn patch_progress(&self) -> Option<(usize, usize)> {
        let Patching { open, awaited, total, .. } = &self.session.patching;
        (open.is_some() && self.is_connected()).then(|| (total - awaited.len(), *total))
    }

    /// Patches for the host to apply and keep.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.session.patching.finished)
    }

    /// Asks for a cell record that a patch has purged. A server only answers in the world, and is only asked once.
    pub fn request_cell_record(&mut self, id: u32) {
        const LANDBLOCK: u32 = 1;
        const LANDBLOCK_INFO: u32 = 2;
        const ENV_CELL: u32 = 3;
        let is_playing = matches!(self.session.state, State::InPortal(_) | State::InWorld(_));
        if is_playing && self.session.patching.requested.insert(DataId(id)) {
            let kind = match id {
                _ if Landblock::holds(id) => LANDBLOCK,
                _ if LandblockInfo::holds(id) => LANDBLOCK_INFO,
                _ => ENV_CELL,
            };
            self.outbox.push(ClientMessage::DatRequest { kind, id: DataId(id) });
        }
    }

    pub(crate) fn begin_patch(&mut self, revisions: Vec<DatRevision>) {
        if !matches!(self.session.state, State::Greeting { .. }) {
            return;
        }
        let (mut iterations, mut changes, mut awaited) = (self.session.iterations, Vec::new(), FxHashSet::default());
        for (kind, revision) in revisions.iter().filter_map(|revision| Some((kind_of(revision.file)?, revision))) {
            iterations[kind as usize] = iterations[kind as usize].max(revision.iteration);
            changes.extend(revision.purge.iter().map(|id| (Key { space: kind.space(), id: id.0 }, Change::Purged)));
            awaited.extend(revision.download.iter().map(|&id| (kind, id)));
        }
        let open = Some(Patch { iterations: Some(iterations), changes });
        self.session.patching = Patching { open, total: awaited.len(), awaited, ..Patching::default() };
        self.advance_patch();
    }

    pub(crate) fn receive_dat_record(&mut self, record: DatRecord) {
        let (patching, Some(kind)) = (&mut self.session.patching, kind_of(record.file)) else { return };
        patching.bytes += record.data.len();
        if patching.bytes > MAX_BYTES {
            return self.disconnect(Some(refusal::PATCH_TOO_LARGE));
        }
        let key = Key { space: kind.space(), id: record.id.0 };
        let change = if record.compressed { Change::Compressed } else { Change::Plain }(record.data.into());
        match &mut patching.open {
            Some(patch) if patching.awaited.remove(&(kind, record.id)) => {
                patch.changes.push((key, change));
                self.advance_patch();
            }
            None if key.space == Space::Cell => {
                patching.finished.push(Patch { iterations: None, changes: vec![(key, change)] });
            }
            _ => log::warn!("the server sent {key} unannounced"),
        }
    }

    fn advance_patch(&mut self) {
        let patching = &mut self.session.patching;
        if let Some(patch) = patching.open.take_if(|_| patching.awaited.is_empty()) {
            patching.finished.push(patch);
            self.outbox.push(ClientMessage::DatCheckEnd);
        }
        self.emit(Event::Characters);
    }
}

#[cfg(test)]
mod tests {
    use dat::Library;
    use protocol::ServerMessage;

    use super::*;

    const SPELLS: DataId = dat::SpellTable::ID;
    const LAND: DataId = DataId(0xA9B4_FFFF);

    fn record(file: DatFile, id: DataId) -> ServerMessage {
        ServerMessage::DatRecord(DatRecord { file, id, data: vec![7], ..DatRecord::default() })
    }

    #[test]
    fn a_patch_is_passed_on_and_acknowledged_only_when_whole_and_cells_follow_in_the_world() {
        let mut game = Game::new(Library::streamed());
        game.connect([10, 20, 30, 0]);
        let revisions = vec![
            DatRevision { file: DatFile::PORTAL, iteration: 12, download: vec![SPELLS], purge: Vec::new() },
            DatRevision { file: DatFile::CELL, iteration: 21, download: Vec::new(), purge: vec![LAND] },
        ];
        game.receive(ServerMessage::DatPatchBegin { size: 1, revisions });
        game.receive(record(DatFile::LANGUAGE, SPELLS));
        game.request_cell_record(LAND.0);
        assert_eq!((game.patch_progress(), game.take_patches(), game.take_messages()), (Some((0, 1)), vec![], vec![]));

        game.receive(record(DatFile::PORTAL, SPELLS));
        let (land, seven) = (Key { space: Space::Cell, id: LAND.0 }, Change::Plain(vec![7].into()));
        let changes = vec![(land, Change::Purged), (dat::SpellTable::key(SPELLS), seven.clone())];
        assert_eq!(game.take_patches(), [Patch { iterations: Some([12, 21, 30, 0]), changes }]);
        assert_eq!((game.patch_progress(), game.take_messages()), (None, vec![ClientMessage::DatCheckEnd]));

        game.session.state = State::InPortal(wire::ObjectId(1));
        game.request_cell_record(LAND.0);
        game.request_cell_record(LAND.0);
        assert_eq!(game.take_messages(), [ClientMessage::DatRequest { kind: 1, id: LAND }]);
        game.receive(record(DatFile::CELL, LAND));
        assert_eq!(game.take_patches(), [Patch { iterations: None, changes: vec![(land, seven)] }]);
    }
}
