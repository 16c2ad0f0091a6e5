//! The text of a set of tasks: lines of `name: value`, and the rows of boards. `docs/school.md` describes it.

use super::goal::Goal;
use super::task::{Task, TaskSet, Words};
use crate::blocks::formats::{brick_file, text_field};
use crate::blocks::solver::{Pattern, PatternError};
use crate::blocks::{Action, BrickId, Field, Mode, Rules, Setup};
use crate::decode::narrowed;

pub const KIND: &str = "blocks-puzzles";
pub const VERSION: u32 = 1;
pub const MAX_TASKS: usize = 1000;
pub const MAX_BRICKS: usize = 100;
pub const MAX_TEXT_CHARS: usize = 400;
const MAX_PICTURE_SIDE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// From 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The line is neither a row nor begins with a known name.
    Unknown(String),
    /// With the line's name.
    BadValue(&'static str),
    Twice(&'static str),
    Missing(&'static str),
    /// With the columns that it should have.
    RowWidth(i32),
    Queue(PatternError),
    /// The board is higher than the field, has a full row, or overlaps the guide.
    BadBoard,
    GoalNeedsSpins,
    HoldNotAllowed,
    TooMany,
    TooLong,
    Newer(u32),
}

/// The names of a set's lines, and then those of a task's.
const NAMES: [&str; 18] = [
    "kind", "version", "title", "title-zh", "about", "about-zh", "picture", "puzzle", "say", "say-zh",
    "goal", "queue", "hold", "rules", "field", "brick", "finesse", "guide",
];
const SET_NAMES: usize = 7;

/// A line with its number. The name of a row is empty.
struct Line {
    number: usize,
    name: &'static str,
    value: String,
}

impl Line {
    fn error(&self, cause: Cause) -> Error {
        Error { line: self.number, cause }
    }

    fn bad_value(&self) -> Error {
        self.error(Cause::BadValue(self.name))
    }

    /// For a value that is no prose: without a comment or quotes, and in plain characters.
    fn word(&self) -> String {
        let value = narrowed(&self.value);
        value.split(" #").next().unwrap_or_default().trim().trim_matches(['"', '“', '”']).to_owned()
    }
}

/// Whether a text is meant as a set of tasks.
pub fn is_task_set(text: &str) -> bool {
    let has = |name| text.lines().any(|line| split(line).is_some_and(|(found, _)| found == name));
    has("goal") && (has("queue") || has("puzzle"))
}

fn split(line: &str) -> Option<(&'static str, &str)> {
    let (name, value) = line.split_once([':', '：', '=', '＝'])?;
    let name = narrowed(name).trim().to_ascii_lowercase();
    Some((NAMES.into_iter().find(|&known| known == name)?, value.trim()))
}

fn lines(text: &str) -> Result<Vec<Line>, Error> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let plain = narrowed(line);
        let first_word = plain.split_whitespace().next().unwrap_or_default();
        let rest = plain.trim().strip_prefix(first_word).unwrap_or_default().trim();
        let row = text_field::row(first_word).filter(|row| row.len() >= *Setup::COLUMNS.start() as usize);
        if let Some((name, value)) = split(line) {
            lines.push(Line { number, name, value: value.replace(char::is_control, " ") });
        } else if let Some(row) = row.filter(|_| rest.is_empty() || rest.starts_with('#')) {
            lines.push(Line { number, name: "", value: row });
        } else if !first_word.is_empty() && !first_word.starts_with('#') && !first_word.starts_with("```") {
            return Err(Error {
                line: number,
                cause: Cause::Unknown(line.trim().chars().take(40).collect()),
            });
        }
    }
    Ok(lines)
}

pub fn read(text: &str) -> Result<TaskSet, Error> {
    // What a newer version has added must not be taken for a mistake.
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(("version", value)) = split(line) {
            let line = Line { number, name: "version", value: value.to_owned() };
            match line.word().parse() {
                Ok(1..=VERSION) => {}
                Ok(version @ 1..) => return Err(line.error(Cause::Newer(version))),
                _ => return Err(line.bad_value()),
            }
        }
    }

    let (header, body): (Vec<_>, Vec<_>) =
        lines(text)?.into_iter().partition(|line| NAMES[..SET_NAMES].contains(&line.name));
    if let Some(line) = header.iter().find(|line| line.name == "kind" && line.word() != KIND) {
        return Err(line.bad_value());
    }
    let mut set = TaskSet {
        title: words(&header, "title")?,
        about: words(&header, "about")?,
        picture: read_picture(&header)?,
        tasks: Vec::new(),
    };
    for lines in body.chunk_by(|_, next| next.name != "puzzle") {
        if set.tasks.len() == MAX_TASKS {
            return Err(lines[0].error(Cause::TooMany));
        }
        set.tasks.push(read_task(lines)?);
    }
    if set.tasks.is_empty() {
        return Err(Error { line: 1, cause: Cause::Missing("goal") });
    }
    Ok(set)
}

