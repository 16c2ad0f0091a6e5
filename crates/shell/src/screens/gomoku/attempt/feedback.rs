//! What the player is told while solving a puzzle: the task, how a try went, and hints.

use crate::commentary::gomoku::{opening, stones};
use crate::gomoku::Game;
use crate::gomoku::coach::puzzles::{Goal, Judgement, Miss, Puzzle};
use crate::gomoku::coach::{Attack, Effect, Line};
use crate::screens::gomoku::view::describe;
use crate::screens::gomoku::view::marks::Sign;
use crate::screens::gomoku::view::note::Note;
use crate::text::{Phrase, coach, puzzles as text};
use crate::ui::Tone;

/// A hint comes in two steps: first what the move does, then its spot.
#[derive(Clone)]
pub struct ShownHint {
    pub effect: Effect,
    pub shows_spot: bool,
}

pub fn task(puzzle: &Puzzle) -> Phrase {
    let colour = describe::colour(puzzle.game.to_move());
    match puzzle.goal {
        Goal::Win(moves) | Goal::WinByFours(moves) => text::WINS_IN.with([colour, Phrase::of(moves)]),
        Goal::Defend(_) => text::DEFENDS.with([colour]),
        _ => text::TO_PLAY.with([colour]),
    }
}

/// What to do, before the first try.
pub fn instruction(puzzle: &Puzzle) -> Phrase {
    match puzzle.goal {
        Goal::Win(_) if puzzle.game.rule().restricts(puzzle.game.to_move()) => text::WIN_WITHOUT_FOUL.into(),
        Goal::Win(_) if puzzle.game.rule().restricts(puzzle.game.to_move().other()) => {
            text::WIN_BY_FOUL.into()
        }
        Goal::Win(2) => text::MAKE_TWO_THREATS.into(),
        Goal::Win(_) => text::FIND_THE_WIN.into(),
        Goal::WinByFours(_) => text::FIND_THE_FOURS.into(),
        Goal::Defend(_) => text::FIND_THE_DEFENCE.with([stones::side(puzzle.game.to_move().other())]),
        Goal::Improve { played: Some(played), .. } => text::FIND_BETTER.of(played),
        Goal::FollowBook => text::FIND_THE_BOOK.into(),
        _ => text::FIND_THE_BEST.into(),
    }
}

/// `tried` is the position after the player's move, which was their `move_count`th.
pub fn judgement(judgement: &Judgement, goal: &Goal, tried: &Game, move_count: u32) -> Vec<Note> {
    let solved = Note::verdict(Sign::RIGHT, Tone::Good, text::SOLVED);
    match judgement {
        Judgement::Solved => vec![solved],
        Judgement::Trapped(block) => vec![solved, Note::new(Tone::Text, text::TRAPPED.of(block))],
        Judgement::StillWins(_, moves_left) => match goal {
            Goal::Win(moves) | Goal::WinByFours(moves) if move_count + moves_left > *moves => {
                vec![Note::new(Tone::Caution, text::SLOWER.of(moves_left))]
            }
            _ => vec![Note::new(Tone::Good, text::KEEP_GOING.of(moves_left))],
        },
        Judgement::AsInBook(_) => vec![Note::new(Tone::Good, text::GO_ON)],
        Judgement::Wrong(miss) => vec![
            Note::verdict(Sign::WRONG, Tone::Danger, text::NOT_THAT),
            Note::new(Tone::Text, why_wrong(miss, goal, tried)),
        ],
    }
}

fn why_wrong(miss: &Miss, goal: &Goal, tried: &Game) -> Phrase {
    match miss {
        Miss::Answered(line) => refutation(line, goal, tried),
        Miss::TooSlow(moves) => text::TOO_SLOW.of(moves),
        Miss::DoesOther(effect) if effect.is_idle() && matches!(goal, Goal::Make(_)) => {
            text::NOTHING_OPEN.of(effect.spot)
        }
        Miss::NotAFour => text::NOT_A_FOUR.into(),
        Miss::DoesOther(effect) if *goal == Goal::FindFoul => {
            text::IS_ALLOWED.with([stones::sentence(effect)])
        }
        Miss::DoesOther(effect) => stones::sentence(effect),
        Miss::Uneven(percent) => text::UNEVEN.of(percent),
        Miss::WrongChoice => text::WRONG_CHOICE.into(),
        Miss::OtherOpening(Some(named)) => text::OTHER_OPENING.with([opening::code_and_name(*named)]),
        Miss::OtherOpening(None) => text::NO_OPENING.into(),
    }
}

fn refutation(line: &Line, goal: &Goal, tried: &Game) -> Phrase {
    if line.outlook.is_win()
        && let Some(attack) = Attack::along(tried, line)
    {
        return stones::attack(attack, coach::WINS);
    }
    match (line.first(), goal) {
        (None, _) => text::NOT_A_WIN.into(),
        (Some(reply), Goal::WinByFours(_)) => text::NO_FOURS_LEFT.of(reply),
        (_, Goal::FollowBook) => text::NOT_IN_BOOK.into(),
        (Some(reply), Goal::Win(_)) => text::NO_WIN_LEFT.of(reply),
        (Some(reply), _) => text::NOT_BETTER.of(reply),
    }
}

pub fn hint(shown: &ShownHint) -> Note {
    let effect = &shown.effect;
    let text = if shown.shows_spot {
        text::HINT_SPOT.of(effect.spot)
    } else if effect.prepares.is_some() {
        text::HINT_PREPARES.into()
    } else if effect.is_idle() {
        text::HINT_QUIET.into()
    } else {
        text::HINT_EFFECT.with([stones::does(effect)])
    };
    Note::new(Tone::Accent, text)
}
