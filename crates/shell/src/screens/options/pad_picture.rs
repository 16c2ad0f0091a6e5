//! A picture of a gamepad, on which one button is lit.

use crate::gfx::{Canvas, Rect, Size};
use crate::input::PadButton;
use crate::ui::Ui;

/// The picture's grid.
const SIZE: Size = Size::new(64, 32);

/// Where a button is on the grid.
fn place(button: PadButton) -> Rect {
    match button {
        PadButton::Left => Rect::new(7, 17, 5, 4),
        PadButton::Right => Rect::new(16, 17, 5, 4),
        PadButton::Up => Rect::new(12, 12, 4, 5),
        PadButton::Down => Rect::new(12, 21, 4, 5),
        PadButton::South => Rect::new(47, 21, 6, 6),
        PadButton::East => Rect::new(52, 16, 6, 6),
        PadButton::West => Rect::new(42, 16, 6, 6),
        PadButton::North => Rect::new(47, 11, 6, 6),
        PadButton::L1 => Rect::new(8, 3, 13, 3),
        PadButton::R1 => Rect::new(43, 3, 13, 3),
        PadButton::L2 => Rect::new(11, 0, 9, 2),
        PadButton::R2 => Rect::new(44, 0, 9, 2),
        PadButton::Select => Rect::new(26, 18, 5, 2),
        PadButton::Start => Rect::new(33, 18, 5, 2),
    }
}

pub fn paint(canvas: &mut Canvas, panel: Rect, lit: Option<PadButton>, ui: &Ui) {
    let theme = &ui.theme;
    ui.panel(canvas, panel);
    let room = panel.inset(ui.px(7));
    let zoom = (room.w / SIZE.w).min(room.h / SIZE.h).max(1);
    let origin = room.centred(Size::new(SIZE.w * zoom, SIZE.h * zoom));
    let zoomed = |area: Rect| {
        Rect::new(origin.x + area.x * zoom, origin.y + area.y * zoom, area.w * zoom, area.h * zoom)
    };

    // The body's outline, and then its face.
    for (inset, color) in [(0, theme.frame), (zoom, theme.raised)] {
        canvas.circle(zoomed(Rect::new(1, 6, 26, 26)).inset(inset), color);
        canvas.circle(zoomed(Rect::new(37, 6, 26, 26)).inset(inset), color);
        canvas.fill(zoomed(Rect::new(14, 6, 36, 22)).inset_xy(0, inset), color);
    }
    canvas.fill(zoomed(Rect::new(12, 17, 4, 4)), theme.frame);

    for button in PadButton::ALL {
        let area = zoomed(place(button));
        let is_lit = lit == Some(button);
        let color = if is_lit { theme.accent } else { theme.frame };
        let halo = area.inset(-ui.px(2));
        if button.face_offset().is_some() {
            canvas.circle(area, color);
            if is_lit {
                canvas.ring(halo, ui.px(2), theme.text);
            }
        } else {
            canvas.fill(area, color);
            if is_lit {
                canvas.outline(halo, ui.px(2), theme.text);
            }
        }
    }
}
