//! Two fields side by side, as in versus and its replays.

use super::figures::live::LiveFigures;
use super::figures::{Figure, labelled, paint_in_line};
use super::game_view::{GameView, paint_banner};
use super::layout::{Layout, cut_panel, cut_set_line};
use super::seat::{CARD_TEXT_HEIGHT, Seat};
use super::well::Well;
use super::{panels, set_label};
use crate::blocks::{Action, End, Game};
use crate::gfx::{Canvas, Rect, Size};
use crate::screens::Context;
use crate::sound::Mood;
use crate::text::{blocks, bot as text};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Ui, colors};

/// For so long the end of a round shows.
pub const TICKS_BETWEEN_ROUNDS: u32 = 2 * TICKS_PER_SECOND;

// Lengths in unscaled pixels.
const SET_PANEL_WIDTH: i32 = 400;
const GAP: i32 = 3;
const QUEUE_WIDTH: i32 = 60;
const CARD_WIDTH: i32 = 94;
const METER_WIDTH: i32 = 8;
const PANEL_TRIM_HEIGHT: i32 = 30;
const HEADING_HEIGHT: i32 = 40;
const FOOT_HEIGHT: i32 = 24;
const MIN_LINE_WIDTH: i32 = 270;

/// One side's part of the screen.
pub struct Half {
    pub layout: Layout,
    meter: Rect,
    /// A card beside the field, or a heading above it.
    seat: Rect,
    /// Empty without expert figures.
    foot: Rect,
}

/// What stands to the left of a field.
#[derive(Clone, Copy, PartialEq)]
enum LeftColumn {
    CardAndHold,
    Hold,
    /// Hold goes above the queue.
    Nothing,
}

/// The music hurries if either side is in danger.
pub fn mood(views: &[GameView; 2]) -> Mood {
    if views.iter().any(|view| view.mood() == Mood::Hurried) { Mood::Hurried } else { Mood::Blocks }
}

pub fn attack_per_minute(attack: u32, ticks: u32) -> Figure {
    Figure::Count(u64::from(attack) * u64::from(60 * TICKS_PER_SECOND) / u64::from(ticks.max(1)))
}

impl Half {
    /// The arrangement with the largest field. Of equal ones, the first that is tried.
    fn new(side: usize, area: Rect, game: &Game, cx: &Context) -> Half {
        let room = area.inset(cx.ui.px(4));
        let gap = cx.ui.px(6);
        let beside = room.column(side, 2, gap);
        let mut best = Half::within(beside, LeftColumn::CardAndHold, game, cx);
        for area in [beside, room.row(side, 2, gap)] {
            for column in [LeftColumn::CardAndHold, LeftColumn::Hold, LeftColumn::Nothing] {
                let half = Half::within(area, column, game, cx);
                if half.layout.well.cell > best.layout.well.cell {
                    best = half;
                }
            }
        }
        best
    }

    fn within(area: Rect, column: LeftColumn, game: &Game, cx: &Context) -> Half {
        let ui = &cx.ui;
        let gap = ui.px(GAP);
        let has_hold = game.rules().allows(Action::Hold);
        let has_card = column == LeftColumn::CardAndHold;
        let queue_width = ui.px(QUEUE_WIDTH);
        let left_width = match column {
            LeftColumn::CardAndHold => ui.px(CARD_WIDTH) + gap,
            LeftColumn::Hold if has_hold => queue_width + gap,
            LeftColumn::Hold | LeftColumn::Nothing => 0,
        };
        let heading_room = if has_card { 0 } else { ui.px(HEADING_HEIGHT) + gap };
        let foot_room = if cx.settings.expert_figures { ui.px(FOOT_HEIGHT) + gap } else { 0 };
        let extras_width = left_width + ui.px(METER_WIDTH) + gap + queue_width;

        let mut body = area;
        body.cut_top(heading_room);
        body.cut_bottom(foot_room);
        let frame =
            Well::for_game(game, Rect::new(body.x, body.y, body.w - extras_width, body.h), cx).framed(ui);
        // Beside a low field the panels still need their height.
        let whole = body.centred(Size::new(frame.w + extras_width, frame.h.max(ui.px(280)).min(body.h)));
        let mut rest = whole;
        let mut left = rest.cut_left_and_gap(left_width - gap, gap);
        let mut right = rest.cut_right_and_gap(queue_width, gap);
        let meter = rest.cut_left(ui.px(METER_WIDTH));
        let well = Well::for_game(game, rest, cx);

        let brick = (well.cell * 5 / 2).min(queue_width * 2 / 3);
        let hold_column = if left.is_empty() { &mut right } else { &mut left };
        let hold_height = if has_hold { ui.px(PANEL_TRIM_HEIGHT) + brick } else { 0 };
        let hold = cut_panel(hold_column, hold_height, gap);
        let next = right.cut_top(ui.px(PANEL_TRIM_HEIGHT) + brick * game.rules().previews as i32);

        let line = area.centred_at_most(Size::new(whole.w.max(ui.px(MIN_LINE_WIDTH)), 0));
        let seat = if has_card {
            left.cut_top(ui.px(CARD_WIDTH + CARD_TEXT_HEIGHT))
        } else {
            Rect::new(line.x, whole.y - heading_room, line.w, heading_room - gap)
        };
        Half {
            layout: Layout { well, hold, next, ..Layout::default() },
            meter: Rect { y: well.area.y, h: well.area.h, ..meter },
            seat,
            foot: Rect::new(line.x, whole.bottom() + gap, line.w, foot_room - gap),
        }
    }

