//! `.bricks` files: one brick a line, read as people type them and as spreadsheets save them.
//!
//! A line is a shape of 25 digits, and then an optional colour, name and `pivot=X/Y`, in that order.

use super::tokens::{Token, tokenize};
use crate::blocks::{Brick, Pivot, Rgb, Shape};
use crate::decode::narrowed;

pub const VERSION: u32 = 1;
pub const MAX_BRICKS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Counted from 1; none for an error of the whole file.
    pub line: Option<usize>,
    pub kind: ErrorKind,
}

/// Each `String` is the offending text, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    NotDigits(String),
    DigitCount(usize),
    NoCells,
    BadColor(String),
    BadPivot(String),
    BadVersion(String),
    /// The file has this version, which is above `VERSION`.
    Newer(u32),
    TooMany,
    NoBricks,
}

/// The sets that come with the game, as `(name, text)`.
const BUILT_IN: [(&str, &str); 8] = [
    ("tetrominoes", include_str!("../../../../../assets/bricks/tetrominoes.bricks")),
    ("pentominoes", include_str!("../../../../../assets/bricks/pentominoes.bricks")),
    ("easy", include_str!("../../../../../assets/bricks/easy.bricks")),
    ("wild", include_str!("../../../../../assets/bricks/wild.bricks")),
    ("modern", include_str!("../../../../../assets/bricks/modern.bricks")),
    ("retro", include_str!("../../../../../assets/bricks/retro.bricks")),
    ("master", include_str!("../../../../../assets/bricks/master.bricks")),
    ("classic", include_str!("../../../../../assets/bricks/classic.bricks")),
];

pub fn built_in(name: &str) -> Option<Vec<Brick>> {
    let (_, text) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(parse(text).expect("the embedded sets are valid"))
}

pub fn parse(text: &str) -> Result<Vec<Brick>, Error> {
    let mut bricks = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let at_line = |kind| Error { line: Some(index + 1), kind };
        if let Some(BrickLine { brick, .. }) = parse_line(line, bricks.len()).map_err(at_line)? {
            bricks.push(brick);
        }
        if bricks.len() > MAX_BRICKS {
            return Err(at_line(ErrorKind::TooMany));
        }
    }
    if bricks.is_empty() {
        return Err(Error { line: None, kind: ErrorKind::NoBricks });
    }
    Ok(bricks)
}

/// The comments of a file, which `write` carries over.
pub fn comments(text: &str) -> Vec<String> {
    let mut comments = Vec::new();
    for line in text.lines() {
        let tokens = tokenize(line);
        if let Some(start) = comment_start(&tokens) {
            comments.push(line[tokens[start].span.start..].to_owned());
        }
    }
    comments
}

/// Bricks with no cells are left out.
pub fn write(bricks: &[Brick], comments: &[String]) -> String {
    let mut lines = comments.to_vec();
    lines.push(format!("version {VERSION}"));
    for brick in bricks {
        if !brick.shape.is_empty() {
            lines.push(write_line(brick));
        }
    }
    lines.join("\n") + "\n"
}

pub fn write_line(brick: &Brick) -> String {
    let Brick { shape, color, name, pivot } = brick;
    let mut line = format!("{shape:#} {color}");
    if !name.is_empty() {
        line += &format!(" {name}");
    }
    if *pivot != Pivot::CENTRE {
        line += &format!(" pivot={pivot}");
    }
    if matches!(parse_line(&line, 0), Ok(Some(read_back)) if read_back.brick == *brick) {
        return line;
    }

    // The name would be read as something else. Quoted, and with a pivot after it, it cannot be.
    let escaped_name = name.replace('"', "\"\"");
    format!("{shape:#} {color} \"{escaped_name}\" pivot={pivot}")
}

/// The token at which a comment starts: a first one that begins with `#`, or a `#` that stands alone.
fn comment_start(tokens: &[Token]) -> Option<usize> {
    if tokens.first()?.normalized().starts_with('#') {
        return Some(0);
    }
    tokens.iter().position(|token| !token.is_quoted && token.normalized() == "#")
}

pub(super) struct BrickLine {
    pub brick: Brick,
    pub has_color: bool,
}

