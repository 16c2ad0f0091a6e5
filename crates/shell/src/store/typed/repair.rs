//! Makes TOML out of a file that a person typed, line by line, so that one bad line costs only itself.

use std::ops::Range;

use toml_edit::{Document, Value};

use crate::decode;
use crate::store::files::problem::line_number;
use crate::text::{Phrase, files as text};

/// A file with more is taken not to be a settings file.
const MAX_BAD_LINES: usize = 50;
/// Of a file that needs repair, without its comments. It is parsed again for each clash. Every setting together
/// takes a tenth of this.
const MAX_KILOBYTES: usize = 64;
/// The lines that one list may be spread over.
const MAX_LINES_PER_VALUE: usize = 40;

pub struct Repaired {
    /// Valid TOML, with each line where it was.
    pub toml: String,
    /// The lines, counted from 1, that made no sense and have become comments.
    pub bad_lines: Vec<usize>,
}

pub fn repair(source: &str) -> Result<Repaired, Phrase> {
    if is_valid(source) {
        return Ok(Repaired {
            toml: source.strip_suffix('\n').unwrap_or(source).to_owned() + "\n",
            bad_lines: Vec::new(),
        });
    }
    check_size(source)?;
    let mut repair = Repair {
        lines: source.lines().map(str::to_owned).collect(),
        statements: Vec::new(),
        bad_lines: Vec::new(),
    };
    repair.correct_each_line()?;
    while let Some(clash) = repair.take_first_clash()? {
        repair.comment_out(clash)?;
    }
    Ok(Repaired { toml: repair.lines.join("\n") + "\n", bad_lines: repair.bad_lines })
}

fn check_size(source: &str) -> Result<(), Phrase> {
    let bytes: usize = source.lines().filter(|line| !is_comment(line)).map(str::len).sum();
    if bytes > MAX_KILOBYTES << 10 {
        return Err(text::TOO_MANY_SETTINGS.of(MAX_KILOBYTES));
    }
    Ok(())
}

/// A blank line counts as one. TOML allows no control character in it but the tab.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t']);
    let is_forbidden = |byte: u8| byte.is_ascii_control() && byte != b'\t';
    line.is_empty() || (line.starts_with('#') && !line.bytes().any(is_forbidden))
}

struct Repair {
    lines: Vec<String>,
    /// The lines of each heading and each setting. Each is valid on its own.
    statements: Vec<Range<usize>>,
    bad_lines: Vec<usize>,
}

impl Repair {
    /// Corrects or comments out each line that is invalid on its own.
    fn correct_each_line(&mut self) -> Result<(), Phrase> {
        let mut next = 0;
        while next < self.lines.len() {
            let first = next;
            next += 1;
            if is_comment(&self.lines[first]) {
                continue;
            }
            if let Some(length) = valid_prefix_length(&self.lines[first..]) {
                next = first + length;
                self.statements.push(first..next);
            } else if let Some(line) = corrected(&self.lines[first]) {
                self.lines[first] = line;
                self.statements.push(first..next);
            } else {
                self.comment_out(first..next)?;
            }
        }
        Ok(())
    }

    /// Statements that are valid alone may still clash, as when a setting is given twice.
    fn take_first_clash(&mut self) -> Result<Option<Range<usize>>, Phrase> {
        let mut toml = String::new();
        for statement in &self.statements {
            for line in &self.lines[statement.clone()] {
                toml += line;
                toml.push('\n');
            }
        }
        let Err(error) = Document::parse(toml.as_str()) else { return Ok(None) };

        let mut lines_left = line_number(&toml, error.span().ok_or(text::NOT_SETTINGS)?.start);
        for (index, statement) in self.statements.iter().enumerate() {
            if lines_left <= statement.len() {
                return Ok(Some(self.statements.remove(index)));
            }
            lines_left -= statement.len();
        }
        Err(text::NOT_SETTINGS.into())
    }

    /// The lines of one statement count as one bad line.
    fn comment_out(&mut self, statement: Range<usize>) -> Result<(), Phrase> {
        if self.bad_lines.len() == MAX_BAD_LINES {
            return Err(text::TOO_MANY_BAD_LINES.of(MAX_BAD_LINES));
        }
        self.bad_lines.push(statement.start + 1);
        for line in &mut self.lines[statement] {
            *line = format!("# {}", line.replace(char::is_control, " "));
        }
        Ok(())
    }
}

/// The fewest lines from the start that are valid together.
fn valid_prefix_length(lines: &[String]) -> Option<usize> {
    let may_go_on = ["[", "{", "\"\"\"", "'''"].iter().any(|opening| lines[0].contains(opening));
    let max_length = if may_go_on { MAX_LINES_PER_VALUE.min(lines.len()) } else { 1 };
    (1..=max_length).find(|&length| is_valid(&lines[..length].join("\n")))
}

fn is_valid(toml: &str) -> bool {
    Document::parse(toml).is_ok()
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
