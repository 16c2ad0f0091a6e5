//! The commands, and turning the program's arguments into a request. `--help` shows the doc comments of
//! every `clap` type in this folder.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser, Subcommand};

use super::bench::Bench;
use super::blocks::BlocksArgs;
use super::check::CheckArgs;
use super::convert::ConvertArgs;
use super::failure::Failure;
use super::gomoku::GomokuArgs;
use super::input;
use super::perft::PerftArgs;
use super::review::ReviewArgs;
use super::solve::SolveArgs;
use super::window::WindowArgs;
use crate::app::{Destination, Launch, MeetingOptions};

const AFTER_HELP: &str = "\
Examples:
  brickstone blocks --rules classic --level 3
  brickstone gomoku --vs 4 --moves h8i9j10
  brickstone blocks --join 192.168.1.5:47825 --code 123456
  brickstone my-skin.png

-h or --help prints this page, and -V or --version the version.
Options hold for one run. BRICKSTONE_HOME=DIR keeps all settings and data in DIR.";

pub enum Request {
    Window(Box<Launch>),
    Tool(Tool),
    /// The help or the version.
    Print(String),
}

/// Brickstone: falling blocks and Gomoku (with no arguments, it opens the home screen)
#[derive(Parser)]
#[command(name = "brickstone", bin_name = "brickstone", version, no_binary_name = true)]
#[command(args_override_self = true, flatten_help = true, after_help = AFTER_HELP)]
#[command(disable_help_subcommand = true, disable_help_flag = true, disable_version_flag = true)]
struct Arguments {
    /// Open a picture, a folder or zip of them, a pack, theme, brick set, replay, fumen, puzzle file, Gomoku record, library or database, or settings file; or a fumen, moves or an invitation given as text
    #[arg(value_name = "FILE|TEXT")]
    input: Option<OsString>,
    #[command(flatten)]
    window: WindowArgs,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game of blocks
    Blocks(Box<BlocksArgs>),
    /// Go straight to the Gomoku board
    Gomoku(Box<GomokuArgs>),
    #[command(flatten)]
    Tool(Tool),
}

/// A command that does not open the game.
#[derive(Subcommand)]
pub enum Tool {
    /// Say what a file or text is and whether it is valid
    Check(CheckArgs),
    /// Write a Gomoku record in another format
    Convert(ConvertArgs),
    /// Find the mistakes in a replay of blocks or a Gomoku game, and say why
    Review(ReviewArgs),
    /// Count the ways to place a queue of pieces
    Perft(PerftArgs),
    /// Count the queues that can make a perfect clear
    Solve(SolveArgs),
    /// Run the blocks bot on stdin and stdout (TBP)
    Bot,
    /// Run the Gomoku engine on stdin and stdout (Gomocup protocol, with Yixin-Board's commands)
    Engine,
    /// Measure speed and strength
    #[command(subcommand, flatten_help = true, arg_required_else_help = false)]
    Bench(Bench),
    /// Print the licences of the game, its fonts and its libraries
    #[command(alias = "licenses")]
    Licences,
}

/// `arguments` does not include the program's name.
pub fn parse(mut arguments: Vec<OsString>) -> Result<Request, Failure> {
    // Not left to clap, which would stop at a mistake before it reached them.
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        return Ok(Request::Print(Arguments::command().render_help().to_string()));
    }
    if arguments.iter().any(|argument| argument == "--version" || argument == "-V") {
        return Ok(Request::Print(Arguments::command().render_version()));
    }

    postpone_double_dash(&mut arguments);
    Arguments::try_parse_from(arguments)?.into_request()
}

/// Moves `--` past the words that cannot be options, because clap finds no command after it.
fn postpone_double_dash(arguments: &mut [OsString]) {
    for next in 1..arguments.len() {
        if arguments[next - 1] == "--" && !arguments[next].as_encoded_bytes().starts_with(b"-") {
            arguments.swap(next - 1, next);
        }
    }
}

impl Arguments {
    fn into_request(self) -> Result<Request, Failure> {
        let mut launch = Launch::default();
        self.window.apply(&mut launch);
        if let Some(input) = &self.input
            && let Some(invitation) = input::as_invitation(Path::new(input))?
        {
            // A guest plays whatever the host does.
            launch.destination = Destination::Gomoku(Default::default());
            let venue = invitation.guests_venue();
            launch.meeting = Some(MeetingOptions { venue, code: Some(invitation.code), name: None });
        } else if let Some(input) = &self.input {
            launch.destination = input::destination(Path::new(input))?;
        }

        match self.command {
            None => {}
            Some(_) if self.input.is_some() => {
                return Err(Failure::Usage("a command such as blocks cannot follow a file or text".into()));
            }
            Some(Command::Blocks(blocks)) => {
                blocks.window.apply(&mut launch);
                launch.meeting = blocks.meeting.to_options()?;
                launch.destination = Destination::Blocks(blocks.into_options()?);
            }
            Some(Command::Gomoku(gomoku)) => {
                gomoku.window.apply(&mut launch);
                launch.meeting = gomoku.meeting.to_options()?;
                launch.destination = Destination::Gomoku(gomoku.into_options());
            }
            Some(Command::Tool(tool)) => return Ok(Request::Tool(tool)),
        }
        Ok(Request::Window(Box::new(launch)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;
    use crate::gfx::Size;

    fn launch(arguments: &[&str]) -> Launch {
        match parse(arguments.iter().map(Into::into).collect()) {
            Ok(Request::Window(launch)) => *launch,
            _ => panic!("{arguments:?} opens no window"),
        }
    }

    #[test]
    fn the_definition_is_consistent() {
        Arguments::command().debug_assert();
    }

    #[test]
    fn window_options_stand_on_either_side_of_the_command_and_the_last_one_counts() {
        let launch = launch(&["--mute", "--size", "1x1", "gomoku", "--size", "2x2", "--size=3x3"]);
        assert!(launch.mute);
        assert_eq!(launch.size, Some(Size::new(3, 3)));
    }

    #[test]
    fn a_value_may_have_spaces_around_it_be_in_any_case_or_start_with_a_hyphen() {
        let launch = launch(&["blocks", "--rules", " RETRO ", "--seed", " 7", "--skin", "--my.png"]);
        let Destination::Blocks(options) = launch.destination else { panic!("not blocks") };
        assert_eq!(options.rules, Some(crate::app::RulesOption::BuiltIn(Rules::Retro)));
        assert_eq!(options.seed, Some(7));
        assert_eq!(options.skin, Some("--my.png".into()));
    }

    #[test]
    fn a_command_may_follow_a_double_dash() {
        assert!(matches!(launch(&["--", "gomoku"]).destination, Destination::Gomoku(_)));
    }
}
