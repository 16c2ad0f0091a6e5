//! Brick sets by name: those that come with the game, and the files in `bricks/`.

use std::path::{Path, PathBuf};

use crate::blocks::Brick;
use crate::blocks::formats::brick_file::{self, ErrorKind};
use crate::blocks::formats::brick_typos::{self, TypoKind};
use crate::decode;
use crate::store::files::problem::{excerpt, line_number};
use crate::store::incoming::likeness;
use crate::store::{Folder, Problem, Store, file_name, paths};
use crate::text::{Phrase, files as text};

/// Under this name each rule set deals its own tetrominoes.
pub const STANDARD: &str = "tetrominoes";
pub const BUILT_IN: [&str; 4] = [STANDARD, "pentominoes", "easy", "wild"];
pub const EXTENSION: &str = "bricks";
pub const MAX_MEGABYTES: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct BrickSet {
    /// A built-in name, or a file's name with its extension.
    pub name: String,
    pub bricks: Vec<Brick>,
    pub comments: Vec<String>,
    /// The lines of its file that are valid, but were probably meant otherwise.
    pub typos: Vec<Problem>,
    /// The lines that may have been meant otherwise, or read in the wrong encoding.
    pub doubts: Vec<Problem>,
}

impl BrickSet {
    pub fn new(name: String, bricks: Vec<Brick>) -> BrickSet {
        BrickSet { name, bricks, comments: Vec::new(), typos: Vec::new(), doubts: Vec::new() }
    }

    pub fn warnings(&self) -> Vec<Problem> {
        self.typos.iter().chain(&self.doubts).cloned().collect()
    }
}

pub fn is_built_in(name: &str) -> bool {
    BUILT_IN.iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub fn path(store: &Store, name: &str) -> PathBuf {
    store.folder(Folder::Bricks).join(name)
}

pub fn load(store: &Store, name: &str) -> Result<BrickSet, Problem> {
    if is_built_in(name)
        && let Some(bricks) = brick_file::built_in(name)
    {
        return Ok(BrickSet::new(name.to_ascii_lowercase(), bricks));
    }
    load_file(store, &path(store, name))
}

pub fn load_file(store: &Store, path: &Path) -> Result<BrickSet, Problem> {
    parse(path, &store.read(path, MAX_MEGABYTES)?)
}

pub fn parse(path: &Path, bytes: &[u8]) -> Result<BrickSet, Problem> {
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(Problem::new(path, text::TOO_LARGE.of(MAX_MEGABYTES)));
    }
    let source = decode::text_expecting_chinese(bytes).ok_or_else(|| Problem::new(path, text::NOT_TEXT))?;
    let bricks = brick_file::parse(&source).map_err(|error| match error.kind {
        ErrorKind::Newer(version) => Problem::newer(path, version.into()),
        _ if error.line.is_some() && is_other_kind(path, &source) => Problem::new(path, text::NOT_BRICKS),
        kind => Problem::new(path, explain(kind)).at_line(error.line),
    })?;

    let mut name = file_name(path);
    // A file from the command line must not pass for the set that it is named after.
    if is_built_in(&name) {
        name = format!("{name}.{EXTENSION}");
    }
    let mut set = BrickSet { comments: brick_file::comments(&source), ..BrickSet::new(name, bricks) };
    note_typos(&mut set, path, &source);
    if !decode::is_unicode(bytes) {
        set.doubts.extend(find_garbled_line(path, &source));
    }
    Ok(set)
}

fn is_other_kind(path: &Path, source: &str) -> bool {
    !paths::has_extension(path, EXTENSION) && !likeness::is_like_bricks(&likeness::normalized(source))
}

fn note_typos(set: &mut BrickSet, path: &Path, source: &str) {
    for typo in brick_typos::find(source) {
        let message = match typo.kind {
            TypoKind::Color => text::DOUBTFUL_COLOR,
            TypoKind::LateColor => text::LATE_COLOR,
            TypoKind::Pivot => text::DOUBTFUL_PIVOT,
            TypoKind::SecondBrick => text::SECOND_BRICK,
        };
        let problems = if typo.may_be_name { &mut set.doubts } else { &mut set.typos };
        problems.push(Problem::new(path, message.with([excerpt(&typo.text)])).at_line(typo.line));
    }
}

