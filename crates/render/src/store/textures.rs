//! Textures come first as previews, and are replaced by finer ones as they loom larger on screen.
//!
//! A texture holds one layer at a time. When the layers of a size run out, those that have not needed that size for a
//! while fall back to their preview, which is kept in memory.

use std::cell::Cell;

use assets::scene::{self, Request, TextureKey, Usage};
use dat::Color;

use super::cache::Cache;
use crate::gpu::{Gpu, Layer, Layers, SizeClass};

/// Seconds for which a texture keeps a size that others are waiting for.
const GRACE: f64 = 3.0;

pub struct Texture {
    preview: scene::Texture,
    finest: Cell<SizeClass>,
    layer: Cell<Option<Layer>>,
    /// The largest size it has been drawn at since the last review.
    wanted: Cell<Option<SizeClass>>,
    /// When its layer was last no larger than wanted.
    needed_at: Cell<f64>,
    asking: Cell<bool>,
}

impl Texture {
    /// Notes that it is being drawn.
    pub fn layer(&self, wanted: SizeClass) -> Option<Layer> {
        self.wanted.set(self.wanted.get().max(Some(wanted.min(self.finest.get()))));
        self.layer.get()
    }

    /// Of the image in the dats.
    pub fn size(&self) -> [u32; 2] {
        self.preview.size
    }

    pub fn average(&self) -> Color {
        Color::from_rgba(self.preview.mips.last_chunk().copied().unwrap_or_default())
    }

    fn show(&self, gpu: &Gpu, layers: &mut Layers, image: &scene::Texture) {
        let new = layers.add(gpu, SizeClass::holding(image.side), &image.mips);
        if let Some(old) = new.and_then(|new| self.layer.replace(Some(new))) {
            layers.release(old);
        }
    }
}

pub struct Textures {
    pub cache: Cache<TextureKey, Texture>,
    pub layers: Layers,
    now: f64,
}

impl Textures {
    pub fn new(gpu: &Gpu) -> Self {
        Self { cache: Cache::default(), layers: Layers::new(gpu), now: 0.0 }
    }

    pub fn supply(&mut self, gpu: &Gpu, key: &TextureKey, image: Option<scene::Texture>) {
        if let Some(texture) = self.cache.get(key) {
            texture.asking.set(false);
            texture.needed_at.set(self.now);
            match image {
                Some(finer) => texture.show(gpu, &mut self.layers, &finer),
                None => texture.finest.set(SizeClass::SMALLEST),
            }
            return;
        }
        let texture = image.map(|preview| {
            let side = if key.usage == Usage::Sprite { preview.side } else { preview.size[0].max(preview.size[1]) };
            let texture = Texture {
                // A copy, lest it keep alive the whole message that it came in.
                preview: scene::Texture { mips: preview.mips.to_vec().into(), ..preview },
                finest: SizeClass::holding(side).into(),
                layer: None.into(),
                wanted: None.into(),
                needed_at: self.now.into(),
                asking: false.into(),
            };
            texture.show(gpu, &mut self.layers, &texture.preview);
            texture
        });
        self.cache.answer(key, texture);
    }

    /// Acts on what the last frame wanted. `ask` says whether it took the request.
    pub fn review(&mut self, gpu: &Gpu, now: f64, mut ask: impl FnMut(&dyn Fn() -> Request) -> bool) {
        self.now = now;
        for (key, texture) in self.cache.iter() {
            let wanted = texture.wanted.take();
            if let Some(layer) = texture.layer.get() {
                if wanted >= Some(layer.class) {
                    texture.needed_at.set(now);
                } else if self.layers.room(layer.class) == 0 && now - texture.needed_at.get() > GRACE {
                    self.layers.release(layer);
                    texture.layer.set(None);
                }
            }
            let Some(wanted) = wanted else { continue };
            if texture.layer.get().is_none() {
                texture.show(gpu, &mut self.layers, &texture.preview);
            }
            let held = texture.layer.get().map_or(SizeClass::SMALLEST, |layer| layer.class);
            let better =
                wanted.and_smaller().take_while(|&class| class > held).find(|&class| self.layers.room(class) > 0);
            if let Some(class) = better.filter(|_| !texture.asking.get()) {
                texture.asking.set(ask(&|| Request::Texture { key: key.clone(), side: class.side() }));
            }
        }
    }

    pub fn sweep(&mut self) {
        self.cache.sweep(|texture| texture.layer.take().into_iter().for_each(|layer| self.layers.release(layer)));
    }
}
