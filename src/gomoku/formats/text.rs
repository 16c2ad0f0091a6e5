//! A record as move text, perhaps under tags such as `[Black "Ann"]`, and with `#` and `{}` comments.

use crate::decode::narrowed;
use crate::gomoku::record::header::{parse_board_size, parse_rule};
use crate::gomoku::record::{NeedsSgf, ROOT, Record, RecordError};
use crate::gomoku::{Board, MoveError, MoveErrorKind, Spot, Stone, format_moves, parse_moves};

/// What people and sites put among the moves.
const IGNORED_WORDS: [&str; 9] = ["black", "white", "swap", "resigns", "resign", "黑", "白", "1/2-1/2", "*"];
const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];
const GO_BOARD_SIZE: i32 = 19;

struct Tag<'a> {
    /// In lower case.
    name: String,
    value: &'a str,
}

/// A text, split into its tags and its moves.
struct Document<'a> {
    tags: Vec<Tag<'a>>,
    /// In lower case, without the title, the comments and the ignored words.
    moves: String,
}

impl<'a> Document<'a> {
    fn parse(source: &'a str) -> Document<'a> {
        let mut tags = Vec::new();
        let mut body = String::new();
        for line in source.lines().map(str::trim) {
            match parse_tag(line) {
                Some(tag) => tags.push(tag),
                None => body.extend([line, "\n"]),
            }
        }

        let mut moves = move_lines(&without_comments(&narrowed(&body).to_ascii_lowercase()));
        let last_word = moves.split_whitespace().next_back();
        if let Some(result) = RESULTS.into_iter().find(|&result| last_word == Some(result)) {
            tags.push(Tag { name: "result".to_owned(), value: result });
        }
        for word in IGNORED_WORDS {
            moves = moves.replace(word, " ");
        }
        Document { tags, moves }
    }

    fn tag(&self, name: &str) -> Option<&'a str> {
        self.tags.iter().find(|tag| tag.name == name).map(|tag| tag.value)
    }

    fn spots(&self) -> Result<Vec<Spot>, RecordError> {
        // One move more than the largest board holds is sure to be illegal, so the rest need not be read.
        let max_moves = Board::MAX_SIZE.pow(2) as usize + 1;
        let mut spots = Vec::new();
        for (number, written) in (1..=max_moves).zip(parse_moves(&self.moves)) {
            let Some(spot) = written.spot else {
                let kind = MoveErrorKind::NotAMove;
                return Err(RecordError::Move(MoveError { number, written: written.text, kind }));
            };
            spots.push(spot);
        }
        Ok(spots)
    }
}

/// Whether the text begins with a move, and has none of the long numbers that other files have.
pub fn is_likely(source: &str) -> bool {
    const MAX_ROW: i32 = 99;
    const MAX_DIGITS: usize = 4;

    let moves = Document::parse(source).moves;
    let first_move = parse_moves(&moves).next().and_then(|written| written.spot);
    first_move.is_some_and(|spot| spot.y < MAX_ROW)
        && moves.split(|c: char| !c.is_ascii_digit()).all(|number| number.len() <= MAX_DIGITS)
}

pub fn read(source: &str) -> Result<Record, RecordError> {
    let document = Document::parse(source);
    let moves = document.spots()?;
    let size = match document.tag("size") {
        Some(size) => parse_board_size(size)?,
        None if moves.is_empty() => return Err(RecordError::NoGame),
        None => infer_board_size(&moves),
    };

    let mut record = Record::from_moves(size, document.tag("rule").and_then(parse_rule), &moves)?;
    let tag = |name| document.tag(name).unwrap_or_default();
    record.set_name(Stone::Black, tag("black"));
    record.set_name(Stone::White, tag("white"));
    record.nodes[ROOT].set_text("DT", tag("date"));
    record.nodes[ROOT].set_text("RE", tag("result"));
    Ok(record)
}

/// Writes bare moves, which other programs accept. The size and the rule get a tag only if they would be misread.
pub fn write(record: &Record) -> Result<String, NeedsSgf> {
    let moves = record.moves_in_turn()?;
    let mut text = String::new();
    if moves.is_empty() || infer_board_size(&moves) != record.size {
        text += &format!("[Size \"{}\"]\n", record.size);
    }
    let without_rule = Record::from_moves(record.size, None, &moves);
    if !without_rule.is_ok_and(|bare| bare.result() == record.result_on_board()) {
        text += &format!("[Rule \"{}\"]\n", record.rule.name());
    }
    Ok(text + &format_moves(&moves) + "\n")
}

fn parse_tag(line: &str) -> Option<Tag<'_>> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    Some(Tag { name: name.to_ascii_lowercase(), value })
}

/// Leaves out the lines before the first that has a move. Of a link, only the last part is kept.
fn move_lines(body: &str) -> String {
    let mut moves = String::new();
    for line in body.lines() {
        if is_link(line) {
            moves += line.rsplit(['=', '/', '#']).next().unwrap_or_default();
        } else if !moves.is_empty() || parse_moves(line).any(|written| written.spot.is_some()) {
            moves += line;
        }
        if !moves.is_empty() {
            moves.push('\n');
        }
    }
    moves
}

/// Each kind of comment may contain the other's mark, so the one that opens first counts.
fn without_comments(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some(mark) = text.find(['{', '#']) {
        let (before, marked) = text.split_at(mark);
        kept += before;
        if let Some(comment) = marked.strip_prefix('{') {
            kept.push(' ');
            text = after_closing_brace(comment);
        } else if before.rsplit(char::is_whitespace).next().is_some_and(is_link) {
            // In a link, `#` begins the fragment, which may hold the moves.
            let (fragment, rest) = marked.split_at(marked.find(char::is_whitespace).unwrap_or(marked.len()));
            kept += fragment;
            text = rest;
        } else {
            let line_end = marked.find('\n').unwrap_or(marked.len());
            text = &marked[line_end..];
        }
    }
    kept + text
}

/// Skips nothing if the brace is not closed before the next one opens, so that a stray brace hides no moves.
fn after_closing_brace(comment: &str) -> &str {
    let Some(brace) = comment.find(['{', '}']) else { return comment };
    comment[brace..].strip_prefix('}').unwrap_or(comment)
}

fn is_link(text: &str) -> bool {
    text.contains("://")
}

/// The smallest of the usual boards that holds the moves. A move that is on no board does not count.
fn infer_board_size(moves: &[Spot]) -> i32 {
    let sizes_needed = moves.iter().map(|spot| spot.x.max(spot.y) + 1);
    let needed = sizes_needed.filter(|&size| size <= Board::MAX_SIZE).max().unwrap_or(0);
    [Board::DEFAULT_SIZE, GO_BOARD_SIZE].into_iter().find(|&size| size >= needed).unwrap_or(Board::MAX_SIZE)
}
