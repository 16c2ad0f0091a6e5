//! `brickstone bench gomoku`: the engine's speed, and a node count that changes whenever its behaviour does.

use std::time::Instant;

use crate::gomoku::engine::benchmark::{self, Evaluation};

pub fn report() -> String {
    measure(Evaluation::Tables, "") + &measure(Evaluation::Network, "network_")
}

fn measure(evaluation: Evaluation, prefix: &str) -> String {
    let mut nodes = 0;
    let mut seconds = 0.0;
    for mut case in benchmark::cases(evaluation) {
        let start = Instant::now();
        nodes += case.run(benchmark::FULL_DEPTH);
        seconds += start.elapsed().as_secs_f64();
    }
    format!("{prefix}signature: {nodes}\n{prefix}nodes_per_second: {:.0}\n", nodes as f64 / seconds)
}
