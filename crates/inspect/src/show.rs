//! One record, as JSON or as an image or sound file.

use std::sync::Arc;

use assets::sound::playable;
use bytes::Bytes;
use dat::{
    DatKind, Dats, Error, Fault, Key, Library, MasterProperty, Record, RenderSurface, Space, SurfaceTexture,
    TypeVisitor, Wave,
};
use wire::{DataId, Wire};

#[derive(Debug, thiserror::Error)]
pub enum ShowError {
    #[error(transparent)]
    Damaged(#[from] Error),
    #[error("{0} is neither an image nor a sound")]
    NotMedia(Key),
    #[error("the image or palette that {0} needs is missing or damaged")]
    Incomplete(Key),
    #[error("cannot make a PNG file: {0}")]
    Png(#[from] png::EncodingError),
}

/// A record's bytes, and where they were.
pub struct Found {
    pub file: DatKind,
    pub key: Key,
    bytes: Bytes,
    library: Library,
}

/// Every file's record of this id. A cell's id can equal that of something in another file.
pub fn find(dats: &Arc<Dats>, id: u32) -> Result<Vec<Found>, Error> {
    let found = dats.files().map(|dat| {
        let (file, key) = (dat.kind(), Key { space: dat.kind().space(), id });
        Ok(dat.read(id)?.map(|bytes| Found { file, key, bytes, library: Library::over(dats.clone()) }))
    });
    found.filter_map(Result::transpose).collect()
}

impl Found {
    pub fn json(&self) -> Result<String, Error> {
        let schema = self.library.get(MasterProperty::ID).unwrap_or_default();
        json(self.key, &self.bytes, &schema).map_err(|fault| self.error(fault))
    }

    /// A PNG, WAV or MP3 file, and its usual ending.
    pub fn media(&self) -> Result<(Vec<u8>, &'static str), ShowError> {
        let id = DataId(self.key.id);
        let images = match self.key.space {
            Space::Portal if Wave::holds(id.0) => return Ok(playable(&self.decode()?)),
            Space::Portal if SurfaceTexture::holds(id.0) => self.decode::<SurfaceTexture>()?.images,
            Space::Portal if RenderSurface::holds(id.0) => {
                let surface: RenderSurface = self.decode()?;
                surface.rgba(&[], false).map_err(|error| self.error(error.into()))?;
                vec![id]
            }
            _ => return Err(ShowError::NotMedia(self.key)),
        };
        let image = images.into_iter().find_map(|id| self.library.image(id).ok());
        let image = image.ok_or(ShowError::Incomplete(self.key))?;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, image.width, image.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&image.rgba)?;
        Ok((file, "png"))
    }

    fn decode<T: Wire>(&self) -> Result<T, Error> {
        T::from_bytes(&self.bytes).map_err(|error| self.error(error.into()))
    }

    fn error(&self, fault: Fault) -> Error {
        Error { file: self.file, record: Some(self.key.id), fault }
    }
}

/// As text, since a JSON value would sort the fields and widen the floats.
pub fn json(key: Key, bytes: &[u8], schema: &MasterProperty) -> Result<String, Fault> {
    struct Print<'a>(&'a [u8], &'a MasterProperty);

    impl TypeVisitor for Print<'_> {
        type Output = Result<String, Fault>;

        fn visit<T: Record>(self) -> Self::Output {
            Ok(serde_json::to_string_pretty(&T::decode(self.0, self.1)?).map_err(std::io::Error::other)?)
        }
    }

    dat::with_type(key, Print(bytes, schema)).unwrap_or(Err(Fault::UnknownType))
}
