//! Why a move was poor: its fault, what comes of it, and what the better move does.

use super::assess::Threats;
use super::fault::{Case, Fault};
use super::merit::Merit;
use super::sequence::Sequence;
use crate::gomoku::coach::{Attack, Effect, Line, Outlook};
use crate::gomoku::{Game, Spot};

/// A win in at most so many moves that is passed over matters more than a loss that comes no sooner.
const OBVIOUS_WIN_MOVES: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The mover's, which was missed, or the opponent's.
    Win(Attack),
    Reply(Plan),
    Nothing,
}

/// A move, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub first: Effect,
    /// If that is quiet, where the win that it threatens begins.
    pub threat: Option<Spot>,
    /// The same side's later stone that shows what it was for.
    pub then: Option<Effect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub played: Effect,
    pub fault: Fault,
    pub sequel: Sequel,
    pub better: Plan,
    pub merit: Option<Merit>,
}

impl Reason {
    /// Both lines begin in `game`, with different moves.
    pub(super) fn find(game: &Game, best: &Line, played: &Line, threats: &Threats) -> Option<Reason> {
        let (best_stones, stones) = (Sequence::new(game, best)?, Sequence::new(game, played)?);
        let mut better = better_plan(&best_stones, played, threats);
        if is_about_missed_win(best, played) {
            let fault = if played.outlook.is_win() { Fault::WinsSlowly } else { Fault::MissesWin };
            let sequel = Sequel::Win(Attack::along(game, best)?);
            return Some(Reason {
                played: stones.first().clone(),
                fault,
                sequel,
                better,
                merit: Merit::of_win(&best_stones),
            });
        }

        let attack = Attack::along(game, played);
        let case = Case {
            game,
            played: &stones,
            best: &best_stones,
            then: better.then.as_ref(),
            attack,
            had_win: best.outlook.is_win(),
            threats,
        };
        let fault = case.fault();
        let merit = case.merit(&fault);
        let sequel = match attack {
            Some(attack) => Sequel::Win(attack),
            None if best.moves.get(1) == played.moves.get(1) && threats.reply.is_none() => Sequel::Nothing,
            None => reply_plan(&stones.stones, threats, &fault).map_or(Sequel::Nothing, Sequel::Reply),
        };

        // What both moves block tells nothing, unless the fault is about that block.
        let is_about_block = matches!(fault, Fault::Passive | Fault::WrongEnd(..) | Fault::WrongBlock(_));
        let has_more = !is_about_block && (!better.first.makes.is_empty() || better.first.blocks.len() > 1);
        better
            .first
            .blocks
            .retain(|group| group.shape.is_forcing() || !has_more || !stones.first().blocks.contains(group));
        Some(Reason { played: stones.first().clone(), fault, sequel, better, merit })
    }

    /// Whether it names nothing that tells the two moves apart.
    pub(super) fn is_vague(&self) -> bool {
        let better = &self.better;
        let has_merit = !matches!(self.merit, None | Some(Merit::CutsMore(..)));
        let has_point = has_merit || better.threat.or(better.first.prepares).is_some();
        match self.fault {
            _ if matches!(self.sequel, Sequel::Win(_)) => false,
            Fault::Positional => true,
            Fault::LeavesPoint => better.first.is_idle(),
            Fault::WrongEnd(_, None) | Fault::WrongBlock(_) => !has_point && better.first.makes.is_empty(),
            Fault::WrongThreat(_) | Fault::SpendsThreat(_) | Fault::GivesUpAttack => {
                !has_point && better.first.makes.len() + better.first.blocks.len() <= 1
            }
            _ => false,
        }
    }

    pub fn is_about_missed_win(&self) -> bool {
        matches!(self.fault, Fault::MissesWin | Fault::WinsSlowly)
    }

