//! Where the time of a game went, and its finesse faults.

use super::slips::count;
use crate::blocks::coach::{BrickPace, Pace};
use crate::blocks::{BrickId, Setup, in_milliseconds};
use crate::text::Phrase;
use crate::text::blocks::coach as text;

/// So many of the slowest bricks are named.
const NAMED_BRICKS: usize = 3;

fn seconds(ticks: u32) -> Phrase {
    let hundredths = (in_milliseconds(ticks) + 5) / 10;
    Phrase::of(format_args!("{}.{:02}", hundredths / 100, hundredths % 100))
}

pub fn time(pace: &Pace) -> Phrase {
    let parts = [pace.total(|brick| brick.thinking), pace.total(|brick| brick.steering)];
    let split = text::TIME_SPLIT.with(parts.map(seconds));
    let slow = pace.slow_bricks();
    if slow.is_empty() {
        return Phrase::paragraph([split, text::EVEN_PACE.into()]);
    }
    let numbers: Vec<_> = slow.iter().take(NAMED_BRICKS).map(|brick| brick.number.to_string()).collect();
    let bricks = count(slow.len() as u32, text::ONE_BRICK, text::BRICKS);
    Phrase::paragraph([
        split,
        text::SLOW_BRICKS.with([seconds(pace.lost_ticks()), bricks, Phrase::of(numbers.join(", "))]),
    ])
}

pub fn faults(pace: &Pace, setup: &Setup) -> Phrase {
    let Some((brick, its_faults)) = pace.faultiest_brick() else { return text::NO_FAULTS.into() };
    let faulty = pace.bricks.iter().filter(|brick| brick.faults > 0).count() as u32;
    text::FAULTS_SPLIT.with([
        Phrase::of(pace.total(|brick| brick.faults)),
        count(faulty, text::ONE_BRICK, text::BRICKS),
        Phrase::of(its_faults),
        brick_name(brick, setup),
    ])
}

fn brick_name(brick: BrickId, setup: &Setup) -> Phrase {
    setup.brick_letter(brick).map_or_else(|| text::BRICK_OF_SET.of(brick + 1), Phrase::of)
}

pub fn of_brick(brick: BrickPace) -> Phrase {
    let parts =
        [Phrase::of(brick.number), seconds(brick.ticks()), seconds(brick.thinking), Phrase::of(brick.keys)];
    text::BRICK_PACE.with(parts)
}
