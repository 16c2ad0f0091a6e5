//! Medals: their pictures and their names.

use crate::blocks::career::medals::Medal;
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::skin::Icon;
use crate::sound::Cue;
use crate::text::blocks::career as text;
use crate::text::{Msg, Phrase};

pub fn paint(canvas: &mut Canvas, area: Rect, medal: Medal) {
    let [gold, silver, bronze] = Icon::MEDALS;
    [bronze, silver, gold][medal as usize].paint(canvas, area);
}

pub fn name(medal: Medal) -> Msg {
    [text::BRONZE, text::SILVER, text::GOLD][medal as usize]
}

/// Tells the player, if the medal for something is now a better one.
pub fn announce(before: Option<Medal>, now: Option<Medal>, subject: Phrase, cx: &mut Context) {
    if let Some(medal) = now.filter(|_| now > before) {
        cx.notices.inform(text::WON_MEDAL.with([name(medal).into(), subject]));
        cx.sound.play(Cue::PassedBest);
    }
}
