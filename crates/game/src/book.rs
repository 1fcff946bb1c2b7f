//! The book that is open.

use protocol::{Action, Book, Page};
use wire::ObjectId;

use crate::{Event, Game};

#[derive(Debug, Clone, PartialEq)]
pub enum BookCommand {
    /// Turns to a page, counting from 0.
    Turn(usize),
    /// Replaces the open page's text.
    Write(String),
    AddPage,
    DeletePage,
    Close,
}

/// The page that shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub title: String,
    pub page: usize,
    pub page_count: usize,
    /// `None` until the server has sent it, and in a book without pages.
    pub text: Option<String>,
    pub author: String,
    pub editable: bool,
    pub can_add_page: bool,
    pub max_characters: usize,
}

pub(crate) struct OpenBook {
    book: Book,
    page: usize,
}

impl Game {
    pub fn reading(&self) -> Option<Reading> {
        let OpenBook { book, page } = self.play.book.as_ref()?;
        let (open, owned) = (book.pages.get(*page), self.owns(book.id));
        Some(Reading {
            title: self.name_of(book.id),
            page: *page,
            page_count: book.pages.len(),
            text: open.and_then(|page| page.text.clone()),
            author: open.map(|page| page.author_name.clone()).unwrap_or_default(),
            editable: owned
                && open.is_some_and(|page| page.text.is_some() && (page.ignore_author || page.author == self.me())),
            can_add_page: owned && book.pages.len() < book.max_pages as usize,
            max_characters: book.max_characters as usize,
        })
    }

    pub(crate) fn book_command(&mut self, command: BookCommand) {
        let Some((reading, book)) = self.reading().zip(self.play.book.as_ref().map(|open| open.book.id)) else {
            return;
        };
        let page = reading.page as u32;
        match command {
            BookCommand::Turn(page) => self.turn_to(page),
            BookCommand::Write(_) | BookCommand::DeletePage if !reading.editable => {
                self.notice("You cannot change that page")
            }
            BookCommand::Write(text) if text.chars().count() > reading.max_characters => {
                self.notice(format!("A page holds {} characters at most", reading.max_characters));
            }
            BookCommand::Write(text) if reading.text.as_ref() == Some(&text) => {}
            BookCommand::Write(text) => {
                self.act(Action::BookModifyPage { book, page, text: text.clone() });
                if let Some(page) = self.pages_of(book).and_then(|pages| pages.get_mut(reading.page)) {
                    page.text = Some(text);
                }
            }
            BookCommand::AddPage if reading.can_add_page => self.act(Action::BookAddPage { book }),
            BookCommand::AddPage => self.notice("You cannot add a page to that"),
            BookCommand::DeletePage => self.confirm("Tear this page out?", Action::BookDeletePage { book, page }),
            BookCommand::Close => self.close_book(book),
        }
    }

    fn pages_of(&mut self, book: ObjectId) -> Option<&mut Vec<Page>> {
        let open = self.play.book.as_mut().filter(|open| open.book.id == book)?;
        self.events.push(Event::Book);
        Some(&mut open.book.pages)
    }

    fn turn_to(&mut self, page: usize) {
        let Some(open) = &mut self.play.book else { return };
        open.page = page.min(open.book.pages.len().saturating_sub(1));
        if open.book.pages.get(open.page).is_some_and(|page| page.text.is_none()) {
            let request = Action::BookPageData { book: open.book.id, page: open.page as u32 };
            self.act(request);
        }
        self.emit(Event::Book);
    }

    pub(crate) fn open_book(&mut self, book: Book) {
        let page = self.play.book.take().filter(|open| open.book.id == book.id).map_or(0, |open| open.page);
        self.play.book = Some(OpenBook { book, page });
        self.turn_to(page);
    }

    pub(crate) fn close_book(&mut self, book: ObjectId) {
        if self.play.book.take_if(|open| open.book.id == book).is_some() {
            self.emit(Event::Book);
        }
    }

    pub(crate) fn page_read(&mut self, book: ObjectId, index: u32, data: Page) {
        if let Some(page) = self.pages_of(book).and_then(|pages| pages.get_mut(index as usize)) {
            *page = data;
        }
    }

    pub(crate) fn page_added(&mut self, book: ObjectId) {
        let blank = Page {
            author: self.me(),
            author_name: self.player_name().to_owned(),
            text: Some(String::new()),
            ..Page::default()
        };
        if let Some(pages) = self.pages_of(book) {
            pages.push(blank);
            self.turn_to(usize::MAX);
        }
    }

    pub(crate) fn page_deleted(&mut self, book: ObjectId, index: u32) {
        if let Some(pages) = self.pages_of(book).filter(|pages| (index as usize) < pages.len()) {
            pages.remove(index as usize);
            self.turn_to(index as usize);
        }
    }

    /// The book is read again, to undo what was shown ahead of the server.
    pub(crate) fn book_refused(&mut self, book: ObjectId) {
        self.notice("The book could not be changed");
        self.act(Action::BookData { book });
    }
}
