//! What a game reports: its events, its running totals, its state and how it ended.

use crate::blocks::{BrickId, Clear, Grade, Piece, RowSet, Stroke};

/// Something that an input or a tick caused. Screens turn these into effects and sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Spawned,
    /// The piece shifted, rotated or fell. Several moves in a row are reported once.
    Moved,
    /// A hard drop moved the piece.
    Dropped {
        to: Piece,
        rows: i32,
    },
    Locked(Piece),
    /// A spin is reported even if it clears no rows.
    Cleared {
        rows: RowSet,
        clear: Clear,
        points: u64,
    },
    GarbageRose,
    /// Under rules with sections, a section has ended.
    LevelUp,
    GradeUp(Grade),
    RollBegan,
    /// Some cells have grown fainter.
    Faded,
    Over,
}

/// The running totals of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces: u32,
    pub ticks: u32,
    /// Key presses since the clock started.
    pub keys: u32,
    /// Finesse faults: presses beyond the fewest that would have done.
    pub faults: u32,
    /// Rows of garbage earned.
    pub attack: u32,
    /// The part of `attack` that was not spent on cancelling incoming garbage.
    pub sent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    ToppedOut,
    /// The mode's goal or its time limit was reached, or the rival topped out.
    Finished,
    /// The arcade's barrier was reached too late.
    TooSlow,
}

/// The brick in hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldBrick {
    pub brick: BrickId,
    /// Hold works only once for each piece that locks.
    pub may_swap: bool,
}

/// The rows of garbage that the rival has sent and that have not yet risen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IncomingGarbage {
    pub total: usize,
    /// Those of them whose delay has passed.
    pub ready: usize,
}

/// A placement that the finesse trainer has refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction<'a> {
    pub piece: Piece,
    /// The shortest route to it.
    pub strokes: &'a [Stroke],
}
