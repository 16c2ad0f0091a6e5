//! How a game stands, in words and sounds.

use super::describe;
use crate::gomoku::{Contest, Foul, Game, Seat, Stone};
use crate::player::Player;
use crate::screens::Context;
use crate::sound::Cue;
use crate::text::{Msg, gomoku as text};

/// The first line of the status: whose turn it is, or who has won.
pub struct Headline {
    /// The stone that it is about.
    pub stone: Option<Stone>,
    pub message: Msg,
}

/// The second line of the status. The numbers are kept apart so that painting need not allocate.
pub struct Detail {
    pub message: Msg,
    pub numbers: [usize; 2],
}

pub fn headline(contest: &Contest) -> Headline {
    if let Some(winner) = contest.winner() {
        return winner_headline(contest, winner);
    }
    if contest.is_over() {
        return Headline { stone: None, message: text::DRAW };
    }

    let to_move = contest.game.to_move();
    if contest.is_computer(contest.to_act()) {
        return Headline { stone: Some(to_move), message: text::THINKING };
    }
    if !contest.choices().is_empty() {
        return Headline { stone: None, message: text::PICK_A_SIDE };
    }
    let message = match to_move {
        _ if contest.has_computer() => text::YOUR_TURN,
        Stone::Black => text::BLACK_TO_MOVE,
        Stone::White => text::WHITE_TO_MOVE,
    };
    Headline { stone: Some(to_move), message }
}

fn winner_headline(contest: &Contest, winner: Seat) -> Headline {
    let stone = contest.colour(winner);
    let message = if contest.has_computer() {
        if contest.is_computer(winner) { text::YOU_LOSE } else { text::YOU_WIN }
    } else if let Some(stone) = stone {
        describe::win(stone)
    } else {
        // A clock ran out before the colours were chosen.
        text::TIME_UP
    };
    Headline { stone, message }
}

pub fn detail(contest: &Contest) -> Detail {
    let without_numbers = |message| Detail { message, numbers: [0; 2] };
    let played = contest.game.moves().len();
    if contest.out_of_time().is_some() {
        return without_numbers(text::TIME_UP);
    }
    if contest.is_over() {
        return Detail { message: text::AFTER_MOVES, numbers: [played, 0] };
    }
    match contest.stones_before_choice() {
        Some(wanted) if played < wanted => {
            Detail { message: text::OPENING_STONE, numbers: [played + 1, wanted] }
        }
        Some(_) => without_numbers(text::SWAP2),
        None if played == 0 => without_numbers(text::NOT_STARTED),
        None => Detail { message: text::MOVE_NUMBER, numbers: [played + 1, 0] },
    }
}

pub fn player_name(seat: Seat, contest: &Contest) -> Msg {
    match contest.player(seat) {
        Player::Computer { level } => describe::level_name(level),
        Player::Person if contest.has_computer() => text::YOU,
        Player::Person if seat == Seat::First => text::PLAYER_ONE,
        Player::Person => text::PLAYER_TWO,
    }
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
