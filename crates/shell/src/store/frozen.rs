//! A file of each stored format, frozen in `tests/data/stored`. Every release must open them whole, so they are
//! never edited: a new version of a format adds a file.

use std::path::Path;

use super::blocks::career::OutsideBot;
use super::blocks::replays::RecentReplays;
use super::blocks::versus::VersusTally;
use super::blocks::{brick_sets, own_rules, puzzles, replays, scores};
use super::bundle::Bundle;
use super::gomoku::games;
use super::gomoku::outside_engine::OutsideEngine;
use super::gomoku::tally::{Tally, Totals};
use super::packs::manifest::Part;
use super::packs::pack::Pack;
use super::packs::wearing;
use super::progress::{ProgressFile, SolvedPuzzles};
use super::skins::opened::Skin;
use super::skins::recipe_file;
use super::together::{Preferences, SavedGames};
use super::{Folder, Loaded, Settings, Shelf, Store, Unfinished, settings, themes};
use crate::blocks::career::Career;
use crate::blocks::career::medals::Medal;
use crate::blocks::formats::brick_file;
use crate::blocks::school::{Goal, shipped};
use crate::blocks::{Match, Rules, RulesId, Run};
use crate::gomoku::coach::puzzles::Puzzle;
use crate::gomoku::coach::puzzles::training::Training;
use crate::gomoku::coach::review::{Grade, Review};
use crate::gomoku::record::{GameResult, ROOT};
use crate::gomoku::{Contest, OpeningRule, Rule, Seat, Stone, format_moves};
use crate::player::Player;
use crate::skin::Motion;

/// Pairs each name with the contents of its file.
macro_rules! frozen {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../../../tests/data/stored/", $name)).as_slice())),*]
    };
}

pub const FILES: [(&str, &[u8]); 41] = frozen!(
    "settings.toml",
    "scores.tsv",
    "bricks/mine.bricks",
    "saves/blocks.toml",
    "saves/gomoku.toml",
    "saves/version-2/blocks.toml",
    "saves/version-2/gomoku.toml",
    "saves/versus.toml",
    "saves/versus-tally.toml",
    "saves/recent-replays.toml",
    "saves/gomoku-tally.toml",
    "saves/gomoku-puzzles.toml",
    "saves/all-120/gomoku-puzzles.toml",
    "saves/gomoku-training.toml",
    "saves/increment/gomoku.toml",
    "saves/blocks-career.toml",
    "saves/blocks-bot.toml",
    "saves/outside-bot/versus.toml",
    "saves/together.toml",
    "saves/together-games.toml",
    "together.replay",
    "outside-bot.replay",
    "blocks-puzzles/Mine.puzzles",
    "records/reviewed.sgf",
    "records/2026-12-25 10.55.14.sgf",
    "replays/2026-12-25 10.54.26 modern marathon-150 218 best.replay",
    "replays/2026-12-25 10.54.34 modern versus 0-1.replay",
    "skins/pebbles.png",
    "skins/pebbles.png.skin",
    "themes/My theme.theme",
    "packs/Seaside.zip",
    "packs/Seaside.zip.worn",
    "with-a-pack/settings.toml",
    "rules/Mine.toml",
    "variants/settings.toml",
    "variants/scores.tsv",
    "variants/Rules.zip",
    "saves/gomoku-engine.toml",
    "openings/gomoku.toml",
    "openings/settings.toml",
    "openings/soosyrv.sgf"
);

#[test]
fn every_setting_keeps_its_value() {
    for file in
        ["settings.toml", "with-a-pack/settings.toml", "variants/settings.toml", "openings/settings.toml"]
    {
        assert_settings_are_whole(&Store { settings_file: file.into(), ..Store::in_memory(&FILES) });
    }
}

fn assert_settings_are_whole(store: &Store) {
    let loaded = settings::load(store);
    assert_eq!(loaded.problems, []);

    // A file written afresh from what was loaded says all that the frozen one does.
    let afresh = Store::in_memory(&[]);
    settings::save(&afresh, &Settings::default(), &loaded.settings).unwrap();
    let frozen = setting_lines(store);
    let written = setting_lines(&afresh);
    assert!(frozen.len() > 100);
    for line in &frozen {
        let migrated = line
            .replace("swap2 = true", "opening = \"swap2\"")
            .replace("swap2 = false", "opening = \"free\"");
        assert!(written.contains(&migrated), "{line}");
    }
}

