//! Where the board, the players, the panels and the buttons of a game go.

use std::array;

use crate::gfx::{Rect, Size};
use crate::gomoku::Contest;
use crate::input::Command;
use crate::screens::Context;
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::props;
use crate::skin::Portrait;
use crate::ui::Ui;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// What a key does too.
    Command(Command),
    OfferDraw,
    Resign,
    /// These two are for a friend at another computer.
    Say,
    Rematch,
}

const BUTTON_COUNT: usize = 6;

// In unscaled pixels.
const MARGIN: i32 = 8;
const GAP: i32 = 6;
const BOARD_GAP: i32 = 12;
/// Of one column, and of each of two.
const MIN_COLUMN_WIDTH: i32 = 184;
const MIN_SIDE_WIDTH: i32 = 164;
const MAX_COLUMN_WIDTH: i32 = 250;
const MIN_COLUMN_HEIGHT: i32 = 420;
const PLAYER_HEIGHT: i32 = 80;
/// Between a player's panel and the portrait in it.
pub const PLAYER_PADDING: i32 = 5;
const STATUS_HEIGHT: i32 = 52;
const BUTTON_HEIGHT: i32 = 30;
/// Of the buttons in two columns.
const GRID_HEIGHT: i32 = 3 * BUTTON_HEIGHT + 2 * GAP;
const MOVES_HEIGHT: i32 = 126;

pub struct Layout {
    pub board: BoardView,
    /// By seat.
    pub players: [Rect; 2],
    /// Next to the player whom it is about.
    pub status: Rect,
    /// The free table at each seat. These and `moves` may be too small to use.
    pub tables: [Rect; 2],
    pub moves: Rect,
    pub buttons: [(Action, Rect); BUTTON_COUNT],
}

impl Layout {
    /// The panels go wherever they leave the board largest.
    pub fn new(contest: &Contest, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let room = ui.content().inset(ui.px(MARGIN));
        let board_in =
            |w, h| BoardView::fit(contest.game.board().size(), Rect::new(0, 0, w, h), cx).bounds().size();
        let beside = board_in(room.w - ui.px(MIN_COLUMN_WIDTH + BOARD_GAP), room.h);
        let between = board_in(room.w, room.h - height_around_board(ui));
        if between.w > beside.w {
            Layout::stacked(contest, room, between, cx)
        } else if room.w - beside.w >= 2 * ui.px(MIN_SIDE_WIDTH + BOARD_GAP) {
            Layout::on_both_sides(contest, room, beside, cx)
        } else {
            Layout::on_one_side(contest, room, beside, cx)
        }
    }

    fn on_both_sides(contest: &Contest, room: Rect, board: Size, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let gap = ui.px(GAP);
        let width = ((room.w - board.w) / 2 - ui.px(BOARD_GAP)).min(ui.px(MAX_COLUMN_WIDTH));
        let mut area = room.centred(Size::new(board.w + 2 * (width + ui.px(BOARD_GAP)), board.h));
        let mut sides = [area.cut_left(width), area.cut_right(width)];

        let portrait_side = (width * 45 / 100 / Portrait::SIDE).max(2) * Portrait::SIDE;
        let player_height = (portrait_side + 2 * ui.px(PLAYER_PADDING)).max(ui.px(PLAYER_HEIGHT));
        let players = sides.each_mut().map(|side| side.cut_top_and_gap(player_height, gap));
        let statuses = sides.each_mut().map(|side| side.cut_top_and_gap(ui.px(STATUS_HEIGHT), gap));

        let [left, right] = &mut sides;
        let grid = left.cut_bottom_and_gap(ui.px(GRID_HEIGHT), gap);
        // The moves leave just room for a bowl.
        let moves_height = if props::are_shown(ui) { right.h - props::side(ui) - gap } else { right.h };
        let moves = right.cut_bottom_and_gap(moves_height, gap);
        Layout {
            board: BoardView::fit(contest.game.board().size(), area.centred(board), cx),
            players,
            status: statuses[seat_in_the_news(contest)],
            tables: sides,
            moves,
            buttons: button_grid(contest, grid, 2, ui),
        }
    }