fn find<'a>(lines: &'a [Line], name: &str) -> Result<Option<&'a Line>, Error> {
    let mut found = lines.iter().filter(|line| line.name == name);
    let first = found.next();
    found.next().map_or(Ok(first), |second| Err(second.error(Cause::Twice(second.name))))
}

fn require<'a>(lines: &'a [Line], name: &'static str) -> Result<&'a Line, Error> {
    find(lines, name)?.ok_or(lines[0].error(Cause::Missing(name)))
}

fn prose(lines: &[Line], name: &str) -> Result<String, Error> {
    match find(lines, name)? {
        Some(line) if line.value.chars().count() > MAX_TEXT_CHARS => Err(line.error(Cause::TooLong)),
        line => Ok(line.map(|line| line.value.clone()).unwrap_or_default()),
    }
}

fn words(lines: &[Line], name: &str) -> Result<Words, Error> {
    Ok(Words { english: prose(lines, name)?, chinese: prose(lines, &format!("{name}-zh"))? })
}

fn read_picture(lines: &[Line]) -> Result<String, Error> {
    let Some(line) = find(lines, "picture")? else { return Ok(String::new()) };
    let rows: Option<Vec<_>> = line.word().split('/').map(text_field::row).collect();
    let fits = |rows: &Vec<String>| {
        rows.len() <= MAX_PICTURE_SIDE && rows.iter().all(|row| row.len() == rows[0].len())
    };
    let rows = rows.filter(|rows| fits(rows) && (1..=MAX_PICTURE_SIDE).contains(&rows[0].len()));
    Ok(rows.ok_or(line.bad_value())?.join("/"))
}

/// There is at least one line.
fn read_task(lines: &[Line]) -> Result<Task, Error> {
    let mut setup = read_rules(lines)?;
    let goal_line = require(lines, "goal")?;
    let goal = Goal::parse(&goal_line.word()).ok_or(goal_line.bad_value())?;
    if !goal.is_possible_under(&setup.rules) {
        return Err(goal_line.error(Cause::GoalNeedsSpins));
    }

    let pattern = read_bricks(require(lines, "queue")?, &setup)?;
    setup.queue = pattern.queue(0);
    if let Some(line) = find(lines, "hold")?.filter(|line| !line.word().is_empty()) {
        let held = read_bricks(line, &setup)?;
        let ([brick], 1) = (&held.queue(0)[..], held.queue_count()) else { return Err(line.bad_value()) };
        if !setup.rules.allows(Action::Hold) {
            return Err(line.error(Cause::HoldNotAllowed));
        }
        setup.held_brick = Some(*brick);
    }

    let guide_start = lines.iter().position(|line| line.name == "guide").unwrap_or(lines.len());
    setup.board = read_rows(&lines[..guide_start], &setup)?;
    let guide = read_rows(&lines[guide_start..], &setup)?;
    let is_clash = |(board, guide): (&str, &str)| {
        board.chars().zip(guide.chars()).any(|marks| marks.0 != '.' && marks.1 != '.')
    };
    let has_full_row = Field::diagram_has_full_row(&setup.board);
    if has_full_row || setup.board.rsplit('/').zip(guide.rsplit('/')).any(is_clash) {
        return Err(lines[0].error(Cause::BadBoard));
    }
    if goal == Goal::Shape && guide.is_empty() {
        return Err(goal_line.error(Cause::Missing("guide")));
    }
    Ok(Task { name: prose(lines, "puzzle")?, say: words(lines, "say")?, setup, pattern, goal, guide })
}

