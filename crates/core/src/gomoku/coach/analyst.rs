//! Asks the engine for lines. A win that it finds is played out to the five, or else it is not claimed.

use super::line::{Line, MAX_UNPROVED_MOVES, Outlook};
use crate::gomoku::engine::patterns::Threat;
use crate::gomoku::engine::points::{to_point, to_spot};
use crate::gomoku::engine::{Engine, Limits, SearchResult, Watcher};
use crate::gomoku::{Game, Spot, Symmetry};

/// For each move of a proved win. The table holds most of the proof, so the first is nearly always enough.
const PLAY_OUT_NODES: [u64; 3] = [20_000, 200_000, 1_500_000];
/// Playing a win out may find a quicker one, after which another defence may be the longest.
const PLAY_OUT_ROUNDS: usize = 4;
/// No estimate is nearer to certainty than this, in percent.
const MIN_CHANCE: u32 = 1;

pub struct Analyst<'a> {
    pub(super) engine: &'a mut Engine,
    watcher: &'a mut dyn Watcher,
    /// The engine breaks ties by a point's place, so it is shown every position turned this way.
    symmetry: Symmetry,
}

impl<'a> Analyst<'a> {
    pub fn new(engine: &'a mut Engine, watcher: &'a mut dyn Watcher) -> Analyst<'a> {
        Analyst { engine, watcher, symmetry: Symmetry::default() }
    }

    pub(super) fn turned(self, symmetry: Symmetry) -> Analyst<'a> {
        Analyst { symmetry, ..self }
    }

    /// The best play for both sides, by a search of so many nodes.
    pub fn best_line(&mut self, game: &Game, nodes: u64) -> Line {
        let Some(result) = self.search(game, nodes) else { return Line::at_end(game) };
        if result.is_decided()
            && let Some(line) = self.proved_line(game, result)
        {
            return line;
        }
        let percent = (result.chance() * 100.0).round() as u32;
        let outlook = Outlook::Chance(percent.clamp(MIN_CHANCE, 100 - MIN_CHANCE));
        Line { moves: self.expected_moves(game, result.spot), outlook }
    }

    /// A move that `play_allowing_foul` accepts, and the best play after it.
    pub fn line_after(&mut self, game: &Game, spot: Spot, nodes: u64) -> Line {
        let mut after = game.clone();
        _ = after.play_allowing_foul(spot);
        self.best_line(&after, nodes).preceded_by(spot)
    }

    /// Puts points in an order that mirrors with the game.
    pub(super) fn sort(&self, spots: &mut [Spot], game: &Game) {
        spots.sort_by_key(|&spot| to_point(self.symmetry.spot(spot, game.board().size())));
    }

    /// Where Black must block a four and may not, with no five of its own to make.
    pub(super) fn forbidden_block(&self, game: &Game) -> Option<Spot> {
        if !game.rule().restricts(game.to_move()) {
            return None;
        }
        let position = self.engine.position(game.board(), game.to_move());
        let block = position.forced_block()?;
        // Against two fours the foul is beside the point.
        let is_only_block = position.opponent_threats().count(Threat::Five) == 1;
        let is_trapped =
            is_only_block && position.obvious_move() == Some(block) && game.foul(to_spot(block)).is_some();
        if is_trapped { Some(to_spot(block)) } else { None }
    }

    /// None if the game is over.
    pub(super) fn search(&mut self, game: &Game, nodes: u64) -> Option<SearchResult> {
        if game.outcome().is_some() {
            return None;
        }
        let board = self.symmetry.board(game.board());
        let result = self.engine.search(&board, game.to_move(), Limits::thorough(nodes), self.watcher)?;
        Some(SearchResult { spot: self.symmetry.inverse().spot(result.spot, board.size()), ..result })
    }

    fn expected_moves(&self, game: &Game, first: Spot) -> Vec<Spot> {
        let size = game.board().size();
        let turned = Game::set_up(game.rule(), self.symmetry.board(game.board()), game.to_move());
        let moves = self.engine.principal_variation(&turned, self.symmetry.spot(first, size));
        let turned_back = |spot| self.symmetry.inverse().spot(spot, size);
        moves.into_iter().take(MAX_UNPROVED_MOVES).map(turned_back).collect()
    }

    /// Its length holds against every defence, so the line itself may be shorter.
    fn proved_line(&mut self, game: &Game, mut result: SearchResult) -> Option<Line> {
        let is_win = result.is_win();
        let mut line = self.play_out(game, result)?;
        for _ in 1..PLAY_OUT_ROUNDS {
            if line.outlook.length() == result.moves_to_win() {
                break;
            }
            let Some(again) = self.search_until_decided(game, is_win) else { break };
            let Some(again_line) = self.play_out(game, again) else { break };
            (result, line) = (again, again_line);
        }
        let length = line.outlook.length().max(result.moves_to_win())?;
        Some(Line { outlook: if is_win { Outlook::Wins(length) } else { Outlook::Loses(length) }, ..line })
    }

    /// The quickest win against the longest defence. None if the proof is lost on the way.
    fn play_out(&mut self, start: &Game, mut result: SearchResult) -> Option<Line> {
        let mut game = start.clone();
        let mut moves = Vec::new();
        loop {
            let spot = self.forbidden_block(&game).unwrap_or(result.spot);
            game.play_allowing_foul(spot).ok()?;
            moves.push(spot);
            if game.outcome().is_some() {
                break;
            }
            result = self.search_until_decided(&game, result.is_loss())?;
        }
        game.winner()?;
        Some(moves.iter().rfold(Line::at_end(&game), |line, &spot| line.preceded_by(spot)))
    }

    fn search_until_decided(&mut self, game: &Game, is_win: bool) -> Option<SearchResult> {
        for nodes in PLAY_OUT_NODES {
            let result = self.search(game, nodes)?;
            if result.is_decided() {
                return if result.is_win() == is_win { Some(result) } else { None };
            }
        }
        None
    }
}
