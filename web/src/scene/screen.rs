//! The canvas, and the graphics device behind it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use glam::{UVec2, Vec2};
use leptos::prelude::{document, window};
use render::Gpu;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

/// `true` or `false`, where the choice that suits the GPU is not wanted.
const SMOOTH_EDGES: &str = "smooth-edges";

pub struct Screen {
    pub canvas: HtmlCanvasElement,
    gpu: Gpu,
    surface: wgpu::Surface<'static>,
    /// Of the window, in CSS pixels.
    pub extent: Vec2,
    longest_side: u32,
    configured: Option<[u32; 2]>,
    /// Whether the GPU is still at work on the last frame.
    busy: Arc<AtomicBool>,
}

impl Screen {
    /// WebGPU, or else WebGL 2.
    pub async fn open() -> Option<(Self, Gpu)> {
        let has_webgpu = wgpu::util::is_browser_webgpu_supported().await;
        for backends in
            [has_webgpu.then_some(wgpu::Backends::BROWSER_WEBGPU), Some(wgpu::Backends::GL)].into_iter().flatten()
        {
            match Self::open_on(backends).await {
                Ok(screen) => {
                    let gpu = screen.gpu.clone();
                    return Some((screen, gpu));
                }
                Err(why) => log::warn!("graphics: {why}"),
            }
        }
        None
    }

    /// A canvas keeps the first kind of context that it is asked for, so each attempt has a new one.
    async fn open_on(backends: wgpu::Backends) -> Result<Self, String> {
        let canvas: HtmlCanvasElement =
            document().create_element("canvas").map_err(|it| browser::describe(&it))?.unchecked_into();
        let flags = wgpu::InstanceFlags::empty();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends,
            flags,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let surface =
            instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas.clone())).map_err(|it| it.to_string())?;
        let gpu = Gpu::open(&instance, Some(&surface), crate::settings::load(SMOOTH_EDGES))
            .await
            .map_err(|it| it.to_string())?;
        let longest_side = gpu.device.limits().max_texture_dimension_2d;
        let mut screen =
            Self { canvas, gpu, surface, extent: Vec2::ONE, longest_side, configured: None, busy: Arc::default() };
        screen.measure();
        Ok(screen)
    }

    pub fn backend(&self) -> &'static str {
        if self.gpu.device.as_webgpu().is_some() { "WebGPU" } else { "WebGL 2" }
    }

    pub fn measure(&mut self) {
        let sides = [window().inner_width(), window().inner_height()].map(|side| side.ok().and_then(|it| it.as_f64()));
        self.extent = Vec2::from(sides.map(|side| side.unwrap_or(1.0) as f32)).max(Vec2::ONE);
    }

    /// The size to draw at, and how many of its pixels make a CSS pixel.
    pub fn resolution(&self, scale: f32) -> ([u32; 2], f32) {
        let most = self.longest_side as f32 / self.extent.max_element();
        let ratio = (window().device_pixel_ratio() as f32 * scale).min(most);
        ((self.extent * ratio).round().as_uvec2().max(UVec2::ONE).into(), ratio)
    }

    pub fn aspect(&self) -> f32 {
        self.extent.x / self.extent.y
    }

    pub fn is_lost(&self) -> bool {
        let is_context_lost = |context: wasm_bindgen::JsValue| context.unchecked_into::<Context>().is_context_lost();
        self.gpu.is_lost() || self.gpu.device.as_webgl_context().map(Into::into).is_some_and(is_context_lost)
    }

    /// Also delivers what has been read back from the GPU.
    pub fn is_ready(&self) -> bool {
        self.gpu.device.poll(wgpu::PollType::Poll).ok();
        !self.busy.load(Ordering::Relaxed)
    }

    pub fn present(&mut self, size: [u32; 2], draw: impl FnOnce(&wgpu::TextureView)) {
        if self.configured.replace(size) != Some(size)
            && let Some(config) = self.surface.get_default_config(&self.gpu.adapter, size[0], size[1])
        {
            self.surface.configure(&self.gpu.device, &wgpu::SurfaceConfiguration { format: self.gpu.format, ..config });
        }
        let (wgpu::CurrentSurfaceTexture::Success(frame) | wgpu::CurrentSurfaceTexture::Suboptimal(frame)) =
            self.surface.get_current_texture()
        else {
            self.configured = None;
            return;
        };
        draw(&frame.texture.create_view(&Default::default()));
        self.gpu.queue.present(frame);
        // The browser paces a real GPU. An emulated one would fall ever further behind, and starve the page.
        if self.gpu.emulated {
            self.busy.store(true, Ordering::Relaxed);
            let busy = self.busy.clone();
            self.gpu.queue.on_submitted_work_done(move || busy.store(false, Ordering::Relaxed));
        }
    }
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// wgpu does not notice when a WebGL context is lost.
    type Context;

    #[wasm_bindgen(method, js_name = isContextLost)]
    fn is_context_lost(this: &Context) -> bool;
}
