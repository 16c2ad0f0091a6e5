//! `brickstone check FILE|TEXT`: says what it is and whether it is sound, and changes nothing.

use std::path::Path;

use super::convert::{is_record_text, read_record};
use super::{Failure, fumen_given_as_text};
use crate::blocks::End;
use crate::gomoku::record::Ending;
use crate::host;
use crate::store::identify::{self, Content};

pub fn report(path: &Path) -> Result<String, Failure> {
    let content = match fumen_given_as_text(path)? {
        Some(pages) => Content::Fumen(pages),
        _ if is_record_text(path) => Content::Record(read_record(path)?),
        _ => identify::read(&host::players_store(), path)?,
    };
    Ok(match content {
        Content::Replay(replay) => {
            let (setup, tally) = (replay.run.game().setup(), replay.run.game().tally());
            let mut game = format!("rules: {}\nmode: {}", setup.rules.id(), setup.mode);
            if let Some(rival) = &replay.rival {
                let winner = [&replay.run, &rival.run]
                    .iter()
                    .position(|run| run.game().outcome() == Some(End::Finished));
                game += &format!("\nwinner: {}", winner.map_or("none", |side| ["1", "2"][side]));
            }
            format!(
                "kind: replay\n{game}\npieces: {}\nlines: {}\nscore: {}\nticks: {}\n",
                tally.pieces, tally.lines, tally.score, tally.ticks
            )
        }
        Content::Fumen(pages) => format!("kind: fumen\npages: {}\nboard: {}\n", pages.len(), pages[0].board),
        Content::Skin(sheet) => {
            format!("kind: skin\nlayout: {}\ntile: {}\n", sheet.layout.id(), sheet.tile_size)
        }
        Content::Bricks(set) => {
            let lines: String =
                set.bricks.iter().map(|brick| format!("brick: {} {}\n", brick.shape, brick.color)).collect();
            format!("kind: bricks\n{lines}")
        }
        Content::Record(record) => {
            let (game, moves) =
                (record.game(), record.moves().iter().map(ToString::to_string).collect::<String>());
            let result = match record.ending() {
                Some(Ending::Won(stone)) => ["black", "white"][stone as usize],
                Some(Ending::Drawn) => "draw",
                None => "none",
            };
            let (size, rule) = (game.board().size(), game.rule().id());
            format!("kind: gomoku\nsize: {size}\nmoves: {moves}\nresult: {result}\nrule: {rule}\n")
        }
        Content::Settings(Some(fault)) => return Err(fault.into()),
        Content::Settings(None) => "kind: settings\n".to_owned(),
        Content::Scores(games) => format!("kind: scores\ngames: {games}\n"),
        Content::Save(kind) => format!("kind: {kind}\n"),
    })
}
