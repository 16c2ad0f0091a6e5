//! The picture of a key, or of the gamepad's button that stands for it.

use std::fmt::{self, Display};

use crate::gfx::{Canvas, Color, Rect, Size};
use crate::input::{Key, PadButton};
use crate::ui::Ui;

#[derive(Clone, Copy)]
pub struct Cap {
    pub key: Key,
    /// It is shown in place of the key.
    pub button: Option<PadButton>,
}

impl Cap {
    fn label(self) -> impl Display {
        fmt::from_fn(move |f| match self.button {
            Some(button) => write!(f, "{}", button.cap()),
            None => write!(f, "{}", self.key.cap()),
        })
    }

    pub fn width(self, ui: &Ui) -> i32 {
        match self.button.and_then(PadButton::face_offset) {
            Some(_) => ui.px(21),
            None => ui.small().width(self.label()) + ui.px(8),
        }
    }

    pub fn paint(self, canvas: &mut Canvas, area: Rect, edge: Color, ui: &Ui) {
        if let Some(button) = self.button
            && button.face_offset().is_some()
        {
            return paint_face_buttons(canvas, area, button, ui);
        }
        ui.plate(canvas, area, edge);
        ui.plate(canvas, area.inset(ui.px(1)), ui.theme.raised);
        canvas.text(area, ui.small().colored(ui.theme.text).centred(), self.label());
    }
}

/// All four, with one filled, because makers agree on where they are but not on their letters.
fn paint_face_buttons(canvas: &mut Canvas, area: Rect, filled: PadButton, ui: &Ui) {
    let middle = area.centred(Size::square(ui.px(8)));
    for button in PadButton::ALL {
        let Some((dx, dy)) = button.face_offset() else { continue };
        let place = middle.moved(dx * ui.px(6), dy * ui.px(6));
        if button == filled {
            canvas.circle(place, ui.theme.accent);
        } else {
            canvas.ring(place.inset(ui.px(1)), ui.px(1), ui.theme.dim);
        }
    }
}
