use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Book {
    pub id: ObjectId,
    pub max_pages: u32,
    /// ACE repeats `max_pages` here.
    pub page_count: u32,
    pub max_characters: u32,
    pub pages: Vec<Page>,
    #[wire(with = Text16)]
    pub inscription: String,
    pub scribe: ObjectId,
    #[wire(with = Text16)]
    pub scribe_name: String,
}

#[derive(Debug, Clone, Default, PartialEq, Wire, Serialize)]
pub struct Page {
    pub author: ObjectId,
    #[wire(with = Text16)]
    pub author_name: String,
    #[wire(with = Text16)]
    pub author_account: String,
    /// Always [`Self::VERSION`].
    pub version: u32,
    pub flags: PageFields,
    /// Whether anyone may write on it.
    #[wire(with = Bool32)]
    pub ignore_author: bool,
    /// Without it, the text comes when the page is asked for.
    #[wire(flag(flags, PageFields::TEXT), with = Text16)]
    pub text: Option<String>,
}

impl Page {
    pub const VERSION: u32 = 0xFFFF_0002;
}

wire::flags! {
    pub struct PageFields: u32 {
        const TEXT = 1 << 0;
    }
}
