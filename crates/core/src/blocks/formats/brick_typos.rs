//! Names in a brick file that were probably meant as a colour or a pivot.
//!
//! Any word is a valid name, so these are warnings and the file still opens. The editor writes a colour before each
//! name, so its files never get one.

use super::brick_file::{BrickLine, parse_line, write_line};
use super::tokens::tokenize;
use crate::blocks::{Pivot, Rgb, Shape};

/// No colour is written with more, and comparing longer words would be slow.
const MAX_WORD_BYTES: usize = 40;
/// A colour's name of this length may have two slips in it.
const LONG_NAME_BYTES: usize = 7;
const CODE_DIGITS: usize = 6;

/// Ordinary words that are one slip from a colour's name, or that are all hexadecimal digits.
const ORDINARY_WORDS: &str = "back blank block blown blur brow can coal decade facade god golf good grab gram greed \
    greek life like limb line live nave oliver pick pin pine ping pint punk read redo reed rex rid rod salon sliver \
    solver tea teak team tear tell violent while write";
const SHADES: [&str; 9] = ["light", "dark", "pale", "deep", "bright", "浅", "深", "淡", "暗"];
const NOTATIONS: [&str; 8] = ["rgb(", "rgba(", "hsl(", "0x", "color=", "colour=", "color:", "colour:"];
const TRADITIONAL_NAMES: [&str; 4] = ["紅", "綠", "藍", "黃"];

#[derive(Debug, PartialEq, Eq)]
pub struct Typo {
    /// Counted from 1.
    pub line: usize,
    pub kind: TypoKind,
    /// As it was written.
    pub text: String,
    /// It is capitalised, as `Magnet` and `Big Red` are, so it may well be the name that it is taken for.
    pub may_be_name: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypoKind {
    Color,
    /// A valid colour that comes after the name.
    LateColor,
    Pivot,
    /// The digits of another brick, after a line break has been lost.
    SecondBrick,
}

/// At most one for each line.
pub fn find(text: &str) -> Vec<Typo> {
    let mut typos = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let Ok(Some(BrickLine { brick, has_color })) = parse_line(line, 0) else { continue };
        let mut typo =
            if has_color { None } else { find_color(&brick.name).or_else(|| find_split_code(line)) };
        if typo.is_none() && line != write_line(&brick) {
            typo = find_pivot(&brick.name).or_else(|| find_second_brick(&brick.name));
        }
        if let Some((kind, text)) = typo {
            let mut letters = text.chars();
            let may_be_name =
                letters.next().is_some_and(char::is_uppercase) && letters.all(char::is_lowercase);
            typos.push(Typo { line: index + 1, kind, text, may_be_name });
        }
    }
    typos
}

fn find_color(name: &str) -> Option<(TypoKind, String)> {
    let tokens = tokenize(name);
    let first = tokens.first()?;
    let is_level =
        |index: usize| tokens.get(index).is_some_and(|token| token.normalized().parse::<u8>().is_ok());
    let has_notation = NOTATIONS.iter().any(|notation| first.normalized().starts_with(notation));
    if has_notation || (0..3).all(is_level) {
        return Some((TypoKind::Color, name.to_owned()));
    }
    if resembles_color(&first.normalized()) {
        return Some((TypoKind::Color, first.text.clone()));
    }

    let late = tokens.iter().find(|token| Rgb::parse(&token.text).is_some())?;
    if SHADES.contains(&first.normalized().as_str()) {
        return Some((TypoKind::Color, name[..late.span.end].to_owned()));
    }
    Some((TypoKind::LateColor, late.text.clone()))
}

/// In `# ff8800`, the space turns the colour into a comment.
fn find_split_code(line: &str) -> Option<(TypoKind, String)> {
    let word = line.split_once("# ")?.1.split_whitespace().next()?;
    if resembles_code(&word.to_ascii_lowercase()) {
        Some((TypoKind::Color, format!("# {word}")))
    } else {
        None
    }
}

fn find_second_brick(name: &str) -> Option<(TypoKind, String)> {
    let digits: Vec<_> = name.match_indices(['0', '1']).collect();
    if digits.len() < Shape::CELLS {
        return None;
    }
    let (start, _) = digits[0];
    Some((TypoKind::SecondBrick, name[start..].to_owned()))
}

fn resembles_color(word: &str) -> bool {
    let word = word.replace(|character: char| !character.is_alphanumeric(), "");
    if word.len() > MAX_WORD_BYTES || ORDINARY_WORDS.split(' ').any(|ordinary| ordinary == word) {
        return false;
    }
    let hue = SHADES.iter().find_map(|shade| word.strip_prefix(shade)).unwrap_or(&word);
    // CSS knows `hotpink` and `snow`, but only the first cannot be a name.
    let is_css_shade = Rgb::names().any(|name| word.ends_with(name)) && csscolorparser::parse(&word).is_ok();

    Rgb::parse(hue).is_some()
        || is_css_shade
        || hue.ends_with('色')
        || TRADITIONAL_NAMES.contains(&hue)
        || resembles_code(&word)
        || Rgb::names().any(|name| is_misspelling(hue, name))
}

