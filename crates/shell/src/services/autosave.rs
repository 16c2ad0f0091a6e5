//! Gets what has changed onto the disk, a round at a time and off the window's thread.

use std::path::PathBuf;

use super::jobs::{Jobs, Lane, Mailbox};
use crate::store::blocks::scores::{self, Score, Scores};
use crate::store::settings::LoadedSettings;
use crate::store::{Loaded, Problem, Settings, Stamp, Store, settings};
use crate::text::{Phrase, files};
use crate::ui::Notices;

/// Writes or removes one thing. A later write with the same subject replaces it.
struct PendingWrite {
    subject: String,
    work: Box<Work>,
}

/// A write that succeeds may still have something to tell the player.
type Work = dyn Fn(&Store) -> Result<Option<Problem>, Problem> + Send;

/// Everything that one job writes.
struct Round {
    scores: Vec<Score>,
    writes: Vec<PendingWrite>,
    settings: Option<SettingsChange>,
}

/// Only what differs is written, which spares the player's own edits to the file.
struct SettingsChange {
    old: Settings,
    new: Settings,
}

/// What the settings file holds, as far as we know.
struct SettingsFile {
    settings: Settings,
    stamp: Option<Stamp>,
}

/// What came of a round.
#[derive(Default)]
struct Report {
    /// If it was written.
    settings_file: Option<SettingsFile>,
    /// All the scores in the file, if it was read.
    scores: Option<Scores>,
    /// How many of the unsaved scores were written.
    saved_scores: usize,
    failed: Vec<PendingWrite>,
    problems: Vec<Problem>,
}

pub struct Autosave {
    store: Store,
    jobs: Jobs,
    settings_file: SettingsFile,
    /// What was last sent to be saved. None until there is a file, so that the first run makes one.
    sent_settings: Option<Settings>,
    /// Kept until they are in the file, so a full disk only delays them.
    unsaved_scores: Vec<Score>,
    /// Those that have failed stay here, and are tried again in each round.
    writes: Vec<PendingWrite>,
    is_round_due: bool,
    report: Mailbox<Report>,
    /// The problems of the last round. A full disk is reported once, not every two seconds.
    reported: Vec<Problem>,
}

impl Autosave {
    /// `settings` are those just read from the file. The first round only reads the scores.
    pub fn new(store: &Store, jobs: &Jobs, settings: &Settings) -> Autosave {
        let stamp = store.disk.stamp(&store.settings_file);
        let store_for_job = store.clone();
        let report = jobs.start(Lane::Saving, move || {
            let Loaded { value: scores, problem } = scores::load(&store_for_job);
            Report { scores: Some(scores), problems: problem.into_iter().collect(), ..Report::default() }
        });
        Autosave {
            store: store.clone(),
            jobs: jobs.clone(),
            settings_file: SettingsFile { settings: settings.clone(), stamp },
            sent_settings: if stamp.is_some() { Some(settings.clone()) } else { None },
            unsaved_scores: Vec::new(),
            writes: Vec::new(),
            is_round_due: false,
            report,
            reported: Vec::new(),
        }
    }

    pub fn add_write(
        &mut self,
        subject: String,
        work: impl Fn(&Store) -> Result<(), Problem> + Send + 'static,
    ) {
        self.add_write_with_notice(subject, move |store| work(store).map(|()| None));
    }

    /// As `add_write`, for one that may have to say that it set a damaged file aside.
    pub fn add_write_with_notice(
        &mut self,
        subject: String,
        work: impl Fn(&Store) -> Result<Option<Problem>, Problem> + Send + 'static,
    ) {
        self.writes.retain(|write| write.subject != subject);
        self.writes.push(PendingWrite { subject, work: Box::new(work) });
        self.is_round_due = true;
    }

    pub fn add_score(&mut self, score: Score) {
        self.unsaved_scores.push(score);
        self.is_round_due = true;
    }

    /// Retries whatever has failed. The player may have made room on the disk.
    pub fn try_again(&mut self) {
        let settings_failed = self.sent_settings.as_ref() != Some(&self.settings_file.settings);
        if self.has_unsaved_work() || settings_failed {
            self.is_round_due = true;
        }
    }

    /// Why some game, result or drawing of the player's is not on the disk.
    pub fn failure(&self) -> Option<&Problem> {
        if self.has_unsaved_work() { self.reported.first() } else { None }
    }

    fn has_unsaved_work(&self) -> bool {
        !self.writes.is_empty() || !self.unsaved_scores.is_empty()
    }

