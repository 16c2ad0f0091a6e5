//! The rules of falling blocks. Integers only, and nothing of the screen.
//!
//! x grows to the right and y upwards, from the bottom left cell of the field.
//!
//! A *brick* is a design in a set: a shape, a colour and a pivot. A *form* is a brick in one rotation state.
//! A *piece* is a brick in play, with a position and a rotation state.

pub mod bot;
pub mod career;
pub mod coach;
mod field;
pub mod formats;
mod game;
pub mod movement;
mod piece;
mod replay;
mod rules;
pub mod school;
pub mod solver;

pub use field::{Cell, Field, Paint, RowSet};
pub use game::Game;
pub use game::course::Grading;
pub use game::drought::Droughts;
pub use game::feats::Feats;
pub use game::report::{Correction, End, GameEvent, HeldBrick, IncomingGarbage, Tally};
pub use game::round::{Round, Side};
pub use game::versus_match::{Match, MatchTerms, Totals};
pub use movement::route::Stroke;
pub use piece::Piece;
pub use piece::brick::{Brick, BrickId, COLORS, Pivot};
pub use piece::links::Links;
pub use piece::rgb::Rgb;
pub use piece::rotation::Form;
pub use piece::shape::{Letter, Shape};
pub use replay::playback::{Playback, Replay, Rival};
pub use replay::run::{Input, ReplayEvent, Run};
pub use replay::splits::Splits;
pub use rules::action::{Action, ActionInput};
pub use rules::file as rule_file;
pub use rules::grades::{Grade, LAST_LEVEL, LEVELS_PER_SECTION, SECTIONS};
pub use rules::handling::{Buffering, Handling};
pub use rules::mode::{GarbageSource, Goal, Mode, ModeKind, Ranking};
pub use rules::name::{Rules, RulesId};
pub use rules::ruleset::{Dealing, Gravity, Ruleset, Spins, Stack};
pub use rules::scoring::{Clear, Multiplier, Spin};
pub use rules::setup::{ConsoleOptions, Setup, fnv1a};
pub use rules::time::in_milliseconds;
pub use rules::timing::Timing;
