//! The menu of a match that is paused or decided.

use super::totals;
use crate::blocks::Match;
use crate::gfx::Size;
use crate::screens::Context;
use crate::screens::blocks::game_menu::GameMenu;
use crate::text::{Msg, blocks, bot as text, common, gomoku};

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    NewMatch,
    Watch,
    BringBack,
    Options,
    Home,
}

pub fn new(contest: &Match, can_watch: bool, cx: &Context) -> GameMenu<Choice> {
    let is_decided = contest.winner().is_some();
    let mut choices = if is_decided {
        vec![(common::PLAY_AGAIN, Choice::NewMatch)]
    } else {
        vec![(blocks::RESUME, Choice::Resume), (text::NEW_MATCH, Choice::NewMatch)]
    };
    if can_watch {
        choices.push((text::WATCH_ROUND, Choice::Watch));
    }
    if cx.shelves.versus.can_bring_back() {
        choices.push((text::BRING_BACK_MATCH, Choice::BringBack));
    }
    choices.push((common::OPTIONS, Choice::Options));
    choices.push((common::HOME, Choice::Home));
    let body_height = if is_decided { totals::HEIGHT } else { 0 };
    GameMenu::new(title(contest), choices).with_body(Size::new(360, body_height))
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