/// The set-up, without its board and its queue.
fn read_rules(lines: &[Line]) -> Result<Setup, Error> {
    let rules = match find(lines, "rules")? {
        Some(line) => Rules::from_id(&line.word().to_lowercase()).ok_or(line.bad_value())?,
        None => Rules::Modern,
    };
    let mut setup = Setup { mode: Mode::PRACTICE, ..Setup::standard(rules, 0) };
    if let Some(line) = find(lines, "field")? {
        let word = line.word();
        let (columns, rows) = word.split_once(['x', 'X', '×', '*']).ok_or(line.bad_value())?;
        setup.columns = columns.trim().parse().map_err(|_| line.bad_value())?;
        setup.rows = rows.trim().parse().map_err(|_| line.bad_value())?;
        if setup.invalid_part().is_some() {
            return Err(line.bad_value());
        }
    }
    if let Some(line) = find(lines, "finesse")? {
        setup.trainer = match line.word().to_lowercase().as_str() {
            "on" | "yes" | "true" => true,
            "off" | "no" | "false" => false,
            _ => return Err(line.bad_value()),
        };
    }

    let bricks: Vec<_> = lines.iter().filter(|line| line.name == "brick").collect();
    if let Some(first) = bricks.first() {
        let values: Vec<_> = bricks.iter().map(|line| line.value.as_str()).collect();
        let culprit = || bricks.iter().find(|line| brick_file::parse(&line.value).is_err()).unwrap_or(first);
        setup.bricks = brick_file::parse(&values.join("\n")).map_err(|_| culprit().bad_value())?;
    }
    Ok(setup)
}

/// A pattern, or the bricks' places in their set, counted from 1.
fn read_bricks(line: &Line, setup: &Setup) -> Result<Pattern, Error> {
    let word = line.word();
    let pattern = if word.starts_with(|character: char| character.is_ascii_digit()) {
        let brick = |number: &str| {
            number.parse::<BrickId>().ok()?.checked_sub(1).filter(|&id| usize::from(id) < setup.bricks.len())
        };
        let queue: Option<Vec<_>> =
            word.split([' ', ',']).filter(|number| !number.is_empty()).map(brick).collect();
        Pattern::of_queue(&queue.ok_or(line.bad_value())?)
    } else {
        Pattern::parse(&word, setup).map_err(|error| line.error(Cause::Queue(error)))?
    };
    match pattern.lengths() {
        (0, _) => Err(line.bad_value()),
        _ if pattern.total_length() > MAX_BRICKS => Err(line.error(Cause::TooMany)),
        _ => Ok(pattern),
    }
}

/// As a diagram, without the empty rows at its top.
fn read_rows(lines: &[Line], setup: &Setup) -> Result<String, Error> {
    let mut rows = Vec::new();
    for line in lines.iter().filter(|line| line.name.is_empty()) {
        if line.value.len() != setup.columns as usize {
            return Err(line.error(Cause::RowWidth(setup.columns)));
        }
        if !rows.is_empty() || line.value.contains(|mark| mark != '.') {
            rows.push(line.value.as_str());
        }
        if rows.len() > setup.rows as usize {
            return Err(line.error(Cause::BadBoard));
        }
    }
    Ok(rows.join("/"))
}

pub fn write(set: &TaskSet) -> String {
    let mut text = format!("kind: {KIND}\nversion: {VERSION}\n");
    write_words(&mut text, "title", &set.title);
    write_words(&mut text, "about", &set.about);
    if !set.picture.is_empty() {
        write_line(&mut text, "picture", &set.picture);
    }
    for task in &set.tasks {
        write_task(&mut text, task);
    }
    text
}

fn write_line(text: &mut String, name: &str, value: &str) {
    *text += format!("{name}: {}", value.replace(char::is_control, " ")).trim_end();
    text.push('\n');
}

fn write_words(text: &mut String, name: &str, words: &Words) {
    for (suffix, value) in [("", &words.english), ("-zh", &words.chinese)] {
        if !value.is_empty() {
            write_line(text, &format!("{name}{suffix}"), value);
        }
    }
}

/// A pattern is written as its first queue.
fn write_task(text: &mut String, task: &Task) {
    let setup = &task.setup;
    let standard = Setup::under(&setup.rules, 0);
    text.push('\n');
    write_line(text, "puzzle", &task.name);
    write_words(text, "say", &task.say);
    if !setup.rules.is(Rules::Modern) {
        write_line(text, "rules", setup.rules.id().word());
    }
    if (setup.columns, setup.rows) != (standard.columns, standard.rows) {
        write_line(text, "field", &format!("{}x{}", setup.columns, setup.rows));
    }
    for brick in setup.bricks.iter().filter(|_| setup.bricks != standard.bricks) {
        write_line(text, "brick", &brick_file::write_line(brick));
    }
    if setup.trainer {
        write_line(text, "finesse", "on");
    }
    write_line(text, "goal", &task.goal.to_string());
    if let Some(brick) = setup.held_brick {
        write_line(text, "hold", &setup.brick_names(&[brick]));
    }
    write_line(text, "queue", &setup.brick_names(&setup.queue));
    for row in setup.board.split_terminator('/') {
        *text += &format!("{row}\n");
    }
    if !task.guide.is_empty() {
        *text += &format!("guide:\n{}\n", task.guide.replace('/', "\n"));
    }
}
