//! Resizing images.

use glam::{UVec4, Vec4};

/// RGBA, and never empty.
pub struct Pixels {
    width: usize,
    height: usize,
    colors: Vec<[u8; 4]>,
}

impl Pixels {
    pub fn new(image: &dat::Image) -> Option<Self> {
        let (width, height, colors) = (image.width as usize, image.height as usize, image.rgba.as_chunks().0.to_vec());
        (!colors.is_empty() && colors.len() == width * height).then_some(Self { width, height, colors })
    }

    fn from_fn(width: usize, height: usize, color: impl Fn(usize, usize) -> [u8; 4]) -> Self {
        let mut colors = Vec::with_capacity(width * height);
        for y in 0..height {
            colors.extend((0..width).map(|x| color(x, y)));
        }
        Self { width, height, colors }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.width as u32, self.height as u32]
    }

    fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.colors[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// In grey, at the top left of a clear square.
    pub fn brightness_on_square(&self, side: u32) -> Self {
        Self::from_fn(side as usize, side as usize, |x, y| {
            let [red, green, blue, alpha] = self.at(x, y);
            let grey = red.max(green).max(blue);
            if x < self.width && y < self.height { [grey, grey, grey, alpha] } else { [0; 4] }
        })
    }

    /// Stretched or shrunk to a square.
    pub fn squared(mut self, side: u32) -> Self {
        let side = side as usize;
        while self.width.max(self.height) >= side * 2 {
            self = self.halved(self.width >= side * 2, self.height >= side * 2);
        }
        if (self.width, self.height) == (side, side) {
            return self;
        }
        let between = |index: usize, length: usize| {
            let place = ((index as f32 + 0.5) * length as f32 / side as f32 - 0.5).max(0.0);
            (place as usize, place.fract())
        };
        Self::from_fn(side, side, |x, y| {
            let ((x, across), (y, down)) = (between(x, self.width), between(y, self.height));
            let at = |x, y| Vec4::from(self.at(x, y).map(f32::from));
            let row = |y| at(x, y).lerp(at(x + 1, y), across);
            (row(y).lerp(row(y + 1), down) + 0.5).to_array().map(|channel| channel as u8)
        })
    }

    fn halved(&self, across: bool, down: bool) -> Self {
        let (across, down) = (usize::from(across), usize::from(down));
        Self::from_fn(self.width >> across, self.height >> down, |x, y| {
            let (x, y) = (x << across, y << down);
            // Weighted by alpha, so that the colour of holes does not seep out.
            let (mut sum, mut weights) = (UVec4::ZERO, 0);
            for [red, green, blue, alpha] in
                [self.at(x, y), self.at(x + across, y), self.at(x, y + down), self.at(x + across, y + down)]
            {
                let weight = u32::from(alpha) + 1;
                sum += UVec4::new(red.into(), green.into(), blue.into(), 0) * weight;
                weights += weight;
            }
            let color = (sum + weights / 2) / weights;
            [color.x as u8, color.y as u8, color.z as u8, ((weights - 2) / 4) as u8]
        })
    }

    /// Every level of a square whose side is a power of two. With `fill_holes`, clear pixels take the colour around
    /// them, so that filtering leaves no dark fringe.
    pub fn mips(self, fill_holes: bool) -> Vec<u8> {
        let mut levels: Vec<_> =
            std::iter::successors(Some(self), |level| (level.width > 1).then(|| level.halved(true, true))).collect();
        for index in (1..levels.len()).rev().filter(|_| fill_holes) {
            let (finer, coarser) = levels.split_at_mut(index);
            let fine = &mut finer[index - 1];
            for (place, color) in fine.colors.iter_mut().enumerate().filter(|(_, color)| color[3] == 0) {
                color[..3].copy_from_slice(&coarser[0].at(place % fine.width / 2, place / fine.width / 2)[..3]);
            }
        }
        levels.iter().map(|level| level.colors.as_flattened()).collect::<Vec<_>>().concat()
    }
}

#[cfg(test)]
mod tests {
    use super::Pixels;

    #[test]
    fn holes_take_the_colour_around_them_and_stay_clear() {
        let leaf = Pixels::from_fn(2, 2, |x, y| if (x, y) == (0, 0) { [0, 200, 0, 255] } else { [0; 4] });
        let mips = leaf.mips(true);
        assert_eq!(mips[4..8], [0, 198, 0, 0]);
        assert_eq!(mips[16..], [0, 198, 0, 64]);
    }

    #[test]
    fn an_image_of_any_shape_becomes_a_square_of_its_colour() {
        for (width, height) in [(1, 1), (8, 256), (100, 37), (64, 64)] {
            let square = Pixels::from_fn(width, height, |_, _| [10, 20, 30, 255]).squared(32);
            assert_eq!(square.colors, vec![[10, 20, 30, 255]; 32 * 32], "{width} by {height}");
        }
    }
}
