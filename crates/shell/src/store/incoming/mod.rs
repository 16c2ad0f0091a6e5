//! Files that come from outside: telling what they are, and copying them in.

pub mod brought;
pub mod identify;
pub mod import;
pub(super) mod likeness;
