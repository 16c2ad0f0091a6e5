//! Keeping games in the `records` folder.

use std::path::PathBuf;

use crate::gomoku::record::{GameResult, ROOT, Record};
use crate::gomoku::{Contest, Seat};
use crate::player::Player;
use crate::screens::Context;
use crate::screens::gomoku::view::status;
use crate::store::gomoku::games::{self, Format};
use crate::store::gomoku::library;
use crate::text::bot;

pub fn stamp_date(record: &mut Record, cx: &Context) {
    record.node_mut(ROOT).set_text("DT", &cx.desktop.local_now().date().to_string());
}

/// Its file, and the game as it stands now.
pub fn record_of(contest: &mut Contest, cx: &mut Context) -> (PathBuf, Record) {
    let moment = *contest.recorded.get_or_insert_with(|| cx.files.fresh_game_moment());
    let mut record = Record::from_game(&contest.game);
    for (seat, stone) in Seat::BOTH.into_iter().filter_map(|seat| Some((seat, contest.colour(seat)?))) {
        let name = match contest.player(seat) {
            Player::Computer { level } => bot::COMPUTER.of(level),
            Player::Person => status::name_of(seat, contest).into(),
        };
        record.set_name(stone, &cx.ui.phrase(&name));
    }
    stamp_date(&mut record, cx);
    record.set_opening(contest.opening_stones());
    match contest.out_of_time().and_then(|loser| contest.colour(loser.other())) {
        Some(winner) => record.set_win_on_time(winner),
        None => record.set_result(GameResult::from_game(&contest.game)),
    }
    (library::path(&cx.store, moment), record)
}

/// A lone stone is no game yet.
pub fn keep(contest: &mut Contest, cx: &mut Context) {
    if contest.game.moves().len() >= 2 || contest.is_over() {
        let (path, latest) = record_of(contest, cx);
        // Each ending is kept, so a later save must not take the place of one that is still waiting.
        let subject = format!("record/{}/{:?}", path.display(), contest.game.moves());
        cx.autosave.add_write(subject, move |store| {
            let merged = library::merge_with_file(store, &path, &latest);
            games::save(store, &merged.path, &merged.record, Format::Sgf)
        });
    }
}