    fn paint(&self, canvas: &mut Canvas, view: &GameView, game: &Game, seat: Seat, cx: &Context) {
        let ui = &cx.ui;
        let well = &self.layout.well;
        let is_out = game.outcome() == Some(End::ToppedOut);
        view.paint_field(canvas, well, game, if is_out { i32::MAX } else { 0 }, cx);
        panels::paint_bricks(canvas, &self.layout, game, cx);
        self.paint_meter(canvas, game, ui);
        self.paint_foot(canvas, view.live_figures(), ui);

        ui.panel(canvas, self.seat);
        if self.seat.w > 2 * self.seat.h {
            seat.paint_line(canvas, self.seat.inset(ui.px(4)), ui);
        } else {
            seat.paint_card(canvas, self.seat.inset(ui.px(5)), ui);
        }

        if is_out {
            paint_banner(canvas, well.area, text::TOPS_OUT, colors::CORAL, cx);
        } else if game.is_over() {
            paint_winner(canvas, well.area, seat, cx);
        }
    }

    /// Rows that may still be answered are amber; those that are ready to rise are red.
    fn paint_meter(&self, canvas: &mut Canvas, game: &Game, ui: &Ui) {
        let bar = self.meter.inset_xy(ui.px(1), 0);
        let cell = self.layout.well.cell;
        let segment_height = if cell > 3 { cell - 1 } else { cell };
        canvas.fill(bar, colors::NIGHT);
        let incoming = game.incoming();
        for row in 0..incoming.total.min((bar.h / cell) as usize) {
            let place = Rect::new(bar.x, bar.bottom() - (row as i32 + 1) * cell, bar.w, segment_height);
            canvas.fill(place, if row < incoming.ready { colors::RED } else { colors::GOLD });
        }
    }

    /// The pace gives way where there is room for only one figure.
    fn paint_foot(&self, canvas: &mut Canvas, live: LiveFigures, ui: &Ui) {
        if self.foot.is_empty() {
            return;
        }
        let figures = [
            labelled(text::PER_MINUTE, attack_per_minute(live.attack, live.clock)),
            labelled(blocks::PER_SECOND, Figure::per_second(live.pieces, live.clock)),
        ];
        let count = if self.foot.w >= ui.px(MIN_LINE_WIDTH) { 2 } else { 1 };
        ui.panel(canvas, self.foot);
        paint_in_line(canvas, self.foot, figures.into_iter().take(count), ui);
    }
}

/// The face stands above the banner.
fn paint_winner(canvas: &mut Canvas, field: Rect, seat: Seat, cx: &Context) {
    let ui = &cx.ui;
    let side = (field.w * 3 / 5).min(field.h / 2 - ui.px(44));
    if side >= ui.px(32) {
        let portrait =
            Rect::new(field.centre().x - side / 2, field.centre().y - ui.px(36) - side, side, side);
        canvas.cover_text(portrait);
        seat.paint_portrait(canvas, portrait, ui);
        canvas.outline(portrait.inset(-ui.px(2)), ui.px(3), colors::GOLD);
    }
    paint_banner(canvas, field, text::WINS, colors::GOLD, cx);
}

pub fn paint(
    canvas: &mut Canvas,
    mut area: Rect,
    sides: [(&GameView, &Game); 2],
    seats: [Seat; 2],
    cx: &Context,
) -> [Half; 2] {
    let (_, game) = sides[0];
    let line = cut_set_line(&mut area, game, &cx.ui).moved(0, cx.ui.px(4));
    let panel = line.centred_at_most(Size::new(cx.ui.px(SET_PANEL_WIDTH), line.h));
    set_label::paint_panel(canvas, panel, game.setup(), &cx.ui);

    [0, 1].map(|side| {
        let (view, game) = sides[side];
        let half = Half::new(side, area, game, cx);
        half.paint(canvas, view, game, seats[side], cx);
        half
    })
}
