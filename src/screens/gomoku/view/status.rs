//! How a game stands, in words and sounds.

use crate::gomoku::{Contest, Foul, Game, Rule, Seat, Stone};
use crate::player::Player;
use crate::screens::Context;
use crate::sound::Cue;
use crate::text::{Msg, Phrase, gomoku as text};

/// The stone that the status is about, and what it says.
pub fn headline(contest: &Contest) -> (Option<Stone>, Msg) {
    let (game, against_computer) = (&contest.game, contest.has_computer());
    let by_colour = |stone: Stone, messages: [Msg; 2]| (Some(stone), messages[stone as usize]);
    match contest.winner() {
        Some(seat) if against_computer => {
            (contest.colour(seat), if contest.is_computer(seat) { text::YOU_LOSE } else { text::YOU_WIN })
        }
        Some(seat) => contest
            .colour(seat)
            .map_or((None, text::TIME_UP), |stone| by_colour(stone, [text::BLACK_WINS, text::WHITE_WINS])),
        None if contest.is_over() => (None, text::DRAW),
        None if contest.is_computer(contest.to_act()) => (Some(game.to_move()), text::THINKING),
        None if !contest.choices().is_empty() => (None, text::PICK_A_SIDE),
        None if against_computer => (Some(game.to_move()), text::YOUR_TURN),
        None => by_colour(game.to_move(), [text::BLACK_TO_MOVE, text::WHITE_TO_MOVE]),
    }
}

/// A message and its numbers.
pub fn detail(contest: &Contest) -> (Msg, [usize; 2]) {
    match (contest.game.moves().len(), contest.stones_before_choice()) {
        _ if contest.out_of_time().is_some() => (text::TIME_UP, [0; 2]),
        (played, _) if contest.is_over() => (text::AFTER_MOVES, [played, 0]),
        (played, Some(wanted)) if played < wanted => (text::OPENING_STONE, [played + 1, wanted]),
        (_, Some(_)) => (text::SWAP2, [0; 2]),
        (0, None) => (text::NOT_STARTED, [0; 2]),
        (played, None) => (text::MOVE_NUMBER, [played + 1, 0]),
    }
}

pub fn name_of(seat: Seat, contest: &Contest) -> Msg {
    match contest.player(seat) {
        Player::Computer { level } => level_name(level),
        Player::Person if contest.has_computer() => text::YOU,
        Player::Person => [text::PLAYER_ONE, text::PLAYER_TWO][seat as usize],
    }
}

pub fn level_title(level: u32) -> Phrase {
    text::LEVEL.with([Phrase::of(level), level_name(level).into()])
}

fn level_name(level: u32) -> Msg {
    [
        text::NOVICE,
        text::CASUAL,
        text::KEEN,
        text::CLUB,
        text::STRONG,
        text::EXPERT,
        text::MASTER,
        text::CHAMPION,
    ][level as usize - 1]
}

pub fn rule_name(rule: Rule) -> Msg {
    [text::FREESTYLE, text::STANDARD, text::RENJU][rule as usize]
}

pub fn refuse(foul: Foul, cx: &mut Context) {
    cx.sound.play(Cue::Refusal);
    cx.notices.inform(match foul {
        Foul::Overline => text::OVERLINE,
        Foul::DoubleFour => text::DOUBLE_FOUR,
        Foul::DoubleThree => text::DOUBLE_THREE,
    });
}

/// Of the stone that has just been played.
pub fn stone_cue(game: &Game) -> Cue {
    Cue::Stone(game.to_move() == Stone::White)
}
