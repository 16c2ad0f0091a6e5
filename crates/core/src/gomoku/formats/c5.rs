//! C5, of China's computer-games contest: `{[C5][Black][White][result][date and place][event];B(H,8);W(I,9)}`.

use super::move_text::parse_spot;
use crate::decode::{is_blank, narrow, narrowed};
use crate::gomoku::record::{GameResult, MAX_NODES, Move, ROOT, Record, RecordError};
use crate::gomoku::{Board, MoveError, MoveErrorKind, Stone};

const GAME: &str = "C5";
/// The contest's other games, whose records look the same.
const OTHER_GAMES: [&str; 3] = ["C6", "HEX", "NG"];
/// For a `MARK` of -2 to 2, SGF's annotation.
const MARKS: [(&str, &str, &str); 4] =
    [("-2", "BM", "2"), ("-1", "BM", "1"), ("1", "TE", "1"), ("2", "TE", "2")];

/// Needs only the start of a text.
pub fn has_header(source: &str) -> bool {
    let start = source.trim_start_matches(is_blank);
    let name = start.chars().map(narrow).skip_while(|&mark| is_opening(mark) || is_blank(mark));
    let name = String::from_iter(name.take_while(char::is_ascii_alphanumeric).take(4)).to_ascii_uppercase();
    let fields = start.chars().map(narrow).filter(|&mark| !is_blank(mark)).take(2);
    matches!(Vec::from_iter(fields)[..], ['{', '{' | '['])
        && (name == GAME || OTHER_GAMES.contains(&name.as_str()))
}

fn is_opening(mark: char) -> bool {
    matches!(narrow(mark), '{' | '[')
}

/// Returns the first game, with any further ones as its `others`.
pub fn read(source: &str) -> Result<Record, RecordError> {
    let mut nodes_left = MAX_NODES;
    let (mut first, mut rest) = read_game(source, &mut nodes_left)?;
    // A title may stand between two games.
    while let Some(start) = rest.find(|mark| narrow(mark) == '{') {
        let in_game = |error| RecordError::InGame(first.game_count() + 1, Box::new(error));
        let (game, after) = read_game(&rest[start..], &mut nodes_left).map_err(in_game)?;
        first.others.push(game);
        rest = after;
    }
    Ok(first)
}

/// With the text after it.
fn read_game<'a>(source: &'a str, nodes_left: &mut usize) -> Result<(Record, &'a str), RecordError> {
    let (fields, rest) = split_header(source)?;
    if !narrowed(fields[0]).eq_ignore_ascii_case(GAME) {
        return Err(RecordError::OtherGame(fields[0].to_owned()));
    }
    let (moves, rest) = rest.split_once(|mark| narrow(mark) == '}').ok_or(RecordError::CutOff)?;

    *nodes_left = nodes_left.checked_sub(1).ok_or(RecordError::TooLarge)?;
    let mut record = Record::empty(Board::DEFAULT_SIZE);
    let mut node = ROOT;
    let moves = narrowed(moves).to_ascii_lowercase();
    for (number, written) in
        (1..).zip(moves.split(';').map(|word| word.trim_matches(is_blank)).filter(|word| !word.is_empty()))
    {
        *nodes_left = nodes_left.checked_sub(1).ok_or(RecordError::TooLarge)?;
        let compact = written.replace(is_blank, "");
        let Some((play, after)) = parse_move(&compact) else {
            return Err(RecordError::Move(MoveError {
                number,
                written: written.to_owned(),
                kind: MoveErrorKind::NotAMove,
            }));
        };
        node = record.add_child(node, Some(play));
        if let Some(&(_, name, value)) = MARKS.iter().find(|(mark, ..)| after == format!("mark[{mark}]")) {
            record.nodes[node].set_text(name, value);
        }
    }

    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    record.set_name(Stone::Black, field(1));
    record.set_name(Stone::White, field(2));
    record.set_result(parse_result(field(3)));
    record.nodes[ROOT].set_text("DT", field(4));
    record.nodes[ROOT].set_text("EV", field(5));
    Ok((record.validated_preferring_renju()?, rest))
}

/// At least one field, and the text after the last.
fn split_header(source: &str) -> Result<(Vec<&str>, &str), RecordError> {
    let source = source.trim_start_matches(is_blank);
    let mut rest = source.strip_prefix(is_opening).ok_or(RecordError::NoGame)?;
    let mut fields = Vec::new();
    while let Some(inside) = rest.trim_start_matches(is_blank).strip_prefix(is_opening) {
        // Some programs put the first field in braces. A name in plain brackets may have full-width ones in it.
        let is_wide = !rest.trim_start_matches(is_blank).starts_with(['[', '{']);
        let is_end = |mark| {
            mark == ']'
                || (is_wide && narrow(mark) == ']')
                || (fields.is_empty() && matches!(narrow(mark), ']' | '}'))
        };
        let (field, after) = inside.split_once(is_end).ok_or(RecordError::CutOff)?;
        fields.push(field.trim_matches(is_blank));
        rest = after;
    }
    if fields.is_empty() { Err(RecordError::NoGame) } else { Ok((fields, rest)) }
}

/// Reads `b(h,8)`. What follows may only be a mark.
fn parse_move(word: &str) -> Option<(Move, &str)> {
    let (colour, rest) = word.split_once('(')?;
    let (point, after) = rest.split_once(')')?;
    let stone = match colour {
        "b" => Stone::Black,
        "w" => Stone::White,
        _ => return None,
    };
    let is_mark = after.starts_with("mark") && !after.contains('(');
    if after.is_empty() || is_mark {
        Some((Move { stone, spot: Some(parse_spot(&point.replacen(',', "", 1))?) }, after))
    } else {
        None
    }
}

fn parse_result(text: &str) -> Option<GameResult> {
    match text {
        "先手胜" | "先手勝" => Some(GameResult::Won(Stone::Black)),
        "后手胜" | "後手勝" => Some(GameResult::Won(Stone::White)),
        "和棋" | "平局" => Some(GameResult::Drawn),
        _ => None,
    }
}
