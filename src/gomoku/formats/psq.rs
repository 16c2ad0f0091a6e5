//! Piskvork's `.psq`: a header, `x,y,milliseconds` for each move, and a footer.

use crate::gomoku::record::header::{board_size, rule_named};
use crate::gomoku::record::{Ending, NeedsSgf, Record, RecordError};
use crate::gomoku::{MoveError, MoveFault, Refusal, Rule, Spot, Stone};

pub fn has_header(source: &str) -> bool {
    source.trim_start().get(..9).is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.trim_end_matches([',', ';']).split([',', ';', '\t']).map(str::trim)
}

fn numbers(line: &str) -> Option<Vec<i64>> {
    fields(line).map(|field| field.parse().ok()).collect()
}

fn is_move(line: &str) -> bool {
    numbers(line).is_some_and(|numbers| (2..=3).contains(&numbers.len()))
}

/// Perhaps a mistyped one.
fn is_meant_as_move(line: &str) -> bool {
    is_move(line) || fields(line).count() >= 3 && fields(line).any(|field| field.parse::<i64>().is_ok())
}

pub fn read(source: &str) -> Result<Record, RecordError> {
    let lines: Vec<_> = source.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let (header, lines) = lines.split_first().filter(|_| has_header(source)).ok_or(RecordError::NoGame)?;
    let header: Vec<_> = fields(&header[9..]).collect();
    let size = board_size(header[0])?;
    // A bad line among the moves must not pass for the footer.
    let (moves, footer) = lines.split_at(
        lines
            .iter()
            .rposition(|line| !line.starts_with('"') && is_meant_as_move(line))
            .map_or(0, |last| last + 1),
    );
    let mut spots = Vec::new();
    for (number, &line) in (1..).zip(moves) {
        let refused = |fault| RecordError::Move(MoveError { number, written: line.to_owned(), fault });
        let numbers = numbers(line).filter(|_| is_move(line)).ok_or_else(|| refused(MoveFault::NotAMove))?;
        if !numbers[..2].iter().all(|along| (1..=size.into()).contains(along)) {
            return Err(refused(MoveFault::Refused(Refusal::OffBoard)));
        }
        spots.push(Spot { x: numbers[0] as i32 - 1, y: size - numbers[1] as i32 });
    }

    let verdict = footer
        .last()
        .and_then(|line| line.split_once(','))
        .filter(|(digit, _)| ["-1", "0", "1", "2"].contains(digit));
    let mut record = Record::of_moves(size, verdict.and_then(|(_, league)| rule_named(league)), &spots)?;
    // Gomocup names first whoever moved first after the preset stones, which took no time.
    let preset = moves.iter().take_while(|line| fields(line).nth(2) == Some("0")).count();
    let first =
        Stone::BOTH[if verdict.is_some() { preset % 2 } else { usize::from(header.get(2) == Some(&"1")) }];
    if let [one, other, ..] = footer[..footer.len() - usize::from(verdict.is_some())]
        && numbers(one).is_none()
    {
        for (stone, name) in [(first, one), (first.other(), other)] {
            record.set_name(
                stone,
                name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name),
            );
        }
    }
    let told = verdict.and_then(|(digit, _)| match digit {
        "0" => Some(Ending::Drawn),
        "1" => Some(Ending::Won(first)),
        "2" => Some(Ending::Won(first.other())),
        _ => None,
    });
    record.set_opening(if preset < moves.len() { preset } else { 0 });
    record.set_ending(Ending::of(&record.game()).or(told), false);
    Ok(record)
}

pub fn write(record: &Record) -> Result<String, NeedsSgf> {
    let size = record.size;
    let mut lines = vec![format!("Piskvorky {size}x{size}, 0:0, 0")];
    // A time of 0 would mark a preset stone.
    lines.extend(record.moves_in_turn()?.iter().map(|spot| format!("{},{},1", spot.x + 1, size - spot.y)));
    let names = Stone::BOTH.map(|stone| record.name(stone));
    if names.iter().any(|name| !name.is_empty()) {
        let could_mislead = |name: &String| {
            name.is_empty() || numbers(name).is_some() || is_meant_as_move(name) || name.starts_with('"')
        };
        lines.extend(names.map(|name| if could_mislead(&name) { format!("\"{name}\"") } else { name }));
    }
    lines.push("-1".into());
    let digit = match record.ending() {
        Some(Ending::Won(stone)) => Some(1 + stone as i32),
        Some(Ending::Drawn) => Some(0),
        None => (record.rule != Rule::Freestyle).then_some(-1),
    };
    lines.extend(digit.map(|digit| format!("{digit},{}", record.rule.name())));
    Ok(lines.join("\r\n") + "\r\n")
}
