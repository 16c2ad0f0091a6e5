//! Another program that plays, in either game: the lines to it, and how it can fail.

use std::time::Duration;

/// The lines to and from the program.
pub trait Link: Send + Sync {
    /// It never waits.
    fn send(&self, line: String);

    /// Takes the time that it has waited off `time_left`.
    fn receive(&self, time_left: &mut Duration) -> Result<String, Forfeit>;

    /// Ends the program, whatever it is doing.
    fn close(&self);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// With the system's reason.
    CannotStart(String),
    /// With its own reason.
    Refused(String),
    Hung,
    Ended,
    NoMove,
    IllegalMove,
}