/// Each `key = value` of the settings file, without its comment.
fn setting_lines(store: &Store) -> Vec<String> {
    let source = store.read_text(&store.settings_file).unwrap();
    let lines = source.lines().filter(|line| line.contains(" = ") && !line.starts_with("version"));
    lines.map(|line| line.split("  #").next().unwrap().to_owned()).collect()
}

#[test]
fn a_score_leads_to_its_replay_and_a_round_has_both_sides() {
    let store = Store::in_memory(&FILES);
    let Loaded { value: scores, problem } = scores::load(&store);
    assert_eq!(scores.count(), 1, "{problem:?}");
    let score = &scores.tables[0].best[0];
    assert_eq!(score.score, 218);
    assert_eq!(score.pieces, 12);
    assert_eq!(score.ticks, 162);
    assert_eq!(score.curve.len(), 20);

    let open = |name: &str| replays::load(&store, &store.folder(Folder::Replays).join(name)).unwrap();
    let run = open(&replays::find(&store, &score.replay).unwrap()).run;
    assert_eq!(scores::Score::new(&run, score.time, score.replay.clone()), *score);

    let rival = open(&replays::list(&store).names[0]).rival.unwrap();
    assert_eq!(rival.run.game().tally().pieces, 3);
    assert_eq!(rival.player, Player::Computer { level: 3 });
}

#[test]
fn unfinished_games_go_on() {
    let store = Store::in_memory(&FILES);
    let mut blocks = Shelf::<Run>::load(&store).value;
    let previous = blocks.bring_back().unwrap();
    let current = blocks.bring_back().unwrap();
    assert_eq!(previous.game().tally().score, 162);
    assert_eq!(current.game().tally().score, 36);

    let mut gomoku = Shelf::<Contest>::load(&store).value;
    let previous = gomoku.bring_back().unwrap();
    let current = gomoku.bring_back().unwrap();
    assert_eq!(previous.game.rule(), Rule::Renju);
    assert_eq!(previous.terms.players, [Player::Person, Player::Computer { level: 1 }]);
    assert_eq!(current.terms.players, [Player::Person, Player::Person]);
    assert_eq!(format_moves(current.game.moves()), "h8i9j10k11");
    assert!(current.game.can_redo());
}

#[test]
fn the_games_that_another_copy_left_go_on() {
    let store = Store::in_memory(&FILES);
    for name in [Run::FILE, Contest::FILE] {
        let saves = store.folder(Folder::Saves);
        store.rename(&saves.join("version-2").join(name), &saves.join(name)).unwrap();
    }

    let mut blocks = Shelf::<Run>::load(&store).value;
    assert_eq!(blocks.current().unwrap().game().tally().pieces, 2);
    assert!(blocks.bring_back().unwrap().game().rules().is(Rules::Retro));

    let mut gomoku = Shelf::<Contest>::load(&store).value;
    assert_eq!(gomoku.current().unwrap().game.rule(), Rule::Renju);
    assert_eq!(format_moves(gomoku.bring_back().unwrap().game.moves()), "h8h9");
}

#[test]
fn a_match_goes_on_with_its_tally_and_the_list_of_its_replays() {
    let store = Store::in_memory(&FILES);
    let shelf = Shelf::<Match>::load(&store).value;
    let Match { terms, round, totals, .. } = shelf.current().unwrap();
    assert_eq!(terms.opponent, Player::Computer { level: 3 });
    assert_eq!(terms.rounds, 2);
    assert_eq!(totals.map(|side| side.wins), [0, 1]);
    assert_eq!([0, 1].map(|side| round.game(side).tally().pieces), [1, 2]);

    assert_eq!(VersusTally::load(&store).unwrap().value.against(terms.opponent), [0, 1]);
    let recent = RecentReplays::load(&store).unwrap().value.names;
    assert_eq!(recent[2..], ["2026-12-29 03.06.13 modern versus 0-1.replay"]);
}

#[test]
fn bricks_games_and_progress_are_whole() {
    let store = Store::in_memory(&FILES);
    let set = brick_sets::load(&store, "mine.bricks").unwrap();
    let written = brick_file::write(&set.bricks, &set.comments);
    assert!(written.contains("01010/01110/00000/00000 #ff8800 杯 pivot=2/1.5"));
    assert!(written.contains("three dots"));

    let record = games::load(&store, Path::new("records/2026-12-25 10.55.14.sgf")).unwrap();
    assert_eq!(record.moves().len(), 12);
    assert_eq!(record.name(Stone::White), "Computer 8");
    assert!(record.result() == Some(GameResult::Won(Stone::White)));

    let tally = Tally::load(&store).unwrap().value;
    assert_eq!(tally.against(8), Totals { wins: 0, losses: 1, draws: 0 });
    assert!(SolvedPuzzles::load(&store).unwrap().value.solved.contains("h8g7h7g6g8h6i8i5"));
}

