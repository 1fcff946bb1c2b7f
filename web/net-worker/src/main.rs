//! Keeps the connection, on real time, whatever becomes of the page's own thread.

mod connection;
mod socket;

use std::cell::RefCell;

use browser::channel;
use browser::net::Request;
use connection::Connection;

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

/// Lets something happen to the connection, then does all that follows from it.
fn with_connection(happen: impl FnOnce(&mut Connection)) {
    CONNECTION.with_borrow_mut(|slot| {
        slot.take_if(|connection| {
            happen(connection);
            connection.advance().is_break()
        });
    });
}

fn main() {
    browser::start_logging();
    channel::listen(|request| match request {
        Request::Connect { attempt, url, account, password } => {
            with_connection(Connection::close);
            CONNECTION.set(Some(Connection::new(attempt, url, transport::Login::new(&account, &password))));
            with_connection(|_| {});
        }
        Request::Send { queue, bytes } => {
            with_connection(|connection| connection.send(transport::Message { queue, bytes }))
        }
        Request::Close => with_connection(Connection::close),
    });
}
