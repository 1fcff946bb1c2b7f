//! The reliable UDP session, without sockets or a clock.
