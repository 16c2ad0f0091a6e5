//! A file of each stored format, frozen in `tests/data/stored`. Every release must open them whole, so they are
//! never edited: a new version of a format adds a file.

use super::blocks::{brick_sets, replays, scores};
use super::gomoku::games;
use super::gomoku::tally::Tally;
use super::progress::{Kept, SolvedPuzzles};
use super::*;
use crate::blocks::Run;
use crate::gomoku::record::Ending;
use crate::gomoku::{Contest, Rule, Stone, joined};
use crate::player::Player;

macro_rules! frozen {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../tests/data/stored/", $name)).as_slice())),*]
    };
}

pub const FILES: [(&str, &[u8]); 10] = frozen!(
    "settings.toml",
    "scores.tsv",
    "bricks/mine.bricks",
    "saves/blocks.toml",
    "saves/gomoku.toml",
    "saves/gomoku-tally.toml",
    "saves/gomoku-puzzles.toml",
    "records/2026-12-25 10.55.14.sgf",
    "replays/2026-12-25 10.54.26 modern marathon-150 218 best.replay",
    "replays/2026-12-25 10.54.34 modern versus 0-1.replay"
);

#[test]
fn every_setting_keeps_its_value() {
    let store = Store::in_memory(&FILES);
    let (loaded, problems) = settings::load(&store);
    assert_eq!(problems, []);
    // A file written afresh from what was loaded says all that the frozen one does.
    let afresh = Store::in_memory(&[]);
    settings::save(&afresh, &Settings::default(), &loaded).unwrap();
    let values = |store: &Store| {
        let source = store.read_text(&store.settings_file).unwrap();
        let lines = source.lines().filter(|line| line.contains(" = ") && !line.starts_with("version"));
        lines.map(|line| line.split("  #").next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let (frozen, written) = (values(&store), values(&afresh));
    assert!(frozen.len() > 100);
    frozen.iter().for_each(|line| assert!(written.contains(line), "{line}"));
}

#[test]
fn a_score_leads_to_its_replay_and_a_round_has_both_sides() {
    let store = Store::in_memory(&FILES);
    let (scores, problem) = scores::load(&store);
    let [score] = &scores.0[..] else { panic!("{problem:?}") };
    assert_eq!((score.score, score.pieces, score.ticks, score.curve.len()), (218, 12, 162, 20));
    let open = |name: &str| replays::load(&store, &store.folder(Folder::Replays).join(name)).unwrap();
    let run = open(&replays::find(&store, &score.replay).unwrap()).run;
    assert_eq!(scores::Score::of(&run, score.time, score.replay.clone()), *score);
    let rival = open(&replays::list(&store)[0]).rival.unwrap();
    assert_eq!((rival.run.game().tally().pieces, rival.player), (3, Player::Computer { level: 3 }));
}

#[test]
fn unfinished_games_go_on() {
    let store = Store::in_memory(&FILES);
    let mut blocks = saves::load::<Run>(&store).0;
    let scores = [blocks.bring_back(), blocks.bring_back()].map(|run| run.unwrap().game().tally().score);
    assert_eq!(scores, [162, 36]);
    let mut gomoku = saves::load::<Contest>(&store).0;
    let [previous, current] = [gomoku.bring_back(), gomoku.bring_back()].map(Option::unwrap);
    assert_eq!(
        (previous.game.rule(), previous.terms.players),
        (Rule::Renju, [Player::Person, Player::Computer { level: 1 }])
    );
    assert_eq!((joined(current.game.moves()), current.game.can_redo()), ("h8i9j10k11".into(), true));
}

#[test]
fn bricks_records_and_progress_are_whole() {
    let store = Store::in_memory(&FILES);
    let set = brick_sets::load(&store, "mine.bricks").unwrap();
    let written = crate::blocks::formats::brick_file::write(&set.bricks, &set.comments);
    assert!(
        written.contains("01010/01110/00000/00000 #ff8800 杯 pivot=2/1.5") && written.contains("three dots")
    );
    let record = games::load(&store, Path::new(FILES[7].0)).unwrap();
    assert_eq!((record.moves().len(), record.name(Stone::White)), (12, "Computer 8".into()));
    assert!(record.ending() == Some(Ending::Won(Stone::White)));
    assert_eq!(Tally::load(&store).unwrap().0.of(8), [0, 1, 0]);
    assert!(SolvedPuzzles::load(&store).unwrap().0.solved.contains("h8g7h7g6g8h6i8i5"));
}
