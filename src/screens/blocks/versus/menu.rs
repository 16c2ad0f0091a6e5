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

pub fn new(contest: &Match, can_watch: bool, cx: &Context) -> GameMenu<Choice> {
    let is_decided = contest.winner().is_some();
    let mut choices = if is_decided {
        vec![(Item::PLAY_AGAIN, Choice::NewMatch)]
    } else {
        vec![(Item::RESUME, Choice::Resume), (Item::NEW_GAME.labelled(text::NEW_MATCH), Choice::NewMatch)]
    };
    if can_watch {
        choices.push((Item::WATCH.labelled(text::WATCH_ROUND), Choice::Watch));
        choices.push((Item::REVIEW, Choice::Review));
    }
    if cx.shelves.versus.can_bring_back() {
        choices.push((Item::BRING_BACK.labelled(text::BRING_BACK_MATCH), Choice::BringBack));
    }
    choices.push((Item::OPTIONS, Choice::Options));
    choices.push((Item::HOME, Choice::Home));
    if is_decided {
        GameMenu::for_results(title(contest), choices, totals::SIZE_WITH_TABLE)
    } else {
        GameMenu::new(title(contest), choices, totals::SIZE)
    }
}

fn title(contest: &Match) -> Msg {
    let has_computer = contest.terms.opponent.is_computer();
    match contest.winner() {
        None => blocks::PAUSED,
        Some(0) if has_computer => gomoku::YOU_WIN,
        Some(_) if has_computer => gomoku::YOU_LOSE,
        Some(0) => text::FIRST_WINS,
        Some(_) => text::SECOND_WINS,
    }
}
