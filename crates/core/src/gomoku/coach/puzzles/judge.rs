//! Judges a player's tries at a puzzle, and finds its solution.

use super::{Goal, Puzzle};
use crate::gomoku::coach::review::{Grade, REVIEW_NODES, grade};
use crate::gomoku::coach::{Analyst, Effect, Line, Outlook};
use crate::gomoku::engine::solver::{Loss, Solver};
use crate::gomoku::{Game, NamedOpening, Outcome, Spot};

// A win may take longer than the puzzle asks. It is accepted if it can be proved within these limits.
const MAX_MOVES: u32 = 12;
const MAX_FOURS: u32 = 24;
const SOLVER_NODES: u64 = 400_000;
pub(super) const SEARCH_NODES: u64 = 800_000;
/// An opening is even if neither side's chance is further than this from a half, in percent.
const EVEN_MARGIN: u32 = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Solved,
    /// Solved too: Black may not block the four here.
    Trapped(Spot),
    /// The defence, and the moves that the win takes after it.
    StillWins(Spot, u32),
    /// With the book's reply.
    AsInBook(Spot),
    Wrong(Miss),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    /// By this line, from the position after the try.
    Answered(Line),
    NotAFour,
    /// It wins too, in so many more moves.
    TooSlow(u32),
    /// It does this, and not what was asked.
    DoesOther(Effect),
    /// Black's chance, in percent.
    Uneven(u32),
    WrongChoice,
    /// It makes this opening, or none of the 26.
    OtherOpening(Option<NamedOpening>),
}

impl Judgement {
    pub fn is_solved(&self) -> bool {
        matches!(self, Judgement::Solved | Judgement::Trapped(_))
    }

    /// The opponent's move, if one follows.
    pub fn reply(&self) -> Option<Spot> {
        match self {
            Judgement::StillWins(spot, _) | Judgement::AsInBook(spot) => Some(*spot),
            Judgement::Wrong(Miss::Answered(line)) => line.first(),
            _ => None,
        }
    }
}

impl Puzzle {
    /// Of a move in `game`, which is the puzzle's position or a later one.
    pub fn judge(&self, game: &Game, spot: Spot, analyst: &mut Analyst) -> Judgement {
        let effect = Effect::of(game, spot);
        let mut after = game.clone();
        _ = after.play_allowing_foul(spot);
        let solved_if = |is_right, effect| {
            if is_right { Judgement::Solved } else { Judgement::Wrong(Miss::DoesOther(effect)) }
        };

        match &self.goal {
            Goal::Make(shapes) => solved_if(effect.makes.starts_with(shapes), effect),
            Goal::Block(shape) if effect.strongest_block() == Some(*shape) => Judgement::Solved,
            Goal::Block(shape) if shape.is_forcing() => {
                Judgement::Wrong(Miss::Answered(analyst.best_line(&after, REVIEW_NODES)))
            }
            Goal::Block(_) => Judgement::Wrong(Miss::DoesOther(effect)),
            Goal::Prepare => solved_if(effect.prepares.is_some(), effect),
            Goal::FindFoul => solved_if(effect.foul.is_some(), effect),
            Goal::Balance => judge_balance(&after, analyst),
            Goal::Choose(_) => Judgement::Wrong(Miss::WrongChoice),
            Goal::Open(wanted) => match NamedOpening::of(&after) {
                Some(made) if made == *wanted => Judgement::Solved,
                other => Judgement::Wrong(Miss::OtherOpening(other)),
            },
            _ if after.winner() == Some(game.to_move()) => Judgement::Solved,
            Goal::Defend(holding) if holding.contains(&spot) => Judgement::Solved,
            Goal::Defend(_) => Judgement::Wrong(Miss::Answered(analyst.best_line(&after, SEARCH_NODES))),
            Goal::Improve { best, .. } if best.first() == Some(spot) => Judgement::Solved,
            Goal::Improve { played, best } => {
                let reply = analyst.best_line(&after, REVIEW_NODES);
                // Where the chances were slight, even a move that is proved to lose may be graded good.
                let is_good = grade(best, &reply.preceded_by(spot)) == Grade::Good && !reply.outlook.is_win();
                if is_good && Some(spot) != *played {
                    Judgement::Solved
                } else {
                    Judgement::Wrong(Miss::Answered(reply))
                }
            }
            Goal::WinByFours(_) if !effect.makes_four() => Judgement::Wrong(Miss::NotAFour),
            Goal::Win(_) | Goal::WinByFours(_) | Goal::FollowBook | Goal::Unknown { .. } => {
                self.judge_attack(&after, analyst)
            }
        }
    }

