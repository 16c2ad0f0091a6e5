//! Reading `settings.toml`. A line that is wrong is reported and ignored.

use std::collections::BTreeMap;
use std::path::Path;

use toml_edit::{Document, Key, TableLike, Value};

use super::Settings;
use super::entries::SECTIONS;
use super::file::{LAYOUTS_SECTION, SettingsFile, VERSION, is_named};
use crate::gomoku::OpeningRule;
use crate::skin::Layout;
use crate::store::files::problem::excerpt;
use crate::store::typed::values::{Choice, Setting, normalized, plain_text};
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
    /// It stands under the heading of the skins' layouts, so its key is a file's name.
    is_layout: bool,
    key: &'a Key,
    value: &'a Value,
}

struct Rejection<'a> {
    assignment: &'a Assignment<'a>,
    cause: Phrase,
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
    interpret(store, path, &SettingsFile::open(store, path)?)
}

pub(super) fn interpret(store: &Store, path: &Path, file: &SettingsFile) -> Result<LoadedSettings, Problem> {
    let toml = file.repaired.toml.as_str();
    let document = Document::parse(toml).map_err(|_| Problem::new(path, text::NOT_SETTINGS))?;
    let mut assignments = Vec::new();
    find_assignments(document.as_table(), false, &mut assignments);

    let mut settings = Settings::default();
    let rejections = apply_all(&mut settings, &assignments);
    trim_file_names(&mut settings, store);
    let is_ours = !assignments.is_empty() && rejections.len() * 2 <= assignments.len();

    let line_ends: Vec<usize> = toml.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut problems = bad_line_problems(path, file);
    for Rejection { assignment, cause } in rejections {
        let line = assignment.key.span().map(|span| 1 + line_ends.partition_point(|&end| end < span.start));
        // The version is not a setting, so it is always rejected.
        if assignment.is_layout || !is_named(assignment.key, "version") {
            problems.push(Problem::new(path, cause).at_line(line));
        } else if let Err(problem) = check_version(path, assignment.value, line) {
            problems.push(problem);
        }
    }
    problems.sort_by_key(|problem| problem.line);
    Ok(LoadedSettings { settings, problems, is_ours })
}

fn bad_line_problems(path: &Path, file: &SettingsFile) -> Vec<Problem> {
    let lines: Vec<&str> = file.source.lines().collect();
    let mut problems = Vec::new();
    for &number in &file.repaired.bad_lines {
        let written = lines[number - 1];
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
fn find_assignments<'a>(table: &'a dyn TableLike, is_layout: bool, found: &mut Vec<Assignment<'a>>) {
    for (name, _) in table.iter() {
        // Only a `Key` knows its place in the text.
        let Some((key, item)) = table.get_key_value(name) else { continue };
        if let Some(inner) = item.as_table_like() {
            find_assignments(inner, is_named(name, LAYOUTS_SECTION), found);
        } else if let Some(tables) = item.as_array_of_tables() {
            for inner in tables {
                find_assignments(inner, is_named(name, LAYOUTS_SECTION), found);
            }
        } else if let Some(value) = item.as_value() {
            found.push(Assignment { is_layout, key, value });
        }
    }
}

fn apply_all<'a>(settings: &mut Settings, assignments: &'a [Assignment<'a>]) -> Vec<Rejection<'a>> {
    let mut rejections = Vec::new();
    let mut by_key: BTreeMap<String, Vec<&Assignment>> = BTreeMap::new();
    for assignment in assignments {
        if !assignment.is_layout {
            by_key.entry(normalized(assignment.key)).or_default().push(assignment);
        } else if let Err(cause) = apply_layout(settings, assignment) {
            rejections.push(Rejection { assignment, cause });
        }
    }

    // A file may have this switch instead of `opening`, which overrules it.
    let mut is_swap2 = false;
    apply_in_turn(&mut &mut is_swap2, &by_key.remove("swap2").unwrap_or_default(), &mut rejections);
    if is_swap2 {
        settings.gomoku.opening = OpeningRule::Swap2;
    }

    for section in SECTIONS {
        for mut entry in (section.entries)(settings) {
            let given = by_key.remove(&entry.key).unwrap_or_default();
            apply_in_turn(entry.setting.as_mut(), &given, &mut rejections);
        }
    }

    for assignment in by_key.into_values().flatten() {
        rejections
            .push(Rejection { assignment, cause: text::UNKNOWN_SETTING.with([excerpt(assignment.key)]) });
    }
    rejections
}

/// A setting may stand under several headings. Its last valid value counts, and any that differs is reported.
fn apply_in_turn<'a>(
    setting: &mut dyn Setting,
    given: &[&'a Assignment<'a>],
    rejections: &mut Vec<Rejection<'a>>,
) {
    let mut in_force: Option<(&Assignment, String)> = None;
    for &assignment in given {
        if let Err(cause) = assign(setting, assignment) {
            rejections.push(Rejection { assignment, cause });
            continue;
        }
        let value = setting.get().to_string();
        if let Some((earlier, earlier_value)) = in_force
            && earlier_value != value
        {
            let cause = text::OVERRULED.with([excerpt(earlier.key), excerpt(&value)]);
            rejections.push(Rejection { assignment: earlier, cause });
        }
        in_force = Some((assignment, value));
    }
}

fn apply_layout(settings: &mut Settings, assignment: &Assignment) -> Result<(), Phrase> {
    let mut layout = Layout::Tile;
    assign(&mut Choice::new(&mut layout, &Layout::of_sheets(), Layout::id), assignment)?;
    settings.skin_layouts.insert(assignment.key.get().to_owned(), layout);
    Ok(())
}

/// Spaces around a name are a slip of the hand, unless a file has them too.
fn trim_file_names(settings: &mut Settings, store: &Store) {
    for (name, folder) in settings.file_names() {
        if name.trim() != name && !store.list(folder).contains(name) {
            *name = name.trim().to_owned();
        }
    }
}

fn assign(setting: &mut dyn Setting, assignment: &Assignment) -> Result<(), Phrase> {
    setting.set(assignment.value).map_err(|expected| {
        let without_comment = assignment.value.clone().decorated("", "").to_string();
        text::BAD_SETTING.with([excerpt(assignment.key), expected, excerpt(&without_comment)])
    })
}
