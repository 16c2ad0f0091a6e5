//! `brickstone bench gomoku`: the engine's speed, and a node count that changes whenever its behaviour does.

use std::time::Instant;

use crate::gomoku::engine::benchmark;

pub fn report() -> String {
    let mut nodes = 0;
    let mut seconds = 0.0;
    for mut case in benchmark::cases() {
        let start = Instant::now();
        nodes += case.run(benchmark::FULL_DEPTH);
        seconds += start.elapsed().as_secs_f64();
    }
    format!("signature: {nodes}\nnodes_per_second: {:.0}\n", nodes as f64 / seconds)
}
