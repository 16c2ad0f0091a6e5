//! `brickstone convert`: writes a Gomoku record in the format that the output's extension names.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::Failure;
use super::input;
use crate::host;
use crate::store::gomoku::games::{self, Format};

#[derive(Args)]
pub struct ConvertArgs {
    /// A Gomoku record, library or database, or moves given as text
    #[arg(value_name = "IN")]
    input: OsString,
    /// The file to write: .sgf, .psq, .txt, .lib or .png
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl ConvertArgs {
    pub fn run(&self) -> Result<(), Failure> {
        let Some(format) = Format::from_path(&self.output) else {
            return Err(Failure::Usage(
                "the file to write must end in .sgf, .psq, .txt, .lib or .png".into(),
            ));
        };
        let record = input::read_record(Path::new(&self.input))?;
        games::save(&host::players_store(), &self.output, &record, format)?;
        Ok(())
    }
}
