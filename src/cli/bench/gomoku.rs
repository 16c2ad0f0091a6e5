//! `brickstone bench gomoku`: the engine's speed, and a node count that changes whenever its behaviour does.

use std::time::Instant;

use crate::gomoku::engine::{Engine, Limits};
use crate::gomoku::{Game, Rule};

const POSITIONS: [&str; 4] = ["h8i9", "h8i9i7g9h9h7", "c3e5d6f4g6e7", "h8h9j10i9g9i7i8j8g10f10k9g8"];

pub fn report() -> String {
    let mut nodes = 0;
    let mut seconds = 0.0;
    for rule in Rule::ALL {
        for moves in POSITIONS {
            let game = Game::new(rule, 15).after(moves).expect("these moves are legal");
            let mut engine = Engine::new(rule, 16 << 20);
            let limits = Limits { depth: 18, ..Limits::nodes(u64::MAX) };

            let start = Instant::now();
            if let Some(result) = engine.search(game.board(), game.to_move(), limits, &mut ()) {
                nodes += result.nodes;
            }
            seconds += start.elapsed().as_secs_f64();
        }
    }
    format!("signature: {nodes}\nnodes_per_second: {:.0}\n", nodes as f64 / seconds)
}
