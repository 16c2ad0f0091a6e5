//! `brickstone convert IN OUT`: a Gomoku record into the format that OUT's ending names.

use std::path::{Path, PathBuf};

use lexopt::{Arg, Parser};

use super::{Failure, only_value};
use crate::gomoku::record::Record;
use crate::host;
use crate::store::gomoku::games::{self, Format};
use crate::text::{Language, Phrase};

pub struct Conversion {
    from: PathBuf,
    to: PathBuf,
    format: Format,
}

pub fn parse(parser: &mut Parser) -> Result<Conversion, Failure> {
    let usage = "convert takes a record, and a file to write that ends in .sgf, .psq, .txt or .png";
    let Some(Arg::Value(from)) = parser.next()? else { return Err(Failure::Usage(usage.into())) };
    let to = PathBuf::from(only_value(parser, usage)?);
    Ok(Conversion {
        from: from.into(),
        format: Format::from_path(&to).ok_or(Failure::Usage(usage.into()))?,
        to,
    })
}

pub fn run(Conversion { from, to, format }: Conversion) -> Result<(), Failure> {
    Ok(games::save(&host::players_store(), &to, &read_record(&from)?, format)?)
}

/// The argument is the record itself. One like `a1.sgf` is a file that is missing.
pub fn is_record_text(argument: &Path) -> bool {
    let is_word = |ending: &str| !ending.is_empty() && ending.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_file =
        argument.exists() || argument.extension().and_then(|ending| ending.to_str()).is_some_and(is_word);
    !is_file && argument.to_str().is_some_and(games::looks_like_game)
}

pub fn read_record(argument: &Path) -> Result<Record, Failure> {
    if is_record_text(argument) {
        let explain = |cause: Phrase| Failure::Input(format!("the text: {}", cause.text(Language::English)));
        games::parse(&argument.to_string_lossy()).map_err(explain)
    } else {
        Ok(games::load(&host::players_store(), argument)?)
    }
}
