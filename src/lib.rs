//! Falling blocks and Gomoku in one small, software-rendered window.
//!
//! The interface is the command line; see the README. Modules are listed from the top layer down, and
//! import only from groups below their own. `docs/architecture.md` explains each.

mod driver;

mod cli;

#[cfg(feature = "dev")]
mod dev;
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

mod blocks;
mod gfx;
mod gomoku;
mod input;
mod net;
mod sound;
mod text;

mod decode;
mod guest;
mod licences;
mod player;
mod random;
mod tick;

#[doc(hidden)]
pub use cli::main;
#[doc(hidden)]
pub use driver::Driver;
#[cfg(feature = "dev")]
#[doc(hidden)]
pub use fuzz::fuzz;
