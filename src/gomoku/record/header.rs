//! What a record says of its game as a whole: the result, the players, the opening, the board and the rule.

use super::{ROOT, Record, RecordError};
use crate::gomoku::{Board, Game, Rule, Stone};

/// SGF has no property for it, so this one is our own.
const OPENING: &str = "OPN";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Stone),
    Drawn,
}

impl Ending {
    pub fn of(game: &Game) -> Option<Ending> {
        game.outcome().map(|_| game.winner().map_or(Ending::Drawn, Ending::Won))
    }
}

impl Record {
    /// The board decides; failing that, what the file says.
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.game()).or(self.stated_ending())
    }

    pub(in crate::gomoku) fn stated_ending(&self) -> Option<Ending> {
        match self.nodes[ROOT].text("RE").trim().to_ascii_uppercase().as_str() {
            "1-0" => Some(Ending::Won(Stone::Black)),
            "0-1" => Some(Ending::Won(Stone::White)),
            "0" | "DRAW" | "JIGO" | "1/2-1/2" => Some(Ending::Drawn),
            result => winner_named(result).map(Ending::Won),
        }
    }

    pub fn set_ending(&mut self, ending: Option<Ending>, on_time: bool) {
        let written = match ending {
            Some(Ending::Won(stone)) => [["B+", "W+"], ["B+T", "W+T"]][usize::from(on_time)][stone as usize],
            Some(Ending::Drawn) => "0",
            None => "",
        };
        self.nodes[ROOT].set_text("RE", written);
    }

    /// The first moves that were laid down as an opening, and not chosen to win.
    pub fn opening(&self) -> usize {
        self.nodes[ROOT].line(OPENING).parse().unwrap_or(0)
    }

    pub fn set_opening(&mut self, moves: usize) {
        self.nodes[ROOT].set_text(OPENING, &if moves > 0 { moves.to_string() } else { String::new() });
    }

    pub fn name(&self, stone: Stone) -> String {
        self.nodes[ROOT].line(["PB", "PW"][stone as usize])
    }

    pub fn set_name(&mut self, stone: Stone, name: &str) {
        self.nodes[ROOT].set_text(["PB", "PW"][stone as usize], name);
    }

    /// Its players, result and opening.
    pub(in crate::gomoku) fn take_header_of(&mut self, other: &Record) {
        for name in ["PB", "PW", "RE", OPENING] {
            self.nodes[ROOT].set_text(name, &other.nodes[ROOT].text(name));
        }
    }
}

/// `B`, `W+R` or `BLACK WINS`. A colour before anything else may be the loser, as in `WHITE RESIGNED`.
fn winner_named(result: &str) -> Option<Stone> {
    let (colour, rest) = result.split_at(result.find([' ', '+']).unwrap_or(result.len()));
    let has_won =
        rest.is_empty() || ["+", "WIN", "WON"].iter().any(|sign| rest.trim_start().starts_with(sign));
    match colour {
        "B" | "BLACK" if has_won => Some(Stone::Black),
        "W" | "WHITE" if has_won => Some(Stone::White),
        _ => None,
    }
}

/// `15`, `15:15` or `15x15`.
pub(in crate::gomoku) fn board_size(written: &str) -> Result<i32, RecordError> {
    let mut sides = written.split([':', 'x', 'X']).map(|side| side.trim().parse().ok());
    let size = sides.next().flatten().filter(|&size| sides.all(|side| side == Some(size)));
    let size = size.filter(|size| (Board::SMALLEST..=Board::LARGEST).contains(size));
    size.ok_or_else(|| RecordError::Size(written.to_owned()))
}

/// From a rule's name, or an opening's or a league's. None if it says nothing that is known.
pub(in crate::gomoku) fn rule_named(name: &str) -> Option<Rule> {
    const RENJU: [&str; 8] =
        ["renju", "soosyrv", "soosorv", "yamaguchi", "taraguchi", "tarannikov", "连珠", "連珠"];
    let name = name.trim().to_lowercase();
    let mentions = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    // Short and common names also lie inside other words, such as `verified` and `nonstandard`.
    let words = || name.split(|letter: char| !letter.is_ascii_alphabetic());
    let begins_a_word = |start: &str| words().any(|word| word.starts_with(start));
    if name == "4" || mentions(&RENJU) || words().any(|word| word == "rif") {
        Some(Rule::Renju)
    } else if name == "1" || begins_a_word("standard") {
        Some(Rule::Standard)
    } else {
        (begins_a_word("free") || mentions(&["freestyle", "fastgame"])).then_some(Rule::Freestyle)
    }
}
