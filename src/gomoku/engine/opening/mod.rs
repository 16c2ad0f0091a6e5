//! The engine under an opening rule.

mod advisor;
mod balanced;

pub use advisor::Advisor;
pub use balanced::{OpeningEffort, balanced_opening};
