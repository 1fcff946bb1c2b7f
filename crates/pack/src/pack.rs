//! The pack format: a checksum, the groups that the pack answers for, and their records.

use bytes::Bytes;
use dat::Key;
use wire::{ErrorKind, Reader, Wire, Writer};
use xxhash_rust::xxh3::xxh3_64;

use crate::Group;

wire::id! {
    /// A pack's checksum, by which it is also stored.
    pub struct PackId(u64);
}

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Pack {
    /// A record of one of these that is not in the pack is not in the dats.
    pub groups: Vec<Group>,
    pub records: Vec<(Key, Bytes)>,
}

impl Pack {
    pub fn seal(&self) -> wire::Result<Vec<u8>> {
        let mut writer = Writer::new();
        writer.write(&PackId::default());
        writer.write(self);
        let (id, body) = writer.written().split_at_mut(size_of::<PackId>());
        id.copy_from_slice(&xxh3_64(body).to_le_bytes());
        writer.finish()
    }

    /// Fails on anything but a whole, unharmed pack.
    pub fn unseal(bytes: &[u8]) -> wire::Result<(PackId, Self)> {
        let mut reader = Reader::new(bytes);
        let id: PackId = reader.read()?;
        if id.0 != xxh3_64(reader.rest()) {
            return Err(reader.error(ErrorKind::Invalid("the pack is damaged")));
        }
        Ok((id, Self::from_bytes(reader.rest())?))
    }
}
