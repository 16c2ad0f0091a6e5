//! What the cards in view show of their files, such as a small picture of each.

use super::jobs::{Jobs, Lane, Mailbox};

/// So many are kept of those that have scrolled out of view.
const MAX_SPARE: usize = 24;

/// `R` is the order: all that a thumbnail depends on besides its name, such as its file's stamp and its size.
pub struct Thumbnails<R, T> {
    /// The oldest first.
    made: Vec<Made<R, T>>,
    making: Mailbox<Made<R, T>>,
}

struct Made<R, T> {
    name: String,
    order: R,
    thumbnail: T,
}

impl<R, T> Default for Thumbnails<R, T> {
    fn default() -> Self {
        Self { made: Vec::new(), making: Mailbox::default() }
    }
}

impl<R: PartialEq + Send + 'static, T: Send + 'static> Thumbnails<R, T> {
    /// One from an older order stands in until the new one is made.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.made.iter().find(|made| made.name == name).map(|made| &made.thumbnail)
    }

    /// For one that needs no file, and so should not wait for a job.
    pub fn make_now(&mut self, name: &str, order: R, make: impl FnOnce(&str, &R) -> T) {
        if !self.has(name, &order) {
            let thumbnail = make(name, &order);
            self.keep(Made { name: name.to_owned(), order, thumbnail });
        }
    }

    /// Takes in a finished thumbnail, and starts the first of `wanted` that is missing.
    ///
    /// One is made at a time, so that a folder of huge files neither fills the memory nor holds up other loading.
    pub fn update(
        &mut self,
        wanted: Vec<(String, R)>,
        jobs: &Jobs,
        make: impl FnOnce(&str, &R) -> T + Send + 'static,
    ) {
        if let Some(made) = self.making.take() {
            self.keep(made);
        }
        let is_spare = |made: &Made<R, T>| wanted.iter().all(|(name, _)| *name != made.name);
        let excess = self.made.iter().filter(|made| is_spare(made)).count().saturating_sub(MAX_SPARE);
        self.made.extract_if(.., |made| is_spare(made)).take(excess).for_each(drop);

        if !self.making.is_expecting()
            && let Some((name, order)) = wanted.into_iter().find(|(name, order)| !self.has(name, order))
        {
            self.making = jobs.start(Lane::Loading, move || {
                let thumbnail = make(&name, &order);
                Made { name, order, thumbnail }
            });
        }
    }

    fn has(&self, name: &str, order: &R) -> bool {
        self.made.iter().any(|made| made.name == name && made.order == *order)
    }

    fn keep(&mut self, made: Made<R, T>) {
        self.made.retain(|old| old.name != made.name);
        self.made.push(made);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_made_one_at_a_time_and_few_are_kept_out_of_view() {
        let (jobs, queue) = Jobs::with_queue();
        let mut thumbnails = Thumbnails::default();
        for first in (0..300).step_by(10) {
            let mut update = || {
                let wanted = (first..first + 10).map(|number| (number.to_string(), ())).collect();
                thumbnails.update(wanted, &jobs, |name, ()| name.len());
            };
            for _ in 0..10 {
                update();
                update();
                queue.try_recv().unwrap().run(&|| {});
                assert!(queue.try_recv().is_err());
            }
            update();
            assert!(queue.try_recv().is_err());
            assert!(thumbnails.made.len() <= 10 + MAX_SPARE);
        }
        assert_eq!([thumbnails.get("0"), thumbnails.get("290")], [None, Some(&3)]);
    }
}
