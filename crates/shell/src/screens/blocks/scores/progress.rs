//! Beside a table: its best result under a trophy, and a chart of every game.

use crate::gfx::{Canvas, Rect, Size};
use crate::screens::blocks::view::figures::Figure;
use crate::skin::Icon;
use crate::store::blocks::scores::Table;
use crate::text::blocks as text;
use crate::ui::{Series, Ui};

/// Of a longer history, only every second or third game is charted, and so on.
const MAX_CHART_POINTS: usize = 120;

pub fn paint(canvas: &mut Canvas, area: Rect, table: &Table, ui: &Ui) {
    ui.panel(canvas, area);
    let mut inside = area.inset(ui.px(8));
    let mut best = if inside.w > inside.h {
        inside.cut_left(inside.w * 2 / 5)
    } else {
        inside.cut_top(inside.h * 11 / 20)
    };
    best = best.centred_at_most(Size::new(best.w - ui.px(12), ui.px(200)));
    best.cut_bottom(ui.px(6));
    let figure = best.cut_bottom(ui.px(56));
    Icon::LARGE_TROPHY.paint(canvas, best.inset(ui.px(4)));
    Figure::to_beat(&table.best[0]).paint(canvas, figure, text::BEST, ui.theme.accent, ui);
    paint_chart(canvas, inside, table, ui);
}

/// Each game in the order played, and the best so far.
fn paint_chart(canvas: &mut Canvas, area: Rect, table: &Table, ui: &Ui) {
    let games = &table.games;
    let ranking = table.best[0].ranking();
    let mut each_game = Series { name: ui.say(text::EACH_GAME), is_baseline: false, points: Vec::new() };
    let mut best_so_far = Series { name: ui.say(text::BEST), is_baseline: true, points: Vec::new() };

    let stride = games.len().div_ceil(MAX_CHART_POINTS);
    let mut best = games[0].value;
    // Counted from the end, so that the latest game is always charted.
    let mut next_charted = (games.len() - 1) % stride + 1;
    for (number, game) in (1..).zip(games) {
        best = if ranking.needs_goal() { best.min(game.value) } else { best.max(game.value) };
        if number == next_charted {
            each_game.points.push((number as u64, game.value));
            best_so_far.points.push((number as u64, best));
            next_charted += stride;
        }
    }

    let x_label = |games: u64| ui.phrase(&text::GAMES.of(games));
    let y_label = |value: u64| Figure::ranked(ranking, value, 1).to_string();
    ui.chart(canvas, area, &[each_game, best_so_far], [&x_label, &y_label]);
}
