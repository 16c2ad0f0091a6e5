//! The features that the evaluation measures, their tuned weights, and the weights' text format.

use std::fmt;
use std::ops::Index;

/// Declares the enum together with the names that a weights file uses.
macro_rules! features {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy)]
        pub enum Feature { $($(#[$doc])* $name),* }

        const FEATURE_NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

features! {
    // Of a placement.
    /// The height of the brick's middle, in half rows.
    LandingHeight,
    /// The lines cleared, times the brick's cells in them.
    ErodedCells,
    /// The rows of garbage sent.
    Attack,
    /// Lines cleared by neither a quad nor a spin.
    BurntLines,
    /// A clear of those, whatever its size.
    Burn,
    /// Burnt lines ended a back-to-back.
    BrokenBackToBack,
    /// A T cleared nothing with a full spin.
    WastedT,
    /// An I cleared no quad.
    WastedI,
    Quad,
    MiniSpin,
    SpinSingle,
    SpinTriple,
    PerfectClear,
    /// How many clears in a row came before this one.
    Combo,
    /// The rows sent, times the bricks that the search placed before them.
    LateAttack,
    /// The rows of a Dig's garbage that were cleared.
    DugRows,
    Tuck,
    /// As `Danger`, but counted after every placement and not only the last.
    Risk,

    // Of the stack.
    /// Changes between filled and empty along the rows.
    RowTransitions,
    /// Changes between filled and empty up the columns.
    ColumnTransitions,
    /// Empty cells under a filled one.
    Holes,
    RowsWithHoles,
    /// Filled cells over a hole.
    CoveringCells,
    /// Filled cells over the holes of the highest row that has any.
    TopHoleDepth,
    /// Holes next to an empty cell that is open from above.
    OpenHoles,
    /// Rows whose only empty cell is covered, and is in the same column as that of the row below.
    CleanGarbage,
    /// Filled cells above a Dig's garbage.
    CellsOverGarbage,
    /// Empty cells between two filled ones.
    WellCells,
    /// Well cells directly under another.
    WellCells2Deep,
    /// Well cells directly under two others.
    WellCells3Deep,
    /// The sum of the steps between neighbouring columns, with the lowest column left out.
    Bumpiness,
    /// The sum of those steps' squares.
    BumpinessSquared,
    /// How many different small steps the surface has, since each suits other bricks.
    PatternDiversity,
    Height,
    /// The square of how far the stack reaches into the top two fifths of the field.
    Danger,
    /// How far the stack reaches above the lowest two fifths of the field.
    Tallness,
    /// As `Danger`, for the columns in which bricks spawn.
    MiddleDanger,
    /// The height of the lowest column.
    WellHeight,
    /// Rows, up to four, that lack only the lowest column.
    QuadReadyRows,
    /// Up to four more such rows.
    SpareQuadRows,
    /// The lowest column is at a wall.
    WellAtWall,
    /// The lowest column is one away from a wall.
    WellNearWall,
    WellTwoFromWall,
    WellThreeFromWall,
    /// There is a slot for a T-spin that would clear no line now.
    TSlot0,
    /// There is one that would clear one line.
    TSlot1,
    /// There is one that would clear two lines.
    TSlot2,
    /// There is a slot for an upright T that would clear one line or none.
    TripleSlot1,
    TripleSlot2,
    TripleSlot3,
    /// Spinning a T into a slot would fill its rows and leave another slot. This counts that one's lines, plus one.
    SecondSlot,
    /// There is a slot whose rows the T would fill, and the T is in hold.
    SlotForHeldT,

    // Of the player.
    /// A back-to-back is alive.
    BackToBack,
    HeldT,
    HeldI,
    /// The clears in a row so far.
    LiveCombo,
}

/// A weight for each feature, in the order of `Feature`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; FEATURE_NAMES.len()]);

impl Weights {
    /// Reads lines of a feature's name and its weight. A feature that is left out weighs 0.
    pub fn parse(text: &str) -> Option<Weights> {
        let mut weights = [0; FEATURE_NAMES.len()];
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let (name, weight) = line.split_once(' ')?;
            let index = FEATURE_NAMES.iter().position(|&known| known == name)?;
            weights[index] = weight.parse().ok()?;
        }
        Some(Weights(weights))
    }
}

impl Index<Feature> for Weights {
    type Output = i32;

    #[inline]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# Written by `brickstone dev bot`; `crates/core/src/blocks/bot/weights.rs` explains the features."
        )?;
        for (name, weight) in FEATURE_NAMES.iter().zip(self.0) {
            if weight != 0 {
                writeln!(f, "{name} {weight}")?;
            }
        }
        Ok(())
    }
}
