//! The pointer and the keys on the source: giving tiles, moving the frame and painting dots.

use super::crop::corners;
use super::layout::Layout;
use super::workbench::{Drag, View, Workbench};
use crate::gfx::{Point, Rect, Size};
use crate::input::{Button, Key, Press};
use crate::screens::blocks::input::stroke::cells_between;
use crate::ui::{MenuCue, Ui};

/// How near to a corner of the frame it can be taken hold of, in unscaled pixels.
const REACH: i32 = 11;
/// An arrow moves the frame by its own size over this.
const STEPS_ACROSS_FRAME: i32 = 20;

impl Workbench {
    pub fn click_source(&mut self, button: Button, layout: &Layout, ui: &mut Ui) {
        let Some(pointer) = ui.pointer() else { return };
        self.draft.begin_step();
        match (self.view(), button) {
            (View::Tiles, Button::Left) => {
                if let Some(tile) = self.pointed_tile(layout, ui) {
                    self.give(tile);
                    ui.cue = Some(MenuCue::Used);
                    // Or the second click would give the same tile to the next brick.
                    ui.refuses_second_click = true;
                }
            }
            (View::Crop, Button::Left) => self.drag = Some(self.grab_frame(pointer, layout, ui)),
            (View::Dots, Button::Left) if layout.picture.contains(pointer) => {
                let dot = self.under(pointer, layout);
                self.drag = Some(Drag::Paint(dot));
                self.use_pen(dot);
            }
            (View::Dots, Button::Right) if layout.picture.contains(pointer) => {
                let dot = self.under(pointer, layout);
                if let Some(pen) = &mut self.pen {
                    pen.pick_color(dot, self.draft.recipe());
                }
            }
            _ => {}
        }
    }

    /// In the view of tiles the cursor follows the pointer.
    pub fn point_at_source(&mut self, layout: &Layout, ui: &mut Ui) {
        if self.view() == View::Tiles
            && let Some(tile) = self.pointed_tile(layout, ui).filter(|&tile| tile != self.tile())
        {
            self.move_cursor_to(tile);
            ui.repaint();
        }
    }

    fn pointed_tile(&self, layout: &Layout, ui: &Ui) -> Option<usize> {
        layout.tile_areas(self).into_iter().position(|area| ui.points_at(area))
    }

    /// The pixel of the picture, or the dot, that is nearest to a point of the window.
    fn under(&self, point: Point, layout: &Layout) -> Point {
        let size = self.pen.as_ref().map_or(self.image().size(), |pen| Size::square(pen.side()));
        let pixel = Rect::at(point, Size::square(1)).mapped(layout.picture, Rect::from_size(size));
        // The frame's corners lie between pixels, so it may reach the far edge.
        let last = if self.pen.is_some() { 1 } else { 0 };
        Point::new(pixel.x.clamp(0, size.w - last), pixel.y.clamp(0, size.h - last))
    }

    /// A corner sizes the frame, its inside moves it, and anywhere else begins a new one.
    fn grab_frame(&self, pointer: Point, layout: &Layout, ui: &Ui) -> Drag {
        let crop = self.crop();
        let shown = crop.area.mapped(Rect::from_size(self.image().size()), layout.picture);
        // A small frame must keep an inside to be moved by.
        let reach = ui.px(REACH);
        let is_inside = shown.inset(reach.min(shown.w.min(shown.h) / 4)).contains(pointer);
        let is_near =
            |corner: &Point| (corner.x - pointer.x).abs().max((corner.y - pointer.y).abs()) <= reach;
        let pixel = self.under(pointer, layout);
        match corners(shown).iter().position(is_near) {
            Some(corner) if !is_inside => Drag::Size(corners(crop.area)[(corner + 2) % 4]),
            _ if shown.contains(pointer) && crop.can_move() => {
                Drag::Move(Point::new(pixel.x - crop.area.x, pixel.y - crop.area.y))
            }
            _ => Drag::Size(pixel),
        }
    }

    pub fn continue_drag(&mut self, layout: &Layout, ui: &mut Ui) {
        let (Some(drag), Some(pointer)) = (self.drag, ui.pointer()) else { return };
        let point = self.under(pointer, layout);
        let crop = self.crop();
        match drag {
            Drag::Move(grip) => {
                self.set_crop(crop.moved(point.x - grip.x - crop.area.x, point.y - grip.y - crop.area.y));
            }
            Drag::Size(anchor) => {
                // A click that slips by a pixel or two must not shrink the frame to a speck.
                let span = Rect::new(0, 0, (point.x - anchor.x).abs(), (point.y - anchor.y).abs());
                let shown = span.mapped(Rect::from_size(self.image().size()), layout.picture);
                if shown.w.max(shown.h) > ui.px(REACH) / 2 {
                    self.set_crop(crop.spanning(anchor, point));
                }
            }
            Drag::Paint(last) => {
                self.drag = Some(Drag::Paint(point));
                for (x, y) in cells_between((last.x, last.y), (point.x, point.y)) {
                    self.use_pen(Point::new(x, y));
                }
            }
        }
        ui.repaint();
    }

    /// Returns whether the key had any use. An arrow has none at the edge, and so leads out of the source.
    pub fn press_on_source(&mut self, press: Press, layout: &Layout) -> bool {
        self.draft.begin_step();
        let is_use = matches!(press.key, Key::Enter | Key::Space);
        match (self.view(), press.key.arrow()) {
            (View::Tiles, Some((dx, dy))) => return self.move_tile_cursor(dx, dy, layout),
            (View::Crop, Some((dx, dy))) => {
                let crop = self.crop();
                let step = (crop.area.w.max(crop.area.h) / STEPS_ACROSS_FRAME).max(1);
                let area = if press.shift {
                    crop.resized(dx * step, dy * step)
                } else {
                    crop.moved(dx * step, dy * step)
                };
                return self.set_crop(area) || press.shift;
            }
            (View::Dots, Some((dx, dy))) => return self.move_dot_cursor(dx, dy),
            (View::Tiles, None) if is_use => self.give(self.tile()),
            (View::Dots, None) if is_use => {
                self.use_pen(self.pen.as_ref().map_or(Point::default(), |pen| pen.cursor))
            }
            _ => return false,
        }
        true
    }

    fn move_tile_cursor(&mut self, dx: i32, dy: i32, layout: &Layout) -> bool {
        let columns = layout.tile_columns(self) as i32;
        let tile = self.tile() as i32;
        let target = tile + dx + dy * columns;
        let is_there = (0..columns).contains(&(tile % columns + dx))
            && (0..self.shown_tile_count() as i32).contains(&target);
        if is_there {
            self.move_cursor_to(target as usize);
        }
        is_there
    }

    fn move_dot_cursor(&mut self, dx: i32, dy: i32) -> bool {
        let Some(pen) = &mut self.pen else { return false };
        let target = Point::new(pen.cursor.x + dx, pen.cursor.y + dy);
        let is_there = Rect::from_size(Size::square(pen.side())).contains(target);
        if is_there {
            pen.cursor = target;
        }
        is_there
    }
}
