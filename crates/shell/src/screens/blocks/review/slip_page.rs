//! One slip: two fields that step through the real line and the better one together, and the reason.

use super::retry::Retry;
use super::search::{Reviews, SlipId};
use crate::blocks::coach::{Slip, Step};
use crate::commentary::blocks::{clears, slips};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::input::{Button, Event, Key};
use crate::screens::Context;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::well::Well;
use crate::text::blocks::{self, coach as text};
use crate::text::{Caption, Msg, Phrase};
use crate::ui::{Hint, MenuCue, Symbol, Ui, colors};

// Lengths in unscaled pixels.
const GAP: i32 = 6;
const LINE_HEIGHT: i32 = 21;
const BUTTON_HEIGHT: i32 = 28;
const ARROW_WIDTH: i32 = 30;
const MIN_TEXT_WIDTH: i32 = 220;
const TEXT_HEIGHT_BELOW: i32 = 190;

const TICKS_PER_STEP: u32 = 50;
/// The fields show at least so many rows, and so many above the highest brick.
const MIN_ROWS: i32 = 12;
const ROWS_ABOVE: i32 = 1;

#[derive(Clone, Copy)]
enum Control {
    PreviousSlip,
    NextSlip,
    Retry,
    Back,
    Play,
    Forward,
}

pub struct SlipPage {
    /// None for the worst.
    chosen: Option<SlipId>,
    /// The brick of each line that is shown. One more than the last shows the result.
    step: usize,
    /// Until the next step, while the lines play by themselves.
    ticks_left: Option<u32>,
}

struct Parts {
    fields: [Rect; 2],
    /// Between the buttons that step.
    counter: Rect,
    panel: Rect,
    heading: Rect,
    words: Rect,
    buttons: [(Control, Rect); 6],
}

impl Parts {
    fn new(mut area: Rect, ui: &Ui) -> Parts {
        let gap = ui.px(GAP);
        let panel = if area.w > area.h {
            area.cut_right_and_gap((area.w / 3).max(ui.px(MIN_TEXT_WIDTH)), gap)
        } else {
            area.cut_bottom_and_gap(ui.px(TEXT_HEIGHT_BELOW), gap)
        };
        let mut counter = area.cut_bottom_and_gap(ui.px(BUTTON_HEIGHT), gap);
        let mut words = panel.inset(ui.px(7));
        let heading = words.cut_top(ui.px(2 * LINE_HEIGHT + 4));
        let mut line = words.cut_bottom_and_gap(ui.px(BUTTON_HEIGHT), ui.px(2));

        let arrow = ui.px(ARROW_WIDTH);
        let buttons = [
            (Control::PreviousSlip, line.cut_left_and_gap(arrow, ui.px(3))),
            (Control::NextSlip, line.cut_right_and_gap(arrow, ui.px(3))),
            (Control::Retry, line),
            (Control::Back, counter.cut_left(arrow)),
            (Control::Play, counter.cut_left(arrow)),
            (Control::Forward, counter.cut_left_and_gap(arrow, ui.px(3))),
        ];
        Parts {
            fields: [0, 1].map(|side| area.column(side, 2, gap)),
            counter,
            panel,
            heading,
            words,
            buttons,
        }
    }
}

impl SlipPage {
    pub fn new(chosen: Option<SlipId>) -> SlipPage {
        SlipPage { chosen, step: 0, ticks_left: None }
    }

    fn current(&self, reviews: &Reviews) -> Option<SlipId> {
        self.chosen.or(reviews.worst(0)).or(reviews.worst(1))
    }

    pub fn stop(&mut self) {
        self.ticks_left = None;
    }

    pub fn hints() -> [Hint; 4] {
        [
            Hint::pair(Key::Left, Key::Right, blocks::STEP),
            Hint::new(Key::Space, blocks::PLAY),
            Hint::pair(Key::Up, Key::Down, text::SLIPS),
            Hint::new(Key::Enter, text::TRY_AGAIN),
        ]
    }

