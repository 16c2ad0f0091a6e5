//! A game as it is shown, whoever is playing it: the field, its effects and the panels.

use super::advice;
use super::cues::Listener;
use super::effects::{Effects, FLASH_STEP};
use super::figures::Figure;
use super::layout::Layout;
use super::panels;
use super::reading::Reading;
use super::well::{Well, paint_backdrop};
use crate::blocks::{Correction, Game, IncomingGarbage, Stroke};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::sound::Mood;
use crate::text::{Msg, blocks as text};
use crate::ui::theme;

pub struct Scene {
    effects: Effects,
    listener: Listener,
    reading: Reading,
    /// The garbage meter as it was last painted.
    incoming: IncomingGarbage,
}

impl Scene {
    pub fn new(game: &Game, cx: &mut Context) -> Scene {
        show_level(game, cx);
        Scene {
            effects: Effects::default(),
            listener: Listener::new(game),
            reading: Reading::of(game),
            incoming: game.incoming(),
        }
    }

    pub fn reading(&self) -> Reading {
        self.reading
    }

    /// To be called after each input or tick of the game.
    pub fn note(&mut self, game: &Game, cx: &mut Context) {
        self.listener.note(game, cx);
        self.note_silently(game, cx);
    }

    pub fn mood(&self) -> Mood {
        self.listener.mood()
    }

    /// For a rival, whose sounds would be taken for the player's own.
    pub fn note_silently(&mut self, game: &Game, cx: &mut Context) {
        self.effects.note(game.events(), cx);
        show_level(game, cx);
        let is_due = match Reading::ticks_between(game) {
            Some(period) => game.clock() / period != self.reading.clock / period,
            None => game.tally().pieces != self.reading.pieces,
        };
        if is_due || game.is_over() {
            self.reading = Reading::of(game);
        }
        if std::mem::replace(&mut self.incoming, game.incoming()) != game.incoming()
            || is_due
            || !game.events().is_empty()
            || game.clear_delay_left().is_some_and(|left| left.is_multiple_of(FLASH_STEP))
        {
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
        let reading = Reading::ticks_between(game)
            .filter(|_| !game.is_over())
            .map(|period| period - game.clock() % period);
        reading.into_iter().chain(game.ticks_to_next_change()).min()
    }

    /// Paints all but the figures. The lowest `grey_rows` rows are drawn without their colours.
    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout, game: &Game, grey_rows: i32, cx: &Context) {
        paint_backdrop(canvas, cx.ui.content(), cx);
        self.paint_field(canvas, &layout.well, game, grey_rows, cx);
        panels::paint_bricks(canvas, layout, game, cx);
        panels::paint_pace(canvas, layout.pace, game, self.reading, &cx.ui);
    }

    pub fn paint_figures(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        game: &Game,
        best: Figure,
        cx: &Context,
    ) {
        panels::paint_figures(canvas, layout.figures, game, self.reading, best, &cx.ui);
    }

    pub fn paint_field(&self, canvas: &mut Canvas, well: &Well, game: &Game, grey_rows: i32, cx: &Context) {
        well.paint(canvas, game, grey_rows, cx);
        self.effects.paint(canvas, well, game, cx);
        paint_correction(canvas, well, game, cx);
        if game.is_getting_ready() {
            paint_banner(canvas, well.area, text::READY, theme::ACCENT, cx);
        }
    }
}

fn show_level(game: &Game, cx: &mut Context) {
    cx.skins.set_stage((game.tally().level - game.rules().first_level) as usize);
}

pub fn paint_banner(canvas: &mut Canvas, field: Rect, label: Msg, color: Color, cx: &Context) {
    let (ui, label) = (&cx.ui, cx.ui.say(label));
    let font = ui.title().or_smaller(ui.body(), label, field.w);
    let band = field.centred(Size::new(field.w.max(font.width(label)), font.height() + ui.px(24)));
    canvas.cover_text(band);
    canvas.blend(band, Color::BLACK, 210);
    canvas.text(band, font.colored(color).centred(), label);
}

/// The trainer's answer: where the brick was put, and the player's own keys for the shortest way there.
fn paint_correction(canvas: &mut Canvas, well: &Well, game: &Game, cx: &Context) {
    let Some(Correction { piece, strokes }) = game.correction() else { return };
    advice::mark(canvas, well, game, piece, theme::DANGER);
    let line = |stroke: &Stroke| match *stroke {
        Stroke::Tap(action) => text::TAP.with([advice::cap(action, cx)]),
        Stroke::Hold(action) => text::HOLD_TO_WALL.with([advice::cap(action, cx)]),
    };
    let lines: Vec<_> = strokes.iter().map(line).chain([advice::last_line(game, cx)]).collect();
    advice::paint_card(
        canvas,
        well.area.row(1, 4, 0).centre(),
        theme::DANGER,
        text::SHORTEST.into(),
        &lines,
        &cx.ui,
    );
}
