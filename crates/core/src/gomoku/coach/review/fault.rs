//! What is wrong with a poor move. It is read from the board and from two lines, so each claim can be checked.

use super::assess::Threats;
use super::sequence::Sequence;
use crate::gomoku::coach::{Attack, Effect, Finish, Group, Line, Method, Shape};
use crate::gomoku::{Foul, Game, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Foul(Foul),
    MissesWin,
    /// It wins too, but passes over a much quicker win.
    WinsSlowly,
    /// This four or open three of the opponent's still stands.
    Ignores(Group),
    /// The opponent could already make this fork here, and still can.
    IgnoresFork(Shape, Spot),
    /// The better move has a proved win, and after this one the opponent has.
    TurnsWinToLoss,
    /// The stone turns this point into a forbidden one.
    ForbidsPoint(Spot),
    /// It blocks this group, and so does the better move. The opponent's line may go on to add to it on this point.
    WrongEnd(Group, Option<Spot>),
    /// It blocks this group, and so does the better move: an open two, or an open three with one of them in a gap.
    WrongBlock(Group),
    /// It blocks an open three, but a four should come first.
    BlocksTooSoon,
    /// It makes this threat, and the block on this point gives the opponent this shape.
    HelpsOpponent(Shape, Spot, Shape),
    /// It makes this threat, after which the opponent attacks all the same, perhaps from this group.
    OnlyDelays(Shape, Option<Group>),
    /// It makes a three, which the opponent has no need to block: its fours win first.
    TooSlow,
    /// It makes this threat, and after the block comes the better move, which is a block.
    Postpones(Shape),
    /// It makes this threat, on the point that the better move prepares.
    Unprepared(Shape),
    /// It makes this threat, and the better move makes one too.
    WrongThreat(Shape),
    /// It makes this threat, and the better move is quiet or comes next anyway; or it is a four and nothing else.
    SpendsThreat(Shape),
    /// It does not block this group, to which the opponent's line adds a stone.
    Leaves(Group),
    /// It is quiet, and this is the first stone that counts in the opponent's proved win.
    LeavesAttack(Effect),
    /// It is quiet, and the reply blocks this group, of which the better move makes a threat.
    Waits(Group),
    /// It is quiet, and the better move is a threat.
    GivesUpAttack,
    /// The opponent's reply is on the better move's point.
    LeavesPoint,
    /// The reply blocks this group, which the move made, and builds as well.
    Countered(Group),
    /// It is quiet and threatens nothing, where the better move threatens to win.
    NoThreat,
    /// It is quiet, and the reply threatens to win.
    InvitesThreat,
    /// It is idle, and further from the other stones than the better move.
    Remote,
    /// It neither makes nor blocks a shape.
    Idle,
    /// It only blocks, and the better move builds.
    Passive,
    /// Nothing plainer can be said.
    Positional,
}

/// A poor move with what follows it, beside the better move.
pub(super) struct Case<'a> {
    pub game: &'a Game,
    pub played: &'a Sequence<'a>,
    pub best: &'a Sequence<'a>,
    /// The quiet move that the better line comes to after its threats.
    pub then: Option<&'a Effect>,
    /// The opponent's proved win after the move, if there is one.
    pub attack: Option<Attack>,
    pub had_win: bool,
    pub threats: &'a Threats,
}

