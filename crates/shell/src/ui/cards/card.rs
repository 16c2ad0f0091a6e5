//! A card: a picture of a choice, over its name.

use crate::gfx::{Canvas, Font, Rect, Size};
use crate::ui::{Device, Ui, colors};

// Lengths in unscaled pixels. All but the first are of what lies inside the border.
const BORDER: i32 = 5;
const MIN_HEIGHT_FOR_NOTE: i32 = 70;
/// A card that is this wide, and low for its width, has its words beside its picture.
const MIN_FLAT_WIDTH: i32 = 210;
const MIN_LARGE_SIZE: Size = Size::new(100, 56);

pub struct Card<'a> {
    pub name: &'a str,
    /// A few words under the name. They give way to it where the card is low.
    pub note: &'a str,
    /// It is the present setting, and bears a tick.
    pub chosen: bool,
    /// The keys act on it.
    pub focused: bool,
}

/// The areas of a card. The line of a text that is not shown is empty.
struct Parts {
    picture: Rect,
    name: Rect,
    note: Rect,
    is_large: bool,
}

impl Parts {
    fn new(area: Rect, has_name: bool, has_note: bool, ui: &Ui) -> Parts {
        let mut picture = area.inset(ui.px(BORDER));
        let is_flat = picture.w >= ui.px(MIN_FLAT_WIDTH) && picture.h <= picture.w * 2 / 5;
        if has_name && has_note && is_flat {
            // Under the picture of so flat a card, the words would leave it only a sliver.
            let words = picture.cut_right(picture.w / 2);
            let mut words = words.centred_at_most(Size::new(words.w, ui.px(42))).moved(ui.px(1), 0);
            return Parts { picture, name: words.cut_top(ui.px(23)), note: words, is_large: true };
        }
        let shows_note = has_note && (!has_name || picture.h >= ui.px(MIN_HEIGHT_FOR_NOTE));
        let note = picture.cut_bottom(if shows_note { ui.px(17) } else { 0 });
        let is_large = picture.w >= ui.px(MIN_LARGE_SIZE.w) && picture.h >= ui.px(MIN_LARGE_SIZE.h);
        let name_height = if is_large { 23 } else { 19 };
        let name = picture.cut_bottom(if has_name { ui.px(name_height) } else { 0 });
        // Words may come nearer to the border than the picture does.
        let widened = |line: Rect| line.inset_xy(-ui.px(1), 0);
        Parts { picture, name: widened(name), note: widened(note), is_large }
    }
}

impl Card<'_> {
    /// Of a card with a name.
    pub fn picture_size(area: Rect, has_note: bool, ui: &Ui) -> Size {
        Parts::new(area, true, has_note, ui).picture.size()
    }

    /// `paint_picture` is given the picture's area, and is clipped to it.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        ui: &Ui,
        paint_picture: impl FnOnce(&mut Canvas, Rect),
    ) {
        let is_hovered = ui.hovers(area) && ui.device() == Device::Mouse;
        self.paint_lit_if(is_hovered, canvas, area, ui, paint_picture);
    }

    /// For a card that cannot be chosen, and so does not light up under the pointer.
    pub fn paint_illustration(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        ui: &Ui,
        paint_picture: impl FnOnce(&mut Canvas, Rect),
    ) {
        self.paint_lit_if(false, canvas, area, ui, paint_picture);
    }

    fn paint_lit_if(
        &self,
        is_hovered: bool,
        canvas: &mut Canvas,
        area: Rect,
        ui: &Ui,
        paint_picture: impl FnOnce(&mut Canvas, Rect),
    ) {
        let theme = &ui.theme;
        let (edge, face, name_color, note_color) = if self.focused {
            (theme.accent, theme.accent, theme.on_accent, theme.on_accent)
        } else if self.chosen {
            (theme.accent, theme.raised, theme.accent, theme.text)
        } else if is_hovered {
            (theme.frame, theme.raised, theme.text, theme.dim)
        } else {
            (theme.edge, theme.panel, theme.text, theme.dim)
        };
        ui.edged_panel(canvas, area, edge, face);

        let Parts { picture, name, note, is_large } =
            Parts::new(area, !self.name.is_empty(), !self.note.is_empty(), ui);
        if !name.is_empty() {
            let small = ui.small_fitted(self.name, name.w);
            let font =
                if is_large { ui.body().or_smaller(small, self.name, name.w - ui.px(6)) } else { small };
            canvas.text(name, font.colored(name_color).centred(), font.shorten(self.name, name.w));
        }
        if !note.is_empty() {
            let font = ui.small_fitted(self.note, note.w).colored(note_color).centred();
            canvas.text(note, font, font.shorten(self.note, note.w));
        }
        canvas.clipped(picture, |canvas| paint_picture(canvas, picture));
        if self.chosen {
            let side = ui.px(16);
            ui.tick_badge(canvas, Rect::new(picture.right() - side, picture.y, side, side));
        }
    }
}

impl Ui {
    /// The small font, or for a Latin text a slightly smaller one if that makes it fit.
    pub fn small_fitted(&self, text: &str, width: i32) -> Font {
        let smaller = self.small().fitted(self.px(13), text, width);
        if text.is_ascii() && smaller.width(text) <= width { smaller } else { self.small() }
    }

    /// A number on a dark tag, in the bottom left corner of a picture.
    pub fn number_tag(&self, canvas: &mut Canvas, mut picture: Rect, number: usize) {
        let font = self.small().trimmed().colored(colors::CHALK).centred();
        let tag = picture.cut_bottom(font.height() + self.px(2)).cut_left(font.width(number) + self.px(6));
        canvas.fill(tag, colors::NIGHT);
        canvas.text(tag, font, number);
    }

    /// A tick on a square, for what is chosen or done.
    pub fn tick_badge(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, self.theme.accent);
        let dot = (area.w / 8).max(1);
        let tick = area.centred(Size::new(6 * dot, 5 * dot));
        for (column, top) in (0..).zip([1, 2, 3, 2, 1, 0]) {
            let stroke = Rect::new(tick.x + column * dot, tick.y + top * dot, dot, 2 * dot);
            canvas.fill(stroke, self.theme.on_accent);
        }
    }
}
