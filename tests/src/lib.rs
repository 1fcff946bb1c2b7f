//! Drives the real page in Chromium.
