//! `.bricks` files: one brick a line, read as people type them and as spreadsheets save them.

use std::ops::Range;

use crate::blocks::{Brick, Pivot, Rgb, Shape};
use crate::decode::{narrow, narrowed};

pub const VERSION: u32 = 1;
pub const MAX_BRICKS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// What stands where the digits should.
    NotDigits(String),
    DigitCount(usize),
    NoCells,
    BadColor(String),
    BadPivot(String),
    BadVersion(String),
    Newer(u32),
    TooMany,
    NoBricks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Counted from 1; none for a fault of the whole file.
    pub line: Option<usize>,
    pub fault: Fault,
}

/// The sets that come with the game, as `(name, text)`.
pub const BUILT_IN: [(&str, &str); 7] = [
    ("tetrominoes", include_str!("../../../assets/bricks/tetrominoes.bricks")),
    ("pentominoes", include_str!("../../../assets/bricks/pentominoes.bricks")),
    ("easy", include_str!("../../../assets/bricks/easy.bricks")),
    ("wild", include_str!("../../../assets/bricks/wild.bricks")),
    ("modern", include_str!("../../../assets/bricks/modern.bricks")),
    ("retro", include_str!("../../../assets/bricks/retro.bricks")),
    ("classic", include_str!("../../../assets/bricks/classic.bricks")),
];

pub fn built_in(name: &str) -> Option<Vec<Brick>> {
    let (_, text) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(parse(text).expect("the embedded sets are sound"))
}

pub fn parse(text: &str) -> Result<Vec<Brick>, Error> {
    let mut bricks = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let at_line = |fault| Error { line: Some(index + 1), fault };
        bricks.extend(parse_line(line, bricks.len()).map_err(at_line)?);
        if bricks.len() > MAX_BRICKS {
            return Err(at_line(Fault::TooMany));
        }
    }
    if bricks.is_empty() { Err(Error { line: None, fault: Fault::NoBricks }) } else { Ok(bricks) }
}

/// The comments of a file, which `write` carries over.
pub fn comments(text: &str) -> Vec<String> {
    let comment =
        |line: &str| Some(line[split(line).get(comment_start(&split(line))?)?.place.start..].to_owned());
    text.lines().filter_map(comment).collect()
}

/// Bricks with no cells are left out.
pub fn write(bricks: &[Brick], comments: &[String]) -> String {
    let version = format!("version {VERSION}");
    let lines = bricks.iter().filter(|brick| !brick.shape.is_empty()).map(write_line);
    comments.iter().cloned().chain([version]).chain(lines).map(|line| line + "\n").collect()
}

pub fn write_line(brick: &Brick) -> String {
    let line = |name: &str, with_pivot: bool| {
        let pivot = if with_pivot { format!("pivot={}", brick.pivot) } else { String::new() };
        let fields = [&format!("{:#} {}", brick.shape, brick.color), name, &pivot];
        fields.into_iter().filter(|field| !field.is_empty()).collect::<Vec<_>>().join(" ")
    };
    // A name that would be read as something else is quoted, and a pivot after it ends all doubt.
    let plain = line(&brick.name, brick.pivot != Pivot::CENTRE);
    match parse_line(&plain, 0) {
        Ok(Some(read)) if read == *brick => plain,
        _ => line(&format!("\"{}\"", brick.name.replace('"', "\"\"")), true),
    }
}

/// A comment is a whole line that begins with `#`, or the rest of a line from a `#` that stands alone.
fn comment_start(fields: &[Field]) -> Option<usize> {
    match fields.first()?.plain().starts_with('#') {
        true => Some(0),
        false => fields.iter().position(|field| !field.quoted && field.plain() == "#"),
    }
}

fn parse_line(line: &str, place: usize) -> Result<Option<Brick>, Fault> {
    let mut fields = split(line);
    fields.truncate(comment_start(&fields).unwrap_or(fields.len()));
    let Some(first) = fields.first() else { return Ok(None) };
    if first.plain().starts_with("version") {
        let words: String = fields.iter().map(Field::plain).collect();
        return check_version(&words["version".len()..]).map(|()| None);
    }

    let mut brick = Brick::plain(take_shape(&mut fields)?, place);
    if let Some(pivot) = take_pivot(line, &mut fields)? {
        brick.pivot = pivot;
    }
    if let Some(field) = fields.first() {
        match Rgb::parse(&field.text) {
            Some(color) => (brick.color, _) = (color, fields.remove(0)),
            None if field.plain().starts_with('#') => return Err(Fault::BadColor(field.text.clone())),
            None => {}
        }
    }
    brick.name = match fields.as_slice() {
        [] => String::new(),
        [only] => only.text.clone(),
        [first, .., last] => line[first.place.start..last.place.end].to_owned(),
    };
    Ok(Some(brick))
}

fn check_version(number: &str) -> Result<(), Fault> {
    match number.trim_start_matches([':', '=', ' ']).parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(Fault::Newer(newer)),
        _ => Err(Fault::BadVersion(number.to_owned())),
    }
}

