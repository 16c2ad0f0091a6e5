//! The score, or the time in a race, and the figures that go with it.

use super::live::LiveFigures;
use super::standing::{News, Standing};
use super::{Figure, LABEL_HEIGHT, Labelled, labelled, paint_in_line};
use crate::blocks::{Game, GarbageSource, LAST_LEVEL, ModeKind, Ranking};
use crate::gfx::{Canvas, Rect};
use crate::screens::blocks::view::names;
use crate::text::blocks as text;
use crate::ui::Ui;

// Lengths in unscaled pixels.
const PADDING: i32 = 6;
const TITLE_HEIGHT: i32 = 22;
const PAIR_HEIGHT: i32 = 43;
const PAIR_GAP: i32 = 6;
const BAR_HEIGHT: i32 = 9;
const LINE_HEIGHT: i32 = 19;
const NEWS_WIDTH: i32 = 150;

/// Of the panel beside a field with cells of this size.
pub fn height(cell: i32, ui: &Ui) -> i32 {
    let fixed = 2 * PADDING + TITLE_HEIGHT + LABEL_HEIGHT + PAIR_HEIGHT + BAR_HEIGHT + 2 * LINE_HEIGHT;
    ui.px(fixed) + (cell * 9 / 4).max(ui.px(33))
}

/// Of the panel above such a field, which has the main figure alone.
pub fn low_height(cell: i32, ui: &Ui) -> i32 {
    ui.px(PADDING + LABEL_HEIGHT) + (cell * 8 / 5).max(ui.px(36))
}

/// In a panel as wide as this, seven digits are still taller than a cell.
pub const MIN_WIDTH_IN_CELLS: i32 = 8;

/// The three figures that matter in the game's mode, the most important first.
pub fn main_figures(game: &Game, live: LiveFigures) -> [Labelled; 3] {
    let mode = game.setup().mode;
    let tally = game.tally();
    let score = labelled(text::SCORE, Figure::Count(tally.score));
    let lines = labelled(text::LINES, tally.lines);
    let level = labelled(text::LEVEL, tally.level);
    let time = labelled(text::TIME, Figure::Time(live.clock, 1));
    let pieces = labelled(text::PIECES, tally.pieces);
    let lines_left = labelled(text::LEFT, mode.lines.saturating_sub(game.progress()));
    let dug = labelled(text::DUG, game.progress());
    if let Some(limit) = mode.time_limit() {
        return [score, labelled(text::LEFT, Figure::Time(limit - live.clock, 1)), lines];
    }
    match game.setup().ranking() {
        Ranking::ShortestTime => [time, lines_left, pieces],
        Ranking::FewestBricks => [pieces, lines_left, lines],
        Ranking::MostRowsDug => [dug, level, lines],
        Ranking::LongestTime => [time, dug, pieces],
        Ranking::HighestGrade => [
            labelled(text::GRADE, Figure::Grade(game.grading().grade)),
            labelled(text::LEVEL, Figure::OutOf(tally.level, game.section_goal())),
            score,
        ],
        _ if mode.spec().garbage == GarbageSource::Rubble => [score, level, lines_left],
        Ranking::HighestScore | Ranking::Unranked => [score, level, lines],
    }
}

/// Beside the field.
pub fn paint(canvas: &mut Canvas, area: Rect, game: &Game, live: LiveFigures, standing: Standing, ui: &Ui) {
    let [main, left, right] = main_figures(game, live);
    let mut inside = area.inset(ui.px(PADDING));
    let title = inside.cut_top(ui.px(TITLE_HEIGHT));
    let lines = inside.cut_bottom(2 * ui.px(LINE_HEIGHT));
    let bar = inside.cut_bottom(ui.px(BAR_HEIGHT));
    let pair = inside.cut_bottom(ui.px(PAIR_HEIGHT)).inset(ui.px(2));

    ui.panel(canvas, area);
    let name = title_of(game, ui);
    let font = ui.body().or_smaller(ui.small(), name, title.w);
    canvas.text(title.moved(0, -ui.px(1)), font.centred(), font.shorten(name, title.w));
    ui.sunken(canvas, inside);
    main.figure.paint(
        canvas,
        inside.inset_xy(ui.px(3), 0).moved(0, ui.px(1)),
        main.label,
        ui.theme.accent,
        ui,
    );
    left.figure.paint(canvas, pair.column(0, 2, ui.px(PAIR_GAP)), left.label, ui.theme.text, ui);
    right.figure.paint(canvas, pair.column(1, 2, ui.px(PAIR_GAP)), right.label, ui.theme.text, ui);
    paint_goal_bar(canvas, bar.inset(ui.px(1)), game, live, ui);
    paint_last_lines(canvas, lines, game, live, standing, ui);
}

