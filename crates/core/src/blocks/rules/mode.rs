//! What a game is played for. A mode is a row of data: code asks for its properties, never for its name.

use std::fmt;
use std::ops::RangeInclusive;

use crate::tick::TICKS_PER_SECOND;

/// The name of a mode, as menus and files give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModeKind {
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Practice,
    Versus,
    Rubble,
    Fewest,
    Tunnel,
    Survival,
}

pub struct ModeSpec {
    /// The name used in files and on the command line: one word in small letters, with no hyphen.
    id: &'static str,
    pub goal: Goal,
    /// The level rises as the rule set says. Otherwise it stays where it started.
    pub levels_up: bool,
    pub garbage: GarbageSource,
    pub ranking: Ranking,
    /// There is no gravity and no clock, and the player may edit the field and take moves back.
    pub sandbox: bool,
}

/// What ends the game, other than topping out.
#[derive(Clone, Copy)]
pub enum Goal {
    None,
    /// A number of lines. The menu offers `choices`; if 0 is among them, the game may be endless.
    Lines {
        default: u32,
        choices: &'static [u32],
    },
    Time {
        seconds: u32,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GarbageSource {
    None,
    /// Scattered bricks at the start, under a rule set that has them.
    Scattered,
    /// Scattered bricks at the start, to a height that the player chooses. Reaching the goal earns a bonus.
    Rubble,
    /// One row for each line of the goal, fed in from below; with no goal, without end. Only these rows count.
    Stock,
    /// Rows that rise as time passes, ever faster.
    Rising,
    /// The attacks of a second game.
    Rival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Unranked,
    HighestScore,
    ShortestTime,
    FewestBricks,
    MostRowsDug,
    LongestTime,
    /// No mode has this by itself. It is a marathon's, under rules with sections.
    HighestGrade,
}

impl Ranking {
    /// There is no result until the goal is reached, and then a smaller one is better.
    pub fn needs_goal(self) -> bool {
        matches!(self, Ranking::ShortestTime | Ranking::FewestBricks)
    }

    pub fn is_by_time(self) -> bool {
        matches!(self, Ranking::ShortestTime | Ranking::LongestTime)
    }
}

impl ModeSpec {
    pub fn has_starting_level(&self) -> bool {
        self.levels_up || self.garbage == GarbageSource::Rubble
    }

    /// It is played to clear rows of garbage.
    pub fn is_dig(&self) -> bool {
        matches!(self.garbage, GarbageSource::Stock | GarbageSource::Rising)
    }
}

impl ModeKind {
    pub const ALL: [ModeKind; 10] = [
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
        Self::Dig,
        Self::Practice,
        Self::Versus,
        Self::Rubble,
        Self::Fewest,
        Self::Tunnel,
        Self::Survival,
    ];
    /// In the order of the menu. Each of the others is a variant of one of these.
    pub const FAMILIES: [ModeKind; 6] =
        [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Practice, Self::Versus];

    pub fn family(self) -> ModeKind {
        match self {
            ModeKind::Rubble => ModeKind::Marathon,
            ModeKind::Fewest | ModeKind::Tunnel | ModeKind::Survival => ModeKind::Dig,
            other => other,
        }
    }

    pub fn spec(self) -> &'static ModeSpec {
        match self {
            ModeKind::Marathon => &ModeSpec {
                id: "marathon",
                goal: Goal::Lines { default: 150, choices: &[150, 0] },
                levels_up: true,
                garbage: GarbageSource::Scattered,
                ranking: Ranking::HighestScore,
                sandbox: false,
            },
            ModeKind::Sprint => &ModeSpec {
                id: "sprint",
                goal: Goal::Lines { default: 40, choices: &[20, 40, 100] },
                levels_up: false,
                garbage: GarbageSource::None,
                ranking: Ranking::ShortestTime,
                sandbox: false,
            },
            ModeKind::Ultra => &ModeSpec {
                id: "ultra",
                goal: Goal::Time { seconds: 120 },
                levels_up: false,
                garbage: GarbageSource::None,
                ranking: Ranking::HighestScore,
                sandbox: false,
            },
            ModeKind::Dig => &ModeSpec {
                id: "dig",
                goal: Goal::Lines { default: 10, choices: &[10, 18, 100] },
                levels_up: false,
                garbage: GarbageSource::Stock,
                ranking: Ranking::ShortestTime,
                sandbox: false,
            },
            ModeKind::Practice => &ModeSpec {
                id: "practice",
                goal: Goal::None,
                levels_up: false,
                garbage: GarbageSource::None,
                ranking: Ranking::Unranked,
                sandbox: true,
            },
            ModeKind::Versus => &ModeSpec {
                id: "versus",
                goal: Goal::None,
                levels_up: false,
                garbage: GarbageSource::Rival,
                ranking: Ranking::Unranked,
                sandbox: false,
            },
            ModeKind::Rubble => &ModeSpec {
                id: "rubble",
                goal: Goal::Lines { default: 25, choices: &[25] },
                levels_up: false,
                garbage: GarbageSource::Rubble,
                ranking: Ranking::HighestScore,
                sandbox: false,
            },
            ModeKind::Fewest => &ModeSpec {
                id: "fewest",
                goal: Goal::Lines { default: 10, choices: &[10, 18, 100] },
                levels_up: false,
                garbage: GarbageSource::Stock,
                ranking: Ranking::FewestBricks,
                sandbox: false,
            },
            ModeKind::Tunnel => &ModeSpec {
                id: "tunnel",
                goal: Goal::None,
                levels_up: true,
                garbage: GarbageSource::Stock,
                ranking: Ranking::MostRowsDug,
                sandbox: false,
            },
            ModeKind::Survival => &ModeSpec {
                id: "survival",
                goal: Goal::None,
                levels_up: false,
                garbage: GarbageSource::Rising,
                ranking: Ranking::LongestTime,
                sandbox: false,
            },
        }
    }

    pub fn id(self) -> &'static str {
        self.spec().id
    }
}

