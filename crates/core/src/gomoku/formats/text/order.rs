//! Puts the moves of a text in the order of play: they may be listed by colour, or numbered down columns.

use std::collections::BTreeMap;

use super::line::Line;
use super::move_lines::MoveLines;
use super::words::{Meaning, Word};
use crate::gomoku::record::{KeptCall, RecordError};
use crate::gomoku::{MoveError, MoveErrorKind, Spot, Stone};

/// Swap2 has settled the colours by then.
const MAX_OPENING_STONES: usize = 5;

pub struct Listing {
    /// In turn from Black. None is a pass.
    pub moves: Vec<Option<Spot>>,
    /// The colour of the player who began. PlayOK calls that seat Black even after a swap.
    pub first_seat: Stone,
    /// The stones that were placed before the last choice of colour.
    pub opening: usize,
    /// Each with the number of moves before it.
    pub calls: Vec<(usize, KeptCall)>,
}

/// A number, and the turns that stand after it: moves, dashes and choices of colour.
struct Group {
    number: Option<usize>,
    turns: Vec<Meaning>,
}

impl Group {
    fn move_count(&self) -> usize {
        self.turns.iter().filter(|turn| matches!(turn, Meaning::Point(_) | Meaning::Pass)).count()
    }
}

pub fn read(lines: &MoveLines, is_playok: bool) -> Result<Listing, RecordError> {
    check_brackets(lines)?;
    check_words(lines)?;
    let words: Vec<Word> = lines.words().copied().collect();
    if words.iter().find(|word| word.is_colour() || word.is_move()).is_some_and(Word::is_colour) {
        return Ok(Listing {
            moves: interleave_colours(&words)?,
            first_seat: Stone::Black,
            opening: 0,
            calls: Vec::new(),
        });
    }
    let has_label = words.windows(2).any(|pair| pair[0].is_colour() && pair[1].meaning == Meaning::Colon);
    if has_label || lines.has_white_column_first {
        return Err(RecordError::ByColour);
    }
    Ok(read_turns(&groups_in_order(&words)?, is_playok))
}

/// Brackets round every move are punctuation. Round only some, they may hold a variation.
fn check_brackets(lines: &MoveLines) -> Result<(), RecordError> {
    let points: Vec<_> = lines.words().filter(|word| word.point().is_some()).collect();
    let main_depth = points.iter().map(|word| word.depth).min().unwrap_or(0);
    match points.iter().find(|word| word.depth > main_depth) {
        Some(word) => Err(RecordError::Variation(word.text.to_ascii_lowercase())),
        None => Ok(()),
    }
}

fn check_words(lines: &MoveLines) -> Result<(), RecordError> {
    let mut number = 1;
    for line in &lines.lines {
        if line.words[0].is_prose() || (line.words[0].is_unknown() && line.reads_as_prose()) {
            return Err(RecordError::UnclearLine(line.text.to_owned()));
        }
        for (index, word) in line.words.iter().enumerate() {
            if word.is_unknown() {
                return Err(RecordError::Move(not_a_move(line, index, number)));
            }
            if word.is_move() {
                number += 1;
            }
        }
    }
    match lines.unclear_remark {
        Some(remark) => Err(RecordError::UnclearLine(remark.to_owned())),
        None => Ok(()),
    }
}

/// Blames the word at `index`, which stands where move `number` should.
fn not_a_move(line: &Line, index: usize, mut number: usize) -> MoveError {
    let word = line.words[index];
    let mut written = word.text.to_ascii_lowercase();
    // Letters that cling to a point are a slip in that move.
    if let Some(previous) = line.words[..index].last()
        && previous.point().is_some()
        && word.is_joined
        && word.text.chars().all(|letter| letter.is_ascii_alphabetic())
    {
        number -= 1;
        written = format!("{}{}", previous.text, word.text);
    }
    MoveError { number, written, kind: MoveErrorKind::NotAMove }
}

