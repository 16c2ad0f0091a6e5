//! Why a move was poor: its fault, what comes of it, and what the better move does.

use super::assess::Threats;
use super::fault::{Case, Fault};
use crate::gomoku::coach::{Attack, Effect, Line, Outlook, Shape};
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

/// A threat of the opponent's in the played line, which the better move takes away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Denied {
    pub shape: Shape,
    pub spot: Spot,
    /// Among the stones of that line, from 1.
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub fault: Fault,
    pub sequel: Sequel,
    pub better: Plan,
    pub denies: Option<Denied>,
}

impl Reason {
    /// Both lines begin in `game`, with different moves.
    pub(super) fn find(game: &Game, best: &Line, played: &Line, threats: &Threats) -> Option<Reason> {
        let best_stones = Effect::along(game, &best.moves);
        let mut better = better_plan(&best_stones, best, played, threats)?;
        if is_about_missed_win(best, played) {
            let fault = if played.outlook.is_win() { Fault::WinsSlowly } else { Fault::MissesWin };
            return Some(Reason {
                fault,
                sequel: Sequel::Win(Attack::along(game, best)?),
                better,
                denies: None,
            });
        }

        let stones = Effect::along(game, &played.moves);
        stones.first()?;
        let attack = Attack::along(game, played);
        let had_win = best.outlook.is_win();
        let case = Case {
            game,
            stones: &stones,
            better: &better.first,
            reply_to_better: best_stones.get(1),
            then: better.then.as_ref(),
            attack,
            had_win,
            threats,
        };
        let fault = case.fault();
        let sequel = match attack {
            Some(attack) => Sequel::Win(attack),
            None if best.moves.get(1) == played.moves.get(1) && threats.reply.is_none() => Sequel::Nothing,
            None => reply_plan(&stones, threats).map_or(Sequel::Nothing, Sequel::Reply),
        };
        // A win needs no defence, and where a three or a four was ignored, the block speaks for itself.
        let is_plain = had_win || matches!(fault, Fault::Ignores(_) | Fault::IgnoresFork(..));
        let is_news = |threat: &&Effect| {
            !is_plain && (threat.spot != better.first.spot || better.first.blocks.is_empty())
        };
        let denies = case.denied_threat().filter(is_news).and_then(|threat| {
            let number = played.moves.iter().position(|&spot| spot == threat.spot)? + 1;
            Some(Denied { shape: threat.threat()?, spot: threat.spot, number })
        });

        // What both moves block tells nothing, unless blocking is all that the played one does.
        let has_more =
            fault != Fault::Passive && (!better.first.makes.is_empty() || better.first.blocks.len() > 1);
        better
            .first
            .blocks
            .retain(|group| group.shape.is_forcing() || !has_more || !stones[0].blocks.contains(group));
        Some(Reason { fault, sequel, better, denies })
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
            | Fault::WrongBlock(group)
            | Fault::Countered(group) => group.ends.to_vec(),
            Fault::LeavesAttack(stone) | Fault::Positional(stone) => Vec::from_iter(stone.prepares),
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
        points.extend(self.better.further_points().chain(self.denies.map(|denied| denied.spot)));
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
fn better_plan(stones: &[Effect], best: &Line, played: &Line, threats: &Threats) -> Option<Plan> {
    let first = stones.first()?.clone();
    let mut then = None;
    if first.threat().is_some() && !best.outlook.is_win() {
        let own = || stones.iter().step_by(2).skip(1);
        let quiet = own().find(|stone| stone.threat().is_none() && !stone.blocks_four());
        let is_defending = first.makes_four() || played.outlook.is_loss();
        let tells = |stone: &&Effect| {
            stone.threat().is_some() || stone.prepares.is_some() || (is_defending && !stone.is_idle())
        };
        then = quiet.filter(tells).or(own().next().filter(tells)).cloned();
    }
    Some(Plan { first, threat: threats.better.as_ref().and_then(Line::first), then })
}

/// A reply that forces nothing is played for the sake of the opponent's next stone.
fn reply_plan(stones: &[Effect], threats: &Threats) -> Option<Plan> {
    let first = stones.get(1)?.clone();
    let threat = threats.reply.as_ref().and_then(Line::first);
    let mut then = None;
    if first.threat().is_none() && first.prepares.is_none() && threat.is_none() {
        then = stones.get(3).filter(|stone| stone.threat().is_some() || stone.prepares.is_some()).cloned();
    }
    if first.is_idle() && threat.is_none() && then.is_none() {
        None
    } else {
        Some(Plan { first, threat, then })
    }
}
