//! Reads the test positions in which independent programs have found forced wins.

use crate::gomoku::{Game, Rule};

pub struct Case {
    pub id: &'static str,
    pub game: Game,
    pub winning_moves: Vec<&'static str>,
    pub lists_every_win: bool,
    /// The length of the shortest VCF, or 0 if there is none.
    pub vcf_plies: u32,
}

pub fn cases() -> impl Iterator<Item = Case> {
    let text = include_str!("../../../../../tests/data/gomoku-tactics.tsv");
    text.lines().filter(|line| !line.starts_with('#')).map(parse)
}

fn parse(line: &'static str) -> Case {
    let columns: Vec<_> = line.split('\t').collect();
    let [id, moves, _, _, wins, complete, _, vcf_plies, ..] = columns[..] else {
        panic!("too few columns: {line}");
    };
    Case {
        id,
        game: Game::new(Rule::Freestyle, 15).after(moves).unwrap(),
        winning_moves: wins.split(' ').map(|win| win.split_once(':').unwrap().0).collect(),
        lists_every_win: complete == "yes",
        vcf_plies: vcf_plies.parse().unwrap(),
    }
}
