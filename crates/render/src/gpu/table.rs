//! An array that the vertex shader can index. WebGL2 has no storage buffers, so it is a texture, filled row by row.

use super::{GROWABLE, Gpu, Owned, plain_texture, rows_of};

const WIDTH: u32 = 2048;
const ENTRY_BYTES: u32 = 16;

pub struct Table {
    pub(super) texture: Owned,
}

impl Table {
    /// The most that every device can hold.
    pub const MAX_ENTRIES: u32 = WIDTH * 2048;

    pub fn new(gpu: &Gpu, entries: u32) -> Self {
        let rows = entries.div_ceil(WIDTH).next_power_of_two();
        let descriptor = plain_texture([WIDTH, rows], wgpu::TextureFormat::Rgba32Uint, GROWABLE);
        Self { texture: Owned(gpu.device.create_texture(&descriptor)) }
    }

    pub fn entries_in(bytes: &[u8]) -> u32 {
        (bytes.len() / ENTRY_BYTES as usize) as u32
    }

    pub fn bytes(&self) -> u64 {
        u64::from(self.texture.height() * WIDTH * ENTRY_BYTES)
    }

    /// Grows as needed. What would lie past [`Self::MAX_ENTRIES`] is left out.
    pub fn write(&mut self, gpu: &Gpu, first: u32, mut bytes: &[u8]) {
        let end = first.saturating_add(Self::entries_in(bytes)).min(Self::MAX_ENTRIES);
        if end > self.texture.height() * WIDTH {
            let old = std::mem::replace(self, Self::new(gpu, end));
            gpu.carry_over(&old.texture, &self.texture);
        }
        // At most three rectangles: the rest of a row, whole rows, and the start of one.
        let mut next = first;
        while next < end {
            let (x, left) = (next % WIDTH, end - next);
            let width = left.min(WIDTH - x);
            let height = if width == WIDTH { left / WIDTH } else { 1 };
            let (now, later) = bytes.split_at((width * height * ENTRY_BYTES) as usize);
            let origin = wgpu::Origin3d { x, y: next / WIDTH, z: 0 };
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() },
                now,
                rows_of(width * ENTRY_BYTES),
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
            (next, bytes) = (next + width * height, later);
        }
    }
}
