//! What the player has achieved: scores and matches in blocks, results against the Gomoku engine, puzzles and lessons.

use super::autosave::Autosave;
use crate::gomoku::coach::puzzles::training::Training;
use crate::player::Player;
use crate::store::Store;
use crate::store::blocks::scores::{Score, Scores};
use crate::store::blocks::versus::VersusTally;
use crate::store::gomoku::tally::{PlayerResult, Tally};
use crate::store::progress::{ProgressFile, SolvedPuzzles};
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
