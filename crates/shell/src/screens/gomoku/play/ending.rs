//! What follows the end of a game: its sound, the tally and the review.

use super::turning_point::TurningPoint;
use crate::gomoku::{Contest, Seat};
use crate::screens::gomoku::archive;
use crate::screens::{Context, Route};
use crate::sound::Cue;
use crate::store::gomoku::my_games::{self, GameFile};
use crate::store::gomoku::tally::PlayerResult;

pub fn has_person_won(contest: &Contest) -> bool {
    contest.winner().is_some_and(|winner| contest.is_here(winner))
}

pub fn cue(contest: &Contest) -> Cue {
    if has_person_won(contest) { Cue::Win } else { Cue::GameOver }
}

/// Only the first ending of a game against the computer counts.
pub fn add_to_tally_once(contest: &mut Contest, cx: &mut Context) {
    if contest.tallied {
        return;
    }
    contest.tallied = true;

    let computer = if contest.is_computer(Seat::First) { Seat::First } else { Seat::Second };
    let Some(level) = contest.player(computer).computer_level() else { return };
    let result = match contest.winner() {
        Some(winner) if winner == computer => PlayerResult::Lost,
        Some(_) => PlayerResult::Won,
        None => PlayerResult::Drawn,
    };
    cx.progress.count_gomoku_game(level, result, &mut cx.autosave);
}

pub fn open_review(turning_point: &mut Option<TurningPoint>, contest: &mut Contest, cx: &mut Context) {
    // The review needs the engine, and says more.
    turning_point.take_if(|turning_point| matches!(turning_point, TurningPoint::Sought(_)));
    let latest = archive::game_file(contest, cx);
    let GameFile { path, record } = my_games::merge_with_file(&cx.store, &latest.path, &latest.record);
    cx.go_to(Route::Review { record, path });
}
