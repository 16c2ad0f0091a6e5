//! Piskvork's `.psq`: a header, `x,y,milliseconds` for each move, and a footer with the names and the result.

use crate::decode::{is_blank, narrow, narrowed};
use crate::gomoku::record::header::{parse_board_size, parse_rule};
use crate::gomoku::record::{GameResult, NeedsSgf, Record, RecordError};
use crate::gomoku::{IllegalMove, MoveError, MoveErrorKind, Rule, Spot, Stone};

const SIGNATURE: &str = "Piskvorky";
/// The column and row of a pass. Piskvork has none, but the engines that do give it so.
const PASS: i64 = -1;

/// Piskvork takes the two lines after the moves for the engines to load, unless they are these.
const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];

const NO_RESULT: &str = "-1";
const DRAW: &str = "0";
const FIRST_NAMED_WON: &str = "1";
const SECOND_NAMED_WON: &str = "2";

/// The last line of a Gomocup file, such as `1,Renju`.
#[derive(Clone, Copy)]
struct ResultLine<'a> {
    code: &'a str,
    league: &'a str,
}

impl<'a> ResultLine<'a> {
    fn parse(line: &'a str) -> Option<ResultLine<'a>> {
        let (code, league) = line.split_once(is_separator)?;
        let code = code.trim();
        let is_known = [NO_RESULT, DRAW, FIRST_NAMED_WON, SECOND_NAMED_WON].contains(&code);
        if is_known { Some(ResultLine { code, league }) } else { None }
    }

    fn result(self, first_named: Stone) -> Option<GameResult> {
        match self.code {
            DRAW => Some(GameResult::Drawn),
            FIRST_NAMED_WON => Some(GameResult::Won(first_named)),
            SECOND_NAMED_WON => Some(GameResult::Won(first_named.other())),
            _ => None,
        }
    }
}

pub fn has_header(source: &str) -> bool {
    source
        .trim_start_matches(is_blank)
        .get(..SIGNATURE.len())
        .is_some_and(|word| word.eq_ignore_ascii_case(SIGNATURE))
}

pub fn read(source: &str) -> Result<Record, RecordError> {
    if !has_header(source) {
        return Err(RecordError::NoGame);
    }
    let source = source.replace(|character: char| character.is_control() && !"\n\t".contains(character), " ");
    let lines: Vec<_> =
        source.lines().map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty()).collect();
    let (header, body) = lines.split_first().ok_or(RecordError::NoGame)?;
    let header = narrowed(&header[SIGNATURE.len()..]);
    let header: Vec<_> = fields(&header).collect();
    let (move_lines, footer) = body.split_at(count_move_lines(body));
    let result_line = footer.last().and_then(|line| ResultLine::parse(line));

    let size = parse_board_size(header[0])?;
    let rule = result_line.and_then(|line| parse_rule(line.league));
    let mut record = Record::from_moves(size, rule, &read_moves(move_lines, size)?)?;

    // Preset stones took no time.
    let preset_stones = move_lines.iter().take_while(|line| fields(line).nth(2) == Some("0")).count();
    // Gomocup names first whoever moved first after the preset stones. Piskvork's header says who began.
    let is_gomocup = result_line.is_some();
    let names_white_first = if is_gomocup { preset_stones % 2 == 1 } else { header.get(2) == Some(&"1") };
    let first_named = if names_white_first { Stone::White } else { Stone::Black };

    let name_lines = if is_gomocup { &footer[..footer.len() - 1] } else { footer };
    if let [first, second, ..] = *name_lines.strip_prefix(&PEOPLE).unwrap_or(name_lines)
        && numbers(first).is_none()
    {
        record.set_name(first_named, unquote(first));
        record.set_name(first_named.other(), unquote(second));
    }
    if preset_stones < move_lines.len() {
        record.set_opening(preset_stones);
    }
    let stated_result = result_line.and_then(|line| line.result(first_named));
    record.set_result(record.result_on_board().or(stated_result));
    Ok(record)
}

