//! Small stand-ins for images, so that a scene can be drawn long before its textures have arrived.

use wire::Wire;

use crate::{Image, PixelError, PixelFormat, RenderSurface};

/// A shrunken image, asked for by the id of the [`RenderSurface`] it stands for. No dat holds these: whoever has the
/// dats makes them on demand.
#[derive(Clone, Debug, Default, PartialEq, Wire, serde::Serialize)]
pub struct Preview {
    /// The size of the original.
    pub width: u32,
    pub height: u32,
    /// A paletted image keeps its indices, so that it can be dyed. An alpha map keeps its format too.
    pub image: RenderSurface,
}

impl Preview {
    /// The longest side of a preview.
    pub const SIDE: u32 = 32;

    pub fn of(original: RenderSurface) -> Result<Self, PixelError> {
        let (width, height) = (original.width, original.height);
        let pixel_size = match original.format {
            PixelFormat::JPEG => return Self::averaged(&original),
            _ if width.max(height) <= Self::SIDE => return Ok(Self { width, height, image: original }),
            PixelFormat::P8 | PixelFormat::A8 | PixelFormat::LANDSCAPE_ALPHA => 1,
            PixelFormat::INDEX16 => 2,
            _ => return Self::averaged(&original),
        };
        let grid = Grid::over(width, height);
        let mut pixels = Vec::new();
        for (x, y) in grid.squares() {
            let middle = |start: u32, end: u32| u64::from(start.saturating_add(grid.step / 2).min(end - 1));
            let index = (middle(y, height) * u64::from(width) + middle(x, width)).saturating_mul(pixel_size as u64);
            let rest = usize::try_from(index).ok().and_then(|index| original.pixels.get(index..));
            pixels.extend(rest.and_then(|rest| rest.get(..pixel_size)).ok_or(PixelError::TooShort)?);
        }
        let image = RenderSurface { width: grid.width, height: grid.height, pixels: pixels.into(), ..original };
        Ok(Self { width, height, image })
    }

    /// Whether this is all there is, so that the original need not be fetched.
    pub fn is_whole(&self) -> bool {
        (self.width, self.height) == (self.image.width, self.image.height)
    }

    fn averaged(original: &RenderSurface) -> Result<Self, PixelError> {
        let full = original.rgba(&[], false)?;
        let grid = Grid::over(full.width, full.height);
        let colors: Vec<_> = grid.squares().map(|(x, y)| average(&full, x, y, grid.step)).collect();
        let mut image = RenderSurface::from_rgba(original.id, grid.width, grid.height, colors.as_flattened());
        if colors.iter().all(|&[.., alpha]| alpha == 255) {
            image.format = PixelFormat::R8G8B8;
            image.pixels = colors.iter().flat_map(|&[r, g, b, _]| [b, g, r]).collect();
        }
        Ok(Self { width: full.width, height: full.height, image })
    }
}

/// Squares of `step` pixels, each of which becomes one.
struct Grid {
    step: u32,
    width: u32,
    height: u32,
}

impl Grid {
    fn over(width: u32, height: u32) -> Self {
        let step = width.max(height).div_ceil(Preview::SIDE).next_power_of_two();
        Self { step, width: width.div_ceil(step), height: height.div_ceil(step) }
    }

    fn squares(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x * self.step, y * self.step)))
    }
}

/// Colour is weighted by alpha, or the black of a cut-out's holes would darken its edges.
fn average(image: &Image, left: u32, top: u32, step: u32) -> [u8; 4] {
    let (mut sums, mut alpha, mut count) = ([0u32; 3], 0, 0);
    for y in top..(top + step).min(image.height) {
        let row = &image.rgba.as_chunks().0[(y * image.width) as usize..][..image.width as usize];
        for &[r, g, b, a] in row.iter().skip(left as usize).take(step as usize) {
            sums.iter_mut().zip([r, g, b]).for_each(|(sum, value)| *sum += u32::from(value) * u32::from(a));
            alpha += u32::from(a);
            count += 1;
        }
    }
    let [r, g, b] = sums.map(|sum| (sum / alpha.max(1)) as u8);
    [r, g, b, (alpha / count) as u8]
}
