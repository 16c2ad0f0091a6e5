//! `brickstone blocks`: straight into play.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{OsStringValueParser, TypedValueParser};

use super::failure::Failure;
use super::meeting::MeetingArgs;
use super::values::{Choices, allow_hyphen_value, command_words, opponent, whole_number};
use super::window::WindowArgs;
use crate::app::{BlocksOptions, RulesOption};
use crate::blocks::bot::Skill;
use crate::blocks::{ModeKind, Rules};
use crate::player::Player;
use crate::store::blocks::positions;

const RULES: Choices<Rules> = Choices { all: &Rules::ALL, name: Rules::id };
const MODES: Choices<ModeKind> = Choices { all: &ModeKind::ALL, name: ModeKind::id };

#[derive(Args)]
#[command(mut_args = allow_hyphen_value)]
pub struct BlocksArgs {
    #[arg(long, help = RULES.list() + " | FILE", value_parser = OsStringValueParser::new().try_map(rules_option))]
    rules: Option<RulesOption>,
    #[arg(long, help = MODES.list(), value_parser = |text: &str| MODES.parse(text))]
    mode: Option<ModeKind>,
    /// Play versus a person, or a level of the computer
    #[arg(long = "vs", value_name = "human|1..8", value_parser = |text: &str| opponent(text, Skill::LEVELS))]
    opponent: Option<Player>,
    /// Play versus this TBP bot, at the pace of the --vs level
    #[arg(long, value_name = "'PROGRAM ARGS'")]
    bot: Option<String>,
    /// The goal; 0 is an endless marathon
    #[arg(long, value_name = "N", value_parser = whole_number::<u32>)]
    lines: Option<u32>,
    /// The starting level
    #[arg(long, value_name = "N", value_parser = whole_number::<u32>)]
    level: Option<u32>,
    /// The same number deals the same bricks (under retro, with the same timing)
    #[arg(long, value_name = "N", value_parser = whole_number::<u64>)]
    seed: Option<u64>,
    /// Deal these first, e.g. TIO (no high score)
    #[arg(long, value_name = "LETTERS")]
    queue: Option<OsString>,
    /// Practise from this position
    #[arg(long, value_name = "TEXT")]
    fumen: Option<OsString>,
    /// Use this picture, or folder or zip of pictures, as the skin
    #[arg(long, value_name = "FILE")]
    skin: Option<OsString>,
    /// Deal this brick set
    #[arg(long, value_name = "FILE")]
    bricks: Option<OsString>,
    #[command(flatten)]
    pub meeting: MeetingArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

impl BlocksArgs {
    pub fn into_options(self) -> Result<BlocksOptions, Failure> {
        let fumen = match self.fumen {
            Some(text) => positions::read(&text.to_string_lossy())
                .map_err(|cause| Failure::bad_input("--fumen", cause))?,
            None => Vec::new(),
        };
        Ok(BlocksOptions {
            rules: self.rules,
            mode: self.mode,
            opponent: self.opponent,
            outside_bot: self.bot.as_deref().map(command_words),
            lines: self.lines,
            level: self.level,
            seed: self.seed,
            queue: self.queue.unwrap_or_default().to_string_lossy().into_owned(),
            fumen,
            skin: self.skin.map(PathBuf::from),
            bricks: self.bricks.map(PathBuf::from),
        })
    }
}

/// A bare word that names no file was meant as a rule set.
fn rules_option(argument: OsString) -> Result<RulesOption, String> {
    let text = argument.to_string_lossy();
    match RULES.parse(&text) {
        Ok(rules) => Ok(RulesOption::BuiltIn(rules)),
        Err(_) if text.contains(['.', '/', '\\']) || Path::new(&argument).is_file() => {
            Ok(RulesOption::File(argument.into()))
        }
        Err(expected) => Err(expected + ", or a rule file"),
    }
}
