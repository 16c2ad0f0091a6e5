//! The review of a replay of blocks.

use super::lines::line;
use crate::blocks::coach::{Review, Slip, Step};
use crate::blocks::{Replay, Run};
use crate::commentary::blocks::{pace, slips};

pub fn report(replay: &Replay) -> String {
    let setup = replay.run.game().setup();
    let mut report = format!("kind: replay\nrules: {}\nmode: {}\n", setup.rules.id().word(), setup.mode);
    match &replay.rival {
        None => report += &describe_side(&replay.run),
        Some(rival) => {
            report += &format!("\nplayer: 1\n{}", describe_side(&replay.run));
            report += &format!("\nplayer: 2\n{}", describe_side(&rival.run));
        }
    }
    report
}

fn describe_side(run: &Run) -> String {
    let review = Review::new(run, &|| true);
    let setup = run.game().setup();
    let mut report = format!(
        "aim: {}\nbricks: {}\nmarked: {}\n",
        review.aim.id(),
        review.pace.bricks.len(),
        review.slip_count
    );
    if setup.mode.is_race() {
        report += &line("time", pace::time(&review.pace));
        report += &line("finesse", pace::faults(&review.pace, setup));
        let faulty = review
            .pace
            .bricks
            .iter()
            .filter(|brick| brick.faults > 0)
            .map(|brick| format!(" {}", brick.number));
        report += &format!("faults at:{}\n", faulty.collect::<String>());
    }
    for slip in &review.slips {
        report += &format!("\nslip: {}\n", slip.number());
        report += &line("why", slips::explanation(slip));
        report += &format!("played: {}\n", describe_steps(&slip.played[..1], slip));
        report += &format!(
            "better: {}\nline: {}\n",
            describe_steps(&slip.better[..1], slip),
            describe_steps(&slip.better, slip)
        );
    }
    if let Some(worst) = review.worst() {
        report += &format!("\nworst: {}\n", review.slips[worst].number());
    }
    report
}

/// Each as its brick and its cells, such as `I 10,1 10,2 10,3 10,4`, counted from 1 at the bottom left.
fn describe_steps(steps: &[Step], slip: &Slip) -> String {
    let describe = |step: &Step| {
        let piece = step.piece;
        let cells = slip.game.form(piece.brick, piece.turn).cells();
        let cells: String =
            cells.map(|(x, y, _)| format!(" {},{}", piece.x + x + 1, piece.y + y + 1)).collect();
        slip.game.setup().brick_names(&[piece.brick]) + &cells
    };
    steps.iter().map(describe).collect::<Vec<_>>().join("; ")
}
