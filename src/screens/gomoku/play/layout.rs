//! Where the board, the panels and the buttons of a game go.

use std::array;

use crate::gfx::{Rect, Size};
use crate::gomoku::{Contest, Terms};
use crate::input::Command;
use crate::screens::Context;
use crate::screens::gomoku::view::board::BoardView;
use crate::ui::Ui;

const BUTTON_COUNT: usize = 4;

// Before scaling.
const GAP: i32 = 8;
const SIDEBAR_WIDTH: i32 = 188;
const STATUS_HEIGHT: i32 = 58;
const BUTTON_HEIGHT: i32 = 30;

pub struct Layout {
    pub board: BoardView,
    pub status: Rect,
    /// Empty in a plain game between two people, which has nothing to say there.
    pub players: Rect,
    /// Empty if the panels are above the board.
    pub moves: Rect,
    pub buttons: [(Command, Rect); BUTTON_COUNT],
}

impl Layout {
    /// The panels go wherever they leave the board larger.
    pub fn new(contest: &Contest, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let room = ui.content().inset(ui.px(10));
        let lines = contest.game.board().size();
        let beside = BoardView::fit(lines, Rect { w: room.w - width_beside_board(ui), ..room }, cx).area;
        let between = BoardView::fit(lines, Rect { h: room.h - height_around_board(ui), ..room }, cx).area;
        if beside.w >= between.w {
            Layout::side_by_side(contest, room, beside.size(), cx)
        } else {
            Layout::stacked(contest, room, between.size(), cx)
        }
    }

    fn side_by_side(contest: &Contest, room: Rect, board_size: Size, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let gap = ui.px(GAP);
        let mut area = room.centred(Size::new(board_size.w + width_beside_board(ui), board_size.h));
        let board = BoardView::fit(contest.game.board().size(), area.cut_left(board_size.w), cx);

        let mut sidebar = area.cut_right(ui.px(SIDEBAR_WIDTH)).inset_xy(0, -ui.px(2));
        let panel_height = ui.px(STATUS_HEIGHT);
        let status = sidebar.cut_top(panel_height);
        let mut players = Rect::default();
        if shows_players(contest) {
            players = sidebar.cut_top(panel_height + gap).cut_bottom(panel_height);
        }

        let commands = button_commands(contest);
        let grid = sidebar.cut_bottom(2 * ui.px(BUTTON_HEIGHT) + gap);
        let buttons = array::from_fn(|index| {
            (commands[index], grid.column(index % 2, 2, ui.px(4)).row(index / 2, 2, gap))
        });
        Layout { board, status, players, moves: sidebar.inset_xy(0, gap), buttons }
    }

    fn stacked(contest: &Contest, room: Rect, board_size: Size, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let gap = ui.px(GAP);
        let width = board_size.w.max(2 * ui.px(SIDEBAR_WIDTH) + gap).min(room.w);
        let mut area = room.centred(Size::new(width, board_size.h + height_around_board(ui)));

        let top = area.cut_top(ui.px(STATUS_HEIGHT));
        let mut status = top;
        let mut players = Rect::default();
        if shows_players(contest) {
            status = top.column(0, 2, gap);
            players = top.column(1, 2, gap);
        }

        let commands = button_commands(contest);
        let row = area.cut_bottom(ui.px(BUTTON_HEIGHT));
        let buttons = array::from_fn(|index| (commands[index], row.column(index, BUTTON_COUNT, ui.px(4))));
        let board = BoardView::fit(contest.game.board().size(), area.inset_xy(0, gap), cx);
        Layout { board, status, players, moves: Rect::default(), buttons }
    }

    pub fn button_under_pointer(&self, ui: &Ui) -> Option<Command> {
        let &(command, _) = self.buttons.iter().find(|&&(_, area)| ui.points_at(area))?;
        Some(command)
    }
}

fn width_beside_board(ui: &Ui) -> i32 {
    ui.px(GAP) + ui.px(4) + ui.px(SIDEBAR_WIDTH)
}

fn height_around_board(ui: &Ui) -> i32 {
    ui.px(STATUS_HEIGHT) + ui.px(BUTTON_HEIGHT) + 2 * ui.px(GAP)
}

fn shows_players(contest: &Contest) -> bool {
    contest.terms != Terms::default()
}

fn button_commands(contest: &Contest) -> [Command; BUTTON_COUNT] {
    let help = if contest.is_over() { Command::Review } else { Command::Hint };
    [Command::Undo, Command::Redo, help, Command::NewGame]
}
