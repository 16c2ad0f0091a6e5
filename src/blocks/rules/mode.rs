//! What a game is played for.

use std::fmt;

use crate::tick::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeKind {
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Practice,
    Versus,
}

impl ModeKind {
    pub const ALL: [ModeKind; 6] =
        [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Practice, Self::Versus];

    pub fn id(self) -> &'static str {
        ["marathon", "sprint", "ultra", "dig", "practice", "versus"][self as usize]
    }

    /// The goals in lines that the menu offers; 0 is none.
    pub fn goals(self) -> &'static [u32] {
        match self {
            ModeKind::Marathon => &[150, 0],
            ModeKind::Sprint => &[20, 40, 100],
            ModeKind::Dig => &[10, 18, 100],
            ModeKind::Ultra | ModeKind::Practice | ModeKind::Versus => &[0],
        }
    }
}

/// Written as `ultra` or `sprint-40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub kind: ModeKind,
    /// The lines to clear, which in Dig are lines of garbage; 0 if there is no such goal.
    pub lines: u32,
}

impl Mode {
    pub const ENDLESS: Mode = Mode { kind: ModeKind::Marathon, lines: 0 };
    pub const VERSUS: Mode = Mode { kind: ModeKind::Versus, lines: 0 };
    pub const MOST_LINES: u32 = 10_000;

    pub fn parse(text: &str) -> Option<Mode> {
        let (id, lines) = text.split_once('-').unwrap_or((text, "0"));
        let kind = ModeKind::ALL.into_iter().find(|kind| kind.id() == id)?;
        Some(Mode { kind, lines: lines.parse().ok()? }).filter(|mode| mode.is_valid())
    }

    pub fn is_valid(self) -> bool {
        let offers = |has_goal: bool| self.kind.goals().iter().any(|&goal| (goal > 0) == has_goal);
        self.lines <= Self::MOST_LINES && offers(self.lines > 0)
    }

    /// The shortest time wins, rather than the highest score.
    pub fn is_race(self) -> bool {
        matches!(self.kind, ModeKind::Sprint | ModeKind::Dig)
    }

    pub fn is_timed(self) -> bool {
        self.is_race() || self.time_limit().is_some()
    }

    pub fn time_limit(self) -> Option<u32> {
        (self.kind == ModeKind::Ultra).then_some(120 * TICKS_PER_SECOND)
    }

    /// Against the clock or a rival, the player first gets a moment to read the queue.
    pub fn ready_ticks(self) -> u32 {
        if self.is_timed() || self.kind == ModeKind::Versus { TICKS_PER_SECOND } else { 0 }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.id())?;
        if self.lines > 0 { write!(f, "-{}", self.lines) } else { Ok(()) }
    }
}
