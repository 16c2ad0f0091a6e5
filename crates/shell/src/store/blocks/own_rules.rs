//! The player's own rules, in `rules/`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::blocks::Ruleset;
use crate::blocks::rule_file::{Cause, EXAMPLES, Error, Key, RuleFile, Takes};
use crate::decode;
use crate::store::bundle::File;
use crate::store::files::document::Format;
use crate::store::files::problem::excerpt;
use crate::store::typed::lines;
use crate::store::{Folder, Problem, Store, file_name, paths};
use crate::text::blocks::rules as text;
use crate::text::{Phrase, files};

pub const FORMAT: Format = Format { kind: "rules", version: 1 };
pub const EXTENSION: &str = "toml";
/// A file with this is taken for rules whatever it holds.
pub const OTHER_EXTENSION: &str = "rules";

#[derive(Clone)]
pub struct OwnRules {
    pub file: RuleFile,
    /// Its name is an example's, or a file's with the extension.
    pub ruleset: Arc<Ruleset>,
}

impl OwnRules {
    pub fn new(file: RuleFile, name: &str) -> Result<OwnRules, Error> {
        Ok(OwnRules { ruleset: file.ruleset(name)?, file })
    }
}

/// Its text, if there is such an example.
pub fn example(name: &str) -> Option<&'static str> {
    EXAMPLES.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
}

pub fn has_our_extension(path: &Path) -> bool {
    paths::has_extension(path, EXTENSION) || paths::has_extension(path, OTHER_EXTENSION)
}

pub fn list(store: &Store) -> Vec<String> {
    let mut names = store.list(Folder::Rules);
    names.retain(|name| has_our_extension(Path::new(name)));
    names
}

pub fn path(store: &Store, name: &str) -> PathBuf {
    store.folder(Folder::Rules).join(name)
}

/// An example, or a file in the folder.
pub fn load(store: &Store, name: &str) -> Result<OwnRules, Problem> {
    match example(name) {
        Some(text) => parse_named(Path::new(name), text.as_bytes(), name),
        None => load_file(store, &path(store, name)),
    }
}

pub fn load_file(store: &Store, path: &Path) -> Result<OwnRules, Problem> {
    parse(path, &store.read(path, lines::MAX_MEGABYTES)?)
}

pub fn parse(path: &Path, bytes: &[u8]) -> Result<OwnRules, Problem> {
    parse_named(path, bytes, &name_for(path))
}

fn parse_named(path: &Path, bytes: &[u8], name: &str) -> Result<OwnRules, Problem> {
    let toml = lines::as_toml(path, bytes, FORMAT)?;
    RuleFile::parse(&toml)
        .and_then(|file| OwnRules::new(file, name))
        .map_err(|Error { line, cause }| Problem::new(path, explain(cause)).at_line(line))
}

/// It has one of our extensions, so that it is listed, and never passes for an example.
fn name_for(path: &Path) -> String {
    file_name(&if has_our_extension(path) { path.to_owned() } else { path.with_extension(EXTENSION) })
}

/// Copies the file as it is, unless it is in the folder already. Returns its name there.
pub fn import(store: &Store, path: &Path) -> Result<String, Problem> {
    let bytes = store.read(path, lines::MAX_MEGABYTES)?;
    parse(path, &bytes)?;
    store.add(Folder::Rules, &File::new(name_for(path), bytes))
}

pub fn write(file: &RuleFile) -> String {
    FORMAT.header() + &file.write()
}

/// `known` is what we last read from the file or wrote to it. If another program has changed it since, that version is
/// kept under a free name, and a notice says so.
pub fn save(
    store: &Store,
    name: &str,
    file: &RuleFile,
    known: Option<&RuleFile>,
) -> Result<Option<Problem>, Problem> {
    let path = path(store, name);
    let mut text = write(file);
    let mut notice = None;
    if store.exists(&path) {
        let old = store.read(&path, lines::MAX_MEGABYTES)?;
        if parse(&path, &old).is_ok_and(|own| Some(own.file.write()) == known.map(RuleFile::write)) {
            text.insert_str(0, &other_comments(&old, &text));
        } else {
            let copy = store.free_path(&path);
            store.write(&copy, &old)?;
            notice = Some(Problem::new(&path, text::CHANGED_ELSEWHERE.of(file_name(&copy))));
        }
    }
    store.write_text_up_to(&path, &text, lines::MAX_MEGABYTES)?;
    Ok(notice)
}

/// Those that no longer stand beside a value, each on a line of its own. No value holds a `#`.
fn other_comments(old: &[u8], new: &str) -> String {
    let mut comments = String::new();
    for line in decode::text(old).unwrap_or_default().lines() {
        let Some(start) = line.find('#') else { continue };
        let comment = line[start..].trim_end().replace(char::is_control, " ") + "\n";
        if line[..start].trim().is_empty() || !new.contains(&comment) {
            comments += &comment;
        }
    }
    comments
}