/// None for a blank line, a comment or the version. `index` is the brick's in its set.
pub(super) fn parse_line(line: &str, index: usize) -> Result<Option<BrickLine>, ErrorKind> {
    let mut tokens = tokenize(line);
    if let Some(start) = comment_start(&tokens) {
        tokens.truncate(start);
    }
    let Some(first) = tokens.first() else { return Ok(None) };
    if first.normalized().starts_with("version") {
        check_version(&tokens)?;
        return Ok(None);
    }

    let mut brick = Brick::plain(take_shape(&mut tokens)?, index);
    if let Some(pivot) = take_pivot(line, &mut tokens)? {
        brick.pivot = pivot;
    }
    let color = take_color(&mut tokens)?;
    brick.color = color.unwrap_or(brick.color);
    brick.name = match tokens.as_slice() {
        [] => String::new(),
        [only] => only.text.clone(),
        [first, .., last] => line[first.span.start..last.span.end].to_owned(),
    };
    Ok(Some(BrickLine { brick, has_color: color.is_some() }))
}

/// Checks a line that begins with `version`.
fn check_version(tokens: &[Token]) -> Result<(), ErrorKind> {
    let words: String = tokens.iter().map(Token::normalized).collect();
    let number = &words["version".len()..];
    match number.trim_start_matches([':', '=', ' ']).parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(ErrorKind::Newer(newer)),
        _ => Err(ErrorKind::BadVersion(number.to_owned())),
    }
}

/// Takes leading tokens until they hold 25 digits, so that the groups may be split by spaces.
fn take_shape(tokens: &mut Vec<Token>) -> Result<Shape, ErrorKind> {
    let mut digits = String::new();
    let mut taken = 0;
    for token in tokens.iter() {
        // A leading apostrophe is how a spreadsheet is told to keep leading zeros.
        let group = token.normalized().trim_start_matches('\'').replace(['/', ' '], "");
        let is_word = group.starts_with(|first: char| !first.is_ascii_digit());
        if digits.len() >= Shape::CELLS || (is_word && taken > 0) {
            break;
        }
        if !group.chars().all(|digit| matches!(digit, '0' | '1')) {
            return Err(ErrorKind::NotDigits(token.text.clone()));
        }
        digits += &group;
        taken += 1;
    }
    tokens.drain(..taken);

    let shape = Shape::from_digits(&digits).ok_or(ErrorKind::DigitCount(digits.len()))?;
    if shape.is_empty() {
        return Err(ErrorKind::NoCells);
    }
    Ok(shape)
}

/// Takes `pivot=X/Y` off the end, however it is spaced.
fn take_pivot(line: &str, tokens: &mut Vec<Token>) -> Result<Option<Pivot>, ErrorKind> {
    let Some(start) = tokens.iter().rposition(|token| token.normalized().starts_with("pivot")) else {
        return Ok(None);
    };
    let last = &tokens[tokens.len() - 1];
    let written = &line[tokens[start].span.start..last.span.end];
    let normalized = narrowed(written).to_ascii_lowercase().replace([' ', '\t', '"'], "");
    let Some(value) = normalized.strip_prefix("pivot=") else { return Ok(None) };

    let pivot = Pivot::parse(value).ok_or_else(|| ErrorKind::BadPivot(written.to_owned()))?;
    tokens.truncate(start);
    Ok(Some(pivot))
}

