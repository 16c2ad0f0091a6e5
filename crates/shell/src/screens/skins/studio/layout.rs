//! Where the studio's parts lie.

use super::workbench::{View, Workbench};
use crate::gfx::{Rect, Size};
use crate::text::{Msg, common, studio as text};
use crate::ui::{ButtonBar, Menu, Page, Strip, Ui};

// Lengths in unscaled pixels.
const GAP: i32 = 6;
const PADDING: i32 = 7;
/// Of the field and the list.
const MIN_WIDTHS: [i32; 2] = [136, 236];
const NARROW_WIDTHS: [i32; 2] = [84, 220];
/// A narrow window puts the list under the source if it has this height for them.
const MIN_STACKED_HEIGHT: i32 = 400;
const STRIP_HEIGHT: i32 = 44;
const MIN_STRIP_CARD_WIDTH: i32 = 30;
const CAPTION_HEIGHT: i32 = 19;
const MIN_WIDTH_FOR_ONE_LINE: i32 = 220;
const MIN_SOURCE_HEIGHT: i32 = 100;

/// A narrow window's list gets room for so many rows before the source grows.
const ROWS_IN_NARROW_LIST: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum TitleButton {
    Undo,
    TouchUp,
    Done,
}

impl TitleButton {
    pub fn label_and_help(self, view: View) -> (Msg, Msg) {
        match self {
            TitleButton::Undo => (common::UNDO, text::UNDO_HELP),
            TitleButton::TouchUp => (text::TOUCH_UP, text::TOUCH_UP_HELP),
            TitleButton::Done if view == View::Dots => (common::BACK, text::BACK_HELP),
            TitleButton::Done => (text::DONE, text::DONE_HELP),
        }
    }
}

pub struct Layout {
    pub page: Page,
    pub buttons: Vec<TitleButton>,
    pub bar: ButtonBar,
    /// The panel round `picture` and `caption`.
    pub source: Rect,
    /// Where the whole picture, the tiles of several, or the dots lie.
    pub picture: Rect,
    pub caption: Rect,
    /// Empty if there is none.
    pub strip: Rect,
    pub list: Rect,
    pub field: Rect,
}

impl Layout {
    pub fn new(workbench: &Workbench, ui: &Ui) -> Layout {
        let view = workbench.view();
        let mut page = Page::new(ui);
        let mut buttons = vec![TitleButton::Undo, TitleButton::TouchUp, TitleButton::Done];
        buttons.retain(|&button| button != TitleButton::TouchUp || view != View::Dots);
        let labels = buttons.iter().map(|button| ui.say(button.label_and_help(view).0).to_owned()).collect();
        let bar = ButtonBar::cut_from(&mut page.title, labels, true, ui);

        let is_one_picture = workbench.draft.images.len() == 1;
        let shape =
            if view == View::Dots || !is_one_picture { Size::square(1) } else { workbench.image().size() };
        let [source, strip, list, field] = panels(page.body(ui), shape, workbench.strip_length() > 0, ui);
        let mut room = source.inset(ui.px(PADDING));
        let caption_lines = if room.w < ui.px(MIN_WIDTH_FOR_ONE_LINE) { 2 } else { 1 };
        let caption = room.cut_bottom_and_gap(caption_lines * ui.px(CAPTION_HEIGHT), ui.px(3));
        let picture = match &workbench.pen {
            Some(pen) => room.centred(Size::square((room.w.min(room.h) / pen.side()).max(1) * pen.side())),
            None if view == View::Tiles && !is_one_picture => room,
            None => room.centred(workbench.image().size().fit_in(room.size())),
        };
        Layout {
            page,
            buttons,
            bar,
            source,
            picture,
            caption,
            strip,
            list: list.inset(ui.px(PADDING)),
            field,
        }
    }

    pub fn strip_cards(&self, workbench: &Workbench, ui: &Ui) -> Strip {
        let chosen = workbench.chosen_in_strip().unwrap_or(0);
        Strip::new(self.strip, workbench.strip_length(), chosen, MIN_STRIP_CARD_WIDTH, ui)
    }

    /// How many tiles are shown side by side.
    pub fn tile_columns(&self, workbench: &Workbench) -> usize {
        if workbench.draft.images.len() == 1 {
            return workbench.draft.recipe().grid.columns as usize;
        }
        let count = workbench.shown_tile_count();
        (1..=count).max_by_key(|&columns| self.thumbnail_pitch(count, columns)).unwrap_or(1)
    }

    fn thumbnail_pitch(&self, count: usize, columns: usize) -> i32 {
        (self.picture.w / columns as i32).min(self.picture.h / count.div_ceil(columns) as i32)
    }

    /// Of each tile in the view of tiles, by its number.
    pub fn tile_areas(&self, workbench: &Workbench) -> Vec<Rect> {
        let count = workbench.shown_tile_count();
        if let [image] = &workbench.draft.images[..] {
            let whole = Rect::from_size(image.size());
            let area = |tile| {
                workbench.draft.recipe().tile_area(tile, image, image.size()).mapped(whole, self.picture)
            };
            return (0..count).map(|tile| area(tile).intersect(self.picture)).collect();
        }
        let columns = self.tile_columns(workbench);
        let pitch = self.thumbnail_pitch(count, columns);
        let block =
            self.picture.centred(Size::new(columns as i32 * pitch, count.div_ceil(columns) as i32 * pitch));
        let cell = |tile: usize| {
            Rect::new((tile % columns) as i32 * pitch, (tile / columns) as i32 * pitch, pitch, pitch)
        };
        (0..count).map(|tile| cell(tile).moved(block.x, block.y).inset(pitch / 24)).collect()
    }
}

/// The source, the strip, the list and the field. `shape` is that of what the source shows.
fn panels(mut area: Rect, shape: Size, has_strip: bool, ui: &Ui) -> [Rect; 4] {
    let gap = ui.px(GAP);
    let strip_height = if has_strip { ui.px(STRIP_HEIGHT) + gap } else { 0 };
    let cut_strip = |area: &mut Rect| area.cut_top(strip_height).cut_top(strip_height - gap);
    if ui.is_narrow() && area.h >= ui.px(MIN_STACKED_HEIGHT) {
        let spare = area.h - strip_height - Menu::height(ROWS_IN_NARROW_LIST, ui) - 2 * ui.px(PADDING) - gap;
        let mut source = area.cut_top_and_gap(spare.max(area.h * 11 / 25), gap);
        let field = source.cut_right_and_gap((source.h * 2 / 3).min(source.w / 3), gap);
        return [source, cut_strip(&mut area), area, field];
    }

    let [field_width, list_width] = if ui.is_narrow() { NARROW_WIDTHS } else { MIN_WIDTHS };
    let field = area.cut_right_and_gap((area.w / 5).max(ui.px(field_width)), gap);
    if shape.w >= 3 * shape.h {
        // A row of tiles needs the whole width, and little of the height.
        let height = shape.fit_in(area.size()).h + ui.px(CAPTION_HEIGHT + 3 * PADDING);
        let source = area.cut_top_and_gap(height.min(area.h * 2 / 5).max(ui.px(MIN_SOURCE_HEIGHT)), gap);
        return [source, cut_strip(&mut area), area, field];
    }
    let strip = area.cut_bottom(strip_height).cut_bottom(strip_height - gap);
    let list = area.cut_right_and_gap(ui.px(list_width).max(area.w * 2 / 5), gap);
    [area, strip, list, field]
}
