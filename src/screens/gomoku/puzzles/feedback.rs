//! What the player is told while solving a puzzle: the task, how a try went, and hints.

use crate::gomoku::coach::{Goal, Judgement, Puzzle, PuzzleHint};
use crate::screens::gomoku::view::describe;
use crate::screens::gomoku::view::marks::Sign;
use crate::screens::gomoku::view::note::Note;
use crate::text::{Phrase, coach as text};
use crate::ui::Tone;

/// A hint comes in two steps: first the shape to make, then the spot.
#[derive(Clone, Copy)]
pub enum ShownHint {
    Shape(PuzzleHint),
    Spot(PuzzleHint),
}

pub fn task(puzzle: &Puzzle) -> Phrase {
    let colour = describe::colour(puzzle.game.to_move());
    match puzzle.goal {
        Goal::Win(moves) => text::WINS_IN.with([colour, Phrase::of(moves)]),
        Goal::Improve { .. } => text::TO_PLAY.with([colour]),
    }
}

/// What to do, before the first try.
pub fn instruction(goal: Goal) -> Note {
    match goal {
        Goal::Win(_) => Note::new(Tone::Text, text::FIND_THE_WIN),
        Goal::Improve { played, .. } => Note::new(Tone::Text, text::FIND_BETTER.of(played)),
    }
}

pub fn judgement(judgement: Judgement, goal: Goal, moves_played: u32) -> Vec<Note> {
    let wrong = |why: Phrase| {
        vec![Note::verdict(Sign::WRONG, Tone::Danger, text::NOT_THAT), Note::new(Tone::Text, why)]
    };
    match judgement {
        Judgement::Solved => vec![Note::verdict(Sign::RIGHT, Tone::Good, text::SOLVED)],
        Judgement::StillWins(_, moves_left) => match goal {
            Goal::Win(moves) if moves_played + moves_left > moves => {
                vec![Note::new(Tone::Caution, text::SLOWER.of(moves_left))]
            }
            _ => vec![Note::new(Tone::Good, text::KEEP_GOING.of(moves_left))],
        },
        Judgement::Wrong(Some(reply)) => match goal {
            Goal::Win(_) => wrong(text::NO_WIN_LEFT.of(reply)),
            Goal::Improve { .. } => wrong(text::NOT_BETTER.of(reply)),
        },
        Judgement::Wrong(None) => wrong(text::NOT_A_WIN.into()),
    }
}

pub fn hint(shown: ShownHint) -> Note {
    let text = match shown {
        ShownHint::Spot(hint) => text::HINT_SPOT.of(hint.spot),
        ShownHint::Shape(hint) => match hint.shape {
            Some(shape) => text::HINT_SHAPE.with([describe::shape(shape)]),
            None => text::HINT_QUIET.into(),
        },
    };
    Note::new(Tone::Accent, text)
}
