//! `brickstone blocks`: straight into play.

use lexopt::Parser;

use super::{Failure, choice, opponent, option_name, read_fumen, value, window};
use crate::app::{BlocksOptions, Destination, Launch};
use crate::blocks::bot::Skill;
use crate::blocks::{ModeKind, Rules};

pub fn parse(parser: &mut Parser, launch: &mut Launch) -> Result<(), Failure> {
    let mut options = BlocksOptions::default();
    while let Some(argument) = parser.next()? {
        match option_name(argument)?.as_str() {
            name @ "rules" => options.rules = Some(choice(parser, name, &Rules::ALL, Rules::id)?),
            name @ "mode" => options.mode = Some(choice(parser, name, &ModeKind::ALL, ModeKind::id)?),
            name @ "lines" => {
                options.lines = Some(value(parser, name, "a whole number", |n| n.parse().ok())?)
            }
            "fumen" => options.fumen = read_fumen("--fumen", &parser.value()?.to_string_lossy())?,
            name @ "level" => {
                options.level = Some(value(parser, name, "a whole number", |n| n.parse().ok())?)
            }
            name @ "seed" => options.seed = Some(value(parser, name, "a whole number", |n| n.parse().ok())?),
            "vs" => options.opponent = Some(opponent(parser, Skill::LEVELS)?),
            "queue" => options.queue = parser.value()?.to_string_lossy().into_owned(),
            "skin" => options.skin = Some(parser.value()?.into()),
            "bricks" => options.bricks = Some(parser.value()?.into()),
            other => window::parse_option(other, parser, launch)?,
        }
    }
    launch.destination = Destination::Blocks(options);
    Ok(())
}
