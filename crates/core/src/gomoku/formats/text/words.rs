//! Splits a line of move text into words, and says what each means.

use crate::gomoku::formats::move_text::{SEPARATORS, parse_spot};
use crate::gomoku::{Spot, Stone};

const BLACK: Meaning = Meaning::Colour(Stone::Black);
const WHITE: Meaning = Meaning::Colour(Stone::White);
/// What people and sites put among the moves. A word stands before any shorter one that begins it.
#[rustfmt::skip]
const VOCABULARY: [(&str, Meaning); 51] = [
    ("1-0", Meaning::Score), ("0-1", Meaning::Score), ("1/2-1/2", Meaning::Score),
    ("passes", Meaning::Pass), ("passed", Meaning::Pass), ("pass", Meaning::Pass),
    ("停一手", Meaning::Pass), ("停着", Meaning::Pass), ("パス", Meaning::Pass),
    ("黑先", Meaning::Filler), ("黑方", BLACK), ("黑棋", BLACK), ("黑子", BLACK), ("黑", BLACK), ("黒", BLACK),
    ("白方", WHITE), ("白棋", WHITE), ("白子", WHITE), ("白", WHITE), ("black", BLACK), ("white", WHITE),
    ("swap2", Meaning::Swap), ("swap", Meaning::Swap), ("交换", Meaning::Swap),
    ("resigned", Meaning::Ending), ("resigns", Meaning::Ending), ("resign", Meaning::Ending),
    ("wins", Meaning::Ending), ("win", Meaning::Ending), ("won", Meaning::Ending), ("draw", Meaning::Ending),
    ("胜", Meaning::Ending), ("勝", Meaning::Ending), ("认输", Meaning::Ending), ("和棋", Meaning::Ending),
    ("'s", Meaning::Filler), ("moves", Meaning::Filler), ("move", Meaning::Filler), ("stones", Meaning::Filler),
    ("plays", Meaning::Filler), ("played", Meaning::Filler), ("result", Meaning::Filler),
    ("+-", Meaning::Filler), ("-+", Meaning::Filler), ("+/-", Meaning::Filler), ("-/+", Meaning::Filler),
    ("±", Meaning::Filler), ("∓", Meaning::Filler),
    ("棋谱", Meaning::Filler), ("*", Meaning::Filler), (":", Meaning::Colon),
];
/// Chinese, Japanese and Korean begin here. They need no space before a move.
const FIRST_CJK: char = '\u{2e80}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It may be off the board.
    Point(Spot),
    Pass,
    /// `--`: a turn without a stone, or mere punctuation.
    Dash,
    Colour(Stone),
    Swap,
    /// With a full stop or a bracket after it, so certainly the number of a move.
    MoveNumber(usize),
    Number(usize),
    Colon,
    /// Such as `1-0`.
    Score,
    /// Says how the game ended.
    Ending,
    Filler,
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub meaning: Meaning,
    /// How many brackets are open round it.
    pub depth: usize,
    /// It follows a digit without a space, as the `O` of `j1O` does.
    pub is_joined: bool,
}

impl Word<'_> {
    pub fn point(&self) -> Option<Spot> {
        if let Meaning::Point(spot) = self.meaning { Some(spot) } else { None }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.meaning, Meaning::Point(_) | Meaning::Pass)
    }

    pub fn is_colour(&self) -> bool {
        matches!(self.meaning, Meaning::Colour(_))
    }

    pub fn is_unknown(&self) -> bool {
        self.meaning == Meaning::Unknown
    }

    /// A word of some language, which no slip of a finger makes of a move.
    pub fn is_prose(&self) -> bool {
        let letters = self.text.chars().filter(|letter| letter.is_alphabetic()).count();
        // `j10` or `j11` with letters for its digits. `all` and `ill` are words.
        let has_letters_for_row =
            matches!(self.text.as_bytes(), [_, b'l' | b'I', b'O'] | [b'b'..=b'h' | b'j'..=b't', b'l', b'l']);
        self.is_unknown()
            && !has_letters_for_row
            && (letters > 2 || self.text.starts_with(|first| first >= FIRST_CJK))
    }

    /// Such as `hh8`.
    pub fn is_mistyped_move(&self) -> bool {
        self.is_unknown()
            && !self.is_prose()
            && self.text.starts_with(char::is_alphabetic)
            && self.text.ends_with(char::is_numeric)
    }

    /// Such as `Nf3` or `exd5`.
    pub fn is_chess_move(&self) -> bool {
        matches!(
            self.text.as_bytes(),
            [b'K' | b'Q' | b'R' | b'B' | b'N', .., b'a'..=b'h', b'1'..=b'8']
                | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8']
        )
    }
}

