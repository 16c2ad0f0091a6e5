//! An unfinished game of blocks in `saves/`.

use super::stored_run::{self, StoredRun};
use crate::blocks::Run;
use crate::store::Unfinished;
use crate::store::files::document::Format;
use crate::text::Phrase;
use crate::tick::TICKS_PER_SECOND;

const CELLS_PER_TETROMINO: usize = 4;

impl Unfinished for Run {
    const FILE: &str = "blocks.toml";
    const FORMAT: Format = Format { kind: "blocks-save", version: 2 };
    type Stored = StoredRun;

    fn progress(&self) -> Option<usize> {
        let game = self.game();
        // A position from Practice has no inputs, so the bricks on its starting board count too.
        let starting_cells = game.setup().board.matches(char::is_alphabetic).count();
        let starting_bricks = starting_cells.div_ceil(CELLS_PER_TETROMINO);
        let has_begun = game.clock() >= TICKS_PER_SECOND || !self.inputs().is_empty() || starting_bricks > 0;
        if !has_begun || game.is_over() {
            return None;
        }
        Some(game.tally().pieces as usize + starting_bricks)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.game().tally() == other.game().tally()
            && self.inputs().len() == other.inputs().len()
            && self.game().setup() == other.game().setup()
    }

    fn check_limits(&self) -> Result<(), Phrase> {
        stored_run::check_limits(self)
    }

    fn to_stored(&self) -> StoredRun {
        StoredRun::new(self)
    }

    fn from_stored(stored: &StoredRun) -> Result<Self, Phrase> {
        stored.play()
    }
}
