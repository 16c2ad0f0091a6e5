//! Writing a position as a fumen of one page, with its queue as a quiz.

use super::{CHANGE_BIAS, CHUNK_LENGTH, COMMENT_BASE, DIGITS, HEIGHT, MARKS, WIDTH};
use crate::blocks::{BrickId, Game};

const CELLS: usize = (HEIGHT + 1) * WIDTH;
/// An action with no piece, times this, holds its flags: 4 for the usual colours and 8 for a comment.
const FLAGS: usize = 8 * 4 * CELLS;
const LONGEST_QUEUE: usize = 1000;

/// None if the format cannot hold the field: it is 10 wide and 23 high.
pub fn write(game: &Game) -> Option<String> {
    let position = game.position();
    let marks = position.board.replace('/', "");
    let above = (HEIGHT * WIDTH).checked_sub(marks.len()).filter(|_| position.columns == WIDTH as i32)?;
    let mut cells = [0; CELLS];
    for (cell, mark) in cells[above..].iter_mut().zip(marks.bytes()) {
        *cell = MARKS.iter().position(|&known| known == mark)?;
    }

    let mut data = Vec::new();
    let mut put =
        |number: usize, length: u32| data.extend((0..length).map(|place| DIGITS[number >> (6 * place) & 63]));
    for run in cells.chunk_by(|one, next| one == next) {
        put((run[0] + CHANGE_BIAS) * CELLS + run.len() - 1, 2);
    }
    if cells == [0; CELLS] {
        put(0, 1);
    }
    let quiz = quiz(game, position.held_brick, &position.queue);
    put(FLAGS * if quiz.is_some() { 4 + 8 } else { 4 }, 3);
    if let Some(quiz) = quiz {
        put(quiz.len(), 2);
        for group in quiz.as_bytes().chunks(4) {
            put(
                group.iter().rev().fold(0, |number, &byte| number * COMMENT_BASE + usize::from(byte - b' ')),
                5,
            );
        }
    }
    let text = [b"v115@", &data[..]].concat();
    String::from_utf8(text.chunks(CHUNK_LENGTH).collect::<Vec<_>>().join(&b'?')).ok()
}

/// `#Q=[held](first)rest`, escaped. None if a brick is no tetromino.
fn quiz(game: &Game, held: Option<BrickId>, queue: &[BrickId]) -> Option<String> {
    let letters = |bricks: &[BrickId]| {
        bricks.iter().map(|&brick| Some(game.letter(brick)?.to_char())).collect::<Option<String>>()
    };
    let (first, rest) = queue[..queue.len().min(LONGEST_QUEUE)].split_at_checked(1)?;
    Some(format!("%23Q%3D%5B{}%5D%28{}%29{}", letters(held.as_slice())?, letters(first)?, letters(rest)?))
}