    pub fn handle(&mut self, event: Event, reviews: &Reviews, area: Rect, cx: &mut Context) {
        let Some(id) = self.current(reviews) else { return };
        let buttons = Parts::new(area, &cx.ui).buttons;
        let clicked =
            buttons.iter().find(|&&(_, area)| event == Event::Click(Button::Left) && cx.ui.points_at(area));
        let control = match (event.key(), clicked) {
            (_, Some(&(control, _))) => control,
            (Some(Key::Up), _) => Control::PreviousSlip,
            (Some(Key::Down), _) => Control::NextSlip,
            (Some(Key::Enter), _) => Control::Retry,
            (Some(Key::Left), _) => Control::Back,
            (Some(Key::Space), _) => Control::Play,
            (Some(Key::Right), _) => Control::Forward,
            _ => return,
        };

        let (all, length) = (reviews.slips(), reviews.slip(id).better.len());
        let was_playing = self.ticks_left.take().is_some();
        cx.ui.cue = Some(MenuCue::Moved);
        match control {
            Control::PreviousSlip => {
                *self = SlipPage::new(Some(all[(reviews.place(id) + all.len() - 1) % all.len()]))
            }
            Control::NextSlip => *self = SlipPage::new(Some(all[(reviews.place(id) + 1) % all.len()])),
            Control::Retry => {
                let own = all.iter().filter(|other| other.side == id.side);
                let first = own.clone().position(|&other| other == id).unwrap_or(0);
                let retry = Retry::new(own.map(|&id| reviews.slip(id).clone()).collect(), first, cx);
                cx.open(retry);
            }
            Control::Back => self.step = self.step.saturating_sub(1),
            Control::Forward => self.step = (self.step + 1).min(length),
            Control::Play if was_playing => {}
            Control::Play => {
                self.step %= length;
                self.ticks_left = Some(TICKS_PER_STEP);
            }
        }
    }

    pub fn tick(&mut self, reviews: &Reviews, ui: &mut Ui) {
        let (Some(ticks_left), Some(id)) = (self.ticks_left, self.current(reviews)) else { return };
        self.ticks_left = Some(ticks_left - 1);
        if ticks_left == 1 {
            self.step += 1;
            self.ticks_left = (self.step < reviews.slip(id).better.len()).then_some(TICKS_PER_STEP);
            ui.repaint();
        }
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.ticks_left
    }

    /// `names` are those of the two players in versus.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        reviews: &Reviews,
        names: Option<[Caption; 2]>,
        cx: &Context,
    ) {
        let Some(id) = self.current(reviews) else { return };
        let ui = &cx.ui;
        let slip = reviews.slip(id);
        let parts = Parts::new(area, ui);
        let better = if slip.better_plan.holds { text::BETTER_HELD } else { text::BETTER };
        self.paint_line(canvas, parts.fields[0], slip, (&slip.played, text::PLAYED, colors::CORAL), cx);
        self.paint_line(canvas, parts.fields[1], slip, (&slip.better, better, colors::GREEN), cx);

        ui.panel(canvas, parts.counter);
        let numbers = [self.step + 1, slip.better.len()].map(Phrase::of);
        let counter =
            if self.step < slip.better.len() { text::STEP_OF.with(numbers) } else { text::RESULT.into() };
        canvas.text(parts.counter, ui.small().colored(ui.theme.text).centred(), ui.phrase(&counter));

        paint_reason(canvas, &parts, reviews, id, names, ui);
        for (control, area) in parts.buttons {
            let state = ui.mouse_button_state(area, true);
            let symbol = match control {
                Control::Retry => {
                    ui.symbol_button(canvas, area, Symbol::Again, ui.say(text::TRY_AGAIN), state);
                    continue;
                }
                Control::PreviousSlip => Symbol::ToStart,
                Control::NextSlip => Symbol::ToEnd,
                Control::Back => Symbol::Rewind,
                Control::Play if self.ticks_left.is_some() => Symbol::Pause,
                Control::Play => Symbol::Play,
                Control::Forward => Symbol::Forward,
            };
            let color = ui.blank_button(canvas, area, state);
            ui.symbol(canvas, area, symbol, color);
        }
    }

    fn paint_line(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        slip: &Slip,
        (steps, title, color): (&[Step], Msg, Color),
        cx: &Context,
    ) {
        let ui = &cx.ui;
        let game = &slip.game;
        ui.panel(canvas, area);
        let mut inside = area.inset(ui.px(4));
        let title = ui.say(title);
        let font = ui.body().or_smaller(ui.small_fitted(title, inside.w), title, inside.w);
        canvas.text(inside.cut_top(ui.px(LINE_HEIGHT + 2)), font.centred(), title);
        let caption = inside.cut_bottom(ui.px(LINE_HEIGHT));
        let columns = game.field().columns();
        // A tall place shows more of the field.
        let rows =
            needed_rows(slip).max(inside.h * columns / inside.w.max(1) - 1).min(game.field().rows() + 2);
        let well = Well::fit(columns, rows, inside, cx);

        let Some(step) = steps.get(self.step) else {
            let last = steps.last().map(|last| last.field_after(game));
            return well.paint_position(canvas, game, last.as_ref().unwrap_or(game.field()), None, cx);
        };
        well.paint_position(canvas, game, &step.field, Some((step.piece, color)), cx);
        if let Some(name) = clears::name(step.clear).map(|name| ui.phrase(&name)) {
            canvas.text(caption, ui.small_fitted(&name, caption.w).colored(ui.theme.accent).centred(), name);
        }
    }
}

