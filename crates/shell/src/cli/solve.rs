//! `brickstone solve`: how many queues of a pattern can make a perfect clear on a board.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;

use super::failure::Failure;
use crate::blocks::bot::BotView;
use crate::blocks::solver::{Pattern, Solver, Supply};
use crate::blocks::{BrickId, Field, Game, Rules, Setup};
use crate::host;
use crate::store::blocks::{brick_sets, positions};

const MAX_QUEUES: u64 = 1_000_000;
const MAX_QUEUE_LENGTH: usize = 100;
/// No more failing queues than this are listed.
const MAX_LISTED: usize = 20;

#[derive(Args)]
pub struct SolveArgs {
    /// A queue, or a pattern such as I,*p4 or [SZO]p2,*!
    queues: OsString,
    /// Rows such as XXXXXX..../XXXXX..... from the top down; the clear stays within them
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    board: OsString,
    #[arg(long, help = "Place the bricks in their order")]
    no_hold: bool,
    #[arg(long, help = "Use quarter turns only, as published counts do")]
    no_half_turns: bool,
    /// Use this brick set
    #[arg(long, value_name = "FILE")]
    bricks: Option<PathBuf>,
}

impl SolveArgs {
    pub fn report(&self) -> Result<String, Failure> {
        let field = positions::read_text_field(&self.board.to_string_lossy())
            .map_err(|cause| Failure::bad_input("--board", cause))?;
        if Field::diagram_has_full_row(&field.diagram) {
            return Err(Failure::Input("--board: it has a full row; leave that out".into()));
        }
        let mut setup =
            Setup { board: field.diagram, rows: field.rows.max(20), ..Setup::standard(Rules::Modern, 0) };
        if let Some(path) = &self.bricks {
            setup.bricks = brick_sets::load_file(&host::players_store(), path)?.bricks;
        }
        let pattern = self.pattern(&setup)?;

        let mut view = BotView::of_any_moment(&Game::new(setup.clone()));
        view.physics.has_half_turns = !self.no_half_turns;
        view.physics.stops_midway = true;
        let mut solver = Solver::new(&view.physics);
        solver.uses_hold = !self.no_hold;

        let mut failed = Vec::new();
        for number in 0..pattern.queue_count() {
            let queue = pattern.queue(number);
            match solver.solve(&view.board, field.rows, Supply { queue: &queue, held: None, may_hold: true })
            {
                Ok(Some(_)) => {}
                Ok(None) => failed.push(number),
                Err(_) => return Err(too_hard(&queue, &setup)),
            }
        }

        let (total, solved) = (pattern.queue_count(), pattern.queue_count() - failed.len() as u64);
        let mut report =
            format!("solved: {solved}\nof: {total}\npercent: {:.2}\n", 100.0 * solved as f64 / total as f64);
        for &number in failed.iter().take(MAX_LISTED) {
            report += &format!("fails: {}\n", setup.brick_names(&pattern.queue(number)));
        }
        Ok(report)
    }

    fn pattern(&self, setup: &Setup) -> Result<Pattern, Failure> {
        let refusal = |cause: String| Err(Failure::Input(format!("the queues: {cause}")));
        let pattern = Pattern::parse(&self.queues.to_string_lossy(), setup)
            .map_err(|error| Failure::bad_input("the queues", positions::explain_pattern(error)))?;
        match pattern.lengths() {
            (0, _) => refusal("a queue has no brick".into()),
            (_, longest) if longest > MAX_QUEUE_LENGTH => {
                refusal(format!("a queue is over the limit of {MAX_QUEUE_LENGTH} bricks"))
            }
            _ if pattern.queue_count() > MAX_QUEUES => {
                refusal(format!("they are over the limit of {MAX_QUEUES}"))
            }
            _ => Ok(pattern),
        }
    }
}

fn too_hard(queue: &[BrickId], setup: &Setup) -> Failure {
    let (queue, limit) = (setup.brick_names(queue), Solver::MAX_POSITIONS);
    Failure::Input(format!(
        "the queue {queue}: it is over the limit of {limit} positions; give fewer rows or bricks"
    ))
}
