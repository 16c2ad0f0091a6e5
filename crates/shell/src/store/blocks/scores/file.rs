//! Loading `scores.tsv` and adding to it. No valid line is ever changed or removed.

use std::path::{Path, PathBuf};

use super::cells;
use super::parse::ScoreFile;
use super::score::Score;
use super::tables::Scores;
use crate::store::{Loaded, Problem, Store};

/// More than a million games.
pub(super) const MAX_MEGABYTES: u64 = 256;

pub fn load(store: &Store) -> Loaded<Scores> {
    match store.with_lock(|| open(store)) {
        Ok(file) => Loaded { value: file.scores, problem: file.problem },
        Err(problem) => {
            let scores = Scores { unreadable: Some(problem.clone()), ..Scores::default() };
            Loaded::with_problem(scores, problem)
        }
    }
}

/// Returns all that the file then holds, which includes what other copies of the program have added.
pub fn add(store: &Store, new: &[Score]) -> Result<Loaded<Scores>, Problem> {
    store.with_lock(|| {
        let ScoreFile { mut source, columns, mut scores, problem, .. } = open(store)?;
        if !source.ends_with('\n') {
            source.push('\n');
        }
        for score in new {
            source += &columns.write_line(&cells::write(score));
            scores.add(score.clone());
        }
        store.write_text_up_to(&path(store), &source, MAX_MEGABYTES)?;
        Ok(Loaded { value: scores, problem })
    })
}

/// Changes nothing on disk. A line that cannot be read is skipped.
pub fn read(store: &Store, path: &Path) -> Result<ScoreFile, Problem> {
    ScoreFile::parse(path, store.read_text_up_to(path, MAX_MEGABYTES)?)
}

/// Reads the player's file, and repairs it. One that is not a list of scores at all is set aside.
fn open(store: &Store) -> Result<ScoreFile, Problem> {
    let path = path(store);
    if !store.exists(&path) {
        return Ok(ScoreFile::empty());
    }
    match read(store, &path) {
        Ok(mut file) => {
            // If the repair fails the scores are still good, and the damage is reported again next time.
            let _ = remove_bad_lines(store, &mut file);
            Ok(file)
        }
        Err(problem) if problem.forbids_writing => Err(problem),
        Err(problem) => {
            let notice = store.set_aside(problem)?;
            Ok(ScoreFile { problem: Some(notice), ..ScoreFile::empty() })
        }
    }
}

/// Backs the file up and takes the bad lines out of it, so that the player is warned once.
fn remove_bad_lines(store: &Store, file: &mut ScoreFile) -> Result<(), Problem> {
    let Some(problem) = file.problem.clone() else { return Ok(()) };
    let notice = store.back_up(problem)?;

    let mut source = String::new();
    let mut kept_from = 0;
    for line in &file.bad_lines {
        source += &file.source[kept_from..line.start];
        kept_from = line.end;
    }
    source += &file.source[kept_from..];

    store.write_text_up_to(&path(store), &source, MAX_MEGABYTES)?;
    file.source = source;
    file.problem = Some(notice);
    Ok(())
}

fn path(store: &Store) -> PathBuf {
    store.data_folder.join("scores.tsv")
}
