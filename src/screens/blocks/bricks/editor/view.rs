//! Painting the editor.

use super::draft::Draft;
use super::layout::{Layout, brick_box};
use super::target::{EditorButton, GridMode, Target};
use crate::blocks::{BrickId, COLORS, Form, Shape};
use crate::gfx::{Align, Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::names;
use crate::screens::blocks::view::preview::paint_brick;
use crate::screens::blocks::view::well::Well;
use crate::skin::Tile;
use crate::text::{bricks as text, common};
use crate::ui::{Arrow, ButtonState, Ui, colors};

/// All that a picture of the editor depends on.
pub struct EditorView<'a> {
    pub set_name: &'a str,
    pub draft: &'a Draft,
    pub mode: GridMode,
    pub focused: Option<Target>,
}

impl EditorView<'_> {
    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        let ui = &cx.ui;
        let brick = self.draft.current();
        let tile = Tile::from_brick(brick, self.draft.index() as BrickId, brick.shape.letter());

        self.paint_title(canvas, layout.title, ui);
        self.paint_grid(canvas, layout, tile, cx);
        self.paint_turns(canvas, layout.turns, tile, cx);
        ui.panel(canvas, layout.strip);
        for &(target, area) in &layout.targets {
            self.paint_target(canvas, target, area, cx);
            if self.focused == Some(target) {
                canvas.outline(area.inset(ui.px(2)), ui.px(1), ui.theme.ground);
                canvas.outline(area, ui.px(2), ui.theme.accent);
            }
        }
    }

    /// The set's name on the left; the brick's name and number on the right.
    fn paint_title(&self, canvas: &mut Canvas, mut line: Rect, ui: &Ui) {
        line.cut_bottom(line.h / 5);

        let small = ui.small().aligned(Align::Right);
        let brick_name = small.shorten(&self.draft.current().name, line.w / 4);
        let caption = format!("{brick_name}  {} / {}", self.draft.index() + 1, self.draft.bricks().len());
        canvas.text(line.cut_right(small.width(&caption) + ui.px(8)), small, caption);

        let set_name = ui.phrase(&names::of_set(self.set_name));
        let largest = if line.h < ui.title().height() { ui.body() } else { ui.title() };
        let font = largest.or_smaller(ui.body(), &set_name, line.w);
        canvas.shadowed_text(line, font, font.shorten(&set_name, line.w));
    }

    fn paint_grid(&self, canvas: &mut Canvas, layout: &Layout, tile: Tile, cx: &Context) {
        let brick = self.draft.current();
        layout.grid.paint_frame(canvas, &cx.ui);
        layout.grid.paint_ground(canvas, colors::WELL, Some(cx.ui.theme.edge));
        paint_form(canvas, &layout.grid, &Form::rotated(brick, 0), tile, cx);

        let size = cx.ui.px(14);
        let pivot_mark = Rect::around(layout.pivot_point(brick.pivot), Size::square(size));
        canvas.circle(pivot_mark, cx.ui.theme.ground);
        canvas.ring(pivot_mark.inset(size / 7), size / 7, cx.ui.theme.text);
    }

    fn paint_turns(&self, canvas: &mut Canvas, panel: Rect, tile: Tile, cx: &Context) {
        let ui = &cx.ui;
        ui.panel(canvas, panel);
        let inside = panel.inset(ui.px(8));
        let gap = ui.px(6);
        let forms = Form::all_states(self.draft.current(), None);
        let columns = if inside.h * 2 > inside.w { 2 } else { 4 };
        let rows = forms.len() / columns;

        for (turn, form) in forms.iter().enumerate() {
            let place = inside.column(turn % columns, columns, gap).row(turn / columns, rows, gap);
            let well = brick_box(place, place.w.min(place.h));
            well.paint_ground(canvas, colors::WELL, Some(colors::GRID));
            paint_form(canvas, &well, &moved_into_box(form), tile, cx);
        }
    }

    fn paint_target(&self, canvas: &mut Canvas, target: Target, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        let brick = self.draft.current();
        let font = ui.small().colored(ui.theme.text).centred();
        match target {
            // The grid shows the cells and the brick's own pivot.
            Target::Cell { .. } => {}
            Target::Pivot(pivot) if pivot == brick.pivot => {}
            Target::Pivot(_) => canvas.circle(area.centred(Size::square(ui.px(4))), ui.theme.text),
            Target::Code => {
                ui.edged_panel(canvas, area, ui.theme.edge, colors::WELL);
                canvas.text(area, font, format_args!("{:#}", brick.shape));
            }
            Target::Color(index) => {
                ui.plate(canvas, area, Color(COLORS[index].0));
                if COLORS[index] == brick.color {
                    canvas.circle(area.centred(Size::square(area.w.min(area.h) / 2)), ui.theme.ground);
                }
            }
            Target::OtherColor => {
                ui.plate(canvas, area, ui.theme.raised);
                canvas.text(area, font, ui.say(text::OTHER_COLOR));
            }
            Target::Brick(index) => {
                let ground = if index == self.draft.index() { ui.theme.edge } else { colors::WELL };
                let cell = (area.h - ui.px(6)) / Shape::SIDE;
                ui.plate(canvas, area.inset(ui.px(1)), ground);
                paint_brick(canvas, area, cell, &self.draft.bricks()[index], index, cx);
            }
            Target::Page(index) => {
                let arrow = if index < self.draft.index() { Arrow::Left } else { Arrow::Right };
                ui.arrow(canvas, area, arrow, ui.theme.accent);
            }
            Target::Button(button) => self.paint_button(canvas, button, area, ui),
        }
    }

    fn paint_button(&self, canvas: &mut Canvas, button: EditorButton, area: Rect, ui: &Ui) {
        let label = match button {
            EditorButton::Pivot if self.mode == GridMode::Pivots => common::CANCEL,
            _ => button.label(),
        };
        let state = match button {
            EditorButton::Undo if !self.draft.can_undo() => ButtonState::Disabled,
            EditorButton::Add | EditorButton::Duplicate if !self.draft.can_grow() => ButtonState::Disabled,
            _ => ButtonState::selected_if(self.focused == Some(Target::Button(button))),
        };
        // One font for all the buttons, in which every label fits.
        let font = ui.button_font(EditorButton::ALL.map(|button| (area, ui.say(button.label()))));
        ui.button_with_font(font, canvas, area, ui.say(label), state);
    }
}

/// About a pivot off the centre, a turn may reach outside the brick's box.
fn moved_into_box(form: &Form) -> Form {
    Form {
        left: form.left.clamp(0, Shape::SIDE - form.width),
        bottom: form.bottom.clamp(0, Shape::SIDE - form.height),
        ..*form
    }
}

fn paint_form(canvas: &mut Canvas, well: &Well, form: &Form, tile: Tile, cx: &Context) {
    for (x, y, links) in form.cells() {
        cx.skins.tiles.paint(canvas, well.cell_at(x, y), tile.linked(links));
    }
}