/// Leaves out punctuation and asides. Stops after `max_words`. `depth` counts open brackets from line to line.
pub fn split<'a>(line: &'a str, max_words: usize, depth: &mut usize) -> Vec<Word<'a>> {
    let mut words: Vec<Word> = Vec::new();
    let mut offset = 0;
    while offset < line.len() && words.len() < max_words {
        let (before, rest) = line.split_at(offset);
        if let Some(length) = aside_length(rest) {
            offset += length;
            continue;
        }
        if rest.starts_with(['(', '[']) && !is_frown(before, rest) {
            *depth += 1;
        } else if rest.starts_with([')', ']']) {
            *depth = depth.saturating_sub(1);
        }
        let (length, meaning) = first_word(before, rest);
        offset += length;
        let Some(meaning) = meaning else { continue };

        // The moves after `3-4.` begin with the third.
        if matches!(meaning, Meaning::MoveNumber(_))
            && before.ends_with(['-', '–'])
            && let Some(previous) = words.last_mut()
            && let Meaning::Number(first) | Meaning::MoveNumber(first) = previous.meaning
        {
            previous.meaning = Meaning::MoveNumber(first);
            continue;
        }
        // The colour in `Black wins` labels no move.
        if meaning == Meaning::Ending && words.last().is_some_and(Word::is_colour) {
            words.pop();
        }
        let is_joined = before.ends_with(|last: char| last.is_ascii_digit());
        words.push(Word { text: &rest[..length], meaning, depth: *depth, is_joined });
    }
    words
}

/// Whether the bracket that begins `text` is the mouth of `:(`.
fn is_frown(before: &str, text: &str) -> bool {
    (before.ends_with(':') || before.ends_with(":-")) && !text[1..].starts_with(char::is_alphanumeric)
}

/// The length of a remark in brackets or after `//`, if the text begins with one. Moves may stand there too.
fn aside_length(text: &str) -> Option<usize> {
    const WORDS_LOOKED_AT: usize = 8;

    let (inside, length) = if let Some(inside) = text.strip_prefix("// ") {
        (inside.split("//").next()?, text.len())
    } else {
        let inside = text.strip_prefix(['(', '['])?;
        let end = inside.find(['(', '[', ')', ']']).filter(|&end| inside[end..].starts_with([')', ']']))?;
        (&inside[..end], end + 2)
    };
    let words = split(inside, WORDS_LOOKED_AT, &mut 0);
    let is_remark = words.first().is_some_and(Word::is_prose)
        || (words.iter().any(Word::is_prose) && words.iter().filter(|word| word.is_unknown()).count() > 1);
    if is_remark { Some(length) } else { None }
}

/// The length and meaning of what begins `text`. Spaces and punctuation have no meaning.
fn first_word(before: &str, text: &str) -> (usize, Option<Meaning>) {
    let Some(first) = text.chars().next().filter(|first| !first.is_whitespace()) else {
        return (run_length(text, char::is_whitespace), None);
    };
    if let Some((known, meaning)) = VOCABULARY.into_iter().find(|(known, _)| begins_with_word(text, known)) {
        return (known.len(), Some(meaning));
    }
    if first == '-' {
        let length = run_length(text, |character| character == '-' || character == '>');
        return (length, if &text[..length] == "--" { Some(Meaning::Dash) } else { None });
    }
    if SEPARATORS.contains(first) {
        return (first.len_utf8(), None);
    }

    let (length, meaning) = if first.is_ascii_digit() {
        number(before, text)
    } else if begins_with_point(text) {
        let length = 1 + digit_count(&text[1..]);
        (length, parse_spot(&text[..length].to_ascii_lowercase()).map_or(Meaning::Unknown, Meaning::Point))
    } else if let Some((length, number)) = chinese_move_number(text) {
        (length, Meaning::MoveNumber(number))
    } else if first >= FIRST_CJK {
        let length = run_length(text, |character| character >= FIRST_CJK);
        (length + digit_count(&text[length..]), Meaning::Unknown)
    } else if first.is_alphabetic() {
        (run_length(text, |character| character.is_alphanumeric() && character < FIRST_CJK), Meaning::Unknown)
    } else {
        (first.len_utf8(), Meaning::Unknown)
    };
    (length, Some(meaning))
}

fn number(before: &str, text: &str) -> (usize, Meaning) {
    let (digits, rest) = text.split_at(digit_count(text));
    // A board's size, such as `15x15`.
    if rest.starts_with(['x', 'X']) && rest[1..].starts_with(digits) {
        return (2 * digits.len() + 1, Meaning::Unknown);
    }

    let value = digits.parse().unwrap_or(usize::MAX);
    // Times and scores have such marks too: `(12)`, `0.5`, `(0:05)`.
    let is_marked = match rest.as_bytes() {
        [b'.', b'0'..=b'9', ..] => false,
        [b'.', ..] => true,
        [b')', ..] => before.is_empty() || before.ends_with(char::is_whitespace),
        _ => false,
    };
    (digits.len(), if is_marked { Meaning::MoveNumber(value) } else { Meaning::Number(value) })
}

/// The length and the value of `第1手`.
fn chinese_move_number(text: &str) -> Option<(usize, usize)> {
    let inside = text.strip_prefix('第')?.trim_start();
    let (digits, rest) = inside.split_at(digit_count(inside));
    let rest = rest.trim_start().strip_prefix(['手', '步', '着'])?;
    Some((text.len() - rest.len(), digits.parse().ok()?))
}

/// A move may follow the word without a space.
fn begins_with_word(text: &str, word: &str) -> bool {
    if !text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)) {
        return false;
    }
    let rest = &text[word.len()..];
    let is_cut_short =
        rest.starts_with(|next: char| next.is_ascii_alphanumeric()) && !begins_with_point(rest);
    !(is_cut_short && word.ends_with(|last: char| last.is_ascii_alphanumeric()))
}

fn begins_with_point(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..])
}

fn digit_count(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn run_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}
