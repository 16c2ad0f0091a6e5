//! The rules of falling blocks. Integers only, and nothing of the screen.
//!
//! x grows to the right and y upwards, from the bottom left cell of the field.

pub mod bot;
mod field;
pub mod formats;
mod game;
pub mod movement;
pub mod piece;
pub mod replay;
pub mod rules;

pub use field::{Field, Links, Paint, RowSet};
pub use game::round::{Round, Side};
pub use game::{End, Game, GameEvent, Tally};
pub use movement::finesse::Stroke;
pub use movement::piece_set::Piece;
pub use piece::brick::{Brick, BrickId, COLORS, Pivot};
pub use piece::rgb::Rgb;
pub use piece::rotation::Form;
pub use piece::shape::{Letter, Shape};
pub use replay::playback::{Playback, Replay, Rival};
pub use replay::run::{Input, ReplayEvent, Run};
pub use rules::action::Action;
pub use rules::handling::{Buffering, Handling};
pub use rules::mode::{GarbageSource, Goal, Mode, ModeKind, Ranking};
pub use rules::ruleset::{Rules, Ruleset};
pub use rules::scoring::{Clear, Spin};
pub use rules::setup::Setup;
pub use rules::time::in_milliseconds;
