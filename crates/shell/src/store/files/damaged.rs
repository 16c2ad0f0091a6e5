//! Keeping a damaged file as `name.damaged`, so that writing a valid one destroys nothing.

use std::io;
use std::path::Path;

use super::{Problem, Store, file_name};
use crate::text::{Phrase, files as text};

impl Store {
    /// Moves the problem's file out of the way. Returns a notice of the problem and the file's new name.
    pub(in crate::store) fn set_aside(&self, problem: Problem) -> Result<Problem, Problem> {
        self.keep_damaged(problem, |path, backup| self.disk.rename(path, backup))
    }

    /// As `set_aside`, but copies the file, for one that is about to be repaired in place.
    pub(in crate::store) fn back_up(&self, problem: Problem) -> Result<Problem, Problem> {
        self.keep_damaged(problem, |path, backup| self.disk.write(backup, &self.disk.read(path)?))
    }

    fn keep_damaged(
        &self,
        problem: Problem,
        move_or_copy: impl FnOnce(&Path, &Path) -> io::Result<()>,
    ) -> Result<Problem, Problem> {
        let failure = |error| Problem::from_io(&problem.path, &error).while_saving();
        // Moving a link would leave a plain file in its place after the next write.
        let path = self.disk.follow_links(&problem.path).map_err(failure)?;
        let backup = self.free_path(&path.with_added_extension("damaged"));
        move_or_copy(&path, &backup).map_err(failure)?;
        let cause = text::SET_ASIDE.with([problem.cause, Phrase::of(file_name(&backup))]);
        Ok(Problem { cause, ..problem })
    }
}
