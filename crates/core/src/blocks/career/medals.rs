//! What earns a medal. Those of the modes follow from the scores, so nothing more is stored for them.

use crate::blocks::{Goal, Mode, ModeKind, Rules};
use crate::tick::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// What it takes for bronze, silver and gold.
#[derive(Clone, Copy)]
pub struct Marks {
    pub values: [u64; 3],
    pub is_less_better: bool,
}

/// In the order of the table's columns.
pub const MODES: [ModeKind; 4] = [ModeKind::Marathon, ModeKind::Sprint, ModeKind::Ultra, ModeKind::Dig];
/// Levels of the computer that were beaten in a match.
pub const VERSUS: Marks = Marks::at_least([2, 4, 6]);
/// Tries in a row.
pub const DRILL: Marks = Marks::at_least([3, 6, 10]);
/// Shipped puzzles that were solved.
pub const PUZZLES: Marks = Marks::at_least([20, 80, 180]);

impl Marks {
    const fn at_least(values: [u64; 3]) -> Marks {
        Marks { values, is_less_better: false }
    }

    pub fn medal(self, result: u64) -> Option<Medal> {
        let is_met = |mark: u64| if self.is_less_better { result <= mark } else { result >= mark };
        let medals = [Medal::Bronze, Medal::Silver, Medal::Gold].into_iter().zip(self.values);
        medals.filter(|&(_, mark)| is_met(mark)).map(|(medal, _)| medal).max()
    }
}

pub fn for_lesson(misses: u32) -> Medal {
    match misses {
        0 => Medal::Gold,
        1 | 2 => Medal::Silver,
        _ => Medal::Bronze,
    }
}

/// The mode that a race's medals are for. A game for points has its medals with any goal.
pub fn usual_mode(kind: ModeKind) -> Mode {
    match kind.spec().goal {
        Goal::Lines { default, .. } if !kind.spec().goal.can_be_endless() => Mode { kind, lines: default },
        _ => Mode { kind, lines: 0 },
    }
}

/// In ticks or points. `docs/school.md` says how they were set. None if the mode has no medals.
pub fn marks(rules: Rules, mode: Mode) -> Option<Marks> {
    // Races are in seconds, and Master's marathon is in the numbers of grades.
    let table = match rules {
        Rules::Classic => [[200, 500, 800], [260, 130, 65], [100, 220, 400], [180, 75, 35]],
        Rules::Workshop => [[4000, 10_000, 16_000], [320, 160, 95], [1200, 3000, 5500], [180, 75, 30]],
        Rules::Modern => [[40_000, 150_000, 450_000], [240, 100, 50], [4500, 18_000, 45_000], [120, 45, 18]],
        Rules::Retro => [[15_000, 45_000, 150_000], [320, 190, 145], [1200, 5000, 10_000], [240, 120, 75]],
        Rules::Master => [[6, 13, 17], [330, 170, 115], [40, 320, 500], [200, 85, 55]],
        Rules::Pal | Rules::Master20G => return None,
    };
    let values = table[MODES.iter().position(|&kind| kind == mode.kind)?];
    if !mode.is_race() {
        return Some(Marks::at_least(values));
    }
    let values = values.map(|seconds| seconds * u64::from(TICKS_PER_SECOND));
    (mode == usual_mode(mode.kind)).then_some(Marks { values, is_less_better: true })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mark_earns_its_medal_and_just_short_of_it_earns_the_one_before() {
        for rules in Rules::FAMILIES {
            for kind in MODES {
                let marks = marks(rules, usual_mode(kind)).unwrap();
                let worse = |mark: u64| if marks.is_less_better { mark + 1 } else { mark - 1 };
                assert_eq!(
                    marks.values.map(|mark| marks.medal(mark)),
                    [Medal::Bronze, Medal::Silver, Medal::Gold].map(Some)
                );
                assert_eq!(
                    marks.values.map(|mark| marks.medal(worse(mark))),
                    [None, Some(Medal::Bronze), Some(Medal::Silver)]
                );
            }
        }
        assert!(marks(Rules::Modern, Mode { kind: ModeKind::Sprint, lines: 1 }).is_none());
    }
}
