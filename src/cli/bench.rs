//! `brickstone bench`: measured figures.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use super::Failure;
use crate::blocks::bot::stacker;
use crate::blocks::{Mode, ModeKind, Playback, Replay, Rules, Run, Setup};
use crate::gomoku::engine::{Engine, Limits};
use crate::gomoku::{Game, Rule};
use crate::random::{Random, Stream};
use crate::store::blocks::replays;
use crate::tick::TICKS_PER_SECOND;

/// The engine's speed, and a count of nodes that changes whenever its behaviour does.
pub fn gomoku() -> String {
    const POSITIONS: [&str; 4] = ["h8i9", "h8i9i7g9h9h7", "c3e5d6f4g6e7", "h8h9j10i9g9i7i8j8g10f10k9g8"];
    let (mut nodes, mut seconds) = (0, 0.0);
    for (rule, moves) in Rule::ALL.into_iter().flat_map(|rule| POSITIONS.map(|moves| (rule, moves))) {
        let (game, mut engine) =
            (Game::new(rule, 15).after(moves).expect("these moves are legal"), Engine::new(rule, 16 << 20));
        let (limits, start) = (Limits { depth: 18, ..Limits::nodes(u64::MAX) }, Instant::now());
        nodes +=
            engine.search(game.board(), game.to_move(), limits, &mut ()).map_or(0, |verdict| verdict.nodes);
        seconds += start.elapsed().as_secs_f64();
    }
    format!("signature: {nodes}\nnodes_per_second: {:.0}\n", nodes as f64 / seconds)
}

/// How long a ten-minute replay takes to verify and to seek in.
pub fn replay() -> Result<String, Failure> {
    // A sprint that is too long to finish keeps the speed at which the stacker can play for ten minutes.
    let mode = Mode { kind: ModeKind::Sprint, lines: Mode::MAX_LINES };
    let run = stacker::play(Setup { mode, ..Setup::standard(Rules::Modern, 1) }, 600 * TICKS_PER_SECOND);
    let (source, tally) = (replays::write(&Replay { run: run.clone(), rival: None }), run.game().tally());
    replays::parse(Path::new("the benchmark's replay"), &source)?;

    let verify = timed(21, || replays::parse(Path::new(""), &source));
    let open = timed(21, || Playback::new(run.clone()));
    let (mut playback, mut random) = (Playback::new(run.clone()), Random::new(0, Stream::Decoration));
    let mut anywhere = || random.below(tally.ticks as usize) as u32;
    let seek = timed(1001, || playback.seek(anywhere()));
    // The baseline: a viewer that keeps no marks must play from the start.
    let from_start = timed(101, || {
        let tick = anywhere();
        let inputs = run.inputs().iter().copied().take_while(|input| input.tick <= tick).collect();
        Run::replayed(run.game().setup().clone(), inputs, Vec::new(), tick)
    });

    let facts = [
        ("ticks", tally.ticks as usize),
        ("pieces", tally.pieces as usize),
        ("inputs", run.inputs().len()),
        ("bytes", source.len()),
    ];
    let times = [("verify", verify), ("open", open), ("seek", seek), ("seek_from_start", from_start)];
    let facts = facts.map(|(name, count)| format!("{name}: {count}\n"));
    let times =
        times.map(|(name, [median, worst])| format!("{name}_ms: {median:.3}\n{name}_worst_ms: {worst:.3}\n"));
    Ok(facts.concat() + &times.concat())
}

/// The median and the longest of some runs, in milliseconds.
pub fn timed<T>(runs: usize, mut work: impl FnMut() -> T) -> [f64; 2] {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort_unstable();
    [times[runs / 2], times[runs - 1]].map(|time| time.as_secs_f64() * 1000.0)
}
