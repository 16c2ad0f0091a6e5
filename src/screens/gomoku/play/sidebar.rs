//! What stands beside the board: the status line, the latest moves and the buttons.

use crate::gfx::{Align, Canvas, Rect, Size};
use crate::gomoku::{Contest, Game, Seat, Stone, Terms};
use crate::input::Command;
use crate::screens::Context;
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::status;
use crate::text::{common, gomoku as text};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::theme;

const BUTTONS: [Command; 4] = [Command::Undo, Command::Redo, Command::Hint, Command::NewGame];

pub struct Layout {
    pub board: BoardView,
    status: Rect,
    /// Empty in a plain game between two people, which has nothing to say there.
    players: Rect,
    moves: Rect,
    pub buttons: [(Command, Rect); BUTTONS.len()],
}

impl Layout {
    pub fn new(contest: &Contest, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let (room, gap, size) = (ui.content().inset(ui.px(10)), ui.px(8), contest.game.board().size());
        let (side_width, status_height, button_height) = (ui.px(188), ui.px(58), ui.px(30));
        let mut commands = BUTTONS;
        if contest.is_over() {
            commands[2] = Command::Review;
        }
        let has_players = contest.terms != Terms::default();
        let beside = BoardView::fit(size, Rect { w: room.w - side_width - gap - ui.px(4), ..room }, cx);
        let between =
            BoardView::fit(size, Rect { h: room.h - status_height - button_height - 2 * gap, ..room }, cx);
        if beside.area.w >= between.area.w {
            let mut area =
                room.centred(Size::new(beside.area.w + gap + ui.px(4) + side_width, beside.area.h));
            let board = BoardView::fit(size, area.cut_left(beside.area.w), cx);
            let mut side = area.cut_right(side_width).inset_xy(0, -ui.px(2));
            let status = side.cut_top(status_height);
            let players = if has_players {
                side.cut_top(status_height + gap).cut_bottom(status_height)
            } else {
                Rect::default()
            };
            let buttons = side.cut_bottom(2 * button_height + gap);
            let buttons = std::array::from_fn(|index| {
                (commands[index], buttons.column(index % 2, 2, ui.px(4)).row(index / 2, 2, gap))
            });
            Layout { board, status, players, moves: side.inset_xy(0, gap), buttons }
        } else {
            let height = between.area.h + status_height + button_height + 2 * gap;
            let mut area =
                room.centred(Size::new(between.area.w.max(2 * side_width + gap).min(room.w), height));
            let (top, buttons) = (area.cut_top(status_height), area.cut_bottom(button_height));
            let (status, players) = if has_players {
                (top.column(0, 2, gap), top.column(1, 2, gap))
            } else {
                (top, Rect::default())
            };
            let buttons = std::array::from_fn(|index| {
                (commands[index], buttons.column(index, BUTTONS.len(), ui.px(4)))
            });
            Layout {
                board: BoardView::fit(size, area.inset_xy(0, gap), cx),
                status,
                players,
                moves: Rect::default(),
                buttons,
            }
        }
    }

    /// Paints all but the board. `beat` counts up while the computer thinks.
    pub fn paint(&self, canvas: &mut Canvas, contest: &Contest, beat: Option<usize>, cx: &Context) {
        let game = &contest.game;
        self.paint_status(canvas, contest, beat, cx);
        if !self.players.is_empty() {
            self.paint_players(canvas, contest, cx);
        }
        if self.moves.h > cx.ui.px(64) {
            self.paint_moves(canvas, game, cx);
        }
        for (command, area) in self.buttons {
            let (label, enabled) = match command {
                Command::Undo => (text::UNDO, !game.moves().is_empty()),
                Command::Redo => (common::REDO, game.can_redo()),
                Command::Hint => (text::HINT, beat.is_none()),
                Command::Review => (text::REVIEW, true),
                _ => (text::RESTART, !game.moves().is_empty()),
            };
            cx.ui.mouse_button(canvas, area, cx.ui.say(label), enabled);
        }
    }

