//! Words for one move of a review: its grade, what was wrong with it, and what was better.

use super::stones::{self, does, does_exactly, group, shape, side};
use crate::gomoku::coach::review::{Fault, Grade, Later, Merit, Plan, Reason, Remark, Sequel};
use crate::gomoku::coach::{Attack, Effect, Finish};
use crate::gomoku::{Game, Spot, Stone};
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
    let mut sentences = vec![fault(reason, &remark.game)];
    match &reason.sequel {
        Sequel::Win(attack) if reason.is_about_missed_win() => {
            sentences.push(stones::attack(*attack, text::COULD_WIN))
        }
        Sequel::Win(attack) => sentences.push(stones::attack(*attack, text::WINS)),
        Sequel::Reply(reply) => {
            // These faults have described the reply.
            if !matches!(reason.fault, Fault::HelpsOpponent(..) | Fault::Waits(_)) {
                sentences.push(answer(&reply.first));
            }
            sentences.extend(follow_up(reply, remark.game.to_move()));
        }
        Sequel::Nothing => {}
    }
    Some(Phrase::paragraph(sentences))
}

fn answer(reply: &Effect) -> Phrase {
    let is_bare_block =
        reply.makes.is_empty() && reply.only_block().is_some_and(|group| group.shape.is_forcing());
    if is_bare_block {
        text::REPLY_BLOCKS.with([side(reply.stone), Phrase::of(reply.spot)])
    } else if reply.is_idle() {
        text::REPLY_AT.with([side(reply.stone), Phrase::of(reply.spot)])
    } else {
        text::REPLY.with([side(reply.stone), Phrase::of(reply.spot), does(reply)])
    }
}

fn fault(reason: &Reason, game: &Game) -> Phrase {
    let played = &reason.played;
    let only_better_builds = played.makes.is_empty() && !reason.better.first.makes.is_empty();
    let opponent = side(reason.better.first.stone.other());
    match &reason.fault {
        Fault::Foul(foul) => text::FOUL.with([stones::foul(*foul)]),
        Fault::MissesWin => text::MISSES_WIN.into(),
        Fault::WinsSlowly => text::WINS_SLOWLY.into(),
        Fault::Ignores(ignored) => text::IGNORES.with([group(*ignored)]),
        Fault::IgnoresFork(fork, spot) => text::IGNORES_FORK.with([shape(*fork), Phrase::of(spot)]),
        Fault::ForbidsPoint(spot) => text::FORBIDS_POINT.of(spot),
        Fault::WrongEnd(blocked, Some(spot)) => text::LETS_IT_GROW.with([group(*blocked), Phrase::of(spot)]),
        Fault::WrongEnd(blocked, None) | Fault::WrongBlock(blocked) if only_better_builds => {
            text::BARREN_BLOCK.with([group(*blocked)])
        }
        Fault::WrongEnd(blocked, None) => text::WRONG_END.with([group(*blocked)]),
        Fault::TurnsWinToLoss => text::WIN_TO_LOSS.with([Phrase::of(reason.better.first.spot), opponent]),
        Fault::WrongBlock(blocked) => text::WRONG_POINT.with([group(*blocked)]),
        Fault::BlocksTooSoon => text::BLOCKS_TOO_SOON.into(),
        Fault::HelpsOpponent(threat, block, gain) => {
            text::HELPS_OPPONENT.with([shape(*threat), Phrase::of(block), opponent, shape(*gain)])
        }
        Fault::OnlyDelays(threat, Some(used)) => {
            text::DELAYS_GROUP.with([shape(*threat), opponent, group(*used)])
        }
        Fault::OnlyDelays(threat, None) => text::ONLY_DELAYS.with([shape(*threat), opponent]),
        Fault::TooSlow => text::TOO_SLOW.with([opponent]),
        Fault::Postpones(threat) => {
            text::POSTPONES.with([shape(*threat), Phrase::of(reason.better.first.spot)])
        }
        Fault::Unprepared(threat) => text::UNPREPARED.with([shape(*threat)]),
        Fault::WrongThreat(threat) => text::WRONG_THREAT.with([shape(*threat)]),
        Fault::SpendsThreat(threat) => text::SPENDS_THREAT.with([shape(*threat)]),
        Fault::Leaves(left) => text::LEAVES.with([opponent, group(*left)]),
        Fault::LeavesAttack(first) if first.is_idle() => {
            text::LEAVES_FREE.with([opponent, Phrase::of(first.spot)])
        }
        Fault::LeavesAttack(first) if !played.is_idle() => {
            text::LOOKS_ELSEWHERE.with([opponent, Phrase::of(first.spot), does(first), does_exactly(played)])
        }
        Fault::LeavesAttack(first) => {
            text::LEAVES_ATTACK.with([opponent, Phrase::of(first.spot), does(first)])
        }
        Fault::Waits(unused) => text::WAITS.with([group(*unused), opponent]),
        Fault::GivesUpAttack if !played.blocks.is_empty() => text::DEFENDS_TOO_SOON.into(),
        Fault::GivesUpAttack => text::GIVES_UP_ATTACK.into(),
        Fault::LeavesPoint => text::LEAVES_POINT.with([opponent, Phrase::of(reason.better.first.spot)]),
        Fault::Countered(made) => text::COUNTERED.with([group(*made), opponent]),
        Fault::NoThreat => text::NO_THREAT.with([opponent]),
        Fault::InvitesThreat => text::INVITES_THREAT.with([opponent]),
        Fault::Remote if game.board().stones().next().is_none() => text::NEAR_EDGE.into(),
        Fault::Remote if reason.better.first.is_idle() => text::OUT_OF_TOUCH.into(),
        Fault::Remote => text::REMOTE.into(),
        Fault::Idle => text::IDLE.into(),
        Fault::Passive => text::PASSIVE.into(),
        Fault::Positional => text::POSITIONAL.with([does(played), opponent]),
    }
}

