//! `brickstone bench`: measurements, printed as one `name: value` a line.

mod bot;
mod gomoku;
mod paint;
mod replay;
mod statistics;

use clap::Subcommand;

use super::failure::Failure;

#[derive(Subcommand)]
pub enum Bench {
    /// The Gomoku engine's speed, and a signature of its behaviour
    Gomoku,
    /// How well and how fast the computer plays blocks
    Bot(bot::BotArgs),
    /// Time painting the heaviest scenes; with a display, also time showing them
    Paint,
    /// Time verifying and seeking a ten-minute replay
    Replay,
}

impl Bench {
    pub fn report(&self) -> Result<String, Failure> {
        match self {
            Bench::Gomoku => Ok(gomoku::report()),
            Bench::Bot(bot) => Ok(bot.report()),
            Bench::Paint => paint::report(),
            Bench::Replay => replay::report(),
        }
    }
}