/// The moves run up to the last line that looks like one, so that a mistyped move cannot pass for the footer.
fn count_move_lines(body: &[&str]) -> usize {
    let last = body.iter().rposition(|line| !line.starts_with('"') && looks_like_move(line));
    last.map_or(0, |last| last + 1)
}

fn read_moves(lines: &[&str], size: i32) -> Result<Vec<Option<Spot>>, RecordError> {
    let mut moves = Vec::new();
    for (number, &line) in (1..).zip(lines) {
        match parse_move(line, size) {
            Ok(spot) => moves.push(spot),
            Err(kind) => return Err(RecordError::Move(MoveError { number, written: line.to_owned(), kind })),
        }
    }
    Ok(moves)
}

/// Columns and rows are counted from 1 at the top left. The time may be left out.
fn parse_move(line: &str, size: i32) -> Result<Option<Spot>, MoveErrorKind> {
    let Some(&[column, row] | &[column, row, _]) = numbers(line).as_deref() else {
        return Err(MoveErrorKind::NotAMove);
    };
    if column == PASS && row == PASS {
        return Ok(None);
    }
    let on_board = 1..=i64::from(size);
    if !on_board.contains(&column) || !on_board.contains(&row) {
        return Err(MoveErrorKind::Illegal(IllegalMove::OffBoard));
    }
    Ok(Some(Spot { x: column as i32 - 1, y: size - row as i32 }))
}

/// Whether a line is a move, or probably a mistyped one.
fn looks_like_move(line: &str) -> bool {
    let is_number = |field: &str| number(field).is_some();
    match fields(line).count() {
        0 | 1 => false,
        2 => fields(line).all(is_number),
        _ => fields(line).any(is_number),
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.trim_end_matches(is_separator).split(is_separator).map(|field| field.trim_matches(is_blank))
}

/// None unless every field is a number.
fn numbers(line: &str) -> Option<Vec<i64>> {
    fields(line).map(number).collect()
}

fn number(field: &str) -> Option<i64> {
    narrowed(field).parse().ok()
}

fn is_separator(character: char) -> bool {
    matches!(narrow(character), ',' | ';' | '\t')
}

fn unquote(name: &str) -> &str {
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name)
}

pub fn write(record: &Record) -> Result<String, NeedsSgf> {
    let size = record.size;
    let mut lines = vec![format!("{SIGNATURE} {size}x{size}, 0:0, 0")];
    for spot in record.moves_in_turn()? {
        // A time of 0 would mark a preset stone.
        lines.push(format!("{},{},1", spot.x + 1, size - spot.y));
    }

    lines.extend(PEOPLE.map(str::to_owned));
    let names = Stone::BOTH.map(|stone| record.name(stone));
    if names.iter().any(|name| !name.is_empty()) {
        lines.extend(names.map(quote_if_ambiguous));
    }
    lines.push("-1".into());
    if let Some(code) = result_code(record) {
        lines.push(format!("{code},{}", record.rule.name()));
    }
    Ok(lines.join("\r\n") + "\r\n")
}

fn quote_if_ambiguous(name: String) -> String {
    let is_ambiguous = name.is_empty()
        || name.trim_matches(is_blank) != name
        || numbers(&name).is_some()
        || looks_like_move(&name)
        || name.starts_with('"');
    if is_ambiguous { format!("\"{name}\"") } else { name }
}

/// None if no result line is needed. Only that line can give the rule, so an unfinished game may need one too.
fn result_code(record: &Record) -> Option<&'static str> {
    match record.result() {
        Some(GameResult::Won(Stone::Black)) => Some(FIRST_NAMED_WON),
        Some(GameResult::Won(Stone::White)) => Some(SECOND_NAMED_WON),
        Some(GameResult::Drawn) => Some(DRAW),
        None if record.rule == Rule::Freestyle => None,
        None => Some(NO_RESULT),
    }
}
