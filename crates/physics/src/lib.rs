//! Collision, motion and animation playback.