/// Each move has the colour that was named last.
fn interleave_colours(words: &[Word]) -> Result<Vec<Option<Spot>>, RecordError> {
    let mut black = Vec::new();
    let mut white = Vec::new();
    let mut list = &mut black;
    for word in words {
        match word.meaning {
            Meaning::Colour(Stone::Black) => list = &mut black,
            Meaning::Colour(Stone::White) => list = &mut white,
            Meaning::Point(_) | Meaning::Pass => list.push(word.point()),
            _ => {}
        }
    }
    if black.len() != white.len() && black.len() != white.len() + 1 {
        return Err(RecordError::ByColour);
    }

    let mut moves = Vec::new();
    for (index, &spot) in black.iter().enumerate() {
        moves.push(spot);
        moves.extend(white.get(index));
    }
    Ok(moves)
}

fn groups_in_order(words: &[Word]) -> Result<Vec<Group>, RecordError> {
    // Bare numbers may be times, so they count only where no others are given and they number every move rightly.
    let has_move_numbers = words.iter().any(|word| matches!(word.meaning, Meaning::MoveNumber(_)));
    let mut groups: Vec<Group> = Vec::new();
    let mut number = None;
    for word in words {
        match word.meaning {
            Meaning::MoveNumber(written) => number = Some(written),
            Meaning::Number(written) if !has_move_numbers => number = Some(written),
            Meaning::Point(_) | Meaning::Pass | Meaning::Dash | Meaning::Colour(_) | Meaning::Swap => {
                match groups.last_mut() {
                    Some(group) if number.is_none() => group.turns.push(word.meaning),
                    _ => groups.push(Group { number: number.take(), turns: vec![word.meaning] }),
                }
            }
            _ => {}
        }
    }

    let Some(misplaced) = groups.windows(2).find(|pair| !may_follow(&pair[0], &pair[1])) else {
        if has_move_numbers || groups.first().is_some_and(|first| first.number == Some(1)) {
            check_none_missing(&groups)?;
        }
        return Ok(groups);
    };
    let misplaced = misplaced[1].number.unwrap_or_default();
    let mut sorted: Vec<&Group> = groups.iter().collect();
    sorted.sort_by_key(|group| group.number);
    if is_numbered_rightly(&sorted, 1) || is_numbered_rightly(&sorted, 2) {
        groups.sort_by_key(|group| group.number);
    } else if has_move_numbers {
        return Err(RecordError::Misnumbered(misplaced));
    }
    Ok(groups)
}

/// Each number must have as many turns before it as it counts, or the later moves would change colour.
fn check_none_missing(groups: &[Group]) -> Result<(), RecordError> {
    // A number before the whole list may be that of the game.
    let [first, _, ..] = groups else { return Ok(()) };
    let first_number = if first.number == Some(0) { 0 } else { 1 };
    let is_in_pairs = is_mostly_in_pairs(groups);

    let mut turns = 0;
    for group in groups {
        let expected = first_number + if is_in_pairs { turns / 2 } else { turns };
        if let Some(number) = group.number
            && number > expected
        {
            return Err(RecordError::MissingMove(number));
        }
        turns += if is_in_pairs { group.turns.len() } else { group.move_count().max(1) };
    }
    Ok(())
}

/// Whether a number stands for a move of each colour. In `1. h8 i9 3. j10`, it stands for one stone.
fn is_mostly_in_pairs(groups: &[Group]) -> bool {
    let mut moves_by_number = BTreeMap::new();
    for group in groups {
        if let Some(number) = group.number {
            *moves_by_number.entry(number).or_insert(0) += group.move_count();
        }
    }
    let counts = Vec::from_iter(moves_by_number);
    let mut pairs = 0;
    for (&(number, moves), &(next_number, _)) in counts.iter().zip(counts.iter().skip(1)) {
        if moves == 2 && next_number == number + 1 {
            pairs += 1;
        }
    }
    // The last number shows nothing, as the game may end there.
    pairs > 0 && 2 * pairs >= counts.len() - 1
}

