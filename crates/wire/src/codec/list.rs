use std::marker::PhantomData;

use super::Plain;
use crate::{Codec, ErrorKind, Reader, Result, Wire, Writer};

/// A way to store a length.
pub trait Count {
    fn read_count(reader: &mut Reader<'_>) -> Result<usize>;

    fn write_count(count: usize, writer: &mut Writer);
}

macro_rules! counts {
    ($($number:ty),*) => {$(
        impl Count for $number {
            #[inline]
            fn read_count(reader: &mut Reader<'_>) -> Result<usize> {
                Self::read(reader).map(|count| count as usize)
            }

            fn write_count(count: usize, writer: &mut Writer) {
                match Self::try_from(count) {
                    Ok(count) => count.write(writer),
                    Err(_) => writer.fail(ErrorKind::BadCount(count)),
                }
            }
        }
    )*};
}

counts!(u8, u16, u32);

/// A count of type `N`, then the items.
#[derive(Debug)]
pub struct List<N, C = Plain>(PhantomData<N>, C);

pub const fn list<N: Count>() -> List<N> {
    List(PhantomData, Plain)
}

impl<N> List<N> {
    /// Codes each item with `item`.
    pub const fn of<C>(self, item: C) -> List<N, C> {
        List(PhantomData, item)
    }
}

impl<T, N: Count, C: Codec<T>> Codec<Vec<T>> for List<N, C> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Vec<T>> {
        let count = N::read_count(reader)?;
        self.1.read_many(reader, count)
    }

    fn write(&self, items: &Vec<T>, writer: &mut Writer) {
        N::write_count(items.len(), writer);
        self.1.write_many(items, writer);
    }
}

/// Exactly this many items, with no count of their own.
#[derive(Debug, Clone, Copy)]
pub struct Repeat<C>(pub usize, pub C);

impl<T, C: Codec<T>> Codec<Vec<T>> for Repeat<C> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Vec<T>> {
        self.1.read_many(reader, self.0)
    }

    fn write(&self, items: &Vec<T>, writer: &mut Writer) {
        if items.len() != self.0 {
            writer.fail(ErrorKind::BadCount(items.len()));
        }
        self.1.write_many(items, writer);
    }
}

/// Items until the data ends.
#[derive(Debug, Clone, Copy)]
pub struct ToEnd<C>(pub C);

impl<T, C: Codec<T>> Codec<Vec<T>> for ToEnd<C> {
    fn read(&self, reader: &mut Reader<'_>) -> Result<Vec<T>> {
        std::iter::from_fn(|| (!reader.rest().is_empty()).then(|| self.0.read(reader))).collect()
    }

    fn write(&self, items: &Vec<T>, writer: &mut Writer) {
        self.0.write_many(items, writer);
    }
}
