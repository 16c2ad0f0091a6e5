//! Where the field and its panels go. The field gets the largest cell; the panels take what is left.

use super::set_label;
use super::well::Well;
use crate::blocks::{Action, Game};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::text::Msg;
use crate::ui::Ui;

const STRIP_HEIGHT: i32 = 86;
pub const PACE_HEIGHT: i32 = 84;

#[derive(Clone, Copy)]
pub enum SideButton {
    Upper,
    Lower,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub well: Well,
    /// Empty if the rules have no hold.
    pub hold: Rect,
    pub next: Rect,
    pub figures: Rect,
    pub pace: Rect,
    /// For the name of a brick set. Empty if the rules deal their own.
    pub set_name: Rect,
    /// The rest of the left column, from the top of `pace`; empty in a narrow window.
    pub notes: Rect,
    /// Two for the screen's own use. In a narrow window only the footer offers what they do.
    pub buttons: Option<[Rect; 2]>,
}

impl Layout {
    pub fn new(game: &Game, cx: &Context) -> Layout {
        Layout::within(cx.ui.content(), game, cx)
    }

    pub fn within(area: Rect, game: &Game, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let room = area.inset(ui.px(6));
        let gap = ui.px(8);
        let between_panels = Well::for_game(game, room.inset_xy(ui.px(124) + gap, 0), cx);
        let mut under_strip = room;
        under_strip.cut_top(ui.px(STRIP_HEIGHT + 4 + set_line_height(game)));
        let below_strip = Well::for_game(game, under_strip, cx);
        // Side panels are preferred unless they cost the field over a tenth of its size.
        if between_panels.cell * 10 >= below_strip.cell * 9 {
            Self::with_side_panels(between_panels, room, gap, game, ui)
        } else {
            Self::with_strip(below_strip, room, game, ui)
        }
    }

    fn with_side_panels(well: Well, room: Rect, gap: i32, game: &Game, ui: &Ui) -> Layout {
        let frame = well.framed(ui);
        let width = (frame.x - room.x - gap).min(ui.px(148));
        // Beside a low field the panels still need their height.
        let height = frame.h.max(ui.px(380)).min(room.h);
        let top = frame.centre().y - height / 2;
        let space = ui.px(6);
        let mut left = Rect::new(frame.x - gap - width, top, width, height);
        let mut right = Rect::new(frame.right() + gap, top, width, height);

        let brick_height = (well.cell * 5 / 2).max(ui.px(40));
        let mut hold = Rect::default();
        if game.rules().allows(Action::Hold) {
            hold = left.cut_top((ui.px(32) + brick_height).min(height / 4));
            left.cut_top(space);
        }
        let set_name = cut_set_line(&mut left, game, ui);
        let figures = left.cut_top(ui.px(166));
        left.cut_top(space);
        let notes = left;
        let pace =
            if left.h >= ui.px(PACE_HEIGHT) { left.cut_top(ui.px(PACE_HEIGHT)) } else { Rect::default() };

        let buttons = right.cut_bottom(ui.px(60) + 2 * space).cut_bottom(ui.px(60) + space);
        let previews = game.rules().previews as i32;
        let next = right.cut_top(if previews > 1 { ui.px(32) + previews * brick_height } else { width });
        Layout {
            well,
            hold,
            next,
            figures,
            pace,
            set_name,
            notes,
            buttons: Some([0, 1].map(|index| buttons.row(index, 2, space))),
        }
    }

    fn with_strip(well: Well, room: Rect, game: &Game, ui: &Ui) -> Layout {
        let frame = well.framed(ui);
        let space = ui.px(4);
        let width = frame.w.max(ui.px(468)).min(room.w);
        let height = ui.px(STRIP_HEIGHT + set_line_height(game));
        let mut strip = Rect::new(room.centre().x - width / 2, frame.y - space - height, width, height);
        let set_name = cut_set_line(&mut strip, game, ui);
        let pace = strip.cut_bottom(ui.px(24) + space).cut_bottom(ui.px(24));
        let hold = if game.rules().allows(Action::Hold) {
            strip.cut_left(ui.px(64) + space).cut_left(ui.px(64))
        } else {
            Rect::default()
        };
        let next_width = ui.px(48 + 28 * game.rules().previews as i32);
        let next = strip.cut_right(next_width + space).cut_right(next_width);
        Layout { well, hold, next, figures: strip, pace, set_name, notes: Rect::default(), buttons: None }
    }

    pub fn paint_button(&self, canvas: &mut Canvas, button: SideButton, label: Msg, enabled: bool, ui: &Ui) {
        if let Some(buttons) = self.buttons {
            ui.mouse_button(canvas, buttons[button as usize], ui.say(label), enabled);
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

/// Of the panel with a brick set's name and the space below it, in unscaled pixels.
fn set_line_height(game: &Game) -> i32 {
    match set_label::height(game.setup()) {
        0 => 0,
        height => height + 4,
    }
}

/// Takes that panel, and its space, off the top of `area`.
pub fn cut_set_line(area: &mut Rect, game: &Game, ui: &Ui) -> Rect {
    area.cut_top(ui.px(set_line_height(game))).cut_top(ui.px(set_label::height(game.setup())))
}
