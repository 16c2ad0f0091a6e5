//! What a record says of its game as a whole: the result, the players, the board and the rule.

use super::error::RecordError;
use super::node::{Node, ROOT};
use super::tree::Record;
use crate::decode::narrowed;
use crate::gomoku::{Board, Game, Rule, Stone};

pub(in crate::gomoku) const RESULT: &str = "RE";
pub(in crate::gomoku) const RULE: &str = "RU";
const BLACK_PLAYER: &str = "PB";
const WHITE_PLAYER: &str = "PW";
const RENJU_OPENINGS: [&str; 5] = ["soosyrv", "soosorv", "yamaguchi", "taraguchi", "tarannikov"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Stone),
    Drawn,
}

impl GameResult {
    /// None while the game goes on.
    pub fn from_game(game: &Game) -> Option<GameResult> {
        game.outcome()?;
        Some(game.winner().map_or(GameResult::Drawn, GameResult::Won))
    }
}

impl Record {
    /// The board decides. If the game is not over there, the stated result counts.
    pub fn result(&self) -> Option<GameResult> {
        self.result_on_board().or_else(|| self.stated_result())
    }

    pub(in crate::gomoku) fn result_on_board(&self) -> Option<GameResult> {
        GameResult::from_game(&self.game())
    }

    pub fn stated_result(&self) -> Option<GameResult> {
        match self.nodes[ROOT].single_line(RESULT).trim().to_ascii_uppercase().as_str() {
            "1-0" => Some(GameResult::Won(Stone::Black)),
            "0-1" => Some(GameResult::Won(Stone::White)),
            "0" | "DRAW" | "JIGO" | "1/2-1/2" => Some(GameResult::Drawn),
            result => parse_winner(result).map(GameResult::Won),
        }
    }

    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.nodes[ROOT].set_result(result);
    }

    pub fn set_win_on_time(&mut self, winner: Stone) {
        self.nodes[ROOT].set_text(RESULT, if winner == Stone::Black { "B+T" } else { "W+T" });
    }

    pub fn set_win_by_resignation(&mut self, winner: Stone) {
        self.nodes[ROOT].set_text(RESULT, if winner == Stone::Black { "B+R" } else { "W+R" });
    }

    /// The name of a colour's player. Empty if it is not known.
    pub fn name(&self, stone: Stone) -> String {
        self.nodes[ROOT].single_line(player_property(stone))
    }

    pub fn set_name(&mut self, stone: Stone, name: &str) {
        self.nodes[ROOT].set_text(player_property(stone), name);
    }

    pub(super) fn copy_header_from(&mut self, other: &Record) {
        for name in [BLACK_PLAYER, WHITE_PLAYER, RESULT] {
            self.nodes[ROOT].set_text(name, &other.nodes[ROOT].text(name));
        }
    }
}

impl Node {
    pub(in crate::gomoku) fn set_result(&mut self, result: Option<GameResult>) {
        let text = match result {
            Some(GameResult::Won(Stone::Black)) => "B+",
            Some(GameResult::Won(Stone::White)) => "W+",
            Some(GameResult::Drawn) => "0",
            None => "",
        };
        self.set_text(RESULT, text);
    }
}

fn player_property(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => BLACK_PLAYER,
        Stone::White => WHITE_PLAYER,
    }
}

/// Reads `B`, `W+R` or `BLACK WINS`. A colour with other words after it may be the loser: `WHITE RESIGNED`.
fn parse_winner(result: &str) -> Option<Stone> {
    let (colour, rest) = result.split_at(result.find([' ', '+']).unwrap_or(result.len()));
    let has_won =
        rest.is_empty() || ["+", "WIN", "WON"].iter().any(|sign| rest.trim_start().starts_with(sign));
    match colour {
        "B" | "BLACK" if has_won => Some(Stone::Black),
        "W" | "WHITE" if has_won => Some(Stone::White),
        _ => None,
    }
}

/// Reads `15`, `15:15` or `15x15`.
pub(in crate::gomoku) fn parse_board_size(text: &str) -> Result<i32, RecordError> {
    let mut sides = text
        .split([':', 'x', 'X'])
        .map(|side| narrowed(side).replace(char::is_control, " ").trim().parse::<i32>());
    if let Some(Ok(size)) = sides.next()
        && sides.all(|side| side == Ok(size))
        && (Board::MIN_SIZE..=Board::MAX_SIZE).contains(&size)
    {
        return Ok(size);
    }
    Err(RecordError::Size(text.to_owned()))
}

/// How many stones a rule of this name has placed to make the game even, before the colours are settled.
pub(in crate::gomoku) fn opening_of_rule(name: &str) -> usize {
    let name = name.to_lowercase();
    if RENJU_OPENINGS.iter().any(|opening| name.contains(opening)) {
        5
    } else if name.contains("swap") {
        3
    } else {
        0
    }
}

/// Reads the name of a rule, an opening rule or a league, or Gomocup's number for a rule. None if it is unknown.
pub(in crate::gomoku) fn parse_rule(name: &str) -> Option<Rule> {
    const RENJU_NAMES: [&str; 3] = ["renju", "连珠", "連珠"];

    let name = name.trim().to_lowercase();
    let mentions = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    // Short and common names also lie inside other words, such as `verified` and `nonstandard`.
    let words = || name.split(|letter: char| !letter.is_ascii_alphabetic());
    let begins_a_word = |start: &str| words().any(|word| word.starts_with(start));

    if name == "4" || mentions(&RENJU_NAMES) || mentions(&RENJU_OPENINGS) || words().any(|word| word == "rif")
    {
        Some(Rule::Renju)
    } else if name == "1" || begins_a_word("standard") {
        Some(Rule::Standard)
    } else if begins_a_word("free") || mentions(&["freestyle", "fastgame"]) {
        Some(Rule::Freestyle)
    } else {
        None
    }
}
