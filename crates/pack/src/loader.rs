//! Runs jobs over a library, and decides what to read or fetch for them. It does no I/O itself.
//!
//! A job that finds records pending sleeps until all of them have come. Each urgency has a lane that fetches in waves:
//! a wave leaves only when every job that could add to it has run, and the next gathers while it is away. `Later`
//! waves are small and leave only when nothing else is wanted, so that they never hold up the others for long.

use std::collections::BTreeMap;

use bytes::Bytes;
use dat::{Absent, Key, Library, Overlay, Patch, Source, Space, Urgency};
use rustc_hash::{FxHashMap, FxHashSet};
use wire::DataId;

use crate::{Group, MAX_GROUPS, Pack, PackId};

const LIBRARY_BUDGET: usize = 40 << 20;
const PACKS_PER_READ: usize = 4;
const LATER_GROUPS: usize = 16;

wire::id! {
    pub struct JobId(u32);
}

type Task = Box<dyn Fn(&Library) -> Result<Vec<u8>, Absent>>;

struct Job {
    task: Task,
    lacks: Vec<Key>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Finished {
    pub job: JobId,
    pub urgency: Urgency,
    /// `None` if its records are missing.
    pub output: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Read these from storage.
    Read(Vec<PackId>),
    /// Get a pack of these, which are sorted.
    Fetch(Urgency, Vec<Group>),
    /// Ask the game server for these cell records, which will come as patches.
    Ask(Vec<u32>),
}

/// An errand under way. It goes back to [`Loader::finish`] however it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub errand: Errand,
    opening: u32,
}

#[derive(Default)]
pub struct Loader {
    library: Library,
    patches: Overlay,
    /// Counts calls of `open`, so that what was fetched for earlier dats is ignored.
    opening: u32,
    is_open: bool,
    ready: BTreeMap<(Urgency, JobId), Job>,
    asleep: BTreeMap<(Urgency, JobId), Job>,
    stored: FxHashMap<Group, PackId>,
    under_way: Vec<Errand>,
}

impl Loader {
    /// Stops work until [`Self::open`], and forgets all that came from the present dats.
    pub fn close(&mut self) {
        let mut ready = std::mem::take(&mut self.ready);
        ready.append(&mut self.asleep);
        *self = Self { ready, opening: self.opening + 1, ..Self::default() };
    }

    pub fn open(&mut self, master_map: DataId) {
        self.library.set_master_map(master_map);
        self.is_open = true;
    }

    /// From now on the patch's records stand in for those of the dats.
    pub fn apply(&mut self, patch: Patch) {
        for &(key, _) in &patch.changes {
            self.library.forget(key);
            self.library.forget(Key { space: Space::Preview, ..key });
        }
        self.patches.apply(patch);
        self.wake(&FxHashSet::default());
    }

    pub fn submit(&mut self, job: JobId, urgency: Urgency, task: Task) {
        self.ready.insert((urgency, job), Job { task, lacks: Vec::new() });
    }

    pub fn cancel(&mut self, job: JobId) {
        for urgency in [Urgency::Now, Urgency::Soon, Urgency::Later] {
            self.ready.remove(&(urgency, job));
            self.asleep.remove(&(urgency, job));
        }
    }

    /// The urgency of each unfinished job.
    pub fn unfinished(&self) -> impl Iterator<Item = Urgency> {
        self.ready.keys().chain(self.asleep.keys()).map(|&(urgency, _)| urgency)
    }

    pub fn can_run(&self) -> bool {
        self.is_open && !self.ready.is_empty()
    }

    /// Runs the most urgent job that is ready, and returns it if that was its last run.
    pub fn run_one(&mut self) -> Option<Finished> {
        let ((urgency, id), job) = self.is_open.then(|| self.ready.pop_first())??;
        let result = (job.task)(&self.library);
        let lacks = self.library.take_wanted();
        if self.ready.is_empty() {
            self.library.trim(LIBRARY_BUDGET);
        }
        if result == Err(Absent::Pending) && !lacks.is_empty() {
            let mut job = Job { lacks, ..job };
            job.lacks.retain(|&key| !supply_patched(&self.library, &self.patches, key));
            if job.lacks.is_empty() { &mut self.ready } else { &mut self.asleep }.insert((urgency, id), job);
            return None;
        }
        Some(Finished { job: id, urgency, output: result.ok() })
    }

