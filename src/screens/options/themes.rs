//! The strip of themes, each shown as a small screen in its own colours.

use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::screens::dialogs::card_strip::{CardStrip, CardText};
use crate::text::{Msg, themes as text};
use crate::ui::{Scenery, Theme};

/// Names and help, in the order of `Theme::ALL`.
const TITLES: [[Msg; 2]; Theme::ALL.len()] = [
    [text::NIGHT, text::NIGHT_HELP],
    [text::JADE, text::JADE_HELP],
    [text::EMBER, text::EMBER_HELP],
    [text::PAPER, text::PAPER_HELP],
    [text::DESKTOP, text::DESKTOP_HELP],
    [text::CONTRAST, text::CONTRAST_HELP],
];

/// The top and the bottom of the sky in the menus' scene.
const DUSK: [Color; 2] = [Color(0x2c2468), Color(0xe87880)];
const DAY: [Color; 2] = [Color(0x4484cc), Color(0xc8e4ec)];

pub fn strip(cx: &Context) -> CardStrip {
    let mut cards = Vec::new();
    for [name, help] in TITLES {
        cards.push(CardText { name: name.into(), help: help.into(), ..CardText::default() });
    }
    CardStrip {
        cards,
        chosen: Theme::ALL.iter().position(|&theme| theme == cx.settings.theme).unwrap_or(0),
        min_card_width: 82,
        choose: |index, cx| cx.settings.theme = Theme::ALL[index],
        paint_picture: paint_swatch,
    }
}

/// A panel with a selected button and two lines of text.
fn paint_swatch(canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
    let theme = Theme::ALL[index];
    let [top, bottom] = match theme.scenery {
        Scenery::Dusk => DUSK,
        Scenery::Day => DAY,
        Scenery::Plain => [theme.sky; 2],
    };
    canvas.gradient(area, top, bottom);

    let sample = cx.ui.sample(theme);
    let panel =
        area.centred_at_most(Size::new(area.w * 4 / 5, area.w * 3 / 4)).intersect(area.inset(area.h / 9));
    sample.panel(canvas, panel);
    let inside = panel.inset(5 + panel.h / 12);
    let gap = inside.h / 7;
    sample.plate(canvas, inside.row(0, 2, gap), theme.accent);
    let lines = inside.row(1, 2, gap);
    canvas.fill(Rect { w: lines.w * 4 / 5, ..lines.row(0, 2, gap) }, theme.text);
    canvas.fill(Rect { w: lines.w / 2, ..lines.row(1, 2, gap) }, theme.dim);
}
