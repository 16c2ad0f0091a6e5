//! Gets what has changed onto the disk, a round at a time and off the window's thread.

use super::Context;
use super::jobs::{Jobs, Lane, Mailbox};
use crate::store::scores::{self, Score, Scores};
use crate::store::{Problem, Settings, Stamp, Store, saves, settings};

/// Writes or removes one thing. A later chore for the same thing makes it needless.
struct Chore {
    subject: String,
    work: Box<Work>,
}

type Work = dyn Fn(&Store) -> Result<(), Problem> + Send;

#[derive(Default)]
struct Report {
    /// The settings and the file's stamp, if they were written.
    settings: Option<(Settings, Option<Stamp>)>,
    /// All the scores in the file, if it was read.
    scores: Option<Scores>,
    failed: Vec<Chore>,
    problems: Vec<Problem>,
}

pub struct Keeper {
    saved: Settings,
    /// What was last sent to be saved. None until there is a file, so that the first run makes one.
    sent: Option<Settings>,
    settings_stamp: Option<Stamp>,
    /// Kept until they are seen in the file, so a full disk only delays them.
    unsaved_scores: Vec<Score>,
    /// Those that have failed stay here, and are tried again in each round.
    chores: Vec<Chore>,
    is_due: bool,
    round: Mailbox<Report>,
    /// What the player has heard of: a full disk is not news every two seconds.
    warned_of: Vec<Problem>,
}

impl Keeper {
    pub fn new(settings: &Settings, store: &Store, jobs: &mut Jobs) -> Keeper {
        let (settings_stamp, store) = (store.disk.stamp(&store.settings_file), store.clone());
        let round = jobs.start(Lane::Saving, move || {
            let (scores, problem) = scores::load(&store);
            Report { scores: Some(scores), problems: Vec::from_iter(problem), ..Report::default() }
        });
        Keeper {
            saved: settings.clone(),
            sent: settings_stamp.map(|_| settings.clone()),
            settings_stamp,
            unsaved_scores: Vec::new(),
            is_due: false,
            chores: Vec::new(),
            round,
            warned_of: Vec::new(),
        }
    }

    pub fn add_chore(
        &mut self,
        subject: String,
        work: impl Fn(&Store) -> Result<(), Problem> + Send + 'static,
    ) {
        self.chores.retain(|chore| chore.subject != subject);
        self.chores.push(Chore { subject, work: Box::new(work) });
        self.is_due = true;
    }

    /// The player may have made room on the disk.
    pub fn try_again(&mut self) {
        self.is_due |= !self.chores.is_empty()
            || !self.unsaved_scores.is_empty()
            || self.sent.as_ref() != Some(&self.saved);
    }

    /// Why some game, result or drawing of the player's is not on the disk.
    pub fn failure(&self) -> Option<&Problem> {
        self.warned_of.first().filter(|_| !self.chores.is_empty() || !self.unsaved_scores.is_empty())
    }

    /// Nothing of ours is on its way to this file.
    pub fn has_saved(&self, subject: &str) -> bool {
        !self.is_yet_to_save(subject) && !self.round.is_expecting()
    }

    pub fn is_yet_to_save(&self, subject: &str) -> bool {
        self.chores.iter().any(|chore| chore.subject == subject)
    }
}

impl Context {
    pub fn add_score(&mut self, score: Score) {
        self.scores.0.push(score.clone());
        self.keeper.unsaved_scores.push(score);
        self.keeper.is_due = true;
    }

    /// A round waits for the one before, so a slow disk gets fewer writes, not a backlog.
    pub(super) fn start_saving(&mut self) {
        let keeper = &mut self.keeper;
        if keeper.round.is_expecting() {
            return;
        }
        if let Some(games) = self.blocks_shelf.take_unsaved() {
            keeper.add_chore("blocks/".into(), move |store| saves::save(store, &games));
        }
        if let Some(games) = self.gomoku_shelf.take_unsaved() {
            keeper.add_chore("gomoku/".into(), move |store| saves::save(store, &games));
        }
        if !std::mem::take(&mut keeper.is_due) && keeper.sent.as_ref() == Some(&self.settings) {
            return;
        }
        let is_first = keeper.sent.replace(self.settings.clone()).is_none();
        let change = (is_first || keeper.saved != self.settings)
            .then(|| (keeper.saved.clone(), self.settings.clone()));
        let new_scores = Some(keeper.unsaved_scores.clone()).filter(|scores| !scores.is_empty());
        let (store, chores) = (self.store.clone(), std::mem::take(&mut keeper.chores));
        keeper.round = self.jobs.start(Lane::Saving, move || save_round(&store, change, new_scores, chores));
    }

    pub(super) fn collect_saving(&mut self) {
        let keeper = &mut self.keeper;
        let Some(report) = keeper.round.take() else { return };
        if let Some((saved, stamp)) = report.settings {
            (keeper.saved, keeper.settings_stamp) = (saved, stamp);
        }
        if let Some(mut scores) = report.scores {
            keeper.unsaved_scores.retain(|score| !scores.0.contains(score));
            scores.0.extend(keeper.unsaved_scores.iter().cloned());
            self.scores = scores;
            self.ui.repaint();
        }
        let still_wanted: Vec<_> = report
            .failed
            .into_iter()
            .filter(|old| keeper.chores.iter().all(|new| new.subject != old.subject))
            .collect();
        keeper.chores.splice(..0, still_wanted);
        for problem in report.problems.iter().filter(|problem| !keeper.warned_of.contains(problem)) {
            self.notices.warn(problem.clone());
        }
        keeper.warned_of = report.problems;
    }

    /// Takes in edits made to the file by hand, unless we have changes of our own on the way to it.
    pub(super) fn reread_settings(&mut self) {
        let stamp = self.store.disk.stamp(&self.store.settings_file);
        if stamp == self.keeper.settings_stamp || self.keeper.saved != self.settings {
            return;
        }
        self.keeper.settings_stamp = stamp;
        match settings::read(&self.store, &self.store.settings_file) {
            Ok((settings, problems)) => {
                (self.keeper.saved, self.keeper.sent) = (settings.clone(), Some(settings.clone()));
                self.settings = settings;
                self.warn_of(problems);
            }
            Err(problem) => self.notices.warn(problem),
        }
    }
}

fn save_round(
    store: &Store,
    change: Option<(Settings, Settings)>,
    new_scores: Option<Vec<Score>>,
    chores: Vec<Chore>,
) -> Report {
    let mut report = Report::default();
    if let Some(new_scores) = new_scores {
        report.scores = scores::add(store, &new_scores).map_err(|problem| report.problems.push(problem)).ok();
    }
    for chore in chores {
        if let Err(problem) = (chore.work)(store) {
            report.problems.push(problem);
            report.failed.push(chore);
        }
    }
    if let Some((old, new)) = change {
        match settings::save(store, &old, &new) {
            Ok(notice) => {
                report.settings = Some((new, store.disk.stamp(&store.settings_file)));
                report.problems.extend(notice);
            }
            Err(problem) => report.problems.push(problem),
        }
    }
    report
}
