//! The panels beside the field: hold, the waiting bricks, the figures and the pace.

use super::figures::Figure;
use super::layout::Layout;
use super::live_figures::LiveFigures;
use super::names;
use super::preview::paint_form;
use super::well::tile_of;
use crate::blocks::{BrickId, Game, Paint};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::text::{Msg, blocks as text};
use crate::ui::Ui;

#[derive(Clone, Copy)]
struct Labelled {
    label: Msg,
    figure: Figure,
}

fn labelled(label: Msg, figure: impl Into<Figure>) -> Labelled {
    Labelled { label, figure: figure.into() }
}

/// The held brick and those that come next.
pub fn paint_bricks(canvas: &mut Canvas, layout: &Layout, game: &Game, cx: &Context) {
    let paint_brick = |canvas: &mut Canvas, area: Rect, brick: BrickId, is_grey: bool| {
        let tile = tile_of(game, Paint::Brick(brick)).greyed_if(is_grey);
        let inside = area.inset(area.w.min(area.h) / 12);
        paint_form(canvas, inside, layout.well.cell, game.form(brick, 0), tile, cx);
    };
    if !layout.hold.is_empty() {
        let area = paint_titled_panel(canvas, layout.hold, text::HOLD, &cx.ui);
        if let Some(held) = game.held_brick() {
            paint_brick(canvas, area, held.brick, !held.may_swap);
        }
    }
    let area = paint_titled_panel(canvas, layout.next, text::NEXT, &cx.ui);
    let count = game.rules().previews;
    for (index, brick) in game.previews().enumerate() {
        let place =
            if area.w > 2 * area.h { area.column(index, count, 0) } else { area.row(index, count, 0) };
        paint_brick(canvas, place, brick, false);
    }
}

/// Returns the room below the title.
fn paint_titled_panel(canvas: &mut Canvas, area: Rect, title: Msg, ui: &Ui) -> Rect {
    ui.panel(canvas, area);
    let mut inside = area.inset(ui.px(5));
    canvas.text(inside.cut_top(ui.px(20)), ui.small().centred(), ui.say(title));
    inside
}

/// The three figures that matter in the game's mode, the most important first.
fn main_figures(game: &Game, live: LiveFigures) -> [Labelled; 3] {
    let mode = game.setup().mode;
    let tally = game.tally();
    let score = labelled(text::SCORE, Figure::Count(tally.score));
    let lines = labelled(text::LINES, tally.lines);
    if let Some(limit) = mode.time_limit() {
        [score, labelled(text::LEFT, Figure::Time(limit - live.clock, 1)), lines]
    } else if mode.is_race() {
        let time = labelled(text::TIME, Figure::Time(live.clock, 1));
        let lines_left = labelled(text::LEFT, mode.lines.saturating_sub(game.progress()));
        [time, lines_left, labelled(text::PIECES, tally.pieces)]
    } else {
        [score, labelled(text::LEVEL, tally.level), lines]
    }
}

pub fn paint_figures(canvas: &mut Canvas, area: Rect, game: &Game, live: LiveFigures, best: Figure, ui: &Ui) {
    ui.panel(canvas, area);
    let mut inside = area.inset(ui.px(5));
    let is_strip = inside.h < ui.px(100);
    let main_area = if is_strip {
        inside.cut_left(inside.w * 9 / 20)
    } else {
        // Where the level rises, it is the rule set that gives a game its character.
        let setup = game.setup();
        let title = if setup.mode.spec().levels_up {
            names::of_rules(setup.rules)
        } else {
            names::of_mode(setup.mode)
        };
        canvas.text(inside.cut_top(ui.px(24)), ui.body().centred(), ui.say(title.name));
        canvas.fill(inside.cut_top(ui.px(6)).inset(ui.px(2)), ui.theme.raised);
        best.paint(canvas, inside.cut_bottom(ui.px(38)), text::BEST, ui.body(), ui);
        inside.cut_top(ui.px(48))
    };
    let [main, left, right] = main_figures(game, live);
    main.figure.paint(canvas, main_area, main.label, ui.figures().colored(ui.theme.accent), ui);
    left.figure.paint(canvas, inside.column(0, 2, 0), left.label, ui.body(), ui);
    right.figure.paint(canvas, inside.column(1, 2, 0), right.label, ui.body(), ui);
}

/// How fast and how cleanly the player is going.
pub fn paint_pace(canvas: &mut Canvas, area: Rect, game: &Game, live: LiveFigures, ui: &Ui) {
    if area.is_empty() {
        return;
    }
    let time = labelled(text::TIME, Figure::Time(live.clock, 0));
    let speed = labelled(text::PER_SECOND, Figure::per_second(live.pieces, live.clock));
    let keys = labelled(text::KEYS_EACH, Figure::Ratio(live.keys, live.pieces));
    let faults = labelled(text::FAULTS, game.tally().faults);
    // Practice has no clock, and a timed mode shows it already.
    let mode = game.setup().mode;
    let lines: &[Labelled] = if mode.is_sandbox() {
        &[keys, faults]
    } else if mode.is_timed() {
        &[speed, keys, faults]
    } else {
        &[time, speed, keys, faults]
    };

    ui.panel(canvas, area);
    let is_strip = area.w > 4 * area.h;
    for (index, &Labelled { label, figure }) in lines.iter().enumerate() {
        let mut line = if is_strip {
            let column = area.inset_xy(ui.px(4), 0).column(index, lines.len(), 0);
            let width = ui.small().width(format_args!("{} {figure}", ui.say(label)));
            column.inset_xy((column.w - width).max(0) / 2, 0)
        } else {
            area.inset(ui.px(6)).row(index, lines.len(), 0)
        };
        let value = line.cut_right(ui.small().width(figure));
        canvas.text(line, ui.small(), ui.small().shorten(ui.say(label), line.w));
        canvas.text(value, ui.small().colored(ui.theme.text), figure);
    }
}
