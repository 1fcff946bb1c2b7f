//! A target off screen, whose pixels are read back without waiting for the GPU.

use std::sync::{Arc, OnceLock};

use super::{Gpu, plain_texture, rows_of};

pub struct Snapshot {
    view: wgpu::TextureView,
    buffer: wgpu::Buffer,
    /// While reading: whether the buffer could be mapped, once that is known.
    mapped: Option<Arc<OnceLock<bool>>>,
}

impl Snapshot {
    pub fn new(gpu: &Gpu, size: [u32; 2]) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = gpu.device.create_texture(&plain_texture(size, gpu.format, usage));
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(pitch(&texture)) * u64::from(texture.height()),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Self { view: texture.create_view(&Default::default()), buffer, mapped: None }
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.view
    }

    pub fn size(&self) -> [u32; 2] {
        [self.view.texture().width(), self.view.texture().height()]
    }

    pub fn is_reading(&self) -> bool {
        self.mapped.is_some()
    }

    /// Starts to read back what has been drawn, unless a read is under way.
    pub fn read(&mut self, gpu: &Gpu) {
        if self.is_reading() {
            return;
        }
        let texture = self.view.texture();
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &self.buffer, layout: rows_of(pitch(texture)) };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        gpu.queue.submit([encoder.finish()]);
        let mapped = self.mapped.insert(Arc::default()).clone();
        self.buffer.map_async(wgpu::MapMode::Read, .., move |result| {
            mapped.get_or_init(|| result.is_ok());
        });
    }

    /// The pixels, once they have come: RGBA from the top left, alpha not premultiplied.
    pub fn take(&mut self) -> Option<Vec<u8>> {
        let mapped = *self.mapped.as_ref()?.get()?;
        self.mapped = None;
        let bytes = mapped.then(|| self.buffer.get_mapped_range(..))?.ok()?;
        let texture = self.view.texture();
        let blue_first = texture.format() == wgpu::TextureFormat::Bgra8Unorm;
        let rows = bytes.chunks(pitch(texture) as usize);
        let pixels = rows.flat_map(|row| row.as_chunks().0.iter().take(texture.width() as usize));
        let rgba = pixels.flat_map(|&[r, g, b, a]| straighten(if blue_first { [b, g, r] } else { [r, g, b] }, a));
        let rgba = rgba.collect();
        drop(bytes);
        self.buffer.unmap();
        Some(rgba)
    }
}

fn pitch(texture: &wgpu::Texture) -> u32 {
    (texture.width() * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

/// A glow on an empty background has colour but no alpha, and is given enough to show.
fn straighten(color: [u8; 3], alpha: u8) -> [u8; 4] {
    let alpha = color.into_iter().fold(alpha, u8::max);
    let [r, g, b] = color.map(|channel| (u32::from(channel) * 255 / u32::from(alpha.max(1))) as u8);
    [r, g, b, alpha]
}
