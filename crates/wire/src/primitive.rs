//! [`Wire`] for the standard and glam types.

use std::sync::Arc;

use byteorder::{ByteOrder, LittleEndian};
use bytes::Bytes;
use glam::{Mat4, Quat, Vec2, Vec3, Vec4};

use crate::codec::{Count, list};
use crate::{Codec, ErrorKind, Reader, Result, Wire, Writer};

macro_rules! numbers {
    ($($number:ty: $read_into:path, $write_into:path;)*) => {$(
        impl Wire for $number {
            #[inline]
            fn read(reader: &mut Reader<'_>) -> Result<Self> {
                let mut bytes = [0; size_of::<Self>()];
                bytes.copy_from_slice(reader.take(size_of::<Self>())?);
                Ok(Self::from_le_bytes(bytes))
            }

            #[inline]
            fn write(&self, writer: &mut Writer) {
                writer.put(&self.to_le_bytes());
            }

            fn read_many(reader: &mut Reader<'_>, count: usize) -> Result<Vec<Self>> {
                let size = count.saturating_mul(size_of::<Self>());
                let bytes = reader.take(size).map_err(|_| reader.error(ErrorKind::BadCount(count)))?;
                let mut numbers = vec![Self::default(); count];
                $read_into(bytes, &mut numbers);
                Ok(numbers)
            }

            fn write_many(numbers: &[Self], writer: &mut Writer) {
                $write_into(numbers, writer.grow(size_of_val(numbers)));
            }
        }
    )*};
}

fn copy(from: &[u8], to: &mut [u8]) {
    to.copy_from_slice(from);
}

fn copy_signed(from: &[u8], to: &mut [i8]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = from.cast_signed());
}

numbers! {
    u8: copy, copy;
    i8: copy_signed, LittleEndian::write_i8_into;
    u16: LittleEndian::read_u16_into, LittleEndian::write_u16_into;
    i16: LittleEndian::read_i16_into, LittleEndian::write_i16_into;
    u32: LittleEndian::read_u32_into, LittleEndian::write_u32_into;
    i32: LittleEndian::read_i32_into, LittleEndian::write_i32_into;
    u64: LittleEndian::read_u64_into, LittleEndian::write_u64_into;
    i64: LittleEndian::read_i64_into, LittleEndian::write_i64_into;
    f32: LittleEndian::read_f32_into, LittleEndian::write_f32_into;
    f64: LittleEndian::read_f64_into, LittleEndian::write_f64_into;
}

/// Lays a type out as another that it converts to and from.
macro_rules! laid_out_as {
    ($($type:ty => $stored:ty, $from:expr, $to:expr;)*) => {$(
        impl Wire for $type {
            #[inline]
            fn read(reader: &mut Reader<'_>) -> Result<Self> {
                <$stored>::read(reader).map($from)
            }

            #[inline]
            fn write(&self, writer: &mut Writer) {
                let to: fn(&Self) -> $stored = $to;
                to(self).write(writer);
            }
        }
    )*};
}

laid_out_as! {
    bool => u8, |byte| byte != 0, |flag| u8::from(*flag);
    Vec2 => [f32; 2], Vec2::from, |vector| vector.to_array();
    Vec3 => [f32; 3], Vec3::from, |vector| vector.to_array();
    Vec4 => [f32; 4], Vec4::from, |vector| vector.to_array();
    Quat => [f32; 4], |[w, x, y, z]| Quat::from_xyzw(x, y, z, w), |q| [q.w, q.x, q.y, q.z];
    Mat4 => [f32; 16], |columns| Mat4::from_cols_array(&columns), Mat4::to_cols_array;
}

impl<T: Wire + Default, const N: usize> Wire for [T; N] {
    #[inline]
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let mut items = std::array::from_fn(|_| T::default());
        for item in &mut items {
            *item = T::read(reader)?;
        }
        Ok(items)
    }

    fn write(&self, writer: &mut Writer) {
        T::write_many(self, writer);
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        list::<u32>().read(reader)
    }

    fn write(&self, writer: &mut Writer) {
        list::<u32>().write(self, writer);
    }
}

impl Wire for Bytes {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let length = u32::read_count(reader)?;
        reader.take(length).map(Bytes::copy_from_slice)
    }

    fn write(&self, writer: &mut Writer) {
        u32::write_count(self.len(), writer);
        writer.put(self);
    }
}

impl Wire for String {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let length = u32::read_count(reader)?;
        Ok(String::from_utf8_lossy(reader.take(length)?).into_owned())
    }

    fn write(&self, writer: &mut Writer) {
        u32::write_count(self.len(), writer);
        writer.put(self.as_bytes());
    }
}

impl<T: Wire> Wire for Option<T> {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        bool::read(reader)?.then(|| T::read(reader)).transpose()
    }

    fn write(&self, writer: &mut Writer) {
        self.is_some().write(writer);
        T::write_many(self.as_slice(), writer);
    }
}

impl<T: Wire, E: Wire> Wire for Result<T, E> {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        if bool::read(reader)? { T::read(reader).map(Ok) } else { E::read(reader).map(Err) }
    }

    fn write(&self, writer: &mut Writer) {
        self.is_ok().write(writer);
        match self {
            Ok(value) => value.write(writer),
            Err(error) => error.write(writer),
        }
    }
}

macro_rules! pointers {
    ($($pointer:ident),*) => {$(
        impl<T: Wire> Wire for $pointer<T> {
            fn read(reader: &mut Reader<'_>) -> Result<Self> {
                reader.nested(T::read).map(Self::new)
            }

            fn write(&self, writer: &mut Writer) {
                T::write(self, writer);
            }
        }
    )*};
}

pointers!(Box, Arc);

impl Wire for () {
    fn read(_: &mut Reader<'_>) -> Result<Self> {
        Ok(())
    }

    fn write(&self, _: &mut Writer) {}
}

macro_rules! tuples {
    ($(($($item:ident $index:tt),*))*) => {$(
        impl<$($item: Wire),*> Wire for ($($item,)*) {
            #[inline]
            fn read(reader: &mut Reader<'_>) -> Result<Self> {
                Ok(($($item::read(reader)?,)*))
            }

            fn write(&self, writer: &mut Writer) {
                $(self.$index.write(writer);)*
            }
        }
    )*};
}

tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3));