impl Case<'_> {
    /// The most pressing comes first.
    pub fn fault(&self) -> Fault {
        let played = self.played.first();
        if let Some(foul) = played.foul {
            return Fault::Foul(foul);
        }
        if let Some(fault) = self.overlooked_danger().or_else(|| self.poor_block_of_three()) {
            return fault;
        }
        if self.had_win {
            return Fault::TurnsWinToLoss;
        }
        if self.is_played_later() {
            return Fault::Positional;
        }
        match played.threat() {
            Some(threat) => self.poor_threat(threat),
            None if self.attack.is_some() => self.poor_defence(),
            None => self.poor_quiet_move(),
        }
    }

    fn overlooked_danger(&self) -> Option<Fault> {
        if let Finish::Trap(_, point) = self.attack?.finish
            && self.game.foul(point).is_none()
            && self.played.after_first().board().clone().foul(point).is_some()
        {
            return Some(Fault::ForbidsPoint(point));
        }
        let reply = self.played.reply()?;
        let threat = reply.threat()?;
        if threat >= Shape::OpenFour {
            return Group::all_grown_by(self.game, reply.spot).first().copied().map(Fault::Ignores);
        }
        let is_unrelated = self.played.first().threat().is_none()
            && self.played.first().strongest_block() < Some(Shape::OpenThree);
        if threat.is_winning() && is_unrelated { Some(Fault::IgnoresFork(threat, reply.spot)) } else { None }
    }

    fn poor_block_of_three(&self) -> Option<Fault> {
        let (played, better) = (self.played.first(), self.best.first());
        let three = *played.blocks.first().filter(|group| group.shape == Shape::OpenThree)?;
        if played.makes_four() {
            return None;
        }
        if !better.blocks.contains(&three) {
            return if better.makes_four() && !self.had_win { Some(Fault::BlocksTooSoon) } else { None };
        }
        let are_both_at_ends = !three.spans(played.spot) && !three.spans(better.spot);
        if !are_both_at_ends {
            return Some(Fault::WrongBlock(three));
        }
        let grows = self.played.replies().any(|reply| reply.spot == better.spot)
            && three.can_grow_at(&self.played.after_first(), better.spot);
        Some(Fault::WrongEnd(three, Some(better.spot).filter(|_| grows)))
    }

    /// Whether the better line has the move and its reply too, so that neither can be blamed.
    fn is_played_later(&self) -> bool {
        let Some(reply) = self.played.reply().filter(|_| self.attack.is_none()) else { return false };
        let exchange = [self.played.first().spot, reply.spot];
        let is_repeated =
            self.best.stones.chunks_exact(2).any(|pair| [pair[0].spot, pair[1].spot] == exchange);
        is_repeated && !self.is_prepared_by_better()
    }

    fn poor_threat(&self, threat: Shape) -> Fault {
        let (played, better) = (self.played.first(), self.best.first());
        if let Some(block) = self.played.reply()
            && block.blocks_threat()
            && let Some(&gain) = block.makes.first()
        {
            let tells_moves_apart = self.attack.is_none() && self.barren_block().is_some();
            if gain.is_forcing() || self.uses(&[block.spot]) || tells_moves_apart {
                return Fault::HelpsOpponent(threat, block.spot, gain);
            }
        }
        if !played.makes_four() && self.attack.is_some_and(|attack| attack.method == Method::Fours) {
            return Fault::TooSlow;
        }
        let standing_three = better.blocks.iter().copied().find(|group| group.shape.is_forcing());
        let left = standing_three.into_iter().chain(self.used_groups().into_iter().map(|(group, _)| group));
        let left = left
            .filter(|group| !played.blocks.contains(group))
            .find(|group| self.is_blocked_by_better(group));

        let comes_next = self.played.stones.get(2).is_some_and(|next| next.spot == better.spot);
        if comes_next && left.is_some() {
            Fault::Postpones(threat)
        } else if self.attack.is_some() {
            Fault::OnlyDelays(threat, left)
        } else if self.is_prepared_by_better() {
            Fault::Unprepared(threat)
        } else if left.is_some() {
            Fault::OnlyDelays(threat, left)
        } else if better.threat().is_none() || played.makes == [Shape::Four] || comes_next {
            Fault::SpendsThreat(threat)
        } else {
            Fault::WrongThreat(threat)
        }
    }

    /// Whether the played point is where the quiet better move threatens to win from.
    fn is_prepared_by_better(&self) -> bool {
        let threatened = self.threats.better.as_ref().and_then(Line::first);
        self.best.first().prepares.or(threatened) == Some(self.played.first().spot)
    }

    /// Whether some threat of the opponent's in the line needs each of its stones on these points.
    fn uses(&self, spots: &[Spot]) -> bool {
        !self.played.threats_needing(self.game.to_move().other(), spots).is_empty()
    }

    /// Each group of the opponent's that its line adds to, with the point. Those of plain fours come last,
    /// because a four is often thrown in on the side.
    fn used_groups(&self) -> Vec<(Group, Spot)> {
        let after = self.played.after_first();
        let mut replies: Vec<&Effect> = self.played.replies().collect();
        replies.sort_by_key(|reply| reply.threat() == Some(Shape::Four));

        let mut used = Vec::new();
        for reply in replies {
            let grown = Group::all_grown_by(self.game, reply.spot).into_iter();
            used.extend(
                grown
                    .filter(|group| group.can_grow_at(&after, reply.spot) && self.uses(&group.ends))
                    .map(|group| (group, reply.spot)),
            );
        }
        used
    }

    fn is_blocked_by_better(&self, group: &Group) -> bool {
        [self.best.first()].into_iter().chain(self.then).any(|stone| stone.blocks.contains(group))
    }

    /// About a group that the opponent goes on to use, and that the better line blocks.
    fn poorer_block(&self) -> Option<Fault> {
        let used = self.used_groups();
        for (group, spot) in used.iter().filter(|(group, _)| self.is_blocked_by_better(group)) {
            if !self.played.first().blocks.contains(group) {
                return Some(Fault::Leaves(*group));
            }
            if self.best.first().blocks.contains(group) && !group.spans(*spot) {
                return Some(Fault::WrongEnd(*group, Some(*spot)));
            }
        }
        None
    }

    /// Both moves are quiet, and block the same group and no other.
    fn same_block(&self) -> Option<Fault> {
        let (played, better) = (self.played.first(), self.best.first());
        let group = played.only_block()?;
        if better.only_block() != Some(group) || better.threat().is_some() {
            return None;
        }
        let matters = if self.attack.is_some() { self.uses(&group.ends) } else { played.makes.is_empty() };
        if matters { Some(Fault::WrongBlock(group)) } else { None }
    }

    fn poor_defence(&self) -> Fault {
        if let Some(fault) = self.poorer_block().or_else(|| self.same_block()) {
            return fault;
        }
        // A four that nothing builds on is only thrown in.
        let counts = |stone: &&Effect| stone.threat() != Some(Shape::Four) || self.uses(&[stone.spot]);
        match self.played.replies().find(counts) {
            // What it blocks is no part of the danger.
            Some(stone) => Fault::LeavesAttack(Effect { blocks: Vec::new(), ..stone.clone() }),
            None => Fault::Positional,
        }
    }

    fn poor_quiet_move(&self) -> Fault {
        let (played, better) = (self.played.first(), self.best.first());
        let had_to_block = played.blocks_threat();
        let only_blocks = played.makes.is_empty() && played.prepares.is_none();
        // A reply that comes after either move tells nothing about them.
        let reply = self
            .played
            .reply()
            .filter(|reply| self.best.reply().is_none_or(|other| other.spot != reply.spot));
        let is_remote = self.distance_to_stones(played.spot) > self.distance_to_stones(better.spot).max(1);
        if played.is_idle() && is_remote {
            Fault::Remote
        } else if let Some(fault) = self.poorer_block().or_else(|| self.same_block()) {
            fault
        } else if played.is_idle() && !better.is_idle() {
            Fault::Idle
        } else if better.threat().is_some() && played.prepares.is_none() && !had_to_block {
            reply.and_then(|reply| self.unused_group(reply)).map_or(Fault::GivesUpAttack, Fault::Waits)
        } else if reply.is_some_and(|reply| reply.spot == better.spot && !reply.is_idle()) {
            Fault::LeavesPoint
        } else if only_blocks && !better.makes.is_empty() && !had_to_block {
            Fault::Passive
        } else if played.prepares.is_none() && (better.prepares.is_some() || self.threats.better.is_some()) {
            Fault::NoThreat
        } else if reply.is_some_and(|reply| reply.prepares.is_some() || self.threats.reply.is_some()) {
            Fault::InvitesThreat
        } else if let Some(group) = reply.and_then(|reply| countered_group(played, reply))
            && self.best.reply().and_then(|reply| countered_group(better, reply)).is_none()
        {
            Fault::Countered(group)
        } else {
            Fault::Positional
        }
    }

    /// The group from which the better move attacks, if the reply blocks it.
    fn unused_group(&self, reply: &Effect) -> Option<Group> {
        let passed = self.best.line.passed_after(self.game, 0)?;
        let grown = Group::all_grown_by(&passed, self.best.first().spot);
        reply.blocks.iter().copied().find(|group| grown.contains(group))
    }

    /// In steps across, up or slanting. On an empty board, to the centre.
    fn distance_to_stones(&self, spot: Spot) -> i32 {
        let board = self.game.board();
        let distance = |other: Spot| (other.x - spot.x).abs().max((other.y - spot.y).abs());
        board.stones().map(|(other, _)| distance(other)).min().unwrap_or(distance(board.centre()))
    }
}

/// The group that a move has made, if the reply blocks it and builds as well.
fn countered_group(effect: &Effect, reply: &Effect) -> Option<Group> {
    reply.blocks.iter().copied().find(|group| group.spans(effect.spot) && !reply.makes.is_empty())
}
