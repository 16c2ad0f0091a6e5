//! Where the field and its panels go. The field gets the largest cell; the panels grow into what is left.

use super::figures::{pace, score_panel};
use super::set_label;
use super::well::Well;
use crate::blocks::{Action, Game};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::text::Msg;
use crate::ui::{Symbol, Ui};

// Lengths in unscaled pixels.
const GAP: i32 = 8;
const SPACE: i32 = 5;
const MIN_SIDE_WIDTH: i32 = 132;
const MIN_BRICKS_WIDTH: i32 = 146;
const MIN_SCORE_WIDTH: i32 = 190;
/// Beside a low field the panels still need their height.
const MIN_SIDE_HEIGHT: i32 = 380;
const PANEL_TRIM_HEIGHT: i32 = 32;
const BUTTON_HEIGHT: i32 = 30;
const MIN_STRIP_WIDTH: i32 = 468;
const STRIP_LINE_HEIGHT: i32 = 26;
/// Hold and the queue may be as slim as this in a narrow window.
const SLIM_WIDTH: i32 = 58;

const SCORE_WIDTH_IN_CELLS: i32 = 11;

#[derive(Clone, Copy)]
pub enum SideButton {
    Upper,
    Lower,
}

/// A panel that the game or the window has no room or no use for is empty.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub well: Well,
    pub hold: Rect,
    pub next: Rect,
    /// The room under the queue.
    pub side_table: Rect,
    pub figures: Rect,
    /// In a narrow window, a line for the figures other than the main one.
    pub figures_line: Rect,
    pub pace: Rect,
    /// For the name of a brick set.
    pub set_name: Rect,
    /// The rest of the left column, from the top of `pace`.
    pub notes: Rect,
    /// Two for the screen's own use. In a narrow window only the footer offers what they do.
    pub buttons: Option<[Rect; 2]>,
}

/// The heights of the panel under the figures, in unscaled pixels.
#[derive(Clone, Copy)]
pub struct PaceHeight {
    pub beside_field: i32,
    pub above_field: i32,
}

impl Layout {
    pub fn new(game: &Game, cx: &Context) -> Layout {
        Layout::within(cx.ui.content(), game, cx)
    }

    pub fn within(area: Rect, game: &Game, cx: &Context) -> Layout {
        let height = pace::height(game, cx);
        Layout::with_pace(
            area,
            game,
            PaceHeight { beside_field: height, above_field: height.min(STRIP_LINE_HEIGHT) },
            cx,
        )
    }

    pub fn with_pace(area: Rect, game: &Game, pace: PaceHeight, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let room = area.inset(ui.px(6));
        let cell_beside_score =
            (room.w - 2 * ui.px(2 * GAP)) / (game.field().columns() + 2 * score_panel::MIN_WIDTH_IN_CELLS);
        let side_width = ui.px(MIN_SIDE_WIDTH).max(cell_beside_score * score_panel::MIN_WIDTH_IN_CELLS);
        let between_panels = Well::for_game(game, room.inset_xy(side_width + ui.px(GAP), 0), cx);

        // Side panels are preferred unless they cost the field over a tenth of its size.
        let under_strip = Self::with_strip(room, game, pace.above_field, cx);
        if between_panels.cell * 10 >= under_strip.well.cell * 9 {
            Self::with_side_panels(between_panels, room, game, pace.beside_field, ui)
        } else {
            under_strip
        }
    }

    fn with_side_panels(well: Well, room: Rect, game: &Game, pace_height: i32, ui: &Ui) -> Layout {
        let frame = well.framed(ui);
        let gap = ui.px(GAP);
        let space = ui.px(SPACE);
        let free_width = frame.x - room.x - gap;
        let score_width = (SCORE_WIDTH_IN_CELLS * well.cell).max(ui.px(MIN_SCORE_WIDTH)).min(free_width);
        let bricks_width = (5 * well.cell + 2 * gap).max(ui.px(MIN_BRICKS_WIDTH)).min(free_width);
        let height = frame.h.max(ui.px(MIN_SIDE_HEIGHT)).min(room.h);
        let top = frame.centre().y - height / 2;
        let mut left = Rect::new(frame.x - gap - score_width, top, score_width, height);
        let mut right = Rect::new(frame.right() + gap, top, bricks_width, height);
        let brick_height = (well.cell * 5 / 2).max(ui.px(36));

        let mut hold = Rect::default();
        if game.rules().allows(Action::Hold) {
            let hold_height = (ui.px(PANEL_TRIM_HEIGHT) + brick_height).min(height / 4);
            hold = cut_panel(&mut left, hold_height, space);
        }
        let set_name = cut_set_line(&mut left, game, ui);
        let figures = cut_panel(&mut left, score_panel::height(well.cell, ui), space);
        let notes = if left.h >= ui.px(PANEL_TRIM_HEIGHT) { left } else { Rect::default() };
        let pace = Rect { h: ui.px(pace_height).min(notes.h), ..notes };

        let buttons_height = 2 * ui.px(BUTTON_HEIGHT) + space;
        let buttons = right.cut_bottom_and_gap(buttons_height, space);
        let previews = game.rules().previews as i32;
        // A single brick gets more room, unless the table under it needs that.
        let is_roomy = previews == 1 && !game.setup().is_graded();
        let queue_height = if is_roomy { 2 * brick_height } else { previews * brick_height };
        let next = cut_panel(
            &mut right,
            if previews > 0 { ui.px(PANEL_TRIM_HEIGHT) + queue_height } else { 0 },
            space,
        );
        let buttons = Some([0, 1].map(|index| buttons.row(index, 2, space)));
        Layout {
            well,
            hold,
            next,
            side_table: right,
            figures,
            pace,
            set_name,
            notes,
            buttons,
            figures_line: Rect::default(),
        }
    }

