//! The menu of a match between two computers that is paused or decided.

use super::waiting::LEAVE;
use crate::screens::blocks::game_menu::{GameMenu, Item};
use crate::screens::blocks::versus::totals;
use crate::text::{blocks, bot, gomoku, together as text};
use crate::together::Duel;
use crate::ui::Symbol;

const RESUME: Item = Item::new(Symbol::Play, blocks::RESUME, text::RESUME_HELP);
const HOLD_ON: Item = Item::new(Symbol::Pause, text::HOLD_ON, text::HOLD_ON_HELP);
const REMATCH: Item = Item::new(Symbol::Again, text::REMATCH, text::REMATCH_HELP);
const GONE: Item = Item::new(Symbol::Warning, text::NOT_CONNECTED, text::GONE_HELP);
const SAY: Item = Item::new(Symbol::Speech, text::SAY, text::SAY_HELP);

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    Pause,
    Rematch,
    Say,
    Watch,
    Review,
    Options,
    Leave,
}

/// Why it is open.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Paused,
    FriendPaused,
    Decided,
    RematchAsked,
    /// Decided, and there is nobody to play again.
    FriendGone,
}

pub fn new(occasion: Occasion, has_round_to_watch: bool, duel: &Duel) -> GameMenu<Choice> {
    let result = if duel.contest.winner() == Some(0) { gomoku::YOU_WIN } else { gomoku::YOU_LOSE };
    let (title, first, size) = match occasion {
        Occasion::Paused => (blocks::PAUSED, (RESUME, Choice::Resume), totals::SIZE),
        Occasion::FriendPaused => (text::FRIEND_PAUSED, (HOLD_ON, Choice::Pause), totals::SIZE),
        Occasion::Decided => (result, (REMATCH, Choice::Rematch), totals::SIZE_WITH_TABLE),
        Occasion::RematchAsked => {
            (result, (REMATCH.labelled(text::LATE), Choice::Rematch), totals::SIZE_WITH_TABLE)
        }
        Occasion::FriendGone => (result, (GONE, Choice::Rematch), totals::SIZE_WITH_TABLE),
    };
    let mut choices = vec![first, (SAY, Choice::Say)];
    if has_round_to_watch {
        choices.push((Item::WATCH.labelled(bot::WATCH_ROUND), Choice::Watch));
        choices.push((Item::REVIEW, Choice::Review));
    }
    choices.extend([(Item::OPTIONS, Choice::Options), (LEAVE, Choice::Leave)]);
    let menu = if occasion == Occasion::Paused {
        GameMenu::new(title, choices, size)
    } else {
        GameMenu::for_results(title, choices, size)
    };
    menu.with_set(duel.game(0).setup())
}