/// An accented letter that is read as GBK leaves a Chinese character inside a Latin word.
fn find_garbled_line(path: &Path, source: &str) -> Option<Problem> {
    let is_chinese = |character: char| ('\u{4e00}'..='\u{9fff}').contains(&character);
    let (offset, _) = source.match_indices(is_chinese).find(|&(offset, character)| {
        source[..offset].ends_with(|before: char| before.is_ascii_lowercase())
            || source[offset + character.len()..].starts_with(|after: char| after.is_ascii_lowercase())
    })?;
    Some(Problem::new(path, text::MAYBE_GARBLED).at_line(line_number(source, offset)))
}

/// The file name for what a player calls a set.
pub fn title_to_file_name(title: &str) -> Result<String, Phrase> {
    Ok(format!("{}.{EXTENSION}", paths::checked_title(title)?))
}

pub fn explain(kind: ErrorKind) -> Phrase {
    match kind {
        // A spreadsheet turns a long row of digits into a number such as 1.1E+24.
        ErrorKind::NotDigits(written) if written.to_ascii_lowercase().contains("e+") => {
            text::SPREADSHEET.with([excerpt(&written)])
        }
        ErrorKind::NotDigits(written) => text::NOT_DIGITS.with([excerpt(&written)]),
        ErrorKind::DigitCount(count) => text::DIGIT_COUNT.of(count),
        ErrorKind::NoCells => text::NO_CELLS.into(),
        ErrorKind::BadColor(written) => text::BAD_COLOR.with([excerpt(&written)]),
        ErrorKind::BadPivot(written) => text::BAD_PIVOT.with([excerpt(&written)]),
        ErrorKind::BadVersion(written) => text::BAD_VERSION.with([excerpt(&written)]),
        ErrorKind::Newer(version) => text::NEWER.of(version),
        ErrorKind::TooMany => text::TOO_MANY_BRICKS.of(brick_file::MAX_BRICKS),
        ErrorKind::NoBricks => text::NO_BRICKS.into(),
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, WINDOWS_1252};

    use super::*;
    use crate::blocks::Rgb;

    const HOOK: &str = "0000000110001000010000000";

    fn load_bytes(bytes: &[u8]) -> BrickSet {
        load(&Store::in_memory(&[("bricks/a.bricks", bytes)]), "a.bricks").unwrap()
    }

    #[test]
    fn a_name_cannot_leave_the_folder_or_be_one_that_windows_forbids() {
        assert_eq!(title_to_file_name(" 我的 set 2.0 "), Ok("我的 set 2.0.bricks".into()));
        for title in ["", "..", "../x", "a\\b", "c:x", ".hidden", "con", "Com1.x", "a\nb", &"x".repeat(41)] {
            assert!(title_to_file_name(title).is_err(), "{title}");
        }
    }

    #[test]
    fn a_single_chinese_colour_in_gbk_is_read() {
        for name in "红橙黄绿青蓝紫粉棕金黑白灰".chars() {
            let source = format!("{HOOK} {name}\r\n");
            assert_eq!(load_bytes(&GBK.encode(&source).0), load_bytes(source.as_bytes()), "{name}");
        }
    }

    #[test]
    fn a_latin_name_that_is_read_as_gbk_gets_a_warning() {
        let set = load_bytes(&WINDOWS_1252.encode(&format!("{HOOK}\n{HOOK} red Würfel")).0);
        assert_eq!(set.bricks[1].color, Rgb(0xff0000));
        assert_eq!(set.doubts[0].line, Some(2));
    }

    #[test]
    fn a_file_that_is_named_after_the_standard_set_is_not_taken_for_it() {
        let store = Store::in_memory(&[(STANDARD, HOOK.as_bytes())]);
        assert!(!is_built_in(&load_file(&store, Path::new(STANDARD)).unwrap().name));
    }
}
