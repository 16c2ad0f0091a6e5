//! Tells a text's lines of moves from the titles and remarks round them.
//!
//! A line that could be either is an error, so no move is dropped unseen.

use super::line::Line;
use super::words::{self, Meaning, Word};
use crate::gomoku::record::{MAX_WORDS, RecordError};
use crate::gomoku::{Board, Spot, Stone};

pub struct MoveLines<'a> {
    pub lines: Vec<Line<'a>>,
    /// The `1-0` that ends the text.
    pub score: Option<&'a str>,
    /// The moves stand under `White Black`, which may or may not mean that the second column begins.
    pub has_white_column_first: bool,
    /// The first remark that names a point that is not played. It may give a move: `and then came j10`.
    pub unclear_remark: Option<&'a str>,
    has_title: bool,
    /// How many words were passed over in lines that name points or follow the moves.
    words_passed_over: usize,
}

impl<'a> MoveLines<'a> {
    pub fn find(body: &'a str) -> Result<MoveLines<'a>, RecordError> {
        let mut titles = split_lines(body)?;
        let last_word = titles.last().and_then(|line| line.words.last());
        let score = last_word.filter(|word| word.meaning == Meaning::Score).map(|word| word.text);

        let mut lines = titles.split_off(count_titles(&titles));
        let has_title_in_line = lines.first_mut().is_some_and(Line::drop_title);
        let played = played_points(&lines);
        let remarks = take_remarks(&mut lines, &played);
        let unclear_remark = remarks.iter().rfind(|line| !line.names_only(&played)).map(|line| line.text);
        let mut words_passed_over = 0;
        for line in titles.iter().filter(|title| title.has_point()).chain(&remarks) {
            words_passed_over += line.words.len();
        }

        let has_title = has_title_in_line || !titles.is_empty();
        let mut has_white_column_first = false;
        if let Some(heading) = titles.pop().filter(Line::is_known) {
            let colours: Vec<_> = heading.words.iter().filter(|word| word.is_colour()).collect();
            let has_other_labels = lines.iter().any(|line| line.words.iter().any(Word::is_colour));
            match colours[..] {
                [_] if has_other_labels => lines.insert(0, heading),
                [first, _, ..] => has_white_column_first = first.meaning == Meaning::Colour(Stone::White),
                _ => {}
            }
        }
        move_labels_to_front(&mut lines);
        Ok(MoveLines { lines, score, has_white_column_first, unclear_remark, has_title, words_passed_over })
    }

    pub fn words(&self) -> impl Iterator<Item = &Word<'a>> {
        self.lines.iter().flat_map(|line| &line.words)
    }

    /// False for prose, code or a table in which a few words happen to look like points.
    pub fn are_mostly_moves(&self) -> bool {
        const MAX_UNKNOWN_PER_POINT: usize = 3;
        const MAX_WORDS_PER_POINT: usize = 20;

        let unknown: Vec<_> = self.words().filter(|word| word.is_unknown()).collect();
        let rows_of_numbers = self.lines.iter().filter(|line| line.is_row_of_numbers()).count();
        if 2 * rows_of_numbers >= self.lines.len() {
            return false;
        }
        if unknown.is_empty() && !self.has_title && self.words_passed_over == 0 {
            return true;
        }

        // Code is full of `pass` and `f32`, so only points of some board count.
        let board = Board::new(Board::MAX_SIZE);
        let points = self.words().filter_map(Word::point).filter(|&spot| board.contains(spot)).count();
        let has_clean_line = self.lines.iter().any(|line| line.is_known() && line.has_two_points_in_a_row());
        let is_one_slip = matches!(unknown[..], [only] if only.text.starts_with(char::is_alphabetic));
        let max_unknown =
            if has_clean_line || is_one_slip { MAX_UNKNOWN_PER_POINT * points } else { points / 2 };
        let min_points = if self.words_passed_over > 0 { 2 } else { 1 };
        points >= min_points
            && unknown.len() <= max_unknown
            && self.words_passed_over <= MAX_WORDS_PER_POINT * points
    }

