//! An unfinished game of Gomoku in `saves/`.

use serde::{Deserialize, Serialize};

use crate::gomoku::engine::Level;
use crate::gomoku::{Act, Board, Call, Contest, Game, OpeningRule, Rule, Seat, Stone, Terms, parse_moves};
use crate::player::Name;
use crate::store::files::document::Format;
use crate::store::{Unfinished, player};
use crate::text::{Phrase, files as text};

const SWAP_LETTERS: [(Call, char); 3] =
    [(Call::Take(Stone::Black), 'b'), (Call::Take(Stone::White), 'w'), (Call::AddTwo, '2')];

impl Unfinished for Contest {
    const FILE: &str = "gomoku.toml";
    const FORMAT: Format = Format { kind: "gomoku-save", version: 3 };
    type Stored = StoredGomoku;

    fn progress(&self) -> Option<usize> {
        let stones = self.game.board().stones().count();
        let has_begun = stones > 0 || self.game.can_redo();
        if !has_begun || self.is_over() {
            return None;
        }
        Some(stones)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self == other
    }

    fn oldest_version(stored: &StoredGomoku) -> i64 {
        if stored.opening.is_empty() && stored.outside_engine.is_none() { 1 } else { 3 }
    }

    fn to_stored(&self) -> StoredGomoku {
        StoredGomoku::new(self)
    }

    fn from_stored(stored: &StoredGomoku) -> Result<Self, Phrase> {
        stored.to_contest().map_err(|part| text::BAD_PART.of(part))
    }
}

/// The names and the order of the fields are the file format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredGomoku {
    rule: String,
    size: i32,
    /// 0 if two people play.
    computer_level: u32,
    computer_first: bool,
    /// Only its name. A save never says what program to start.
    #[serde(default, skip_serializing_if = "is_default")]
    outside_engine: Option<Name>,
    swap2: bool,
    /// The calls made in Swap2: `b` or `w` takes that colour, and `2` adds two stones.
    swaps: String,
    /// Any other opening rule, and the calls made under it with spaces between them. They are left out of other games,
    /// which thus travel over the network as they did before version 3.
    #[serde(default, skip_serializing_if = "is_default")]
    opening: String,
    #[serde(default, skip_serializing_if = "is_default")]
    calls: String,
    /// In ticks, as is the time used.
    time: u32,
    time_used: [u32; 2],
    /// These two are left out of a game without increments.
    #[serde(default, skip_serializing_if = "is_default")]
    increment: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    time_added: [u32; 2],
    /// Stones that were set up before the first move, and whether that move is White's.
    black: String,
    white: String,
    white_begins: bool,
    /// Includes the moves that were undone.
    moves: String,
    /// How many of the last moves were undone.
    undone: u16,
    tallied: bool,
    /// The moment that names the game's SGF file, in seconds of local time.
    recorded: Option<i64>,
}

impl StoredGomoku {
    fn new(contest: &Contest) -> StoredGomoku {
        let game = &contest.game;
        let start = game.start();
        let set_up_stones = |stone| start.board().spots_with(stone).map(|spot| spot.to_string()).collect();
        let computer_first = contest.is_computer(Seat::First);
        let (opening, calls) = (contest.terms.opening, contest.procedure().calls());
        let swap2 = opening == OpeningRule::Swap2;
        let is_other = !swap2 && opening != OpeningRule::Free;
        let words = Vec::from_iter(calls.iter().map(Call::to_string));
        StoredGomoku {
            rule: game.rule().id().to_owned(),
            size: game.board().size(),
            computer_level: player::to_number(contest.player(opponent_seat(computer_first))),
            computer_first,
            outside_engine: contest.outside_engine(opponent_seat(computer_first)),
            swap2,
            swaps: if swap2 { calls.iter().filter_map(swap_letter).collect() } else { String::new() },
            opening: if is_other { opening.id().to_owned() } else { String::new() },
            calls: if is_other { words.join(" ") } else { String::new() },
            time: contest.terms.time,
            time_used: contest.time_used,
            increment: contest.terms.increment,
            time_added: contest.time_added,
            black: set_up_stones(Stone::Black),
            white: set_up_stones(Stone::White),
            white_begins: start.to_move() == Stone::White,
            moves: game.moves().iter().chain(game.undone()).map(ToString::to_string).collect(),
            undone: game.undone().count() as u16,
            tallied: contest.tallied,
            recorded: contest.recorded,
        }
    }

