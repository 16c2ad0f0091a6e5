//! The search: iterative deepening at the root, alpha-beta below it, and VCF at the leaves.

mod alpha_beta;
pub mod context;
mod limits;
mod line;
mod ordering;
mod root;
pub mod score;
mod transposition;
mod vcf;

pub use limits::{Limits, Watcher};
pub(super) use line::follow_table;
pub(super) use root::find_best_move;
pub use score::SearchResult;
pub(super) use transposition::TranspositionTable;
