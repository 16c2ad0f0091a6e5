//! A quiz: a comment such as `#Q=[T](I)OSZ`, which gives the piece in hold and the queue.

use crate::blocks::Letter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub held: Option<Letter>,
    pub queue: Vec<Letter>,
}

impl Quiz {
    pub fn parse(comment: &str) -> Option<Quiz> {
        let body = comment.strip_prefix("#Q=")?.trim_start();
        let (held, queue) = body.strip_prefix('[')?.split_once(']')?;
        Some(Quiz { held: parse_letters(held).pop(), queue: parse_letters(queue) })
    }

    /// Uses up a piece. One other than the first in the queue was reached through hold.
    pub fn place(&mut self, letter: Letter) {
        let first = self.take_first();
        if first == Some(letter) {
            return;
        }
        if self.held.is_none() {
            // Holding into an empty slot brought out the second piece.
            self.take_first();
        }
        self.held = first;
    }

    fn take_first(&mut self) -> Option<Letter> {
        if self.queue.is_empty() { None } else { Some(self.queue.remove(0)) }
    }
}

/// The tetrominoes' letters before any `;`. Other characters are skipped.
fn parse_letters(text: &str) -> Vec<Letter> {
    text.chars().take_while(|&character| character != ';').filter_map(Letter::from_char).collect()
}
