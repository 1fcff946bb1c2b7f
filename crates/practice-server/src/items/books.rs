//! Reading and writing in books.

use crate::prelude::*;

const MAX_PAGES: u32 = 20;
const MAX_CHARACTERS: u32 = 1000;
/// The author of what was printed, which nobody can change.
const PRINTER: ObjectId = ObjectId(u32::MAX);

fn page(author: ObjectId, author_name: String, text: &str) -> Page {
    Page { author, author_name, version: Page::VERSION, text: Some(text.to_owned()), ..Default::default() }
}

pub(crate) fn printed_pages(template: &Template) -> Vec<Page> {
    template.lines.iter().map(|text| page(PRINTER, String::new(), text)).collect()
}

impl Server {
    fn book(&self, me: ObjectId, book: ObjectId) -> Option<&Object> {
        self.object(book).filter(|object| object.kind == Kind::Book && self.can_touch(me, book))
    }

    pub(crate) fn open_book(&mut self, me: ObjectId, id: ObjectId) -> Done {
        let object = self.book(me, id)?;
        let text = |key| object.get(key).unwrap_or_default();
        let book = Book {
            id,
            max_pages: MAX_PAGES,
            page_count: MAX_PAGES,
            max_characters: MAX_CHARACTERS,
            pages: object.pages.clone(),
            inscription: text(PropertyString::INSCRIPTION),
            scribe: ObjectId::NONE,
            scribe_name: text(PropertyString::SCRIBE_NAME),
        };
        self.event(me, GameEvent::BookData(Box::new(book)))
    }

    pub(crate) fn read_page(&mut self, me: ObjectId, book: ObjectId, page: u32) -> Done {
        let data = Box::new(self.book(me, book)?.pages.get(page as usize)?.clone());
        self.event(me, GameEvent::BookPageData { book, page, data })
    }

    fn is_author(&self, me: ObjectId, book: ObjectId, page: u32) -> bool {
        self.book(me, book).and_then(|object| object.pages.get(page as usize)).is_some_and(|page| page.author == me)
    }

    pub(crate) fn write_page(&mut self, me: ObjectId, book: ObjectId, page: u32, text: String) -> Done {
        let success = self.is_author(me, book, page) && text.chars().count() <= MAX_CHARACTERS as usize;
        if success {
            self.object_mut(book)?.pages.get_mut(page as usize)?.text = Some(text);
        }
        self.event(me, GameEvent::BookPageModified { book, page, success })
    }

    pub(crate) fn add_page(&mut self, me: ObjectId, book: ObjectId) -> Done {
        let (number, blank) = (self.book(me, book)?.pages.len() as u32, page(me, self.name(me), ""));
        let success = number < MAX_PAGES && self.owns(me, book);
        self.object_mut(book)?.pages.extend(success.then_some(blank));
        self.event(me, GameEvent::BookPageAdded { book, page: number, success })
    }

    pub(crate) fn delete_page(&mut self, me: ObjectId, book: ObjectId, page: u32) -> Done {
        let success = self.is_author(me, book, page);
        if success {
            self.object_mut(book)?.pages.remove(page as usize);
        }
        self.event(me, GameEvent::BookPageDeleted { book, page, success })
    }
}
