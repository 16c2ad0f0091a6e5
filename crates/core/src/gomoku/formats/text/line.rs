//! One line of a move text, and the signs of whether it holds moves or prose.

use super::words::{Meaning, Word};
use crate::gomoku::{Spot, Stone};

pub struct Line<'a> {
    pub text: &'a str,
    pub words: Vec<Word<'a>>,
    pub is_before_blank: bool,
}

impl<'a> Line<'a> {
    /// There must be at least one word.
    pub fn new(text: &'a str, words: Vec<Word<'a>>) -> Line<'a> {
        let mut line = Line { text, words, is_before_blank: false };
        line.read_initials();
        line.drop_words_after_ending();
        line
    }

    pub fn is_known(&self) -> bool {
        !self.words.iter().any(Word::is_unknown)
    }

    pub fn is_clean_moves(&self) -> bool {
        self.is_known() && self.words.iter().any(Word::is_move)
    }

    pub fn is_row_of_numbers(&self) -> bool {
        self.words.len() > 1 && self.words.iter().all(|word| matches!(word.meaning, Meaning::Number(_)))
    }

    pub fn has_point(&self) -> bool {
        self.words.iter().any(|word| word.point().is_some())
    }

    pub fn has_capital_point(&self) -> bool {
        has_capital_point(&self.words)
    }

    pub fn has_two_points_in_a_row(&self) -> bool {
        has_two_points_in_a_row(&self.words)
    }

    pub fn begins_with_move_number(&self) -> bool {
        matches!(self.words[0].meaning, Meaning::MoveNumber(_))
    }

    /// Such as `Black: R2D2`.
    pub fn is_colour_and_one_word(&self) -> bool {
        let Some((_, value)) = self.text.split_once(':') else { return false };
        self.words[0].is_colour() && value.split_whitespace().count() == 1
    }

    pub fn begins_with_move(&self) -> bool {
        moves_and_unknown(&self.words).next().is_some_and(Word::is_move)
    }

    pub fn ends_with_move(&self) -> bool {
        moves_and_unknown(&self.words).next_back().is_some_and(Word::is_move)
    }

    pub fn reads_as_prose(&self) -> bool {
        self.words.iter().any(Word::is_prose) && !self.words.iter().any(Word::is_mistyped_move)
    }

    /// The index of the `1.` in `1. h8`.
    pub fn first_move_number(&self) -> Option<usize> {
        self.words.windows(2).position(|pair| pair[0].meaning == Meaning::MoveNumber(1) && pair[1].is_move())
    }

    pub fn names_only(&self, points: &[Spot]) -> bool {
        self.words.iter().filter_map(Word::point).all(|spot| points.contains(&spot))
    }

    /// A sentence may name points, but `then j10` and `Bob: j10` are more likely moves.
    pub fn is_remark(&self, played: &[Spot]) -> bool {
        const MIN_SENTENCE_WORDS: usize = 3;

        if !self.reads_as_prose() || self.begins_with_move_number() {
            return false;
        }
        let names_only_played_points = self.names_only(played);
        if names_only_played_points && !self.words[0].is_move() {
            return true;
        }
        let is_label = |pair: &[Word]| pair[0].meaning == Meaning::Colon && pair[1].is_move();
        let is_worded = |word: &&Word| !word.is_move() && word.text.starts_with(char::is_alphabetic);
        self.words.iter().filter(is_worded).count() >= MIN_SENTENCE_WORDS
            && (names_only_played_points || !self.begins_with_move())
            && !self.has_two_points_in_a_row()
            && !self.words.windows(2).any(is_label)
    }

    /// Drops the words before the moves in `Final, table C3 1. h8 i9` or `My game: h8 i9`. False if there are none.
    pub fn drop_title(&mut self) -> bool {
        let after_colon =
            self.words.iter().rposition(|word| word.meaning == Meaning::Colon).map(|colon| colon + 1);
        let Some(start) = self.first_move_number().or(after_colon) else { return false };
        let (title, moves) = self.words.split_at(start);
        // As in `I7 opening: h8 i9`.
        let begins_with_name = has_capital_point(title) && !has_capital_point(moves);
        let is_title = title.iter().any(Word::is_unknown)
            && (begins_with_name || !self.begins_with_move())
            && !has_two_points_in_a_row(title)
            && has_two_points_in_a_row(moves);
        if is_title {
            self.words.drain(..start);
        }
        is_title
    }

    /// `B` and `W` are colours in a line that begins with one. Elsewhere they are a move that lacks its row.
    fn read_initials(&mut self) {
        let initial = |word: &Word| match word.text {
            "B" => Some(Stone::Black),
            "W" => Some(Stone::White),
            _ => None,
        };
        let start: Vec<_> = moves_and_unknown(&self.words).take(2).collect();
        if !matches!(start[..], [first, second] if initial(first).is_some() && second.is_move()) {
            return;
        }
        for word in &mut self.words {
            if let Some(stone) = initial(word) {
                word.meaning = Meaning::Colour(stone);
            }
        }
    }

    /// As in `h8 i9 resigns, well played`.
    fn drop_words_after_ending(&mut self) {
        let Some(last_move) = self.words.iter().rposition(Word::is_move) else { return };
        let next = self.words.get(last_move + 1);
        if next.is_some_and(|word| matches!(word.meaning, Meaning::Ending | Meaning::Score)) {
            let tail = self.words.split_off(last_move + 1);
            self.words.extend(tail.into_iter().filter(|word| !word.is_unknown() && !word.is_colour()));
        }
    }
}

fn moves_and_unknown<'a, 'b>(words: &'a [Word<'b>]) -> impl DoubleEndedIterator<Item = &'a Word<'b>> {
    words.iter().filter(|word| word.is_move() || word.is_unknown())
}

fn has_capital_point(words: &[Word]) -> bool {
    words.iter().any(|word| word.point().is_some() && word.text.starts_with(char::is_uppercase))
}

fn has_two_points_in_a_row(words: &[Word]) -> bool {
    let words: Vec<_> = moves_and_unknown(words).collect();
    words.windows(2).any(|pair| pair[0].is_move() && pair[1].is_move())
}
