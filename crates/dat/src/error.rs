//! What can be wrong with a dat.

use std::{fmt, io};

use crate::DatKind;

/// A fault, with the file and the record it was met in.
#[derive(Debug)]
pub struct Error {
    pub file: DatKind,
    pub record: Option<u32>,
    pub fault: Fault,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.record {
            Some(id) => write!(f, "{}, record {id:#010X}: {}", self.file, self.fault),
            None => write!(f, "{}: {}", self.file, self.fault),
        }
    }
}

impl std::error::Error for Error {}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("this is not a dat file")]
    NotADat,
    #[error("this is another of the dat files under the wrong name")]
    WrongKind,
    #[error("the file is cut short")]
    Truncated,
    #[error("the index is damaged")]
    BrokenIndex,
    #[error("its chain of blocks ends early")]
    ChainEndsEarly,
    #[error("its chain of blocks runs in a loop")]
    ChainLoops,
    #[error("it claims an impossible size of {0} bytes")]
    TooLarge(usize),
    #[error("its compressed bytes are damaged")]
    BadCompression,
    #[error("the iteration record is missing")]
    NoIteration,
    #[error("no known type of record has this id")]
    UnknownType,
    #[error("{0}")]
    Layout(#[from] wire::Error),
    #[error("{0}")]
    Pixels(#[from] crate::PixelError),
    #[error("{0}")]
    Io(#[from] io::Error),
}
