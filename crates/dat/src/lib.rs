//! The dat container and its records.
