//! A picture of a keyboard, on which some keys are lit.

use crate::gfx::{Canvas, Font, Rect, Size};
use crate::input::Key;
use crate::ui::Ui;

/// Keys by their names. A number after a colon is a width in quarters of a letter's key, and `_` is a gap.
const MAIN_BLOCK: [&str; 6] = [
    "Esc _:4 F1 F2 F3 F4 _:2 F5 F6 F7 F8 _:2 F9 F10 F11 F12",
    "` 1 2 3 4 5 6 7 8 9 0 - = Backspace:8",
    "Tab:6 Q W E R T Y U I O P [ ] \\:6",
    "CapsLock:7 A S D F G H J K L ; ' Enter:9",
    "LShift:9 Z X C V B N M , . / RShift:11",
    "LCtrl:6 System:5 LAlt:6 Space:31 RAlt:6 RCtrl:6",
];
const SIDE_BLOCKS: [&str; 5] = [
    "Insert:6 Home:6 PgUp:6 _:6 Pause:6 Num/:6 Num*:6 Num-:6",
    "Del:6 End:6 PgDn:6 _:6 Num7:6 Num8:6 Num9:6 Num+:6",
    "_:24 Num4:6 Num5:6 Num6:6",
    "_:6 Up:6 _:12 Num1:6 Num2:6 Num3:6",
    "Left:6 Down:6 Right:6 _:6 Num0:12 Num.:6",
];
const MAIN_BLOCK_QUARTERS: i32 = 60;
const SIDE_BLOCKS_QUARTERS: i32 = 48;
/// The height of both, one above the other, in quarters.
const HEIGHT_QUARTERS: i32 = 62;

#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    Off,
    /// It has an action on this page.
    Bound,
    /// It has the selected action.
    Selected,
}

pub fn paint(canvas: &mut Canvas, panel: Rect, light_of: &dyn Fn(Key) -> Light, ui: &Ui) {
    ui.panel(canvas, panel);
    let room = panel.inset(ui.px(8));
    let size = Size::new(MAIN_BLOCK_QUARTERS, HEIGHT_QUARTERS).fit_in(room.size());
    let mut area = room.centred(size);
    let main_block = area.cut_top(size.h * 28 / HEIGHT_QUARTERS);
    let side_blocks = area.cut_bottom(size.h * 30 / HEIGHT_QUARTERS).inset_xy(size.w / 10, 0);
    paint_block(canvas, main_block, &MAIN_BLOCK, MAIN_BLOCK_QUARTERS, light_of, ui);
    paint_block(canvas, side_blocks, &SIDE_BLOCKS, SIDE_BLOCKS_QUARTERS, light_of, ui);
}

fn paint_block(
    canvas: &mut Canvas,
    area: Rect,
    rows: &[&str],
    quarters: i32,
    light_of: &dyn Fn(Key) -> Light,
    ui: &Ui,
) {
    let gap = ui.px(2).min(area.w / 140);
    for (index, row) in rows.iter().enumerate() {
        let line = area.row(index, rows.len(), gap);
        let edge = |quarter: i32| line.x + line.w * quarter / quarters;
        let mut left = 0;
        for (key, width) in keys_in(row) {
            if let Some(key) = key {
                let place = Rect::new(edge(left), line.y, edge(left + width) - edge(left) - gap, line.h);
                paint_key(canvas, place, key, light_of(key), ui);
            }
            left += width;
        }
    }
}

/// Each key or gap of a row, and its width in quarters.
fn keys_in(row: &str) -> impl Iterator<Item = (Option<Key>, i32)> {
    row.split(' ').map(|word| {
        let (name, width) = word.split_once(':').unwrap_or((word, ""));
        (Key::from_name(name), width.parse().unwrap_or(4))
    })
}

fn paint_key(canvas: &mut Canvas, area: Rect, key: Key, light: Light, ui: &Ui) {
    let theme = &ui.theme;
    let (face, color) = match light {
        Light::Off => (theme.raised, theme.dim),
        Light::Bound => (theme.text, theme.panel),
        Light::Selected => (theme.accent, theme.on_accent),
    };
    canvas.fill(area, face.mix(theme.edge, 170));
    let top = Rect { h: area.h - ui.px(2), ..area };
    canvas.fill(top, face);
    if light == Light::Selected {
        canvas.outline(area.inset(-ui.px(1)), ui.px(1), theme.text);
    }

    // A name that does not fit is left out: the key's place says which it is.
    let name = match key {
        Key::Numpad(character) => character.to_string(),
        other => other.cap().to_string(),
    };
    let font = Font::new((top.h * 3 / 4).min(ui.px(14)), color).fitted(Font::MIN_SIZE, &name, top.w - 4);
    if font.width(&name) <= top.w - 2 {
        // The list is what a reader of the screen goes by, so these are not logged.
        canvas.cropped(top, |canvas| canvas.text(top, font.centred(), &name));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Keymap, Preset};

    #[test]
    fn the_rows_are_full_and_have_every_key_of_every_preset() {
        for row in MAIN_BLOCK {
            assert_eq!(keys_in(row).map(|(_, width)| width).sum::<i32>(), MAIN_BLOCK_QUARTERS, "{row}");
        }
        let drawn: Vec<_> =
            MAIN_BLOCK.into_iter().chain(SIDE_BLOCKS).flat_map(keys_in).map(|(key, _)| key).collect();
        for keymap in Preset::ALL.map(Keymap::preset) {
            for &key in keymap.bindings().iter().flat_map(|binding| binding.keys.iter().flatten()) {
                assert!(drawn.contains(&Some(key)), "{key}");
            }
        }
    }
}
