//! Draws a [`DrawList`]: one render pass, of a dozen draws at most.

use std::ops::Range;

use super::{
    Arena, Gpu, Layers,
    pipelines::{DEPTH_FORMAT, Pipeline, Pipelines},
    plain_texture,
    table::Table,
};
use crate::list::{BLOCK_VERTICES, Bin, Doorways, DrawList, Globals, RUN_VERTICES};

const FIRST_ENTRIES: u32 = 1 << 14;

pub struct Passes {
    globals: wgpu::Buffer,
    sampler: wgpu::Sampler,
    parts: Table,
    runs: Table,
    /// With the textures it was made from, as any of them may be replaced by a larger one.
    bound: Option<(wgpu::BindGroup, [wgpu::Texture; 8])>,
}

/// What a pass needs beside its target.
pub struct Attachments {
    size: [u32; 2],
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
}

impl Attachments {
    /// Remakes `kept` if it is not of this size.
    pub fn fit<'a>(kept: &'a mut Option<Self>, gpu: &Gpu, size: [u32; 2]) -> &'a Self {
        if let Some(old) = kept.take_if(|old| old.size != size) {
            // Left to the garbage collector, a dragged window edge would pile these up.
            [Some(old.depth), old.multisampled].into_iter().flatten().for_each(|view| view.texture().destroy());
        }
        kept.get_or_insert_with(|| {
            let attachment = |format| {
                let mut descriptor = plain_texture(size, format, wgpu::TextureUsages::RENDER_ATTACHMENT);
                descriptor.sample_count = super::samples(gpu.smooth);
                gpu.device.create_texture(&descriptor).create_view(&Default::default())
            };
            Self { size, depth: attachment(DEPTH_FORMAT), multisampled: gpu.smooth.then(|| attachment(gpu.format)) }
        })
    }
}

impl Passes {
    pub const PIPELINES: usize = Pipelines::COUNT;

    pub fn new(gpu: &Gpu) -> Self {
        let globals = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Globals>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: if gpu.smooth { wgpu::MipmapFilterMode::Linear } else { wgpu::MipmapFilterMode::Nearest },
            // Emulated, anisotropic filtering can take minutes a frame.
            anisotropy_clamp: if gpu.smooth && !gpu.emulated { 8 } else { 1 },
            ..Default::default()
        });
        let (parts, runs) = (Table::new(gpu, FIRST_ENTRIES), Table::new(gpu, FIRST_ENTRIES));
        Self { globals, sampler, parts, runs, bound: None }
    }

    pub fn bytes(&self) -> u64 {
        self.parts.bytes() + self.runs.bytes()
    }

    /// Returns the number of draws.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        (arena, layers): (&Arena, &Layers),
        list: &DrawList,
        target: &wgpu::TextureView,
        attachments: &Attachments,
    ) -> u32 {
        gpu.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&list.globals));
        self.parts.write(gpu, 0, bytemuck::cast_slice(list.parts()));
        self.runs.write(gpu, 0, bytemuck::cast_slice(list.runs()));
        self.rebind(gpu, arena, layers);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = begin(&mut encoder, list, target, attachments);
        pass.set_bind_group(0, self.bound.as_ref().map(|(group, _)| group), &[]);
        let mut draws = 0;
        let mut draw = |pipeline, entries: Range<u32>, in_doorways: bool| {
            let each = if pipeline == Pipeline::Ground { BLOCK_VERTICES } else { RUN_VERTICES };
            if !entries.is_empty() {
                pass.set_pipeline(gpu.pipelines.get(pipeline));
                pass.set_stencil_reference(in_doorways.into());
                pass.draw(entries.start * each..entries.end * each, 0..1);
                draws += 1;
            }
        };
        let looking_out = list.doorways == Doorways::LookingOut;
        if looking_out {
            draw(Pipeline::Mark, list.range(Bin::Doorways), true);
        }
        draw(Pipeline::Ground, list.range(Bin::Ground), looking_out);
        if list.doorways == Doorways::LookingIn {
            draw(Pipeline::Mark, list.range(Bin::Doorways), true);
            draw(Pipeline::Wipe, list.range(Bin::Doorways), true);
        }
        draw(Pipeline::Solid, list.range(Bin::Solid), false);
        draw(Pipeline::Solid, list.range(Bin::SolidBeyond), true);
        draw(Pipeline::Cutout, list.range(Bin::Cutout), false);
        draw(Pipeline::Cutout, list.range(Bin::CutoutBeyond), true);
        draw(Pipeline::Blended, list.range(Bin::Sky), looking_out);
        draw(Pipeline::Blended, list.range(Bin::Blended), false);
        draw(Pipeline::Blended, list.range(Bin::Weather), looking_out);
        draw(Pipeline::Blended, list.range(Bin::Overlay), false);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        draws
    }

    fn rebind(&mut self, gpu: &Gpu, arena: &Arena, layers: &Layers) {
        let [a, b, c, d, e] = layers.textures();
        let textures = [&*arena.table.texture, &*self.parts.texture, &*self.runs.texture, a, b, c, d, e];
        if self.bound.as_ref().is_some_and(|(_, bound)| bound.each_ref() == textures) {
            return;
        }
        let views = textures.map(|texture| texture.create_view(&Default::default()));
        let mut resources: Vec<_> = views.iter().map(wgpu::BindingResource::TextureView).collect();
        resources.insert(3, wgpu::BindingResource::Sampler(&self.sampler));
        resources.insert(0, self.globals.as_entire_binding());
        let entries: Vec<_> = resources
            .into_iter()
            .zip(0..)
            .map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let descriptor = wgpu::BindGroupDescriptor { label: None, layout: &gpu.pipelines.layout, entries: &entries };
        self.bound = Some((gpu.device.create_bind_group(&descriptor), textures.map(Clone::clone)));
    }
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    list: &DrawList,
    target: &wgpu::TextureView,
    attachments: &Attachments,
) -> wgpu::RenderPass<'a> {
    let [r, g, b, a] = list.background.to_array().map(f64::from);
    let (view, resolve_target, store) = match &attachments.multisampled {
        Some(multisampled) => (multisampled, Some(target), wgpu::StoreOp::Discard),
        None => (target, None, wgpu::StoreOp::Store),
    };
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }), store };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &attachments.depth,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard }),
            stencil_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0), store: wgpu::StoreOp::Discard }),
        }),
        ..Default::default()
    })
}
