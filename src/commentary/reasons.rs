//! Words for one move of a review: its grade, what was wrong with it, and what was better.

use super::stones::{self, does, group, shape, side};
use crate::gomoku::Spot;
use crate::gomoku::coach::review::{Fault, Grade, Reason, Remark, Sequel};
use crate::text::{Msg, Phrase, coach as text};

pub fn verdict(remark: &Remark) -> Msg {
    match remark.grade {
        Grade::Good if remark.attack.is_some() => text::ATTACK_BEGINS,
        Grade::Good if remark.best.first() == Some(remark.spot) => text::BEST,
        Grade::Good => text::GOOD,
        Grade::Inaccuracy => text::INACCURACY,
        Grade::Mistake => text::MISTAKE,
        Grade::Blunder => text::BLUNDER,
        Grade::MissedWin => text::MISSED_WIN,
        Grade::Losing => text::LOSING,
    }
}

/// None for a good move, unless the winning attack begins with it.
pub fn why(remark: &Remark) -> Option<Phrase> {
    let Some(reason) = &remark.reason else { return Some(stones::attack(remark.attack?, text::WINS)) };
    let sequel = match &reason.sequel {
        Sequel::Win(attack) if reason.fault == Fault::MissesWin => {
            Some(stones::attack(*attack, text::COULD_WIN))
        }
        Sequel::Win(attack) => Some(stones::attack(*attack, text::WINS)),
        Sequel::Point(spot, shapes) => stones::shapes(shapes).map(|shapes| {
            text::LEAVES_POINT.with([side(reason.better.stone.other()), Phrase::of(spot), shapes])
        }),
        Sequel::Reply(reply) => {
            Some(text::REPLY.with([side(reply.stone), Phrase::of(reply.spot), does(reply)]))
        }
        Sequel::Nothing => None,
    };
    Some(Phrase::paragraph([fault(reason, remark.spot)].into_iter().chain(sequel)))
}

fn fault(reason: &Reason, played: Spot) -> Phrase {
    match &reason.fault {
        Fault::Foul(foul) => text::FOUL.with([stones::foul(*foul)]),
        Fault::MissesWin => text::MISSES_WIN.into(),
        Fault::Ignores(ignored) => text::IGNORES.with([shape(*ignored)]),
        Fault::IgnoresFork(fork, _) => text::IGNORES_FORK.with([shape(*fork)]),
        Fault::ForbidsPoint(spot) => text::FORBIDS_POINT.of(spot),
        Fault::WrongEnd(blocked) if blocked.has_gap_at(played) || blocked.has_gap_at(reason.better.spot) => {
            text::WRONG_POINT.with([group(*blocked)])
        }
        Fault::WrongEnd(blocked) => text::WRONG_END.with([group(*blocked), Phrase::of(reason.better.spot)]),
        Fault::BlocksTooSoon => text::BLOCKS_TOO_SOON.into(),
        Fault::HelpsOpponent(threat, block, gain) => {
            let opponent = side(reason.better.stone.other());
            text::HELPS_OPPONENT.with([shape(*threat), Phrase::of(block), opponent, shape(*gain)])
        }
        Fault::WrongThreat(threat) => text::WRONG_THREAT.with([shape(*threat)]),
        Fault::SpendsThreat(threat) => text::SPENDS_THREAT.with([shape(*threat)]),
        Fault::GivesUpAttack(threat) => text::GIVES_UP_ATTACK.with([shape(*threat)]),
        Fault::Remote => text::REMOTE.into(),
        Fault::Idle => text::IDLE.into(),
        Fault::Leaves(left) => text::LEAVES.with([group(*left)]),
        Fault::Passive => text::PASSIVE.into(),
        Fault::FallsShort(played) => text::FALLS_SHORT.with([does(played)]),
    }
}

/// None for a good move.
pub fn better(remark: &Remark) -> Option<Phrase> {
    let better = &remark.reason.as_ref()?.better;
    Some(if remark.best.outlook.is_loss() {
        text::LASTS_LONGER.of(better.spot)
    } else if better.is_idle() {
        text::BETTER.of(better.spot)
    } else {
        text::BETTER_BECAUSE.with([Phrase::of(better.spot), does(better)])
    })
}

/// None unless the move is poor, and nothing is proved of it.
pub fn cost(remark: &Remark) -> Option<Phrase> {
    if remark.reason.is_none() || remark.evidence().outlook.length().is_some() {
        return None;
    }
    let [before, after] = [&remark.best, &remark.played].map(|line| Phrase::of(line.outlook.percent()));
    Some(text::CHANCE_FALLS.with([side(remark.game.to_move()), before, after]))
}

/// All there is to say, after the verdict.
pub fn explanation(remark: &Remark) -> Option<Phrase> {
    Some(Phrase::paragraph([why(remark)?].into_iter().chain(better(remark)).chain(cost(remark))))
}

/// With the verdict.
pub fn in_full(remark: &Remark) -> Option<Phrase> {
    Some(text::GRADED.with([verdict(remark).into(), explanation(remark)?]))
}
