//! What the player has achieved: scores and matches in blocks, results against the Gomoku engine, puzzles and lessons.

use std::cell::OnceCell;

use super::autosave::Autosave;
use crate::blocks::career::Career;
use crate::gomoku::coach::puzzles::training::Training;
use crate::player::Player;
use crate::store::blocks::career::OutsideBot;
use crate::store::blocks::scores::{Score, Scores};
use crate::store::blocks::versus::VersusTally;
use crate::store::gomoku::outside_engine::OutsideEngine;
use crate::store::gomoku::tally::{PlayerResult, Tally};
use crate::store::progress::{ProgressFile, SolvedPuzzles};
use crate::store::together::{Preferences, SavedGames};
use crate::store::{Loaded, Store};
use crate::ui::Notices;

/// Each change shows here at once. On the disk it is added to what is there, which another copy of the
/// program may have changed.
pub struct Progress {
    /// Empty until autosave has read the file, which can be long.
    pub scores: Scores,
    pub versus: VersusTally,
    pub tally: Tally,
    pub puzzles: SolvedPuzzles,
    pub training: Training,
    /// Counts the changes to `training`, so that each is a write of its own.
    training_changes: u64,
    pub career: OnDemand<Career>,
    pub outside_bot: OnDemand<OutsideBot>,
    pub outside_engine: OnDemand<OutsideEngine>,
    pub together: OnDemand<Preferences>,
    pub games_together: OnDemand<SavedGames>,
}

/// A file that is not read until it is needed, so that it costs nothing at the start.
pub struct OnDemand<P> {
    store: Store,
    loaded: OnceCell<Loaded<P>>,
    /// Counts the changes, so that each is a write of its own.
    changes: u64,
}

impl<P: ProgressFile> OnDemand<P> {
    fn new(store: &Store) -> OnDemand<P> {
        OnDemand { store: store.clone(), loaded: OnceCell::new(), changes: 0 }
    }

    /// A damaged file is left for the next write to set aside, since only jobs may move it.
    fn loaded(&self) -> &Loaded<P> {
        self.loaded.get_or_init(|| {
            let path = P::path(&self.store);
            let read = if self.store.exists(&path) { P::read(&self.store, &path) } else { Ok(P::default()) };
            read.map_or_else(|problem| Loaded::with_problem(P::default(), problem), Loaded::new)
        })
    }

    pub fn get(&self) -> &P {
        &self.loaded().value
    }

    /// For a screen that shows the file's contents.
    pub fn warn_if_unreadable(&self, notices: &mut Notices) {
        if let Some(problem) = &self.loaded().problem {
            notices.warn(problem.clone());
        }
    }

    pub fn change(&mut self, change: Box<dyn Fn(&mut P) + Send + Sync>, autosave: &mut Autosave)
    where
        P: 'static,
    {
        self.loaded();
        if let Some(loaded) = self.loaded.get_mut() {
            change(&mut loaded.value);
            loaded.problem = None;
        }
        self.changes += 1;
        autosave.add_write_with_notice(format!("{}/{}", P::FILE, self.changes), move |store| {
            P::update(store, &change)
        });
    }
}

impl Progress {
    pub fn load(store: &Store, notices: &mut Notices) -> Progress {
        let versus = VersusTally::load_or_empty(store);
        let tally = Tally::load_or_empty(store);
        let puzzles = SolvedPuzzles::load_or_empty(store);
        let training = Training::load_or_empty(store);
        for problem in
            [versus.problem, tally.problem, puzzles.problem, training.problem].into_iter().flatten()
        {
            notices.warn(problem);
        }
        Progress {
            scores: Scores::default(),
            versus: versus.value,
            tally: tally.value,
            puzzles: puzzles.value,
            training: training.value,
            training_changes: 0,
            career: OnDemand::new(store),
            outside_bot: OnDemand::new(store),
            outside_engine: OnDemand::new(store),
            together: OnDemand::new(store),
            games_together: OnDemand::new(store),
        }
    }

    pub fn add_score(&mut self, score: Score, autosave: &mut Autosave) {
        self.scores.add(score.clone());
        autosave.add_score(score);
    }

    pub fn count_match(&mut self, opponent: Player, winning_side: usize, autosave: &mut Autosave) {
        self.versus.add(opponent, winning_side);
        // Each match has a subject of its own, so that a later write does not replace an earlier one.
        let subject = format!("versus/{opponent:?}/{:?}", self.versus.against(opponent));
        autosave.add_write_with_notice(subject, move |store| {
            VersusTally::update(store, |tally| tally.add(opponent, winning_side))
        });
    }

    pub fn count_gomoku_game(&mut self, level: u32, result: PlayerResult, autosave: &mut Autosave) {
        self.tally.add(level, result);

        let subject = format!("tally/{level}/{:?}", self.tally.against(level));
        autosave.add_write_with_notice(subject, move |store| {
            Tally::update(store, |tally| tally.add(level, result))
        });
    }

    pub fn train(&mut self, change: impl Fn(&mut Training) + Send + Sync + 'static, autosave: &mut Autosave) {
        change(&mut self.training);
        self.training_changes += 1;
        let subject = format!("training/{}", self.training_changes);
        autosave.add_write_with_notice(subject, move |store| Training::update(store, &change));
    }

    pub fn mark_solved(&mut self, id: String, autosave: &mut Autosave) {
        self.puzzles.solved.insert(id.clone());
        autosave.add_write_with_notice(format!("puzzle/{id}"), move |store| {
            SolvedPuzzles::update(store, |puzzles| {
                puzzles.solved.insert(id.clone());
            })
        });
    }
}
