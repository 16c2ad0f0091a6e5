//! Records, grades and reasons, in words.

use crate::gfx::Color;
use crate::gomoku::Stone;
use crate::gomoku::coach::{Grade, LineCounts, Reason, Shape};
use crate::gomoku::engine::SearchResult;
use crate::gomoku::record::{GameResult, Record};
use crate::text::{Msg, Phrase, coach, gomoku, study};
use crate::ui::theme;

pub fn colour(stone: Stone) -> Phrase {
    [gomoku::BLACK, gomoku::WHITE][stone as usize].into()
}

pub fn players(record: &Record) -> Phrase {
    let name = |stone| {
        Some(record.name(stone)).filter(|name| !name.is_empty()).map_or(colour(stone), Phrase::Verbatim)
    };
    study::PLAYERS.with(Stone::BOTH.map(name))
}

pub fn ending(ending: Option<GameResult>) -> Msg {
    match ending {
        Some(GameResult::Won(stone)) => [gomoku::BLACK_WINS, gomoku::WHITE_WINS][stone as usize],
        Some(GameResult::Drawn) => gomoku::DRAW,
        None => study::UNFINISHED,
    }
}

pub fn percent(verdict: &SearchResult) -> u32 {
    (verdict.chance() * 100.0).round() as u32
}

pub fn verdict(verdict: &SearchResult) -> Phrase {
    let (message, figure) = match verdict.moves_to_win() {
        Some(moves) => (if verdict.score > 0 { study::PROVED_WIN } else { study::PROVED_LOSS }, moves),
        None => (study::ESTIMATE, percent(verdict)),
    };
    message.with([Phrase::of(verdict.spot), Phrase::of(figure)])
}

pub fn grade(grade: Grade) -> (Color, Msg) {
    match grade {
        Grade::Good => (theme::GREEN, coach::GOOD),
        Grade::Inaccuracy => (theme::YELLOW, coach::INACCURACY),
        Grade::Mistake => (theme::ORANGE, coach::MISTAKE),
        Grade::Blunder => (theme::DANGER, coach::BLUNDER),
        Grade::MissedWin => (theme::CYAN, coach::MISSED_WIN),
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
    let (message, what, spot) = match reason {
        Reason::Foul => return coach::FOUL.into(),
        Reason::Idle => return coach::IDLE.into(),
        Reason::Answered(spot) => return coach::ANSWERED.of(spot),
        Reason::DoesLess(spot, LineCounts { builds, blocks }) => {
            return coach::DOES_LESS.with([Phrase::of(spot), Phrase::of(builds), Phrase::of(blocks)]);
        }
        Reason::MissesWin(moves, spot) => (coach::MISSES_WIN, Phrase::of(moves), spot),
        Reason::AllowsWin(moves, spot) => (coach::ALLOWS_WIN, Phrase::of(moves), spot),
        Reason::Misses(made, spot) => (coach::MISSES, shape(made), spot),
        Reason::Allows(made, spot) => (coach::ALLOWS, shape(made), spot),
        Reason::WastesThreat(made, spot) => (coach::SPENT, shape(made), spot),
        Reason::GivesUpAttack(made, spot) => (coach::GIVES_UP_ATTACK, shape(made), spot),
        Reason::InvitesAttack(made, spot) => (coach::INVITES_ATTACK, shape(made), spot),
        Reason::Neglects(made, spot) => (coach::NEGLECTS, shape(made), spot),
    };
    message.with([what, Phrase::of(spot)])
}
