//! Painting the results: the score with its trophy and its chart, a ribbon, and a table of figures.

use super::outcome::Outcome;
use crate::blocks::{Grading, LEVELS_PER_SECTION, SECTIONS};
use crate::gfx::{Canvas, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::figures::{Figure, Labelled, headline, paint_in_line, side_table};
use crate::skin::Icon;
use crate::store::blocks::scores::Score;
use crate::text::blocks as text;
use crate::ui::{Series, Ui};

// Lengths in unscaled pixels.
const GAP: i32 = 4;
const RIBBON_HEIGHT: i32 = 24;
const PACE_HEIGHT: i32 = 20;
const MIN_LINE_HEIGHT: i32 = 17;
const LINE_HEIGHT: i32 = 22;
const MIN_HEIGHT_FOR_CHART: i32 = 72;
const MIN_HEIGHT_FOR_LABEL: i32 = 48;
const MIN_SECTION_WIDTH: i32 = 132;
const MAX_DIGITS_HEIGHT: i32 = 92;

const TABLE_LINES: usize = 5;

pub fn paint(canvas: &mut Canvas, mut area: Rect, outcome: &Outcome, cx: &Context) {
    let ui = &cx.ui;
    let gap = ui.px(GAP);
    let pace = outcome.pace(cx.settings.expert_figures);
    let pace_line = area.cut_bottom(if pace.is_empty() { 0 } else { ui.px(PACE_HEIGHT) });
    let line_height = (area.h / 12).clamp(ui.px(MIN_LINE_HEIGHT), ui.px(LINE_HEIGHT));
    let table = area.cut_bottom(TABLE_LINES as i32 * line_height);
    area.cut_bottom(gap);
    let verdict = outcome.verdict();
    let ribbon = area
        .cut_bottom(if verdict.is_some() { ui.px(RIBBON_HEIGHT) + gap } else { 0 })
        .cut_bottom(ui.px(RIBBON_HEIGHT));

    let has_chart = area.h >= ui.px(MIN_HEIGHT_FOR_CHART);
    if has_chart {
        match outcome.score.grading {
            Some(grading) => {
                let panel = area.cut_right(area.w * 2 / 3);
                ui.sunken(canvas, panel);
                paint_sections(canvas, panel.inset_xy(ui.px(6), ui.px(3)), grading, outcome, ui);
            }
            None => paint_chart(canvas, area.cut_right(area.w * 2 / 5), outcome, ui),
        }
        area.cut_right(gap);
    }
    paint_result(canvas, area, outcome, ui);
    if let Some(verdict) = verdict {
        paint_ribbon(canvas, ribbon, &ui.phrase(&verdict), outcome.is_new_best, ui);
    }
    paint_column(canvas, table.column(0, 2, 3 * gap), &outcome.totals(), ui);
    match outcome.score.grading {
        Some(grading) if !has_chart => {
            paint_sections(canvas, table.column(1, 2, 3 * gap), grading, outcome, ui)
        }
        _ => paint_column(canvas, table.column(1, 2, 3 * gap), &outcome.feats(), ui),
    }
    paint_in_line(canvas, pace_line, pace.into_iter(), ui);
}

fn paint_result(canvas: &mut Canvas, area: Rect, outcome: &Outcome, ui: &Ui) {
    ui.sunken(canvas, area);
    let mut inside = area.inset_xy(ui.px(8), ui.px(3));
    if outcome.is_new_best {
        Icon::LARGE_TROPHY.paint(canvas, inside.cut_left(inside.h.min(inside.w / 3) * 8 / 7));
        inside.cut_left(ui.px(GAP));
    }

    let result = headline(&outcome.score);
    let mut inside = inside.centred_at_most(Size::new(inside.w, ui.px(MAX_DIGITS_HEIGHT)));
    if inside.h >= ui.px(MIN_HEIGHT_FOR_LABEL) {
        let (label, font) = if outcome.is_new_best {
            (text::NEW_BEST, if inside.h >= ui.px(MIN_HEIGHT_FOR_CHART) { ui.heading() } else { ui.body() })
        } else {
            (result.label, ui.small())
        };
        let font = font.fitted(ui.small().size(), ui.say(label), inside.w);
        canvas.text(inside.cut_top(ui.line_height(font)), font.centred(), ui.say(label));
    }
    result.figure.paint_large(canvas, inside, ui.theme.accent);
}

/// It has a notch in each end.
fn paint_ribbon(canvas: &mut Canvas, area: Rect, words: &str, is_bright: bool, ui: &Ui) {
    let theme = &ui.theme;
    let (face, color) = if is_bright { (theme.accent, theme.on_accent) } else { (theme.raised, theme.text) };
    let step = ui.px(2);
    for y in (area.y..area.bottom()).step_by(step as usize) {
        let notch = (y - area.y).min(area.bottom() - y - step).max(0);
        canvas.fill(Rect { y, h: step, ..area }.inset_xy(notch, 0).intersect(area), face);
    }
    let font = ui.body().fitted(ui.small().size(), words, area.w - 2 * area.h);
    canvas.text(area, font.colored(color).centred(), words);
}

/// Every other line is shaded, to lead the eye from a label to its figure.
fn paint_column(canvas: &mut Canvas, area: Rect, lines: &[Labelled], ui: &Ui) {
    for (index, &Labelled { label, figure }) in lines.iter().enumerate() {
        let line = area.row(index, TABLE_LINES, 0);
        if index % 2 == 0 {
            canvas.fill(line, ui.theme.ground);
        }
        let font = if line.h >= ui.body().height() { ui.body() } else { ui.small().colored(ui.theme.text) };
        figure.paint_line(canvas, line.inset_xy(ui.px(6), 0), label, font, ui);
    }
}

/// In two columns if there is room. Where not all of them fit, the earliest give way.
fn paint_sections(canvas: &mut Canvas, area: Rect, grading: Grading, outcome: &Outcome, ui: &Ui) {
    let columns = (area.w / ui.px(MIN_SECTION_WIDTH)).clamp(1, 2) as usize;
    let lines = ((area.h / ui.px(MIN_LINE_HEIGHT)) as usize).min(SECTIONS / columns);
    let reached = (outcome.score.level / LEVELS_PER_SECTION) as usize + 1;
    let first = reached.min(SECTIONS).saturating_sub(columns * lines);
    for place in 0..columns * lines {
        let line = area.column(place / lines, columns, ui.px(14)).row(place % lines, lines, 0);
        let section = first + place;
        let (ticks, best) = (grading.section_ticks[section], outcome.best_sections[section]);
        if section + 1 == reached && ticks == 0 {
            let spent = outcome.score.ticks.saturating_sub(grading.section_ticks.iter().sum());
            side_table::paint_unfinished_section(canvas, line, section, spent, best, ui);
        } else {
            side_table::paint_section(canvas, line, section, ticks, best, ui);
        }
    }
}

/// The scores' curves, against time.
fn paint_chart(canvas: &mut Canvas, area: Rect, outcome: &Outcome, ui: &Ui) {
    let mut all = Vec::new();
    if let Some(old_best) = &outcome.old_best {
        all.push(Series { name: ui.say(text::BEST), is_baseline: true, points: curve(old_best) });
    }
    all.push(Series { name: ui.say(text::THIS_RUN), is_baseline: false, points: curve(&outcome.score) });

    let x_label = |ticks: u64| Figure::Time(ticks as u32, 0).to_string();
    let y_label = |value: u64| value.to_string();
    ui.chart(canvas, area, &all, [&x_label, &y_label]);
}

/// A score's samples are evenly spaced in time. Each is given its tick.
fn curve(score: &Score) -> Vec<(u64, u64)> {
    let mut points = vec![(0, 0)];
    for (sample, &value) in (1..).zip(&score.curve) {
        let tick = u64::from(score.ticks) * sample / score.curve.len() as u64;
        points.push((tick, value));
    }
    points
}
