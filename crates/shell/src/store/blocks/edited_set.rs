//! Saving a brick set that is being edited, without losing either the edits or anyone else's.

use std::path::Path;

use super::brick_sets::{self, BrickSet, MAX_MEGABYTES};
use crate::blocks::Brick;
use crate::blocks::formats::brick_file;
use crate::store::{Problem, Store, file_name};
use crate::text::{Phrase, files as text};

pub struct EditedSet {
    /// Of the file that the edits go to.
    name: String,
    /// What that file held when it was opened or last saved.
    known_bricks: Vec<Brick>,
}

impl EditedSet {
    pub fn new(name: String, bricks: Vec<Brick>) -> EditedSet {
        EditedSet { name, known_bricks: bricks }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// If the file cannot be written or has been changed elsewhere, this and later saves go to a new one. Returns
    /// what the player should be told, if anything.
    pub fn save(&mut self, store: &Store, set: &BrickSet) -> Result<Option<Problem>, Problem> {
        let source = brick_file::write(&set.bricks, &set.comments);
        let notice = store.with_lock(|| {
            let path = brick_sets::path(store, &self.name);
            let obstacle = match self.save_in_place(store, &path, &source) {
                Ok(notice) => return Ok(notice),
                Err(obstacle) => obstacle,
            };

            let copy = store.free_path(&path);
            store.write_text_up_to(&copy, &source, MAX_MEGABYTES)?;
            self.name = file_name(&copy);
            let cause = text::EDITS_IN_COPY.with([obstacle.cause, Phrase::of(&self.name)]);
            Ok(Some(Problem::new(Path::new(&file_name(&path)), cause)))
        })?;
        self.known_bricks.clone_from(&set.bricks);
        Ok(notice)
    }

    /// A file that has meanwhile been damaged is set aside first.
    fn save_in_place(&self, store: &Store, path: &Path, source: &str) -> Result<Option<Problem>, Problem> {
        let mut notice = None;
        if store.exists(path) {
            match brick_sets::load_file(store, path) {
                Ok(stored) if stored.bricks == self.known_bricks => {}
                Ok(_) => return Err(Problem::new(path, text::CHANGED_ELSEWHERE)),
                Err(problem) if problem.forbids_writing => return Err(problem),
                Err(problem) => notice = Some(store.set_aside(problem)?),
            }
        }
        store.write_text_up_to(path, source, MAX_MEGABYTES)?;
        Ok(notice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Pivot, Rgb, Shape};
    use crate::random::{Random, Stream};
    use crate::store::blocks::brick_sets::{load, title_to_file_name};
    use crate::text::Language;

    fn save(store: &Store, set: &BrickSet) -> Result<Option<Problem>, Problem> {
        EditedSet::new(set.name.clone(), set.bricks.clone()).save(store, set)
    }

    /// A text field turns control characters into spaces, but a name from a file may have any except a line end.
    fn hostile_text(random: &mut Random) -> String {
        let parts: Vec<_> =
            "gren|Reed|red|红|ff00zz|#|#f80|＃|1|00000|version 2|pivot|pivto=1/2|=1/1|ｐｉｖｏｔ＝|\"|\"\"|'|“|,|；| |\t|\u{1}|\
            \u{b}|\u{1a}|\u{7f}|\u{85}|\u{200b}|\u{2028}|\u{3000}|\u{feff}|\\|😀"
                .split('|')
                .collect();
        let text: String = (0..random.below(6)).map(|_| parts[random.below(parts.len())]).collect();
        text.trim().to_owned()
    }

    fn random_brick(random: &mut Random) -> Brick {
        let digits = format!("{:025b}", 1 + random.below((1 << Shape::CELLS) - 1));
        let [across, down] = [0; 2].map(|_| random.below(Pivot::MAX as usize + 1) as i32);
        Brick {
            shape: Shape::from_digits(&digits).unwrap(),
            color: Rgb(random.below(1 << 24) as u32),
            name: hostile_text(random),
            pivot: if random.below(2) == 0 { Pivot::CENTRE } else { Pivot { across, down } },
        }
    }

    #[test]
    fn whatever_the_editor_can_make_opens_again_the_same_and_without_a_warning() {
        for seed in 0..200 {
            let mut random = Random::new(seed, Stream::Decoration);
            let count = if seed % 50 == 0 { brick_file::MAX_BRICKS } else { 1 + random.below(20) };
            let bricks = (0..count).map(|_| random_brick(&mut random)).collect();
            let Ok(name) = title_to_file_name(&format!(
                "a{}",
                hostile_text(&mut random).replace(['"', '\\'], "").replace(char::is_control, "")
            )) else {
                continue;
            };
            let comments = vec![format!("#{}", hostile_text(&mut random))];
            let set = BrickSet { comments, ..BrickSet::new(name, bricks) };

            let store = Store::in_memory(&[]);
            save(&store, &set).unwrap();
            assert_eq!(load(&store, &set.name), Ok(set), "seed {seed}");
        }
    }

    #[test]
    fn a_set_that_would_be_over_the_limit_is_not_written() {
        let source = format!("#{}\n0000000110001000010000000", "x".repeat((1 << 20) - 30));
        let store = Store::in_memory(&[("bricks/a.bricks", source.as_bytes())]);
        let set = load(&store, "a.bricks").unwrap();
        let problem = save(&store, &set).unwrap_err();
        assert!(problem.cause.text(Language::English).contains("limit of 1 MB"));
        assert!(load(&store, "a.bricks") == Ok(set));
    }
}