/// Above the field: the main figure in `area`, and the rest in `line`.
pub fn paint_low(
    canvas: &mut Canvas,
    [area, line]: [Rect; 2],
    game: &Game,
    live: LiveFigures,
    standing: Standing,
    ui: &Ui,
) {
    let [main, left, right] = main_figures(game, live);
    ui.panel(canvas, area);
    main.figure.paint(canvas, area.inset_xy(ui.px(PADDING), ui.px(4)), main.label, ui.theme.accent, ui);

    ui.panel(canvas, line);
    let mut inside = line.inset(ui.px(4));
    let mut best = standing.best.map(|best| labelled(text::BEST, best));
    if let Some(news) = standing.news {
        news.paint(canvas, inside.cut_right(ui.px(NEWS_WIDTH)), ui);
        best = None;
    }
    let time = if game.setup().mode.is_timed() { None } else { Some(time_line(live)) };
    paint_in_line(canvas, inside, [left, right].into_iter().chain(time).chain(best), ui);
}

/// In a marathon, it is the rule set that gives a game its character.
fn title_of<'a>(game: &'a Game, ui: &Ui) -> &'a str {
    let setup = game.setup();
    if setup.mode.kind == ModeKind::Marathon {
        names::ruleset_title(&setup.rules, ui)
    } else {
        ui.say(names::of_mode(setup.mode).name)
    }
}

fn time_line(live: LiveFigures) -> Labelled {
    labelled(text::TIME, Figure::Time(live.clock, 0))
}

/// How near the end is. An endless game has a plain rule in its place.
fn paint_goal_bar(canvas: &mut Canvas, bar: Rect, game: &Game, live: LiveFigures, ui: &Ui) {
    let mode = game.setup().mode;
    let (done, total) = match mode.time_limit() {
        Some(limit) => (live.clock, limit),
        None if let Some((passed, length)) = game.roll_progress() => (passed, length),
        None if game.setup().is_graded() => (game.tally().level, LAST_LEVEL),
        None => (game.progress(), mode.lines),
    };
    if total > 0 {
        ui.progress_bar(canvas, bar, done as usize, total as usize, ui.theme.info);
    } else {
        canvas.fill(Rect { y: bar.centre().y, h: ui.px(1), ..bar }, ui.theme.edge);
    }
}

/// There is room for two. The best comes last, and the news or the time before it.
fn paint_last_lines(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    live: LiveFigures,
    standing: Standing,
    ui: &Ui,
) {
    let mode = game.setup().mode;
    let tally = game.tally();
    let font = ui.small().colored(ui.theme.text);
    let line = |index| area.row(index, 2, 0).inset_xy(ui.px(3), 0);
    let pieces = labelled(text::PIECES, tally.pieces);
    let level = labelled(text::LEVEL, tally.level);
    let [first, second] = if game.setup().ranking().is_by_time() {
        [level, labelled(text::LINES, tally.lines)]
    } else if mode.is_timed() {
        [level, pieces]
    } else if game.setup().ranking() == Ranking::FewestBricks {
        [time_line(live), level]
    } else {
        [time_line(live), pieces]
    };

    match standing.news {
        // The table of sections has the lead, and the clock must stay in view.
        Some(_) if game.setup().is_graded() => {
            first.figure.paint_line(canvas, line(0), first.label, font, ui)
        }
        Some(News::NewBest) | None => first.figure.paint_line(canvas, line(0), first.label, font, ui),
        Some(lead) => lead.paint(canvas, area.row(0, 2, 0), ui),
    }
    if let Some(news @ News::NewBest) = standing.news {
        // The old best is of no more interest, so the news takes its line.
        news.paint(canvas, area.row(1, 2, 0), ui);
    } else {
        let last = standing.best.map_or(second, |best| labelled(text::BEST, best));
        last.figure.paint_line(canvas, line(1), last.label, font, ui);
    }
}
