//! Writing a position as a fumen of one page, with its queue as a quiz.

use super::encoding::*;
use crate::blocks::{BrickId, Game, Setup};

/// With the row of waiting garbage.
const CELL_COUNT: usize = (HEIGHT + 1) * WIDTH;
/// A comment holds 4,095 characters, and the quiz's brackets take some.
pub(super) const MAX_QUIZ_LENGTH: usize = 4000;
/// Editors put a `?` after each run of this many characters.
const CHUNK_LENGTH: usize = 47;

/// None if the format cannot hold the field: it is 10 wide and 23 high.
pub fn write(game: &Game) -> Option<String> {
    let position = game.position();
    let mut writer = Writer { text: b"v115@".to_vec() };
    writer.write_field(&cell_values(&position)?);
    match escaped_quiz(game, &position) {
        Some(quiz) => {
            writer.write_action(GUIDELINE_COLORS | HAS_COMMENT);
            writer.write_comment(&quiz);
        }
        None => writer.write_action(GUIDELINE_COLORS),
    }
    let chunks: Vec<&[u8]> = writer.text.chunks(CHUNK_LENGTH).collect();
    String::from_utf8(chunks.join(&b'?')).ok()
}

/// Each cell's index in `MARKS`, from the top left. None if the board does not fit.
fn cell_values(position: &Setup) -> Option<[usize; CELL_COUNT]> {
    if position.columns != WIDTH as i32 {
        return None;
    }
    let marks = position.board.replace('/', "");
    let first = (HEIGHT * WIDTH).checked_sub(marks.len())?;
    let mut cells = [0; CELL_COUNT];
    for (cell, mark) in cells[first..].iter_mut().zip(marks.bytes()) {
        *cell = MARKS.iter().position(|&known| known == mark)?;
    }
    Some(cells)
}

/// `#Q=[held](first)rest`, as JavaScript's `escape` writes it. None if a brick is not a tetromino.
fn escaped_quiz(game: &Game, position: &Setup) -> Option<String> {
    let length = position.queue.len().min(MAX_QUIZ_LENGTH);
    let queue = letters(game, &position.queue[..length])?;
    let (first, rest) = queue.split_at_checked(1)?;
    let held = letters(game, position.held_brick.as_slice())?;
    Some(format!("%23Q%3D%5B{held}%5D%28{first}%29{rest}"))
}

fn letters(game: &Game, bricks: &[BrickId]) -> Option<String> {
    let mut letters = String::new();
    for &brick in bricks {
        letters.push(game.letter(brick)?.to_char());
    }
    Some(letters)
}

struct Writer {
    text: Vec<u8>,
}

impl Writer {
    fn write_number(&mut self, mut number: usize, digit_count: usize) {
        for _ in 0..digit_count {
            self.text.push(DIGITS[number % DIGITS.len()]);
            number /= DIGITS.len();
        }
    }

    /// As changes from an empty field.
    fn write_field(&mut self, cells: &[usize; CELL_COUNT]) {
        for run in cells.chunk_by(|one, next| one == next) {
            let change = run[0] + CHANGE_BIAS;
            self.write_number(change * CELL_COUNT + run.len() - 1, RUN_DIGITS);
        }
        if *cells == [0; CELL_COUNT] {
            self.write_number(0, REPEAT_DIGITS);
        }
    }

    /// An action with no piece: its piece, rotation and position, which lie below the flags, are all zero.
    fn write_action(&mut self, flags: usize) {
        self.write_number(flags * PIECE_VALUES * ROTATION_VALUES * CELL_COUNT, ACTION_DIGITS);
    }

    fn write_comment(&mut self, escaped: &str) {
        self.write_number(escaped.len(), COMMENT_LENGTH_DIGITS);
        for group in escaped.as_bytes().chunks(COMMENT_GROUP_LENGTH) {
            let mut number = 0;
            for &byte in group.iter().rev() {
                number = number * COMMENT_BASE + usize::from(byte - b' ');
            }
            self.write_number(number, COMMENT_GROUP_DIGITS);
        }
    }
}
