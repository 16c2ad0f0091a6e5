//! The collection that a study is compared with, and what its games played in the position that is shown.

use std::sync::Arc;

use crate::gomoku::Game;
use crate::gomoku::collection::{Collection, Continuations};
use crate::screens::Context;
use crate::services::jobs::{Lane, Mailbox};

pub struct Reference {
    pub collection: Arc<Collection>,
    /// None until the job has answered.
    pub played: Option<Continuations>,
    /// None until it has been started.
    job: Option<Mailbox<Continuations>>,
}

impl Reference {
    pub fn new(collection: Arc<Collection>) -> Reference {
        Reference { collection, played: None, job: None }
    }

    /// For another position.
    pub fn restart(&mut self) {
        self.played = None;
        self.job = None;
    }

    pub fn needs_job(&self) -> bool {
        self.job.is_none()
    }

    pub fn start_job_if_needed(&mut self, game: &Game, cx: &Context) {
        if self.needs_job() {
            let (collection, board, to_move) =
                (Arc::clone(&self.collection), game.board().clone(), game.to_move());
            self.job = Some(cx.jobs.start(Lane::Thinking, move || collection.continuations(&board, to_move)));
        }
    }

    pub fn collect_result(&mut self) {
        if let Some(played) = self.job.as_ref().and_then(Mailbox::take) {
            self.played = Some(played);
        }
    }
}
