//! A game as it is shown, whoever is playing it: the field, its effects and the panels.

use super::advice;
use super::effects::{Effects, FLASH_STEP};

use super::figures::live::LiveFigures;
use super::figures::standing::Standing;
use super::figures::{pace, score_panel, side_table};
use super::layout::Layout;
use super::sounds::GameSounds;
use super::well::Well;
use super::{panels, set_label};
use crate::blocks::{Correction, End, Game, IncomingGarbage};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::sound::{Cue, Mood};
use crate::text::{Msg, blocks as text};
use crate::ui::colors;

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

    /// As `observe`, for a task, whose end has a sound of its own.
    pub fn observe_task(&mut self, game: &Game, cx: &mut Context) {
        if game.is_over() { self.observe_silently(game, cx) } else { self.observe(game, cx) }
    }

    /// The score has just passed the player's best.
    pub fn announce_new_best(&mut self, cx: &mut Context) {
        self.effects.announce_new_best(cx);
        cx.sound.play(Cue::PassedBest);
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

    /// As `ticks_to_change`, for a game that stands still.
    pub fn ticks_to_effect(&self) -> Option<u32> {
        self.effects.is_active().then_some(1)
    }

    /// Paints all but the figures. The lowest `grey_rows` rows are drawn without their colours.
    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout, game: &Game, grey_rows: i32, cx: &Context) {
        self.paint_field(canvas, &layout.well, game, grey_rows, cx);
        panels::paint_bricks(canvas, layout, game, cx);
        set_label::paint_panel(canvas, layout.set_name, game.setup(), &cx.ui);
        pace::paint(canvas, layout.pace, game, self.live, cx);
    }

    pub fn paint_figures(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        game: &Game,
        standing: Standing,
        cx: &Context,
    ) {
        if layout.figures_line.is_empty() {
            side_table::paint(canvas, layout.side_table, game, self.live, standing.best_sections, cx);
            score_panel::paint(canvas, layout.figures, game, self.live, standing, &cx.ui);
        } else {
            score_panel::paint_low(
                canvas,
                [layout.figures, layout.figures_line],
                game,
                self.live,
                standing,
                &cx.ui,
            );
        }
    }

    pub fn paint_field(&self, canvas: &mut Canvas, well: &Well, game: &Game, grey_rows: i32, cx: &Context) {
        well.paint(canvas, game, grey_rows, cx);
        self.effects.paint(canvas, well, game, cx);
        paint_correction(canvas, well, game, cx);
        if game.is_getting_ready() {
            paint_banner(canvas, well.area, text::READY, colors::GOLD, cx);
        }
    }
}

/// The background changes with each level gained.
fn show_level(game: &Game, cx: &mut Context) {
    cx.skins.set_stage(game.stage() as usize);
}

pub fn end_title(end: End) -> Msg {
    match end {
        End::Finished => text::FINISHED,
        End::TooSlow => text::TOO_SLOW,
        End::ToppedOut => text::GAME_OVER,
    }
}

/// Nothing, unless the game is over.
pub fn paint_end(canvas: &mut Canvas, field: Rect, game: &Game, cx: &Context) {
    if let Some(end) = game.outcome() {
        paint_banner(
            canvas,
            field,
            end_title(end),
            if end == End::Finished { colors::GOLD } else { colors::CORAL },
            cx,
        );
    }
}

/// A dark band across the field, so `color` is one of `colors`.
pub fn paint_banner(canvas: &mut Canvas, field: Rect, label: Msg, color: Color, cx: &Context) {
    let ui = &cx.ui;
    let label = ui.say(label);
    let font = ui.title().fitted(ui.small().size(), label, field.w - ui.px(12));
    let band = field.centred(Size::new(field.w.max(font.width(label)), font.height() + ui.px(24)));
    canvas.cover_text(band);
    canvas.blend(band, colors::NIGHT, 225);
    for y in [band.y, band.bottom() - ui.px(2)] {
        canvas.fill(Rect { y, h: ui.px(2), ..band }, color);
    }
    canvas.text(band, font.colored(color).centred(), label);
}

/// The trainer's answer: where the brick was put, and the player's own keys for the shortest way there.
fn paint_correction(canvas: &mut Canvas, well: &Well, game: &Game, cx: &Context) {
    let Some(Correction { piece, strokes }) = game.correction() else { return };
    advice::mark(canvas, well, game, piece, colors::CORAL);
    let lines = advice::key_lines(strokes, game, cx);
    let centre = well.area.row(1, 4, 0).centre();
    advice::paint_card(canvas, centre, cx.ui.theme.danger, text::SHORTEST.into(), &lines, &cx.ui);
}
