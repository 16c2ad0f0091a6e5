//! What every layout starts from: the size, its whole-number scale, the language and the pointer.

use std::cell::RefCell;

use super::theme;
use crate::gfx::{Font, Point, Rect, Size};
use crate::text::{Language, Msg, Phrase};

// Lengths in unscaled pixels.
pub(super) const FOOTER_LINE_HEIGHT: i32 = 22;
const MIN_WIDTH_FOR_ONE_FOOTER_LINE: i32 = 780;
const MIN_WIDE_WIDTH: i32 = 620;

/// The scale is how many times one of these fits in the window.
const LANDSCAPE_UNIT: Size = Size::new(640, 480);
const PORTRAIT_UNIT: Size = Size::new(480, 800);

pub struct Ui {
    size: Size,
    pub language: Language,
    pointer: Option<Point>,
    /// Areas whose look, when last painted, depended on the pointer being over them.
    hover_areas: RefCell<Vec<Rect>>,
    dirty: bool,
    /// What has just happened in a menu, for the app to play its sound.
    pub cue: Option<MenuCue>,
}

#[derive(Clone, Copy)]
pub enum MenuCue {
    /// A key has moved the selection.
    Moved,
    /// A row or a button has been used.
    Used,
}

impl Ui {
    /// Layouts are never asked to fit less. A smaller window shows the screen shrunk.
    pub const MIN_SIZE: Size = Size::new(480, 400);

    pub fn new(size: Size, language: Language) -> Ui {
        Ui { size, language, pointer: None, hover_areas: RefCell::default(), dirty: true, cue: None }
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.repaint();
    }

    /// Asks for the screen to be painted again.
    pub fn repaint(&mut self) {
        self.dirty = true;
    }

    pub fn is_dirty(&self) -> bool {
        self.dirty
    }

    pub fn begin_paint(&mut self) {
        self.dirty = false;
        self.hover_areas.get_mut().clear();
    }

    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    pub fn move_pointer(&mut self, to: Option<Point>) {
        let from = std::mem::replace(&mut self.pointer, to);
        let is_inside = |point: Option<Point>, area: Rect| point.is_some_and(|point| area.contains(point));
        if self.hover_areas.get_mut().iter().any(|&area| is_inside(from, area) != is_inside(to, area)) {
            self.repaint();
        }
    }

    pub fn points_at(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|point| area.contains(point))
    }

    /// `points_at` for painting: the screen is repainted when the answer changes, and not on every motion.
    pub fn hovers(&self, area: Rect) -> bool {
        self.hover_areas.borrow_mut().push(area);
        self.points_at(area)
    }

    pub fn scale(&self) -> i32 {
        let times = |unit: Size| (self.size.w / unit.w).min(self.size.h / unit.h);
        times(LANDSCAPE_UNIT).max(times(PORTRAIT_UNIT)).max(1)
    }

    /// Scales a length in unscaled pixels.
    pub fn px(&self, length: i32) -> i32 {
        length * self.scale()
    }

    pub fn window(&self) -> Rect {
        Rect::from_size(self.size)
    }

    /// The window without its footer.
    pub fn content(&self) -> Rect {
        self.window().cut_top(self.footer().y)
    }

    pub(super) fn footer(&self) -> Rect {
        self.window().cut_bottom(self.px(6 + FOOTER_LINE_HEIGHT * self.footer_lines()))
    }

    pub(super) fn footer_lines(&self) -> i32 {
        if self.size.w < self.px(MIN_WIDTH_FOR_ONE_FOOTER_LINE) { 2 } else { 1 }
    }

    pub fn is_narrow(&self) -> bool {
        self.size.w < self.px(MIN_WIDE_WIDTH)
    }

    /// The message in the current language.
    pub fn say(&self, message: Msg) -> &'static str {
        message.text(self.language)
    }

    /// The phrase in the current language.
    pub fn phrase(&self, phrase: &Phrase) -> String {
        phrase.text(self.language)
    }

    pub fn small(&self) -> Font {
        Font::thin(self.scale(), theme::DIM)
    }

    pub fn body(&self) -> Font {
        Font::bold(self.px(2), theme::TEXT)
    }

    /// For numbers only: Chinese has no size between `body` and `title`.
    pub fn figures(&self) -> Font {
        Font::bold(self.px(3), theme::TEXT)
    }

    pub fn title(&self) -> Font {
        Font::bold(self.px(4), theme::TEXT)
    }
}
