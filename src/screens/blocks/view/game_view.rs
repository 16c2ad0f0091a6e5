//! A game as it is shown, whoever is playing it: the field, its effects and the panels.

use super::advice;
use super::effects::{Effects, FLASH_STEP};
use super::figures::Figure;
use super::layout::Layout;
use super::live_figures::LiveFigures;
use super::panels;
use super::set_label;
use super::sounds::GameSounds;
use super::well::Well;
use crate::blocks::{Correction, Game, IncomingGarbage, Stroke};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::sound::Mood;
use crate::text::{Msg, blocks as text};

pub struct GameView {
    effects: Effects,
    sounds: GameSounds,
    live: LiveFigures,
    /// The garbage meter as it was last painted.
    incoming: IncomingGarbage,
}

impl GameView {
    pub fn new(game: &Game, cx: &mut Context) -> GameView {
        show_level(game, cx);
        GameView {
            effects: Effects::default(),
            sounds: GameSounds::new(game),
            live: LiveFigures::read(game),
            incoming: game.incoming(),
        }
    }

    pub fn live_figures(&self) -> LiveFigures {
        self.live
    }

    /// To be called after each input or tick of the game.
    pub fn observe(&mut self, game: &Game, cx: &mut Context) {
        self.sounds.observe(game, &mut cx.sound);
        self.observe_silently(game, cx);
    }

    pub fn mood(&self) -> Mood {
        self.sounds.mood()
    }

    /// For a rival, whose sounds would be taken for the player's own.
    pub fn observe_silently(&mut self, game: &Game, cx: &mut Context) {
        self.effects.observe(game.events(), cx);
        show_level(game, cx);
        let is_due = match LiveFigures::period(game) {
            Some(period) => game.clock() / period != self.live.clock / period,
            None => game.tally().pieces != self.live.pieces,
        };
        if is_due || game.is_over() {
            self.live = LiveFigures::read(game);
        }
        let meter_changed = self.incoming != game.incoming();
        self.incoming = game.incoming();
        let flash_changed = game.clear_delay_left().is_some_and(|left| left.is_multiple_of(FLASH_STEP));
        if is_due || meter_changed || flash_changed || !game.events().is_empty() {
            cx.ui.repaint();
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.effects.tick() {
            cx.ui.repaint();
        }
    }

    pub fn ticks_to_change(&self, game: &Game) -> Option<u32> {
        if self.effects.is_active() || game.clear_delay_left().is_some() {
            return Some(1);
        }
        let mut next_reading = None;
        if let Some(period) = LiveFigures::period(game)
            && !game.is_over()
        {
            next_reading = Some(period - game.clock() % period);
        }
        [next_reading, game.ticks_to_next_change()].into_iter().flatten().min()
    }

    /// Paints all but the figures. The lowest `grey_rows` rows are drawn without their colours.
    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout, game: &Game, grey_rows: i32, cx: &Context) {
        self.paint_field(canvas, &layout.well, game, grey_rows, cx);
        panels::paint_bricks(canvas, layout, game, cx);
        set_label::paint_panel(canvas, layout.set_name, game.setup(), &cx.ui);
        panels::paint_pace(canvas, layout.pace, game, self.live, &cx.ui);
    }

    pub fn paint_figures(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        game: &Game,
        best: Figure,
        cx: &Context,
    ) {
        panels::paint_figures(canvas, layout.figures, game, self.live, best, &cx.ui);
    }

    pub fn paint_field(&self, canvas: &mut Canvas, well: &Well, game: &Game, grey_rows: i32, cx: &Context) {
        well.paint(canvas, game, grey_rows, cx);
        self.effects.paint(canvas, well, game, cx);
        paint_correction(canvas, well, game, cx);
        if game.is_getting_ready() {
            paint_banner(canvas, well.area, text::READY, cx.ui.theme.accent, cx);
        }
    }
}

/// The background changes with each level gained.
fn show_level(game: &Game, cx: &mut Context) {
    cx.skins.set_stage((game.tally().level - game.rules().first_level) as usize);
}

pub fn paint_banner(canvas: &mut Canvas, field: Rect, label: Msg, color: Color, cx: &Context) {
    let ui = &cx.ui;
    let label = ui.say(label);
    let font = ui.title().or_smaller(ui.body(), label, field.w);
    let band = field.centred(Size::new(field.w.max(font.width(label)), font.height() + ui.px(24)));
    canvas.cover_text(band);
    canvas.blend(band, Color::BLACK, 210);
    canvas.text(band, font.colored(color).centred(), label);
}

/// The trainer's answer: where the brick was put, and the player's own keys for the shortest way there.
fn paint_correction(canvas: &mut Canvas, well: &Well, game: &Game, cx: &Context) {
    let Some(Correction { piece, strokes }) = game.correction() else { return };
    advice::mark(canvas, well, game, piece, cx.ui.theme.danger);
    let mut lines = Vec::new();
    for stroke in strokes.iter() {
        lines.push(match *stroke {
            Stroke::Tap(action) => text::TAP.with([advice::cap(action, cx)]),
            Stroke::Hold(action) => text::HOLD_TO_WALL.with([advice::cap(action, cx)]),
        });
    }
    lines.push(advice::last_line(game, cx));
    let centre = well.area.row(1, 4, 0).centre();
    advice::paint_card(canvas, centre, cx.ui.theme.danger, text::SHORTEST.into(), &lines, &cx.ui);
}
