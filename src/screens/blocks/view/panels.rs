//! The panels beside the field: hold, the waiting bricks, the figures and the pace.

use super::figures::Figure;
use super::layout::Layout;
use super::names;
use super::preview::paint_form;
use super::reading::Reading;
use super::well::tile_of;
use crate::blocks::{BrickId, Game, Paint};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::text::{Msg, blocks as text};
use crate::ui::{Ui, theme};

pub fn paint_bricks(canvas: &mut Canvas, layout: &Layout, game: &Game, cx: &Context) {
    let ui = &cx.ui;
    let titled = |canvas: &mut Canvas, area: Rect, title: Msg| {
        ui.panel(canvas, area);
        let mut inside = area.inset(ui.px(5));
        canvas.text(inside.cut_top(ui.px(20)), ui.small().centred(), ui.say(title));
        inside
    };
    let paint = |canvas: &mut Canvas, area: Rect, brick: BrickId, grey: bool| {
        let tile = tile_of(game, Paint::Brick(brick)).greyed_if(grey);
        paint_form(
            canvas,
            area.inset(area.w.min(area.h) / 12),
            layout.well.cell,
            game.form(brick, 0),
            tile,
            cx,
        );
    };
    if !layout.hold.is_empty() {
        let area = titled(canvas, layout.hold, text::HOLD);
        if let Some(held) = game.held_brick() {
            paint(canvas, area, held.brick, !held.may_swap);
        }
    }
    let (area, count) = (titled(canvas, layout.next, text::NEXT), game.rules().previews);
    for (index, brick) in game.previews().enumerate() {
        paint(
            canvas,
            if area.w > 2 * area.h { area.column(index, count, 0) } else { area.row(index, count, 0) },
            brick,
            false,
        );
    }
}

pub fn paint_figures(canvas: &mut Canvas, area: Rect, game: &Game, reading: Reading, best: Figure, ui: &Ui) {
    let (setup, tally) = (game.setup(), game.tally());
    let (score, lines) = ((text::SCORE, Figure::Count(tally.score)), (text::LINES, tally.lines.into()));
    let [main, first, second] = match setup.mode.time_limit() {
        Some(limit) => [score, (text::LEFT, Figure::Time(limit - reading.clock, 1)), lines],
        None if setup.mode.is_race() => {
            let left = setup.mode.lines.saturating_sub(game.progress());
            [
                (text::TIME, Figure::Time(reading.clock, 1)),
                (text::LEFT, left.into()),
                (text::PIECES, tally.pieces.into()),
            ]
        }
        None => [score, (text::LEVEL, tally.level.into()), lines],
    };
    ui.panel(canvas, area);
    let mut inside = area.inset(ui.px(5));
    let largest = if inside.h < ui.px(100) {
        inside.cut_left(inside.w * 9 / 20)
    } else {
        // Where the level rises, it is the rule set that gives a game its character.
        let title = if setup.mode.spec().levels_up {
            names::of_rules(setup.rules)
        } else {
            names::of_mode(setup.mode)
        };
        canvas.text(inside.cut_top(ui.px(24)), ui.body().centred(), ui.say(title.name));
        canvas.fill(inside.cut_top(ui.px(6)).inset(ui.px(2)), theme::RAISED);
        best.paint(canvas, inside.cut_bottom(ui.px(38)), text::BEST, ui.body(), ui);
        inside.cut_top(ui.px(48))
    };
    main.1.paint(canvas, largest, main.0, ui.figures().colored(theme::ACCENT), ui);
    for (index, (label, figure)) in [first, second].into_iter().enumerate() {
        figure.paint(canvas, inside.column(index, 2, 0), label, ui.body(), ui);
    }
}

/// How fast and how cleanly the player is going.
pub fn paint_pace(canvas: &mut Canvas, area: Rect, game: &Game, reading: Reading, ui: &Ui) {
    if area.is_empty() {
        return;
    }
    let lines = [
        (text::TIME, Figure::Time(reading.clock, 0)),
        (text::PER_SECOND, Figure::per_second(reading.pieces, reading.clock)),
        (text::KEYS_EACH, Figure::Ratio(reading.keys, reading.pieces)),
        (text::FAULTS, game.tally().faults.into()),
    ];
    // Practice has no clock, and a timed mode shows it already.
    let mode = game.setup().mode;
    let lines = &lines[if mode.is_sandbox() { 2 } else { usize::from(mode.is_timed()) }..];
    let is_strip = area.w > 4 * area.h;
    ui.panel(canvas, area);
    for (index, &(label, figure)) in lines.iter().enumerate() {
        let mut line = match is_strip {
            true => {
                let (column, wanted) = (
                    area.inset_xy(ui.px(4), 0).column(index, lines.len(), 0),
                    ui.small().width(format_args!("{} {figure}", ui.say(label))),
                );
                column.inset_xy((column.w - wanted).max(0) / 2, 0)
            }
            false => area.inset(ui.px(6)).row(index, lines.len(), 0),
        };
        let value = line.cut_right(ui.small().width(figure));
        canvas.text(line, ui.small(), ui.small().shorten(ui.say(label), line.w));
        canvas.text(value, ui.small().colored(theme::TEXT), figure);
    }
}
