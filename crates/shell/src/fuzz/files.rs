//! Fuzzes the files that a player can open.

use std::path::Path;

use crate::blocks::formats::brick_file;
use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::school::{Attempt, TaskSet, file};
use crate::blocks::{Action, Game, Handling, Replay, Rules, Setup};
use crate::gomoku::Stone;
use crate::gomoku::record::Record;
use crate::skin::Recipe;
use crate::store::blocks::brick_sets::BrickSet;
use crate::store::blocks::own_rules::{self, OwnRules};
use crate::store::blocks::{positions, replays};
use crate::store::gomoku::games::{self, Format};
use crate::store::incoming::identify::{self, Content};
use crate::store::skins::recipe_file;
use crate::store::{Store, settings, themes};
use crate::text::{Language, Phrase, files as text};

pub fn fuzz(name: &str, bytes: &[u8]) {
    let path = Path::new(name);
    let store = Store::in_memory(&[(name, bytes)]);
    match identify::read(&store, path) {
        Ok(Content::Bricks(set)) => check_bricks(set),
        Ok(Content::Rules(own)) => check_rules(&own, path),
        Ok(Content::Replay(replay)) => check_replay(&replay, path),
        Ok(Content::Fumen(pages) | Content::TextField(pages)) => check_fumen(&pages),
        Ok(Content::Puzzles(set)) => check_puzzles(&set),
        Ok(Content::Record(record)) => check_record(&record, &store),
        Ok(Content::Collection(collection)) => {
            for index in 0..collection.game_count() {
                collection.continuations(&collection.final_board(index), Stone::Black);
                if let Ok(record) = collection.record(index) {
                    check_record(&record, &store);
                }
            }
        }
        Ok(Content::Recipe(recipe)) => check_recipe(recipe, path),
        Ok(Content::Theme(theme)) => {
            assert_eq!(themes::parse(path, themes::write(theme).as_bytes()), Ok(theme))
        }
        Ok(
            Content::Skin(_)
            | Content::Pack(_)
            | Content::Settings(_)
            | Content::Scores(_)
            | Content::Save(_),
        ) => {}
        Err(problem) => assert!(!Phrase::from(problem).text(Language::Chinese).is_empty()),
    }
}

fn check_recipe(recipe: Recipe, path: &Path) {
    let written = recipe_file::write(&recipe);
    let reread = recipe_file::parse(path, written.as_bytes()).expect("our own recipe");
    assert_eq!(recipe_file::write(&reread), written);
    super::layout::try_recipe(recipe);
}

fn check_bricks(set: BrickSet) {
    let written = brick_file::write(&set.bricks, &set.comments);
    assert_eq!(brick_file::parse(&written).ok().as_ref(), Some(&set.bricks));
    play_briefly(Setup { bricks: set.bricks, ..Setup::standard(Rules::Modern, 0) });
}

fn check_rules(own: &OwnRules, path: &Path) {
    let reread = own_rules::parse(path, own_rules::write(&own.file).as_bytes()).expect("our own rules");
    assert_eq!(reread.ruleset, own.ruleset);
    play_briefly(Setup::under(&own.ruleset, 0));
}

fn check_replay(replay: &Replay, path: &Path) {
    let written = replays::write(replay);
    let reread = replays::parse(path, &written).expect("our own replay");
    assert_eq!(replays::write(&reread), written);
}

fn check_fumen(pages: &[Page]) {
    let setup = fumen::setup(pages, pages.len() - 1, Setup::standard(Rules::Modern, 0));
    if let Some(written) = fumen::write(&Game::new(setup.clone())) {
        let reread = positions::read(&written).expect("our own fumen");
        assert_eq!(reread[0].board, setup.board);
    }
    play_briefly(setup);
}

fn check_puzzles(set: &TaskSet) {
    let written = file::write(set);
    assert_eq!(file::read(&written).as_ref().map(file::write), Ok(written));
    for task in &set.tasks {
        let deal = task.first_deal();
        let mut attempt = Attempt::new(&deal, Handling::default());
        for action in Action::ALL.repeat(3) {
            attempt.play(&|game| game.input(action, true));
            attempt.play(&Game::tick);
            attempt.play(&|game| game.input(action, false));
        }
    }
}

/// Presses every key a few times.
fn play_briefly(setup: Setup) {
    const PRESSES: usize = 6;
    const TICKS_HELD: u32 = 8;

    let mut game = Game::new(setup);
    for action in Action::ALL.repeat(PRESSES) {
        game.input(action, true);
        for _ in 0..TICKS_HELD {
            game.tick();
        }
        game.input(action, false);
    }
}

fn check_record(record: &Record, store: &Store) {
    let library = Path::new("written.lib");
    if games::save(store, library, record, Format::RenLib).is_ok() && record.game_count() == 1 {
        assert!(games::load(store, library).expect("our own library").moves().starts_with(&record.moves()));
    }
    for format in [Format::Sgf, Format::Psq, Format::Text] {
        let path = Path::new("written").with_extension(format.extension());
        if let Err(problem) = games::save(store, &path, record, format) {
            assert!(format != Format::Sgf && problem.cause == text::NEEDS_SGF.into(), "{problem:?}");
            continue;
        }

        let reread = games::load(store, &path).unwrap_or_else(|problem| panic!("{format:?}: {problem:?}"));
        assert!(reread.game().board() == record.game().board(), "{format:?}");
        // The other formats have no variations, and turn set-up stones into moves.
        if format == Format::Sgf {
            assert_eq!(reread.moves(), record.moves());
            assert_eq!(reread.node_count(), record.node_count());
        }
    }
}

/// Whatever state the file is in, saving a change into it must change nothing else.
pub fn fuzz_settings(bytes: &[u8]) {
    let store = Store::in_memory(&[("settings.toml", bytes)]);
    let old = settings::load(&store).settings;
    for name in [&old.bricks, &old.skin, &old.ghost_skin, &old.board, &old.black_stone, &old.white_stone] {
        assert!(Path::new(name).components().count() <= 1, "{name} leaves its folder");
    }

    let mut new = old.clone();
    new.grid = !old.grid;
    new.skin = "a \"b\".png".into();
    if settings::save(&store, &old, &new).is_ok() {
        assert!(settings::load(&store).settings == new);
    }
}
