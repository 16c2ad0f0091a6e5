//! The search at the leaves for a VCF, a victory by continuous fours.

use super::limits::NodeCounter;
use super::score::{OPEN_FOUR_PLIES, forced_score, win_in};
use crate::gomoku::engine::patterns::Threat;
use crate::gomoku::engine::points::{Point, can_share_five};
use crate::gomoku::engine::position::Position;

const MAX_FOURS: i32 = 14;

/// How far a sequence of fours has come.
#[derive(Clone, Copy)]
struct Sequence {
    ply: i32,
    fours_left: i32,
    last_four: Option<Point>,
}

/// The score of a VCF for the side to move, if one is found.
pub fn find_win(position: &mut Position, counter: &mut NodeCounter, ply: i32) -> Option<i32> {
    attack(position, counter, Sequence { ply, fours_left: MAX_FOURS, last_four: None })
}

fn attack(position: &mut Position, counter: &mut NodeCounter, sequence: Sequence) -> Option<i32> {
    if let Some(score) = forced_score(position, sequence.ply) {
        return if score > 0 { Some(score) } else { None };
    }
    if sequence.fours_left == 0 || !position.own_threats().has_four_or_better() {
        return None;
    }

    let forced_block = position.forced_block();
    for point in position.fours(position.to_move()).iter() {
        if !is_worth_trying(position, point, forced_block, sequence.last_four) || counter.is_stopped() {
            continue;
        }
        position.play(point);
        counter.count_node();
        let win = defend(position, counter, sequence, point);
        position.undo();
        if win.is_some() {
            return win;
        }
    }
    None
}

#[inline]
fn is_worth_trying(
    position: &Position,
    point: Point,
    forced_block: Option<Point>,
    last_four: Option<Point>,
) -> bool {
    let threat = position.threat(position.to_move(), point);
    if !threat.makes_four() {
        return false;
    }
    if let Some(block) = forced_block {
        return point == block;
    }
    if threat >= Threat::FourThree {
        return true;
    }

    // Against Black in renju even a lone four may win, by leaving only a forbidden block.
    let may_lead_on = threat == Threat::FourAndMore || position.is_restricted(position.opponent());
    may_lead_on && last_four.is_none_or(|last| can_share_five(last, point))
}

/// Blocks the `four` that has just continued the sequence. The score is still the attacker's.
fn defend(
    position: &mut Position,
    counter: &mut NodeCounter,
    sequence: Sequence,
    four: Point,
) -> Option<i32> {
    if let Some(score) = forced_score(position, sequence.ply + 1) {
        return if score < 0 { Some(-score) } else { None };
    }
    let Some(block) = position.forced_block().filter(|&block| position.is_legal(block)) else {
        // A four that may not be blocked is as good as an open one.
        return Some(win_in(sequence.ply + OPEN_FOUR_PLIES));
    };

    position.play(block);
    counter.count_node();
    let next = Sequence { ply: sequence.ply + 2, fours_left: sequence.fours_left - 1, last_four: Some(four) };
    let win = attack(position, counter, next);
    position.undo();
    win
}
