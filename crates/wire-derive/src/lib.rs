//! The derive behind wire::Wire.
