//! One row of a menu: its label, its control and how they are painted.

use super::{Ui, theme};
use crate::gfx::{Align, Canvas, Color, Rect, Size};
use crate::input::Button;
use crate::text::Phrase;

pub struct Row<A> {
    label: Phrase,
    pub help: Phrase,
    control: Control,
    indented: bool,
    pub action: A,
}

pub struct KeyCap {
    pub label: Phrase,
    pub chosen: bool,
    pub clashes: bool,
}

enum Control {
    Button,
    /// The button that most visitors came for.
    Primary,
    /// Opens another screen, and may show what was chosen there.
    Link(Phrase),
    /// A value that is only shown.
    Note(Phrase),
    Choice(Phrase),
    Toggle(bool),
    Radio(bool),
    Swatch(Color),
    Keys([KeyCap; 2]),
}

impl<A> Row<A> {
    pub fn button(label: impl Into<Phrase>, action: A) -> Self {
        Row {
            label: label.into(),
            help: Phrase::default(),
            control: Control::Button,
            indented: false,
            action,
        }
    }

    pub fn primary(self) -> Self {
        Row { control: Control::Primary, ..self }
    }

    pub fn link(self, value: impl Into<Phrase>) -> Self {
        Row { control: Control::Link(value.into()), ..self }
    }

    pub fn note(self, value: Phrase) -> Self {
        Row { control: Control::Note(value), ..self }
    }

    pub fn choice(self, value: impl Into<Phrase>) -> Self {
        Row { control: Control::Choice(value.into()), ..self }
    }

    pub fn toggle(self, on: bool) -> Self {
        Row { control: Control::Toggle(on), ..self }
    }

    pub fn radio(self, on: bool) -> Self {
        Row { control: Control::Radio(on), ..self }
    }

    pub fn swatch(self, color: Color) -> Self {
        Row { control: Control::Swatch(color), ..self }
    }

    pub fn keys(self, caps: [KeyCap; 2]) -> Self {
        Row { control: Control::Keys(caps), ..self }
    }

    pub fn help(self, help: impl Into<Phrase>) -> Self {
        Row { help: help.into(), ..self }
    }

    /// Shows that it belongs to the row above.
    pub fn indented(self) -> Self {
        Row { indented: true, ..self }
    }

    /// Left and Right change it.
    pub(super) fn steps(&self) -> bool {
        matches!(self.control, Control::Choice(_) | Control::Toggle(_) | Control::Swatch(_))
    }

    pub(super) fn is_indented(&self) -> bool {
        self.indented
    }

    pub(super) fn is_toggle(&self) -> bool {
        matches!(self.control, Control::Toggle(_))
    }

    pub(super) fn step_for_enter(&self) -> i32 {
        i32::from(!matches!(self.control, Control::Swatch(_)))
    }

    pub(super) fn step_for_click(&self, button: Button, area: Rect, ui: &Ui) -> Option<i32> {
        let [_, previous, _, next] = self.parts(area, ui);
        match button {
            _ if self.steps() && (button == Button::Right || ui.points_at(previous)) => Some(-1),
            Button::Left if ui.points_at(next) => Some(1),
            Button::Left => Some(self.step_for_enter()),
            Button::Right => None,
        }
    }

