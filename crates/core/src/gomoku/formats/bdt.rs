//! RenLib's `.bdt`, a game to a line: `YEAR,EVENT=[black,white,result,moves,offers,swap,comment]`.
//!
//! A move is two hexadecimal digits, the column and the row from the bottom, both from 1.

use crate::decode::{is_blank, narrow, narrowed};
use crate::gomoku::collection::{Collection, Facts};
use crate::gomoku::record::{GameResult, RecordError};
use crate::gomoku::{MoveError, MoveErrorKind, Spot, Stone};

const FIELDS: usize = 7;
const MOVES_FIELD: usize = 3;
const PASS: &str = "00";

/// Needs only the start of a text.
pub fn is_likely(source: &str) -> bool {
    let first = source.lines().find(|line| !line.trim_matches(is_blank).is_empty());
    first.and_then(split).is_some_and(|(head, fields)| {
        let moves = fields[MOVES_FIELD];
        head.contains(is_comma) && !moves.is_empty() && parse_points(moves).is_ok()
    })
}

pub fn read(source: &str) -> Result<Collection, RecordError> {
    let mut collection = Collection::builder();
    let line_end = if source.contains('\n') { '\n' } else { '\r' };
    for (number, line) in (1..).zip(source.split(line_end).map(str::trim_end)) {
        if line.trim_matches(is_blank).is_empty() {
            continue;
        }
        let Some((head, [black, white, result, moves, offers, swap, comment])) = split(line) else {
            return Err(RecordError::NotAGameLine(number, line.to_owned()));
        };
        let (date, event) = head.split_once(is_comma).unwrap_or((head, ""));
        let facts = Facts {
            names: [black, white],
            event,
            date,
            result: parse_result(result),
            offers: parse_points(offers).unwrap_or_default().into_iter().flatten().collect(),
            swaps: swap,
            comment,
            ..Facts::default()
        };
        collection.add(&facts, parse_points(moves))?;
    }
    collection.finish()
}

/// What stands before the brackets, and the fields inside them. The last ones may be left out.
fn split(line: &str) -> Option<(&str, [&str; FIELDS])> {
    let (open, bracket) = line.char_indices().find(|&(offset, mark)| {
        narrow(mark) == '[' && line[..offset].trim_end_matches(is_blank).ends_with(['=', '＝'])
    })?;
    let head = line[..open].trim_end_matches(is_blank).trim_end_matches(['=', '＝']);
    let inside = line[open + bracket.len_utf8()..]
        .trim_end_matches(is_blank)
        .strip_suffix(|mark| narrow(mark) == ']')?;

    let mut fields = inside.splitn(FIELDS, is_comma).map(|field| field.trim_matches(is_blank));
    if fields.clone().count() <= MOVES_FIELD {
        return None;
    }
    Some((head.trim_matches(is_blank), std::array::from_fn(|_| fields.next().unwrap_or_default())))
}

fn is_comma(mark: char) -> bool {
    matches!(mark, ',' | '，')
}

fn parse_result(text: &str) -> Option<GameResult> {
    match narrowed(text).as_str() {
        "+" => Some(GameResult::Won(Stone::Black)),
        "-" => Some(GameResult::Won(Stone::White)),
        "=" => Some(GameResult::Drawn),
        _ => None,
    }
}

/// None is a pass.
fn parse_points(text: &str) -> Result<Vec<Option<Spot>>, MoveError> {
    let digits = Vec::from_iter(text.chars().map(narrow).filter(|&mark| !is_blank(mark)));
    let mut points = Vec::with_capacity(digits.len() / 2);
    for (number, pair) in (1..).zip(digits.chunks(2)) {
        let coordinate = |index: usize| Some(pair.get(index)?.to_digit(16)? as i32 - 1);
        match (coordinate(0), coordinate(1)) {
            _ if pair.iter().copied().eq(PASS.chars()) => points.push(None),
            (Some(x @ 0..), Some(y @ 0..)) => points.push(Some(Spot { x, y })),
            _ => {
                return Err(MoveError {
                    number,
                    written: String::from_iter(pair),
                    kind: MoveErrorKind::NotAMove,
                });
            }
        }
    }
    Ok(points)
}