#[test]
fn every_puzzle_that_was_solved_is_still_shipped_and_training_is_whole() {
    let store = Store::in_memory(&FILES);
    let solved = SolvedPuzzles::read(&store, Path::new("saves/all-120/gomoku-puzzles.toml")).unwrap().solved;
    assert_eq!(Puzzle::shipped().iter().filter(|puzzle| solved.contains(&puzzle.id)).count(), 120);

    let training = Training::load(&store).unwrap().value;
    assert_eq!((training.rating, training.streak(2_461_407)), (1042, 2));
    assert_eq!(Training::FORMAT.write(&training), store.read_text(&Training::path(&store)).unwrap());
}

#[test]
fn a_review_opens_with_no_search_and_a_clock_keeps_its_increments() {
    let store = Store::in_memory(&FILES);
    let record = games::load(&store, Path::new("records/reviewed.sgf")).unwrap();
    let review = Review::stored(&record, record.line_through(ROOT)).unwrap();
    assert_eq!([5, 9].map(|step| review.grade(step)), [Some(Grade::Blunder), Some(Grade::Losing)]);

    store.rename(Path::new("saves/increment/gomoku.toml"), Path::new("saves/gomoku.toml")).unwrap();
    let shelf = Shelf::<Contest>::load(&store).value;
    let contest = shelf.current().unwrap();
    assert_eq!(contest.terms.increment, 120);
    assert_eq!(Seat::BOTH.map(|seat| contest.time_left(seat)), [Some(3810), Some(3630)]);
}

#[test]
fn an_opening_keeps_its_calls_in_a_save_and_in_a_record_and_an_outside_engine_is_whole() {
    let store = Store::in_memory(&FILES);
    let (save, written) = (Path::new("openings/gomoku.toml"), Store::in_memory(&[]));
    let frozen = store.read_text(save).unwrap();
    store.rename(save, Path::new("saves/gomoku.toml")).unwrap();
    let mut shelf = Shelf::load(&written).value;
    shelf.set_current(Shelf::<Contest>::load(&store).value.current().unwrap());
    shelf.save(&written).unwrap();
    assert_eq!(written.read_text(Path::new("saves/gomoku.toml")).unwrap(), frozen);

    let record = games::load(&store, Path::new("openings/soosyrv.sgf")).unwrap();
    let fourth = record.node_of_move(4).unwrap();
    assert_eq!(record.opening_rule(), Some(OpeningRule::Soosyrv8));
    assert!(record.node(fourth).calls().map(|call| call.to_string()).eq(["fifths-2", "stay"]));
    assert_eq!(format_moves(&record.offers(fourth)), "f7f10");

    let engine = OutsideEngine::load(&store).unwrap().value;
    assert_eq!(OutsideEngine::FORMAT.write(&engine), store.read_text(&OutsideEngine::path(&store)).unwrap());
}

#[test]
fn a_career_is_whole_and_every_puzzle_of_blocks_that_was_solved_is_still_shipped() {
    let store = Store::in_memory(&FILES);
    let career = Career::load(&store).unwrap().value;
    assert_eq!(Career::FORMAT.write(&career), store.read_text(&Career::path(&store)).unwrap());
    assert_eq!((career.totals.lines, career.days_in_a_row(2_461_407)), (117, 2));
    assert_eq!(career.lesson_medal(shipped::LESSONS[0].id), Some(Medal::Gold));
    assert_eq!(career.best_streak(shipped::DRILLS[0].id), 7);

    let tasks = shipped::PUZZLES.iter().flat_map(|set| set.read().tasks);
    assert_eq!(tasks.filter(|task| career.solved.contains(&task.id())).count(), 180);
}

#[test]
fn puzzles_of_blocks_are_whole() {
    let set = puzzles::load(&Store::in_memory(&FILES), Path::new("blocks-puzzles/Mine.puzzles")).unwrap();
    assert_eq!([&set.title.english, &set.about.chinese], ["Mine", "三种谜题。"]);
    let [slot, shape, bar] = &set.tasks[..] else { panic!("{} tasks", set.tasks.len()) };
    assert_eq!([slot.goal, shape.goal, bar.goal], [Goal::Spin(2), Goal::Shape, Goal::Lines(1)]);
    assert_eq!([&slot.name, &slot.setup.board], ["Slot", "XXXX....../XXX...XXXX/XXXX.XXXXX"]);
    assert!(slot.setup.held_brick.is_some() && shape.is_drawn() && shape.setup.trainer);
    assert_eq!(shape.guide, "OO......../OOIIII....");
    assert_eq!((bar.setup.rules.id().word(), bar.setup.columns, bar.setup.rows), ("workshop", 5, 10));
}

