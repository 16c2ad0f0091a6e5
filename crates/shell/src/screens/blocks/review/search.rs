//! The reviews of a replay's players, which the coach makes on another thread.

use std::cell::OnceCell;
use std::ops::Index;
use std::rc::Rc;

use crate::blocks::Run;
use crate::blocks::coach::{Review, Slip};
use crate::screens::Context;
use crate::services::jobs::{Lane, Mailbox};

#[derive(Clone, Copy, PartialEq)]
pub struct SlipId {
    pub side: usize,
    index: usize,
}

/// One review for each player.
pub struct Reviews {
    by_side: Vec<Review>,
    /// Of both players, in the order of play.
    slips: Vec<SlipId>,
}

impl Reviews {
    fn new(by_side: Vec<Review>) -> Reviews {
        let ids = |(side, review): (usize, &Review)| {
            (0..review.slips.len()).map(move |index| SlipId { side, index })
        };
        let mut slips: Vec<_> = by_side.iter().enumerate().flat_map(ids).collect();
        slips.sort_unstable_by_key(|id| (by_side[id.side].slips[id.index].tick(), id.side, id.index));
        Reviews { by_side, slips }
    }

    pub fn slips(&self) -> &[SlipId] {
        &self.slips
    }

    pub fn slip(&self, id: SlipId) -> &Slip {
        &self.by_side[id.side].slips[id.index]
    }

    /// Its place among `slips`.
    pub fn place(&self, id: SlipId) -> usize {
        self.slips.iter().position(|&other| other == id).unwrap_or(0)
    }

    /// Of one player.
    pub fn worst(&self, side: usize) -> Option<SlipId> {
        Some(SlipId { side, index: self.by_side.get(side)?.worst()? })
    }
}

impl Index<usize> for Reviews {
    type Output = Review;

    fn index(&self, side: usize) -> &Review {
        &self.by_side[side]
    }
}

/// Its clones share one search, which stops when the last of them is dropped.
#[derive(Clone)]
pub struct Search(Rc<(Mailbox<Reviews>, OnceCell<Reviews>)>);

impl Search {
    /// `runs` is by side.
    pub fn start(runs: Vec<Run>, cx: &Context) -> Search {
        let mailbox = cx.jobs.stream(Lane::Waiting, move |sender| {
            sender.send(Reviews::new(
                runs.iter().map(|run| Review::new(run, &|| sender.is_wanted())).collect(),
            ));
        });
        Search(Rc::new((mailbox, OnceCell::new())))
    }

    pub fn collect(&self, cx: &mut Context) {
        let (mailbox, found) = &*self.0;
        if let Some(reviews) = mailbox.take() {
            found.get_or_init(|| reviews);
            cx.ui.repaint();
        }
    }

    /// None until the search has ended.
    pub fn reviews(&self) -> Option<&Reviews> {
        self.0.1.get()
    }
}
