//! The stones that follow a command such as `BOARD`, one on each line until `DONE`.

use super::command::ListingKind;
use crate::gomoku::protocol::words::{format_spot, parse_numbers, spot_at};
use crate::gomoku::{Board, Spot, Stone};

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Brain,
    Opponent,
}

struct ListedStone {
    spot: Spot,
    owner: Owner,
}

pub struct Listing {
    pub kind: ListingKind,
    /// What followed the command on its own line.
    pub arguments: String,
    size: i32,
    stones: Vec<ListedStone>,
    /// The last bad line's. It is reported at `DONE`, which is when the manager is listening.
    pub error: Option<String>,
}

impl Listing {
    pub fn new(kind: ListingKind, arguments: &str, size: i32) -> Listing {
        Listing { kind, arguments: arguments.to_owned(), size, stones: Vec::new(), error: None }
    }

    pub fn add_line(&mut self, line: &str) {
        match self.parse_stone(line) {
            Ok(stone) => self.stones.push(stone),
            Err(cause) => self.error = Some(cause),
        }
    }

    fn parse_stone(&self, line: &str) -> Result<ListedStone, String> {
        let (x, y, owner) = match parse_numbers(line).as_deref() {
            Some(&[x, y, 1]) => (x, y, Owner::Brain),
            Some(&[x, y, 2]) => (x, y, Owner::Opponent),
            Some(&[x, y]) if !matches!(self.kind, ListingKind::Board | ListingKind::YxBoard) => {
                (x, y, self.next_swap2_owner())
            }
            _ => return Err("a stone is written as x,y,1 or x,y,2".to_owned()),
        };
        let spot = spot_at(x, y, self.size)?;
        if self.stones.iter().any(|stone| stone.spot == spot) {
            return Err(format!("{} is listed twice", format_spot(spot, self.size)));
        }
        Ok(ListedStone { spot, owner })
    }

    /// Swap2's stones alternate, and there is an odd number of them before the brain's turn.
    fn next_swap2_owner(&self) -> Owner {
        if self.stones.len().is_multiple_of(2) { Owner::Opponent } else { Owner::Brain }
    }

    pub fn spots(&self) -> Vec<Spot> {
        self.stones.iter().map(|stone| stone.spot).collect()
    }

    pub fn stone_count(&self) -> usize {
        self.stones.len()
    }

    /// The brain is to move, so it is White only if it has fewer stones.
    pub fn brain_colour(&self) -> Stone {
        let own = self.stones.iter().filter(|stone| stone.owner == Owner::Brain).count();
        let opponents = self.stones.len() - own;
        if own < opponents { Stone::White } else { Stone::Black }
    }

    pub fn to_board(&self) -> Board {
        let own_colour = self.brain_colour();
        let mut board = Board::new(self.size);
        for stone in &self.stones {
            let colour = match stone.owner {
                Owner::Brain => own_colour,
                Owner::Opponent => own_colour.other(),
            };
            board.set(stone.spot, Some(colour));
        }
        board
    }
}