    /// The figures go above the field. So do hold and the queue, unless the field leaves them room at its sides.
    fn with_strip(room: Rect, game: &Game, pace_height: i32, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let space = ui.px(4);
        let figures_height = score_panel::low_height(Well::for_game(game, room, cx).cell, ui);
        let line_height = if game.setup().mode.is_sandbox() { 0 } else { ui.px(STRIP_LINE_HEIGHT) };
        let heights =
            [ui.px(set_label::height(game.setup())), figures_height, line_height, ui.px(pace_height)];
        let strip_height = heights.iter().filter(|&&height| height > 0).map(|height| height + space).sum();

        let mut under_strip = room;
        under_strip.cut_top(strip_height);
        let well = Well::for_game(game, under_strip, cx);
        let frame = well.framed(ui);
        let width = (frame.w + 2 * (space + 3 * well.cell)).max(ui.px(MIN_STRIP_WIDTH)).min(room.w);
        let mut strip = Rect::new(room.centre().x - width / 2, frame.y - strip_height, width, strip_height);
        let side_width = frame.x - space - strip.x;
        let [set_name, mut figures, figures_line, pace] =
            heights.map(|height| cut_panel(&mut strip, height, space));

        let previews = game.rules().previews as i32;
        let has_hold = game.rules().allows(Action::Hold);
        let mut hold = Rect::default();
        let next = if side_width >= ui.px(SLIM_WIDTH) {
            let height = |bricks: i32| (ui.px(PANEL_TRIM_HEIGHT) + bricks * side_width * 2 / 3).min(frame.h);
            if has_hold {
                hold = Rect::new(figures.x, frame.y, side_width, height(1));
            }
            Rect::new(frame.right() + space, frame.y, side_width, height(previews))
        } else {
            if has_hold {
                hold = figures.cut_left_and_gap(ui.px(SLIM_WIDTH), space);
            }
            let next_width = ui.px((10 + 30 * previews).max(80));
            figures.cut_right_and_gap(if previews > 0 { next_width } else { 0 }, space)
        };
        Layout { well, hold, next, figures, figures_line, pace, set_name, ..Layout::default() }
    }

    /// The notes; or, if there is no room for them, a line at the foot of the left column.
    pub fn notes_or_foot(&self) -> Rect {
        if self.notes.is_empty() {
            Rect { y: self.figures.bottom(), h: 0, ..self.figures }
        } else {
            self.notes
        }
    }

    pub fn paint_button(
        &self,
        canvas: &mut Canvas,
        button: SideButton,
        (symbol, label): (Symbol, Msg),
        enabled: bool,
        ui: &Ui,
    ) {
        if let Some(buttons) = self.buttons {
            let area = buttons[button as usize];
            ui.symbol_button(canvas, area, symbol, ui.say(label), ui.mouse_button_state(area, enabled));
        }
    }

    pub fn pointed_button(&self, ui: &Ui) -> Option<SideButton> {
        let [upper, lower] = self.buttons?;
        if ui.points_at(upper) {
            Some(SideButton::Upper)
        } else if ui.points_at(lower) {
            Some(SideButton::Lower)
        } else {
            None
        }
    }
}

/// Takes a panel off the top of `area`, and the space below it unless the panel has no height.
pub fn cut_panel(area: &mut Rect, height: i32, space: i32) -> Rect {
    let panel = area.cut_top(height);
    if height > 0 {
        area.cut_top(space);
    }
    panel
}

/// Takes the panel with a brick set's name off the top of `area`.
pub fn cut_set_line(area: &mut Rect, game: &Game, ui: &Ui) -> Rect {
    cut_panel(area, ui.px(set_label::height(game.setup())), ui.px(4))
}
