//! Makes TOML out of a file that a person typed, line by line, so that one bad line costs only itself.

use toml_edit::{Document, Value};

use crate::decode::narrowed;
use crate::store::problem::line_of;

/// More mistakes than this are not a slip of the hand.
const MOST_BAD_LINES: usize = 50;
/// The lines that one list of keys may be spread over.
const LONGEST_VALUE: usize = 8;

pub struct Mended {
    /// Sound TOML, with each line where it was.
    pub text: String,
    /// The lines, counted from 1, that made no sense and are now comments.
    pub bad_lines: Vec<usize>,
}

pub fn mend(source: &str) -> Option<Mended> {
    let is_valid = |text: &str| Document::parse(text).is_ok();
    let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
    let (mut bad_lines, mut index) = (Vec::new(), 0);
    while index < lines.len() && bad_lines.len() <= MOST_BAD_LINES {
        let spans = 1..=LONGEST_VALUE.min(lines.len() - index);
        let span = spans.into_iter().find(|&span| is_valid(&lines[index..index + span].join("\n")));
        if span.is_none() {
            lines[index] =
                readings(&lines[index]).into_iter().find(|line| is_valid(line)).unwrap_or_else(|| {
                    bad_lines.push(index + 1);
                    commented(&lines[index])
                });
        }
        index += span.unwrap_or(1);
    }
    // Lines that are sound alone may still clash, as when a setting is given twice.
    while bad_lines.len() <= MOST_BAD_LINES {
        let text = lines.join("\n") + "\n";
        let Err(error) = Document::parse(text.as_str()) else { return Some(Mended { text, bad_lines }) };
        let number = line_of(&text, error.span()?.start);
        let line = lines.get_mut(number - 1)?;
        *line = commented(line);
        bad_lines.push(number);
    }
    None
}

fn commented(line: &str) -> String {
    format!("# {}", line.replace(char::is_control, " "))
}

/// What a line may have meant, the likeliest first: with ASCII punctuation, then with its value quoted.
fn readings(line: &str) -> Vec<String> {
    let plain = narrowed(line);
    let quote = |word: &str| Value::from(word.trim().trim_matches(['"', '\''])).to_string();
    let quoted = plain.split_once('=').and_then(|(key, rest)| {
        let rest = rest.trim();
        let (value, comment) = rest.split_at(rest.find(" #").unwrap_or(rest.len()));
        let value = match value.trim().strip_prefix('[') {
            Some(list) => {
                format!("[{}]", list.strip_suffix(']')?.split(',').map(quote).collect::<Vec<_>>().join(", "))
            }
            None => quote(value),
        };
        Some(format!("{key}= {value}{comment}"))
    });
    [Some(plain), quoted].into_iter().flatten().collect()
}
