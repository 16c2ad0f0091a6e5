//! Falling blocks and Gomoku in one small, software-rendered window.
//!
//! The interface is the command line; see the README. The code is in `crates`, and `docs/architecture.md` is its map.

#[cfg(feature = "dev")]
#[doc(hidden)]
pub use brickstone_shell::fuzz;
#[doc(hidden)]
pub use brickstone_shell::{Driver, main};
