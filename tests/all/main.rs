//! Tests from outside the crate, in one binary so that they link once.

mod blocks_commands;
mod command_line;
mod fixtures;
mod journeys;
mod layering;
mod libraries;
mod packaging;
mod protocol;
mod records;
mod review;
mod session;
#[cfg(target_os = "linux")]
mod window;
