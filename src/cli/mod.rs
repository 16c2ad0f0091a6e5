//! The command line. Exit status 0 is success, 1 bad input or a failure, 2 bad usage.

mod bench;
mod bench_bot;
mod bench_paint;
mod blocks;
mod check;
mod convert;
mod engine;
mod gomoku;
mod perft;
mod window;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lexopt::{Arg, Parser};

use crate::app::{App, BlocksOptions, Destination, Launch, LaunchError};
use crate::blocks::Setup;
use crate::blocks::formats::fumen;
use crate::blocks::movement::reach;
use crate::host;
use crate::player::Player;
use crate::store::Problem;
use crate::store::blocks::fumens;
use crate::store::gomoku::games;
use crate::store::identify::Content;
use crate::text::{Language, Phrase, files};

pub enum Request {
    Print(&'static str),
    Check(PathBuf),
    Convert(convert::Conversion),
    Perft(Box<Setup>),
    BenchReplay,
    BenchGomoku,
    BenchPaint,
    BenchBot(bench_bot::Bench),
    Engine,
    Window(Box<Launch>),
}

#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Input(String),
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Failure::Usage(error.to_string())
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Failure::Input(Phrase::from(problem).text(Language::English))
    }
}

impl From<LaunchError> for Failure {
    fn from(error: LaunchError) -> Self {
        match error {
            LaunchError::Options(message) => Failure::Usage(message),
            LaunchError::Moves(error) => {
                Failure::Input(format!("--moves: {}", games::explain_move(error).text(Language::English)))
            }
            LaunchError::File(problem) => problem.into(),
        }
    }
}

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("brickstone ", env!("CARGO_PKG_VERSION"), "\n");

/// Runs the program. It changes the environment, so no other thread may be running yet.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    host::attach_console();
    #[cfg(feature = "dev")]
    if std::env::args_os().nth(1).is_some_and(|command| command == "dev") {
        let arguments: Vec<_> = std::env::args().skip(2).collect();
        return crate::dev::run(&arguments)
            .map_or_else(|message| complain(Failure::Input(message)), |()| ExitCode::SUCCESS);
    }
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if arguments.len() == 1 && engine::is_program_name(arguments[0].as_ref()) {
        arguments.push("engine".into());
    }
    parse(arguments.into_iter().skip(1).collect()).and_then(carry_out).unwrap_or_else(complain)
}

fn complain(failure: Failure) -> ExitCode {
    let (status, message) = match failure {
        Failure::Input(message) => (1, message),
        Failure::Usage(message) => (2, format!("{message} (see brickstone --help)")),
    };
    // One line, whatever was quoted in it. If stderr is closed there is no one left to tell.
    let _ = writeln!(std::io::stderr(), "brickstone: {}", message.replace(char::is_control, " "));
    ExitCode::from(status)
}

pub fn parse(arguments: Vec<OsString>) -> Result<Request, Failure> {
    let asks = |flags: [&str; 2]| arguments.iter().any(|argument| flags.iter().any(|flag| argument == flag));
    if asks(["--help", "-h"]) {
        return Ok(Request::Print(HELP));
    }
    if asks(["--version", "-V"]) {
        return Ok(Request::Print(VERSION));
    }
    let (mut parser, mut launch) = (Parser::from_args(arguments), Launch::default());
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Value(_) if !matches!(launch.destination, Destination::Home) => {
                return Err(argument.unexpected().into());
            }
            Arg::Value(word) if word == "blocks" => blocks::parse(&mut parser, &mut launch)?,
            Arg::Value(word) if word == "gomoku" => gomoku::parse(&mut parser, &mut launch)?,
            Arg::Value(word) if word == "check" => {
                return Ok(Request::Check(only_value(&mut parser, "check takes one file or text")?.into()));
            }
            Arg::Value(word) if word == "convert" => {
                return Ok(Request::Convert(convert::parse(&mut parser)?));
            }
            Arg::Value(word) if word == "perft" => {
                return Ok(Request::Perft(perft::parse(&mut parser)?.into()));
            }
            Arg::Value(word) if word == "bench" => {
                let usage = "bench takes bot, gomoku, paint or replay";
                if parser.raw_args()?.next_if(|word| word == "bot").is_some() {
                    return Ok(Request::BenchBot(bench_bot::parse(&mut parser)?));
                }
                return match only_value(&mut parser, usage)?.to_str() {
                    Some("replay") => Ok(Request::BenchReplay),
                    Some("gomoku") => Ok(Request::BenchGomoku),
                    Some("paint") => Ok(Request::BenchPaint),
                    _ => Err(Failure::Usage(usage.into())),
                };
            }
            Arg::Value(word) if word == "engine" => {
                return parser.next()?.map_or(Ok(Request::Engine), |extra| Err(extra.unexpected().into()));
            }
            Arg::Value(word) => launch.destination = file_to_open(word.into())?,
            other => window::parse_option(&option_name(other)?, &mut parser, &mut launch)?,
        }
    }
    Ok(Request::Window(launch.into()))
}

