//! The menu of a match that is paused or decided.

use super::totals;
use crate::blocks::Match;

use crate::screens::Context;
use crate::screens::blocks::game_menu::{GameMenu, Item};
use crate::text::{Msg, blocks, bot as text, gomoku};

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    NewMatch,
    Watch,
    Review,
    BringBack,
    Options,
    Home,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LastRound {
    None,
    Played,
    /// By an outside bot, whose last drops were not its own.
    Forfeited,
}

pub fn new(contest: &Match, last_round: LastRound, cx: &Context) -> GameMenu<Choice> {
    let is_decided = contest.winner().is_some();
    let mut choices = if is_decided {
        vec![(Item::PLAY_AGAIN, Choice::NewMatch)]
    } else {
        vec![(Item::RESUME, Choice::Resume), (Item::NEW_GAME.labelled(text::NEW_MATCH), Choice::NewMatch)]
    };
    if last_round == LastRound::Played {
        choices.push((Item::WATCH.labelled(text::WATCH_ROUND), Choice::Watch));
        choices.push((Item::REVIEW, Choice::Review));
    }
    if cx.shelves.versus.can_bring_back() {
        choices.push((Item::BRING_BACK.labelled(text::BRING_BACK_MATCH), Choice::BringBack));
    }
    choices.push((Item::OPTIONS, Choice::Options));
    choices.push((Item::HOME, Choice::Home));
    if is_decided {
        GameMenu::for_results(title(contest, last_round), choices, totals::SIZE_WITH_TABLE)
    } else {
        GameMenu::new(title(contest, last_round), choices, totals::SIZE)
    }
}

fn title(contest: &Match, last_round: LastRound) -> Msg {
    let has_computer = contest.terms.opponent.is_computer();
    match contest.winner() {
        None => blocks::PAUSED,
        Some(0) if last_round == LastRound::Forfeited => text::WON_BY_FORFEIT,
        Some(0) if has_computer => gomoku::YOU_WIN,
        Some(_) if has_computer => gomoku::YOU_LOSE,
        Some(0) => text::FIRST_WINS,
        Some(_) => text::SECOND_WINS,
    }
}
