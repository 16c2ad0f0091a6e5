//! Painting the editor.

use super::draft::Draft;
use super::layout::{Layout, brick_box};
use super::target::{EditorButton, GridMode, Target};
use crate::blocks::{BrickId, COLORS, Form, Shape};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::names;
use crate::screens::blocks::view::preview::paint_brick;
use crate::screens::blocks::view::well::Well;
use crate::skin::{Tile, Whereabouts};
use crate::text::{bricks as text, common};
use crate::ui::{Arrow, ButtonState, Ui, colors};

/// Brighter than those of a field, because here they are drawn on.
const GRID_LINES: Color = Color(0x303860);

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

        let help = self.focused.map_or("", |target| ui.say(target.help()));
        layout.page.paint_frame(canvas, &ui.phrase(&names::of_set(self.set_name)), help, ui);
        self.paint_caption(canvas, layout.caption, ui);
        self.paint_grid(canvas, layout, tile, cx);
        self.paint_turns(canvas, layout.turns, tile, cx);
        canvas.fill(layout.strip, colors::WELL);
        ui.sunken_frame(canvas, layout.strip);
        for &(target, area) in &layout.targets {
            self.paint_target(canvas, target, area, cx);
            if self.focused == Some(target) {
                paint_focus(canvas, target, area, ui);
            }
        }
    }

    fn paint_caption(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        ui.edged_panel(canvas, area, ui.theme.edge, ui.theme.panel);
        let font = ui.small().colored(ui.theme.text).centred();
        let line = area.inset_xy(ui.px(5), 0);
        let number = format!("{} / {}", self.draft.index() + 1, self.draft.bricks().len());
        let name = font.shorten(&self.draft.current().name, line.w - font.width(format_args!("  {number}")));
        canvas.text(line, font, format!("{name}  {number}").trim_start());
    }

    fn paint_grid(&self, canvas: &mut Canvas, layout: &Layout, tile: Tile, cx: &Context) {
        let brick = self.draft.current();
        layout.grid.paint_frame(canvas, &cx.ui);
        layout.grid.paint_ground(canvas, colors::WELL, Some(GRID_LINES));
        paint_form(canvas, &layout.grid, &Form::rotated(brick, 0), tile, cx);

        let size = cx.ui.px(14);
        let pivot_mark = Rect::around(layout.pivot_point(brick.pivot), Size::square(size));
        canvas.circle(pivot_mark, colors::NIGHT);
        canvas.ring(pivot_mark.inset(size / 7), size / 7, colors::CHALK);
    }

    fn paint_turns(&self, canvas: &mut Canvas, inside: Rect, tile: Tile, cx: &Context) {
        let ui = &cx.ui;
        let gap = ui.px(6);
        let forms = Form::all_states(self.draft.current(), None);
        let columns = if inside.h * 2 > inside.w { 2 } else { 4 };
        let rows = forms.len() / columns;

        for (turn, form) in forms.iter().enumerate() {
            let place = inside.column(turn % columns, columns, gap).row(turn / columns, rows, gap);
            let well = brick_box(place, place.w.min(place.h) - ui.px(4));
            canvas.fill(place, colors::WELL);
            well.paint_ground(canvas, colors::WELL, Some(colors::GRID));
            paint_form(canvas, &well, &moved_into_box(form), tile, cx);
            ui.sunken_frame(canvas, place);
        }
    }

    fn paint_target(&self, canvas: &mut Canvas, target: Target, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        let brick = self.draft.current();
        match target {
            // The grid shows the cells and the brick's own pivot.
            Target::Cell { .. } => {}
            Target::Pivot(pivot) if pivot == brick.pivot => {}
            Target::Pivot(_) => canvas.circle(area.centred(Size::square(ui.px(4))), colors::CHALK),
            Target::Code => {
                ui.sunken(canvas, area);
                let code = format!("{:#}", brick.shape);
                let label = ui.say(text::CODE);
                let mut area = area.inset_xy(ui.px(8), 0);
                if ui.small().width(label) + ui.px(8) + ui.small().width(&code) <= area.w {
                    canvas.text(area.cut_left(ui.small().width(label)), ui.small(), label);
                }
                canvas.text(area, ui.small_fitted(&code, area.w).colored(ui.theme.text).centred(), code);
            }
            Target::Color(index) => {
                ui.plate(canvas, area, Color(COLORS[index].0));
                if COLORS[index] == brick.color {
                    ui.tick_badge(canvas, area.centred_at_most(Size::square(ui.px(16))));
                }
            }
            Target::OtherColor => {
                let state = ButtonState::selected_if(self.focused == Some(target));
                ui.button_with_font(ui.small(), canvas, area, ui.say(text::OTHER_COLOR), state);
            }
            Target::Brick(index) => {
                let cell = (area.h - ui.px(6)) / Shape::SIDE;

                paint_brick(canvas, area, cell, &self.draft.bricks()[index], index, cx);
                if index == self.draft.index() {
                    canvas.outline(area.inset(ui.px(1)), ui.px(2), colors::CHALK);
                }
            }
            Target::Page(index) => {
                let arrow = if index < self.draft.index() { Arrow::Left } else { Arrow::Right };
                ui.arrow(canvas, area, arrow, colors::GOLD);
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
        // One font for the buttons of a group, in which every label fits.
        let group: &[_] =
            if EditorButton::TOOLS.contains(&button) { &EditorButton::TOOLS } else { &EditorButton::TRIALS };
        let font = ui.button_font(group.iter().map(|button| (area, ui.say(button.label()))));
        ui.button_with_font(font, canvas, area, ui.say(label), state);
    }
}

/// A dark line inside the ring keeps it apart from any colour of brick.
fn paint_focus(canvas: &mut Canvas, target: Target, area: Rect, ui: &Ui) {
    let color = match target {
        // The face of a button shows it, unless the button is disabled.
        Target::Button(_) | Target::OtherColor => return canvas.outline(area, ui.px(2), ui.theme.accent),
        Target::Cell { .. } | Target::Pivot(_) | Target::Brick(_) | Target::Page(_) => colors::GOLD,
        _ => ui.theme.accent,
    };
    canvas.outline(area.inset(ui.px(2)), ui.px(1), colors::NIGHT);
    canvas.outline(area, ui.px(2), color);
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
        cx.skins
            .tiles
            .paint_at(canvas, well.cell_at(x, y), tile.linked(links), || Whereabouts::in_form(form, x, y));
    }
}
