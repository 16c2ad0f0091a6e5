//! Two fields side by side, as in versus and its replays.

use super::figures::Figure;
use super::game_view::{GameView, paint_banner};
use super::layout::{Layout, cut_set_line};
use super::live_figures::LiveFigures;
use super::panels;
use super::set_label;
use super::well::Well;
use crate::blocks::{Action, End, Game};
use crate::gfx::{Align, Canvas, Rect, Size};
use crate::player::Player;
use crate::screens::Context;
use crate::text::{Phrase, blocks, bot as text, gomoku};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Ui, colors};

const SET_PANEL_WIDTH: i32 = 400;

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
        Player::Person if side == 0 => gomoku::PLAYER_ONE.into(),
        Player::Person => gomoku::PLAYER_TWO.into(),
    }
}

pub fn attack_per_minute(attack: u32, ticks: u32) -> Figure {
    Figure::Count(u64::from(attack) * u64::from(60 * TICKS_PER_SECOND) / u64::from(ticks.max(1)))
}

impl Half {
    /// One above the other if that makes the fields larger.
    pub fn new(side: usize, area: Rect, game: &Game, cx: &Context) -> Half {
        let room = area.inset(cx.ui.px(4));
        let gap = cx.ui.px(6);
        let beside = Half::within(room.column(side, 2, gap), game, cx);
        let stacked = Half::within(room.row(side, 2, gap), game, cx);
        if stacked.layout.well.cell > beside.layout.well.cell { stacked } else { beside }
    }

    fn within(area: Rect, game: &Game, cx: &Context) -> Half {
        let ui = &cx.ui;
        let panel_width = ui.px(60);
        let meter_width = ui.px(8);
        let line = ui.px(24);
        let gap = ui.px(3);
        let area = area.inset_xy(0, line + gap);

        // The width of the meter and of so many columns of panels.
        let extras_width = |columns: i32| meter_width + columns * (panel_width + gap);
        let fit = |columns: i32| Well::for_game(game, Rect { w: area.w - extras_width(columns), ..area }, cx);
        // Hold goes above the queue where a column of its own would cost the field room.
        let has_hold = game.rules().allows(Action::Hold);
        let columns = if has_hold && fit(2).cell == fit(1).cell { 2 } else { 1 };
        let frame = fit(columns).framed(ui);
        let whole = area.centred(Size::new(frame.w + extras_width(columns), frame.h));

        let mut rest = whole;
        let mut left = rest.cut_left((columns - 1) * (panel_width + gap)).cut_left(panel_width);
        let mut right = rest.cut_right(panel_width + gap).cut_right(panel_width);
        let meter = rest.cut_left(meter_width);
        let well = Well::for_game(game, rest, cx);

        let brick = (well.cell * 5 / 2).min(panel_width * 2 / 3);
        let column = if columns == 2 { &mut left } else { &mut right };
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
                set_name: Rect::default(),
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
        let bar = self.meter.inset_xy(ui.px(1), 0);
        let cell = self.layout.well.cell;
        let segment_height = if cell > 3 { cell - 1 } else { cell };
        canvas.fill(bar, ui.theme.ground);
        let incoming = game.incoming();
        for row in 0..incoming.total.min((bar.h / cell) as usize) {
            let place = Rect::new(bar.x, bar.bottom() - (row as i32 + 1) * cell, bar.w, segment_height);
            canvas.fill(place, if row < incoming.ready { colors::RED } else { ui.theme.accent });
        }
    }

    /// With a dot for each round that is needed to win, lit for those won.
    pub fn paint_heading(&self, canvas: &mut Canvas, name: &Phrase, won: u32, needed: u32, ui: &Ui) {
        ui.panel(canvas, self.heading);
        let mut inside = self.heading.inset_xy(ui.px(8), 0);
        for round in (0..needed).rev() {
            let pip = inside.cut_right(ui.px(12)).centred(Size::square(ui.px(10)));
            canvas.circle(pip, if round < won { ui.theme.accent } else { ui.theme.edge });
        }
        canvas.text(inside, ui.small().colored(ui.theme.text), name.shown(ui.language));
    }

    fn paint(&self, canvas: &mut Canvas, view: &GameView, game: &Game, cx: &Context) {
        let ui = &cx.ui;
        let well = &self.layout.well;
        let is_out = game.outcome() == Some(End::ToppedOut);
        view.paint_field(canvas, well, game, if is_out { i32::MAX } else { 0 }, cx);
        panels::paint_bricks(canvas, &self.layout, game, cx);
        self.paint_meter(canvas, game, ui);
        self.paint_foot(canvas, view.live_figures(), ui);
        if is_out {
            paint_banner(canvas, well.area, text::TOPS_OUT, ui.theme.danger, cx);
        } else if game.is_over() {
            paint_banner(canvas, well.area, text::WINS, ui.theme.accent, cx);
        }
    }

    fn paint_foot(&self, canvas: &mut Canvas, live: LiveFigures, ui: &Ui) {
        ui.panel(canvas, self.foot);
        let inside = self.foot.inset_xy(ui.px(6), 0);
        let attack = attack_per_minute(live.attack, live.clock);
        canvas.text(inside, ui.small(), format_args!("{} {attack}", ui.say(text::PER_MINUTE)));
        let speed = Figure::per_second(live.pieces, live.clock);
        let font = ui.small().aligned(Align::Right);
        canvas.text(inside, font, format_args!("{} {speed}", ui.say(blocks::PER_SECOND)));
    }
}

/// Paints all but the headings.
pub fn paint(canvas: &mut Canvas, mut area: Rect, sides: [(&GameView, &Game); 2], cx: &Context) -> [Half; 2] {
    let (_, game) = sides[0];
    let line = cut_set_line(&mut area, game, &cx.ui).moved(0, cx.ui.px(4));
    let panel = line.centred_at_most(Size::new(cx.ui.px(SET_PANEL_WIDTH), line.h));
    set_label::paint_panel(canvas, panel, game.setup(), &cx.ui);

    [0, 1].map(|side| {
        let (view, game) = sides[side];
        let half = Half::new(side, area, game, cx);
        half.paint(canvas, view, game, cx);
        half
    })
}
