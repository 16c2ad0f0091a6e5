//! Reading `settings.toml`. A line that is wrong is reported and ignored.

use std::path::Path;

use toml_edit::{Document, Key, TableLike, Value};

use super::Settings;
use super::entries::SECTIONS;
use super::file::{LAYOUTS_SECTION, SettingsFile, VERSION, is_named};
use super::values::{Choice, Setting, plain_text};
use crate::skin::Layout;
use crate::store::problem::{excerpt, line_number};
use crate::store::{Problem, Store};
use crate::text::{Phrase, files as text};

/// What was found in a file that may or may not be our settings.
pub struct LoadedSettings {
    /// Always valid: a setting that is missing or wrong has its default.
    pub settings: Settings,
    /// One for each line that was ignored.
    pub problems: Vec<Problem>,
    /// At least half of its values are settings. Some other program's file must not be taken for ours and written to.
    pub is_ours: bool,
}

impl LoadedSettings {
    fn defaults(problems: Vec<Problem>) -> Self {
        Self { settings: Settings::default(), problems, is_ours: false }
    }
}

/// A `key = value` in the file.
struct Assignment<'a> {
    /// The name of the innermost table that it is in.
    section: &'a str,
    key: &'a Key,
    value: &'a Value,
}

/// The player's settings, or the defaults where there are none or they cannot be read.
pub fn load(store: &Store) -> LoadedSettings {
    if !store.exists(&store.settings_file) {
        return LoadedSettings::defaults(Vec::new());
    }
    read(store, &store.settings_file).unwrap_or_else(|problem| LoadedSettings::defaults(vec![problem]))
}

/// Fails only if the file as a whole cannot be used.
pub fn read(store: &Store, path: &Path) -> Result<LoadedSettings, Problem> {
    let file = SettingsFile::open(store, path)?;
    let toml = file.repaired.toml.as_str();
    let document = Document::parse(toml).map_err(|_| Problem::new(path, text::NOT_SETTINGS))?;
    let assignments = assignments_in(document.as_table(), "");

    let mut settings = Settings::default();
    let mut problems = bad_line_problems(path, &file);
    let mut rejected = 0;
    for assignment in &assignments {
        let Err(cause) = apply(&mut settings, assignment) else { continue };
        rejected += 1;
        let line = assignment.key.span().map(|span| line_number(toml, span.start));
        // The version is not a setting, so `apply` always rejects it.
        if !is_named(assignment.key, "version") {
            problems.push(Problem::new(path, cause).at_line(line));
        } else if let Err(problem) = check_version(path, assignment.value, line) {
            problems.push(problem);
        }
    }
    problems.sort_by_key(|problem| problem.line);

    let is_ours = !assignments.is_empty() && rejected * 2 <= assignments.len();
    Ok(LoadedSettings { settings, problems, is_ours })
}

fn bad_line_problems(path: &Path, file: &SettingsFile) -> Vec<Problem> {
    let mut problems = Vec::new();
    for &number in &file.repaired.bad_lines {
        let written = file.source.lines().nth(number - 1).unwrap_or_default();
        problems.push(Problem::new(path, text::BAD_LINE.with([excerpt(written)])).at_line(number));
    }
    problems
}

fn check_version(path: &Path, value: &Value, line: Option<usize>) -> Result<(), Problem> {
    let written = plain_text(value);
    match written.parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(Problem::newer(path, newer)),
        _ => Err(Problem::new(path, text::BAD_VERSION.with([excerpt(&written)])).at_line(line)),
    }
}

/// Includes those of nested tables, at any depth.
fn assignments_in<'a>(table: &'a dyn TableLike, section: &'a str) -> Vec<Assignment<'a>> {
    let mut assignments = Vec::new();
    for (name, _) in table.iter() {
        // Only a `Key` knows its place in the text.
        let Some((key, item)) = table.get_key_value(name) else { continue };
        if let Some(inner) = item.as_table_like() {
            assignments.extend(assignments_in(inner, key.get()));
        } else if let Some(value) = item.as_value() {
            assignments.push(Assignment { section, key, value });
        }
    }
    assignments
}

fn apply(settings: &mut Settings, assignment: &Assignment) -> Result<(), Phrase> {
    if is_named(assignment.section, LAYOUTS_SECTION) {
        let mut layout = Layout::Tile;
        assign(&mut Choice::new(&mut layout, &Layout::all(), Layout::id), assignment)?;
        settings.skin_layouts.insert(assignment.key.get().to_owned(), layout);
        return Ok(());
    }
    for section in SECTIONS {
        for mut entry in (section.entries)(settings) {
            if is_named(assignment.key, &entry.key) {
                return assign(entry.setting.as_mut(), assignment);
            }
        }
    }
    Err(text::UNKNOWN_SETTING.with([excerpt(assignment.key)]))
}

fn assign(setting: &mut dyn Setting, assignment: &Assignment) -> Result<(), Phrase> {
    setting.set(assignment.value).map_err(|expected| {
        let without_comment = assignment.value.clone().decorated("", "").to_string();
        text::BAD_SETTING.with([excerpt(assignment.key), expected, excerpt(&without_comment)])
    })
}
