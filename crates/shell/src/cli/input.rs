//! A `FILE|TEXT` argument: the path of a file, or a fumen, Gomoku record or invitation written out.

use std::path::Path;

use super::failure::Failure;
use crate::app::{BlocksOptions, Destination};
use crate::blocks::formats::fumen::{self, Page};
use crate::gomoku::formats::{c5, link};
use crate::gomoku::parse_moves;
use crate::gomoku::record::Record;
use crate::host;
use crate::net::Invitation;
use crate::store::Problem;
use crate::store::blocks::positions;
use crate::store::gomoku::games;
use crate::store::incoming::identify::{self, Content};
use crate::text::{Language, files, together};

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
        return Err(with_fault_as_text(missing_file(argument), argument));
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
    identify::read(&host::players_store(), argument)
        .map_err(|problem| with_fault_as_text(problem.into(), argument))
}

pub fn read_record(argument: &Path) -> Result<Record, Failure> {
    match as_record_text(argument) {
        Some(text) => parse_record(text),
        None => games::load(&host::players_store(), argument)
            .map_err(|problem| with_fault_as_text(problem.into(), argument)),
    }
}

/// None unless it begins as one, since a record's comment may hold one too.
pub fn as_invitation(argument: &Path) -> Result<Option<Invitation>, Failure> {
    let text = argument.to_string_lossy();
    if !Invitation::begins(&text) {
        return Ok(None);
    }
    Invitation::find(&text).map(Some).ok_or(Failure::bad_input(TEXT_SOURCE, together::BAD_INVITATION.into()))
}

fn as_fumen_text(argument: &Path) -> Option<&str> {
    if argument.exists() {
        return None;
    }
    argument.to_str().filter(|text| fumen::is_fumen(text))
}

fn as_record_text(argument: &Path) -> Option<&str> {
    if argument.exists() {
        return None;
    }
    let text = argument.to_str()?;
    // No file is named so, and what is wrong with the text is worth more than "no such file".
    let is_surely_text = text.trim().contains('\n')
        || text.contains("\"]")
        || text.trim_start().starts_with("(;")
        || link::is_link(text)
        || c5::has_header(text);
    if is_surely_text {
        return Some(text);
    }
    if is_file_name(text) || !games::looks_like_game(text) {
        return None;
    }
    // `games/h8i9` is moves after a word, but more likely a path.
    let may_be_path =
        !begins_with_move(text) && !text.contains("(;") && !text.contains(": ") && !text.contains("://");
    if may_be_path && games::parse(text).is_err() { None } else { Some(text) }
}

fn begins_with_move(text: &str) -> bool {
    parse_moves(text).next().is_some_and(|first| first.spot.is_some())
}

/// `a1.sgf` starts like a list of moves, but is a file that is missing. `1.h8` and `h8 # see a.org` are moves.
fn is_file_name(text: &str) -> bool {
    let Some((stem, extension)) = text.trim().rsplit_once('.') else { return false };
    let is_extension = extension.contains(char::is_alphabetic) && !extension.contains(char::is_whitespace);
    let has_comment_or_link = stem.contains(" # ") || stem.contains('{') || stem.contains("://");
    let is_move = extension == "pass" || begins_with_move(extension);
    is_extension && !is_move && !has_comment_or_link
}

fn parse_fumen(text: &str) -> Result<Vec<Page>, Failure> {
    positions::read(text).map_err(|cause| Failure::bad_input(TEXT_SOURCE, cause))
}

fn parse_record(text: &str) -> Result<Record, Failure> {
    games::parse(text).map_err(|cause| Failure::bad_input(TEXT_SOURCE, cause))
}

/// An argument that is no file may have been meant as moves, so the failure also says why it is not that.
fn with_fault_as_text(mut failure: Failure, argument: &Path) -> Failure {
    let text = argument.to_string_lossy();
    let has_extension =
        argument.extension().is_some_and(|end| end.to_string_lossy().chars().all(char::is_alphabetic));
    let may_be_text = text.contains(char::is_numeric) && !has_extension && !argument.is_absolute();
    if may_be_text
        && !argument.exists()
        && let Err(cause) = games::parse(&text)
    {
        let (Failure::Input(message) | Failure::Usage(message)) = &mut failure;
        *message += &format!("; read as text, {}", cause.text(Language::English));
    }
    failure
}

fn missing_file(path: &Path) -> Failure {
    let is_bare_word = path.extension().is_none() && path.components().count() == 1;
    if is_bare_word {
        Failure::Usage(format!("{path:?} is neither a command nor a file"))
    } else {
        Problem::new(path, files::NOT_FOUND).into()
    }
}