/// What a move threatens, or the stone that follows it. `mover` played the poor move.
fn follow_up(plan: &Plan, mover: Stone) -> Option<Phrase> {
    match (plan.threat, &plan.then) {
        (Some(spot), _) if plan.first.prepares.is_none() => {
            Some(text::THREATENS_WIN.with([side(plan.first.stone), Phrase::of(spot)]))
        }
        (_, Some(then)) => Some(text::THEN.with([
            side(then.stone),
            Phrase::of(then.spot),
            if then.stone == mover { does_exactly(then) } else { does(then) },
        ])),
        _ => None,
    }
}

/// None for a good move.
pub fn better(remark: &Remark) -> Option<Phrase> {
    let reason = remark.reason.as_ref()?;
    let first = &reason.better.first;
    let mut sentences = vec![if first.is_idle() {
        text::BETTER.of(first.spot)
    } else {
        text::BETTER_BECAUSE.with([Phrase::of(first.spot), does_exactly(first)])
    }];
    sentences.extend(reason.merit.as_ref().map(|found| merit(found, first, remark.spot)));
    sentences.extend(follow_up(&reason.better, first.stone));
    if remark.best.outlook.is_loss() {
        sentences.push(text::LASTS_LONGER.into());
    } else if !reason.is_about_missed_win()
        && let Some(win) = Attack::along(&remark.game, &remark.best)
    {
        if matches!(win.finish, Finish::Trap(..)) {
            sentences.push(stones::attack(win, text::COULD_WIN));
        } else if reason.fault != Fault::TurnsWinToLoss {
            sentences.push(text::WOULD_WIN.with([side(first.stone)]));
        }
    }
    Some(Phrase::paragraph(sentences))
}

fn merit(merit: &Merit, better: &Effect, played: Spot) -> Phrase {
    let (mover, opponent) = (better.stone, better.stone.other());
    let about = |message: Msg, stone, threat: &Later| {
        message.with([side(stone), shape(threat.shape), Phrase::of(threat.spot), Phrase::of(threat.number)])
    };
    match merit {
        Merit::Denies(threat) if threat.spot == better.spot => about(text::NEEDS_POINT, opponent, threat),
        Merit::Denies(threat) => about(text::DENIES, opponent, threat),
        Merit::Prevents(made, spot) => {
            let message = if *spot == better.spot { text::WIN_NEEDS_POINT } else { text::PREVENTS };
            message.with([side(opponent), shape(*made), Phrase::of(spot)])
        }
        Merit::Counters(threat) => about(text::COUNTERS, mover, threat),
        Merit::Serves(threat) => about(text::SERVES, mover, threat),
        Merit::GivesNothing(block) => text::GIVES_NOTHING.with([side(opponent), Phrase::of(block)]),
        Merit::CutsMore(more, fewer) => {
            text::CUTS_MORE.with([side(opponent), Phrase::of(more), Phrase::of(played), Phrase::of(fewer)])
        }
        Merit::TakesPoint(made) => {
            text::TAKES_POINT.with([side(opponent), stones::shapes(made).unwrap_or_default()])
        }
    }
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
