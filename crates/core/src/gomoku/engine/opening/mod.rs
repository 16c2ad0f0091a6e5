//! The engine under an opening rule.

mod advisor;
mod balanced;

pub use advisor::Advisor;
#[cfg(feature = "testing")]
pub use balanced::{OpeningEffort, balanced_opening};
