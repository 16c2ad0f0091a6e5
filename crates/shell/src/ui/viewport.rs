//! What every layout starts from: the size, its scale, the theme, the language and the pointer.

use std::cell::RefCell;

use super::{Theme, scale};
use crate::gfx::{Font, Point, Rect, Size};
use crate::text::{Language, Msg, Phrase};

// Lengths in unscaled pixels.
const MIN_WIDTH_FOR_ONE_FOOTER_LINE: i32 = 780;
const MIN_WIDE_WIDTH: i32 = 620;
/// Even a footer of one line has room for a notice of two.
const FOOTER_HEIGHTS: [i32; 2] = [38, 48];

pub struct Ui {
    size: Size,
    /// These three are in percent. `scale` follows from the other two and the size.
    scale: u32,
    scale_setting: u32,
    display_scale: u32,
    pub theme: Theme,
    pub language: Language,
    pointer: Option<Point>,
    device: Device,
    /// Areas whose look, when last painted, depended on the pointer being over them.
    hover_areas: RefCell<Vec<Rect>>,
    dirty: bool,
    /// What has just happened in a menu, for the app to play its sound.
    pub cue: Option<MenuCue>,
    /// Set by whatever a double click must use only once, because using it moves things or would be undone.
    pub refuses_second_click: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Pad,
}

#[derive(Clone, Copy)]
pub enum MenuCue {
    /// A key has moved the selection.
    Moved,
    /// A row or a button has been used.
    Used,
}

impl Ui {
    pub fn new(language: Language, display_scale: u32) -> Ui {
        Ui {
            size: scale::MIN_SIZE,
            scale: scale::STEPS[0],
            scale_setting: scale::AUTOMATIC,
            display_scale,
            theme: Theme::NIGHT,
            language,
            pointer: None,
            device: Device::Keyboard,
            hover_areas: RefCell::default(),
            dirty: true,
            cue: None,
            refuses_second_click: false,
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.scale = scale::for_window(size, self.scale_setting, self.display_scale);
        self.repaint();
    }

    /// Follows the player's settings. Cheap if they have not changed.
    pub fn set_look(&mut self, theme: Theme, scale_setting: u32) {
        if theme != self.theme || scale_setting != self.scale_setting {
            self.theme = theme;
            self.scale_setting = scale_setting;
            self.resize(self.size);
        }
    }

    /// A small copy of the interface in another theme, for painting a picture of that theme.
    pub fn sample(&self, theme: Theme) -> Ui {
        Ui { theme, size: self.size, ..Ui::new(self.language, self.display_scale) }
    }

    /// As `sample`, at the same scale.
    pub fn in_theme(&self, theme: Theme) -> Ui {
        Ui { scale: self.scale, ..self.sample(theme) }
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

    /// What the player last touched.
    pub fn device(&self) -> Device {
        self.device
    }

    pub fn set_device(&mut self, device: Device) {
        // Nothing looks different between the keyboard and the mouse, except what the pointer is over.
        let is_over_something = self.hover_areas.borrow().iter().any(|&area| self.points_at(area));
        let involves_pad = device == Device::Pad || self.device == Device::Pad;
        if device != self.device && (involves_pad || is_over_something) {
            self.repaint();
        }
        self.device = device;
    }

    pub fn points_at(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|point| area.contains(point))
    }

    /// `points_at` for painting: the screen is repainted when the answer changes, and not on every motion.
    pub fn hovers(&self, area: Rect) -> bool {
        self.hover_areas.borrow_mut().push(area);
        self.points_at(area)
    }

    /// In percent.
    pub fn scale(&self) -> u32 {
        self.scale
    }

    /// Scales a length in unscaled pixels. It is rounded towards 0, so scaled parts fit in their scaled sum.
    pub fn px(&self, length: i32) -> i32 {
        length * self.scale as i32 / 100
    }

    pub fn window(&self) -> Rect {
        Rect::from_size(self.size)
    }

    /// The window without its footer.
    pub fn content(&self) -> Rect {
        self.window().cut_top(self.footer().y)
    }

    pub(super) fn footer(&self) -> Rect {
        self.window().cut_bottom(self.px(FOOTER_HEIGHTS[self.footer_lines() as usize - 1]))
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

    /// For help and for labels beside figures.
    pub fn small(&self) -> Font {
        Font::new(self.px(16), self.theme.dim)
    }

    pub fn body(&self) -> Font {
        self.font(20)
    }

    pub fn heading(&self) -> Font {
        self.font(26)
    }

    pub fn title(&self) -> Font {
        self.font(32)
    }

    /// `size` is in unscaled pixels.
    pub fn font(&self, size: i32) -> Font {
        Font::new(self.px(size), self.theme.text)
    }
}