    fn paint_status(&self, canvas: &mut Canvas, contest: &Contest, beat: Option<usize>, cx: &Context) {
        let (ui, over) = (&cx.ui, contest.is_over());
        ui.edged_panel(canvas, self.status, if over { theme::ACCENT } else { theme::EDGE }, theme::PANEL);
        let mut inside = self.status.inset(ui.px(8));
        let (stone, headline) = status::headline(contest);
        let icon = inside.cut_left(ui.px(34)).centred(Size::square(ui.px(34)));
        inside.cut_left(ui.px(8));
        ui.plate(canvas, icon, theme::WOOD);
        match stone {
            Some(stone) => cx.skins.board.paint_stone(canvas, icon.inset(ui.px(4)), stone, 255),
            None => canvas.text(icon, ui.body().colored(theme::INK).centred(), if over { "=" } else { "?" }),
        }
        let color = if over { theme::ACCENT } else { theme::TEXT };
        canvas.text(inside.row(0, 2, 0), ui.body().colored(color), ui.say(headline));
        let mut line = inside.row(1, 2, 0);
        let dots = line.cut_right(ui.px(24)).centred(Size::new(ui.px(24), ui.px(6)));
        let (detail, numbers) = status::detail(contest);
        canvas.text(line, ui.small(), detail.filled(ui.language, &numbers));
        for (index, beat) in (0..3).filter_map(|index| Some((index, beat?))) {
            canvas.fill(
                dots.column(index, 3, ui.px(3)),
                if beat % 3 == index { theme::ACCENT } else { theme::EDGE },
            );
        }
    }

    /// Each seat's colour, name and clock.
    fn paint_players(&self, canvas: &mut Canvas, contest: &Contest, cx: &Context) {
        let ui = &cx.ui;
        ui.panel(canvas, self.players);
        for seat in Seat::BOTH {
            let mut line = self.players.inset(ui.px(6)).row(seat as usize, 2, ui.px(2));
            let icon = line.cut_left(line.h + ui.px(6)).cut_left(line.h);
            ui.plate(canvas, icon, theme::WOOD);
            contest
                .colour(seat)
                .into_iter()
                .for_each(|stone| cx.skins.board.paint_stone(canvas, icon.inset(ui.px(3)), stone, 255));
            let font = ui.small().colored(if seat == contest.to_act() && !contest.is_over() {
                theme::ACCENT
            } else {
                theme::DIM
            });
            if let Some(seconds) = contest.time_left(seat).map(|left| left.div_ceil(TICKS_PER_SECOND)) {
                canvas.text(
                    line.cut_right(ui.px(52)),
                    font.aligned(Align::Right),
                    format_args!("{}:{:02}", seconds / 60, seconds % 60),
                );
            }
            canvas.text(line, font, ui.say(status::name_of(seat, contest)));
        }
    }

    fn paint_moves(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        let ui = &cx.ui;
        ui.panel(canvas, self.moves);
        let (mut inside, line) = (self.moves.inset(ui.px(8)), ui.px(22));
        let heading = inside.cut_top(line);
        canvas.text(heading.column(1, 3, 0), ui.small().centred(), ui.say(text::BLACK));
        canvas.text(heading.column(2, 3, 0), ui.small().centred(), ui.say(text::WHITE));
        canvas.fill(inside.cut_top(ui.px(6)).inset_xy(0, ui.px(2)), theme::RAISED);
        // From a set-up position White may begin.
        let gap = usize::from(
            game.moves().first().and_then(|&first| game.board().get(first)) == Some(Stone::White),
        );
        let pairs = (gap + game.moves().len()).div_ceil(2);
        for pair in pairs.saturating_sub((inside.h / line) as usize)..pairs {
            let row = inside.cut_top(line);
            let number = row.column(0, 3, ui.px(12));
            canvas.text(
                number,
                ui.small().aligned(Align::Right),
                format_args!("{}.", (2 * pair + 1 - gap).max(1)),
            );
            let spot = |index: usize| game.moves().get((2 * pair + index).checked_sub(gap)?);
            for (index, spot) in (0..2).filter_map(|index| Some((index, spot(index)?))) {
                let color = if game.moves().last() == Some(spot) { theme::ACCENT } else { theme::TEXT };
                canvas.text(row.column(index + 1, 3, 0), ui.body().colored(color).centred(), spot);
            }
        }
    }
}
