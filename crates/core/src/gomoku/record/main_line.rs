//! Converts between a record's main line and a game or a list of moves.

use super::error::{NeedsSgf, RecordError};
use super::node::{Move, NodeId, REVIEW_ADDED, ROOT, WHOLE_NODE};
use super::tree::Record;
use crate::gomoku::{Board, Game, Rule, Spot, Stone};

impl Record {
    /// The game's moves must have been played in turn.
    pub fn from_game(game: &Game) -> Record {
        let mut record = Record { rule: game.rule(), ..Record::empty(game.board().size()) };
        record.nodes[ROOT].store_set_up(&game.start());
        record.set_main_line(game);
        record
    }

    /// From moves in turn on an empty board, Black first. None is a pass. With no rule given, one that fits is chosen.
    pub(in crate::gomoku) fn from_moves(
        size: i32,
        rule: Option<Rule>,
        moves: &[Option<Spot>],
    ) -> Result<Record, RecordError> {
        Record::unchecked(size, moves).validated(rule)
    }

    /// As `from_moves`, but it is still to be validated.
    pub(in crate::gomoku) fn unchecked(size: i32, moves: &[Option<Spot>]) -> Record {
        // One stone more than the board holds is sure to be illegal, so the rest need not be stored.
        let mut stones_left = size * size + 1;
        let mut record = Record::empty(size);
        let mut node = ROOT;
        let mut stone = Stone::Black;
        for &spot in moves {
            node = record.add_child(node, Some(Move { stone, spot }));
            stone = stone.other();
            stones_left -= i32::from(spot.is_some());
            if stones_left == 0 {
                break;
            }
        }
        record
    }

    /// Takes the main line and the header from a later state of the same game. None if it starts differently.
    pub fn merged_with(mut self, latest: &Record) -> Option<Record> {
        self.copy_header_from(latest);
        if !self.set_main_line(&latest.game()) {
            return None;
        }
        self.copy_opening_from(latest);
        Some(self)
    }

    /// Makes a game's moves the main line, and keeps the other lines. Returns false if it starts differently.
    pub(in crate::gomoku) fn set_main_line(&mut self, game: &Game) -> bool {
        if self.game_at(ROOT) != game.start() {
            return false;
        }
        let mut node = ROOT;
        for &spot in game.moves() {
            let Some(stone) = game.board().get(spot) else { continue };
            let play = Move { stone, spot: Some(spot) };
            node = self.find_child(node, play).unwrap_or_else(|| self.add_child(node, Some(play)));
            // A move of a review's variation that is really played is no longer the review's to take out.
            if self.nodes[node].has_value(REVIEW_ADDED, WHOLE_NODE) {
                self.nodes[node].remove_value(REVIEW_ADDED, WHOLE_NODE);
            }
        }
        let end = self.leaf_like(node);
        self.promote(end);
        true
    }

    /// A node with the same move and no children, which is added as a sibling if there is none.
    ///
    /// The main line has to stop at a game's last move, even where moves after it were taken back.
    fn leaf_like(&mut self, node: NodeId) -> NodeId {
        let Some(play) = self.nodes[node].play else { return node };
        if self.is_leaf(node) {
            return node;
        }
        let parent = self.nodes[node].parent;
        let leaf = self.children_playing(parent, play).find(|&sibling| self.is_leaf(sibling));
        leaf.unwrap_or_else(|| self.add_child(parent, Some(play)))
    }

    /// The game at the end of the main line.
    pub fn game(&self) -> Game {
        self.game_at(self.main_line_end())
    }

    /// The main line's moves, without passes and set-up stones.
    pub fn moves(&self) -> Vec<Spot> {
        self.line_through(ROOT).into_iter().filter_map(|node| self.nodes[node].play?.spot).collect()
    }

    /// The main line for a format that has only moves in turn. Set-up stones become its first moves.
    pub(in crate::gomoku) fn moves_in_turn(&self) -> Result<Vec<Spot>, NeedsSgf> {
        let game = self.game();
        let mut moves = alternating_stones(game.start().board());
        moves.extend(game.moves());
        let turns: Vec<_> = moves.iter().copied().map(Some).collect();
        if self.leads_to(&turns, &game) { Ok(moves) } else { Err(NeedsSgf) }
    }

    /// As `moves_in_turn`, for a format that has passes too.
    pub(in crate::gomoku) fn moves_and_passes_in_turn(&self) -> Result<Vec<Option<Spot>>, NeedsSgf> {
        let game = self.game();
        let mut turns: Vec<_> = alternating_stones(game.start().board()).into_iter().map(Some).collect();
        for node in self.line_through(ROOT) {
            turns.extend(self.nodes[node].play.map(|play| play.spot));
        }
        if self.leads_to(&turns, &game) {
            return Ok(turns);
        }
        // Stones that were played and then taken off the board are left out.
        Ok(self.moves_in_turn()?.into_iter().map(Some).collect())
    }

    fn leads_to(&self, turns: &[Option<Spot>], game: &Game) -> bool {
        let Ok(record) = Record::from_moves(self.size, Some(self.rule), turns) else { return false };
        let replayed = record.game();
        replayed.board() == game.board() && replayed.to_move() == game.to_move()
    }
}

/// A black stone, a white one and so on, until the colour whose turn it is has none left.
fn alternating_stones(board: &Board) -> Vec<Spot> {
    let mut white = board.spots_with(Stone::White);
    let mut spots = Vec::new();
    for black in board.spots_with(Stone::Black) {
        spots.push(black);
        let Some(white) = white.next() else { break };
        spots.push(white);
    }
    spots
}