    fn on_one_side(contest: &Contest, room: Rect, board: Size, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let gap = ui.px(GAP);
        let width = board.w + ui.px(BOARD_GAP + MAX_COLUMN_WIDTH);
        let mut column = room.centred_at_most(Size::new(width, board.h.max(ui.px(MIN_COLUMN_HEIGHT))));
        let board = column.cut_left_and_gap(board.w, ui.px(BOARD_GAP));

        let [first, status, second] = [PLAYER_HEIGHT, STATUS_HEIGHT, PLAYER_HEIGHT]
            .map(|height| column.cut_top_and_gap(ui.px(height), gap));
        let grid = column.cut_bottom_and_gap(ui.px(GRID_HEIGHT), gap);
        let moves = column.cut_top(ui.px(2 * MOVES_HEIGHT));
        Layout {
            board: BoardView::fit(contest.game.board().size(), board, cx),
            players: [first, second],
            status,
            tables: [0, 1].map(|seat| column.column(seat, 2, 0)),
            moves,
            buttons: button_grid(contest, grid, 2, ui),
        }
    }

    fn stacked(contest: &Contest, room: Rect, board: Size, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let gap = ui.px(GAP);
        let width = board.w.max(2 * ui.px(MIN_COLUMN_WIDTH) + gap);
        let height = board.h + height_around_board(ui) + ui.px(3 * MOVES_HEIGHT / 2);
        let mut area = room.centred_at_most(Size::new(width, height));

        let top = area.cut_top_and_gap(ui.px(PLAYER_HEIGHT), gap);
        let status =
            area.cut_top_and_gap(ui.px(STATUS_HEIGHT), gap).column(seat_in_the_news(contest), 2, gap);
        let board = area.cut_top_and_gap(board.h, ui.px(BOARD_GAP));
        let row = area.cut_bottom_and_gap(ui.px(BUTTON_HEIGHT), gap);
        let table_width = (area.w - ui.px(MIN_COLUMN_WIDTH + 2 * BOARD_GAP)) / 2;
        Layout {
            board: BoardView::fit(contest.game.board().size(), board, cx),
            players: [0, 1].map(|seat| top.column(seat, 2, gap)),
            status,
            tables: [area.cut_left(table_width), area.cut_right(table_width)],
            moves: area.inset_xy(gap, 0),
            buttons: button_grid(contest, row, BUTTON_COUNT, ui),
        }
    }

    pub fn button_under_pointer(&self, ui: &Ui) -> Option<Action> {
        let &(action, _) = self.buttons.iter().find(|&&(_, area)| ui.points_at(area))?;
        Some(action)
    }
}

/// The index of the winner's seat, or else of the one that is to act.
pub fn seat_in_the_news(contest: &Contest) -> usize {
    contest.winner().unwrap_or(contest.to_act()) as usize
}

fn height_around_board(ui: &Ui) -> i32 {
    ui.px(PLAYER_HEIGHT + STATUS_HEIGHT + BUTTON_HEIGHT + 2 * GAP + BOARD_GAP)
}

fn button_grid(contest: &Contest, area: Rect, columns: usize, ui: &Ui) -> [(Action, Rect); BUTTON_COUNT] {
    let help = if contest.is_over() { Command::Review } else { Command::Hint };
    let [undo, redo, help, review, restart] =
        [Command::Undo, Command::Redo, help, Command::Review, Command::NewGame].map(Action::Command);
    let actions = match contest.remote {
        Some(_) => [undo, Action::Say, review, Action::Rematch, Action::OfferDraw, Action::Resign],
        None => [undo, redo, help, restart, Action::OfferDraw, Action::Resign],
    };
    array::from_fn(|index| {
        let row = area.row(index / columns, BUTTON_COUNT / columns, ui.px(GAP));
        (actions[index], row.column(index % columns, columns, ui.px(4)))
    })
}