/// Takes leading fields until they hold 25 digits, so that the groups may be split by spaces.
fn take_shape(fields: &mut Vec<Field>) -> Result<Shape, Fault> {
    let (mut digits, mut used) = (String::new(), 0);
    for field in fields.iter() {
        // A leading apostrophe is how a spreadsheet is told to keep leading zeros.
        let group = field.plain().trim_start_matches('\'').replace(['/', ' '], "");
        if digits.len() >= 25
            || !group.starts_with(|c: char| c.is_ascii_digit()) && !group.is_empty() && used > 0
        {
            break;
        }
        if !group.chars().all(|digit| matches!(digit, '0' | '1')) {
            return Err(Fault::NotDigits(field.text.clone()));
        }
        digits += &group;
        used += 1;
    }
    fields.drain(..used);
    let shape = Shape::from_digits(&digits).ok_or(Fault::DigitCount(digits.len()))?;
    if shape.is_empty() { Err(Fault::NoCells) } else { Ok(shape) }
}

/// Takes `pivot=X/Y` off the end, however it is spaced.
fn take_pivot(line: &str, fields: &mut Vec<Field>) -> Result<Option<Pivot>, Fault> {
    let Some(start) = fields.iter().rposition(|field| field.plain().starts_with("pivot")) else {
        return Ok(None);
    };
    let written = &line[fields[start].place.start..fields[fields.len() - 1].place.end];
    let plain = narrowed(written).to_ascii_lowercase().replace([' ', '\t', '"'], "");
    let Some(value) = plain.strip_prefix("pivot=") else { return Ok(None) };
    fields.truncate(start);
    Pivot::parse(value).map(Some).ok_or_else(|| Fault::BadPivot(written.to_owned()))
}

struct Field {
    /// Without its quotation marks.
    text: String,
    place: Range<usize>,
    quoted: bool,
}

impl Field {
    fn plain(&self) -> String {
        narrowed(&self.text).trim().to_ascii_lowercase()
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(narrow(character), ' ' | ',' | ';')
}

/// The fields that are not empty. A quoted one may hold separators, and `""` for a quotation mark.
fn split(line: &str) -> Vec<Field> {
    let mut fields = Vec::new();
    let mut characters = line.char_indices().peekable();
    while let Some((start, first)) = characters.find(|&(_, character)| !is_separator(character)) {
        let quoted = first == '"';
        let mut text = if quoted { String::new() } else { first.to_string() };
        while let Some((_, next)) = characters.next_if(|&(_, next)| quoted || !is_separator(next)) {
            if quoted && next == '"' && characters.next_if(|&(_, after)| after == '"').is_none() {
                break;
            }
            text.push(next);
        }
        let end = characters.peek().map_or(line.len(), |&(index, _)| index);
        if !text.trim().is_empty() {
            fields.push(Field { text, place: start..end, quoted });
        }
    }
    fields
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOOK: &str = "0000000110001000010000000";

    fn fault_of(text: &str) -> (Option<usize>, Fault) {
        parse(text).map(|_| ()).map_err(|error| (error.line, error.fault)).unwrap_err()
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

    #[test]
    fn the_pentominoes_are_all_eighteen_one_sided_ones() {
        let turns =
            |shape: Shape| std::iter::successors(Some(shape), |shape| Some(shape.quarter_turned())).take(4);
        let mut seen = std::collections::HashSet::new();
        for brick in built_in("pentominoes").unwrap() {
            let cells: Vec<_> = brick.shape.cells().collect();
            let touching = |&(x, y): &(i32, i32)| {
                cells.iter().filter(|(u, v)| (x - u).abs() + (y - v).abs() == 1).count()
            };
            assert!(
                cells.len() == 5
                    && cells.iter().map(touching).sum::<usize>() >= 8
                    && !cells.iter().any(|cell| touching(cell) == 0)
            );
            assert!(
                seen.insert(turns(brick.shape).map(|shape| shape.in_corner().to_string()).min()),
                "{}",
                brick.name
            );
        }
        assert_eq!(seen.len(), 18);
    }

    #[test]
    fn a_mistake_gets_its_line_and_cause() {
        assert_eq!(fault_of("\n0110 red"), (Some(2), Fault::DigitCount(4)));
        assert_eq!(fault_of(&format!("{HOOK}1")), (Some(1), Fault::DigitCount(26)));
        assert_eq!(fault_of("1.10001E+17"), (Some(1), Fault::NotDigits("1.10001E+17".into())));
        assert_eq!(fault_of("00000 00200 00000"), (Some(1), Fault::NotDigits("00200".into())));
        assert_eq!(fault_of(&"0".repeat(25)), (Some(1), Fault::NoCells));
        assert_eq!(fault_of(&format!("{HOOK} #ff88")), (Some(1), Fault::BadColor("#ff88".into())));
        assert_eq!(fault_of(&format!("{HOOK} pivot=9/1")), (Some(1), Fault::BadPivot("pivot=9/1".into())));
        assert_eq!(fault_of("version 2"), (Some(1), Fault::Newer(2)));
        assert_eq!(fault_of("# nothing"), (None, Fault::NoBricks));
        assert_eq!(fault_of(&format!("{HOOK}\n").repeat(1001)), (Some(1001), Fault::TooMany));
    }
}
