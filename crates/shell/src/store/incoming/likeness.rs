//! Whether a text is meant as a brick set or as settings, however mistyped. Only then are its faults worth telling.
//!
//! Each test takes a text that is `normalized`.

use crate::blocks::formats::brick_file;
use crate::blocks::{Rgb, Shape};
use crate::decode::narrowed;

/// The headings of our settings that other programs do not use.
const OWN_HEADINGS: [&str; 5] = ["[blocks]", "[handling]", "[versus]", "[gomoku]", "[skin_layouts]"];
/// More lines would not change the answer.
const MAX_LINES: usize = 200;

/// In lower case, with full-width characters as ASCII.
pub fn normalized(text: &str) -> String {
    narrowed(text).to_ascii_lowercase()
}

/// The lines that are neither blank nor comments, without indentation or opening quotation marks.
pub fn content_lines(sample: &str) -> impl Iterator<Item = &str> {
    let lines = sample.lines().map(|line| line.trim().trim_start_matches(['"', '\'']));
    lines.filter(|line| !line.starts_with('#') && line.contains(char::is_alphanumeric))
}

pub fn is_like_bricks(sample: &str) -> bool {
    let lines = content_lines(sample).filter(|line| !line.starts_with("version"));
    brick_file::parse(sample).is_ok() || is_true_of_half(lines, is_like_brick)
}

fn is_like_brick(line: &str) -> bool {
    const MAX_SLIPS: usize = 2;
    const MIN_DIGITS: usize = 4;
    const ROW_LENGTH: usize = 5;

    let fields: Vec<_> =
        line.split([' ', '\t', ',', ';', '"', '\'']).filter(|field| !field.is_empty()).collect();
    let shape_length = fields.iter().take_while(|field| is_like_shape(field)).count();
    let (shape, rest) = fields.split_at(shape_length);
    let shape = shape.concat();
    let digits = shape.matches(['0', '1']).count();

    let has_colour = rest.first().is_some_and(|word| word.starts_with('#') || is_colour_name(word));
    let is_one_row = fields.len() == 1 && shape.len() == ROW_LENGTH && digits == ROW_LENGTH;
    let has_rows = shape.contains('/') && digits >= 2 * ROW_LENGTH;
    digits.abs_diff(Shape::CELLS) <= MAX_SLIPS
        || is_one_row
        || has_rows
        || (digits >= MIN_DIGITS && (has_colour || line.contains("pivot")))
        || fields.first().is_some_and(|first| is_spreadsheet_number(first))
}

fn is_colour_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && Rgb::parse(word).is_some()
}

/// Mostly `0`, `1` and `/`.
fn is_like_shape(field: &str) -> bool {
    4 * field.matches(['0', '1', '/']).count() > 3 * field.len()
}

/// What a spreadsheet makes of 25 digits, such as `1.10001e+17`.
fn is_spreadsheet_number(field: &str) -> bool {
    let Some((mantissa, exponent)) = field.split_once("e+") else { return false };
    mantissa.chars().all(|digit| "01.".contains(digit)) && matches!(exponent.parse(), Ok(10..Shape::CELLS))
}

/// `names` are the keys of our settings.
pub fn is_like_settings(sample: &str, names: &[String]) -> bool {
    if content_lines(sample).next().is_some_and(|first| OWN_HEADINGS.contains(&first)) {
        return true;
    }
    let lines = content_lines(sample).filter(|line| !line.starts_with('[') && !is_version(line));
    is_true_of_half(lines, |line| {
        let key = typed_key(line);
        names.iter().any(|name| is_within_one_slip(&key, name))
    })
}

/// The key of `key = value`, `key: value` or `key value`, spelt as our names are. Empty if there is none.
fn typed_key(line: &str) -> String {
    let two_words = line.split_once(' ').filter(|(_, value)| !value.trim().contains(' '));
    let (key, _) = line.split_once(['=', ':']).or(two_words).unwrap_or_default();
    let key = key.rsplit('.').next().unwrap_or_default().trim_matches([' ', '\t', '"', '\'']);
    key.replace(['-', ' '], "_").replace("colour", "color")
}

/// Whether the text has nothing but headings and a version, which any TOML file of ours may have.
pub fn is_bare_toml(sample: &str) -> bool {
    content_lines(sample).all(|line| OWN_HEADINGS.contains(&line) || is_version(line))
}

fn is_version(line: &str) -> bool {
    line.split('=').next().is_some_and(|key| key.trim() == "version")
}

/// Equal, or apart by one letter that is added, missing, wrong or swapped with the next.
fn is_within_one_slip(typed: &str, name: &str) -> bool {
    // The lengths come first, because comparing a long line would be slow.
    typed.len().abs_diff(name.len()) <= 1 && typed.is_ascii() && strsim::osa_distance(typed, name) <= 1
}

/// False if there are no lines.
fn is_true_of_half<'a>(lines: impl Iterator<Item = &'a str>, test: impl Fn(&str) -> bool) -> bool {
    let lines: Vec<_> = lines.take(MAX_LINES).collect();
    let passed = lines.iter().filter(|line| test(line)).count();
    passed > 0 && 2 * passed >= lines.len()
}
