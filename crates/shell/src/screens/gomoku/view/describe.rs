//! Puts levels, records and evaluations into words.

use crate::gomoku::Stone;
use crate::gomoku::coach::review::Grade;
use crate::gomoku::engine::SearchResult;
use crate::gomoku::record::{GameResult, Record};
use crate::store::gomoku::tally::Totals;
use crate::text::{Language, Msg, Phrase, bot, cast, gomoku, study};
use crate::ui::Tone;

/// From level 1 up.
const LEVEL_NAMES: [Msg; 8] = [
    gomoku::NOVICE,
    gomoku::CASUAL,
    gomoku::KEEN,
    gomoku::CLUB,
    gomoku::STRONG,
    gomoku::EXPERT,
    gomoku::MASTER,
    gomoku::CHAMPION,
];

pub fn level_name(level: u32) -> Msg {
    LEVEL_NAMES[level as usize - 1]
}

/// Its number, and the name of whoever plays at it.
pub fn level(level: u32) -> Phrase {
    gomoku::LEVEL.with([Phrase::of(level), cast::gomoku_name(level).into()])
}

/// Empty until a game has been counted.
pub fn totals(totals: Totals) -> Phrase {
    let counts = [totals.wins, totals.losses, totals.draws];
    if counts == [0; 3] { Phrase::default() } else { gomoku::TALLY.with(counts.map(Phrase::of)) }
}

pub fn colour(stone: Stone) -> Phrase {
    match stone {
        Stone::Black => gomoku::BLACK.into(),
        Stone::White => gomoku::WHITE.into(),
    }
}

pub fn players(record: &Record) -> Phrase {
    study::PLAYERS.with(Stone::BOTH.map(|stone| player_named(&record.name(stone), stone)))
}

/// From the name that a record gives a colour, which may be empty.
pub fn player_named(name: &str, stone: Stone) -> Phrase {
    if name.is_empty() {
        return colour(stone);
    }
    if let Some(level) = computer_level(name) {
        return cast::gomoku_name(level).into();
    }
    for person in [gomoku::YOU, gomoku::A_FRIEND, gomoku::PLAYER_ONE, gomoku::PLAYER_TWO] {
        if is_worded(name, &person.into()) {
            return person.into();
        }
    }
    Phrase::of(name)
}

/// The colours that our computer did not play. If it played both, both.
pub fn peoples_colours(record: &Record) -> Vec<Stone> {
    let mut colours = Stone::BOTH.to_vec();
    colours.retain(|&stone| computer_level(&record.name(stone)).is_none());
    if colours.is_empty() { Stone::BOTH.to_vec() } else { colours }
}

/// Our own records give the computer only its level.
fn computer_level(name: &str) -> Option<u32> {
    (1..=LEVEL_NAMES.len() as u32).find(|&level| is_worded(name, &bot::COMPUTER.of(level)))
}

/// Our own records are worded in the language of their day.
fn is_worded(name: &str, phrase: &Phrase) -> bool {
    [Language::English, Language::Chinese].into_iter().any(|language| phrase.text(language) == name)
}

pub fn win(winner: Stone) -> Msg {
    match winner {
        Stone::Black => gomoku::BLACK_WINS,
        Stone::White => gomoku::WHITE_WINS,
    }
}

pub fn result(result: Option<GameResult>) -> Msg {
    match result {
        Some(GameResult::Won(winner)) => win(winner),
        Some(GameResult::Drawn) => gomoku::DRAW,
        None => study::UNFINISHED,
    }
}

/// A move, with its proved result or its chance of winning.
pub fn evaluation(result: &SearchResult) -> Phrase {
    let spot = Phrase::of(result.spot);
    match result.moves_to_win() {
        Some(moves) if result.score > 0 => study::PROVED_WIN.with([spot, Phrase::of(moves)]),
        Some(moves) => study::PROVED_LOSS.with([spot, Phrase::of(moves)]),
        None => study::ESTIMATE.with([spot, Phrase::of(winning_percent(result))]),
    }
}

/// As `evaluation`, short enough to fit on a stone.
pub fn short_evaluation(result: &SearchResult) -> String {
    match result.moves_to_win() {
        Some(moves) if result.score > 0 => format!("+{moves}"),
        Some(moves) => format!("-{moves}"),
        None => winning_percent(result).to_string(),
    }
}

fn winning_percent(result: &SearchResult) -> u32 {
    (result.chance() * 100.0).round() as u32
}

pub fn grade_tone(grade: Grade) -> Tone {
    match grade {
        Grade::Good => Tone::Good,
        Grade::Inaccuracy => Tone::Caution,
        Grade::Mistake => Tone::Accent,
        Grade::Blunder | Grade::Losing => Tone::Danger,
        Grade::MissedWin => Tone::Info,
    }
}
