//! What the better move achieves that the played one does not, beyond the shapes that it makes and blocks.

use super::fault::{Case, Fault};
use super::sequence::{Later, Sequence};
use crate::gomoku::Spot;
use crate::gomoku::coach::shape::count_partners;
use crate::gomoku::coach::{Effect, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It takes away this threat of the opponent's in the played line.
    Denies(Later),
    /// It takes away this part of the win that the reply to the played move threatens.
    Prevents(Shape, Spot),
    /// With it, this block in the played line would be a threat too.
    Counters(Later),
    /// This threat in its own line needs it.
    Serves(Later),
    /// The opponent's block on this point builds nothing.
    GivesNothing(Spot),
    /// A stone of the opponent's on its point would make these shapes.
    TakesPoint(Vec<Shape>),
    /// So many of the opponent's stones could share a five with its point, and so many fewer with the played one.
    CutsMore(usize, usize),
}

impl Merit {
    /// For a line that wins: the fork that its first stone is part of, or else the next threat.
    /// A fork at once, or a foul trap, speaks for itself.
    pub(super) fn of_win(best: &Sequence) -> Option<Merit> {
        let ends_in_foul = best.stones.last().is_some_and(|last| last.foul.is_some());
        if ends_in_foul || best.first().threat().is_some_and(Shape::is_winning) {
            return None;
        }
        let served = served_threats(best);
        let fork = served.iter().find(|threat| threat.shape.is_winning());
        fork.or(served.first()).copied().map(Merit::Serves)
    }
}

impl Case<'_> {
    /// The one that answers the fault comes first.
    pub fn merit(&self, fault: &Fault) -> Option<Merit> {
        if matches!(fault, Fault::Ignores(_) | Fault::IgnoresFork(..)) {
            // The block speaks for itself.
            return None;
        }
        if self.had_win {
            return Merit::of_win(self.best);
        }
        let better = self.best.first();
        let denied = self.played.threats_spoiled_by(better.stone.other(), better.spot).first().copied();
        if let Some(threat) = denied.filter(|threat| threat.spot != better.spot || better.blocks.is_empty()) {
            return Some(Merit::Denies(threat));
        }
        if let Fault::HelpsOpponent(..) = fault
            && let Some(block) = self.barren_block()
        {
            return Some(Merit::GivesNothing(block));
        }
        if denied.is_some() {
            // Its block has been named, on the very point that the opponent wants.
            return None;
        }
        if let Some(threat) = self.prevented_threat() {
            return Some(Merit::Prevents(threat.shape, threat.spot));
        }
        // A threat would be answered at once, so the played line could not follow it.
        if better.threat().is_none()
            && let Some(threat) = self.played.counter_threat_with(better.spot)
        {
            return Some(Merit::Counters(threat));
        }
        if better.prepares.is_some() || self.threats.better.is_some() || self.then.is_some() {
            // Its plan says what it is for.
            return None;
        }
        if let Some(&threat) = served_threats(self.best).first() {
            return Some(Merit::Serves(threat));
        }
        // Against a proved win, only a choice between two blocks is explained by the worth of a point.
        let is_about_point =
            self.attack.is_none() || matches!(fault, Fault::WrongEnd(..) | Fault::WrongBlock(_));
        if is_about_point { self.taken_point().or_else(|| self.cut_lines()) } else { None }
    }

    fn prevented_threat(&self) -> Option<Later> {
        let passed = self.played.line.passed_after(self.game, 2)?;
        let win = Sequence::new(&passed, self.threats.reply.as_ref()?)?;
        win.threats_spoiled_by(passed.to_move(), self.best.first().spot).first().copied()
    }

    /// The opponent's block of the better move's threat, if it builds nothing.
    pub fn barren_block(&self) -> Option<Spot> {
        let block = self.best.reply()?;
        let is_barren = block.blocks_threat() && block.makes.is_empty();
        if is_barren { Some(block.spot) } else { None }
    }

    /// The better move's point would be worth more to the opponent than the played one.
    fn taken_point(&self) -> Option<Merit> {
        let passed = self.best.line.passed_after(self.game, 0)?;
        let worth = |line: &Sequence| {
            let spot = line.first().spot;
            if passed.check(spot).is_ok() { Effect::of(&passed, spot).makes } else { Vec::new() }
        };
        let taken = worth(self.best);
        let is_news = taken.len() > self.best.first().blocks.len().max(1);
        if is_news && taken.len() > worth(self.played).len() { Some(Merit::TakesPoint(taken)) } else { None }
    }

    /// For want of anything sharper, where the blocks do not tell the moves apart.
    fn cut_lines(&self) -> Option<Merit> {
        let (played, better) = (self.played.first(), self.best.first());
        if better.threat().is_some() || better.blocks.iter().any(|group| !played.blocks.contains(group)) {
            return None;
        }
        let cut_by = |effect: &Effect| count_partners(self.game.board(), effect.stone.other(), effect.spot);
        let (more, fewer) = (cut_by(better), cut_by(played));
        if more > fewer { Some(Merit::CutsMore(more, fewer)) } else { None }
    }
}

/// The threats in a line that need its first stone. An open four or a five only completes an earlier one.
fn served_threats(line: &Sequence) -> Vec<Later> {
    let mut served = line.threats_needing(line.first().stone, &[line.first().spot]);
    served.retain(|threat| threat.shape < Shape::OpenFour);
    served
}