/// Takes the first token if it is a colour. One that begins with `#` must be.
fn take_color(tokens: &mut Vec<Token>) -> Result<Option<Rgb>, ErrorKind> {
    let Some(first) = tokens.first() else { return Ok(None) };
    match Rgb::parse(&first.text) {
        Some(color) => {
            tokens.remove(0);
            Ok(Some(color))
        }
        None if first.normalized().starts_with('#') => Err(ErrorKind::BadColor(first.text.clone())),
        None => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const HOOK: &str = "0000000110001000010000000";

    #[track_caller]
    fn assert_error(text: &str, line: Option<usize>, kind: ErrorKind) {
        assert_eq!(parse(text), Err(Error { line, kind }));
    }

    #[test]
    fn every_way_of_typing_a_line_gives_the_same_brick() {
        let expected = Brick {
            shape: Shape::from_digits(HOOK).unwrap(),
            color: Rgb(0xff8800),
            name: "Big hook".into(),
            pivot: Pivot { across: 3, down: 4 },
        };
        for line in [
            "0000000110001000010000000 #ff8800 Big hook pivot=1.5/2",
            "  00000/00110/00100/00100/00000,#F80,Big hook,PIVOT=1.5/2.0,,",
            "00000 00110 00100 00100 00000;#f80;Big hook;pivot = 1,5 / 2",
            "00000 / 00110 / 00100 / 00100 / 00000\t#f80\tBig hook\tpivot=1.5/2 # mine",
            r##""0000000110001000010000000","#f80","Big hook","pivot=1.5/2""##,
            "０００００／００１１０／00100／00100／00000，＃f80；Big hook　pivot＝1．5／2",
        ] {
            assert_eq!(
                parse(&format!("# a set\n;;;\nVersion 1,,\n\n{line}\n")),
                Ok(vec![expected.clone()]),
                "{line}"
            );
        }
    }

    #[test]
    fn colour_and_name_are_each_optional() {
        let bricks = parse(&format!("{HOOK}\n{HOOK} red\n{HOOK} 钩，子\n{HOOK} red 10")).unwrap();
        let read: Vec<_> = bricks.iter().map(|brick| (brick.color.0, brick.name.as_str())).collect();
        assert_eq!(read, [(0x4878f0, ""), (0xff0000, ""), (0x4878f0, "钩，子"), (0xff0000, "10")]);
    }

    #[test]
    fn any_name_and_all_comments_survive_writing() {
        let text = format!("# mine\n{HOOK} red # the best\n");
        let mut brick = parse(&text).unwrap().remove(0);
        for name in ["", "Big hook", "blue", "# 1", "pivot=1/1", "a, \"b\";", "\"", "钩；子，", "version 2"]
        {
            brick.name = name.into();
            let written = write(std::slice::from_ref(&brick), &comments(&text));
            assert_eq!(parse(&written), Ok(vec![brick.clone()]), "{written}");
            assert_eq!(comments(&written), ["# mine", "# the best"]);
        }
    }

    /// For each cell, how many others share an edge with it.
    fn neighbour_counts(shape: Shape) -> Vec<usize> {
        let count = |(x, y): (i32, i32)| {
            shape.cells().filter(|(column, row)| (x - column).abs() + (y - row).abs() == 1).count()
        };
        shape.cells().map(count).collect()
    }

    /// The same text for all rotations and positions of a shape.
    fn canonical(mut shape: Shape) -> String {
        let mut rotations = Vec::new();
        for _ in 0..4 {
            rotations.push(shape.in_corner().to_string());
            shape = shape.quarter_turned();
        }
        rotations.into_iter().min().unwrap()
    }

    #[test]
    fn the_pentominoes_are_all_eighteen_one_sided_ones() {
        let mut seen = HashSet::new();
        for brick in built_in("pentominoes").unwrap() {
            let counts = neighbour_counts(brick.shape);
            assert_eq!(counts.len(), 5, "{}", brick.name);
            let is_connected = counts.iter().sum::<usize>() >= 8 && !counts.contains(&0);
            assert!(is_connected, "{}", brick.name);
            assert!(seen.insert(canonical(brick.shape)), "{}", brick.name);
        }
        assert_eq!(seen.len(), 18);
    }

    #[test]
    fn a_mistake_gets_its_line_and_cause() {
        assert_error("\n0110 red", Some(2), ErrorKind::DigitCount(4));
        assert_error(&format!("{HOOK}1"), Some(1), ErrorKind::DigitCount(26));
        assert_error("1.10001E+17", Some(1), ErrorKind::NotDigits("1.10001E+17".into()));
        assert_error("00000 00200 00000", Some(1), ErrorKind::NotDigits("00200".into()));
        assert_error(&"0".repeat(25), Some(1), ErrorKind::NoCells);
        assert_error(&format!("{HOOK} #ff88"), Some(1), ErrorKind::BadColor("#ff88".into()));
        assert_error(&format!("{HOOK} pivot=9/1"), Some(1), ErrorKind::BadPivot("pivot=9/1".into()));
        assert_error("version 2", Some(1), ErrorKind::Newer(2));
        assert_error("# nothing", None, ErrorKind::NoBricks);
        assert_error(&format!("{HOOK}\n").repeat(1001), Some(1001), ErrorKind::TooMany);
    }
}
