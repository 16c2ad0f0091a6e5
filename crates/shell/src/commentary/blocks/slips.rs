//! Why a placement is a slip, and what it cost.

use super::clears;
use crate::blocks::bot::Aim;
use crate::blocks::coach::{Cause, Cost, Slip};
use crate::text::blocks::coach as text;
use crate::text::{Msg, Phrase};

pub fn aim(aim: Aim) -> Msg {
    match aim {
        Aim::Survival => text::FOR_SURVIVAL,
        Aim::Speed => text::FOR_SPEED,
        Aim::Dig => text::FOR_DIG,
        Aim::Attack => text::FOR_ATTACK,
        Aim::Score => text::FOR_SCORE,
        Aim::Quads => text::FOR_QUADS,
    }
}

/// The cause, how long it lasted, and the cost.
pub fn explanation(slip: &Slip) -> Phrase {
    let lasted = match slip.bricks_to_uncover {
        _ if slip.cause.buried_cells() == 0 => None,
        Some(bricks) => {
            Some(text::UNCOVERED_AFTER.with([count(bricks as u32, text::ONE_BRICK, text::BRICKS)]))
        }
        None => Some(text::NEVER_UNCOVERED.into()),
    };
    let cost = slip.cost.map(|cost| {
        let gain = match cost {
            Cost::Attack(rows) => text::SENDS_MORE.with([count(rows, text::ONE_MORE_ROW, text::MORE_ROWS)]),
            Cost::DugRows(rows) => text::DIGS_MORE.with([count(rows, text::ONE_MORE_ROW, text::MORE_ROWS)]),
            Cost::Lines(rows) => text::CLEARS_MORE.with([count(rows, text::ONE_MORE_ROW, text::MORE_ROWS)]),
            Cost::Points(points) => text::SCORES_MORE.of(points),
        };
        text::BETTER_LINE.with([count(slip.better.len() as u32, text::ONE_BRICK, text::BRICKS), gain])
    });
    Phrase::paragraph([cause(slip.cause)].into_iter().chain(lasted).chain(cost))
}

pub fn cause(cause: Cause) -> Phrase {
    let cells = |cells: u32| count(cells, text::ONE_CELL, text::CELLS);
    let lines = |lines: u32| count(lines, text::ONE_LINE, text::LINES);
    match cause {
        Cause::TopsOut => text::TOPS_OUT.into(),
        Cause::CoversWell { cells: buried } => text::COVERS_WELL.with([cells(buried)]),
        Cause::Buries { cells: buried } => text::BURIES.with([cells(buried)]),
        Cause::MissesPerfectClear { bricks } => {
            text::MISSES_PERFECT_CLEAR.with([count(bricks as u32, text::ONE_BRICK, text::BRICKS)])
        }
        Cause::MissesSpin { lines } => text::MISSES_SPIN.with([clears::of_spin(lines).into()]),
        Cause::SpoilsSlot { lines } => text::SPOILS_SLOT.with([clears::of_spin(lines).into()]),
        Cause::MissesQuad => text::MISSES_QUAD.into(),
        Cause::SpendsI { lines: cleared } => text::SPENDS_I.with([lines(cleared)]),
        Cause::MissesDig { rows } => text::MISSES_DIG.with([lines(rows)]),
        Cause::PilesOnHole { cells: piled, column } => {
            text::PILES_ON_HOLE.with([cells(piled), Phrase::of(column + 1)])
        }
        Cause::BreaksChain { lines: cleared } => text::BREAKS_CHAIN.with([lines(cleared)]),
        Cause::Burns { lines: cleared } => text::BURNS.with([lines(cleared)]),
        Cause::SecondWell { depth, column } => text::SECOND_WELL.with([depth, column + 1].map(Phrase::of)),
        Cause::Tower { height, better_height } => text::TOWER.with([height, better_height].map(Phrase::of)),
    }
}

/// A number with its noun.
pub fn count(number: u32, one: Msg, several: Msg) -> Phrase {
    if number == 1 { one.into() } else { several.of(number) }
}
