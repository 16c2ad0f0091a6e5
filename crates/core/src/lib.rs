//! The part of Brickstone that is built for speed: rules, engines, the renderer and the synthesiser.
//!
//! It is no public interface, and may change in any release. Modules are listed from the top layer down, and import
//! only from groups below their own. `docs/architecture.md` explains each.

#[cfg(feature = "dev")]
pub mod dev;

pub mod blocks;
pub mod gfx;
pub mod gomoku;
pub mod sound;

pub mod decode;
pub mod guest;
pub mod player;
pub mod random;
pub mod tick;