    /// The points that its words name, apart from the better move.
    pub fn points(&self) -> Vec<Spot> {
        let mut points = match &self.fault {
            Fault::IgnoresFork(_, spot) | Fault::ForbidsPoint(spot) | Fault::HelpsOpponent(_, spot, _) => {
                vec![*spot]
            }
            Fault::WrongEnd(group, spot) => group.ends.into_iter().chain(*spot).collect(),
            Fault::OnlyDelays(_, Some(group))
            | Fault::Ignores(group)
            | Fault::Leaves(group)
            | Fault::Waits(group)
            | Fault::WrongBlock(group)
            | Fault::Countered(group) => group.ends.to_vec(),
            Fault::LeavesAttack(stone) => {
                [stone.spot].into_iter().chain(stone.prepares).chain(self.played.prepares).collect()
            }
            Fault::Positional => Vec::from_iter(self.played.prepares),
            _ => Vec::new(),
        };
        match &self.sequel {
            Sequel::Win(attack) => points.extend([attack.first, attack.finish.spot()]),
            Sequel::Reply(reply) => points.extend(reply.further_points().chain([reply.first.spot])),
            Sequel::Nothing => {}
        }
        for stone in [&self.better.first].into_iter().chain(&self.better.then) {
            points.extend(stone.only_block().into_iter().flat_map(|group| group.ends));
        }
        points.extend(self.better.further_points());
        match self.merit {
            Some(Merit::Denies(later) | Merit::Counters(later) | Merit::Serves(later)) => {
                points.push(later.spot)
            }
            Some(Merit::Prevents(_, spot) | Merit::GivesNothing(spot)) => points.push(spot),
            Some(Merit::TakesPoint(_) | Merit::CutsMore(..)) | None => {}
        }
        points
    }
}

impl Plan {
    fn further_points(&self) -> impl Iterator<Item = Spot> {
        let then = self.then.iter().flat_map(|then| [Some(then.spot), then.prepares]);
        [self.first.prepares.or(self.threat)].into_iter().chain(then).flatten()
    }
}

fn is_about_missed_win(best: &Line, played: &Line) -> bool {
    match (best.outlook, played.outlook) {
        (Outlook::Wins(missed), Outlook::Loses(allowed)) => missed <= OBVIOUS_WIN_MOVES.min(allowed),
        (outlook, _) => outlook.is_win(),
    }
}

/// A threat that wins nothing is played for the sake of the first quiet move after it.
fn better_plan(best: &Sequence, played: &Line, threats: &Threats) -> Plan {
    let first = best.first().clone();
    let mut then = None;
    if first.threat().is_some() && !best.line.outlook.is_win() {
        let own = || best.stones.iter().step_by(2).skip(1);
        let quiet = own().find(|stone| stone.threat().is_none() && !stone.blocks_four());
        let is_defending = first.makes_four() || played.outlook.is_loss();
        let tells = |stone: &&Effect| {
            stone.threat().is_some() || stone.prepares.is_some() || (is_defending && !stone.is_idle())
        };
        then = quiet.filter(tells).or(own().next().filter(tells)).cloned();
    }
    Plan { first, threat: threats.better.as_ref().and_then(Line::first), then }
}

/// A reply that forces nothing is played for the sake of the opponent's next stone.
fn reply_plan(stones: &[Effect], threats: &Threats, fault: &Fault) -> Option<Plan> {
    let first = stones.get(1)?.clone();
    let threat = threats.reply.as_ref().and_then(Line::first);
    let mut then = None;
    if first.threat().is_none() && first.prepares.is_none() && threat.is_none() {
        then = stones.get(3).filter(|stone| stone.threat().is_some() || stone.prepares.is_some()).cloned();
    }
    let is_harmless =
        first.threat().is_none() && first.prepares.is_none() && threat.is_none() && then.is_none();
    let is_about_block = matches!(fault, Fault::WrongEnd(_, None) | Fault::WrongBlock(_));
    if is_harmless && (first.is_idle() || is_about_block) { None } else { Some(Plan { first, threat, then }) }
}
