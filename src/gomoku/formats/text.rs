//! A record as move text, perhaps under tags such as `[Black "Ann"]` and with `#` comments.

use crate::decode::narrowed;
use crate::gomoku::record::header::{board_size, rule_named};
use crate::gomoku::record::{Ending, NeedsSgf, ROOT, Record, RecordError};
use crate::gomoku::{Board, MoveError, MoveFault, Spot, Stone, joined, spots};

/// What people and sites put among the moves.
const ASIDES: [&str; 9] = ["black", "white", "swap", "resigns", "resign", "黑", "白", "1/2-1/2", "*"];
const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];
const GO_BOARD: i32 = 19;

/// Its tags, and the rest without its title and comments.
fn split(source: &str) -> (Vec<(String, &str)>, String) {
    let (mut tags, mut body, mut moves) = (Vec::new(), String::new(), String::new());
    for line in source.lines().map(str::trim) {
        let inside = line.strip_prefix('[').and_then(|line| line.strip_suffix("\"]"));
        match inside.and_then(|inside| inside.split_once(" \"")) {
            Some((name, value)) => tags.push((name.to_ascii_lowercase(), value)),
            None => body.extend([line, "\n"]),
        }
    }
    for line in without_comments(&narrowed(&body).to_ascii_lowercase()).lines() {
        if line.contains("://") {
            moves.extend(line.rsplit(['=', '/', '#']).next());
        } else if !moves.is_empty() || spots(line).any(|(_, spot)| spot.is_some()) {
            moves += line;
        }
        moves.extend((!moves.is_empty()).then_some('\n'));
    }
    tags.extend(
        RESULTS
            .into_iter()
            .find(|&result| moves.split_whitespace().next_back() == Some(result))
            .map(|result| ("result".to_owned(), result)),
    );
    (tags, ASIDES.iter().fold(moves, |moves, aside| moves.replace(aside, " ")))
}

/// Each kind of comment may hold the mark of the other, so the one that opens first counts.
fn without_comments(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some(at) = text.find(['{', '#']) {
        let (before, marked) = text.split_at(at);
        kept += before;
        text = if let Some(inside) = marked.strip_prefix('{') {
            kept.push(' ');
            // A brace that is never closed hides no moves.
            inside.find(['{', '}']).and_then(|end| inside[end..].strip_prefix('}')).unwrap_or(inside)
        } else if before.rsplit(char::is_whitespace).next().is_some_and(|word| word.contains("://")) {
            let (fragment, rest) = marked.split_at(marked.find(char::is_whitespace).unwrap_or(marked.len()));
            kept += fragment;
            rest
        } else {
            marked.find('\n').map_or("", |end| &marked[end..])
        };
    }
    kept + text
}

/// It begins with a move, and has none of the long numbers of other files.
pub fn is_likely(source: &str) -> bool {
    let moves = split(source).1;
    let first = spots(&moves).next().and_then(|(_, spot)| spot);
    first.is_some_and(|spot| spot.y < 99)
        && moves.split(|c: char| !c.is_ascii_digit()).all(|number| number.len() < 5)
}

/// The smallest of the usual boards that holds the moves.
fn size_for(moves: &[Spot]) -> i32 {
    let reach = moves
        .iter()
        .map(|spot| spot.x.max(spot.y))
        .filter(|&reach| reach < Board::LARGEST)
        .max()
        .unwrap_or(0);
    [Board::USUAL, GO_BOARD].into_iter().find(|&size| reach < size).unwrap_or(Board::LARGEST)
}

pub fn read(source: &str) -> Result<Record, RecordError> {
    let (tags, text) = split(source);
    let tag = |wanted: &str| tags.iter().find(|(name, _)| name == wanted).map(|&(_, value)| value);
    // One more than the largest board holds is sure to be refused.
    let read = (1..=Board::LARGEST.pow(2) as usize + 1).zip(spots(&text)).map(|(number, (written, spot))| {
        spot.ok_or(RecordError::Move(MoveError { number, written, fault: MoveFault::NotAMove }))
    });
    let moves = read.collect::<Result<Vec<_>, _>>()?;
    if moves.is_empty() && tag("size").is_none() {
        return Err(RecordError::NoGame);
    }
    let size = tag("size").map_or(Ok(size_for(&moves)), board_size)?;
    let mut record = Record::of_moves(size, tag("rule").and_then(rule_named), &moves)?;
    for (stone, name) in [(Stone::Black, "black"), (Stone::White, "white")] {
        record.set_name(stone, tag(name).unwrap_or_default());
    }
    for (property, name) in [("DT", "date"), ("RE", "result")] {
        record.nodes[ROOT].set_text(property, tag(name).unwrap_or_default());
    }
    Ok(record)
}

/// Bare moves, which other programs take. The size and the rule are given only where they would be misread.
pub fn write(record: &Record) -> Result<String, NeedsSgf> {
    let (moves, mut text) = (record.moves_in_turn()?, String::new());
    if moves.is_empty() || size_for(&moves) != record.size {
        text += &format!("[Size \"{}\"]\n", record.size);
    }
    if Record::of_moves(record.size, None, &moves).map(|bare| bare.ending()) != Ok(Ending::of(&record.game()))
    {
        text += &format!("[Rule \"{}\"]\n", record.rule.name());
    }
    Ok(text + &joined(&moves) + "\n")
}
