//! How a game stands, in words and sounds.

use super::describe;
use crate::commentary::gomoku::{self as commentary, opening as opening_words};
use crate::gomoku::rules::opening::{Task, Zone};
use crate::gomoku::{Concession, Contest, Foul, Game, NamedOpening, Seat, Stone};
use crate::player::Player;
use crate::screens::Context;
use crate::skin::Portrait;
use crate::sound::Cue;
use crate::text::{Caption, Msg, cast, gomoku as text, opening, outside, together};

/// The status names the opening until so many stones are played.
const MAX_STONES_FOR_NAME: usize = 6;

/// The second line of the status. The numbers are kept apart so that painting need not allocate.
pub struct Detail {
    pub message: Msg,
    pub numbers: [usize; 2],
}

/// The first line of the status: whose turn it is, or who has won.
pub fn headline(contest: &Contest) -> Msg {
    if let Some(winner) = contest.winner() {
        return winner_headline(contest, winner);
    }
    match contest.task() {
        _ if contest.is_over() => text::DRAW,
        _ if contest.is_computer(contest.to_act()) => text::THINKING,
        _ if !contest.is_here(contest.to_act()) => together::THEIR_TURN,
        Some(task) if task.allows_swap() => opening::PICK_A_SIDE,
        Some(Task::Choose(_)) => opening::HOW_MANY,
        Some(Task::Offer) => opening::MAKE_OFFERS,
        Some(Task::Keep) => opening::KEEP_ONE,
        _ if contest.has_lone_person() => text::YOUR_TURN,
        _ if contest.game.to_move() == Stone::Black => text::BLACK_TO_MOVE,
        _ => text::WHITE_TO_MOVE,
    }
}

fn winner_headline(contest: &Contest, winner: Seat) -> Msg {
    if contest.has_lone_person() {
        if contest.is_here(winner) { text::YOU_WIN } else { text::YOU_LOSE }
    } else if let Some(stone) = contest.colour(winner) {
        describe::win(stone)
    } else {
        // A clock ran out before the colours were chosen.
        text::TIME_UP
    }
}

/// It names the opening only if there is no score sheet to do so.
pub fn detail(contest: &Contest, has_score_sheet: bool) -> Detail {
    let without_numbers = |message| Detail { message, numbers: [0; 2] };
    let played = contest.game.moves().len();
    if contest.out_of_time().is_some() {
        return without_numbers(text::TIME_UP);
    }
    match contest.concession {
        Some(Concession::Resigned(_)) => return without_numbers(text::BY_RESIGNATION),
        Some(Concession::DrawAgreed) => return without_numbers(text::BY_AGREEMENT),
        None => {}
    }
    if contest.is_over() {
        return Detail { message: text::AFTER_MOVES, numbers: [played, 0] };
    }
    let procedure = contest.procedure();
    let with_number = |message, number| Detail { message, numbers: [number, 0] };
    let fifths = procedure.fifths().unwrap_or(0);
    match contest.task() {
        Some(Task::Place(Zone::Anywhere)) => {
            Detail { message: opening::STONE_OF, numbers: [played + 1, procedure.stones()] }
        }
        Some(Task::Place(Zone::CENTRE)) => without_numbers(opening::IN_CENTRE),
        Some(Task::Place(Zone::Inside(side))) => with_number(opening::INSIDE, side as usize),
        Some(Task::Place(Zone::Outside(side))) => with_number(opening::OUTSIDE, side as usize),
        Some(Task::Choose(_)) => without_numbers(opening_words::rule(procedure.rule())),
        Some(Task::Offer) => {
            Detail { message: opening::OFFER_OF, numbers: [procedure.offers().count() + 1, fifths] }
        }
        Some(Task::Keep) => with_number(opening::ON_OFFER, fifths),
        // A guest has not chosen it.
        None if played < 2 && contest.remote.is_some() => {
            without_numbers(commentary::rule(contest.game.rule()))
        }
        None if played == 0 => without_numbers(text::NOT_STARTED),
        None if !has_score_sheet
            && played <= MAX_STONES_FOR_NAME
            && let Some(named) = NamedOpening::of(&contest.game) =>
        {
            without_numbers(opening_words::name(named))
        }
        None => with_number(text::MOVE_NUMBER, played + 1),
    }
}

pub fn player_name(seat: Seat, contest: &Contest) -> Caption {
    if let Some(name) = contest.outside_engine(seat) {
        return Caption::name_or(name, outside::OUTSIDE_ENGINE);
    }
    let usual = match contest.player(seat) {
        Player::Computer { level } => cast::gomoku_name(level),
        Player::Person if !contest.is_here(seat) => text::A_FRIEND,
        Player::Person if contest.has_lone_person() => text::YOU,
        Player::Person if seat == Seat::First => text::PLAYER_ONE,
        Player::Person => text::PLAYER_TWO,
    };
    Caption::name_or(contest.remote.map(|remote| remote.names[seat as usize]).unwrap_or_default(), usual)
}

/// A lone person has the same face in either seat.
pub fn portrait(seat: Seat, contest: &Contest) -> Portrait {
    let side = if contest.has_lone_person() { usize::from(!contest.is_here(seat)) } else { seat as usize };
    Portrait::gomoku(contest.player(seat), side)
}

/// Tells the player why a move is forbidden.
pub fn announce_foul(foul: Foul, cx: &mut Context) {
    cx.sound.play(Cue::Refusal);
    cx.notices.inform(match foul {
        Foul::Overline => text::OVERLINE,
        Foul::DoubleFour => text::DOUBLE_FOUR,
        Foul::DoubleThree => text::DOUBLE_THREE,
    });
}

/// The sound of the stone that has just been played.
pub fn stone_cue(game: &Game) -> Cue {
    let was_black = game.to_move() == Stone::White;
    Cue::Stone(was_black)
}
