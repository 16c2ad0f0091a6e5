//! What the player asks to have done with files: showing a folder, saving a game, starring a replay.

use std::path::PathBuf;
use std::sync::Arc;

use super::desktop::Desktop;
use super::jobs::{Jobs, Lane, Mailbox};
use super::writes::{Reply, Writer, Writes};
use crate::blocks::school::TaskSet;
use crate::gomoku::record::Record;
use crate::store::Store;
use crate::store::blocks::{puzzles, replays};
use crate::store::gomoku::games::{self, Format};
use crate::store::gomoku::my_games;
use crate::text::{Phrase, common, study};
use crate::ui::Notices;

/// How many seconds ahead to look for a name that no game has.
const MAX_NAME_TRIES: i64 = 10_000;

pub struct Files {
    store: Store,
    desktop: Arc<dyn Desktop>,
    jobs: Jobs,
    warnings: Mailbox<Phrase>,
    saved_copies: Writes<PathBuf>,
    stars: Writes<()>,
    /// The latest moment that has been given to a game as its name.
    last_game_moment: i64,
    /// Where our own file dialog starts next time.
    pub last_browsed: Option<PathBuf>,
}

impl Files {
    pub fn new(store: &Store, desktop: &Arc<dyn Desktop>, jobs: &Jobs, writer: &Writer) -> Files {
        Files {
            store: store.clone(),
            desktop: Arc::clone(desktop),
            jobs: jobs.clone(),
            warnings: Mailbox::default(),
            saved_copies: writer.writes(),
            stars: writer.writes(),
            last_game_moment: 0,
            last_browsed: None,
        }
    }

    /// Where a job leaves what the player must be told, whichever screen is open by then.
    pub fn warnings(&self) -> Mailbox<Phrase> {
        self.warnings.clone()
    }

    pub fn show_folder(&self, folder: PathBuf) {
        let desktop = Arc::clone(&self.desktop);
        let warnings = self.warnings();
        self.jobs.start(Lane::Waiting, move || {
            if !desktop.show_folder(&folder) {
                warnings.put(common::NO_FILE_MANAGER.of(folder.display()));
            }
        });
    }

    /// Nothing is ever written over: if the name is taken, the copy gets the next free one.
    pub fn save_game_as(&self, path: PathBuf, record: Record, format: Format) -> Reply {
        let store = self.store.clone();
        self.saved_copies.start(move || {
            let path = store.free_path(&path);
            games::save(&store, &path, &record, format)?;
            Ok(path)
        })
    }

    pub fn save_puzzles(&self, title: String, set: TaskSet) -> Reply {
        let store = self.store.clone();
        self.saved_copies.start(move || puzzles::save(&store, &title, &set))
    }

    /// The star is part of a replay's name, so the result is its new name. A failure becomes a notice.
    pub fn toggle_star(&self, name: String, new_name: Mailbox<String>) {
        let store = self.store.clone();
        self.stars.start(move || {
            // An earlier toggle may have been waiting when this one was asked for.
            let name = replays::current_name(&store, &name);
            new_name.put(replays::toggle_star(&store, &name)?);
            Ok(())
        });
    }

    /// A moment of local time that names no game yet, on the disk or on its way there.
    pub fn fresh_game_moment(&mut self) -> i64 {
        let now = self.desktop.local_now().unix_timestamp().max(self.last_game_moment + 1);
        let is_free = |&moment: &i64| self.store.disk.stamp(&my_games::path(&self.store, moment)).is_none();
        self.last_game_moment = (now..now + MAX_NAME_TRIES).find(is_free).unwrap_or(now);
        self.last_game_moment
    }

    pub fn update(&mut self, notices: &mut Notices) {
        for path in self.saved_copies.collect() {
            notices.inform(study::SAVED_AS.of(path.display()));
        }
        self.stars.collect();
        while let Some(warning) = self.warnings.take() {
            notices.warn(warning);
        }
    }
}
