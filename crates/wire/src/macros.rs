//! Typed numbers. Each is laid out and serialised as its number, and keeps values that it has no name for.

/// Declares ids: newtypes that print in hex.
#[macro_export]
macro_rules! id {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident($number:ty);)+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis struct $name(pub $number);

        $crate::number_traits!($name, $number, $name, |id| id.0);

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::support::print_hex(self.0.into(), size_of::<$number>(), f)
            }
        }

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(self, f)
            }
        }
    )+};
}

/// Declares enums that servers and dats may extend: newtypes with named constants, which `match` accepts.
///
/// ```
/// wire::open_enum! {
///     pub struct Stance(u32) { PEACE = 1, MELEE = 2 }
/// }
/// assert_eq!(format!("{:?} {:?}", Stance::MELEE, Stance(9)), "MELEE 9");
/// ```
#[macro_export]
macro_rules! open_enum {
    ($(
        $(#[$meta:meta])*
        $vis:vis struct $name:ident($number:ty) { $($(#[$doc:meta])* $constant:ident = $value:expr),* $(,)? }
    )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis struct $name(pub $number);

        impl $name {
            $($(#[$doc])* pub const $constant: Self = Self($value);)*

            pub const NAMED: &'static [(Self, &'static str)] = &[$((Self::$constant, stringify!($constant))),*];

            pub fn name(self) -> Option<&'static str> {
                Self::NAMED.iter().find(|(value, _)| *value == self).map(|(_, name)| *name)
            }
        }

        $crate::number_traits!($name, $number, $name, |value| value.0);

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                match self.name() {
                    Some(name) => f.write_str(name),
                    None => ::core::fmt::Display::fmt(&self.0, f),
                }
            }
        }
    )+};
}

/// Declares sets of flags, in the syntax of `bitflags!`.
#[macro_export]
macro_rules! flags {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident: $number:ty { $($body:tt)* })+) => {$(
        $crate::support::bitflags! {
            $(#[$meta])*
            #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
            $vis struct $name: $number { $($body)* }
        }

        $crate::number_traits!($name, $number, $name::from_bits_retain, |flags| flags.bits());

        impl $crate::support::FlagField<$name> for $name {
            #[inline]
            fn has(&self, bits: Self) -> bool {
                self.intersects(bits)
            }

            fn put(&mut self, bits: Self, present: bool) {
                if self.intersects(bits) != present {
                    self.set(bits, present);
                }
            }
        }
    )+};
}

#[doc(hidden)]
#[macro_export]
macro_rules! number_traits {
    ($name:ident, $number:ty, $wrap:expr, |$value:ident| $unwrap:expr) => {
        impl From<$number> for $name {
            #[inline]
            fn from(number: $number) -> Self {
                $wrap(number)
            }
        }

        impl From<$name> for $number {
            #[inline]
            fn from($value: $name) -> Self {
                $unwrap
            }
        }

        impl $crate::Wire for $name {
            #[inline]
            fn read(reader: &mut $crate::Reader<'_>) -> $crate::Result<Self> {
                reader.read::<$number>().map($wrap)
            }

            #[inline]
            fn write(&self, writer: &mut $crate::Writer) {
                writer.write(&<$number>::from(*self));
            }
        }

        impl $crate::support::Serialize for $name {
            fn serialize<S: $crate::support::Serializer>(&self, to: S) -> ::core::result::Result<S::Ok, S::Error> {
                $crate::support::Serialize::serialize(&<$number>::from(*self), to)
            }
        }
    };
}
