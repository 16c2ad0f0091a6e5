//! What decides a game before it starts: the rule set, the mode, the dealer, scoring and handling.

pub mod action;
pub mod attack;
mod built_in;
pub mod dealer;
pub mod file;
pub mod grades;
pub mod handling;
pub mod mode;
pub mod name;
pub mod ruleset;
pub mod scoring;
pub mod setup;
mod table;
pub mod time;
pub mod timing;
