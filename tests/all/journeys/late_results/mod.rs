//! Results of jobs that come late or out of order, as they do on the host's threads.

mod blocks_bot;
mod dialogs;
mod engine;
mod saves;
mod skins;
mod stars;

/// Seeds for the order in which held jobs finish.
const ORDERS: std::ops::Range<u64> = 0..4;
