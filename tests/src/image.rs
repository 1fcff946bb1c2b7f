use std::io::Cursor;

/// A screenshot's pixels.
pub struct Image {
    pub width: u32,
    pub height: u32,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn from_png(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        Self { width: frame.width, height: frame.height, pixels }
    }

    pub fn at(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.width + x) as usize]
    }

    /// Every pixel, as `(x, y, colour)`.
    pub fn pixels(&self) -> impl Iterator<Item = (u32, u32, [u8; 3])> {
        (0..).zip(&self.pixels).map(|(index, colour)| (index % self.width, index / self.width, *colour))
    }

    /// How many colours there are, to 16 levels a channel. A blank canvas has one.
    pub fn colours(&self) -> usize {
        self.pixels.iter().map(|pixel| pixel.map(|level| level >> 4)).collect::<std::collections::HashSet<_>>().len()
    }
}
