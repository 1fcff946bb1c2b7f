use crate::prelude::*;

/// What the two directions have in common.
pub trait Message: Wire {
    /// The opcode that wraps this direction's events or actions, and the word of it that gives their type.
    const WRAPPER: (u32, usize);

    /// The name of the message, or of the event or action inside it.
    fn name(&self) -> &'static str;

    fn queue(&self) -> Queue;

    /// Reads a message, ignoring any bytes after its last known field.
    fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        Self::read(&mut Reader::new(bytes)).map_err(|source| Self::explain(bytes, source))
    }

    /// Says which message `bytes` failed to be.
    #[cold]
    fn explain(bytes: &[u8], source: wire::Error) -> DecodeError {
        let word = |index: usize| bytes.as_chunks().0.get(index).copied().map(u32::from_le_bytes);
        let (wrapper, type_word) = Self::WRAPPER;
        let opcode = word(0).unwrap_or_default();
        let kind = MessageKind { opcode, inner: word(type_word).filter(|_| opcode == wrapper) };
        if source.kind() == ErrorKind::UnknownTag(kind.inner.unwrap_or(opcode)) {
            DecodeError::Unknown(kind)
        } else {
            DecodeError::Malformed { kind, source }
        }
    }
}

/// An opcode, with the event or action type if it wraps one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MessageKind {
    pub opcode: u32,
    pub inner: Option<u32>,
}

impl std::fmt::Display for MessageKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "0x{:04X}", self.opcode)?;
        self.inner.map_or(Ok(()), |inner| write!(f, "/0x{inner:04X}"))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("message {0} is not known")]
    Unknown(MessageKind),
    #[error("message {kind} is malformed: {source}")]
    Malformed { kind: MessageKind, source: wire::Error },
}

impl DecodeError {
    pub fn kind(&self) -> MessageKind {
        match self {
            Self::Unknown(kind) | Self::Malformed { kind, .. } => *kind,
        }
    }
}