fn needed_rows(slip: &Slip) -> i32 {
    let top = |step: &Step| {
        let form = slip.game.form(step.piece.brick, step.piece.turn);
        step.field.height().max(step.piece.y + form.bottom + form.height)
    };
    slip.played.iter().chain(&slip.better).map(|step| top(step) + ROWS_ABOVE).fold(MIN_ROWS, i32::max)
}

fn paint_reason(
    canvas: &mut Canvas,
    parts: &Parts,
    reviews: &Reviews,
    id: SlipId,
    names: Option<[Caption; 2]>,
    ui: &Ui,
) {
    let (slip, review) = (reviews.slip(id), &reviews[id.side]);
    ui.panel(canvas, parts.panel);
    let is_worst = reviews.worst(id.side) == Some(id) && review.slips.len() > 1;
    let title = if is_worst { text::WORST_SLIP_OF } else { text::SLIP_OF };
    let title = ui.phrase(&title.with([reviews.place(id) + 1, reviews.slips().len()].map(Phrase::of)));
    let font = ui.body().fitted(ui.small().size(), &title, parts.heading.w).colored(ui.theme.accent);
    canvas.text(parts.heading.row(0, 2, 0), font, title);
    let moment = match names {
        Some(names) => text::WHOSE.with([names[id.side].into(), Phrase::of(slip.number())]),
        None => {
            text::AT_BRICK.with([Phrase::of(slip.number()), Phrase::of(Figure::Time(slip.game.clock(), 0))])
        }
    };
    canvas.text(parts.heading.row(1, 2, 0), ui.small(), ui.phrase(&moment));

    let mut area = parts.words;
    let font = ui.small().colored(ui.theme.text);
    let reason = ui.phrase(&slips::explanation(slip));
    let height = ui.paragraph_height(font, &reason, area.w).min(area.h);
    ui.paragraph(canvas, area.cut_top(height), font, &reason);

    // The footnote gives way to the reason.
    let only_worst =
        (review.slip_count > review.slips.len()).then(|| text::ONLY_THE_WORST.of(review.slip_count));
    let footnote =
        ui.phrase(&Phrase::paragraph([slips::aim(review.aim).into()].into_iter().chain(only_worst)));
    let size = Size::new(area.w, ui.paragraph_height(ui.small(), &footnote, area.w));
    if size.h <= area.h {
        ui.paragraph(canvas, area.cut_bottom(size.h), ui.small(), &footnote);
    }
}
