//! Painting what stands beside the board: the status, the players, the latest moves and the buttons.

use super::layout::Layout;
use crate::gfx::{Align, Canvas, Rect, Size};
use crate::gomoku::{Contest, Game, Seat, Stone};
use crate::input::Command;
use crate::screens::Context;
use crate::screens::gomoku::view::board::OPAQUE;
use crate::screens::gomoku::view::status;
use crate::text::{common, gomoku as text};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Ui, colors};

const THINKING_DOTS: usize = 3;

/// `thinking_step` counts up while the computer thinks.
pub fn paint(
    canvas: &mut Canvas,
    layout: &Layout,
    contest: &Contest,
    thinking_step: Option<usize>,
    cx: &Context,
) {
    let ui = &cx.ui;
    let game = &contest.game;
    paint_status(canvas, layout.status, contest, thinking_step, cx);
    if !layout.players.is_empty() {
        paint_players(canvas, layout.players, contest, cx);
    }
    if layout.moves.h > ui.px(64) {
        paint_moves(canvas, layout.moves, game, ui);
    }

    let has_moves = !game.moves().is_empty();
    for (command, area) in layout.buttons {
        let (label, is_enabled) = match command {
            Command::Undo => (text::UNDO, has_moves),
            Command::Redo => (common::REDO, game.can_redo()),
            Command::Hint => (text::HINT, thinking_step.is_none()),
            Command::Review => (text::REVIEW, true),
            _ => (text::RESTART, has_moves),
        };
        ui.mouse_button(canvas, area, ui.say(label), is_enabled);
    }
}

fn paint_status(
    canvas: &mut Canvas,
    area: Rect,
    contest: &Contest,
    thinking_step: Option<usize>,
    cx: &Context,
) {
    let ui = &cx.ui;
    let is_over = contest.is_over();
    let headline = status::headline(contest);
    ui.edged_panel(canvas, area, if is_over { ui.theme.accent } else { ui.theme.edge }, ui.theme.panel);
    let mut inside = area.inset(ui.px(8));

    let icon = inside.cut_left(ui.px(34)).centred(Size::square(ui.px(34)));
    inside.cut_left(ui.px(8));
    ui.plate(canvas, icon, colors::WOOD);
    if let Some(stone) = headline.stone {
        cx.skins.board.paint_stone(canvas, icon.inset(ui.px(4)), stone, OPAQUE);
    } else {
        let sign = if is_over { "=" } else { "?" };
        canvas.text(icon, ui.body().colored(colors::INK).centred(), sign);
    }

    let color = if is_over { ui.theme.accent } else { ui.theme.text };
    canvas.text(inside.row(0, 2, 0), ui.body().colored(color), ui.say(headline.message));

    let mut second_line = inside.row(1, 2, 0);
    let dots = second_line.cut_right(ui.px(24)).centred(Size::new(ui.px(24), ui.px(6)));
    let detail = status::detail(contest);
    canvas.text(second_line, ui.small(), detail.message.filled(ui.language, &detail.numbers));
    if let Some(step) = thinking_step {
        paint_thinking_dots(canvas, dots, step, ui);
    }
}

fn paint_thinking_dots(canvas: &mut Canvas, area: Rect, step: usize, ui: &Ui) {
    for index in 0..THINKING_DOTS {
        let color = if index == step % THINKING_DOTS { ui.theme.accent } else { ui.theme.edge };
        canvas.fill(area.column(index, THINKING_DOTS, ui.px(3)), color);
    }
}

fn paint_players(canvas: &mut Canvas, area: Rect, contest: &Contest, cx: &Context) {
    let ui = &cx.ui;
    ui.panel(canvas, area);
    for seat in Seat::BOTH {
        let line = area.inset(ui.px(6)).row(seat as usize, 2, ui.px(2));
        paint_player(canvas, line, seat, contest, cx);
    }
}

/// The seat's colour, name and clock.
fn paint_player(canvas: &mut Canvas, mut line: Rect, seat: Seat, contest: &Contest, cx: &Context) {
    let ui = &cx.ui;
    let icon = line.cut_left(line.h + ui.px(6)).cut_left(line.h);
    ui.plate(canvas, icon, colors::WOOD);
    if let Some(stone) = contest.colour(seat) {
        cx.skins.board.paint_stone(canvas, icon.inset(ui.px(3)), stone, OPAQUE);
    }

    let has_turn = seat == contest.to_act() && !contest.is_over();
    let font = ui.small().colored(if has_turn { ui.theme.accent } else { ui.theme.dim });
    if let Some(ticks) = contest.time_left(seat) {
        let seconds = ticks.div_ceil(TICKS_PER_SECOND);
        let clock = line.cut_right(ui.px(52));
        canvas.text(clock, font.aligned(Align::Right), format_args!("{}:{:02}", seconds / 60, seconds % 60));
    }
    canvas.text(line, font, ui.say(status::player_name(seat, contest)));
}

/// A table of as many of the latest moves as fit: a number, Black's move and White's.
fn paint_moves(canvas: &mut Canvas, area: Rect, game: &Game, ui: &Ui) {
    ui.panel(canvas, area);
    let mut inside = area.inset(ui.px(8));
    let row_height = ui.px(22);

    let heading = inside.cut_top(row_height);
    canvas.text(heading.column(1, 3, 0), ui.small().centred(), ui.say(text::BLACK));
    canvas.text(heading.column(2, 3, 0), ui.small().centred(), ui.say(text::WHITE));
    canvas.fill(inside.cut_top(ui.px(6)).inset_xy(0, ui.px(2)), ui.theme.raised);

    let row_count = (blank_cells(game) + game.moves().len()).div_ceil(2);
    let visible_rows = (inside.h / row_height) as usize;
    for row in row_count.saturating_sub(visible_rows)..row_count {
        paint_move_row(canvas, inside.cut_top(row_height), row, game, ui);
    }
}

fn paint_move_row(canvas: &mut Canvas, area: Rect, row: usize, game: &Game, ui: &Ui) {
    let blanks = blank_cells(game);
    let number = (2 * row + 1 - blanks).max(1);
    canvas.text(area.column(0, 3, ui.px(12)), ui.small().aligned(Align::Right), format_args!("{number}."));

    for column in 0..2 {
        if let Some(index) = (2 * row + column).checked_sub(blanks)
            && let Some(spot) = game.moves().get(index)
        {
            let color = if game.moves().last() == Some(spot) { ui.theme.accent } else { ui.theme.text };
            canvas.text(area.column(column + 1, 3, 0), ui.body().colored(color).centred(), spot);
        }
    }
}

/// From a set-up position White may begin, which leaves Black's first cell in the table blank.
fn blank_cells(game: &Game) -> usize {
    match game.moves().first() {
        Some(&first) if game.board().get(first) == Some(Stone::White) => 1,
        _ => 0,
    }
}
