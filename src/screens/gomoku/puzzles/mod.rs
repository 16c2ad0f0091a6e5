//! The list of puzzles, with those that have been solved.

pub mod solving;

use super::view::words;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::coach::{Goal, Puzzle};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Phrase, coach as text, common};
use crate::ui::{Focus, Hint, Hints, Page, theme};
use solving::Solving;

const COLUMNS: usize = 12;

pub struct Puzzles {
    puzzles: Vec<Puzzle>,
    focus: Focus<usize>,
    /// As many as were solved when the focus was last put on the first that is not.
    seen_solved: Option<usize>,
}

impl Puzzles {
    pub fn new() -> Puzzles {
        Puzzles { puzzles: Puzzle::shipped(), focus: Focus::default(), seen_solved: None }
    }

    fn solved(&self, cx: &Context) -> Vec<bool> {
        self.puzzles.iter().map(|puzzle| cx.progress.puzzles.solved.contains(&puzzle.id())).collect()
    }

    fn tiles(&self, cx: &Context) -> Vec<(usize, Rect)> {
        let (area, rows, gap) = (Page::new(&cx.ui).menu, self.puzzles.len().div_ceil(COLUMNS), cx.ui.px(2));
        let tile = |index: usize| {
            (index, area.column(index % COLUMNS, COLUMNS, gap).row(index / COLUMNS, rows, gap))
        };
        (0..self.puzzles.len()).map(tile).collect()
    }
}

impl Screen for Puzzles {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let count = cx.progress.puzzles.solved.len();
        if self.seen_solved.replace(count) != Some(count) {
            self.focus.choose(self.solved(cx).iter().position(|solved| !solved).unwrap_or(0));
            cx.ui.repaint();
        }
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(index) = self.focus.handle(event, &self.tiles(cx), &mut cx.ui) {
            cx.open(Solving::shipped(self.puzzles.clone(), index));
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, tiles, solved) = (&cx.ui, self.tiles(cx), self.solved(cx));
        let current = self.focus.current(&tiles).unwrap_or(0);
        let Puzzle { game, goal: Goal::Win(moves) } = &self.puzzles[current] else { return };
        let task = text::WINS_IN.with([words::colour(game.to_move()), Phrase::of(moves)]);
        let [done, all] = [solved.iter().filter(|&&solved| solved).count(), solved.len()].map(Phrase::of);
        let help = ui.phrase(&text::SOLVED_OF.with([task, done, all]));
        Page::new(ui).paint_frame(canvas, ui.say(text::PUZZLES), &help, ui);
        for (index, tile) in tiles {
            let (face, ink) =
                if solved[index] { (theme::GREEN, theme::GROUND) } else { (theme::RAISED, theme::TEXT) };
            ui.plate(canvas, tile, face);
            canvas.text(tile, ui.small().colored(ink).centred(), index + 1);
            if index == current {
                canvas.outline(tile.inset(-ui.px(2)), ui.px(2), theme::ACCENT);
            }
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
