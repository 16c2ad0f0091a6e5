//! Advice for a player: where the computer would put a brick, and which placements of a game cost the most.

use super::finder::Placement;
use super::judge::Weights;
use super::search::{Effort, Plan, Search};
use super::skill::Skill;
use super::view::BotView;
use crate::blocks::{Action, Game, GameEvent, Piece, Run, Spin};
use crate::random::{Random, Stream};

const MOST_SLIPS: usize = 5;
/// Slips this close together are one piece of trouble.
const BRICKS_APART: usize = 4;
/// Of a long game, the last so many bricks are looked at.
const MOST_BRICKS: usize = 3000;
const EFFORT: Effort = Effort { width: 6, depth: 3, uses_hold: true };

#[derive(Clone, Copy, Debug)]
pub struct Advice(Plan);

impl Advice {
    pub fn piece(self) -> Piece {
        self.0.placement.piece
    }

    /// From where the brick is now, up to the drop; a soft drop is held to the floor. None if it is too late.
    pub fn presses(self, game: &Game) -> Option<Vec<Action>> {
        BotView::of(game)?.route(self.0.holds, self.0.placement)
    }
}

/// A position to be advised on. Two are equal if they differ only in how the brick has been steered.
#[derive(Clone)]
pub struct Question(BotView);

impl PartialEq for Question {
    fn eq(&self, Question(other): &Question) -> bool {
        let Question(own) = self;
        (own.grid.rows(), &own.queue, own.held, own.may_hold)
            == (other.grid.rows(), &other.queue, other.held, other.may_hold)
    }
}

impl Question {
    pub fn about(game: &Game) -> Option<Question> {
        BotView::of(game).map(Question)
    }

    /// It may be worked out on any thread. None if every place ends the game.
    pub fn answer(&self) -> Option<Advice> {
        Skill::best(0).choose(&self.0, &mut Random::new(0, Stream::Decoration)).map(Advice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// When the brick appeared.
    pub tick: u32,
    /// The bricks placed before it.
    pub placed: u32,
    pub played: Piece,
    pub better: Plan,
    /// In tenths of a hole.
    pub cost: i32,
}

struct Turn {
    tick: u32,
    placed: u32,
    view: BotView,
    played: Option<Plan>,
}

/// The costliest few, in the game's order. It stops looking once they are no longer wanted.
pub fn slips(run: &Run, is_wanted: impl Fn() -> bool) -> Vec<Slip> {
    let mut all: Vec<_> = turns(run).iter().take_while(|_| is_wanted()).filter_map(slip).collect();
    all.sort_by_cached_key(|slip| -slip.cost);
    let mut worst: Vec<Slip> = Vec::new();
    for slip in all {
        let is_apart = worst.iter().all(|other| other.placed.abs_diff(slip.placed) as usize >= BRICKS_APART);
        worst.extend((is_apart && worst.len() < MOST_SLIPS).then_some(slip));
    }
    worst.sort_unstable_by_key(|slip| slip.tick);
    worst
}

fn turns(run: &Run) -> Vec<Turn> {
    let (first, mut turns) =
        (run.game().tally().pieces.saturating_sub(MOST_BRICKS as u32), Vec::<Turn>::new());
    run.watch(|game| {
        for &event in game.events() {
            let Some(turn) = turns.last_mut() else { break };
            match (event, &mut turn.played) {
                (GameEvent::Locked(piece), None) => {
                    let holds = piece.brick != turn.view.piece.brick;
                    turn.played = Some(Plan {
                        holds,
                        placement: Placement { piece, spin: Spin::None, is_tucked: false },
                    });
                }
                (GameEvent::Cleared { clear, .. }, Some(played)) => played.placement.spin = clear.spin,
                _ => {}
            }
        }
        let (tick, placed) = (game.tally().ticks, game.tally().pieces);
        if placed >= first && turns.last().is_none_or(|turn| turn.placed != placed) {
            turns.extend(BotView::of(game).map(|view| Turn { tick, placed, view, played: None }));
        }
    });
    turns
}

/// A placement that is sound either as safe stacking or as building for attack is no slip.
fn slip(turn: &Turn) -> Option<Slip> {
    let played = turn.played?;
    let judged = |weights: Weights| {
        let search = || Search::new(&turn.view, weights, EFFORT);
        let (better, worth) = search().best()?;
        let loss = search().worth_of(played).map_or(i32::MAX, |had| worth - had);
        let is_same = turn.view.piece_set.footprint(better.placement.piece)
            == turn.view.piece_set.footprint(played.placement.piece);
        let cost = loss / (weights.hole() / 10).max(1);
        (cost >= 5 && !is_same).then_some(Slip {
            tick: turn.tick,
            placed: turn.placed,
            played: played.placement.piece,
            better,
            cost,
        })
    };
    let safe = judged(Weights::survival())?;
    let bold = judged(Skill::best(0).weights_for(&turn.view))?;
    Some(Slip { cost: safe.cost.min(bold.cost), ..safe })
}