/// A number may be given twice, as in `1. h8 1... i9`.
fn may_follow(previous: &Group, next: &Group) -> bool {
    match previous.number {
        None => next.number != Some(1),
        number if number == next.number => previous.turns.len() == 1,
        number => number < next.number,
    }
}

/// Whether the numbers run from 1, with this many turns to each. The last may have fewer.
fn is_numbered_rightly(groups: &[&Group], turns_per_number: usize) -> bool {
    let mut turns = 0;
    for group in groups {
        if turns % turns_per_number != 0 || group.number != Some(turns / turns_per_number + 1) {
            return false;
        }
        turns += group.turns.len();
    }
    true
}

/// On PlayOK the two seats take turns, and a choice of colour or a dash takes a turn as a stone does.
fn read_turns(groups: &[Group], is_playok: bool) -> Listing {
    let is_in_pairs = groups.len() > 1 && is_numbered_rightly(&Vec::from_iter(groups), 2);
    let has_choice = groups.iter().flat_map(|group| &group.turns).any(is_choice);
    // Only the numbers can show that a dash stands for a move, and is not punctuation.
    let has_full_pair =
        groups.iter().any(|group| matches!(group.turns[..], [Meaning::Point(_), Meaning::Point(_)]));

    let mut moves = Vec::new();
    let mut by_last_stone = Stone::Black;
    let mut by_choice = Stone::Black;
    let mut is_first_seat = true;
    let mut opening = 0;
    let mut calls = Vec::new();
    for group in groups {
        let is_dash_a_turn =
            group.number.is_some() && (group.turns.len() == 1 || (is_in_pairs && has_full_pair));
        for &turn in &group.turns {
            let is_opening = moves.len() <= MAX_OPENING_STONES;
            let is_swapping = is_opening && (has_choice || is_playok);
            let to_move = if moves.len() % 2 == 0 { Stone::Black } else { Stone::White };
            if is_opening && is_choice(&turn) && moves.len() % 2 == 1 {
                opening = moves.len();
                calls = swap2_calls(turn, moves.len());
            }
            match turn {
                Meaning::Point(spot) => {
                    moves.push(Some(spot));
                    by_last_stone = first_seat_colour(to_move, is_first_seat);
                }
                Meaning::Pass => moves.push(None),
                Meaning::Dash if is_dash_a_turn && !is_swapping => moves.push(None),
                Meaning::Colour(stone) if is_opening => {
                    by_choice = first_seat_colour(stone, is_first_seat);
                    // The game may end before another stone.
                    by_last_stone = by_choice;
                }
                _ => {}
            }
            is_first_seat = !is_first_seat;
        }
    }

    let goes_by_seat = is_playok || (is_in_pairs && by_choice == by_last_stone);
    Listing { moves, first_seat: if goes_by_seat { by_last_stone } else { Stone::Black }, opening, calls }
}

/// What a choice of colour after so many stones shows. White chooses, unless two stones have been added.
fn swap2_calls(choice: Meaning, stones: usize) -> Vec<(usize, KeptCall)> {
    let has_added_two = stones == MAX_OPENING_STONES;
    let chooser = if has_added_two { Stone::Black } else { Stone::White };
    let call = if choice == Meaning::Colour(chooser) { KeptCall::Stay } else { KeptCall::Swap };
    if has_added_two { vec![(stones - 2, KeptCall::AddTwo), (stones, call)] } else { vec![(stones, call)] }
}

fn is_choice(turn: &Meaning) -> bool {
    matches!(turn, Meaning::Colour(_) | Meaning::Swap)
}

/// The first seat's colour, given that of the seat whose turn it is.
fn first_seat_colour(stone: Stone, is_first_seat: bool) -> Stone {
    if is_first_seat { stone } else { stone.other() }
}
