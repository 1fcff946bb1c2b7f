//! Every kind of request that the data worker answers.

use bytes::Bytes;
use dat::{Absent, Key, Library, Space, Urgency};
use wire::Wire;

use crate::Build;

/// A [`Build`] that can be sent to the data worker.
pub trait Request: Build + Wire {
    /// Its place in the list below.
    const KIND: u8;
}

/// A request of any kind, whose output is encoded.
pub type Task = Box<dyn Fn(&Library) -> Result<Vec<u8>, Absent>>;

macro_rules! requests {
    ($($request:ty),* $(,)?) => {
        requests!(@number 0; $($request,)*);

        /// Decodes a request. Only its caller, the worker, links the builders.
        pub fn task(kind: u8, request: &[u8]) -> wire::Result<Task> {
            $(if kind == <$request>::KIND {
                return <$request>::from_bytes(request).map(erase);
            })*
            Err(wire::Error::new(wire::ErrorKind::UnknownTag(kind.into()), 0))
        }
    };
    (@number $kind:expr; $($first:ty, $($rest:ty,)*)?) => {$(
        impl Request for $first {
            const KIND: u8 = $kind;
        }

        requests!(@number <$first>::KIND + 1; $($rest,)*);
    )?};
}

requests! {
    RawRecord,
    crate::scene::Request,
    crate::sound::Sample,
    crate::ui::InterfaceRequest,
    crate::ui::Picture,
}

fn erase(request: impl Build + 'static) -> Task {
    Box::new(move |library| {
        request.build(library)?.to_bytes().map_err(|error| {
            log::error!("cannot encode what was built: {error}");
            Absent::Missing
        })
    })
}

/// A record's bytes, for the page's own library.
#[derive(Clone, Copy, Debug, Wire)]
pub struct RawRecord(pub Key);

impl Build for RawRecord {
    type Output = Bytes;

    fn build(&self, library: &Library) -> Result<Bytes, Absent> {
        library.bytes(self.0)
    }

    /// The page reads collision, animation and rules. Some tables of rules are large, and nobody falls without them.
    fn urgency(&self) -> Urgency {
        let is_table = wire::DataId(self.0.id).kind() == dat::SpellTable::ID.kind();
        if self.0.space == Space::Portal && is_table { Urgency::Soon } else { Urgency::Now }
    }
}
