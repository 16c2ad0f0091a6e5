//! Opening the game's window, and the options of every command that does.

use std::process::ExitCode;

use clap::Args;

use super::failure::Failure;
use crate::app::{App, Destination, Launch};
use crate::gfx::Size;
use crate::host;
use crate::store::Problem;
use crate::store::incoming::identify::Content;
use crate::text::Language;

#[derive(Args)]
pub struct WindowArgs {
    /// The window's size
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,
    /// English or Simplified Chinese
    #[arg(long = "lang", value_name = "en|zh", value_parser = parse_language)]
    language: Option<Language>,
    /// No sound
    #[arg(long)]
    mute: bool,
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    Size::parse(text.trim()).ok_or("expected WxH, each from 1 to 8192")
}

fn parse_language(text: &str) -> Result<Language, &'static str> {
    Language::from_tag(text.trim()).ok_or("expected en or zh")
}

impl WindowArgs {
    /// Changes only what was given, because these options may stand both before and after a command.
    pub fn apply(&self, launch: &mut Launch) {
        launch.size = self.size.or(launch.size);
        launch.language = self.language.or(launch.language);
        launch.mute |= self.mute;
    }
}

/// Runs the game until its window closes.
pub fn open(launch: Launch) -> Result<ExitCode, Failure> {
    // The window still opens, and shows the problem to a player who has no terminal.
    let mut file_status = None;
    if let Some(problem) = file_problem(&launch.destination) {
        file_status = Some(Failure::from(problem.clone()).report());
    }

    let (surroundings, monitor) = host::prepare();
    let store = surroundings.store.clone();
    let result = host::run(&store, monitor, || App::new(launch, surroundings))?;

    // Only the first error is printed.
    if let Some(status) = file_status {
        return Ok(status);
    }
    result.map_err(Failure::Input)?;
    Ok(ExitCode::SUCCESS)
}

fn file_problem(destination: &Destination) -> Option<&Problem> {
    match destination {
        Destination::File(_, Err(problem), _) => Some(problem),
        Destination::File(_, Ok(Content::Settings(problem)), _) => problem.as_ref(),
        Destination::File(_, Ok(Content::Bricks(set)), _) => set.typos.first(),
        _ => None,
    }
}
