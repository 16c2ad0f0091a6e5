//! The list of puzzles, with those that have been solved.

mod feedback;
pub mod solving;

use super::view::describe;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::coach::{Goal, Puzzle};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Phrase, coach as text, common};
use crate::ui::{Focus, Hint, Hints, Page, Ui, colors};
use solving::Solving;

const COLUMNS: usize = 12;

pub struct Puzzles {
    puzzles: Vec<Puzzle>,
    focus: Focus<usize>,
    /// How many were solved at the last event. When that changes, the focus goes to the first unsolved.
    last_solved_count: Option<usize>,
}

impl Puzzles {
    pub fn new() -> Puzzles {
        Puzzles { puzzles: Puzzle::shipped(), focus: Focus::default(), last_solved_count: None }
    }

    /// Each puzzle's index and its place on the screen.
    fn tiles(&self, ui: &Ui) -> Vec<(usize, Rect)> {
        let area = Page::new(ui).menu;
        let rows = self.puzzles.len().div_ceil(COLUMNS);
        let gap = ui.px(2);
        let tile = |index: usize| area.column(index % COLUMNS, COLUMNS, gap).row(index / COLUMNS, rows, gap);
        (0..self.puzzles.len()).map(|index| (index, tile(index))).collect()
    }

    fn follow_progress(&mut self, cx: &mut Context) {
        let solved_count = Some(cx.progress.puzzles.solved.len());
        if self.last_solved_count == solved_count {
            return;
        }
        self.last_solved_count = solved_count;

        let first_unsolved = self.puzzles.iter().position(|puzzle| !is_solved(puzzle, cx));
        self.focus.choose(first_unsolved.unwrap_or(0));
        cx.ui.repaint();
    }
}

impl Screen for Puzzles {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        self.follow_progress(cx);
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(index) = self.focus.handle(event, &self.tiles(&cx.ui), &mut cx.ui) {
            cx.open(Solving::shipped(self.puzzles.clone(), index));
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let tiles = self.tiles(ui);
        let solved: Vec<bool> = self.puzzles.iter().map(|puzzle| is_solved(puzzle, cx)).collect();
        let current = self.focus.current(&tiles).unwrap_or(0);
        let Puzzle { game, goal: Goal::Win(moves) } = &self.puzzles[current] else { return };

        let task = text::WINS_IN.with([describe::colour(game.to_move()), Phrase::of(moves)]);
        let solved_count = solved.iter().filter(|&&is_solved| is_solved).count();
        let help = text::SOLVED_OF.with([task, Phrase::of(solved_count), Phrase::of(solved.len())]);
        Page::new(ui).paint_frame(canvas, ui.say(text::PUZZLES), &ui.phrase(&help), ui);

        for (index, tile) in tiles {
            let face = if solved[index] { colors::GREEN } else { ui.theme.raised };
            let ink = if solved[index] { ui.theme.ground } else { ui.theme.text };
            ui.plate(canvas, tile, face);
            canvas.text(tile, ui.small().colored(ink).centred(), index + 1);
            if index == current {
                canvas.outline(tile.inset(-ui.px(2)), ui.px(2), ui.theme.accent);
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

fn is_solved(puzzle: &Puzzle, cx: &Context) -> bool {
    cx.progress.puzzles.solved.contains(&puzzle.id())
}
