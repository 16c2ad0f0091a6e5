//! The ready phrases. They travel by their place in this list, so its order is part of the protocol.

use crate::gfx::Size;
use crate::screens::Context;
use crate::screens::blocks::game_menu::{GameMenu, Item};
use crate::sound::Cue;
use crate::text::{Msg, Phrase, together as text};
use crate::together::PHRASE_COUNT;
use crate::ui::Symbol;

const PHRASES: [Msg; PHRASE_COUNT] = [
    text::HELLO,
    text::GOOD_LUCK,
    text::NICE_ONE,
    text::OOPS,
    text::ONE_MOMENT,
    text::THANKS,
    text::GOOD_GAME,
    text::MUST_GO,
];

/// In unscaled pixels: wide enough for two columns, with nothing above them.
const BODY: Size = Size::new(440, 0);

pub fn menu() -> GameMenu<usize> {
    let items = PHRASES.map(|phrase| Item::new(Symbol::Speech, phrase, text::SAY_HELP));
    GameMenu::new(text::SAY, items.into_iter().zip(0..).collect(), BODY)
}

pub fn show(speaker: Phrase, phrase: usize, cx: &mut Context) {
    cx.notices.inform(text::SAYS.with([speaker, PHRASES[phrase].into()]));
    cx.sound.play(Cue::MenuSelect);
}
