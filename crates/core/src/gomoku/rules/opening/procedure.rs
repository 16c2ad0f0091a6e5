//! The one state machine for every opening rule. Its state is the calls so far, and the moves of the game.

use super::offers::are_symmetrical;
use super::steps::{self, Step, Task, Zone};
use super::{Act, Call, OpeningRule};
use crate::gomoku::{Game, IllegalMove, Spot, Stone};

/// The stones on the board while fifth moves are offered.
pub const STONES_BEFORE_OFFERS: usize = 4;

/// Why something may not be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Illegal(IllegalMove),
    /// The step asks for something else.
    NotNow,
    NotInZone(Zone),
    /// With the earlier offer that is the same move. It may be the same point.
    Symmetrical(Spot),
    NotOffered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MadeCall {
    pub call: Call,
    /// The colour that its player held before it.
    pub by: Stone,
    /// The stones on the board then.
    pub stones: usize,
}

impl MadeCall {
    pub fn is_swap(self) -> bool {
        self.call == Call::Take(self.by.other())
    }
}

#[derive(Clone, Debug, Eq)]
pub struct Procedure {
    rule: OpeningRule,
    calls: Vec<Call>,
    /// The next to be redone is last.
    undone: Vec<Call>,
}

/// What was undone is neither saved nor sent, so it does not count.
impl PartialEq for Procedure {
    fn eq(&self, other: &Procedure) -> bool {
        self.rule == other.rule && self.calls == other.calls
    }
}

impl Procedure {
    pub fn new(rule: OpeningRule) -> Procedure {
        Procedure { rule, calls: Vec::new(), undone: Vec::new() }
    }

    pub fn rule(&self) -> OpeningRule {
        self.rule
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        steps::of(self.rule, &self.calls)
    }

    /// The steps that are still to come, the next one first.
    pub fn steps_left(&self, game: &Game) -> impl Iterator<Item = Step> + use<> {
        let (mut stones, mut calls) = (0, 0);
        for step in self.steps() {
            if step.task.places_stone() && stones < game.moves().len() {
                stones += 1;
            } else if !step.task.places_stone() && calls < self.calls.len() {
                calls += 1;
            } else {
                break;
            }
        }
        self.steps().skip(stones + calls)
    }

    /// The act that was last undone, if it may be done again.
    pub fn next_redo(&self, game: &Game) -> Option<Act> {
        let act = if self.next_step(game).is_some_and(|step| !step.task.places_stone()) {
            Act::Call(*self.undone.last()?)
        } else {
            Act::Stone(*game.undone().next()?)
        };
        self.check(act, game).ok().map(|()| act)
    }

    /// None once the opening is over.
    pub fn next_step(&self, game: &Game) -> Option<Step> {
        self.steps_left(game).next()
    }

    /// The calls so far, each with its place in the opening.
    pub fn history(&self) -> impl Iterator<Item = MadeCall> {
        let mut calls = self.calls.iter();
        let mut stones = 0;
        self.steps().filter_map(move |step| {
            if step.task.places_stone() {
                stones += 1;
                return None;
            }
            Some(MadeCall { call: *calls.next()?, by: step.by, stones })
        })
    }

    /// Whether the first seat holds White for now.
    pub fn is_swapped(&self) -> bool {
        self.history().filter(|made| made.is_swap()).count() % 2 == 1
    }

    /// No swap is to come.
    pub fn is_settled(&self) -> bool {
        let mut calls_to_come = self.steps().filter(|step| !step.task.places_stone()).skip(self.calls.len());
        !calls_to_come.any(|step| step.task.allows_swap())
    }

    /// How many stones the opening has, as far as the calls so far tell.
    pub fn stones(&self) -> usize {
        self.steps().filter(|step| step.task.places_stone()).count()
    }

    /// How many fifth moves are to be offered, once that has been called.
    pub fn fifths(&self) -> Option<usize> {
        steps::fifths(&self.calls)
    }

    pub fn offers(&self) -> impl Iterator<Item = Spot> {
        self.calls.iter().filter_map(|call| if let Call::Offer(spot) = *call { Some(spot) } else { None })
    }

    /// What a player means by pointing at a spot.
    pub fn act_at(&self, spot: Spot, game: &Game) -> Act {
        match self.next_step(game) {
            Some(Step { task: Task::Offer, .. }) => Act::Call(Call::Offer(spot)),
            _ => Act::Stone(spot),
        }
    }

    pub fn check(&self, act: Act, game: &Game) -> Result<(), Objection> {
        let task = self.next_step(game).map_or(Task::Place(Zone::Anywhere), |step| step.task);
        match (task, act) {
            (Task::Place(zone), Act::Stone(spot)) => {
                game.check(spot).map_err(Objection::Illegal)?;
                if zone.contains(spot, game.board()) { Ok(()) } else { Err(Objection::NotInZone(zone)) }
            }
            (Task::Keep, Act::Stone(spot)) => {
                game.check(spot).map_err(Objection::Illegal)?;
                if self.calls.contains(&Call::Offer(spot)) { Ok(()) } else { Err(Objection::NotOffered) }
            }
            (Task::Choose(calls), Act::Call(call)) if calls.contains(&call) => Ok(()),
            (Task::Offer, Act::Call(Call::Offer(spot))) => self.check_offer(spot, game),
            _ => Err(Objection::NotNow),
        }
    }

    /// A saved game has all its moves on the board before its calls are made again, so later ones are ignored.
    fn check_offer(&self, spot: Spot, game: &Game) -> Result<(), Objection> {
        let stones = &game.moves()[..STONES_BEFORE_OFFERS];
        if !game.board().contains(spot) {
            return Err(Objection::Illegal(IllegalMove::OffBoard));
        }
        if stones.contains(&spot) {
            return Err(Objection::Illegal(IllegalMove::Occupied));
        }
        match self.offers().find(|&offer| are_symmetrical(stones, offer, spot)) {
            Some(offer) => Err(Objection::Symmetrical(offer)),
            None => Ok(()),
        }
    }

    /// Changes nothing if it may not be done.
    pub fn perform(&mut self, act: Act, game: &mut Game) -> Result<(), Objection> {
        self.check(act, game)?;
        if self.next_redo(game) != Some(act) {
            self.undone.clear();
        } else if matches!(act, Act::Call(_)) {
            self.undone.pop();
        }
        match act {
            Act::Stone(spot) => game.play(spot).map_err(Objection::Illegal)?,
            Act::Call(call) => self.calls.push(call),
        }
        Ok(())
    }

    /// Takes back the last call if no stone has been placed since, and otherwise the last stone.
    pub fn undo(&mut self, game: &mut Game) {
        if self.history().last().is_some_and(|made| made.stones >= game.moves().len()) {
            self.undone.extend(self.calls.pop());
        } else {
            game.undo();
        }
    }
}
