//! Puts rules, levels, records, grades and reasons into words.

use crate::gomoku::coach::{Grade, LineCounts, Reason, Shape};
use crate::gomoku::engine::SearchResult;
use crate::gomoku::record::{GameResult, Record};
use crate::gomoku::{Rule, Spot, Stone};
use crate::store::gomoku::tally::Totals;
use crate::text::{Language, Msg, Phrase, bot, cast, coach, gomoku, study};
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

pub fn rule(rule: Rule) -> Msg {
    match rule {
        Rule::Freestyle => gomoku::FREESTYLE,
        Rule::Standard => gomoku::STANDARD,
        Rule::Renju => gomoku::RENJU,
    }
}

pub fn colour(stone: Stone) -> Phrase {
    match stone {
        Stone::Black => gomoku::BLACK.into(),
        Stone::White => gomoku::WHITE.into(),
    }
}

pub fn players(record: &Record) -> Phrase {
    study::PLAYERS.with(Stone::BOTH.map(|stone| player(record, stone)))
}

fn player(record: &Record, stone: Stone) -> Phrase {
    let name = record.name(stone);
    if name.is_empty() {
        return colour(stone);
    }
    // Our own records are worded in the language of their day, and give the computer only its level.
    let is_worded = |phrase: Phrase| {
        [Language::English, Language::Chinese].map(|language| phrase.text(language)).contains(&name)
    };
    for level in 1..=LEVEL_NAMES.len() as u32 {
        if is_worded(bot::COMPUTER.of(level)) {
            return cast::gomoku_name(level).into();
        }
    }
    for person in [gomoku::YOU, gomoku::PLAYER_ONE, gomoku::PLAYER_TWO] {
        if is_worded(person.into()) {
            return person.into();
        }
    }
    Phrase::Verbatim(name)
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

pub fn grade(grade: Grade) -> Msg {
    match grade {
        Grade::Good => coach::GOOD,
        Grade::Inaccuracy => coach::INACCURACY,
        Grade::Mistake => coach::MISTAKE,
        Grade::Blunder => coach::BLUNDER,
        Grade::MissedWin => coach::MISSED_WIN,
    }
}

pub fn grade_tone(grade: Grade) -> Tone {
    match grade {
        Grade::Good => Tone::Good,
        Grade::Inaccuracy => Tone::Caution,
        Grade::Mistake => Tone::Accent,
        Grade::Blunder => Tone::Danger,
        Grade::MissedWin => Tone::Info,
    }
}

pub fn shape(shape: Shape) -> Phrase {
    let name = match shape {
        Shape::OpenThree => coach::OPEN_THREE,
        Shape::Four => coach::FOUR,
        Shape::DoubleThree => coach::DOUBLE_THREE,
        Shape::FourThree => coach::FOUR_THREE,
        Shape::DoubleFour => coach::DOUBLE_FOUR,
        Shape::OpenFour => coach::OPEN_FOUR,
        Shape::Five => coach::FIVE,
    };
    name.into()
}

pub fn reason(reason: Reason) -> Phrase {
    match reason {
        Reason::Foul => coach::FOUL.into(),
        Reason::Idle => coach::IDLE.into(),
        Reason::Answered(spot) => coach::ANSWERED.of(spot),
        Reason::DoesLess(spot, LineCounts { builds, blocks }) => {
            coach::DOES_LESS.with([Phrase::of(spot), Phrase::of(builds), Phrase::of(blocks)])
        }
        Reason::MissesWin(moves, spot) => coach::MISSES_WIN.with([Phrase::of(moves), Phrase::of(spot)]),
        Reason::AllowsWin(moves, spot) => coach::ALLOWS_WIN.with([Phrase::of(moves), Phrase::of(spot)]),
        Reason::Misses(made, spot) => shape_at(coach::MISSES, made, spot),
        Reason::Allows(made, spot) => shape_at(coach::ALLOWS, made, spot),
        Reason::WastesThreat(made, spot) => shape_at(coach::WASTES_THREAT, made, spot),
        Reason::GivesUpAttack(made, spot) => shape_at(coach::GIVES_UP_ATTACK, made, spot),
        Reason::InvitesAttack(made, spot) => shape_at(coach::INVITES_ATTACK, made, spot),
        Reason::Neglects(made, spot) => shape_at(coach::NEGLECTS, made, spot),
    }
}

fn shape_at(message: Msg, made: Shape, spot: Spot) -> Phrase {
    message.with([shape(made), Phrase::of(spot)])
}