fn only_value(parser: &mut Parser, usage: &str) -> Result<OsString, Failure> {
    let Some(Arg::Value(value)) = parser.next()? else { return Err(Failure::Usage(usage.to_owned())) };
    parser.next()?.map_or(Ok(value), |_| Err(Failure::Usage(usage.to_owned())))
}

fn file_to_open(path: PathBuf) -> Result<Destination, Failure> {
    let is_bare_word = path.extension().is_none() && path.components().count() == 1;
    if let Some(fumen) = fumen_given_as_text(&path)? {
        return Ok(Destination::Blocks(BlocksOptions { fumen, ..BlocksOptions::default() }));
    }
    match path.try_exists() {
        _ if convert::is_record_text(&path) => Ok(Destination::Study(convert::read_record(&path)?)),
        Ok(false) if is_bare_word => Err(Failure::Usage(format!("{path:?} is neither a command nor a file"))),
        Ok(false) => Err(Problem::new(&path, files::NOT_FOUND).into()),
        // In full, so that a file in the player's own folders is known for one.
        _ => Ok(Destination::file(std::path::absolute(&path).unwrap_or(path), &host::players_store())),
    }
}

fn carry_out(request: Request) -> Result<ExitCode, Failure> {
    match request {
        Request::Print(text) => print(text)?,
        Request::Check(path) => print(&check::report(&path)?)?,
        Request::Convert(conversion) => convert::run(conversion)?,
        Request::Perft(setup) => print(&format!("{}\n", reach::perft(&setup)))?,
        Request::BenchGomoku => print(&bench::gomoku())?,
        Request::BenchBot(bench) => print(&bench.report())?,
        Request::BenchPaint => print(&bench_paint::report()?)?,
        Request::Engine => engine::run(),
        Request::BenchReplay => print(&bench::replay()?)?,
        Request::Window(launch) => return open_window(*launch),
    }
    Ok(ExitCode::SUCCESS)
}

/// A fault in the file to open is reported here, and again in the window for those who have no terminal.
fn open_window(launch: Launch) -> Result<ExitCode, Failure> {
    let failed = match &launch.destination {
        Destination::File(_, Err(problem) | Ok(Content::Settings(Some(problem)))) => {
            Some(complain(problem.clone().into()))
        }
        _ => None,
    };
    let surroundings = host::prepare();
    let shown = host::run(&surroundings.store.clone(), || App::new(launch, surroundings))?;
    failed.map_or_else(|| shown.map(|()| ExitCode::SUCCESS).map_err(Failure::Input), Ok)
}

fn fumen_given_as_text(argument: &Path) -> Result<Option<Vec<fumen::Page>>, Failure> {
    let text = argument.to_str().filter(|text| !argument.exists() && fumen::is_fumen(text));
    text.map(|text| read_fumen("the text", text)).transpose()
}

fn read_fumen(source: &str, text: &str) -> Result<Vec<fumen::Page>, Failure> {
    fumens::read(text).map_err(|cause| Failure::Input(format!("{source}: {}", cause.text(Language::English))))
}

/// A reader that has gone, as `head` does, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Failure::Input(format!("stdout: {error}")))
        }
        _ => Ok(()),
    }
}

/// The name of a `--long` option; anything else is unexpected.
fn option_name(argument: Arg) -> Result<String, Failure> {
    match argument {
        Arg::Long(name) => Ok(name.to_owned()),
        other => Err(other.unexpected().into()),
    }
}

/// The option's value as `read` understands it, or a complaint that says what is `expected`.
fn value<T>(
    parser: &mut Parser,
    option: &str,
    expected: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, Failure> {
    let given = parser.value()?;
    let given = given.to_string_lossy();
    read(given.trim()).ok_or_else(|| Failure::Usage(format!("--{option} takes {expected}, not {given:?}")))
}

/// The one of `choices` whose name is the option's value, in any case.
fn choice<T: Copy>(
    parser: &mut Parser,
    option: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Failure> {
    let names: Vec<_> = choices.iter().map(|&choice| name(choice)).collect();
    let find = |given: &str| choices.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(given));
    value(parser, option, &names.join(" or "), find)
}

/// The value of `--vs`.
fn opponent(parser: &mut Parser, levels: u32) -> Result<Player, Failure> {
    value(parser, "vs", &format!("human or a level from 1 to {levels}"), |given| match given.parse() {
        Ok(level) => (1..=levels).contains(&level).then_some(Player::Computer { level }),
        Err(_) => given.eq_ignore_ascii_case("human").then_some(Player::Person),
    })
}
