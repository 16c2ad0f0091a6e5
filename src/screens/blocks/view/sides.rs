//! Two fields side by side, as in versus and its replays.

use super::figures::Figure;
use super::layout::Layout;
use super::panels;
use super::scene::{Scene, paint_banner};
use super::well::{Well, paint_backdrop};
use crate::blocks::{Action, End, Game};
use crate::gfx::{Align, Canvas, Rect, Size};
use crate::player::Player;
use crate::screens::Context;
use crate::text::{Phrase, blocks, bot as text, gomoku};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Ui, theme};

/// One side's part of the screen.
pub struct Half {
    pub layout: Layout,
    meter: Rect,
    heading: Rect,
    foot: Rect,
}

/// What the player on one side is called.
pub fn name(players: [Player; 2], side: usize) -> Phrase {
    match players[side] {
        Player::Computer { level } => text::COMPUTER.of(level),
        Player::Person if players[1 - side].is_computer() => gomoku::YOU.into(),
        Player::Person => [gomoku::PLAYER_ONE, gomoku::PLAYER_TWO][side].into(),
    }
}

pub fn attack_per_minute(attack: u32, ticks: u32) -> Figure {
    Figure::Count(u64::from(attack) * u64::from(60 * TICKS_PER_SECOND) / u64::from(ticks.max(1)))
}

impl Half {
    /// One above the other if that makes the fields larger.
    pub fn new(side: usize, area: Rect, game: &Game, cx: &Context) -> Half {
        let (room, gap) = (area.inset(cx.ui.px(4)), cx.ui.px(6));
        let halves =
            [room.column(side, 2, gap), room.row(side, 2, gap)].map(|half| Half::within(half, game, cx));
        let [beside, stacked] = halves;
        if stacked.layout.well.cell > beside.layout.well.cell { stacked } else { beside }
    }

    fn within(mut area: Rect, game: &Game, cx: &Context) -> Half {
        let (ui, has_hold) = (&cx.ui, game.rules().allows(Action::Hold));
        let (panel, meter, line, gap) = (ui.px(60), ui.px(8), ui.px(24), ui.px(3));
        area = area.inset_xy(0, line + gap);
        let fit = |panels: i32| {
            Well::for_game(game, Rect { w: area.w - meter - panels * (panel + gap), ..area }, cx)
        };
        // Hold goes above the queue where a column of its own would cost the field room.
        let panels = if has_hold && fit(2).cell == fit(1).cell { 2 } else { 1 };
        let frame = fit(panels).framed(ui);
        let whole = area.centred(Size::new(frame.w + meter + panels * (panel + gap), frame.h));
        let mut rest = whole;
        let (mut left, mut right) = (
            rest.cut_left((panels - 1) * (panel + gap)).cut_left(panel),
            rest.cut_right(panel + gap).cut_right(panel),
        );
        let (meter, well) = (rest.cut_left(meter), Well::for_game(game, rest, cx));
        let brick = (well.cell * 5 / 2).min(panel * 2 / 3);
        let column = if panels == 2 { &mut left } else { &mut right };
        let hold = if has_hold {
            column.cut_top(ui.px(30) + brick + gap).cut_top(ui.px(30) + brick)
        } else {
            Rect::default()
        };
        let next = right.cut_top(ui.px(30) + brick * game.rules().previews as i32);
        let wide = area.centred(Size::new(whole.w.max(ui.px(232)).min(area.w), line));
        Half {
            layout: Layout {
                well,
                hold,
                next,
                figures: Rect::default(),
                pace: Rect::default(),
                notes: Rect::default(),
                buttons: None,
            },
            meter: Rect { y: well.area.y, h: well.area.h, ..meter },
            heading: Rect { y: whole.y - line - gap, ..wide },
            foot: Rect { y: whole.bottom() + gap, ..wide },
        }
    }

    /// Rows that may still be answered are amber; those that are ready to rise are red.
    fn paint_meter(&self, canvas: &mut Canvas, game: &Game, ui: &Ui) {
        let (bar, cell) = (self.meter.inset_xy(ui.px(1), 0), self.layout.well.cell);
        canvas.fill(bar, theme::GROUND);
        let incoming = game.incoming();
        for row in 0..incoming.total.min((bar.h / cell) as usize) {
            let place =
                Rect::new(bar.x, bar.bottom() - (row as i32 + 1) * cell, bar.w, cell - i32::from(cell > 3));
            canvas.fill(place, if row < incoming.ready { theme::RED } else { theme::ACCENT });
        }
    }

    /// `wins` are the rounds won and those needed.
    pub fn paint_heading(&self, canvas: &mut Canvas, name: &Phrase, [won, needed]: [u32; 2], ui: &Ui) {
        ui.panel(canvas, self.heading);
        let mut inside = self.heading.inset_xy(ui.px(8), 0);
        for round in (0..needed).rev() {
            let pip = inside.cut_right(ui.px(12)).centred(Size::square(ui.px(10)));
            canvas.circle(pip, if round < won { theme::ACCENT } else { theme::EDGE });
        }
        canvas.text(inside, ui.small().colored(theme::TEXT), name.shown(ui.language));
    }

    fn paint(&self, canvas: &mut Canvas, scene: &Scene, game: &Game, cx: &Context) {
        let (ui, well, reading) = (&cx.ui, &self.layout.well, scene.reading());
        let is_out = game.outcome() == Some(End::ToppedOut);
        scene.paint_field(canvas, well, game, if is_out { i32::MAX } else { 0 }, cx);
        panels::paint_bricks(canvas, &self.layout, game, cx);
        self.paint_meter(canvas, game, ui);
        ui.panel(canvas, self.foot);
        let (inside, speed) =
            (self.foot.inset_xy(ui.px(6), 0), Figure::per_second(reading.pieces, reading.clock));
        let attack = attack_per_minute(reading.attack, reading.clock);
        canvas.text(inside, ui.small(), format_args!("{} {attack}", ui.say(text::PER_MINUTE)));
        canvas.text(
            inside,
            ui.small().aligned(Align::Right),
            format_args!("{} {speed}", ui.say(blocks::PER_SECOND)),
        );
        if game.is_over() {
            let (label, color) =
                if is_out { (text::TOPS_OUT, theme::DANGER) } else { (text::WINS, theme::ACCENT) };
            paint_banner(canvas, well.area, label, color, cx);
        }
    }
}

/// Paints all but the headings.
pub fn paint(canvas: &mut Canvas, area: Rect, sides: [(&Scene, &Game); 2], cx: &Context) -> [Half; 2] {
    paint_backdrop(canvas, cx.ui.content(), cx);
    [0, 1].map(|side| {
        let (scene, game) = sides[side];
        let half = Half::new(side, area, game, cx);
        half.paint(canvas, scene, game, cx);
        half
    })
}