/// Few slips change the first letter, and those that do mostly make another word, such as `bed` or `glue`.
fn is_misspelling(word: &str, name: &str) -> bool {
    let max_slips = if name.len() >= LONG_NAME_BYTES { 2 } else { 1 };
    let begins_alike =
        word.starts_with(&name[..1]) || word.get(1..2) == Some(&name[..1]) && word.len() == name.len();
    word.len() >= 3 && begins_alike && strsim::osa_distance(word, name) <= max_slips
}

/// Such as `f80`, `ff8800` or `ff00zz`, but not `100`, `b12` or `piece1`.
fn resembles_code(word: &str) -> bool {
    let hex_digits = word.bytes().filter(u8::is_ascii_hexdigit).count();
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    match word.len() {
        3 => hex_digits == 3 && (word == "fff" || word.contains('f') && digits > 0),
        CODE_DIGITS if hex_digits == CODE_DIGITS => true,
        5..=8 => {
            let begins_as_code = word.bytes().take(2).all(|byte| byte.is_ascii_hexdigit());
            begins_as_code && digits >= 2 && hex_digits + 2 >= word.len().max(CODE_DIGITS)
        }
        _ => false,
    }
}

/// Such as `pivto=1/2` or `pivot 1/2`, up to the end of the name.
fn find_pivot(name: &str) -> Option<(TypoKind, String)> {
    // A pivot has no more parts: its word, `=`, and two numbers with a comma in each and `/` between them.
    const MAX_TOKENS: usize = 7;
    for token in tokenize(name).iter().rev().take(MAX_TOKENS) {
        let written = &name[token.span.start..];
        let text = crate::decode::narrowed(written).to_ascii_lowercase();
        let (word, rest) =
            text.split_at(text.find(|character: char| !character.is_alphabetic()).unwrap_or(0));
        let has_value = Pivot::parse(rest.trim_start_matches([' ', '=', ':', ','])).is_some();
        if has_value && word.len() <= MAX_WORD_BYTES && strsim::osa_distance(word, "pivot") <= 1 {
            return Some((TypoKind::Pivot, written.to_owned()));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typo(rest: &str) -> Option<(TypoKind, String)> {
        let typo = find(&format!("# mine\n0000000110001000010000000 {rest}")).pop()?;
        assert_eq!(typo.line, 2);
        Some((typo.kind, typo.text))
    }

    #[test]
    fn a_mistyped_colour_is_found_with_or_without_a_name_after_it() {
        let words = "gren Yelow bleu rde rgeen purpel turqouse ｇｒｅｎ (red) ff8800 FFFFFF f80 ff00zz ff880 12345 \
            darkgrey light-blue hotpink 深红 肉色 紅";
        for word in words.split(' ') {
            for rest in [word.to_owned(), format!(",{word},Hook,pivot=1/1")] {
                assert_eq!(typo(&rest), Some((TypoKind::Color, word.to_owned())));
            }
        }
        for text in
            ["rgb(1,2)", "RGB(255, 0, 0)", "255,0,0", "0xff8800", "colour=red", "dark blue", "# ff8800"]
        {
            assert_eq!(typo(text), Some((TypoKind::Color, text.to_owned())));
        }
    }

    #[test]
    fn a_colour_after_the_name_and_a_mistyped_pivot_are_found() {
        assert_eq!(typo("Hook #f80"), Some((TypoKind::LateColor, "#f80".into())));
        for text in ["pivto=1/2", "Pivot 1.5 / 2", "pivot:1/2"] {
            assert_eq!(typo(&format!("red Hook {text}")), Some((TypoKind::Pivot, text.into())));
        }
    }

    #[test]
    fn a_brick_on_the_line_of_another_is_found() {
        let second = "00000/00100/01110/00000/00000 blue";
        assert_eq!(typo(&format!("red Hook {second}")), Some((TypoKind::SecondBrick, second.into())));
    }

    #[test]
    fn ordinary_names_and_any_name_after_a_colour_pass() {
        let names = "snow hook Reed Line Block Rod Bed Glue Crown Slime Tee T L5 100 b12 piece1 brick12 face decade \
            Dark Pivot 1/2 钩子 红钩 décor";
        for name in names.split(' ').chain(["", "Big hook", "red gren", "#f80 ff00zz", "红 Big red"]) {
            assert_eq!(typo(name), None, "{name}");
        }
    }
}
