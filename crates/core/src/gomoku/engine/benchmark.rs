//! Fixed searches whose node count, the signature, changes whenever the engine's behaviour does.

use super::{Engine, Limits};
use crate::gomoku::{Game, Rule};

/// The depth of `brickstone bench gomoku`.
pub const FULL_DEPTH: i32 = 18;

const POSITIONS: [&str; 4] = ["h8i9", "h8i9i7g9h9h7", "c3e5d6f4g6e7", "h8h9j10i9g9i7i8j8g10f10k9g8"];
const BOARD_SIZE: i32 = 15;
const TABLE_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Evaluation {
    Tables,
    Network,
}

/// One search of the benchmark. Setting it up is a separate step, so that the search alone can be timed.
pub struct Case {
    engine: Engine,
    evaluation: Evaluation,
    game: Game,
}

impl Case {
    fn new(evaluation: Evaluation, rule: Rule, moves: &str) -> Case {
        Case {
            engine: Engine::new(rule, TABLE_BYTES),
            evaluation,
            game: Game::new(rule, BOARD_SIZE).after(moves).expect("these moves are legal"),
        }
    }

    /// Returns the number of nodes searched.
    pub fn run(&mut self, depth: i32) -> u64 {
        let uses_network = self.evaluation == Evaluation::Network;
        let limits = Limits { depth, uses_network, ..Limits::nodes(u64::MAX) };
        let result = self.engine.search(self.game.board(), self.game.to_move(), limits, &mut ());
        result.map_or(0, |result| result.nodes)
    }
}

/// Every position under every rule.
pub fn cases(evaluation: Evaluation) -> impl Iterator<Item = Case> {
    Rule::ALL
        .into_iter()
        .flat_map(move |rule| POSITIONS.into_iter().map(move |moves| Case::new(evaluation, rule, moves)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signature(evaluation: Evaluation, depth: i32) -> u64 {
        cases(evaluation).map(|mut case| case.run(depth)).sum()
    }

    #[test]
    fn the_signature_of_shallow_searches_is_unchanged() {
        assert_eq!(signature(Evaluation::Tables, 11), 193_969);
        assert_eq!(signature(Evaluation::Network, 11), 61_816);
    }

    #[test]
    #[ignore = "searches eight million nodes"]
    fn the_full_signature_is_unchanged() {
        assert_eq!(signature(Evaluation::Tables, FULL_DEPTH), 7_081_688);
        assert_eq!(signature(Evaluation::Network, FULL_DEPTH), 889_131);
    }
}
