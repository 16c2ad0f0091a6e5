//! `brickstone gomoku`: straight to the board.

use std::ffi::OsString;

use clap::Args;

use super::meeting::MeetingArgs;
use super::values::{Choices, allow_hyphen_value, command_words, opponent};
use super::window::WindowArgs;
use crate::app::GomokuOptions;
use crate::gomoku::engine::Level;
use crate::gomoku::{OpeningRule, Rule};
use crate::player::Player;

pub const RULES: Choices<Rule> = Choices { all: &Rule::ALL, name: Rule::id };
const OPENINGS: Choices<OpeningRule> = Choices { all: &OpeningRule::ALL, name: OpeningRule::id };

#[derive(Args)]
#[command(mut_args = allow_hyphen_value)]
pub struct GomokuArgs {
    #[arg(long, help = RULES.list(), value_parser = |text: &str| RULES.parse(text))]
    rule: Option<Rule>,
    #[arg(long, help = OPENINGS.list(), value_parser = |text: &str| OPENINGS.parse(text), conflicts_with = "moves")]
    opening: Option<OpeningRule>,
    /// Play a person (the default), or a level of the computer
    #[arg(long = "vs", value_name = "human|1..8", value_parser = |text: &str| opponent(text, Level::COUNT))]
    opponent: Option<Player>,
    /// Play this Gomocup engine. The --vs level makes its choices in the opening, and takes over if it fails
    #[arg(long, value_name = "'PROGRAM ARGS'", conflicts_with_all = ["host", "join"])]
    engine: Option<String>,
    /// Start after these moves, e.g. h8i9j10
    #[arg(long, value_name = "TEXT")]
    moves: Option<OsString>,
    #[command(flatten)]
    pub meeting: MeetingArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

impl GomokuArgs {
    pub fn into_options(self) -> GomokuOptions {
        GomokuOptions {
            rule: self.rule,
            opening: self.opening,
            opponent: self.opponent,
            engine: self.engine.as_deref().map(command_words),
            moves: self.moves.unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}
