//! Beside the list: the field as the selected replay leaves it.

use crate::blocks::Game;
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::well::Well;
use crate::services::jobs::{Lane, Mailbox};
use crate::store::Folder;
use crate::store::blocks::replays;
use crate::text::blocks as text;
use crate::ui::Symbol;

/// In unscaled pixels.
const LINE_HEIGHT: i32 = 19;

#[derive(Default)]
pub struct Still {
    /// The file that is shown, or being read.
    name: Option<String>,
    game: Option<Game>,
    /// None for a file that cannot be read. Opening it says why.
    next_game: Mailbox<Option<Game>>,
}

impl Still {
    /// To be called after each event. The last picture stays until the next has been read, so that it does not flicker.
    pub fn follow(&mut self, name: Option<&String>, cx: &mut Context) {
        if self.name.as_ref() != name {
            self.name = name.cloned();
            self.next_game = Mailbox::default();
            if let Some(name) = name {
                let store = cx.store.clone();
                let path = store.folder(Folder::Replays).join(name);
                self.next_game = cx.jobs.start(Lane::Loading, move || {
                    Some(replays::load(&store, &path).ok()?.run.game().clone())
                });
            } else {
                self.game = None;
                cx.ui.repaint();
            }
        }
        if let Some(game) = self.next_game.take() {
            self.game = game;
            cx.ui.repaint();
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        ui.panel(canvas, area);
        let mut inside = area.inset(ui.px(7));
        let Some(game) = &self.game else {
            ui.sunken(canvas, inside);
            return ui.symbol(canvas, inside, Symbol::Film, ui.theme.frame);
        };

        let figures = [(text::LINES, game.tally().lines.into()), (text::TIME, Figure::Time(game.clock(), 0))];
        let lines = inside.cut_bottom(ui.px(2 * LINE_HEIGHT));
        let well = Well::for_game(game, inside, cx);
        well.paint(canvas, game, 0, cx);
        let lines = lines.inset_xy((lines.w - ui.px(150)).max(ui.px(8)) / 2, 0);
        for (index, (label, figure)) in figures.into_iter().enumerate() {
            figure.paint_line(
                canvas,
                lines.row(index, figures.len(), 0),
                label,
                ui.small().colored(ui.theme.text),
                ui,
            );
        }
    }
}
