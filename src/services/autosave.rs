//! Gets what has changed onto the disk, a round at a time and off the window's thread.

use super::jobs::{Jobs, Lane, Mailbox};
use crate::screens::Context;
use crate::store::blocks::scores::{self, Score, Scores};
use crate::store::{Problem, Settings, Stamp, Store, saves, settings};

/// Writes or removes one thing. A later chore for the same thing makes it needless.
struct PendingWrite {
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
    failed: Vec<PendingWrite>,
    problems: Vec<Problem>,
}

pub struct Autosave {
    saved: Settings,
    /// What was last sent to be saved. None until there is a file, so that the first run makes one.
    sent: Option<Settings>,
    settings_stamp: Option<Stamp>,
    /// Kept until they are seen in the file, so a full disk only delays them.
    unsaved_scores: Vec<Score>,
    /// Those that have failed stay here, and are tried again in each round.
    writes: Vec<PendingWrite>,
    is_due: bool,
    round: Mailbox<Report>,
    /// What the player has heard of: a full disk is not news every two seconds.
    warned_of: Vec<Problem>,
}

impl Autosave {
    pub fn new(settings: &Settings, store: &Store, jobs: &mut Jobs) -> Autosave {
        let (settings_stamp, store) = (store.disk.stamp(&store.settings_file), store.clone());
        let round = jobs.start(Lane::Saving, move || {
            let (scores, problem) = scores::load(&store);
            Report { scores: Some(scores), problems: Vec::from_iter(problem), ..Report::default() }
        });
        Autosave {
            saved: settings.clone(),
            sent: settings_stamp.map(|_| settings.clone()),
            settings_stamp,
            unsaved_scores: Vec::new(),
            is_due: false,
            writes: Vec::new(),
            round,
            warned_of: Vec::new(),
        }
    }

    pub fn add_write(
        &mut self,
        subject: String,
        work: impl Fn(&Store) -> Result<(), Problem> + Send + 'static,
    ) {
        self.writes.retain(|write| write.subject != subject);
        self.writes.push(PendingWrite { subject, work: Box::new(work) });
        self.is_due = true;
    }

    /// The player may have made room on the disk.
    pub fn try_again(&mut self) {
        self.is_due |= !self.writes.is_empty()
            || !self.unsaved_scores.is_empty()
            || self.sent.as_ref() != Some(&self.saved);
    }

    /// Why some game, result or drawing of the player's is not on the disk.
    pub fn failure(&self) -> Option<&Problem> {
        self.warned_of.first().filter(|_| !self.writes.is_empty() || !self.unsaved_scores.is_empty())
    }

    /// Nothing of ours is on its way to this file.
    pub fn has_saved(&self, subject: &str) -> bool {
        !self.is_yet_to_save(subject) && !self.round.is_expecting()
    }

    pub fn is_yet_to_save(&self, subject: &str) -> bool {
        self.writes.iter().any(|write| write.subject == subject)
    }
}

impl Context {
    pub fn add_score(&mut self, score: Score) {
        self.scores.0.push(score.clone());
        self.autosave.unsaved_scores.push(score);
        self.autosave.is_due = true;
    }

    /// A round waits for the one before, so a slow disk gets fewer writes, not a backlog.
    pub fn start_saving(&mut self) {
        let autosave = &mut self.autosave;
        if autosave.round.is_expecting() {
            return;
        }
        if let Some(games) = self.blocks_shelf.take_unsaved() {
            autosave.add_write("blocks/".into(), move |store| saves::save(store, &games));
        }
        if let Some(games) = self.gomoku_shelf.take_unsaved() {
            autosave.add_write("gomoku/".into(), move |store| saves::save(store, &games));
        }
        if !std::mem::take(&mut autosave.is_due) && autosave.sent.as_ref() == Some(&self.settings) {
            return;
        }
        let is_first = autosave.sent.replace(self.settings.clone()).is_none();
        let change = (is_first || autosave.saved != self.settings)
            .then(|| (autosave.saved.clone(), self.settings.clone()));
        let new_scores = Some(autosave.unsaved_scores.clone()).filter(|scores| !scores.is_empty());
        let (store, writes) = (self.store.clone(), std::mem::take(&mut autosave.writes));
        autosave.round =
            self.jobs.start(Lane::Saving, move || save_round(&store, change, new_scores, writes));
    }

    pub fn collect_saving(&mut self) {
        let autosave = &mut self.autosave;
        let Some(report) = autosave.round.take() else { return };
        if let Some((saved, stamp)) = report.settings {
            (autosave.saved, autosave.settings_stamp) = (saved, stamp);
        }
        if let Some(mut scores) = report.scores {
            autosave.unsaved_scores.retain(|score| !scores.0.contains(score));
            scores.0.extend(autosave.unsaved_scores.iter().cloned());
            self.scores = scores;
            self.ui.repaint();
        }
        let still_wanted: Vec<_> = report
            .failed
            .into_iter()
            .filter(|old| autosave.writes.iter().all(|new| new.subject != old.subject))
            .collect();
        autosave.writes.splice(..0, still_wanted);
        for problem in report.problems.iter().filter(|problem| !autosave.warned_of.contains(problem)) {
            self.notices.warn(problem.clone());
        }
        autosave.warned_of = report.problems;
    }

    /// Takes in edits made to the file by hand, unless we have changes of our own on the way to it.
    pub fn reread_settings(&mut self) {
        let stamp = self.store.disk.stamp(&self.store.settings_file);
        if stamp == self.autosave.settings_stamp || self.autosave.saved != self.settings {
            return;
        }
        self.autosave.settings_stamp = stamp;
        match settings::read(&self.store, &self.store.settings_file) {
            Ok((settings, problems)) => {
                (self.autosave.saved, self.autosave.sent) = (settings.clone(), Some(settings.clone()));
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
    writes: Vec<PendingWrite>,
) -> Report {
    let mut report = Report::default();
    if let Some(new_scores) = new_scores {
        report.scores = scores::add(store, &new_scores).map_err(|problem| report.problems.push(problem)).ok();
    }
    for write in writes {
        if let Err(problem) = (write.work)(store) {
            report.problems.push(problem);
            report.failed.push(write);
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
