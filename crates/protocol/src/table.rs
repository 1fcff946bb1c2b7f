use crate::prelude::*;

/// A hash table as it travels: the entries in the sender's order, and the size of the sender's table.
#[derive(Debug, Clone, PartialEq)]
pub struct Table<K, V> {
    pub buckets: u16,
    pub entries: Vec<(K, V)>,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { buckets: 32, entries: Vec::new() }
    }
}

impl<K: Copy + Into<u32>, V> Table<K, V> {
    /// Puts `entries` in the order of their buckets, as the retail client needs them.
    pub fn new(buckets: u16, entries: impl IntoIterator<Item = (K, V)>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by_key(|&(key, _)| (key.into() % u32::from(buckets.max(1)), key.into()));
        Self { buckets, entries }
    }

    /// `None` in place of an empty table.
    pub fn if_any(buckets: u16, entries: impl IntoIterator<Item = (K, V)>) -> Option<Self> {
        Some(Self::new(buckets, entries)).filter(|table| !table.entries.is_empty())
    }
}

impl<K: PartialEq, V> Table<K, V> {
    pub fn get(&self, key: K) -> Option<&V> {
        self.entries.iter().find(|(held, _)| *held == key).map(|(_, value)| value)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, (K, V)> {
        self.entries.iter()
    }
}

impl<K, V> IntoIterator for Table<K, V> {
    type Item = (K, V);
    type IntoIter = std::vec::IntoIter<(K, V)>;

    fn into_iter(self) -> Self::IntoIter {
        self.entries.into_iter()
    }
}

/// A [`Table`] with these codecs for its keys and its values.
pub(crate) struct TableOf<K, V>(pub K, pub V);

impl<K, V, KeyCodec: Codec<K> + Copy, ValueCodec: Codec<V> + Copy> Codec<Table<K, V>>
    for TableOf<KeyCodec, ValueCodec>
{
    fn read(&self, reader: &mut Reader<'_>) -> Result<Table<K, V>> {
        let (count, buckets): (u16, u16) = reader.read()?;
        Ok(Table { buckets, entries: (self.0, self.1).read_many(reader, count.into())? })
    }

    fn write(&self, table: &Table<K, V>, writer: &mut Writer) {
        u16::write_count(table.entries.len(), writer);
        writer.write(&table.buckets);
        (self.0, self.1).write_many(&table.entries, writer);
    }
}

impl<K: Wire, V: Wire> Wire for Table<K, V> {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        TableOf(Plain, Plain).read(reader)
    }

    fn write(&self, writer: &mut Writer) {
        TableOf(Plain, Plain).write(self, writer);
    }
}

impl<K: Serialize, V: Serialize> Serialize for Table<K, V> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.entries.iter().map(|(key, value)| (key, value)))
    }
}
