//! Tests from outside the crate, in one binary so that they link once.

mod command_line;
mod journeys;
mod layering;
mod protocol;
mod records;
#[cfg(target_os = "linux")]
mod window;
