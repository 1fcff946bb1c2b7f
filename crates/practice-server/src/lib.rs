//! A small server that answers as ACE does.
