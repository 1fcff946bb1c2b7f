//! A player with no page: the client's own `transport` and `game`, on real UDP and real time.
//!
//! The same test can run on the practice server and on ACE. Tests named `real_ace` are aimed by `PORTALSPACE_ACE`
//! (`HOST:PORT`) and `PORTALSPACE_ACE_DATS` (that server's dat folder). They leave new accounts behind.

#![expect(clippy::unwrap_used, reason = "a harness that fails should fail the test")]

mod player;
mod realm;
mod recording;

pub use player::Player;
pub use realm::{Realm, new_name};
pub use recording::{Passage, Way};