    /// The error names the fields that are wrong.
    fn to_contest(&self) -> Result<Contest, &'static str> {
        let rule = Rule::ALL.into_iter().find(|rule| rule.id() == self.rule).ok_or("rule")?;
        let opponent =
            player::from_number(self.computer_level, Level::COUNT).ok_or("size, computer_level")?;
        if !(Board::MIN_SIZE..=Board::MAX_SIZE).contains(&self.size) {
            return Err("size, computer_level");
        }

        let terms = Terms {
            opening: self.opening_rule().filter(|opening| opening.fits(self.size)).ok_or("opening")?,
            outside_engine: self.outside_engine,
            time: self.time,
            increment: self.increment,
            ..Terms::against(opponent, opponent_seat(self.computer_first))
        };
        let mut contest = Contest::new(self.to_game(rule)?, terms);
        contest.time_used = self.time_used;
        contest.tallied = self.tallied;
        contest.recorded = self.recorded;

        let swaps = self.swaps.chars().map(swap_from_letter);
        for call in swaps.chain(self.calls.split_whitespace().map(Call::parse)) {
            let part = if self.swaps.is_empty() { "calls" } else { "swaps" };
            contest.perform(Act::Call(call.ok_or(part)?)).map_err(|_| part)?;
        }
        // Last, because the calls have added increments of their own.
        contest.time_added = self.time_added;
        Ok(contest)
    }

    fn opening_rule(&self) -> Option<OpeningRule> {
        match self.opening.as_str() {
            "" if self.swap2 => Some(OpeningRule::Swap2),
            "" => Some(OpeningRule::Free),
            id => OpeningRule::from_id(id),
        }
    }

    fn to_game(&self, rule: Rule) -> Result<Game, &'static str> {
        let board = self.starting_board().ok_or("black, white")?;
        let to_move = if self.white_begins { Stone::White } else { Stone::Black };
        let mut game = Game::set_up(rule, board, to_move).after(&self.moves).map_err(|_| "moves")?;
        for _ in 0..self.undone {
            game.undo();
        }
        Ok(game)
    }

    /// None if a stone is not on a free spot of the board.
    fn starting_board(&self) -> Option<Board> {
        let mut board = Board::new(self.size);
        for (stone, written) in [(Stone::Black, &self.black), (Stone::White, &self.white)] {
            for word in parse_moves(written) {
                let spot = word.spot?;
                if !board.is_free(spot) {
                    return None;
                }
                board.set(spot, Some(stone));
            }
        }
        Some(board)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn opponent_seat(computer_first: bool) -> Seat {
    if computer_first { Seat::First } else { Seat::Second }
}

fn swap_letter(call: &Call) -> Option<char> {
    SWAP_LETTERS.iter().find(|(known, _)| known == call).map(|&(_, letter)| letter)
}

fn swap_from_letter(letter: char) -> Option<Call> {
    SWAP_LETTERS.iter().find(|&&(_, known)| known == letter).map(|&(call, _)| call)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::Player;
    use crate::store::{Shelf, Store};

    #[test]
    fn a_game_keeps_its_terms_its_calls_and_what_can_be_redone() {
        let players = [Player::Computer { level: 3 }, Player::Person];
        let game = Game::new(Rule::Renju, 20).after("k11k12m13a1t20b3c4").unwrap();
        let terms = Terms {
            players,
            outside_engine: Some(Name::new("rival")),
            opening: OpeningRule::Soosyrv8,
            time: 600,
            increment: 120,
        };
        let mut contest = Contest::new(game, terms);
        for word in ["black", "fifths-2", "white", "offer-t20", "offer-j10"] {
            contest.perform(Act::Call(Call::parse(word).unwrap())).unwrap();
        }
        contest.game.undo();
        contest.tick();

        let store = Store::in_memory(&[]);
        let mut shelf = Shelf::load(&store).value;
        shelf.set_current(&contest);
        shelf.save(&store).unwrap();
        assert_eq!(Shelf::load(&store).value.current(), Some(&contest));
        // An earlier release would play on without the opening rule, so it must refuse the file.
        assert!(store.read_text(std::path::Path::new("saves/gomoku.toml")).unwrap().contains("version = 3"));
    }
}
