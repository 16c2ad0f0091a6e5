//! How a game in play stands against the player's best.

use std::fmt;

use super::Figure;
use super::side_table::SectionTicks;
use crate::gfx::{Canvas, Font, Rect};
use crate::text::blocks as text;
use crate::tick::TICKS_PER_SECOND;
use crate::ui::Ui;

#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub best: Option<Figure>,
    pub news: Option<News>,
    pub best_sections: SectionTicks,
}

#[derive(Clone, Copy)]
pub enum News {
    /// The score is above the best.
    NewBest,
    /// In a race, or over the last section. `ticks` is negative for a player who is behind.
    Lead { ticks: i64, is_estimate: bool },
}

impl News {
    /// On a plate whose colour says the same as the words.
    pub fn paint(self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let theme = &ui.theme;
        let mut paint = |words: &dyn fmt::Display, face, color| {
            ui.plate(canvas, area, face);
            let font = ui.small().fitted(Font::MIN_SIZE, words, area.w).colored(color).centred();
            canvas.text(area, font, words);
        };
        let News::Lead { ticks, is_estimate } = self else {
            return paint(&format_args!("★ {}", ui.say(text::NEW_BEST)), theme.accent, theme.on_accent);
        };

        // An estimate is not good to a tenth of a second.
        let (sign, places, least_shown) =
            if is_estimate { ("~", 0, TICKS_PER_SECOND) } else { ("", 1, TICKS_PER_SECOND / 10) };
        let span = ticks.unsigned_abs() as u32;
        if span < least_shown {
            return paint(&ui.say(text::NECK_AND_NECK), theme.raised, theme.text);
        }
        let (words, face) = if ticks > 0 { (text::AHEAD, theme.good) } else { (text::BEHIND, theme.danger) };
        let seconds = [fmt::from_fn(|f| write!(f, "{sign}{}", Figure::Seconds(span, places)))];
        paint(&words.filled(ui.language, &seconds), face, theme.on_accent);
    }
}
