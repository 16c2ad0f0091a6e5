//! The computer's play: a search over a board on which each empty point knows what playing there makes.

pub mod benchmark;
mod level;
pub mod lines;
pub mod moves;
mod opening;
pub mod points;
pub mod position;
mod root;
mod search;
pub mod solver;
mod tables;
pub mod threats;
pub mod transposition;
pub mod weights;

use std::sync::Arc;

pub use level::Level;
pub use opening::balanced_opening;
use points::{point_of, spot_of};
use position::Position;
pub use root::{Limits, Verdict, Watcher};
use tables::Tables;
use transposition::Memory;
use weights::Weights;

use super::{Board, Game, Rule, Spot, Stone};

pub struct Engine {
    tables: Arc<Tables>,
    memory: Memory,
    /// The kind of search that the memory is from. A hasty one's wins are no proofs.
    thorough: bool,
}

impl Engine {
    /// `bytes` is the most that its hash table may take. Its pattern tables take 1 to 3 MB more.
    pub fn new(rule: Rule, bytes: usize) -> Engine {
        Engine::with_weights(rule, &Weights::built_in(), bytes)
    }

    pub fn with_weights(rule: Rule, weights: &Weights, bytes: usize) -> Engine {
        Engine { tables: Tables::new(rule, weights).into(), memory: Memory::new(bytes), thorough: false }
    }

    pub fn rule(&self) -> Rule {
        self.tables.rule
    }

    /// Changes the rule if need be, in the same memory.
    pub fn under(&mut self, rule: Rule) -> &mut Engine {
        if rule != self.rule() {
            self.tables = Tables::new(rule, &self.tables.weights).into();
            self.forget();
        }
        self
    }

    pub fn forget(&mut self) {
        self.memory.clear();
    }

    pub fn position(&self, board: &Board, to_move: Stone) -> Position {
        Position::new(Arc::clone(&self.tables), board, to_move)
    }

    /// Always a legal move, however lost the game; none only if there is no such move.
    pub fn search(
        &mut self,
        board: &Board,
        to_move: Stone,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<Verdict> {
        self.search_without(&[], board, to_move, limits, watcher)
    }

    fn search_without(
        &mut self,
        barred: &[Spot],
        board: &Board,
        to_move: Stone,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<Verdict> {
        if std::mem::replace(&mut self.thorough, limits.thorough) != limits.thorough {
            self.forget();
        }
        self.memory.age();
        root::search(self.position(board, to_move), &mut self.memory, limits, barred, watcher)
    }

    /// The best few moves, each after a thorough search and with the play that is expected from there.
    pub fn best_lines(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
        watcher: &mut dyn Watcher,
    ) -> Vec<(Verdict, Vec<Spot>)> {
        let (mut lines, mut barred) = (Vec::new(), Vec::new());
        while lines.len() < count
            && let Some(verdict) =
                self.search_without(&barred, game.board(), game.to_move(), Limits::thorough(nodes), watcher)
        {
            barred.push(verdict.spot);
            lines.push((verdict, self.line_from(game, verdict.spot)));
        }
        lines.sort_by_cached_key(|(verdict, _)| -verdict.score);
        lines
    }

    fn line_from(&self, game: &Game, first: Spot) -> Vec<Spot> {
        const LONGEST: usize = 12;
        let (mut position, mut game, mut line) =
            (self.position(game.board(), game.to_move()), game.clone(), Vec::new());
        let mut next = Some(first);
        while let Some(spot) = next.filter(|&spot| line.len() < LONGEST && game.play(spot).is_ok()) {
            line.push(spot);
            position.play(point_of(spot));
            next = position.urgent().or_else(|| self.memory.recall(position.hash())?.best).map(spot_of);
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_every_winning_move_is_known_it_plays_one() {
        let cases = include_str!("../../../tests/data/gomoku-tactics.tsv")
            .lines()
            .filter(|line| !line.starts_with('#'));
        let cases = cases.map(|line| line.split('\t').collect::<Vec<_>>());
        let complete: Vec<_> = cases.filter(|case| case[5] == "yes").collect();
        assert!(!complete.is_empty());
        let mut engine = Engine::new(Rule::Freestyle, 1 << 22);
        for case in complete {
            let game = Game::new(Rule::Freestyle, 15).after(case[1]).unwrap();
            let verdict =
                engine.search(game.board(), game.to_move(), Limits::nodes(200_000), &mut ()).unwrap();
            let chosen = format!("{}:", verdict.spot);
            assert!(case[4].split(' ').any(|win| win.starts_with(&chosen)), "case {}: {chosen}", case[0]);
        }
    }
}