    /// Codes and serial numbers, which no list of moves has.
    pub fn has_long_number(&self) -> bool {
        const MAX_ROW: i32 = 99;
        const MAX_DIGITS: usize = 4;

        self.words().find_map(Word::point).is_some_and(|spot| spot.y >= MAX_ROW)
            || self
                .words()
                .any(|word| matches!(word.meaning, Meaning::Number(_)) && word.text.len() > MAX_DIGITS)
    }
}

/// The lines that have words.
fn split_lines(body: &str) -> Result<Vec<Line<'_>>, RecordError> {
    let mut lines: Vec<Line> = Vec::new();
    let mut words_left = MAX_WORDS;
    let mut depth = 0;
    for text in body.lines() {
        let words = words::split(text, words_left + 1, &mut depth);
        words_left = words_left.checked_sub(words.len()).ok_or(RecordError::TooManyWords)?;
        // Dashes alone are a rule, such as the one over a mail's signature.
        if words.iter().any(|word| word.meaning != Meaning::Dash) {
            lines.push(Line::new(text, words));
        } else if let Some(previous) = lines.last_mut() {
            previous.is_before_blank = true;
        }
    }
    Ok(lines)
}

/// How many lines stand before the moves.
fn count_titles(lines: &[Line]) -> usize {
    let first_numbered = lines.iter().position(|line| line.first_move_number() == Some(0));
    let first_clean = lines.iter().position(Line::is_clean_moves);
    let moves_are_in_lower_case = first_clean.is_some_and(|index| !lines[index].has_capital_point());
    // Beside `White: Bob`, the `R2D2` of `Black: R2D2` is a name too.
    let header = &lines[..first_numbered.unwrap_or(0)];
    let names_players = header.iter().any(|line| line.words[0].is_colour() && !line.is_known());

    for (index, line) in lines.iter().enumerate() {
        let is_title = if line.is_clean_moves() {
            names_players && index < header.len() && line.is_colour_and_one_word()
        } else if first_numbered.is_some_and(|first| index < first) {
            true
        } else if !line.has_point() {
            !(line.begins_with_move_number() && line.words.iter().any(Word::is_mistyped_move))
        } else if !line.reads_as_prose() || line.has_two_points_in_a_row() {
            false
        } else if !line.has_capital_point() {
            // A table or a group is `C3`, but `First move h8` is part of the game.
            false
        } else if moves_are_in_lower_case {
            true
        } else {
            !line.begins_with_move() && (line.is_before_blank || !line.ends_with_move())
        };
        if !is_title {
            return index;
        }
    }
    lines.len()
}

fn played_points(lines: &[Line]) -> Vec<Spot> {
    let mut played = Vec::new();
    for line in lines.iter().filter(|line| line.is_known()) {
        played.extend(line.words.iter().filter_map(Word::point));
    }
    // Any more are sure to be illegal.
    played.truncate(Board::MAX_SIZE.pow(2) as usize);
    played
}

/// Takes out the remarks after the moves, and those between moves whose numbers go on. The last comes first.
fn take_remarks<'a>(lines: &mut Vec<Line<'a>>, played: &[Spot]) -> Vec<Line<'a>> {
    let mut kept = Vec::new();
    let mut remarks = Vec::new();
    // Where the moves begin again without a number, the words may head a variation or another game.
    let mut may_be_remark = true;
    while let Some(line) = lines.pop() {
        if may_be_remark && !lines.is_empty() && line.is_remark(played) {
            remarks.push(line);
            continue;
        }
        if line.words.iter().any(Word::is_move) {
            may_be_remark = line.begins_with_move_number();
        }
        kept.push(line);
    }
    lines.extend(kept.into_iter().rev());
    remarks
}

/// Turns `h8 j10 (black)` into `black h8 j10`, if every line of moves is written so.
fn move_labels_to_front(lines: &mut [Line]) {
    let ends_with_label =
        |line: &Line| line.words.iter().position(Word::is_colour) == Some(line.words.len() - 1);
    let mut with_moves: Vec<_> = lines.iter_mut().filter(|line| line.is_clean_moves()).collect();
    if with_moves.len() > 1 && with_moves.iter().all(|line| ends_with_label(line)) {
        for line in &mut with_moves {
            line.words.rotate_right(1);
        }
    }
}
