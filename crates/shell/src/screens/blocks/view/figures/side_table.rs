//! Under the queue: the times of the arcade's sections, or how often the console has dealt each brick.

use super::Figure;
use super::live::LiveFigures;
use crate::blocks::{Game, LAST_LEVEL, LEVELS_PER_SECTION, Letter, Paint, SECTIONS};
use crate::gfx::{Align, Canvas, Font, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::preview::paint_form;
use crate::screens::blocks::view::well::tile_of;
use crate::text::blocks as text;
use crate::ui::Ui;

// Lengths in unscaled pixels.
const PADDING: i32 = 6;
const LINE_HEIGHT: i32 = 17;
const MAX_BRICK_HEIGHT: i32 = 30;

/// In the console's own order.
const LETTERS: [Letter; 7] = [Letter::T, Letter::J, Letter::Z, Letter::O, Letter::S, Letter::L, Letter::I];

/// The ticks of each section. 0 stands for one that has not been played.
pub type SectionTicks = [u32; SECTIONS];

pub fn paint(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    live: LiveFigures,
    best: SectionTicks,
    cx: &Context,
) {
    if area.h < cx.ui.px(2 * PADDING + 4 * LINE_HEIGHT) {
        return;
    }
    if game.setup().is_graded() {
        paint_sections(canvas, area, game, live, best, &cx.ui);
    } else if game.rules().timing.is_console() && game.setup().has_only_tetrominoes() {
        paint_counts(canvas, area, game, cx);
    }
}

fn paint_sections(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    live: LiveFigures,
    best: SectionTicks,
    ui: &Ui,
) {
    let line_height = ui.px(LINE_HEIGHT);
    let count = ((area.h - ui.px(2 * PADDING)) / line_height - 1).min(SECTIONS as i32) as usize;
    let panel = Rect { h: (count as i32 + 1) * line_height + ui.px(2 * PADDING), ..area };
    ui.panel(canvas, panel);
    let mut inside = panel.inset(ui.px(PADDING));
    canvas.text(inside.cut_top(line_height), ui.small().centred(), ui.say(text::SECTIONS));

    let present = (game.tally().level / LEVELS_PER_SECTION) as usize;
    let ticks = game.grading().section_ticks;
    // In a low window the earliest give way.
    let first = (present + 1).saturating_sub(count);
    for section in first..first + count {
        let line = inside.cut_top(line_height);
        if section == present && ticks[section] == 0 {
            canvas.fill(line, ui.theme.ground);
            let spent = live.clock.saturating_sub(game.section_start());
            paint_unfinished_section(canvas, line, section, spent, best[section], ui);
        } else {
            paint_section(canvas, line, section, ticks[section], best[section], ui);
        }
    }
}

/// With the ticks that have been spent in it.
pub fn paint_unfinished_section(
    canvas: &mut Canvas,
    mut line: Rect,
    section: usize,
    spent: u32,
    best: u32,
    ui: &Ui,
) {
    paint_section(canvas, line, section, 0, best, ui);
    line.cut_right(line.w / 3);
    canvas.text(line, ui.small().colored(ui.theme.accent).aligned(Align::Right), Figure::Time(spent, 0));
}

/// Its last level, its time, and how that differs from the best. Before it is played, the best itself.
pub fn paint_section(canvas: &mut Canvas, mut line: Rect, section: usize, ticks: u32, best: u32, ui: &Ui) {
    let goal = ((section as u32 + 1) * LEVELS_PER_SECTION).min(LAST_LEVEL);
    let last = line.cut_right(line.w / 3);
    let right = ui.small().aligned(Align::Right);
    canvas.text(line, ui.small(), goal);
    if ticks > 0 {
        canvas.text(line, right.colored(ui.theme.text), Figure::Time(ticks, 1));
    }
    if ticks > 0 && best > 0 {
        let (sign, color) = if ticks <= best { ('-', ui.theme.good) } else { ('+', ui.theme.danger) };
        let gap = Figure::Seconds(ticks.abs_diff(best), 1);
        let gap = format_args!("{sign}{gap}");
        canvas.text(last, right.colored(color).fitted(Font::MIN_SIZE, gap, last.w), gap);
    } else if best > 0 {
        canvas.text(last, right, Figure::Time(best, 0));
    }
}

/// In two columns, if seven lines would be too low.
fn paint_counts(canvas: &mut Canvas, area: Rect, game: &Game, cx: &Context) {
    let ui = &cx.ui;
    let room = area.h - ui.px(2 * PADDING);
    let columns = if room >= LETTERS.len() as i32 * ui.px(LINE_HEIGHT) { 1 } else { 2 };
    let lines = LETTERS.len().div_ceil(columns);
    let panel = Rect { h: room.min(lines as i32 * ui.px(MAX_BRICK_HEIGHT)) + ui.px(2 * PADDING), ..area };
    ui.panel(canvas, panel);
    let inside = panel.inset(ui.px(PADDING));
    for (index, letter) in LETTERS.into_iter().enumerate() {
        let Some(brick) = (0..LETTERS.len() as u16).find(|&brick| game.letter(brick) == Some(letter)) else {
            continue;
        };
        let mut place = inside.column(index / lines, columns, ui.px(4)).row(index % lines, lines, 0);
        let picture = place.cut_left(place.w / 2).inset(ui.px(2));
        paint_form(
            canvas,
            picture,
            picture.h / 2,
            game.form(brick, 0),
            tile_of(game, Paint::Brick(brick)),
            cx,
        );
        let count = game.feats().droughts.dealt[letter as usize];
        canvas.text(
            place.inset_xy(ui.px(4), 0),
            ui.small().colored(ui.theme.text).aligned(Align::Right),
            count,
        );
    }
}