    /// The next thing to do for sleeping jobs. `may_fetch_later` lets the host keep the line free a while longer.
    pub fn next_errand(&mut self, may_fetch_later: bool) -> Option<Ticket> {
        let most_urgent = self.unfinished().min()?;
        let lanes = [Urgency::Now, Urgency::Soon, Urgency::Later].into_iter();
        let mut settled = lanes.take_while(|&lane| self.ready.keys().next().is_none_or(|&(first, _)| first > lane));
        let errand = settled.find_map(|lane| {
            let may_fetch = lane != Urgency::Later || (may_fetch_later && most_urgent == lane);
            self.errand_for(lane, may_fetch)
        })?;
        self.under_way.push(errand.clone());
        Some(Ticket { errand, opening: self.opening })
    }

    fn errand_for(&self, lane: Urgency, may_fetch: bool) -> Option<Errand> {
        let (mut claimed, mut fetches, mut is_asking) = (FxHashSet::default(), 0, false);
        for errand in &self.under_way {
            match errand {
                // A read is quick, and what it wakes belongs in the next wave.
                Errand::Read(_) => return None,
                Errand::Ask(_) => is_asking = true,
                Errand::Fetch(urgency, groups) => {
                    claimed.extend(groups.iter().copied());
                    fetches += usize::from(*urgency == lane);
                }
            }
        }
        let purged = self.asleep.values().flat_map(|job| &job.lacks).filter(|&&key| self.patches.awaits(key));
        if !is_asking && purged.clone().next().is_some() {
            return Some(Errand::Ask(purged.map(|key| key.id).collect()));
        }
        let (mut packs, mut groups) = (Vec::new(), Vec::new());
        let sleepers = self.asleep.range((lane, JobId(0))..=(lane, JobId(u32::MAX)));
        let lacking = sleepers.flat_map(|(_, job)| &job.lacks).filter(|&&key| !self.patches.covers(key));
        for group in lacking.map(|&key| Group::of(key)) {
            match self.stored.get(&group) {
                Some(pack) if packs.len() < PACKS_PER_READ && !packs.contains(pack) => packs.push(*pack),
                None if claimed.insert(group) => groups.push(group),
                _ => {}
            }
        }
        if !packs.is_empty() {
            return Some(Errand::Read(packs));
        }
        // A wave that could grow no further need not wait for the one before it.
        let limit = if lane == Urgency::Later { LATER_GROUPS } else { MAX_GROUPS };
        let allowed = 1 + usize::from(groups.len() >= limit);
        groups.truncate(limit);
        groups.sort_unstable();
        (may_fetch && fetches < allowed && !groups.is_empty()).then_some(Errand::Fetch(lane, groups))
    }

    /// Ends an errand with the packs it brought. Whatever is still lacking will be asked for again.
    pub fn finish(&mut self, ticket: Ticket, packs: Vec<Pack>) {
        if ticket.opening != self.opening {
            return;
        }
        self.under_way.retain(|errand| *errand != ticket.errand);
        let mut answered = FxHashSet::default();
        for pack in packs {
            pack.records.into_iter().for_each(|(key, bytes)| self.supply(key, Some(bytes)));
            answered.extend(pack.groups);
        }
        if let Errand::Read(asked) = &ticket.errand {
            // Storage has lost these.
            self.stored.retain(|group, pack| !asked.contains(pack) || answered.contains(group));
        }
        let tiles = answered.iter().filter(|group| group.space() == Space::Cell && group.interior().is_none());
        tiles.flat_map(|tile| tile.members()).for_each(|key| self.supply(key, None));
        self.wake(&answered);
    }

    fn supply(&self, key: Key, bytes: Option<Bytes>) {
        if !self.patches.covers(key) {
            self.library.supply(key, bytes);
        }
    }

    /// Readies the jobs that now lack nothing. What `answered` groups did not bring is not in the dats.
    fn wake(&mut self, answered: &FxHashSet<Group>) {
        let (library, patches) = (&self.library, &self.patches);
        self.ready.extend(self.asleep.extract_if(.., |_, job| {
            job.lacks.retain(|&key| {
                if patches.covers(key) {
                    return !supply_patched(library, patches, key);
                }
                if answered.contains(&Group::of(key)) {
                    library.supply(key, None);
                }
                !library.knows(key)
            });
            job.lacks.is_empty()
        }));
    }

    /// Notes a pack that storage holds.
    pub fn note_stored(&mut self, pack: PackId, groups: &[Group]) {
        self.stored.extend(groups.iter().map(|&group| (group, pack)));
    }

    pub fn is_stored(&self, group: Group) -> bool {
        self.stored.contains_key(&group)
    }
}

/// Whether the patches settle a record.
fn supply_patched(library: &Library, patches: &Overlay, key: Key) -> bool {
    let is_settled = patches.covers(key) && !patches.awaits(key);
    if is_settled {
        library.supply(key, patches.read(key).inspect_err(|error| log::warn!("in a patch to {error}")).ok().flatten());
    }
    is_settled
}
