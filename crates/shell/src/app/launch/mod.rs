//! What a run was asked to start with. None of its options is saved.

mod blocks;
mod error;
mod gomoku;
mod meeting;

use std::path::PathBuf;

pub use blocks::{BlocksOptions, RulesOption};
pub use error::LaunchError;
pub use gomoku::GomokuOptions;
pub use meeting::MeetingOptions;

use crate::blocks::Mode;
use crate::blocks::formats::fumen;
use crate::gfx::Size;
use crate::gomoku::record::Record;
use crate::screens::{Context, NewBlocksGame, Route};
use crate::services::skins::Slot;
use crate::store::bundle::File;
use crate::store::gomoku::games;
use crate::store::gomoku::study_file::OwnFile;
use crate::store::incoming::brought::Brought;
use crate::store::incoming::identify::{self, Content};
use crate::store::{Problem, Stamp, Store};
use crate::text::{Language, common};

/// So much of a database is read in about a tenth of a second.
const LARGE_DATABASE_BYTES: u64 = 4 << 20;

#[derive(Default)]
pub struct Launch {
    pub size: Option<Size>,
    pub language: Option<Language>,
    pub mute: bool,
    pub destination: Destination,
    /// With a game as the destination: it is played with a friend at another computer.
    pub meeting: Option<MeetingOptions>,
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
    /// A database of games that would keep the window waiting, and so is read once that is open.
    LargeDatabase(PathBuf),
}

impl Destination {
    pub fn file(path: PathBuf, store: &Store) -> Destination {
        let stamp = store.disk.stamp(&path);
        if stamp.is_some_and(|stamp| stamp.bytes > LARGE_DATABASE_BYTES) && games::is_database(store, &path) {
            return Destination::LargeDatabase(path);
        }
        let content = identify::read_to_open(store, &path);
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
            Destination::Blocks(options) if let Some(meeting) = self.meeting => {
                meeting.play_blocks(options, cx)?
            }
            Destination::Gomoku(options) if let Some(meeting) = self.meeting => {
                meeting.play_gomoku(options, cx)?
            }
            Destination::Blocks(options) => {
                let game = options.game(cx)?;
                cx.go_to(Route::NewBlocks(game));
            }
            Destination::Gomoku(options) => {
                let contest = options.contest(cx)?;
                cx.go_to(Route::NewGomoku(contest));
            }
            Destination::Study(record) => cx.go_to(Route::study(record, None)),
            Destination::File(path, Ok(content), stamp) => open(Brought::file(path), content, stamp, cx),
            // A file dropped on the program has no terminal, so its problem is shown in the window.
            Destination::File(_, Err(problem), _) => cx.notices.warn(problem),
            Destination::LargeDatabase(path) => cx.opener.bring(Brought::file(path), &mut cx.notices),
        }
        Ok(())
    }
}

/// Shows what has been read from a file or a text. `stamp` is the file's before it was read.
pub(super) fn open(brought: Brought, content: Content, stamp: Option<Stamp>, cx: &mut Context) {
    let (path, text) = match &brought {
        Brought::Files(paths) => (Some(paths[0].clone()), ""),
        Brought::Text(text) => (None, text.as_str()),
        Brought::Picture(_) => (None, ""),
    };
    match content {
        Content::Skin(_) => {
            cx.go_to(Route::Picker(Slot::Skin));
            cx.library.import(Slot::Skin, brought, &cx.skins, &mut cx.notices);
        }
        Content::Pack(pack) => {
            cx.go_to(Route::Packs);
            cx.go_to(Route::Pack(pack));
        }
        Content::Theme(_) => {
            match path {
                Some(path) => cx.themes.import(path),
                None => cx.themes.import_text(text.to_owned()),
            }
            cx.go_to(Route::Options);
        }
        Content::Bricks(_) => {
            match path {
                Some(path) => drop(cx.bricks.import(path)),
                None => cx.bricks.import_text(File::new("pasted.bricks", text)),
            }
            cx.go_to(Route::BrickSets);
        }
        Content::Rules(_) => {
            match path {
                Some(path) => drop(cx.rules.import(path)),
                None => cx.rules.import_text(text.to_owned()),
            }
            cx.go_to(Route::BlocksSetup);
        }
        Content::Replay(replay) => cx.go_to(Route::Replay { replay, file: None }),
        Content::Puzzles(set) => cx.go_to(Route::BlocksPuzzles(set)),
        Content::Fumen(pages) | Content::TextField(pages) => {
            let seed = cx.fresh_seed();
            let setup = fumen::setup(&pages, 0, cx.blocks_setup(Mode::PRACTICE, seed));
            cx.go_to(Route::NewBlocks(NewBlocksGame { pages, ..NewBlocksGame::new(setup) }));
        }
        Content::Record(record) => {
            // A file that has changed since it was read holds work that is not in the record.
            let unchanged = path.filter(|path| cx.store.disk.stamp(path) == stamp);
            let file = unchanged.and_then(|path| OwnFile::find(&cx.store, &path));
            cx.go_to(Route::study(record, file));
        }
        Content::Collection(collection) => cx.go_to(Route::Collection(collection.into(), None)),
        Content::Settings(_) => {
            if let Some(path) = path.filter(|path| *path != cx.store.settings_file) {
                cx.notices.inform(common::OTHER_SETTINGS.of(path.display()));
                cx.store.settings_file.clone_from(&path);
                cx.autosave.switch_settings_file(path, &mut cx.settings, &mut cx.notices);
            }
            cx.go_to(Route::Options);
        }
        Content::Scores(_) | Content::Save(_) | Content::Recipe(_) => {}
    }
}
