//! From the player's keys to the game's actions.

use crate::blocks::{Action, ActionInput, Ruleset};
use crate::input::{Command, Event, Key, Scope};
use crate::screens::Context;
use crate::text::{blocks as text, common};
use crate::ui::Hint;

/// Whose keys: a lone player's, or those of one of two people at the keyboard.
#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    Usual,
    Shared(usize),
}

impl Keys {
    fn command(self, action: Action) -> Command {
        match self {
            Keys::Usual => Command::ACTIONS[action as usize],
            Keys::Shared(side) => Command::Shared { player: side, action: action as usize },
        }
    }

    fn bound_action(self, key: Key, cx: &Context) -> Option<Action> {
        let scope = if self == Keys::Usual { Scope::Blocks } else { Scope::Shared };
        let command = cx.settings.keys.command(key, scope)?;
        Action::ALL.into_iter().find(|&action| self.command(action) == command)
    }

    pub fn bound_key(self, action: Action, cx: &Context) -> Option<Key> {
        cx.settings.keys.main_key(self.command(action))
    }

    /// None if the rules do not allow the action.
    pub fn allowed_key(self, action: Action, rules: &Ruleset, cx: &Context) -> Option<Key> {
        if rules.allows(action) { self.bound_key(action, cx) } else { None }
    }

    pub fn input(self, event: Event, cx: &mut Context) -> Option<ActionInput> {
        let (key, down) = match event {
            Event::Press(press) if !press.repeat => (press.key, true),
            Event::Release(key) => (key, false),
            _ => return None,
        };
        let action = self.bound_action(key, cx)?;
        // The game repeats held keys itself.
        cx.keyboard.stop_repeating();
        // With two keys down for one action, only the second release counts.
        if !down && self.held(cx).any(|held| held == action) {
            return None;
        }
        Some(ActionInput { action, down })
    }

    fn held(self, cx: &Context) -> impl Iterator<Item = Action> {
        cx.keyboard.held().iter().filter_map(move |&key| self.bound_action(key, cx))
    }

    /// Directions that are held through a countdown or a restart, and act as soon as play begins.
    pub fn held_directions(self, cx: &Context) -> impl Iterator<Item = Action> {
        self.held(cx).filter(|&action| action.shift().is_some() || action == Action::SoftDrop)
    }
}

/// The command of a fresh press, from the first of `scopes` that binds its key. Esc is always Pause.
pub fn command(event: Event, in_menu: bool, scopes: &[Scope], cx: &Context) -> Option<Command> {
    let Event::Press(press) = event else { return None };
    if press.key == Key::Escape {
        return Some(Command::Pause);
    }
    if press.repeat || (in_menu && press.key.is_menu_key()) {
        return None;
    }
    scopes.iter().find_map(|&scope| cx.settings.keys.command(press.key, scope))
}

/// Only for what the rules allow.
pub fn hints(keys: Keys, rules: &Ruleset, cx: &Context) -> [Hint; 6] {
    let key = |action| keys.allowed_key(action, rules, cx);
    [
        Hint::pair(key(Action::Left), key(Action::Right), common::MOVE),
        Hint::pair(key(Action::Anticlockwise), key(Action::Clockwise), text::TURN),
        Hint::new(key(Action::HalfTurn), text::HALF_TURN),
        Hint::new(key(Action::SoftDrop), text::SOFT_DROP),
        Hint::new(key(Action::Drop), if rules.sonic_drop { text::rules::SONIC } else { text::DROP }),
        Hint::new(key(Action::Hold), text::HOLD),
    ]
}
