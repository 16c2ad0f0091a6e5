//! The graph of a review: Black's chances in black from the foot, White's above them.

use crate::commentary::gomoku as commentary;
use crate::gfx::{Align, Canvas, Color, Point, Rect, Size};
use crate::gomoku::Stone;
use crate::gomoku::coach::review::{Grade, Review};
use crate::screens::gomoku::view::marks::Sign;
use crate::text::{Phrase, coach};
use crate::ui::{Ui, colors};

const BLACK: Color = Color(0x14141c);
const WHITE: Color = Color(0xf0ece0);
/// In unscaled pixels.
const SIGN_SIDE: i32 = 15;

pub struct Graph<'a> {
    review: &'a Review,
    panel: Rect,
    plot: Rect,
    /// The line of text below the plot.
    caption: Rect,
}

impl<'a> Graph<'a> {
    pub fn new(review: &'a Review, panel: Rect, ui: &Ui) -> Graph<'a> {
        let mut plot = panel.inset_xy(ui.px(10), ui.px(6));
        plot.cut_top(ui.px(4));
        let caption = plot.cut_bottom_and_gap(ui.px(18), ui.px(5));
        Graph { review, panel, plot, caption }
    }

    /// The step nearest to a point.
    pub fn step_at(&self, point: Point) -> usize {
        let plot = self.plot;
        let step = ((point.x - plot.x) * self.last_step() + plot.w / 2) / plot.w.max(1);
        step.clamp(0, self.last_step()) as usize
    }

    pub fn paint(&self, canvas: &mut Canvas, current_step: Option<usize>, ui: &Ui) {
        let plot = self.plot;
        ui.panel(canvas, self.panel);
        canvas.fill(plot.inset(-ui.px(2)), colors::WOOD_GRAIN);
        canvas.fill(plot, colors::WOOD);
        self.paint_chances(canvas);

        let even_line = Rect { y: plot.centre().y, h: ui.px(1), ..plot };
        canvas.fill(even_line, colors::RUBBLE);
        if let Some(step) = current_step {
            canvas.fill(Rect::new(self.step_x(step) - ui.px(1), plot.y, ui.px(2), plot.h), colors::LAST_MOVE);
        }
        self.paint_faults(canvas, ui);

        if self.review.steps_done() < self.review.step_count() {
            self.paint_progress(canvas, ui);
        } else {
            self.paint_accuracy(canvas, ui);
        }
    }

    fn last_step(&self) -> i32 {
        self.review.step_count() as i32 - 1
    }

    /// The distance in pixels from the first step to the last.
    fn span(&self) -> i32 {
        (self.plot.w - 1).max(1)
    }

    fn step_x(&self, step: usize) -> i32 {
        self.plot.x + step as i32 * self.span() / self.last_step()
    }

    fn chance_height(&self, percent: f32) -> i32 {
        (percent / 100.0 * self.plot.h as f32).round() as i32
    }

    /// A column of pixels at a time, in a straight line from each step to the next.
    fn paint_chances(&self, canvas: &mut Canvas) {
        let span = self.span();
        let last_step = self.last_step();
        for x in 0..self.plot.w {
            let step = (x * last_step / span) as usize;
            let fraction = (x * last_step % span) as f32 / span as f32;
            let Some(from) = self.review.blacks_chance(step) else { continue };
            let to = self.review.blacks_chance(step + 1).unwrap_or(from);
            let chance = from as f32 + (to as f32 - from as f32) * fraction;

            let mut column = Rect::new(self.plot.x + x, self.plot.y, 1, self.plot.h);
            canvas.fill(column.cut_bottom(self.chance_height(chance)), BLACK);
            canvas.fill(column, WHITE);
        }
    }

    /// A sign on each move that was not good, and on the one that began the winning attack.
    fn paint_faults(&self, canvas: &mut Canvas, ui: &Ui) {
        let attack_step = self.review.attack_step();
        // Backwards, so that the losing move's sign lies over that of the attack.
        for step in (0..self.review.step_count()).rev() {
            if let Some(grade) = self.review.grade(step)
                && (grade != Grade::Good || attack_step == Some(step))
                && let Some(chance) = self.review.blacks_chance(step)
            {
                let side = ui.px(SIGN_SIDE);
                // No sign hangs over the edge.
                let limits = self.plot.inset(side / 2 - ui.px(2));
                let x = self.step_x(step).clamp(limits.x, limits.right());
                let y =
                    (self.plot.bottom() - self.chance_height(chance as f32)).clamp(limits.y, limits.bottom());
                let sign = if grade == Grade::Good { Sign::ATTACK } else { Sign::of(grade) };
                sign.paint(canvas, Rect::around(Point::new(x, y), Size::square(side)));
            }
        }
    }

    fn paint_progress(&self, canvas: &mut Canvas, ui: &Ui) {
        let done = self.review.steps_done();
        let total = self.review.step_count();
        let label = ui.phrase(&coach::REVIEWING.with([done, total].map(Phrase::of)));
        let mut line = self.caption;
        let font = ui.small().colored(ui.theme.text);
        canvas.text(line.cut_left(font.width(&label) + ui.px(6)), font, label);
        ui.progress_bar(canvas, line.inset_xy(0, ui.px(4)), done, total, ui.theme.accent);
    }

    fn paint_accuracy(&self, canvas: &mut Canvas, ui: &Ui) {
        let font = ui.small().colored(ui.theme.text).aligned(Align::Right);
        let mut line = self.caption;
        for (stone, color) in [(Stone::White, WHITE), (Stone::Black, BLACK)] {
            let mut part = line.cut_right(ui.px(51));
            let figure = match self.review.accuracy(stone) {
                Some(accuracy) => format!("{accuracy}%"),
                None => "-".to_owned(),
            };
            canvas.text(part.cut_right(font.width(&figure)), font, figure);

            let icon = part.cut_right(ui.px(18)).centred(Size::square(ui.px(13)));
            canvas.circle(icon, ui.theme.frame);
            canvas.circle(icon.inset(ui.px(1)), color);
        }
        let (label, rule) = (ui.say(coach::ACCURACY), ui.say(commentary::rule(self.review.rule())));
        canvas.text(line.cut_right(ui.small().width(label)), ui.small(), label);
        if ui.small().width(rule) + ui.px(4) <= line.w {
            canvas.text(line, ui.small().colored(ui.theme.accent), rule);
        }
    }
}
