//! What the player has achieved: scores in blocks, results against the Gomoku engine, and solved puzzles.

use super::autosave::Autosave;
use crate::store::Store;
use crate::store::blocks::scores::{Score, Scores};
use crate::store::gomoku::tally::{PlayerResult, Tally};
use crate::store::progress::{ProgressFile, SolvedPuzzles};
use crate::ui::Notices;

/// Each change shows here at once. On the disk it is added to what is there, which another copy of the
/// program may have changed.
pub struct Progress {
    /// Empty until autosave has read the file, which can be long.
    pub scores: Scores,
    pub tally: Tally,
    pub puzzles: SolvedPuzzles,
}

impl Progress {
    pub fn load(store: &Store, notices: &mut Notices) -> Progress {
        let tally = Tally::load_or_empty(store);
        let puzzles = SolvedPuzzles::load_or_empty(store);
        for problem in [tally.problem, puzzles.problem].into_iter().flatten() {
            notices.warn(problem);
        }
        Progress { scores: Scores::default(), tally: tally.value, puzzles: puzzles.value }
    }

    pub fn add_score(&mut self, score: Score, autosave: &mut Autosave) {
        self.scores.all.push(score.clone());
        autosave.add_score(score);
    }

    pub fn count_gomoku_game(&mut self, level: u32, result: PlayerResult, autosave: &mut Autosave) {
        self.tally.add(level, result);
        // Each game has a subject of its own, so that a later write does not replace an earlier one.
        let subject = format!("tally/{level}/{:?}", self.tally.against(level));
        autosave.add_write(subject, move |store| Tally::update(store, |tally| tally.add(level, result)));
    }

    pub fn mark_solved(&mut self, id: String, autosave: &mut Autosave) {
        self.puzzles.solved.insert(id.clone());
        autosave.add_write(format!("puzzle/{id}"), move |store| {
            SolvedPuzzles::update(store, |puzzles| {
                puzzles.solved.insert(id.clone());
            })
        });
    }
}
