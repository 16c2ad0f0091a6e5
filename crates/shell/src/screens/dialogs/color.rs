//! A dialog in which a colour is picked from a palette, or typed. Nothing changes until one is picked.

use std::rc::Rc;

use super::prompts::color_prompt;
use crate::blocks::Rgb;
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Screen};

use crate::text::{Msg, common, look as text};
use crate::ui::{ButtonState, Dialog, Focus, Hint, Hints, Ui, colors};

pub const COLUMNS: usize = 9;

/// Each column of the palette's lower rows is one of these, made darker or lighter.
const HUES: [Color; COLUMNS] = [
    Color(0x909098),
    colors::RED,
    colors::ORANGE,
    colors::YELLOW,
    colors::GREEN,
    colors::CYAN,
    colors::BLUE,
    colors::PURPLE,
    Color(0xf070b0),
];

// Lengths in unscaled pixels.
const BODY: Size = Size::new(432, 244);
const PREVIEW_WIDTH: i32 = 128;
const LINE_HEIGHT: i32 = 32;
const CANCEL_WIDTH: i32 = 88;
const GAP: i32 = 8;

/// `favourites` fills whole rows. Each further row mixes the hues with a colour, by an amount up to 255.
pub fn palette(favourites: &[Rgb], mixes: &[(Color, u8)]) -> Vec<Rgb> {
    let mixed = mixes.iter().flat_map(|&(other, amount)| HUES.map(|hue| Rgb(hue.mix(other, amount).0)));
    favourites.iter().copied().chain(mixed).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Swatch(usize),
    /// The colour as it is, if it is none of the palette's.
    Present,
    Type,
    Cancel,
}

type Preview = Box<dyn Fn(&mut Canvas, Rect, Rgb, &Context)>;
type Accept = Rc<dyn Fn(Rgb, &mut Context)>;

pub struct ColorDialog {
    title: Msg,
    present: Rgb,
    palette: Vec<Rgb>,
    preview: Preview,
    accept: Accept,
    focus: Focus<Target>,
}

struct Layout {
    dialog: Dialog,
    preview: Rect,
    code: Rect,
    targets: Vec<(Target, Rect)>,
}

impl ColorDialog {
    /// `preview` paints the effect of the colour that is highlighted.
    pub fn new(
        title: Msg,
        present: Rgb,
        palette: Vec<Rgb>,
        preview: impl Fn(&mut Canvas, Rect, Rgb, &Context) + 'static,
        accept: impl Fn(Rgb, &mut Context) + 'static,
    ) -> ColorDialog {
        let mut focus = Focus::default();
        focus.choose(
            palette.iter().position(|&color| color == present).map_or(Target::Present, Target::Swatch),
        );
        ColorDialog { title, present, palette, preview: Box::new(preview), accept: Rc::new(accept), focus }
    }

    fn layout(&self, ui: &Ui) -> Layout {
        let gap = ui.px(GAP);
        let dialog = Dialog::new(ui, BODY, 0);
        let mut grid = dialog.body;
        let mut preview = grid.cut_right_and_gap(ui.px(PREVIEW_WIDTH), gap);
        let code = preview.cut_bottom_and_gap(ui.px(LINE_HEIGHT), gap);
        let mut line = grid.cut_bottom_and_gap(ui.px(LINE_HEIGHT), gap);

        let rows = self.palette.len().div_ceil(COLUMNS);
        let swatch = |index: usize| grid.column(index % COLUMNS, COLUMNS, 0).row(index / COLUMNS, rows, 0);
        let mut targets: Vec<_> =
            (0..self.palette.len()).map(|index| (Target::Swatch(index), swatch(index))).collect();
        if !self.palette.contains(&self.present) {
            targets.push((Target::Present, line.cut_left_and_gap(swatch(0).w, gap)));
        }
        let cancel = line.cut_right_and_gap(ui.px(CANCEL_WIDTH), gap);
        targets.extend([(Target::Type, line), (Target::Cancel, cancel)]);
        Layout { dialog, preview, code, targets }
    }

    fn color_of(&self, target: Option<Target>) -> Rgb {
        match target {
            Some(Target::Swatch(index)) => self.palette[index],
            _ => self.present,
        }
    }

    fn paint_swatch(&self, canvas: &mut Canvas, area: Rect, color: Rgb, focused: bool, ui: &Ui) {
        let face = area.inset(ui.px(3));
        if focused {
            canvas.outline(area.inset(-ui.px(1)), ui.px(3), ui.theme.accent);
        }
        canvas.fill(face, Color(color.0));
        canvas.outline(face, ui.px(1), ui.theme.edge);
        if color == self.present {
            ui.tick_badge(canvas, face.centred(Size::square(ui.px(16))));
        }
    }
}

impl Screen for ColorDialog {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(&cx.ui);
        if event.key() == Some(Key::Escape) || layout.dialog.is_clicked_away(event, &cx.ui) {
            return cx.go(Navigation::Back);
        }
        let Some(target) = self.focus.handle(event, &layout.targets, &mut cx.ui) else { return };
        cx.go(Navigation::Back);
        match target {
            Target::Swatch(index) => (self.accept)(self.palette[index], cx),
            Target::Type => {
                let accept = Rc::clone(&self.accept);
                cx.open(color_prompt(self.title, self.present, move |color, cx| accept(color, cx)));
            }
            Target::Present | Target::Cancel => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let layout = self.layout(ui);
        let focused = self.focus.current(&layout.targets);
        layout.dialog.paint(canvas, ui.say(self.title), ui);
        for &(target, area) in &layout.targets {
            let is_focused = focused == Some(target);
            let state = ButtonState::selected_if(is_focused);
            match target {
                Target::Type => ui.button(canvas, area, ui.say(text::TYPE_COLOR), state),
                Target::Cancel => ui.button(canvas, area, ui.say(common::CANCEL), state),
                _ => self.paint_swatch(canvas, area, self.color_of(Some(target)), is_focused, ui),
            }
        }
        let shown = self.color_of(focused);
        (self.preview)(canvas, layout.preview, shown, cx);
        canvas.text(layout.code, ui.body().centred(), shown);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::CANCEL),
        ])
    }
}
