//! Draws off screen and looks at the pixels. It needs a Vulkan, Metal or Direct3D 12 adapter; Mesa's lavapipe will do.

#![expect(clippy::unwrap_used, reason = "a fixture that fails should fail the test")]

mod effects;
mod indicator;
mod indoors;
mod objects;
mod outdoors;
mod practice;
mod streaming;
mod studio;
mod testbed;
