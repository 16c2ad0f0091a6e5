//! `brickstone bench replay`: how long a ten-minute replay takes to verify and to seek in.

use std::path::Path;

use super::statistics::time_runs;
use crate::blocks::bot::greedy;
use crate::blocks::{Mode, ModeKind, Playback, Replay, Rules, Run, Setup};
use crate::cli::failure::Failure;
use crate::random::{Random, Stream};
use crate::store::blocks::replays;
use crate::tick::TICKS_PER_SECOND;

pub fn report() -> Result<String, Failure> {
    let run = ten_minute_run();
    let tally = run.game().tally();
    let source = replays::write(&Replay { run: run.clone(), rival: None });
    replays::parse(Path::new("the benchmark's replay"), &source)?;

    let mut playback = Playback::new(run.clone());
    let mut random = Random::new(0, Stream::Decoration);
    let mut random_tick = || random.below(tally.ticks as usize) as u32;
    let timings = [
        ("verify", time_runs(21, || replays::parse(Path::new(""), &source))),
        ("open", time_runs(21, || Playback::new(run.clone()))),
        ("seek", time_runs(1001, || playback.seek(random_tick()))),
        ("seek_from_start", time_runs(101, || play_from_start(&run, random_tick()))),
    ];

    let mut report = format!("ticks: {}\npieces: {}\n", tally.ticks, tally.pieces);
    report += &format!("inputs: {}\nbytes: {}\n", run.inputs().len(), source.len());
    for (name, timing) in timings {
        report += &format!("{name}_ms: {:.3}\n", timing.median_ms);
        report += &format!("{name}_worst_ms: {:.3}\n", timing.worst_ms);
    }
    Ok(report)
}

fn ten_minute_run() -> Run {
    // A sprint never speeds up, so the greedy player survives it, and this one is too long to finish.
    let mode = Mode { kind: ModeKind::Sprint, lines: Mode::MAX_LINES };
    greedy::play(Setup { mode, ..Setup::standard(Rules::Modern, 1) }, 600 * TICKS_PER_SECOND)
}

/// The baseline: seeking as a viewer with no snapshots would have to.
fn play_from_start(run: &Run, tick: u32) -> Run {
    let inputs = run.inputs().iter().copied().take_while(|input| input.tick <= tick).collect();
    Run::replayed(run.game().setup().clone(), inputs, Vec::new(), tick)
}
