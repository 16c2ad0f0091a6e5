//! One row of the list of replays, made from a file's name alone.

use crate::gfx::{Align, Canvas, Rect};
use crate::screens::blocks::view::names;
use crate::skin::Icon;
use crate::store::blocks::replays::{self, Label, Listing};
use crate::text::{Phrase, blocks as text};
use crate::ui::{Symbol, Ui};

pub struct Line {
    symbol: Symbol,
    /// It has a medal in place of the symbol.
    is_best: bool,
    title: Phrase,
    result: String,
    date: String,
    pub help: Phrase,
}

// Lengths in unscaled pixels.
const SYMBOL_WIDTH: i32 = 30;
const RESULT_WIDTH: i32 = 96;
const DATE_WIDTH: i32 = 156;
const MIN_WIDTH_FOR_DATE: i32 = 560;

impl Line {
    pub fn plain(symbol: Symbol, title: Phrase, help: Phrase) -> Line {
        Line { symbol, is_best: false, title, result: String::new(), date: String::new(), help }
    }

    /// A file that the game did not name itself is shown under its own name.
    pub fn for_file(listing: &Listing, index: usize) -> Line {
        let name = &listing.names[index];
        let Some(label) = Label::parse(name) else {
            return Line::plain(Symbol::Play, Phrase::of(name), text::KEPT_FOR_GOOD.into());
        };

        let mut title = names::of_game(names::of_any_rules(label.rules, &label.own_name), label.mode);
        if label.best {
            title = text::BEST_RUN.with([title]);
        }
        if replays::is_starred(name) {
            title = text::STARRED.with([title]);
        }

        // A file's name cannot hold a colon or a slash, so it has other characters in their place.
        let result = match label.result.split_once('-') {
            Some((level, grade)) if !label.mode.has_rival() => format!("{grade} ({level})"),
            _ => label.result.replace('m', ":").replace("of", " / ").replace('s', ""),
        };
        let time = label.time.replace('.', ":");
        let played_at = Phrase::of(format_args!("{} {time}", label.date));
        let retention = if listing.is_kept_for_good(name) { text::KEPT_FOR_GOOD } else { text::KEPT_FOR_NOW };
        let help = text::REPLAY_HELP.with([played_at, retention.into()]);
        let date = format!("{} {}", label.date, &time[.."00:00".len()]);
        Line { symbol: Symbol::Play, is_best: label.best, title, result, date, help }
    }

    pub fn paint(&self, canvas: &mut Canvas, mut row: Rect, ui: &Ui) {
        let has_dates = row.w >= ui.px(MIN_WIDTH_FOR_DATE);
        let symbol = row.cut_left(ui.px(SYMBOL_WIDTH)).cut_left(ui.px(SYMBOL_WIDTH - 6));
        if self.is_best {
            Icon::MEDALS[0].paint(canvas, symbol.inset(-ui.px(2)));
        } else {
            ui.symbol(
                canvas,
                symbol,
                self.symbol,
                if self.date.is_empty() { ui.theme.accent } else { ui.theme.frame },
            );
        }

        row.cut_right(ui.px(8));
        let date = row.cut_right(if has_dates && !self.date.is_empty() { ui.px(DATE_WIDTH) } else { 0 });
        let result = row.cut_right(if self.result.is_empty() { 0 } else { ui.px(RESULT_WIDTH) });
        for (area, words, font) in [
            (row, &ui.phrase(&self.title), ui.body()),
            (result, &self.result, ui.body().colored(ui.theme.accent).aligned(Align::Right)),
            (date, &self.date, ui.small().aligned(Align::Right)),
        ] {
            if !area.is_empty() {
                let font = font.fitted(ui.small().size(), words, area.w);
                canvas.text(area, font, font.shorten(words, area.w));
            }
        }
    }
}