pub fn explain(cause: Cause) -> Phrase {
    match cause {
        Cause::NotToml => files::NOT_OF_KIND.of(FORMAT.kind),
        Cause::UnknownKey { name, nearest: None } => text::UNKNOWN_KEY.with([excerpt(&name)]),
        Cause::UnknownKey { name, nearest: Some(key) } => {
            text::NEAREST_KEY.with([excerpt(&name), Phrase::of(key)])
        }
        Cause::GivenTwice(key) => text::GIVEN_TWICE.of(key),
        Cause::BadValue { name, written } => {
            let shown = Key::named(&name).map_or(name.as_str(), |key| key.name);
            files::BAD_SETTING.with([Phrase::of(shown), expected(&name), excerpt(&written)])
        }
        Cause::Clash(one, other) => text::CLASH.with([one, other].map(Phrase::of)),
        Cause::Missing(key) => text::MISSING.of(key),
        Cause::TooSmall { key, min, because } => {
            text::TOO_SMALL.with([Phrase::of(key), Phrase::of(min), Phrase::of(because)])
        }
        Cause::NotRising(key) => text::NOT_RISING.of(key),
        Cause::NeedsSections(what) => text::NEEDS_SECTIONS.of(what),
        Cause::ZeroGravity => text::ZERO_GRAVITY.into(),
        Cause::MissingAction(action) => text::MISSING_ACTION.of(action),
    }
}

/// All that may be given under a name, which is a key's or a table's or both.
fn expected(name: &str) -> Phrase {
    let mut choices = Vec::new();
    if let Some(key) = Key::named(name) {
        choices.extend(describe(key.takes));
        choices.extend(key.may_be_none.then(|| text::THE_WORD_NONE.into()));
    }
    let inner = Key::names_under(name);
    if !inner.is_empty() {
        choices.push(text::A_TABLE.of(inner.join(", ")));
    }
    choices.into_iter().reduce(|one, other| text::EITHER.with([one, other])).unwrap_or_default()
}

fn describe(takes: Takes) -> Option<Phrase> {
    Some(match takes {
        Takes::Flag => files::ONE_OF.of("true, false"),
        Takes::Number { min, max } => files::A_NUMBER.with([min, max].map(Phrase::of)),
        Takes::Word([]) => return None,
        Takes::Word(words) => files::ONE_OF.of(words.join(", ")),
        Takes::Words(words) => text::A_LIST_OF.of(words.join(", ")),
        Takes::Numbers { min, max } => {
            text::NUMBERS.with([Key::MAX_LIST_LENGTH as i32, min, max].map(Phrase::of))
        }
        Takes::Rows { width, min, max } => {
            text::ROWS_OF_NUMBERS.with([width as i32, min, max].map(Phrase::of))
        }
        Takes::Kicks => text::KICKS.with([Key::MAX_KICKS as i32, Key::MAX_KICK_CELLS].map(Phrase::of)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn error(lines: &str) -> String {
        let problem =
            parse(Path::new("a.toml"), format!("kind = \"rules\"\n{lines}").as_bytes()).err().unwrap();
        Phrase::from(problem).text(Language::English)
    }

    #[test]
    fn a_bad_value_gets_its_line_its_cause_and_its_range() {
        for (lines, message) in [
            ("base = modern\ncolumns = 3", ":3: columns must be a whole number from 4 to 40, not 3"),
            ("stack = 'gone'", ":2: stack must be one of visible, fading, invisible, not 'gone'"),
            (
                "lock_delay = 500",
                "lock_delay must be \"none\", or a table with milliseconds, resets, not 500",
            ),
            (
                "[attack]\nlines = [1, 99]",
                ":3: attack.lines must be a list of up to 1000 whole numbers, each from 0 to 40",
            ),
            ("preview = 1", ":2: there is no rule called \"preview\", but there is previews"),
            ("version = 2", "from a newer Brickstone"),
            ("rows 12", ":2: \"rows 12\" is neither"),
            ("", "columns is missing: give it, or start from a rule set"),
        ] {
            assert!(error(lines).contains(message), "{}", error(lines));
        }
    }

    #[test]
    fn a_file_as_people_type_it_reads_like_a_clean_one() {
        let id = |text: &str| parse(Path::new("a.txt"), text.as_bytes()).unwrap().ruleset.id();
        let clean = id("base = \"modern\"\nrotation = \"srs_plus\"\ncolumns = 4");
        assert_eq!(
            id("\u{feff}Kind = Rules\r\nBase = Modern\r\nrotation = SRS+ # mine\r\ncolumns ＝ ４\r\n"),
            clean
        );
        assert_eq!(id("base = “modern”\nrotation = “srs+”\ncolumns = 04"), clean);
    }

    #[test]
    fn saving_keeps_every_comment() {
        let typed =
            b"# Mine\nbase = 'retro' # old\nrows = 12 # low\n[scoring] # points\nlines = [1, # single\n2]";
        let store = Store::in_memory(&[("rules/a.toml", typed)]);
        let known = load(&store, "a.toml").unwrap().file;
        let mut file = known.clone();
        file.set("rows", 13);
        assert_eq!(save(&store, "a.toml", &file, Some(&known)), Ok(None));
        assert_eq!(
            store.read_text(&path(&store, "a.toml")).unwrap(),
            "# Mine\n# old\n# points\n# single\nkind = \"rules\"\nversion = 1\nbase = \"retro\"\nrows = 13 # low\n\
             scoring.lines = [1, 2]\n"
        );
    }

    #[test]
    fn what_another_program_has_written_meanwhile_is_kept_beside_ours() {
        for theirs in ["base = 'classic'", "rows = 2"] {
            let store = Store::in_memory(&[("rules/a.toml", theirs.as_bytes())]);
            let ours = RuleFile::parse("base = 'retro'").unwrap();
            assert!(save(&store, "a.toml", &ours, Some(&ours)).unwrap().is_some());
            assert_eq!(store.read_text(&path(&store, "a 2.toml")).unwrap(), theirs);
            assert_eq!(load(&store, "a.toml").unwrap().file, ours);
        }
    }
}
