//! The rules of falling blocks. Integers only, and nothing of the screen.
//!
//! x grows to the right and y upwards, from the bottom left cell of the field.

mod action;
pub mod bot;
mod brick;
pub mod brick_file;
mod dealer;
mod field;
mod finesse;
pub mod fumen;
mod game;
mod handling;
mod kicks;
mod mode;
mod moulds;
mod playback;
pub mod reach;
mod rgb;
mod rotation;
mod ruleset;
mod run;
mod scoring;
mod setup;
mod shape;
pub mod stacker;
mod time;
mod versus;

pub use action::Action;
pub use brick::{Brick, BrickId, COLORS, Pivot};
pub use field::{Field, Links, Paint, RowSet};
pub use finesse::Stroke;
pub use game::{End, Game, Happening, Tally};
pub use handling::{Buffering, Handling};
pub use mode::{Mode, ModeKind};
pub use moulds::Piece;
pub use playback::{Playback, Replay};
pub use rgb::Rgb;
pub use rotation::Form;
pub use ruleset::{Rules, Ruleset};
pub use run::{Deed, Input, Run};
pub use scoring::{Clear, Spin};
pub use setup::Setup;
pub use shape::{Letter, Shape};
pub use time::{TICKS_PER_SECOND, in_milliseconds};
pub use versus::{Round, Side};
