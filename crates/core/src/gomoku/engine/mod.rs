//! The Gomoku engine: an alpha-beta search over a board that keeps the patterns of every empty point.

pub mod benchmark;
pub mod defence;
pub mod grid;
mod level;
mod memory;
pub mod network;
mod opening;
pub mod pairs;
pub mod patterns;
pub mod points;
pub mod position;
mod ranking;
pub mod search;
pub mod solver;
mod study;
mod tables;
#[cfg(test)]
mod tactics;
pub mod weights;

use std::sync::Arc;

pub use level::Level;
use network::Network;
pub use opening::Advisor;
#[cfg(feature = "testing")]
pub use opening::{OpeningEffort, balanced_opening};
use points::to_point;
use position::Position;
pub use ranking::Aim;
pub use search::{Limits, SearchResult, Watcher};
use search::{TranspositionTable, find_best_move, follow_table};
pub use study::{Findings, Inquiry, Question};
use tables::Tables;
use weights::Weights;

use super::{Board, Game, Rule, Spot, Stone, Symmetry};

/// A move's search result, and the play that is expected to follow.
#[derive(Clone)]
pub struct Variation {
    pub result: SearchResult,
    /// The move itself comes first.
    pub moves: Vec<Spot>,
}

pub struct Engine {
    tables: Arc<Tables>,
    transpositions: TranspositionTable,
    /// Built when it is first used.
    network: Option<Arc<Network>>,
    /// Whether the searches that filled the table were thorough, and used the network. Only thorough wins are proofs.
    filled_by: (bool, bool),
}

impl Engine {
    /// For play and review. A review gives the same grades wherever it has a table of this size.
    pub const USUAL_TABLE_BYTES: usize = 8 << 20;

    /// The pattern tables take 1 to 3 MB. The first search adds a transposition table of at most `table_bytes`.
    pub fn new(rule: Rule, table_bytes: usize) -> Engine {
        Engine::with_weights(rule, &Weights::built_in(), table_bytes)
    }

    /// None if the system has no memory even for the pattern tables.
    pub fn try_new(rule: Rule, table_bytes: usize) -> Option<Engine> {
        drop(memory::reserve_working_memory()?);
        Some(Engine::new(rule, table_bytes))
    }

    pub fn with_weights(rule: Rule, weights: &Weights, table_bytes: usize) -> Engine {
        Engine {
            tables: Arc::new(Tables::new(rule, weights)),
            transpositions: TranspositionTable::new(table_bytes),
            network: None,
            filled_by: (false, false),
        }
    }

    /// In place of the built-in one.
    #[cfg(feature = "testing")]
    pub fn set_network(&mut self, network: Arc<Network>) {
        self.network = Some(network);
    }

    pub fn rule(&self) -> Rule {
        self.tables.rule
    }

    /// The memory that the transposition table holds.
    pub fn table_bytes(&self) -> usize {
        self.transpositions.bytes()
    }

    pub fn set_max_table_bytes(&mut self, bytes: usize) {
        self.transpositions.set_max_bytes(bytes);
    }

    /// Forgets what earlier searches have found.
    pub fn clear_table(&mut self) {
        self.transpositions.clear();
    }

    /// Makes the thorough searches with the tables that follow the same, whatever was searched before.
    pub fn renew_table(&mut self) {
        self.transpositions.renew();
        self.filled_by = (true, false);
    }

    pub fn position(&self, board: &Board, to_move: Stone) -> Position {
        Position::new(Arc::clone(&self.tables), board, to_move)
    }

    /// Finds a legal move, however lost the game is. None only if there is no such move.
    pub fn search(
        &mut self,
        board: &Board,
        to_move: Stone,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<SearchResult> {
        self.search_excluding(&[], board, to_move, limits, watcher)
    }

    fn search_excluding(
        &mut self,
        excluded: &[Spot],
        board: &Board,
        to_move: Stone,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<SearchResult> {
        if self.filled_by != (limits.thorough, limits.uses_network) {
            self.filled_by = (limits.thorough, limits.uses_network);
            self.clear_table();
        }
        self.transpositions.start_search();
        let network = if limits.uses_network { Some(self.network()) } else { None };
        find_best_move(
            self.position(board, to_move),
            network,
            &mut self.transpositions,
            limits,
            excluded,
            watcher,
        )
    }

    fn network(&mut self) -> Arc<Network> {
        let rule = self.rule();
        Arc::clone(self.network.get_or_insert_with(|| Arc::new(Network::built_in(rule))))
    }

    /// Up to `count` moves, the best first. The limits are for each.
    pub fn best_variations(
        &mut self,
        game: &Game,
        count: usize,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Vec<Variation> {
        self.distinct_variations(game, &[Symmetry::default()], count, limits, watcher)
    }

    /// As `best_variations`, but moves that are the same by one of the `symmetries` count as one.
    fn distinct_variations(
        &mut self,
        game: &Game,
        symmetries: &[Symmetry],
        count: usize,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Vec<Variation> {
        let mut variations = Vec::new();
        let mut excluded = Vec::new();
        while variations.len() < count
            && let Some(result) =
                self.search_excluding(&excluded, game.board(), game.to_move(), limits, watcher)
        {
            // A search that was cut off has a score that cannot be compared with the others.
            if !variations.is_empty() && watcher.must_stop() {
                break;
            }
            excluded
                .extend(symmetries.iter().map(|symmetry| symmetry.spot(result.spot, game.board().size())));
            variations.push(Variation { result, moves: self.principal_variation(game, result.spot) });
        }
        variations.sort_by_key(|variation| -variation.result.score);
        variations
    }

    /// Follows the transposition table's best moves from `first` on.
    pub fn principal_variation(&self, game: &Game, first: Spot) -> Vec<Spot> {
        if game.check(first).is_err() {
            return Vec::new();
        }
        follow_table(&mut self.position(game.board(), game.to_move()), &self.transpositions, to_point(first))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_every_winning_move_is_known_it_plays_one() {
        let cases: Vec<_> = tactics::cases().filter(|case| case.lists_every_win).collect();
        assert!(!cases.is_empty());

        let mut engine = Engine::new(Rule::Freestyle, 1 << 22);
        for case in cases {
            let game = case.game;
            let result =
                engine.search(game.board(), game.to_move(), Limits::nodes(200_000), &mut ()).unwrap();
            let chosen = result.spot.to_string();
            assert!(case.winning_moves.contains(&chosen.as_str()), "case {}: {chosen}", case.id);
        }
    }
}
