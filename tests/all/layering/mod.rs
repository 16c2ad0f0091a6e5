//! Imports point one way, and only the host touches the system.
//!
//! Each rule is checked on `crates`, and on small sources that break it.

mod imports;
mod source_file;
mod sources;
mod system;
mod tokens;
mod unused;
