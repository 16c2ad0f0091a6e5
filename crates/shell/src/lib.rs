//! The part of Brickstone that is built for size: screens, files, the network, the host and the command line.
//!
//! It is no public interface, and may change in any release. Modules are listed from the top layer down, and import
//! only from groups below their own. `docs/architecture.md` explains each.

mod driver;

mod cli;

#[cfg(any(test, feature = "dev"))]
mod fuzz;

mod host;

mod app;

mod screens;

mod services;

mod together;

mod store;

mod skin;

mod ui;

mod commentary;

mod input;
mod net;
mod text;

mod licences;

#[cfg(feature = "dev")]
use brickstone_core::dev;
use brickstone_core::{blocks, decode, gfx, gomoku, guest, player, random, sound, tick};
pub use cli::main;
pub use driver::Driver;
#[cfg(feature = "dev")]
pub use fuzz::fuzz;
