//! The wgpu passes that draw a scene.