    /// The solver knows the longest defence exactly, but only the search sees wins that need a quiet move.
    fn judge_attack(&self, after: &Game, analyst: &mut Analyst) -> Judgement {
        if after.outcome() == Some(Outcome::Drawn) {
            return Judgement::Wrong(Miss::Answered(Line::at_end(after)));
        }
        if let Some(block) = analyst.forbidden_block(after) {
            return Judgement::Trapped(block);
        }
        match self.rest_of_book(after) {
            Some([reply, _, ..]) => return Judgement::AsInBook(*reply),
            Some(_) => return Judgement::Solved,
            None => {}
        }

        let (mut solver, max_moves) = self.solver(after, analyst);
        let by_threats = match solver.slowest_loss(max_moves) {
            Ok(Some(Loss { moves, defence: Some(defence) })) => Some((defence, moves)),
            _ => None,
        };
        if let Some((defence, moves)) = by_threats
            && self.is_in_time(after, moves)
        {
            return Judgement::StillWins(defence, moves);
        }

        let reply = analyst.best_line(after, SEARCH_NODES);
        let by_search = match reply.outlook {
            Outlook::Loses(moves) if !self.needs_fours() => reply.first().zip(Some(moves)),
            _ => None,
        };
        match by_threats.into_iter().chain(by_search).min_by_key(|&(_, moves)| moves) {
            Some((_, moves)) if self.is_strict && !self.is_in_time(after, moves) => {
                Judgement::Wrong(Miss::TooSlow(moves))
            }
            Some((defence, moves)) => Judgement::StillWins(defence, moves),
            None => Judgement::Wrong(Miss::Answered(reply)),
        }
    }

    /// Whether a win in so many more moves is as quick as the puzzle asks. If not, the search may know a quicker one.
    fn is_in_time(&self, game: &Game, moves: u32) -> bool {
        let played = (game.moves().len() - self.game.moves().len()).div_ceil(2) as u32;
        !matches!(self.goal, Goal::Win(length) if played + moves > length)
    }

    /// A right move in `game`, where the player is to move.
    pub fn hint(&self, game: &Game, analyst: &mut Analyst) -> Option<Effect> {
        let free = || game.board().free_spots();
        let spot = match &self.goal {
            Goal::Block(shape) => {
                free().find(|&spot| Effect::of(game, spot).strongest_block() == Some(*shape))?
            }
            Goal::Make(_) | Goal::Prepare | Goal::FindFoul | Goal::Open(_) => {
                free().find(|&spot| self.judge(game, spot, analyst).is_solved())?
            }
            Goal::Balance => *self.book.lines.first()?.first()?,
            Goal::Choose(_) => return None,
            Goal::Defend(holding) => *holding.first()?,
            Goal::Improve { best, .. } => best.first()?,
            Goal::Win(_) | Goal::WinByFours(_) | Goal::FollowBook | Goal::Unknown { .. } => {
                self.attacking_move(game, analyst)?
            }
        };
        Some(Effect::of(game, spot))
    }

    fn attacking_move(&self, game: &Game, analyst: &mut Analyst) -> Option<Spot> {
        if let Some(&[next, ..]) = self.rest_of_book(game) {
            return Some(next);
        }
        let (mut solver, max_moves) = self.solver(game, analyst);
        let Ok(Some(win)) = solver.quickest_win(max_moves) else {
            return Some(analyst.search(game, SEARCH_NODES)?.spot);
        };
        if !self.is_in_time(game, win.moves)
            && let Some(result) = analyst.search(game, SEARCH_NODES)
            && result.is_win()
            && result.moves_to_win() < Some(win.moves)
        {
            return Some(result.spot);
        }
        Some(win.first_move)
    }

    /// From the puzzle's position: each hint, and the reply that it gets.
    pub fn solution(&self, analyst: &mut Analyst) -> Line {
        let mut game = self.game.clone();
        while let Some(hint) = self.hint(&game, analyst) {
            let judgement = self.judge(&game, hint.spot, analyst);
            _ = game.play_allowing_foul(hint.spot);
            match judgement {
                Judgement::StillWins(reply, _) | Judgement::AsInBook(reply) if game.play(reply).is_ok() => {}
                _ => break,
            }
        }
        let moves = &game.moves()[self.game.moves().len()..];
        let end = analyst.best_line(&game, REVIEW_NODES);
        let mut line = moves.iter().rfold(end, |line, &spot| line.preceded_by(spot));
        if line.moves.len() < moves.len() {
            // A line that proves nothing is cut short, but the book is worth seeing whole.
            line.moves = moves.to_vec();
        }
        line
    }

    /// None if the game has left the book, or there is none.
    fn rest_of_book(&self, game: &Game) -> Option<&[Spot]> {
        self.book.rest_after(&game.moves()[self.game.moves().len()..])
    }

    fn needs_fours(&self) -> bool {
        matches!(self.goal, Goal::WinByFours(_))
    }

    /// With the longest win that it should look for.
    fn solver(&self, game: &Game, analyst: &Analyst) -> (Solver, u32) {
        let solver = Solver::new(analyst.engine.position(game.board(), game.to_move()), SOLVER_NODES);
        if self.needs_fours() { (solver.with_fours_only(), MAX_FOURS) } else { (solver, MAX_MOVES) }
    }
}

/// White is to move after the third stone.
fn judge_balance(after: &Game, analyst: &mut Analyst) -> Judgement {
    let blacks_chance = 100 - analyst.best_line(after, REVIEW_NODES).outlook.percent();
    if blacks_chance.abs_diff(50) <= EVEN_MARGIN {
        Judgement::Solved
    } else {
        Judgement::Wrong(Miss::Uneven(blacks_chance))
    }
}
