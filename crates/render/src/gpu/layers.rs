//! Every texture is a layer of one of five arrays, by size. All five are always bound, so no draw ends for a texture.

use super::{GROWABLE, Gpu, Owned, plain_texture, rows_of};

/// The most layers of each size, which together are 234 MB.
const BUDGETS: [u32; SizeClass::COUNT] = [2048, 1024, 512, 192, 64];
const FIRST_LAYERS: [u32; SizeClass::COUNT] = [128, 32, 16, 4, 2];
const INDEX_BITS: u32 = 11;

/// One of the sizes from 32 to 512 pixels square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SizeClass(u8);

impl SizeClass {
    pub const COUNT: usize = 5;
    pub const SMALLEST: Self = Self(0);
    pub const LARGEST: Self = Self(4);

    /// The smallest that has `pixels` across, or else the largest.
    pub fn holding(pixels: u32) -> Self {
        Self((pixels.clamp(Self::SMALLEST.side(), Self::LARGEST.side()).next_power_of_two().ilog2() - 5) as u8)
    }

    pub const fn side(self) -> u32 {
        32 << self.0
    }

    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        (0..=self.0).rev().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub class: SizeClass,
    index: u16,
}

impl Layer {
    /// As the shader reads it. No layer at all paints white.
    pub fn word(layer: Option<Self>) -> u32 {
        layer.map_or((SizeClass::COUNT as u32) << INDEX_BITS, |layer| {
            u32::from(layer.class.0) << INDEX_BITS | u32::from(layer.index)
        })
    }
}

pub struct Layers([Array; SizeClass::COUNT]);

struct Array {
    texture: Owned,
    /// The lowest is last, so that the texture grows only when it must.
    free: Vec<u16>,
}

impl Layers {
    pub fn new(gpu: &Gpu) -> Self {
        Self(std::array::from_fn(|class| {
            let budget = BUDGETS[class].min(gpu.device.limits().max_texture_array_layers);
            let texture = array_texture(gpu, SizeClass(class as u8), FIRST_LAYERS[class]);
            Array { texture, free: (0..budget as u16).rev().collect() }
        }))
    }

    pub fn room(&self, class: SizeClass) -> usize {
        self.0[usize::from(class.0)].free.len()
    }

    /// `mips` is RGBA, from the full size of `class` down to one pixel.
    pub fn add(&mut self, gpu: &Gpu, class: SizeClass, mut mips: &[u8]) -> Option<Layer> {
        let array = &mut self.0[usize::from(class.0)];
        let index = array.free.pop()?;
        if u32::from(index) >= array.texture.depth_or_array_layers() {
            let layers = (u32::from(index) * 2).min(u32::from(index) + 1 + array.free.len() as u32);
            let old = std::mem::replace(&mut array.texture, array_texture(gpu, class, layers));
            gpu.carry_over(&old, &array.texture);
        }
        for mip_level in 0..array.texture.mip_level_count() {
            let side = class.side() >> mip_level;
            let Some((pixels, smaller)) = mips.split_at_checked((side * side * 4) as usize) else { break };
            let origin = wgpu::Origin3d { x: 0, y: 0, z: index.into() };
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { mip_level, origin, ..array.texture.as_image_copy() },
                pixels,
                rows_of(side * 4),
                wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            );
            mips = smaller;
        }
        Some(Layer { class, index })
    }

    pub fn release(&mut self, layer: Layer) {
        self.0[usize::from(layer.class.0)].free.push(layer.index);
    }

    pub fn bytes(&self) -> u64 {
        let texels = |array: &wgpu::Texture| u64::from(array.width().pow(2) * array.depth_or_array_layers());
        // Mipmaps add a third.
        self.textures().into_iter().map(texels).sum::<u64>() * 4 * 4 / 3
    }

    pub(super) fn textures(&self) -> [&wgpu::Texture; SizeClass::COUNT] {
        self.0.each_ref().map(|array| &*array.texture)
    }
}

fn array_texture(gpu: &Gpu, class: SizeClass, layers: u32) -> Owned {
    let mut descriptor = plain_texture([class.side(); 2], wgpu::TextureFormat::Rgba8Unorm, GROWABLE);
    descriptor.size.depth_or_array_layers = layers;
    descriptor.mip_level_count = class.side().ilog2() + 1;
    descriptor.texture_binding_view_dimension = Some(wgpu::TextureViewDimension::D2Array);
    Owned(gpu.device.create_texture(&descriptor))
}
