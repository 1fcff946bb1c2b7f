//! Every pipeline there will ever be, made once with the device.

use wgpu::{CompareFunction, ShaderStages, StencilOperation};

use super::SizeClass;

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth24PlusStencil8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pipeline {
    Ground,
    Solid,
    Cutout,
    Blended,
    /// Sets the stencil where a doorway shows.
    Mark,
    /// Forgets the depth of the ground there, which would hide a cellar.
    Wipe,
}

#[derive(Clone)]
pub struct Pipelines {
    pub layout: wgpu::BindGroupLayout,
    all: [wgpu::RenderPipeline; Self::COUNT],
}

impl Pipelines {
    pub const COUNT: usize = 6;

    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, samples: u32) -> Self {
        let layout = bind_group_layout(device);
        let module = device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
        let shared = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&layout)],
            ..Default::default()
        });
        let all = [
            (Pipeline::Ground, "ground_vertex", "ground"),
            (Pipeline::Solid, "mesh_vertex", "solid"),
            (Pipeline::Cutout, "mesh_vertex", "cutout"),
            (Pipeline::Blended, "mesh_vertex", "blended"),
            (Pipeline::Mark, "doorway_vertex", "unseen"),
            (Pipeline::Wipe, "wipe_vertex", "unseen"),
        ]
        .map(|(kind, vertex, fragment)| {
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(&shared),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some(vertex),
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                primitive: wgpu::PrimitiveState {
                    cull_mode: (!kind.is_for_doorways()).then_some(wgpu::Face::Back),
                    ..Default::default()
                },
                depth_stencil: Some(kind.depth_stencil()),
                multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(kind.color_target(format))],
                }),
                multiview_mask: None,
                cache: None,
            })
        });
        Self { layout, all }
    }

    pub fn get(&self, kind: Pipeline) -> &wgpu::RenderPipeline {
        &self.all[kind as usize]
    }
}

impl Pipeline {
    fn is_for_doorways(self) -> bool {
        matches!(self, Self::Mark | Self::Wipe)
    }

    fn color_target(self, format: wgpu::TextureFormat) -> wgpu::ColorTargetState {
        wgpu::ColorTargetState {
            format,
            blend: (self == Self::Blended).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            write_mask: if self.is_for_doorways() { wgpu::ColorWrites::empty() } else { wgpu::ColorWrites::ALL },
        }
    }

    /// A stencil reference of 0 draws anywhere, and one of 1 only in marked doorways.
    fn depth_stencil(self) -> wgpu::DepthStencilState {
        let (compare, pass_op) = match self {
            Self::Mark => (CompareFunction::Always, StencilOperation::Replace),
            _ => (CompareFunction::LessEqual, StencilOperation::Keep),
        };
        let face = wgpu::StencilFaceState { compare, pass_op, ..wgpu::StencilFaceState::IGNORE };
        wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(!matches!(self, Self::Blended | Self::Mark)),
            depth_compare: Some(if self == Self::Wipe { CompareFunction::Always } else { CompareFunction::LessEqual }),
            stencil: wgpu::StencilState { front: face, back: face, read_mask: 1, write_mask: 1 },
            bias: Default::default(),
        }
    }
}

fn bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let texture =
        |sample_type, view_dimension| wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false };
    let uniform = wgpu::BufferBindingType::Uniform;
    let globals = wgpu::BindingType::Buffer { ty: uniform, has_dynamic_offset: false, min_binding_size: None };
    let table = texture(wgpu::TextureSampleType::Uint, wgpu::TextureViewDimension::D2);
    let array = texture(wgpu::TextureSampleType::Float { filterable: true }, wgpu::TextureViewDimension::D2Array);
    let entries: Vec<_> = [(ShaderStages::VERTEX_FRAGMENT, globals)]
        .into_iter()
        .chain([(ShaderStages::VERTEX, table); 3])
        .chain([(ShaderStages::FRAGMENT, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering))])
        .chain([(ShaderStages::FRAGMENT, array); SizeClass::COUNT])
        .zip(0..)
        .map(|((visibility, ty), binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}
