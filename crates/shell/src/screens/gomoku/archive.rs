//! Saving games in the `records` folder.

use super::view::status;
use crate::gomoku::record::{GameResult, ROOT, Record};
use crate::gomoku::{Concession, Contest, Seat};
use crate::player::Player;
use crate::screens::Context;
use crate::store::gomoku::my_games::{self, GameFile};
use crate::text::{Phrase, bot, outside};

/// An unfinished game with fewer moves is not worth a file.
const MIN_SAVED_MOVES: usize = 2;

pub fn stamp_date(record: &mut Record, cx: &Context) {
    let today = cx.desktop.local_now().date().to_string();
    record.node_mut(ROOT).set_text("DT", &today);
}

/// The game as it stands, and the file that it belongs in. The first call chooses the file.
pub fn game_file(contest: &mut Contest, cx: &mut Context) -> GameFile {
    let moment = *contest.recorded.get_or_insert_with(|| cx.files.fresh_game_moment());
    let record = make_record(contest, cx);
    GameFile { path: my_games::path(&cx.store, moment), record }
}

fn make_record(contest: &Contest, cx: &Context) -> Record {
    let mut record = Record::from_game(&contest.game);
    for seat in Seat::BOTH {
        // A clock can run out before the last swap, and the colours then stay as they are held.
        if contest.colour(seat).is_none() && !contest.is_over() {
            continue;
        }
        let name = match contest.player(seat) {
            Player::Computer { level } if contest.outside_engine(seat).is_none() => {
                match contest.terms.outside_engine {
                    Some(guest) => {
                        outside::ONE_THEN_OTHER.with([Phrase::of(guest.as_str()), bot::COMPUTER.of(level)])
                    }
                    None => bot::COMPUTER.of(level),
                }
            }
            _ => status::player_name(seat, contest).into(),
        };
        record.set_name(contest.held_colour(seat), &cx.ui.phrase(&name));
    }
    stamp_date(&mut record, cx);
    record.keep_procedure(contest.procedure());

    if let Some(loser) = contest.out_of_time() {
        record.set_win_on_time(contest.held_colour(loser.other()));
    } else if let Some(Concession::Resigned(loser)) = contest.concession {
        record.set_win_by_resignation(contest.held_colour(loser.other()));
    } else if contest.concession == Some(Concession::DrawAgreed) {
        record.set_result(Some(GameResult::Drawn));
    } else {
        record.set_result(GameResult::from_game(&contest.game));
    }
    record
}

pub fn save(contest: &mut Contest, cx: &mut Context) {
    if contest.game.moves().len() < MIN_SAVED_MOVES && !contest.is_over() {
        return;
    }
    let latest = game_file(contest, cx);
    // Each ending is kept, so a later save must not take the place of one that is still waiting.
    let subject = format!("record/{}/{:?}", latest.path.display(), contest.game.moves());
    cx.autosave.add_write(subject, move |store| my_games::save_game(store, &latest));
}
