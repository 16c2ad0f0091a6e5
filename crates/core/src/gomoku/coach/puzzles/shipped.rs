//! The puzzles that come with the game.

use super::{Goal, Puzzle, Rated, Theme};
use crate::gomoku::{Board, Game, parse_moves};

impl Puzzle {
    /// By theme, and then the easiest first.
    pub fn shipped() -> Vec<Puzzle> {
        let text = include_str!("../../../../../../assets/gomoku/puzzles.txt");
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| parse(line).expect("the embedded puzzles are valid")).collect()
    }
}

/// A line is the theme, the rating, the length of the win or else the moves that hold, and the game so far.
fn parse(line: &str) -> Option<Puzzle> {
    let [theme, rating, answer, moves] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let theme = Theme::ALL.into_iter().find(|known| known.id() == theme)?;
    let goal = match theme {
        Theme::Defence => Goal::Defend(parse_moves(answer).filter_map(|written| written.spot).collect()),
        Theme::Vcf => Goal::WinByFours(answer.parse().ok()?),
        _ => Goal::Win(answer.parse().ok()?),
    };
    let game = Game::new(theme.rule(), Board::DEFAULT_SIZE).after(moves).ok()?;
    let rated = Some(Rated { theme, rating: rating.parse().ok()? });
    Some(Puzzle { id: moves.to_owned(), rated, ..Puzzle::new(game, goal) })
}
