//! The panel of expert figures, and of those that the console's players watch.

use super::live::LiveFigures;
use super::{Figure, Labelled, labelled, paint_in_line};
use crate::blocks::{Droughts, Game};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::text::blocks as text;

/// In unscaled pixels.
const LINE_HEIGHT: i32 = 17;

/// Beside the field, in unscaled pixels; 0 if it has nothing to show.
pub fn height(game: &Game, cx: &Context) -> i32 {
    match shown_figures(game, LiveFigures::read(game), cx).count() as i32 {
        0 => 0,
        count => count * (LINE_HEIGHT + 1) + 12,
    }
}

/// How fast and how cleanly the player is going. A newcomer sees none of it, and the trainer shows only its faults.
fn shown_figures(
    game: &Game,
    live: LiveFigures,
    cx: &Context,
) -> impl Iterator<Item = Labelled> + Clone + use<> {
    let is_expert = cx.settings.expert_figures;
    let has_clock = !game.setup().mode.is_sandbox();
    // On the console those figures take the place of finesse, for everyone.
    let is_console = game.rules().timing.is_console() && has_clock;
    let feats = game.feats();
    let all = [
        (is_console, labelled(text::QUAD_RATE, feats.quad_percent().map_or(Figure::Blank, Figure::Percent))),
        (is_console, labelled(text::DROUGHT, feats.droughts.current)),
        (is_console, labelled(text::BURN, feats.burn)),
        (is_expert && has_clock, labelled(text::PER_SECOND, Figure::per_second(live.pieces, live.clock))),
        (is_expert && !is_console, labelled(text::KEYS_EACH, Figure::Ratio(live.keys, live.pieces))),
        ((is_expert && !is_console) || game.setup().trainer, labelled(text::FAULTS, game.tally().faults)),
    ];
    all.into_iter().filter(|&(is_shown, _)| is_shown).map(|(_, figure)| figure)
}

pub fn paint(canvas: &mut Canvas, area: Rect, game: &Game, live: LiveFigures, cx: &Context) {
    if area.is_empty() {
        return;
    }
    let ui = &cx.ui;
    let figures = shown_figures(game, live, cx);
    ui.panel(canvas, area);
    if area.w > 12 * area.h {
        return paint_in_line(canvas, area, figures, ui);
    }

    // In a low window the last lines give way.
    let inside = area.inset_xy(ui.px(9), ui.px(5));
    let count = figures.clone().count().min((inside.h / ui.px(LINE_HEIGHT)) as usize);
    for (index, Labelled { label, figure }) in figures.take(count).enumerate() {
        let is_long_drought = label == text::DROUGHT && game.feats().droughts.current >= Droughts::LONG;
        let color = if is_long_drought { ui.theme.danger } else { ui.theme.text };
        figure.paint_line(canvas, inside.row(index, count, 0), label, ui.small().colored(color), ui);
    }
}
