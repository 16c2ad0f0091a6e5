//! Reading the text of a rule file as checked assignments.

use toml_edit::{Document, TableLike, Value as Toml};

use super::keys::{KEYS, Key, Takes};
use super::value::Value;
use crate::decode::narrowed;

/// A key that is further from any of ours gets no suggestion.
const MAX_TYPOS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub key: &'static Key,
    pub value: Value,
    /// Counted from 1.
    pub line: Option<usize>,
    /// What follows it on its line, with the `#`.
    pub comment: String,
}

#[derive(Debug, PartialEq)]
pub struct Error {
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    NotToml,
    UnknownKey {
        name: String,
        nearest: Option<&'static str>,
    },
    GivenTwice(&'static str),
    /// `name` is a key's, or a table's.
    BadValue {
        name: String,
        written: String,
    },
    /// Two keys that are alternatives.
    Clash(&'static str, &'static str),
    /// The file has no base, or the base has nothing for it.
    Missing(String),
    /// The key's value is under what another's makes the least.
    TooSmall {
        key: &'static str,
        min: u32,
        because: &'static str,
    },
    NotRising(&'static str),
    NeedsSections(&'static str),
    ZeroGravity,
    MissingAction(&'static str),
}

/// All but `kind` and `version`.
pub(super) fn assignments(toml: &str) -> Result<Vec<Assignment>, Error> {
    let document = Document::parse(toml).map_err(|_| Error { line: None, cause: Cause::NotToml })?;
    let mut reader = Reader { toml, assignments: Vec::new() };
    reader.add_table(document.as_table(), "")?;
    Ok(reader.assignments)
}

struct Reader<'a> {
    toml: &'a str,
    assignments: Vec<Assignment>,
}

impl Reader<'_> {
    /// `prefix` is empty or ends with a point.
    fn add_table(&mut self, table: &dyn TableLike, prefix: &str) -> Result<(), Error> {
        for (written_name, _) in table.iter() {
            // Only a key knows its place in the text.
            let Some((written_key, item)) = table.get_key_value(written_name) else { continue };
            let name = prefix.to_owned() + &spelled(written_name);
            if name == "kind" || name == "version" {
                continue;
            }
            let line = written_key.span().map(|span| 1 + self.toml[..span.start].matches('\n').count());
            let at_line = |cause| Error { line, cause };
            let is_table = !Key::names_under(&name).is_empty();
            let key = Key::named(&name);
            if key.is_none() && !is_table {
                return Err(at_line(unknown(name)));
            }
            if let Some(inner) = item.as_table_like().filter(|_| is_table) {
                self.add_table(inner, &(name + "."))?;
                continue;
            }

            let source = item.span().and_then(|span| self.toml.get(span)).unwrap_or_default();
            let checked =
                key.zip(item.as_value()).and_then(|(key, toml)| Some((key, toml, checked(key, toml)?)));
            let Some((key, toml, value)) = checked else {
                let written = source.split_whitespace().collect::<Vec<_>>().join(" ");
                return Err(at_line(Cause::BadValue { name, written }));
            };
            if self.assignments.iter().any(|earlier| earlier.key == key) {
                return Err(at_line(Cause::GivenTwice(key.name)));
            }
            let suffix = toml.decor().suffix().and_then(|suffix| self.toml.get(suffix.span()?));
            let comment =
                suffix.and_then(|suffix| suffix.trim().lines().next()).unwrap_or_default().to_owned();
            self.assignments.push(Assignment { key, value, line, comment });
        }
        Ok(())
    }
}

/// A key or a word as we spell it.
fn spelled(typed: &str) -> String {
    let plain = narrowed(typed).trim().to_ascii_lowercase().replace(['-', ' '], "_");
    plain
        .replace('+', "_plus")
        .replace("center", "centre")
        .replace("centreed", "centred")
        .replace("leveling", "levelling")
}

fn unknown(name: String) -> Cause {
    let last_part = |name: &'static str| name.rsplit('.').next().unwrap_or(name);
    // A key that was typed at the end of a file has fallen under the last heading.
    let misplaced =
        KEYS.iter().find(|key| name.ends_with(&format!(".{}", key.name)) || last_part(key.name) == name);
    let typos = |key: &&Key| strsim::osa_distance(key.name, &name);
    let of_like_length = KEYS.iter().filter(|key| key.name.len().abs_diff(name.len()) <= MAX_TYPOS);
    let nearest = of_like_length.min_by_key(typos).filter(|key| typos(key) <= MAX_TYPOS);
    Cause::UnknownKey { nearest: misplaced.or(nearest).map(|key| key.name), name }
}

fn checked(key: &Key, toml: &Toml) -> Option<Value> {
    if key.may_be_none && (as_word(toml, &["none", "off", "no", "false"]).is_some()) {
        return Some(Value::None);
    }
    match key.takes {
        Takes::Flag if as_word(toml, &["true", "on", "yes", "1"]).is_some() => Some(Value::Flag(true)),
        Takes::Flag => as_word(toml, &["false", "off", "no", "0"]).map(|_| Value::Flag(false)),
        Takes::Number { min, max } => as_number(toml, min, max),
        Takes::Word(words) => as_word(toml, words),
        Takes::Words(words) => as_list(toml, 1, words.len(), &|item| as_word(item, words)),
        Takes::Numbers { min, max } if !toml.is_array() => {
            Some(Value::List(vec![as_number(toml, min, max)?]))
        }
        Takes::Numbers { min, max } => {
            as_list(toml, 1, Key::MAX_LIST_LENGTH, &|item| as_number(item, min, max))
        }
        Takes::Rows { width, min, max } => as_list(toml, 1, Key::MAX_LIST_LENGTH, &|row| {
            as_list(row, width, width, &|item| as_number(item, min, max))
        }),
        Takes::Kicks => as_list(toml, 0, Key::MAX_KICKS, &|offset| {
            as_list(offset, 2, 2, &|item| as_number(item, -Key::MAX_KICK_CELLS, Key::MAX_KICK_CELLS))
        }),
    }
}

/// A single value, whether or not it was quoted.
fn as_text(toml: &Toml) -> Option<String> {
    match toml {
        Toml::String(text) => Some(narrowed(text.value()).trim().to_owned()),
        Toml::Integer(number) => Some(number.value().to_string()),
        Toml::Float(number) => Some(number.value().to_string()),
        Toml::Boolean(flag) => Some(flag.value().to_string()),
        _ => None,
    }
}

fn as_word(toml: &Toml, words: &[&'static str]) -> Option<Value> {
    let typed = spelled(&as_text(toml)?);
    words.iter().find(|&&word| word == typed).map(|word| Value::Word(word))
}

fn as_number(toml: &Toml, min: i32, max: i32) -> Option<Value> {
    let number: i32 = as_text(toml)?.parse().ok()?;
    (min..=max).contains(&number).then_some(Value::Number(number.into()))
}

fn as_list(
    toml: &Toml,
    min_length: usize,
    max_length: usize,
    item: &dyn Fn(&Toml) -> Option<Value>,
) -> Option<Value> {
    let items = toml.as_array().filter(|items| (min_length..=max_length).contains(&items.len()))?;
    items.iter().map(item).collect::<Option<_>>().map(Value::List)
}