    /// No write with this subject is waiting, and no round is under way.
    pub fn has_saved(&self, subject: &str) -> bool {
        !self.is_pending(subject) && !self.is_busy()
    }

    /// A round is under way, so a file that is read now may be about to change.
    pub fn is_busy(&self) -> bool {
        self.report.is_expecting()
    }

    /// A write with this subject waits for the next round.
    pub fn is_pending(&self, subject: &str) -> bool {
        self.writes.iter().any(|write| write.subject == subject)
    }

    /// A round waits for the one before, so a slow disk gets fewer writes, not a backlog.
    pub fn start_round(&mut self, settings: &Settings) {
        if self.is_busy() {
            return;
        }
        if !self.is_round_due && self.sent_settings.as_ref() == Some(settings) {
            return;
        }
        let mut round = Round {
            scores: self.unsaved_scores.clone(),
            writes: std::mem::take(&mut self.writes),
            settings: None,
        };
        let saved = &self.settings_file.settings;
        if self.sent_settings.is_none() || saved != settings {
            round.settings = Some(SettingsChange { old: saved.clone(), new: settings.clone() });
        }
        self.sent_settings = Some(settings.clone());
        self.is_round_due = false;
        let store = self.store.clone();
        self.report = self.jobs.start(Lane::Saving, move || round.save(&store));
    }

    /// Takes in a round that has ended. If it read the scores, returns them with those still to be saved.
    pub fn collect_round(&mut self, notices: &mut Notices) -> Option<Scores> {
        let report = self.report.take()?;
        if let Some(settings_file) = report.settings_file {
            self.settings_file = settings_file;
        }

        let mut failed = report.failed;
        failed.retain(|write| !self.is_pending(&write.subject));
        self.writes.splice(..0, failed);
        for problem in &report.problems {
            if !self.reported.contains(problem) {
                notices.warn(problem.clone());
            }
        }
        self.reported = report.problems;

        let mut scores = report.scores?;
        self.unsaved_scores.drain(..report.saved_scores);
        for score in &self.unsaved_scores {
            scores.add(score.clone());
        }
        Some(scores)
    }

    /// Another file takes the place of the usual one, for the rest of the run.
    pub fn switch_settings_file(&mut self, path: PathBuf, current: &mut Settings, notices: &mut Notices) {
        self.store.settings_file = path;
        self.settings_file = SettingsFile { settings: current.clone(), stamp: None };
        self.reread_settings(current, notices);
    }

    /// Takes in edits made to the file by hand, unless we have changes of our own on the way to it.
    pub fn reread_settings(&mut self, current: &mut Settings, notices: &mut Notices) {
        let stamp = self.store.disk.stamp(&self.store.settings_file);
        if stamp == self.settings_file.stamp || self.settings_file.settings != *current {
            return;
        }
        self.settings_file.stamp = stamp;
        match settings::read(&self.store, &self.store.settings_file) {
            Ok(LoadedSettings { settings: edited, problems, .. }) => {
                self.settings_file.settings = edited.clone();
                self.sent_settings = Some(edited.clone());
                *current = edited;
                warn_in_one_notice(problems, notices);
            }
            Err(problem) => notices.warn(problem),
        }
    }
}

impl Round {
    fn save(self, store: &Store) -> Report {
        let mut report = Report::default();
        if !self.scores.is_empty() {
            match scores::add(store, &self.scores) {
                Ok(Loaded { value: all, problem: notice }) => {
                    report.scores = Some(all);
                    report.saved_scores = self.scores.len();
                    report.problems.extend(notice);
                }
                Err(problem) => report.problems.push(problem),
            }
        }
        for write in self.writes {
            match (write.work)(store) {
                Ok(notice) => report.problems.extend(notice),
                Err(problem) => {
                    report.problems.push(problem);
                    report.failed.push(write);
                }
            }
        }
        if let Some(SettingsChange { old, new }) = self.settings {
            match settings::save(store, &old, &new) {
                Ok(warning) => {
                    let stamp = store.disk.stamp(&store.settings_file);
                    report.settings_file = Some(SettingsFile { settings: new, stamp });
                    report.problems.extend(warning);
                }
                Err(problem) => report.problems.push(problem),
            }
        }
        report
    }
}

/// Names the first of a file's problems, and counts the others.
pub fn warn_in_one_notice(problems: Vec<Problem>, notices: &mut Notices) {
    let others = problems.len().saturating_sub(1);
    match problems.into_iter().next() {
        Some(first) if others > 0 => {
            notices.warn(files::MORE_PROBLEMS.with([first.into(), Phrase::of(others)]))
        }
        Some(only) => notices.warn(only),
        None => {}
    }
}
