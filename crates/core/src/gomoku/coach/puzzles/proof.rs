//! What makes a position a puzzle of some theme. The generator chooses by this, and a test proves it again.

use super::{Goal, Theme};
use crate::gomoku::coach::{Analyst, Outlook};
use crate::gomoku::engine::Engine;
use crate::gomoku::engine::solver::Solver;
use crate::gomoku::{Game, Spot};

/// Well within what the game allows its solver.
const SOLVER_NODES: u64 = 200_000;
/// For trying every first move.
pub const ALL_MOVES_NODES: u64 = 5 * SOLVER_NODES;
pub const MAX_THREAT_MOVES: u32 = 8;
const MAX_FOUR_MOVES: u32 = 12;
/// A longer win is a VCF or a VCT.
const MAX_ATTACK_MOVES: u32 = 4;
/// The longest win that a defence must see.
const MAX_DANGER_MOVES: u32 = 5;
/// The most defences that the solver may leave for the search to judge.
const MAX_SURVIVORS: usize = 6;
const SEARCH_NODES: u64 = 300_000;
/// A defence must leave at least this chance, in percent, so that it does more than put off the loss.
const MIN_CHANCE: u32 = 15;

pub struct Proof {
    pub goal: Goal,
    /// Of the win, which in a defence is the opponent's.
    pub length: u32,
    /// What the solver took to find that win.
    nodes: u64,
}

impl Proof {
    /// A guess from how deep and how wide the solver had to look. It has not been fitted to people's results.
    pub fn rating(&self, theme: Theme) -> u32 {
        let base = match theme {
            Theme::Defence => 650,
            Theme::Renju => 600,
            _ => 450,
        };
        let rating = base + 90 * self.length + (55.0 * (self.nodes.max(1) as f32).log2()) as u32;
        rating / 10 * 10
    }
}

pub fn solver(engine: &Engine, game: &Game, theme: Theme) -> Solver {
    let solver = Solver::new(engine.position(game.board(), game.to_move()), SOLVER_NODES);
    if theme == Theme::Vcf { solver.with_fours_only() } else { solver }
}

/// None if the position is no puzzle of this theme.
pub fn prove(engine: &mut Engine, game: &Game, theme: Theme) -> Option<Proof> {
    let max_moves = match theme {
        Theme::Defence => return prove_defence(engine, game),
        Theme::Attack => MAX_ATTACK_MOVES,
        Theme::Vcf => MAX_FOUR_MOVES,
        Theme::Vct | Theme::Renju => MAX_THREAT_MOVES,
    };
    let (length, nodes) = quickest_win(engine, game, theme, max_moves)?;
    let goal = match theme {
        Theme::Vcf | Theme::Vct if length <= MAX_ATTACK_MOVES => return None,
        Theme::Vct if quickest_win(engine, game, Theme::Vcf, length).is_some() => return None,
        Theme::Vcf => Goal::WinByFours(length),
        _ => Goal::Win(length),
    };
    Some(Proof { goal, length, nodes })
}

/// Its length, and the nodes that it took.
pub fn quickest_win(engine: &Engine, game: &Game, theme: Theme, max_moves: u32) -> Option<(u32, u64)> {
    let mut solver = solver(engine, game, theme);
    let win = solver.quickest_win(max_moves).ok()??;
    Some((win.moves, SOLVER_NODES - solver.nodes_left))
}

/// The opponent threatens to win. Every move but those that hold is proved to lose.
fn prove_defence(engine: &mut Engine, game: &Game) -> Option<Proof> {
    let mut passed = game.clone();
    passed.set_to_move(game.to_move().other());
    let (length, nodes) = quickest_win(engine, &passed, Theme::Vct, MAX_DANGER_MOVES)?;

    let mut solver = solver(engine, game, Theme::Defence);
    solver.nodes_left = ALL_MOVES_NODES;
    let mut survivors: Vec<Spot> = game.board().spots().filter(|&spot| game.check(spot).is_ok()).collect();
    // Short wins come first, because a search for a long one may wander past them.
    for moves in length..=MAX_DANGER_MOVES {
        survivors.retain(|&spot| solver.holds_with(spot, moves) != Ok(false));
    }
    if survivors.len() > MAX_SURVIVORS {
        return None;
    }

    engine.renew_table();
    let mut holding = Vec::new();
    for spot in survivors {
        match Analyst::new(engine, &mut ()).line_after(game, spot, SEARCH_NODES).outlook {
            Outlook::Loses(_) => {}
            Outlook::Chance(MIN_CHANCE..) => holding.push(spot),
            _ => return None,
        }
    }
    if holding.is_empty() { None } else { Some(Proof { goal: Goal::Defend(holding), length, nodes }) }
}
