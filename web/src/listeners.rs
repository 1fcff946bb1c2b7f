use std::cell::RefCell;
use std::rc::Rc;
use std::thread::LocalKey;

use leptos::prelude::on_cleanup;

/// Callbacks that each last as long as the component that added it. Keep one in a `thread_local!`.
pub struct Listeners<F: ?Sized> {
    /// Shared, so that a callback may add or remove others while a snapshot is walked.
    list: RefCell<Rc<Vec<Rc<F>>>>,
}

impl<F: ?Sized> Default for Listeners<F> {
    fn default() -> Self {
        Self { list: RefCell::default() }
    }
}

pub fn add<F: ?Sized>(listeners: &'static LocalKey<Listeners<F>>, callback: Rc<F>) {
    let address = |callback: &Rc<F>| Rc::as_ptr(callback).addr();
    let added = address(&callback);
    let edit = move |edit: &dyn Fn(&mut Vec<Rc<F>>)| listeners.with(|it| edit(Rc::make_mut(&mut it.list.borrow_mut())));
    edit(&|list| list.push(callback.clone()));
    on_cleanup(move || edit(&|list| list.retain(|callback| address(callback) != added)));
}

/// The callbacks now, oldest first.
pub fn all<F: ?Sized>(listeners: &'static LocalKey<Listeners<F>>) -> Rc<Vec<Rc<F>>> {
    listeners.with(|listeners| listeners.list.borrow().clone())
}
