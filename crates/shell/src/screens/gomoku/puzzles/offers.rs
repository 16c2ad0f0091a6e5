//! The large cards under Training and My sets.

use super::playlist::next_rated;
use super::progress::today;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::coach::puzzles::{Puzzle, training};
use crate::screens::Context;
use crate::screens::gomoku::view::button::paint_focus;
use crate::screens::gomoku::view::thumbnail::Thumbnail;
use crate::skin::Icon;
use crate::store::paths::title;
use crate::text::{Phrase, puzzles as text, study};
use crate::ui::Card;

#[derive(Clone)]
pub enum Offer {
    Next,
    Daily,
    Missed,
    OpenFile,
    Folder,
    /// By its name in `puzzles/`.
    Set(String),
}

impl Offer {
    pub const TRAINING: [Offer; 3] = [Offer::Next, Offer::Daily, Offer::Missed];

    pub fn for_sets(names: Vec<String>) -> Vec<Offer> {
        [Offer::OpenFile, Offer::Folder].into_iter().chain(names.into_iter().map(Offer::Set)).collect()
    }

    pub fn help(&self) -> Phrase {
        let help = match self {
            Offer::Next => text::NEXT_HELP,
            Offer::Daily => text::DAILY_HELP,
            Offer::Missed => text::MISSED_HELP,
            Offer::OpenFile => text::OPEN_SET_HELP,
            Offer::Folder => text::FOLDER_HELP,
            Offer::Set(_) => text::SET_HELP,
        };
        help.into()
    }

    /// Its name, and the note under that.
    fn words(&self, shipped: &[Puzzle], cx: &Context) -> (Phrase, Phrase) {
        let training = &cx.progress.training;
        match self {
            Offer::Next => (text::NEXT_PUZZLE.into(), text::YOUR_RATING.of(training.rating)),
            Offer::Daily => (text::DAILY.into(), text::STREAK.of(training.streak(today(cx)))),
            Offer::Missed => (text::MISSED.into(), text::TO_COME_BACK.of(missed(shipped, cx).count())),
            Offer::OpenFile => (text::OPEN_SET.into(), Phrase::default()),
            Offer::Folder => (study::FOLDER.into(), Phrase::default()),
            Offer::Set(name) => (Phrase::of(title(name)), Phrase::default()),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, is_focused: bool, shipped: &[Puzzle], cx: &Context) {
        let ui = &cx.ui;
        let (name, note) = self.words(shipped, cx);
        let chosen = matches!(self, Offer::Daily) && cx.progress.training.has_solved_daily(today(cx));
        let card = Card { name: &ui.phrase(&name), note: &ui.phrase(&note), chosen, focused: is_focused };
        card.paint(canvas, area, ui, |canvas, picture| {
            let puzzle = match self {
                Offer::Next => Some(&shipped[next_rated(shipped, &[], cx)]),
                Offer::Daily => Some(&shipped[training::daily(shipped, today(cx))]),
                Offer::Missed => missed(shipped, cx).next(),
                Offer::OpenFile => return Icon::IMPORT.paint(canvas, picture),
                Offer::Folder => return Icon::FOLDER.paint(canvas, picture),
                Offer::Set(_) => return Icon::GUIDE.paint(canvas, picture),
            };
            match puzzle {
                Some(puzzle) => Thumbnail::paint_close_up(canvas, picture, puzzle.game.board()),
                None => Icon::TROPHY.paint(canvas, picture.inset(picture.w.min(picture.h) / 5)),
            }
        });
        if is_focused {
            paint_focus(canvas, area, ui);
        }
    }
}

/// Those that have not been solved cleanly since they were missed.
pub fn missed<'a>(shipped: &'a [Puzzle], cx: &Context) -> impl Iterator<Item = &'a Puzzle> {
    shipped.iter().filter(|puzzle| cx.progress.training.is_missed(&puzzle.id))
}
