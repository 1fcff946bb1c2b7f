//! Little-endian layouts, declared once for reading and writing.
