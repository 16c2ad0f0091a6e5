//! What a run was asked to start with. None of its options is saved.

mod blocks;
mod error;
mod gomoku;

use std::path::PathBuf;

pub use blocks::BlocksOptions;
pub use error::LaunchError;
pub use gomoku::GomokuOptions;

use crate::blocks::Mode;
use crate::blocks::formats::fumen;
use crate::gfx::Size;
use crate::gomoku::record::Record;
use crate::screens::{Context, NewBlocksGame, Route};
use crate::services::skins::Slot;
use crate::store::gomoku::study_file::OwnFile;
use crate::store::identify::{self, Content};
use crate::store::{Problem, Stamp, Store};
use crate::text::{Language, files};

#[derive(Default)]
pub struct Launch {
    pub size: Option<Size>,
    pub language: Option<Language>,
    pub mute: bool,
    pub destination: Destination,
}

#[derive(Default)]
pub enum Destination {
    #[default]
    Home,
    Blocks(BlocksOptions),
    Gomoku(GomokuOptions),
    Study(Record),
    /// A file, what `identify` made of it, and its stamp before that.
    File(PathBuf, Result<Content, Problem>, Option<Stamp>),
}

impl Destination {
    pub fn file(path: PathBuf, store: &Store) -> Destination {
        let stamp = store.disk.stamp(&path);
        let content = match identify::read(store, &path) {
            Ok(Content::Scores(_) | Content::Save(_)) => Err(Problem::new(&path, files::NOT_TO_OPEN)),
            other => other,
        };
        Destination::File(path, content, stamp)
    }
}

impl Launch {
    /// A settings file that was opened takes the place of the usual one.
    pub(super) fn settings_file(&self) -> Option<PathBuf> {
        match &self.destination {
            Destination::File(path, Ok(Content::Settings(_)), _) => Some(path.clone()),
            _ => None,
        }
    }

    pub(super) fn apply(self, cx: &mut Context) -> Result<(), LaunchError> {
        if let Some(language) = self.language {
            cx.ui.language = language;
        }
        if self.mute {
            cx.sound.mute_for_this_run();
        }
        match self.destination {
            Destination::Home => {}
            Destination::Blocks(options) => {
                let game = options.game(cx)?;
                cx.go_to(Route::NewBlocks(game));
            }
            Destination::Gomoku(options) => cx.go_to(Route::NewGomoku(options.contest(cx)?)),
            Destination::Study(record) => cx.go_to(Route::study(record, None)),
            Destination::File(path, Ok(content), stamp) => open(path, content, stamp, cx),
            // A file dropped on the program has no terminal, so its problem is shown in the window.
            Destination::File(_, Err(problem), _) => cx.notices.warn(problem),
        }
        Ok(())
    }
}

fn open(path: PathBuf, content: Content, stamp: Option<Stamp>, cx: &mut Context) {
    match content {
        Content::Skin(_) => {
            cx.skins.import(Slot::Skin, path, &mut cx.notices);
            cx.go_to(Route::Picker(Slot::Skin));
        }
        Content::Bricks(_) => {
            cx.bricks.import(path);
            cx.go_to(Route::BrickSets);
        }
        Content::Replay(replay) => cx.go_to(Route::Replay { replay, file: None }),
        Content::Fumen(pages) => {
            let seed = cx.fresh_seed();
            let setup = fumen::setup(&pages, 0, cx.blocks_setup(cx.settings.rules, Mode::PRACTICE, seed));
            cx.go_to(Route::NewBlocks(NewBlocksGame { pages, ..NewBlocksGame::new(setup) }));
        }
        Content::Record(record) => {
            // A file that has changed since it was read holds work that is not in the record.
            let file = OwnFile::find(&cx.store, &path).filter(|_| cx.store.disk.stamp(&path) == stamp);
            cx.go_to(Route::study(record, file));
        }
        Content::Settings(_) => cx.go_to(Route::Options),
        Content::Scores(_) | Content::Save(_) => {}
    }
}
