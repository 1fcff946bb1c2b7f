//! The WebSocket to UDP bridge, record packs and static files.
