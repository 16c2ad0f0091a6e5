//! The coach of blocks: advice on the brick in play, and the review of a game.
//!
//! A replay becomes a list of `Turn`s. The bot's search says how much each placement lost, and the board says why.
//! Only a loss with a `Cause` is a `Slip`, and not if the player went on to complete a set-up with it.

mod advice;
#[cfg(any(test, feature = "testing"))]
pub mod audit;
mod cause;
mod judge;
mod line;
mod pace;
mod review;
mod set_up;
#[cfg(test)]
mod tests;
mod turn;
mod watcher;

pub use advice::{AdviceRequest, keys_for};
pub use cause::Cause;
pub use judge::Cost;
pub use line::{Step, overlay};
pub use pace::{BrickPace, Pace};
pub use review::{Review, Slip};
pub use watcher::MoveWatcher;
