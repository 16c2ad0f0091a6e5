//! `brickstone perft`: counts the ways to place a queue under the Modern rules.

use std::ffi::OsString;

use clap::Args;

use super::failure::Failure;
use crate::blocks::movement::perft::perft;
use crate::blocks::{Field, Rules, Setup};

const MAX_QUEUE_LENGTH: usize = 100;

#[derive(Args)]
pub struct PerftArgs {
    /// The pieces, e.g. TIO
    queue: OsString,
    /// Rows such as ....##..../#########. from the top down
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    board: Option<OsString>,
}

impl PerftArgs {
    pub fn report(&self) -> Result<String, Failure> {
        let mut setup = Setup::standard(Rules::Modern, 0);
        set_queue(&mut setup, &self.queue.to_string_lossy())?;
        if let Some(board) = &self.board {
            set_board(&mut setup, board.to_string_lossy().trim())?;
        }
        Ok(format!("{}\n", perft(&setup)))
    }
}

fn set_queue(setup: &mut Setup, letters: &str) -> Result<(), Failure> {
    setup.queue = setup.parse_queue(letters).map_err(|letter| {
        Failure::Input(format!("the queue: {letter:?} is none of I, O, T, S, Z, J and L"))
    })?;
    if setup.queue.len() > MAX_QUEUE_LENGTH {
        return Err(Failure::Input(format!("the queue: it is over the limit of {MAX_QUEUE_LENGTH} pieces")));
    }
    Ok(())
}

fn set_board(setup: &mut Setup, board: &str) -> Result<(), Failure> {
    let is_valid = |diagram: &str| Field::from_diagram(setup.columns, setup.rows, diagram).is_some();
    if is_valid(board) {
        setup.board = board.to_owned();
        return Ok(());
    }

    for (number, row) in (1..).zip(board.split('/')) {
        if row.is_empty() || !is_valid(row) {
            let message = format!("--board: row {number} ({row:?}) is not ten cells, each # or .");
            return Err(Failure::Input(message));
        }
    }
    Err(Failure::Input("--board: it is over the limit of 40 rows".into()))
}
