//! The screens. Each paints itself from state, and changes state only in `handle` and `tick`.
//!
//! A screen never imports one of another folder: it names a `Route`, and `router` makes the screen.

mod blocks;
mod context;
mod dialogs;
mod gomoku;
mod home;
mod key_names;
mod links;
mod options;
mod packs;
mod place;
mod route;
mod router;
mod skins;
mod together;

pub use context::{Context, Navigation, Place, Screen, Surroundings};
pub use place::paint_place;
pub use route::{NewBlocksGame, Route};
pub use router::make_screen;
pub use together::start::meet;