#[test]
fn an_outside_bot_is_known_in_its_file_in_a_match_and_in_a_replay() {
    let store = Store::in_memory(&FILES);
    assert_eq!(OutsideBot::load(&store).unwrap().value.command, ["./rival", "--fast"]);
    assert!(replays::load(&store, Path::new("outside-bot.replay")).unwrap().rival.unwrap().is_outside_bot);

    store.rename(Path::new("saves/outside-bot/versus.toml"), Path::new("saves/versus.toml")).unwrap();
    assert_eq!(Shelf::<Match>::load(&store).value.current().unwrap().outside_bot, ["./rival", "--fast"]);
}

#[test]
fn what_is_kept_of_playing_together_is_whole() {
    let store = Store::in_memory(&FILES);
    let preferences = Preferences::load(&store).unwrap().value;
    assert_eq!(Preferences::FORMAT.write(&preferences), store.read_text(&Preferences::path(&store)).unwrap());
    let games = SavedGames::load(&store).unwrap().value;
    assert_eq!(SavedGames::FORMAT.write(&games), store.read_text(&SavedGames::path(&store)).unwrap());
    let names = replays::load(&store, Path::new("together.replay")).unwrap().rival.unwrap().names.unwrap();
    assert_eq!(names.map(String::from), ["ann", "小明"]);
}

#[test]
fn a_recipe_and_a_theme_are_whole() {
    let store = Store::in_memory(&FILES);
    let frozen = |path: &str| store.read_text(Path::new(path)).unwrap();
    let skin = Skin::load(&store, Path::new("skins/pebbles.png"), None, Motion::Still).unwrap();
    assert_eq!(recipe_file::write(&skin.sheet.recipe), frozen("skins/pebbles.png.skin"));
    assert_eq!(skin.sheet.tile_size, 12);
    let theme = themes::load(&store, Path::new("themes/My theme.theme")).unwrap();
    assert_eq!(themes::write(theme), frozen("themes/My theme.theme"));
}

#[test]
fn a_pack_has_every_part_of_a_look_and_comes_off_again() {
    let store = Store { settings_file: "with-a-pack/settings.toml".into(), ..Store::in_memory(&FILES) };
    let origin = ["packs/Seaside.zip".into()];
    let pack = Pack::read(&store, &Bundle::open(&store, &origin).unwrap(), &origin).unwrap();
    assert_eq!([&pack.manifest.name, &pack.manifest.author], ["Seaside", "Brickstone"]);
    assert!(pack.parts.into_iter().eq(Part::ALL.into_iter().filter(|&part| part != Part::Rules)));
    assert_eq!(pack.files.len(), 11);

    let mut settings = settings::load(&store).settings;
    wearing::take_off(&store, "Seaside.zip", &mut settings).unwrap();
    assert_eq!(settings::differences(&Settings::default(), &settings), []);
    assert!(store.list(Folder::Skins).is_empty() && store.list(Folder::Themes).is_empty());
}

#[test]
fn own_rules_still_lead_to_their_scores_from_a_file_and_from_a_pack() {
    let store = Store::in_memory(&FILES);
    let file = scores::read(&store, Path::new("variants/scores.tsv")).unwrap();
    assert_eq!(file.problem, None);
    let bests: Vec<_> = file.scores.tables.iter().rev().map(|table| &table.best[0]).collect();
    let values: Vec<_> = bests.iter().map(|best| best.value()).collect();
    assert_eq!(values, [20, 0, 96_044, 22_784, 15, 2153, 32, 45_184]);
    assert_eq!(bests[0].grading.unwrap().section_ticks[9], 1196);
    assert_eq!(bests[1].category.rules, RulesId::BuiltIn(Rules::Master20G));

    for (best, name) in [(bests[6], "league"), (bests[7], "Mine.toml")] {
        let rules = own_rules::load(&store, name).unwrap().ruleset;
        assert_eq!((best.category.rules, best.rules_name.as_str()), (rules.id(), name));
    }
    let origin = ["variants/Rules.zip".into()];
    let pack = Pack::read(&store, &Bundle::open(&store, &origin).unwrap(), &origin).unwrap();
    assert_eq!(pack.rules.unwrap().ruleset.id(), bests[7].category.rules);
}
