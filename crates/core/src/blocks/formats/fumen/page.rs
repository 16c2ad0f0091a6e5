//! One page of a fumen, and the game that starts from it.

use std::sync::Arc;

use super::encoding::WIDTH;
use super::quiz::Quiz;
use crate::blocks::{Letter, Rules, Setup};

/// The visible rows of the field that a fumen is made for.
const VISIBLE_ROWS: i32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// As `Field::from_diagram` reads it, without the page's own piece.
    pub board: String,
    pub piece: Option<PagePiece>,
    /// Shared with the pages before it, if it has not changed.
    pub comment: Arc<str>,
    /// If not, the page only shows its piece on the way to its place.
    pub(super) locks: bool,
    pub(super) quiz: Option<Quiz>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PagePiece {
    pub letter: Letter,
    /// The x and y of each on the field.
    pub cells: [(i32, i32); 4],
}

impl Page {
    /// With no piece, comment or queue.
    pub fn of_board(diagram: &str) -> Page {
        let rows: Vec<_> = diagram.split('/').skip_while(|row| row.chars().all(|mark| mark == '.')).collect();
        Page { board: rows.join("/"), piece: None, comment: Arc::default(), locks: true, quiz: None }
    }
}

/// `base` with a page's board. The queue is the page's quiz, or else what it and the later pages place.
/// If `base` has another field or other bricks than a fumen needs, the Modern rules take its place.
pub fn setup(pages: &[Page], index: usize, mut base: Setup) -> Setup {
    if !suits_fumen(&base) {
        let Setup { mode, handling, trainer, seed, .. } = base;
        base = Setup { mode, handling, trainer, ..Setup::standard(Rules::Modern, seed) };
    }
    let page = &pages[index];
    let quiz = match &page.quiz {
        Some(quiz) => quiz.clone(),
        None => Quiz { held: None, queue: placed_letters(&pages[index..]) },
    };

    let bricks = Letter::ALL.map(|letter| base.find_brick(letter));
    let to_brick = |letter: Letter| bricks[letter as usize];
    Setup {
        board: page.board.clone(),
        queue: quiz.queue.into_iter().filter_map(to_brick).take(Setup::MAX_QUEUE_LENGTH).collect(),
        held_brick: quiz.held.and_then(to_brick),
        ..base
    }
}

fn suits_fumen(setup: &Setup) -> bool {
    let has_all_tetrominoes = Letter::ALL.iter().all(|&letter| setup.find_brick(letter).is_some());
    setup.columns == WIDTH as i32 && setup.rows == VISIBLE_ROWS && has_all_tetrominoes
}

/// The pieces that lock, and that of the last page whether it locks or not.
fn placed_letters(pages: &[Page]) -> Vec<Letter> {
    let mut letters = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        let is_last = index + 1 == pages.len();
        if let Some(piece) = page.piece
            && (page.locks || is_last)
        {
            letters.push(piece.letter);
        }
    }
    letters
}
