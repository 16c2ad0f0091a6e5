//! `brickstone review`: the review of a Gomoku game or a replay of blocks, with no window.

mod blocks;
mod gomoku;
mod lines;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::Failure;
use super::gomoku::RULES;
use crate::gomoku::Rule;
use crate::host;
use crate::store::blocks::replays;
use crate::store::incoming::identify;

#[derive(Args)]
pub struct ReviewArgs {
    /// A replay of blocks, a Gomoku record, or moves given as text
    #[arg(value_name = "FILE|TEXT")]
    input: OsString,
    #[arg(long, help = RULES.list(), value_parser = |text: &str| RULES.parse(text))]
    rule: Option<Rule>,
    /// Also write the record with the review in it
    #[arg(long, value_name = "FILE.sgf")]
    out: Option<PathBuf>,
}

impl ReviewArgs {
    pub fn report(&self) -> Result<String, Failure> {
        let (store, path) = (host::players_store(), Path::new(&self.input));
        if !identify::is_replay(&store, path) {
            return gomoku::report(path, self.rule, self.out.as_deref());
        }
        if self.rule.is_some() || self.out.is_some() {
            return Err(Failure::Usage("--rule and --out are only for Gomoku".into()));
        }
        Ok(blocks::report(&replays::load(&store, path)?))
    }
}
