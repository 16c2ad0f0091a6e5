//! Makes TOML out of a file that a person typed, line by line, so that one bad line costs only itself.

use toml_edit::{Document, Value};

use crate::decode;
use crate::store::problem::line_number;

/// A file with more is taken not to be a settings file.
const MAX_BAD_LINES: usize = 50;
/// The lines that one list of keys may be spread over.
const MAX_LINES_PER_VALUE: usize = 8;

pub struct Repaired {
    /// Valid TOML, with each line where it was.
    pub toml: String,
    /// The lines, counted from 1, that made no sense and have become comments.
    pub bad_lines: Vec<usize>,
}

/// None if too much is wrong.
pub fn repair(source: &str) -> Option<Repaired> {
    let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
    let mut bad_lines = repair_each_line(&mut lines);
    // Lines that are valid alone may still clash, as when a setting is given twice.
    while bad_lines.len() <= MAX_BAD_LINES {
        let toml = lines.join("\n") + "\n";
        let Err(error) = Document::parse(toml.as_str()) else { return Some(Repaired { toml, bad_lines }) };
        let number = line_number(&toml, error.span()?.start);
        comment_out(lines.get_mut(number - 1)?);
        bad_lines.push(number);
    }
    None
}

/// Corrects or comments out each line that is invalid on its own. Returns the numbers of those commented out.
fn repair_each_line(lines: &mut [String]) -> Vec<usize> {
    let mut bad_lines = Vec::new();
    let mut index = 0;
    while index < lines.len() && bad_lines.len() <= MAX_BAD_LINES {
        if let Some(length) = valid_prefix_length(&lines[index..]) {
            index += length;
            continue;
        }
        if let Some(line) = corrected(&lines[index]) {
            lines[index] = line;
        } else {
            comment_out(&mut lines[index]);
            bad_lines.push(index + 1);
        }
        index += 1;
    }
    bad_lines
}

/// The fewest lines from the start that are valid together.
fn valid_prefix_length(lines: &[String]) -> Option<usize> {
    let max_length = MAX_LINES_PER_VALUE.min(lines.len());
    (1..=max_length).find(|&length| is_valid(&lines[..length].join("\n")))
}

fn is_valid(toml: &str) -> bool {
    Document::parse(toml).is_ok()
}

fn comment_out(line: &mut String) {
    *line = format!("# {}", line.replace(char::is_control, " "));
}

/// Tries the line with ASCII punctuation, and then with its value quoted too.
fn corrected(line: &str) -> Option<String> {
    let ascii = decode::narrowed(line);
    if is_valid(&ascii) {
        return Some(ascii);
    }
    with_value_quoted(&ascii).filter(|quoted| is_valid(quoted))
}

/// Turns `a = b # c` into `a = "b" # c`, and `a = [b, c]` into `a = ["b", "c"]`.
fn with_value_quoted(line: &str) -> Option<String> {
    let (key, rest) = line.split_once('=')?;
    let rest = rest.trim();
    let comment_start = rest.find(" #").unwrap_or(rest.len());
    let (value, comment) = rest.split_at(comment_start);
    let value = match value.trim().strip_prefix('[') {
        Some(list) => {
            let items: Vec<_> = list.strip_suffix(']')?.split(',').map(quote).collect();
            format!("[{}]", items.join(", "))
        }
        None => quote(value),
    };
    Some(format!("{key}= {value}{comment}"))
}

fn quote(word: &str) -> String {
    Value::from(word.trim().trim_matches(['"', '\''])).to_string()
}
