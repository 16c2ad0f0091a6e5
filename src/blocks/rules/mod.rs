//! What decides a game before it starts: the rule set, the mode, the dealer, scoring and handling.

pub mod action;
pub mod dealer;
pub mod handling;
pub mod mode;
pub mod ruleset;
pub mod scoring;
pub mod setup;
mod table;
pub mod time;
pub mod timing;
