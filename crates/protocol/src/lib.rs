//! Typed game messages, in both directions.
