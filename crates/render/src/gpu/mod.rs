//! All that touches wgpu. It keeps to what WebGL2 can do, so both backends run the same shader.

mod arena;
mod layers;
mod passes;
mod pipelines;
mod snapshot;
mod table;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

pub(crate) use arena::{Arena, Span};
pub(crate) use layers::{Layer, Layers, SizeClass};
pub(crate) use passes::{Attachments, Passes};
pub(crate) use snapshot::Snapshot;

#[derive(Debug, thiserror::Error)]
pub enum NoGraphics {
    #[error("no graphics adapter was found: {0}")]
    Adapter(#[from] wgpu::RequestAdapterError),
    #[error("the graphics adapter could not be started: {0}")]
    Device(#[from] wgpu::RequestDeviceError),
}

/// An open graphics device.
#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// Of every target. Never sRGB: retail lights and blends the stored values.
    pub format: wgpu::TextureFormat,
    /// Whether the processor stands in for a GPU.
    pub emulated: bool,
    /// Whether edges are multisampled and textures finely filtered.
    smooth: bool,
    pipelines: pipelines::Pipelines,
    lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Unless `smooth` says otherwise, edges are smoothed on any GPU that is not emulated.
    pub async fn open(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        smooth: Option<bool>,
    ) -> Result<Self, NoGraphics> {
        let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
        let adapter = instance.request_adapter(&options).await?;
        let required_limits = wgpu::Limits {
            max_texture_array_layers: adapter.limits().max_texture_array_layers,
            ..wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits())
        };
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await?;

        // By default an error ends the program, and with it the player's session.
        #[cfg(target_arch = "wasm32")]
        device.on_uncaptured_error(Arc::new(|error| log::error!("graphics: {error}")));
        let lost = Arc::new(AtomicBool::new(false));
        let flag = lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));

        let offered = surface.map(|surface| surface.get_capabilities(&adapter).formats).unwrap_or_default();
        let format = match offered.first() {
            Some(wgpu::TextureFormat::Bgra8Unorm) => wgpu::TextureFormat::Bgra8Unorm,
            _ => wgpu::TextureFormat::Rgba8Unorm,
        };
        let emulated = adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        let smooth = smooth.unwrap_or(!emulated);
        let pipelines = pipelines::Pipelines::new(&device, format, samples(smooth));
        Ok(Self { adapter, device, queue, format, emulated, smooth, pipelines, lost })
    }

    /// A lost device draws nothing more: open another, and make a new scene on it.
    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    /// Copies all of `old` into the corner of a larger texture.
    fn carry_over(&self, old: &wgpu::Texture, new: &wgpu::Texture) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        for mip_level in 0..old.mip_level_count() {
            encoder.copy_texture_to_texture(
                wgpu::TexelCopyTextureInfo { mip_level, ..old.as_image_copy() },
                wgpu::TexelCopyTextureInfo { mip_level, ..new.as_image_copy() },
                old.size().mip_level_size(mip_level, wgpu::TextureDimension::D2),
            );
        }
        self.queue.submit([encoder.finish()]);
    }
}

fn samples(smooth: bool) -> u32 {
    if smooth { 4 } else { 1 }
}

/// A texture that is freed when dropped. In a browser, a plain one waits for the garbage collector.
struct Owned(wgpu::Texture);

impl std::ops::Deref for Owned {
    type Target = wgpu::Texture;

    fn deref(&self) -> &wgpu::Texture {
        &self.0
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        self.0.destroy();
    }
}

/// A flat texture with one level and one sample, to be amended.
fn plain_texture(
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: Some(wgpu::TextureViewDimension::D2),
    }
}

/// For textures that the shader reads and that grow by copying.
const GROWABLE: wgpu::TextureUsages =
    wgpu::TextureUsages::TEXTURE_BINDING.union(wgpu::TextureUsages::COPY_DST).union(wgpu::TextureUsages::COPY_SRC);

fn rows_of(bytes: u32) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(bytes), rows_per_image: None }
}
