//! The command line. Exit status 0 is success, 1 bad input or a failure, 2 bad usage.

mod arguments;
mod bench;
mod blocks;
mod bot;
mod check;
mod convert;
mod engine;
mod failure;
mod gomoku;
mod input;
mod looks;
mod meeting;
mod perft;
mod review;
mod solve;
mod values;
mod window;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use arguments::Tool;
pub use arguments::{Request, parse};
use failure::Failure;

/// Runs the program. It changes the environment, so no other thread may be running yet.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    crate::host::attach_console();

    match run(program_arguments()) {
        Ok(status) => status,
        Err(failure) => failure.report(),
    }
}

/// The arguments without the program's name.
fn program_arguments() -> Vec<OsString> {
    let mut arguments = std::env::args_os();
    let program = arguments.next().unwrap_or_default();
    if arguments.len() == 0 && engine::is_engine_name(program.as_ref()) {
        return vec!["engine".into()];
    }
    arguments.collect()
}

fn run(arguments: Vec<OsString>) -> Result<ExitCode, Failure> {
    #[cfg(feature = "dev")]
    if arguments.first().is_some_and(|command| command == "dev") {
        let arguments: Vec<_> = std::env::args().skip(2).collect();
        crate::dev::run(&arguments).map_err(Failure::Input)?;
        return Ok(ExitCode::SUCCESS);
    }

    match parse(arguments)? {
        Request::Window(launch) => return window::open(*launch),
        Request::Print(text) => print(&text)?,
        Request::Tool(tool) => run_tool(tool)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn run_tool(tool: Tool) -> Result<(), Failure> {
    match tool {
        Tool::Check(check) => print(&check.report()?)?,
        Tool::Convert(convert) => convert.run()?,
        Tool::Review(review) => print(&review.report()?)?,
        Tool::Perft(perft) => print(&perft.report()?)?,
        Tool::Solve(solve) => print(&solve.report()?)?,
        Tool::Bot => bot::run()?,
        Tool::Engine => engine::run()?,
        Tool::Bench(bench) => print(&bench.report()?)?,
        Tool::Licences => print(&crate::licences::text())?,
    }
    Ok(())
}

/// A reader that stops early, as `head` does, is not a failure.
fn print(text: &str) -> Result<(), Failure> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(Failure::Input(format!("stdout: {error}"))),
    }
}
