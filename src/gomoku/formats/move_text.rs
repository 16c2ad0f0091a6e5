//! Moves written as `h8i9j10`, read as people paste them.

use crate::decode::narrowed;
use crate::gomoku::{Game, Refusal, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    /// Counted from 1.
    pub number: usize,
    pub written: String,
    pub fault: MoveFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFault {
    NotAMove,
    Refused(Refusal),
}

/// Each move as written, with its point if it names one. Capitals, spaces, commas and move numbers make no
/// difference.
pub fn spots(text: &str) -> impl Iterator<Item = (String, Option<Spot>)> + use<> {
    let text = narrowed(text).to_ascii_lowercase();
    let is_filler = |c: char| c.is_whitespace() || c.is_ascii_digit() || ",;.:-()[]\"'→–—>/|!?".contains(c);
    let mut at = 0;
    std::iter::from_fn(move || {
        let word = text[at..].trim_start_matches(is_filler);
        let mut rest = word.chars();
        let letter = rest.next()?;
        // A word that is no move is taken whole, so that a complaint can quote it.
        let is_word = letter.is_ascii_lowercase() && !rest.as_str().starts_with(|c: char| c.is_ascii_digit());
        let belongs = |byte: &u8| byte.is_ascii_digit() || is_word && byte.is_ascii_alphabetic();
        let digits = &rest.as_str()[..rest.as_str().bytes().take_while(belongs).count()];
        at = text.len() - rest.as_str().len() + digits.len();
        let row = digits.parse::<u16>().ok().filter(|_| letter.is_ascii_lowercase());
        Some((
            format!("{letter}{digits}"),
            row.map(|row| Spot { x: letter as i32 - 'a' as i32, y: i32::from(row) - 1 }),
        ))
    })
}

pub fn joined(moves: &[Spot]) -> String {
    moves.iter().map(Spot::to_string).collect()
}

impl Game {
    /// This game once the moves in a text have been played.
    pub fn after(mut self, text: &str) -> Result<Game, MoveError> {
        for (number, (written, spot)) in (1..).zip(spots(text)) {
            let played =
                spot.ok_or(MoveFault::NotAMove).and_then(|spot| self.play(spot).map_err(MoveFault::Refused));
            played.map_err(|fault| MoveError { number, written, fault })?;
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Rule;

    #[test]
    fn pasted_forms_read_alike() {
        let plain = Game::new(Rule::Freestyle, 15).after("h8i9j10").unwrap();
        assert_eq!(plain.moves(), [Spot { x: 7, y: 7 }, Spot { x: 8, y: 8 }, Spot { x: 9, y: 9 }]);
        for text in ["1. H8 I9\r\n2. J10", "h8, i9, j10,", "Ｈ８，ｉ９、j10"] {
            assert_eq!(Game::new(Rule::Freestyle, 15).after(text).as_ref(), Ok(&plain), "{text}");
        }
    }

    #[test]
    fn a_bad_move_is_reported_with_its_number() {
        let fault = |text| {
            Game::new(Rule::Freestyle, 15)
                .after(text)
                .map_err(|error| (error.number, error.written, error.fault))
        };
        assert_eq!(fault("h8h8"), Err((2, "h8".into(), MoveFault::Refused(Refusal::Occupied))));
        assert_eq!(fault("h8 i9 p1"), Err((3, "p1".into(), MoveFault::Refused(Refusal::OffBoard))));
        assert_eq!(fault("h8 棋9"), Err((2, "棋9".into(), MoveFault::NotAMove)));
    }
}
