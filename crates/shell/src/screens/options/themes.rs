//! The strip of themes, each shown as a small screen in its own colours.

use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::screens::dialogs::card_strip::{CardStrip, CardText};
use crate::screens::dialogs::file_cards::paint_theme;
use crate::store::paths;
use crate::text::{Msg, Phrase, themes as text};
use crate::ui::Theme;

/// Names and help, in the order of `Theme::ALL`.
const TITLES: [[Msg; 2]; Theme::ALL.len()] = [
    [text::NIGHT, text::NIGHT_HELP],
    [text::JADE, text::JADE_HELP],
    [text::EMBER, text::EMBER_HELP],
    [text::PAPER, text::PAPER_HELP],
    [text::DESKTOP, text::DESKTOP_HELP],
    [text::CONTRAST, text::CONTRAST_HELP],
];

/// The player's own follow ours.
pub fn strip(cx: &Context) -> CardStrip {
    let mut cards = Vec::new();
    for [name, help] in TITLES {
        cards.push(CardText { name: name.into(), help: help.into(), ..CardText::default() });
    }
    let mut chosen = Theme::ALL.iter().position(|&theme| theme == cx.settings.theme).unwrap_or(0);
    for (name, _) in cx.themes.listed() {
        if cx.themes.own_name() == Some(name) {
            chosen = cards.len();
        }
        cards.push(CardText {
            name: Phrase::of(paths::title(name)),
            help: text::OWN_HELP.into(),
            ..CardText::default()
        });
    }
    CardStrip { cards, chosen, min_card_width: 82, choose, paint_picture }
}

fn choose(index: usize, cx: &mut Context) {
    match index.checked_sub(Theme::ALL.len()) {
        Some(own) => cx.settings.own_theme = cx.themes.listed()[own].0.clone(),
        None => {
            cx.settings.theme = Theme::ALL[index];
            cx.settings.own_theme.clear();
        }
    }
}

fn paint_picture(canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
    let theme =
        Theme::ALL.get(index).copied().unwrap_or_else(|| cx.themes.listed()[index - Theme::ALL.len()].1);
    paint_theme(canvas, area, theme, &cx.ui);
}
