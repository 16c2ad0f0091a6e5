//! Moves written as `h8i9j10`, read as people paste them.

use crate::decode::narrowed;
use crate::gomoku::{Game, IllegalMove, Spot};

/// The punctuation that people put between moves.
pub(super) const SEPARATORS: &str = ",;.:-()[]\"'`→–—>/|!?";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    /// Counted from 1.
    pub number: usize,
    pub written: String,
    pub kind: MoveErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveErrorKind {
    NotAMove,
    Illegal(IllegalMove),
}

/// A word that stands where a move should.
pub struct WrittenMove {
    pub text: String,
    /// None if the word is no move. The point may be off the board.
    pub spot: Option<Spot>,
}

/// Splits a text into moves. Capitals, spaces, punctuation and move numbers make no difference.
pub fn parse_moves(text: &str) -> impl Iterator<Item = WrittenMove> + use<> {
    let text = narrowed(text).to_ascii_lowercase();
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = text[offset..].trim_start_matches(is_filler);
        let word = first_word(rest)?;
        offset = text.len() - rest.len() + word.len();
        Some(WrittenMove { text: word.to_owned(), spot: parse_spot(word) })
    })
}

pub fn format_moves(moves: &[Spot]) -> String {
    moves.iter().map(Spot::to_string).collect()
}

fn is_filler(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || character.is_ascii_digit()
        || SEPARATORS.contains(character)
}

/// One character and the digits after it. An ordinary word is taken whole, so that an error can quote it.
fn first_word(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    let is_ordinary_word = first.is_ascii_lowercase() && !rest.starts_with(|c: char| c.is_ascii_digit());
    let belongs = if is_ordinary_word { u8::is_ascii_alphanumeric } else { u8::is_ascii_digit };
    let rest_length = rest.bytes().take_while(belongs).count();
    Some(&text[..first.len_utf8() + rest_length])
}

pub(super) fn parse_spot(word: &str) -> Option<Spot> {
    let column = word.bytes().next().filter(u8::is_ascii_lowercase)?;
    let row: u16 = word[1..].parse().ok()?;
    Some(Spot { x: i32::from(column - b'a'), y: i32::from(row) - 1 })
}

impl Game {
    /// This game once the moves in a text have been played.
    pub fn after(mut self, text: &str) -> Result<Game, MoveError> {
        for (number, written) in (1..).zip(parse_moves(text)) {
            let result = match written.spot {
                Some(spot) => self.play(spot).map_err(MoveErrorKind::Illegal),
                None => Err(MoveErrorKind::NotAMove),
            };
            if let Err(kind) = result {
                return Err(MoveError { number, written: written.text, kind });
            }
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Rule;

    fn play(text: &str) -> Result<Game, MoveError> {
        Game::new(Rule::Freestyle, 15).after(text)
    }

    #[test]
    fn pasted_forms_read_alike() {
        let plain = play("h8i9j10").unwrap();
        assert_eq!(plain.moves(), [Spot { x: 7, y: 7 }, Spot { x: 8, y: 8 }, Spot { x: 9, y: 9 }]);
        for text in ["1. H8 I9\r\n2. J10", "h8, i9, j10,", "Ｈ８，ｉ９、j10"] {
            assert_eq!(play(text).as_ref(), Ok(&plain), "{text}");
        }
    }

    #[test]
    fn a_bad_move_is_reported_with_its_number() {
        for (text, number, written, kind) in [
            ("h8h8", 2, "h8", MoveErrorKind::Illegal(IllegalMove::Occupied)),
            ("h8 i9 p1", 3, "p1", MoveErrorKind::Illegal(IllegalMove::OffBoard)),
            ("h8 棋9", 2, "棋9", MoveErrorKind::NotAMove),
        ] {
            assert_eq!(play(text), Err(MoveError { number, written: written.into(), kind }));
        }
    }
}
