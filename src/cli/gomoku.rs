//! `brickstone gomoku`: straight to the board.

use lexopt::Parser;

use super::{Failure, choice, opponent, option_name, window};
use crate::app::{Destination, GomokuOptions, Launch};
use crate::gomoku::Rule;
use crate::gomoku::engine::Level;

pub fn parse(parser: &mut Parser, launch: &mut Launch) -> Result<(), Failure> {
    let mut options = GomokuOptions::default();
    while let Some(argument) = parser.next()? {
        match option_name(argument)?.as_str() {
            name @ "rule" => options.rule = Some(choice(parser, name, &Rule::ALL, Rule::id)?),
            "vs" => options.opponent = Some(opponent(parser, Level::COUNT)?),
            "moves" => options.moves = parser.value()?.to_string_lossy().into_owned(),
            other => window::parse_option(other, parser, launch)?,
        }
    }
    launch.destination = Destination::Gomoku(options);
    Ok(())
}
