//! Keyed tables, and the three ways they are stored.

use std::marker::PhantomData;

use serde::{Serialize, Serializer};
use wire::{
    Codec, Reader, Result, Wire, Writer,
    codec::{Compressed, Count, Plain},
};

/// Up to this many entries, a scan beats an index.
const SCAN_LIMIT: usize = 16;

/// Entries in file order, found by key.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<K, V> {
    entries: Vec<(K, V)>,
    /// Keys with their positions, sorted. Empty where it would not help.
    index: Box<[(u32, u32)]>,
    /// What the file says of its hash buckets, kept only to be written back.
    buckets: u16,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { entries: Vec::new(), index: Box::default(), buckets: 0 }
    }
}

impl<K, V> Table<K, V> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn iter(&self) -> std::slice::Iter<'_, (K, V)> {
        self.entries.iter()
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = &V> + Clone {
        self.entries.iter().map(|(_, value)| value)
    }
}

impl<K: Copy + Into<u32>, V> Table<K, V> {
    pub fn keys(&self) -> impl ExactSizeIterator<Item = K> + Clone {
        self.entries.iter().map(|&(key, _)| key)
    }

    pub fn get(&self, key: K) -> Option<&V> {
        self.position(key.into()).map(|position| &self.entries[position].1)
    }

    pub fn get_mut(&mut self, key: K) -> Option<&mut V> {
        self.position(key.into()).map(|position| &mut self.entries[position].1)
    }

    /// Replaces the key's value, or adds it at the end.
    pub fn insert(&mut self, key: K, value: V) {
        if let Some(old) = self.get_mut(key) {
            *old = value;
        } else {
            self.entries.push((key, value));
            self.reindex();
        }
    }

    fn position(&self, key: u32) -> Option<usize> {
        let is_key = |(found, _): &(K, V)| (*found).into() == key;
        // Vertices and polygons are nearly always numbered by their place.
        if self.entries.get(key as usize).is_some_and(is_key) {
            Some(key as usize)
        } else if self.entries.len() <= SCAN_LIMIT {
            self.entries.iter().position(is_key)
        } else {
            self.index.binary_search_by_key(&key, |&(key, _)| key).ok().map(|found| self.index[found].1 as usize)
        }
    }

    fn reindex(&mut self) {
        let keys = self.entries.iter().map(|&(key, _)| key.into()).zip(0..);
        if self.entries.len() > SCAN_LIMIT && keys.clone().any(|(key, position)| key != position) {
            self.index = keys.collect();
            self.index.sort_unstable();
        }
    }
}

impl<K: Copy + Into<u32>, V> From<Vec<(K, V)>> for Table<K, V> {
    fn from(entries: Vec<(K, V)>) -> Self {
        let mut table = Self { entries, ..Self::default() };
        table.reindex();
        table
    }
}

impl<K: Copy + Into<u32>, V, const N: usize> From<[(K, V); N]> for Table<K, V> {
    fn from(entries: [(K, V); N]) -> Self {
        Vec::from(entries).into()
    }
}

impl<K: Copy + Into<u32>, V> FromIterator<(K, V)> for Table<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Vec::from_iter(entries).into()
    }
}

impl<'a, K, V> IntoIterator for &'a Table<K, V> {
    type Item = &'a (K, V);
    type IntoIter = std::slice::Iter<'a, (K, V)>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<K: Serialize, V: Serialize> Serialize for Table<K, V> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.entries.serialize(to)
    }
}

/// Left alone, a table is a `u32` count and its entries.
impl<K: Copy + Into<u32> + Wire, V: Wire> Wire for Table<K, V> {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        table::<u32>().read(reader)
    }

    fn write(&self, writer: &mut Writer) {
        table::<u32>().write(self, writer);
    }
}

/// What stands before a table's entries: their count and perhaps a word on buckets.
pub(crate) trait Heading {
    fn read(reader: &mut Reader<'_>) -> Result<(usize, u16)>;

    fn write(count: usize, buckets: u16, writer: &mut Writer);
}

macro_rules! plain_headings {
    ($($count:ty),*) => {$(
        impl Heading for $count {
            fn read(reader: &mut Reader<'_>) -> Result<(usize, u16)> {
                Ok((Self::read_count(reader)?, 0))
            }

            fn write(count: usize, _: u16, writer: &mut Writer) {
                Self::write_count(count, writer);
            }
        }
    )*};
}

plain_headings!(u32, Compressed);

/// A byte for the buckets, then a compressed count.
pub(crate) struct Hashed;

impl Heading for Hashed {
    fn read(reader: &mut Reader<'_>) -> Result<(usize, u16)> {
        let buckets: u8 = reader.read()?;
        Ok((Compressed::read_count(reader)?, buckets.into()))
    }

    fn write(count: usize, buckets: u16, writer: &mut Writer) {
        writer.write(&(buckets as u8));
        Compressed::write_count(count, writer);
    }
}

/// A count and a number of buckets, both of type `N`.
pub(crate) struct Bucketed<N = u16>(PhantomData<N>);

impl<N: Count> Heading for Bucketed<N> {
    fn read(reader: &mut Reader<'_>) -> Result<(usize, u16)> {
        Ok((N::read_count(reader)?, N::read_count(reader)? as u16))
    }

    fn write(count: usize, buckets: u16, writer: &mut Writer) {
        N::write_count(count, writer);
        N::write_count(buckets.into(), writer);
    }
}

/// A heading of type `H`, then entries coded by `C`.
pub(crate) struct Stored<H, C>(PhantomData<H>, C);

pub(crate) const fn table<H: Heading>() -> Stored<H, Plain> {
    Stored(PhantomData, Plain)
}

impl<H> Stored<H, Plain> {
    /// Codes each value with `value`.
    pub const fn of<C>(self, value: C) -> Stored<H, (Plain, C)> {
        Stored(PhantomData, (Plain, value))
    }

    /// Codes each key and value together with `entry`.
    pub const fn of_entries<C>(self, entry: C) -> Stored<H, C> {
        Stored(PhantomData, entry)
    }
}

impl<K: Copy + Into<u32>, V, H: Heading, C: Codec<(K, V)>> Codec<Table<K, V>> for Stored<H, C> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Table<K, V>> {
        let (count, buckets) = H::read(reader)?;
        Ok(Table { buckets, ..self.1.read_many(reader, count)?.into() })
    }

    fn write(&self, table: &Table<K, V>, writer: &mut Writer) {
        H::write(table.len(), table.buckets, writer);
        self.1.write_many(&table.entries, writer);
    }
}

/// As many entries as an earlier field says.
pub(crate) struct Rows(pub u32);

impl<K: Copy + Into<u32> + Wire, V: Wire> Codec<Table<K, V>> for Rows {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Table<K, V>> {
        Wire::read_many(reader, self.0 as usize).map(Table::from)
    }

    fn write(&self, table: &Table<K, V>, writer: &mut Writer) {
        Wire::write_many(&table.entries, writer);
    }
}
