//! The ghost of an earlier run, which plays the same bricks beside the player's field.

use std::cmp::Ordering;

use super::view::figures::standing::News;
use super::view::figures::{Figure, labelled, paint_in_line, result_label};
use super::view::well::Well;
use crate::blocks::{End, Game, Playback, Run, Splits};
use crate::gfx::{Canvas, Rect, Size};
use crate::screens::Context;
use crate::text::Msg;
use crate::text::blocks::{self, career as text};
use crate::ui::{Ui, colors};

// Lengths in unscaled pixels.
const MIN_WIDTH: i32 = 112;
const LINE_HEIGHT: i32 = 22;
const MARGIN: i32 = 6;
/// In a narrower window the ghost gets only a line.
const MIN_WINDOW_WIDTH: i32 = 600;

/// Its field is dimmed, so that the eye stays on the player's own.
const VEIL_ALPHA: u8 = 70;

pub struct Ghost {
    playback: Playback,
    /// At its end.
    finished: Game,
    splits: Splits,
    players_splits: Splits,
}

impl Ghost {
    pub fn new(run: Run) -> Ghost {
        Ghost {
            finished: run.game().clone(),
            splits: Splits::of_run(&run),
            playback: Playback::new(run),
            players_splits: Splits::default(),
        }
    }

    /// Brings it to the same moment as the player's game.
    pub fn follow(&mut self, game: &Game, ui: &mut Ui) {
        if game.tally().ticks < self.playback.tick() {
            self.playback.seek(game.tally().ticks);
        }
        while self.playback.tick() < game.tally().ticks.min(self.playback.length()) {
            self.playback.step(|ghost| {
                if !ghost.events().is_empty() {
                    ui.repaint();
                }
            });
        }
        self.players_splits.observe(game);
    }

    pub fn is_moving(&self) -> bool {
        self.playback.tick() < self.playback.length()
    }

    /// For a game that is over.
    pub fn verdict(&self, game: &Game) -> Msg {
        let needs_goal = game.setup().ranking().needs_goal();
        let rank = |game: &Game| match game.outcome() {
            Some(End::Finished) if needs_goal => (u64::MAX, u64::MAX - game.result()),
            _ if needs_goal => (game.progress().into(), 0),
            _ if game.setup().is_graded() => (game.result(), game.tally().level.into()),
            _ => (game.result(), 0),
        };
        match rank(game).cmp(&rank(&self.finished)) {
            Ordering::Greater => text::BEAT_GHOST,
            Ordering::Equal => text::TIED_GHOST,
            Ordering::Less => text::LOST_TO_GHOST,
        }
    }

    /// Takes its own room from the area of the player's game.
    pub fn cut_from(area: &mut Rect, ui: &Ui) -> Rect {
        if area.w < ui.px(MIN_WINDOW_WIDTH) {
            return area.cut_bottom(ui.px(LINE_HEIGHT + 2 * MARGIN)).inset_xy(ui.px(MARGIN), ui.px(2));
        }
        // In a wide window it stays near the field.
        *area = area.centred_at_most(Size::new(area.h * 8 / 5, area.h));
        let mut column = area.cut_right((area.w / 6).max(ui.px(MIN_WIDTH + MARGIN)));
        column.cut_right(ui.px(MARGIN));
        column
    }

    /// `clock` is the player's, as it is shown.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, clock: u32, cx: &Context) {
        let ui = &cx.ui;
        let game = self.playback.game();
        let mode = game.setup().mode;
        let ranking = game.setup().ranking();
        let figure = if ranking.needs_goal() {
            labelled(blocks::LEFT, mode.lines.saturating_sub(game.progress()))
        } else if ranking.is_by_time() {
            labelled(blocks::DUG, game.progress())
        } else {
            labelled(result_label(ranking), Figure::ranked(ranking, game.result(), 0))
        };
        let lead = self.players_splits.lead_on(&self.splits, clock).filter(|_| mode.is_race());
        let lead = lead.map(|ticks| News::Lead { ticks, is_estimate: false });

        let line_height = ui.px(LINE_HEIGHT);
        let is_line = area.w > area.h;
        let field_height = area.w * (game.field().rows() + 2) / game.field().columns();
        let panel = if is_line {
            area
        } else {
            area.centred_at_most(Size::new(area.w, field_height + 3 * line_height + ui.px(8)))
        };
        ui.panel(canvas, panel);
        let mut inside = panel.inset(ui.px(4));
        let [title, figure_line, lead_line] = if is_line {
            [0, 1, 2].map(|index| inside.column(index, 3, 0))
        } else {
            let lead_line = inside.cut_bottom(line_height);
            [inside.cut_top(line_height), inside.cut_bottom(line_height), lead_line]
        };
        canvas.text(title, ui.body().centred(), ui.say(text::GHOST));
        if mode.is_race() {
            paint_in_line(canvas, figure_line, [figure].into_iter(), ui);
        } else {
            canvas.text(figure_line, ui.small().centred(), ui.say(figure.label));
            canvas.text(lead_line, ui.small().colored(ui.theme.text).centred(), figure.figure);
        }
        if let Some(lead) = lead {
            lead.paint(canvas, lead_line, ui);
        }
        if !is_line {
            let well = Well::for_game(game, inside, cx);
            well.paint(canvas, game, 0, cx);
            canvas.blend(well.area, colors::NIGHT, VEIL_ALPHA);
        }
    }
}
