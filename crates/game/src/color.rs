/// A colour as 0xRRGGBB. It prints as CSS.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    pub(crate) fn scaled(self, brightness: f32) -> Self {
        Self(u32::from_be_bytes(self.0.to_be_bytes().map(|channel| (f32::from(channel) * brightness).round() as u8)))
    }

    /// Red, green and blue, from 0 to 1.
    pub fn to_floats(self) -> [f32; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue].map(|channel| f32::from(channel) / 255.0)
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:06X}", self.0)
    }
}
