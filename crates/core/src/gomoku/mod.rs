//! Gomoku without the screen: the rules, game records and their formats, the engine and the coach.

pub mod coach;
pub mod collection;
pub mod editor;
pub mod engine;
pub mod formats;
pub mod protocol;
pub mod record;
pub mod rules;

pub use formats::move_text::{MoveError, MoveErrorKind, format_moves, parse_moves};
pub use rules::board::{Board, Spot, Stone};
pub use rules::contest::{Concession, Contest, Remote, Seat, Terms};
pub use rules::game::{Game, IllegalMove, Outcome};
pub use rules::opening::{Act, Call, NamedOpening, OpeningRule};
pub use rules::renju::Foul;
pub use rules::rule::Rule;
pub use rules::symmetry::Symmetry;
