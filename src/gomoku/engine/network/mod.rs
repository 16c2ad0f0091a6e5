//! A small neural network that scores a position and ranks its moves. It is updated move by move, as in an NNUE.
//!
//! 1. An empty point has a *sight* in each of the four directions, and each sight has a learned row.
//! 2. The point's *features* are the sum of its four rows, cut off at 0.
//! 3. It sends half of them along each of its lines, through a *gate* from that line's row. A *line's sum* thus
//!    shows where one move would lead to another.
//! 4. The features of all points, and the lines' sums above a threshold, are *pooled* over the board.
//! 5. The head turns the pools into the score, and into a query that each move's features are matched with.
//!
//! Steps 1 to 4 are done for each colour's view. All is in integers, so every processor gives the same results, with
//! whatever vector instructions it has.

mod accumulator;
mod cache;
pub mod file;
mod head;
pub mod sight;
mod sums;

pub use accumulator::Accumulator;
use file::{NetworkFile, Side};
use head::Head;
use sight::{SIGHTS, SightTable};
use sums::Row;

use super::weights::Parameters;
use crate::gomoku::{Rule, Stone};

/// The numbers in each part of a row. They fill one AVX2 register.
pub const LANES: usize = 16;
/// The number in a row that stands for 1.
pub const ROW_UNIT: i32 = 64;

/// The network for one rule, laid out for the search.
pub struct Network {
    sights: SightTable,
    /// By the sight as Black sees it.
    rows: Vec<Row>,
    /// By the colour to move.
    heads: [Box<Head>; 2],
    pub(super) parameters: Parameters,
}

impl Network {
    pub fn built_in(rule: Rule) -> Network {
        Network::new(rule, NetworkFile::built_in(), Parameters::for_network())
    }

    pub fn new(rule: Rule, file: NetworkFile, parameters: Parameters) -> Network {
        let sides = Stone::BOTH.map(|stone| Side::of(rule, stone));
        let row = |sight| {
            let black = file.row(sides[0], sight);
            let white = file.row(sides[1], sight::swap_colours(sight));
            let [sent, kept, gate] =
                [0, 1, 2].map(|part| [black[part], white[part]].map(|lanes| lanes.map(i16::from)));
            Row { sent, kept, gate }
        };
        let heads = Stone::BOTH.map(|stone| Box::new(Head::new(&file.head(sides[stone as usize]), stone)));
        Network { sights: SightTable::new(), rows: (0..SIGHTS).map(row).collect(), heads, parameters }
    }
}
