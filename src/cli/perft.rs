//! `brickstone perft QUEUE [--board ROWS]`: counts the ways to place a queue under the Modern rules.

use lexopt::{Arg, Parser};

use super::Failure;
use crate::blocks::{Field, Rules, Setup};

const LONGEST_QUEUE: usize = 100;

pub fn parse(parser: &mut Parser) -> Result<Setup, Failure> {
    let (mut setup, mut letters) = (Setup::standard(Rules::Modern, 0), None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("board") => setup.board = parser.value()?.to_string_lossy().trim().to_owned(),
            Arg::Value(value) if letters.is_none() => letters = Some(value.to_string_lossy().into_owned()),
            other => return Err(other.unexpected().into()),
        }
    }
    let letters = letters.ok_or_else(|| Failure::Usage("perft takes a queue, such as TIO".into()))?;
    setup.queue = setup.queue_from(&letters).map_err(|letter| {
        Failure::Input(format!("the queue: {letter:?} is none of I, O, T, S, Z, J and L"))
    })?;
    if setup.queue.len() > LONGEST_QUEUE {
        return Err(Failure::Input(format!("the queue: it is over the limit of {LONGEST_QUEUE} pieces")));
    }
    let is_valid = |diagram: &str| Field::from_diagram(setup.columns, setup.rows, diagram).is_some();
    match (1..).zip(setup.board.split('/')).find(|(_, row)| row.is_empty() || !is_valid(row)) {
        _ if is_valid(&setup.board) => Ok(setup),
        Some((number, row)) => {
            Err(Failure::Input(format!("--board: row {number} ({row:?}) is not ten cells, each # or .")))
        }
        None => Err(Failure::Input("--board: it is over the limit of 40 rows".into())),
    }
}
