//! Each opening rule as a list of steps.

use super::{Call, OpeningRule};
use crate::gomoku::Stone::{Black, White};
use crate::gomoku::{Board, Spot, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The colour that its player holds by then, whichever stone they place. The first seat starts with Black.
    pub by: Stone,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Place(Zone),
    Choose(&'static [Call]),
    /// One fifth move. The step is repeated as often as was called for.
    Offer,
    /// Play one of the offers.
    Keep,
}

impl Task {
    pub fn places_stone(self) -> bool {
        matches!(self, Task::Place(_) | Task::Keep)
    }

    pub fn allows_swap(self) -> bool {
        matches!(self, Task::Choose([Call::Take(_), ..]))
    }
}

/// Where a stone may go. A number is the side of a square round the centre of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    Inside(i32),
    Outside(i32),
}

impl Zone {
    pub const CENTRE: Zone = Zone::Inside(1);

    pub fn contains(self, spot: Spot, board: &Board) -> bool {
        let distance = spot.distance(board.centre());
        match self {
            Zone::Anywhere => true,
            Zone::Inside(side) => distance <= side / 2,
            Zone::Outside(side) => distance > side / 2,
        }
    }
}

const COLOURS: &[Call] = &[Call::Take(Black), Call::Take(White)];
const COLOURS_OR_TWO: &[Call] = &[Call::Take(Black), Call::Take(White), Call::AddTwo];
const COLOURS_OR_TEN: &[Call] = &[Call::Take(Black), Call::Take(White), Call::Fifths(10)];
const ONE_TO_EIGHT: &[Call] = &[
    Call::Fifths(1),
    Call::Fifths(2),
    Call::Fifths(3),
    Call::Fifths(4),
    Call::Fifths(5),
    Call::Fifths(6),
    Call::Fifths(7),
    Call::Fifths(8),
];

const fn place(by: Stone, zone: Zone) -> Step {
    Step { by, task: Task::Place(zone) }
}

const fn choose(by: Stone, calls: &'static [Call]) -> Step {
    Step { by, task: Task::Choose(calls) }
}

const SWAP1: &[Step] = &[place(Black, Zone::Anywhere), choose(White, COLOURS)];

const SWAP2: &[Step] = &[
    place(Black, Zone::Anywhere),
    place(Black, Zone::Anywhere),
    place(Black, Zone::Anywhere),
    choose(White, COLOURS_OR_TWO),
];
const TWO_MORE: &[Step] =
    &[place(White, Zone::Anywhere), place(White, Zone::Anywhere), choose(Black, COLOURS)];

const PRO: &[Step] =
    &[place(Black, Zone::CENTRE), place(White, Zone::Anywhere), place(Black, Zone::Outside(5))];
const LONG_PRO: &[Step] =
    &[place(Black, Zone::CENTRE), place(White, Zone::Anywhere), place(Black, Zone::Outside(7))];

const SOOSYRV: &[Step] = &[
    place(Black, Zone::CENTRE),
    place(Black, Zone::Inside(3)),
    place(Black, Zone::Inside(5)),
    choose(White, COLOURS),
    place(White, Zone::Anywhere),
    choose(White, ONE_TO_EIGHT),
    choose(Black, COLOURS),
];

const TARAGUCHI: &[Step] = &[
    place(Black, Zone::CENTRE),
    choose(White, COLOURS),
    place(White, Zone::Inside(3)),
    choose(Black, COLOURS),
    place(Black, Zone::Inside(5)),
    choose(White, COLOURS),
    place(White, Zone::Inside(7)),
    choose(Black, COLOURS_OR_TEN),
];
const ONE_FIFTH: &[Step] = &[place(Black, Zone::Inside(9)), choose(White, COLOURS)];
const OFFERED_FIFTHS: &[Step] =
    &[Step { by: Black, task: Task::Offer }, Step { by: White, task: Task::Keep }];

/// All the steps of a rule, along the branch that the calls so far have taken.
pub fn of(rule: OpeningRule, calls: &[Call]) -> impl Iterator<Item = Step> + use<> {
    let fifths = fifths(calls);
    let (start, rest): (&[Step], &[Step]) = match rule {
        OpeningRule::Free => (&[], &[]),
        OpeningRule::Swap1 => (SWAP1, &[]),
        OpeningRule::Swap2 if calls.contains(&Call::AddTwo) => (SWAP2, TWO_MORE),
        OpeningRule::Swap2 => (SWAP2, &[]),
        OpeningRule::Pro => (PRO, &[]),
        OpeningRule::LongPro => (LONG_PRO, &[]),
        OpeningRule::Soosyrv8 => (SOOSYRV, OFFERED_FIFTHS),
        OpeningRule::Taraguchi10 if fifths.is_some() => (TARAGUCHI, OFFERED_FIFTHS),
        OpeningRule::Taraguchi10 => (TARAGUCHI, ONE_FIFTH),
    };
    start.iter().chain(rest).flat_map(move |&step| {
        let times = if step.task == Task::Offer { fifths.unwrap_or(1) } else { 1 };
        std::iter::repeat_n(step, times)
    })
}

/// How many fifth moves are to be offered, once that has been called.
pub fn fifths(calls: &[Call]) -> Option<usize> {
    calls.iter().find_map(|call| if let Call::Fifths(count) = *call { Some(count) } else { None })
}
