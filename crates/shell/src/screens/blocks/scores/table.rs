//! The best games of one category, in columns, with medals for the first three.

use crate::blocks::Ranking;
use crate::gfx::{Align, Canvas, Font, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::figures::{Figure, Labelled, labelled, result_label};
use crate::skin::Icon;
use crate::store::blocks::scores::{Score, Table};
use crate::text::{Phrase, blocks as text};
use crate::ui::{Menu, Ui};

// Lengths in unscaled pixels.
const MEDAL_WIDTH: i32 = 26;
const PLACE_WIDTH: i32 = 22;

const DATE_WIDTH: i32 = 104;
/// A narrower row has no column for the lines.
const MIN_WIDTH_FOR_LINES: i32 = 380;

/// A row's areas for the medal and the place, and for the result, the lines, another figure and the date.
fn columns(mut row: Rect, ui: &Ui) -> ([Rect; 2], [Rect; 4]) {
    let has_lines = row.w >= ui.px(MIN_WIDTH_FOR_LINES);
    let place = [row.cut_left(ui.px(MEDAL_WIDTH)), row.cut_left(ui.px(PLACE_WIDTH))];
    row.cut_right(ui.px(6));
    let date = row.cut_right(ui.px(DATE_WIDTH).max(row.w * 3 / 10));
    let other = row.cut_right(if has_lines { row.w * 2 / 7 } else { row.w * 3 / 8 });
    let lines = row.cut_right(if has_lines { row.w / 3 } else { 0 });
    (place, [row, lines, other, date])
}

pub fn paint(canvas: &mut Canvas, names_line: Rect, rows: Rect, table: &Table, menu: &Menu, cx: &Context) {
    let ui = &cx.ui;
    let mut last_row = Rect::default();
    menu.paint_with(canvas, table.best.len(), rows, ui, |canvas, index, row| {
        paint_row(canvas, row, index, &table.best[index], cx);
        last_row = row;
    });
    paint_names(canvas, names_line, last_row, table, ui);

    // The places that are still to be won.
    for index in table.best.len()..Table::PLACES {
        last_row = last_row.moved(0, last_row.h);
        if last_row.bottom() <= rows.bottom() {
            let ([_, number], [result, .., date]) = columns(last_row, ui);
            canvas.text(number, ui.small().aligned(Align::Right), index + 1);
            let rule = Rect::new(
                result.x + ui.px(12),
                result.centre().y,
                date.right() - result.x - ui.px(12),
                ui.px(2),
            );
            canvas.fill(rule, ui.theme.raised);
        }
    }
}

fn paint_place(canvas: &mut Canvas, [medal_area, number]: [Rect; 2], index: usize, ui: &Ui) {
    if let Some(medal) = Icon::MEDALS.get(index) {
        medal.paint(canvas, medal_area.inset(-ui.px(1)));
    }
    canvas.text(number, ui.small().aligned(Align::Right), index + 1);
}

/// The two after the result. A narrow row has only the second.
fn other_figures(score: &Score) -> [Labelled; 2] {
    let lines = labelled(text::LINES, score.lines);
    let time = labelled(text::TIME, Figure::Time(score.ticks, 0));
    match score.ranking() {
        Ranking::ShortestTime | Ranking::LongestTime => [lines, labelled(text::PIECES, score.pieces)],
        Ranking::HighestGrade => [time, labelled(text::LEVEL, score.level)],
        _ => [lines, time],
    }
}

fn paint_names(canvas: &mut Canvas, line: Rect, row: Rect, table: &Table, ui: &Ui) {
    let line = line.inset_xy(0, ui.px(2));
    let best = &table.best[0];
    let [second, third] = other_figures(best).map(|figure| figure.label);
    let names = [result_label(best.ranking()), second, third, text::DATE];
    canvas.fill(line, ui.theme.ground);
    let (_, areas) = columns(Rect { y: line.y, h: line.h, ..row }, ui);
    for (area, name) in areas.into_iter().zip(names) {
        if !area.is_empty() {
            canvas.text(area, ui.small().aligned(Align::Right), ui.say(name));
        }
    }
}

fn paint_row(canvas: &mut Canvas, row: Rect, index: usize, score: &Score, cx: &Context) {
    let ui = &cx.ui;
    let (place, areas) = columns(row, ui);
    paint_place(canvas, place, index, ui);
    let color = if index < Icon::MEDALS.len() { ui.theme.accent } else { ui.theme.text };

    let [second, third] = other_figures(score).map(|other| other.figure);
    let cells = [
        (Figure::result(score).to_string(), ui.body().colored(color)),
        (second.to_string(), ui.small().colored(ui.theme.text)),
        (third.to_string(), ui.small().colored(ui.theme.text)),
        (cx.desktop.local_time(score.time).date().to_string(), ui.small()),
    ];
    for (area, (words, font)) in areas.into_iter().zip(cells) {
        if !area.is_empty() {
            let font = font.fitted(Font::MIN_SIZE, &words, area.w - ui.px(6));
            canvas.text(area, font.aligned(Align::Right), words);
        }
    }
}

/// The help for a row.
pub fn details(score: &Score, cx: &Context) -> Phrase {
    if cx.settings.expert_figures {
        let pace = Figure::per_second(score.pieces, score.ticks);
        text::EXPERT_DETAILS
            .with([pace, Figure::Ratio(score.keys, score.pieces), score.faults.into()].map(Phrase::of))
    } else {
        text::SCORE_DETAILS
            .with([score.lines.into(), score.pieces.into(), Figure::Time(score.ticks, 0)].map(Phrase::of))
    }
}
