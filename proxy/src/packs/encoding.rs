//! Compression for the wire, which the browser undoes.

use std::io::{self, Write};

use axum::http::HeaderMap;

use crate::site::accepts;

/// Packs are made while a player waits, and higher settings gain a few percent for several times the work.
const BROTLI_QUALITY: u32 = 4;
const BROTLI_WINDOW_BITS: u32 = 22;
const GZIP_LEVEL: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Encoding {
    Brotli,
    /// Browsers offer brotli only to secure sites.
    Gzip,
    None,
}

impl Encoding {
    pub fn best_for(request: &HeaderMap) -> Self {
        let offered = |encoding: &Self| encoding.name().is_some_and(|name| accepts(request, name));
        [Self::Brotli, Self::Gzip].into_iter().find(offered).unwrap_or(Self::None)
    }

    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Brotli => Some("br"),
            Self::Gzip => Some("gzip"),
            Self::None => None,
        }
    }

    pub fn compress(self, bytes: Vec<u8>) -> io::Result<Vec<u8>> {
        let mut body = match self {
            Self::Brotli => {
                let mut encoder =
                    brotli::CompressorWriter::new(Vec::new(), 1 << 16, BROTLI_QUALITY, BROTLI_WINDOW_BITS);
                encoder.write_all(&bytes)?;
                encoder.into_inner()
            }
            Self::Gzip => {
                let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(GZIP_LEVEL));
                encoder.write_all(&bytes)?;
                encoder.finish()?
            }
            Self::None => bytes,
        };
        body.shrink_to_fit();
        Ok(body)
    }
}