    /// The label, the "previous" arrow, the value and the "next" arrow.
    fn parts(&self, mut area: Rect, ui: &Ui) -> [Rect; 4] {
        let is_inset = self.indented || matches!(self.control, Control::Radio(_));
        area.cut_left(ui.px(if self.indented {
            56
        } else if is_inset {
            44
        } else {
            22
        }));
        let (wanted, arrows) = match &self.control {
            Control::Link(value) => (ui.body().width(ui.phrase(value)), [6, 22]),
            Control::Note(value) => (ui.body().width(ui.phrase(value)), [6, 8]),
            // With no label, the value has the row to itself.
            Control::Choice(_) if self.label == Phrase::default() => (area.w, [22, 22]),
            Control::Choice(value) => (ui.body().width(ui.phrase(value)).max(ui.px(104)), [22, 22]),
            Control::Swatch(_) => (ui.px(104), [22, 22]),
            _ => (0, [0, 0]),
        };
        let next = area.cut_right(ui.px(arrows[1]));
        // A long label and a long value share the room.
        let beside_label =
            (area.w - ui.body().width(ui.phrase(&self.label)) - ui.px(arrows[0])).max(area.w / 3);
        let value = area.cut_right(wanted.min(beside_label));
        let previous = area.cut_right(ui.px(arrows[0]));
        [area, previous, value, next]
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect, selected: bool, ui: &Ui) {
        let plate = area.inset_xy(0, ui.px(1));
        let (color, dim) = if selected { (theme::ACCENT, theme::TEXT) } else { (theme::TEXT, theme::DIM) };
        if let Control::Primary = self.control {
            ui.plate(canvas, plate, if selected { theme::ACCENT } else { theme::EDGE });
            let font = ui.body().colored(if selected { theme::GROUND } else { theme::TEXT });
            return canvas.text(plate, font.centred(), ui.phrase(&self.label));
        }
        if selected {
            ui.plate(canvas, plate, theme::RAISED);
            ui.arrow(canvas, { area }.cut_left(ui.px(22)), 1, theme::ACCENT);
        }
        let [label, previous, middle, next] = self.parts(area, ui);
        let write = |canvas: &mut Canvas, area: Rect, phrase: &Phrase, color: Color, align: Align| {
            let text = ui.phrase(phrase);
            let font = ui.body().or_smaller(ui.small(), &text, area.w);
            canvas.text(area, font.colored(color).aligned(align), font.shorten(&text, area.w));
        };
        write(canvas, label, &self.label, if self.indented && !selected { dim } else { color }, Align::Left);
        let arrow_color = if selected { theme::ACCENT } else { theme::FRAME };
        if matches!(self.control, Control::Choice(_) | Control::Swatch(_)) {
            ui.arrow(canvas, previous, -1, arrow_color);
            ui.arrow(canvas, next, 1, arrow_color);
        }
        match &self.control {
            Control::Button | Control::Primary => {}
            Control::Link(value) => {
                write(canvas, middle, value, dim, Align::Right);
                ui.arrow(canvas, next, 1, arrow_color);
            }
            Control::Note(value) => write(canvas, middle, value, dim, Align::Right),
            Control::Choice(value) => write(canvas, middle, value, dim, Align::Centre),
            Control::Toggle(on) => paint_switch(canvas, { area }.cut_right(ui.px(52)), *on, ui),
            Control::Radio(on) => {
                let mark =
                    Rect { x: label.x - ui.px(24), w: ui.px(20), ..label }.centred(Size::square(ui.px(14)));
                canvas.ring(mark, ui.px(2), if *on { theme::ACCENT } else { theme::FRAME });
                if *on {
                    canvas.circle(mark.inset(ui.px(4)), theme::ACCENT);
                }
            }
            Control::Swatch(color) => {
                ui.edged_panel(canvas, middle.inset_xy(ui.px(8), ui.px(5)), theme::FRAME, *color)
            }
            Control::Keys(caps) => {
                for (cap, area) in caps.iter().zip(key_cap_areas(area, ui)) {
                    let edge = if cap.chosen && selected { theme::ACCENT } else { theme::EDGE };
                    ui.edged_panel(
                        canvas,
                        area.inset(ui.px(3)),
                        edge,
                        if cap.clashes { theme::RED.shade() } else { theme::GROUND },
                    );
                    let mark = if cap.clashes { "! " } else { "" };
                    canvas.text(
                        area,
                        ui.small().colored(theme::TEXT).centred(),
                        format_args!("{mark}{}", ui.phrase(&cap.label)),
                    );
                }
            }
        }
    }
}

pub(super) fn key_cap_areas(mut row: Rect, ui: &Ui) -> [Rect; 2] {
    let second = row.cut_right(ui.px(108));
    [row.cut_right(ui.px(108)), second]
}

fn paint_switch(canvas: &mut Canvas, area: Rect, on: bool, ui: &Ui) {
    let track = area.centred(Size::new(ui.px(36), ui.px(18)));
    let mut inside = track.inset(ui.px(3));
    ui.plate(canvas, track, if on { theme::GREEN.shade() } else { theme::GROUND });
    let knob = if on { inside.cut_right(ui.px(14)) } else { inside.cut_left(ui.px(14)) };
    ui.plate(canvas, knob, if on { theme::TEXT } else { theme::FRAME });
}
