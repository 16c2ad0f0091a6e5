//! Packs: a whole look in one zip. Those that the player keeps are in `packs/`.

pub mod export;
pub mod manifest;
pub mod pack;
pub mod receipt;
#[cfg(test)]
mod tests;
pub mod wearing;
