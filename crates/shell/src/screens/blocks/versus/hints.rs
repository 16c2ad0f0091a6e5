//! The footer while a round is played.

use crate::blocks::{Action, Match};
use crate::input::Key;
use crate::screens::Context;
use crate::screens::blocks::input::controls::{self, Keys};
use crate::text::{blocks, bot as text};
use crate::ui::{Hint, Hints};

pub fn in_play(contest: &Match, cx: &Context) -> Hints {
    let pause = Hint::new(Key::Escape, blocks::PAUSE);
    if contest.terms.opponent.is_computer() {
        let rules = contest.round.game(0).rules();
        return controls::hints(Keys::Usual, rules, cx).into_iter().chain([pause]).collect();
    }
    for_side(0, contest, cx).into_iter().chain(for_side(1, contest, cx)).chain([pause]).collect()
}

/// For one of two people at the keyboard.
fn for_side(side: usize, contest: &Match, cx: &Context) -> [Hint; 3] {
    let key = |action| Keys::Shared(side).allowed_key(action, contest.round.game(0).rules(), cx);
    let name = if side == 0 { text::FIRST } else { text::SECOND };
    [
        Hint::four([Action::Left, Action::Drop, Action::SoftDrop, Action::Right].map(key), name),
        Hint::pair(key(Action::Anticlockwise), key(Action::Clockwise), blocks::TURN),
        Hint::new(key(Action::Hold), blocks::HOLD),
    ]
}
