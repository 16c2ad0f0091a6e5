//! What every layout starts from: the size, its whole-number scale, the language and the pointer.

use std::cell::RefCell;

use super::theme;
use crate::gfx::{Font, Point, Rect, Size};
use crate::text::{Language, Msg, Phrase};

pub struct Ui {
    size: Size,
    pub language: Language,
    pointer: Option<Point>,
    /// Areas whose look, when last painted, depended on the pointer being over them.
    watched: RefCell<Vec<Rect>>,
    dirty: bool,
    /// A menu has been moved in, or one of its entries used.
    pub cue: Option<MenuCue>,
}

#[derive(Clone, Copy)]
pub enum MenuCue {
    Moved,
    Used,
}

impl Ui {
    /// Layouts are never asked to fit less. A smaller window shows the scene shrunk.
    pub const MIN_SIZE: Size = Size::new(480, 400);

    pub fn new(size: Size, language: Language) -> Ui {
        Ui { size, language, pointer: None, watched: RefCell::default(), dirty: true, cue: None }
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.repaint();
    }

    pub fn repaint(&mut self) {
        self.dirty = true;
    }

    pub fn is_dirty(&self) -> bool {
        self.dirty
    }

    pub fn begin_paint(&mut self) {
        self.dirty = false;
        self.watched.get_mut().clear();
    }

    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    pub fn move_pointer(&mut self, to: Option<Point>) {
        let from = std::mem::replace(&mut self.pointer, to);
        let inside = |area: &Rect, point: Option<Point>| point.is_some_and(|point| area.contains(point));
        self.dirty |= self.watched.get_mut().iter().any(|area| inside(area, from) != inside(area, to));
    }

    pub fn points_at(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|point| area.contains(point))
    }

    /// `points_at` for painting: the scene is repainted when the answer changes, and not on every motion.
    pub fn hovers(&self, area: Rect) -> bool {
        self.watched.borrow_mut().push(area);
        self.points_at(area)
    }

    pub fn scale(&self) -> i32 {
        let times = |w: i32, h: i32| (self.size.w / w).min(self.size.h / h);
        times(640, 480).max(times(480, 800)).max(1)
    }

    pub fn px(&self, length: i32) -> i32 {
        length * self.scale()
    }

    pub fn window(&self) -> Rect {
        Rect::of(self.size)
    }

    /// The window without its footer.
    pub fn content(&self) -> Rect {
        self.window().cut_top(self.footer().y)
    }

    pub(super) fn footer(&self) -> Rect {
        self.window().cut_bottom(self.px(6 + 22 * self.footer_lines()))
    }

    pub(super) fn footer_lines(&self) -> i32 {
        if self.size.w < self.px(780) { 2 } else { 1 }
    }

    pub fn is_narrow(&self) -> bool {
        self.size.w < self.px(620)
    }

    pub fn say(&self, message: Msg) -> &'static str {
        message.text(self.language)
    }

    pub fn phrase(&self, phrase: &Phrase) -> String {
        phrase.text(self.language)
    }

    pub fn small(&self) -> Font {
        Font::thin(self.scale(), theme::DIM)
    }

    pub fn body(&self) -> Font {
        Font::bold(self.px(2), theme::TEXT)
    }

    /// For figures only: Chinese has no size between `body` and `title`.
    pub fn figures(&self) -> Font {
        Font::bold(self.px(3), theme::TEXT)
    }

    pub fn title(&self) -> Font {
        Font::bold(self.px(4), theme::TEXT)
    }
}
