//! A record as move text: moves such as `h8`, perhaps under tags such as `[Black "Ann"]` and among other words.

mod chess;
mod comments;
mod conditions;
mod line;
mod move_lines;
mod order;
mod tags;
#[cfg(test)]
mod tests;
mod words;

use move_lines::MoveLines;
use tags::Tags;

use crate::gomoku::record::header::parse_board_size;
use crate::gomoku::record::{GameResult, NeedsSgf, ROOT, Record, RecordError};
use crate::gomoku::{Board, Spot, Stone};

const GO_BOARD_SIZE: i32 = 19;
/// The tags that are kept as they are, each with its SGF property.
const KEPT_TAGS: [(&str, &str); 5] =
    [("event", "EV"), ("site", "PC"), ("round", "RO"), ("date", "DT"), ("result", "RE")];

/// Whether the text is meant as moves, though perhaps with a mistake. Needs only its start.
pub fn is_likely(source: &str) -> bool {
    let (tags, body) = Tags::split_off(source);
    let body = comments::strip(&body);
    MoveLines::find(&body).is_ok_and(|lines| holds_game(&tags, &body, &lines) && !lines.has_long_number())
}

pub fn read(source: &str) -> Result<Record, RecordError> {
    let (tags, body) = Tags::split_off(source);
    let body = comments::strip(&body);
    let lines = MoveLines::find(&body)?;
    if !holds_game(&tags, &body, &lines) {
        return Err(RecordError::NoGame);
    }
    let stated_size = conditions::board_size(&tags, &body);
    if stated_size.is_none() && tags.name_white_first() && chess::are_pawn_moves(&lines) {
        return Err(RecordError::MayBeChess);
    }

    let listing = order::read(&lines, tags.are_from_playok())?;
    let size = match stated_size {
        Some(size) => parse_board_size(size)?,
        None => infer_board_size(&listing.moves),
    };
    let mut record = Record::from_moves(size, conditions::rule(&tags, &body)?, &listing.moves)?;
    record.set_opening(listing.opening.max(conditions::opening(&tags, &body)));
    for &(moves, call) in &listing.calls {
        record.keep_call(moves, call);
    }

    let first_seat = listing.first_seat;
    for stone in Stone::BOTH {
        record.set_name(
            stone,
            tags.get(if stone == first_seat { "black" } else { "white" }).unwrap_or_default(),
        );
    }
    for (tag, property) in KEPT_TAGS {
        record.nodes[ROOT].set_text(property, tags.get(tag).unwrap_or_default());
    }
    if let Some(score) = lines.score
        && tags.get("result").is_none()
    {
        record.nodes[ROOT].set_text("RE", score);
    }
    // The score is by seat too.
    if first_seat == Stone::White
        && let Some(GameResult::Won(winner)) = record.stated_result()
    {
        record.set_result(Some(GameResult::Won(winner.other())));
    }
    Ok(record)
}

fn holds_game(tags: &Tags, body: &str, lines: &MoveLines) -> bool {
    if lines.lines.is_empty() {
        // An empty board is written as its size alone.
        return tags.get("size").is_some();
    }
    let is_markup = body.trim_start().starts_with('<');
    let is_chess = tags.get("size").is_none() && chess::has_piece_moves(lines);
    lines.are_mostly_moves() && !is_markup && !is_chess
}

/// Writes bare moves, which other programs accept. The size and the rule get a tag only if they would be misread.
pub fn write(record: &Record) -> Result<String, NeedsSgf> {
    let moves = record.moves_and_passes_in_turn()?;
    let mut text = String::new();
    if moves.iter().all(Option::is_none) || infer_board_size(&moves) != record.size {
        text += &format!("[Size \"{}\"]\n", record.size);
    }
    let without_rule = Record::from_moves(record.size, None, &moves);
    if !without_rule.is_ok_and(|bare| bare.result() == record.result_on_board()) {
        text += &format!("[Rule \"{}\"]\n", record.rule.name());
    }

    let mut line = String::new();
    for spot in moves {
        match spot {
            Some(spot) => line += &spot.to_string(),
            None if line.ends_with(' ') => line += "pass ",
            None => line += " pass ",
        }
    }
    Ok(text + line.trim() + "\n")
}

/// The smallest of the usual boards that holds the moves. A move that is on no board does not count.
fn infer_board_size(moves: &[Option<Spot>]) -> i32 {
    let sizes_needed = moves.iter().flatten().map(|spot| spot.x.max(spot.y) + 1);
    let needed = sizes_needed.filter(|&size| size <= Board::MAX_SIZE).max().unwrap_or(0);
    [Board::DEFAULT_SIZE, GO_BOARD_SIZE].into_iter().find(|&size| size >= needed).unwrap_or(Board::MAX_SIZE)
}
