//! Browser glue shared by the page and its workers.
