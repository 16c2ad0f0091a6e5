//! A `FILE|TEXT` argument: the path of a file, or a fumen or Gomoku record written out.

use std::path::Path;

use super::failure::Failure;
use crate::app::{BlocksOptions, Destination};
use crate::blocks::formats::fumen::{self, Page};
use crate::gomoku::record::Record;
use crate::host;
use crate::store::Problem;
use crate::store::blocks::fumens;
use crate::store::gomoku::games;
use crate::store::identify::{self, Content};
use crate::text::files;

/// What an error calls an argument that is not a path.
const TEXT_SOURCE: &str = "the text";

/// Where the window opens to show the argument.
pub fn destination(argument: &Path) -> Result<Destination, Failure> {
    if let Some(text) = as_fumen_text(argument) {
        let fumen = parse_fumen(text)?;
        return Ok(Destination::Blocks(BlocksOptions { fumen, ..BlocksOptions::default() }));
    }
    if let Some(text) = as_record_text(argument) {
        return Ok(Destination::Study(parse_record(text)?));
    }
    if let Ok(false) = argument.try_exists() {
        return Err(missing_file(argument));
    }
    // Absolute, so that a file in the player's own folders is recognised as one.
    let path = std::path::absolute(argument).unwrap_or_else(|_| argument.to_owned());
    Ok(Destination::file(path, &host::players_store()))
}

pub fn read_content(argument: &Path) -> Result<Content, Failure> {
    if let Some(text) = as_fumen_text(argument) {
        return Ok(Content::Fumen(parse_fumen(text)?));
    }
    if let Some(text) = as_record_text(argument) {
        return Ok(Content::Record(parse_record(text)?));
    }
    Ok(identify::read(&host::players_store(), argument)?)
}

pub fn read_record(argument: &Path) -> Result<Record, Failure> {
    match as_record_text(argument) {
        Some(text) => parse_record(text),
        None => Ok(games::load(&host::players_store(), argument)?),
    }
}

fn as_fumen_text(argument: &Path) -> Option<&str> {
    if argument.exists() {
        return None;
    }
    argument.to_str().filter(|text| fumen::is_fumen(text))
}

fn as_record_text(argument: &Path) -> Option<&str> {
    // `a1.sgf` starts like a list of moves, but is a file that is missing.
    if argument.exists() || has_file_extension(argument) {
        return None;
    }
    argument.to_str().filter(|text| games::looks_like_game(text))
}

fn has_file_extension(argument: &Path) -> bool {
    let extension = argument.extension().unwrap_or_default().as_encoded_bytes();
    !extension.is_empty() && extension.iter().all(u8::is_ascii_alphabetic)
}

fn parse_fumen(text: &str) -> Result<Vec<Page>, Failure> {
    fumens::read(text).map_err(|cause| Failure::bad_input(TEXT_SOURCE, cause))
}

fn parse_record(text: &str) -> Result<Record, Failure> {
    games::parse(text).map_err(|cause| Failure::bad_input(TEXT_SOURCE, cause))
}

fn missing_file(path: &Path) -> Failure {
    let is_bare_word = path.extension().is_none() && path.components().count() == 1;
    if is_bare_word {
        Failure::Usage(format!("{path:?} is neither a command nor a file"))
    } else {
        Problem::new(path, files::NOT_FOUND).into()
    }
}
