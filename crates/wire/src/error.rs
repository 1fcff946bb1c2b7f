use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error("the data ends early")]
    Truncated,
    #[error("{0} bytes are left over")]
    Leftover(usize),
    #[error("a count of {0} does not fit")]
    BadCount(usize),
    #[error("{0:#x} is not a known kind")]
    UnknownTag(u32),
    #[error("nesting is deeper than {}", crate::MAX_DEPTH)]
    TooDeep,
    #[error("{0}")]
    Invalid(&'static str),
}

/// What went wrong, and where. Boxed, so that a `Result` of a number stays in registers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Detail>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Detail {
    kind: ErrorKind,
    offset: usize,
    layout: Option<&'static str>,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub fn new(kind: ErrorKind, offset: usize) -> Self {
        Self(Box::new(Detail { kind, offset, layout: None }))
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub fn offset(&self) -> usize {
        self.0.offset
    }

    /// The innermost layout that was being read.
    pub fn layout(&self) -> Option<&'static str> {
        self.0.layout
    }

    #[cold]
    #[inline(never)]
    pub fn within(mut self, layout: &'static str) -> Self {
        self.0.layout.get_or_insert(layout);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at byte {}", self.0.kind, self.0.offset)?;
        self.0.layout.map_or(Ok(()), |layout| write!(f, ", in {layout}"))
    }
}

impl std::error::Error for Error {}
