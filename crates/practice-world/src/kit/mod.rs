//! The modelling kit: shapes, paint and poses, and their conversion to records.

pub mod bsp;
pub mod clip;
pub mod geometry;
pub mod mesh;
pub mod motion;
pub mod noise;
pub mod picture;
pub mod setup;
pub mod shapes;