impl Goal {
    /// The values that `Mode::lines` may take.
    pub fn line_range(self) -> RangeInclusive<u32> {
        match self {
            Goal::Lines { .. } if self.can_be_endless() => 0..=Mode::MAX_LINES,
            Goal::Lines { .. } => 1..=Mode::MAX_LINES,
            Goal::None | Goal::Time { .. } => 0..=0,
        }
    }

    pub fn can_be_endless(self) -> bool {
        matches!(self, Goal::Lines { choices, .. } if choices.contains(&0))
    }
}

/// A mode with its goal chosen. Written as `ultra` or `sprint-40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub kind: ModeKind,
    /// The lines to clear; 0 if there is no such goal.
    pub lines: u32,
}

impl Mode {
    pub const ENDLESS: Mode = Mode { kind: ModeKind::Marathon, lines: 0 };
    pub const PRACTICE: Mode = Mode { kind: ModeKind::Practice, lines: 0 };
    pub const VERSUS: Mode = Mode { kind: ModeKind::Versus, lines: 0 };
    pub const MAX_LINES: u32 = 10_000;

    pub fn parse(text: &str) -> Option<Mode> {
        let (id, lines) = text.split_once('-').unwrap_or((text, "0"));
        let kind = ModeKind::ALL.into_iter().find(|kind| kind.id() == id)?;
        let mode = Mode { kind, lines: lines.parse().ok()? };
        if mode.is_valid() { Some(mode) } else { None }
    }

    pub fn spec(self) -> &'static ModeSpec {
        self.kind.spec()
    }

    pub fn is_valid(self) -> bool {
        self.spec().goal.line_range().contains(&self.lines)
    }

    pub fn is_sandbox(self) -> bool {
        self.spec().sandbox
    }

    pub fn has_rival(self) -> bool {
        self.spec().garbage == GarbageSource::Rival
    }

    /// The shortest time wins, rather than the highest score.
    pub fn is_race(self) -> bool {
        self.spec().ranking == Ranking::ShortestTime
    }

    /// The clock matters: it is what is ranked, or it has a limit.
    pub fn is_timed(self) -> bool {
        self.spec().ranking.is_by_time() || self.time_limit().is_some()
    }

    /// In ticks.
    pub fn time_limit(self) -> Option<u32> {
        match self.spec().goal {
            Goal::Time { seconds } => Some(seconds * TICKS_PER_SECOND),
            Goal::None | Goal::Lines { .. } => None,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.id())?;
        if self.lines > 0 {
            write!(f, "-{}", self.lines)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_marathon_can_be_endless() {
        for kind in ModeKind::ALL {
            assert_eq!(kind.spec().goal.can_be_endless(), kind == ModeKind::Marathon, "{kind:?}");
        }
    }

    #[test]
    fn each_goal_has_its_range_of_lines() {
        let range = |kind: ModeKind| kind.spec().goal.line_range();
        assert_eq!(range(ModeKind::Marathon), 0..=10_000);
        for kind in [ModeKind::Sprint, ModeKind::Dig] {
            assert_eq!(range(kind), 1..=10_000, "{kind:?}");
        }
        for kind in [ModeKind::Ultra, ModeKind::Practice, ModeKind::Versus] {
            assert_eq!(range(kind), 0..=0, "{kind:?}");
        }
    }

    #[test]
    fn each_goal_in_lines_has_its_default_and_its_choices() {
        for (kind, expected_default, expected_choices) in [
            (ModeKind::Marathon, 150, &[150, 0][..]),
            (ModeKind::Sprint, 40, &[20, 40, 100]),
            (ModeKind::Dig, 10, &[10, 18, 100]),
        ] {
            let Goal::Lines { default, choices } = kind.spec().goal else {
                panic!("{kind:?} counts no lines")
            };
            assert_eq!(default, expected_default, "{kind:?}");
            assert_eq!(choices, expected_choices, "{kind:?}");
        }
    }

    #[test]
    fn only_ultra_has_a_time_limit() {
        for kind in ModeKind::ALL {
            let expected = if kind == ModeKind::Ultra { Some(7200) } else { None };
            assert_eq!(Mode { kind, lines: 0 }.time_limit(), expected, "{kind:?}");
        }
    }

    #[test]
    fn a_mode_is_read_only_with_a_goal_that_it_can_have() {
        for text in ["marathon", "marathon-150", "sprint-1", "dig-10000", "ultra", "practice", "versus"] {
            assert_eq!(Mode::parse(text).unwrap().to_string(), text);
        }
        for text in ["sprint", "sprint-0", "dig-10001", "ultra-40", "sprint-x", "zen"] {
            assert_eq!(Mode::parse(text), None, "{text}");
        }
    }
}
