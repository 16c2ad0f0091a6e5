//! A game together with who plays it: the seats, the opening and the clocks.

use super::board::{Spot, Stone};
use super::game::{Game, Outcome};
use super::opening::{Act, Call, Objection, OpeningRule, Procedure, Task};
use crate::player::{Name, Player};

/// The first seat begins, and has Black unless there is a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// What is agreed before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// By seat.
    pub players: [Player; 2],
    /// The name of another program that moves for the computer.
    pub outside_engine: Option<Name>,
    pub opening: OpeningRule,
    /// Each person's time for the whole game, in ticks, or 0 for no clock. The computer has no clock.
    pub time: u32,
    /// What each turn adds to it, in ticks.
    pub increment: u32,
}

/// An end that the players make, and not the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    Resigned(Seat),
    DrawAgreed,
}

/// Who sits where, in a game between two computers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remote {
    /// Of the person at this one.
    pub own_seat: Seat,
    /// By seat.
    pub names: [Name; 2],
}

impl Terms {
    /// With `player` in this seat, and a person in the other.
    pub fn against(player: Player, seat: Seat) -> Terms {
        let mut terms = Terms::default();
        terms.players[seat as usize] = player;
        terms
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub game: Game,
    pub terms: Terms,
    procedure: Procedure,
    /// In ticks, by seat.
    pub time_used: [u32; 2],
    /// The increments so far. An undo takes none away, so that it cannot run a clock out.
    pub time_added: [u32; 2],
    pub concession: Option<Concession>,
    /// Its result has been counted, so an undo and another ending do not count it again.
    pub tallied: bool,
    /// The timestamp that its record's file is named after, once it has one.
    pub recorded: Option<i64>,
    pub remote: Option<Remote>,
    /// It has failed, and our own engine has taken over.
    pub is_outside_engine_dismissed: bool,
}

impl Contest {
    pub fn new(game: Game, terms: Terms) -> Contest {
        Contest {
            game,
            terms,
            procedure: Procedure::new(terms.opening),
            time_used: [0; 2],
            time_added: [0; 2],
            concession: None,
            // The tally is of games against our own levels.
            tallied: terms.outside_engine.is_some(),
            recorded: None,
            remote: None,
            is_outside_engine_dismissed: false,
        }
    }

    /// A new game on the same terms.
    pub fn rematch(&self) -> Contest {
        Contest::new(Game::new(self.game.rule(), self.game.board().size()), self.terms)
    }

    pub fn procedure(&self) -> &Procedure {
        &self.procedure
    }

    /// The colour that a seat holds for now.
    pub fn held_colour(&self, seat: Seat) -> Stone {
        if (seat == Seat::Second) == self.procedure.is_swapped() { Stone::Black } else { Stone::White }
    }

    /// The colour that a seat plays. None while a swap is still to come.
    pub fn colour(&self, seat: Seat) -> Option<Stone> {
        if self.procedure.is_settled() { Some(self.held_colour(seat)) } else { None }
    }

    /// What the opening asks of the seat to act. None once it is over.
    pub fn task(&self) -> Option<Task> {
        Some(self.procedure.next_step(&self.game)?.task)
    }

    /// What the seat to act must choose from. Empty if it is to point at the board.
    pub fn choices(&self) -> &'static [Call] {
        match self.task() {
            Some(Task::Choose(calls)) => calls,
            _ => &[],
        }
    }

    /// What the seat to act would do by pointing at a spot.
    pub fn act_at(&self, spot: Spot) -> Result<Act, Objection> {
        let act = self.procedure.act_at(spot, &self.game);
        self.procedure.check(act, &self.game)?;
        Ok(act)
    }

    /// For the seat to act. Changes nothing if it may not be done.
    pub fn perform(&mut self, act: Act) -> Result<(), Objection> {
        let seat = self.to_act();
        self.procedure.perform(act, &mut self.game)?;
        self.add_increment(seat);
        Ok(())
    }

    /// In an opening a turn may go on after a stone or a call.
    fn add_increment(&mut self, seat: Seat) {
        if self.to_act() == seat {
            return;
        }
        let added = &mut self.time_added[seat as usize];
        *added = added.saturating_add(self.terms.increment);
    }

    /// The game is under way, and both have their colours.
    pub fn may_concede(&self) -> bool {
        !self.is_over() && !self.game.moves().is_empty() && self.procedure.is_settled()
    }

    /// Who at this computer may resign or offer a draw now. Of two people here, it is the one whose turn it is.
    pub fn conceder(&self) -> Option<Seat> {
        if !self.may_concede() {
            return None;
        }
        [self.to_act(), self.to_act().other()].into_iter().find(|&seat| self.is_here(seat))
    }

    /// The seat that is to place a stone or to make a call.
    pub fn to_act(&self) -> Seat {
        let colour = self.procedure.next_step(&self.game).map_or(self.game.to_move(), |step| step.by);
        if self.held_colour(Seat::First) == colour { Seat::First } else { Seat::Second }
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.terms.players[seat as usize]
    }

    /// The name of the other program that moves for a seat, if one does.
    pub fn outside_engine(&self, seat: Seat) -> Option<Name> {
        self.terms.outside_engine.filter(|_| self.is_computer(seat) && !self.is_outside_engine_dismissed)
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.player(seat).is_computer()
    }

    /// A person at this computer has the seat.
    pub fn is_here(&self, seat: Seat) -> bool {
        !self.is_computer(seat) && self.remote.is_none_or(|remote| remote.own_seat == seat)
    }

    /// Only one person is at this computer, and so can be called "you".
    pub fn has_lone_person(&self) -> bool {
        self.has_computer() || self.remote.is_some()
    }

    pub fn has_computer(&self) -> bool {
        self.terms.players.into_iter().any(Player::is_computer)
    }

    /// In ticks. None if the seat has no clock.
    pub fn time_left(&self, seat: Seat) -> Option<u32> {
        if self.terms.time == 0 || self.is_computer(seat) {
            return None;
        }
        let time = self.terms.time.saturating_add(self.time_added[seat as usize]);
        Some(time.saturating_sub(self.time_used[seat as usize]))
    }

    pub fn out_of_time(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.time_left(seat) == Some(0))
    }

    /// The time left on the clock that is running. No clock runs before the first stone or after the end.
    pub fn running_clock(&self) -> Option<u32> {
        let time_left = self.time_left(self.to_act())?;
        if self.game.moves().is_empty() || self.is_over() { None } else { Some(time_left) }
    }

    pub fn tick(&mut self) {
        if self.running_clock().is_some() {
            self.time_used[self.to_act() as usize] += 1;
        }
    }

    pub fn is_over(&self) -> bool {
        self.concession.is_some() || self.out_of_time().is_some() || self.game.outcome().is_some()
    }

    pub fn winner(&self) -> Option<Seat> {
        match (self.game.outcome(), self.concession) {
            (_, Some(Concession::Resigned(seat))) => Some(seat.other()),
            (Some(Outcome::Won { by, .. }), _) => {
                Seat::BOTH.into_iter().find(|&seat| self.colour(seat) == Some(by))
            }
            _ => self.out_of_time().map(Seat::other),
        }
    }

    /// Goes back to a person's last decision, if there is one. A loss on time stands.
    pub fn undo(&mut self) {
        if self.out_of_time().is_some() || self.concession.take().is_some() {
            return;
        }
        self.undo_until(|earlier| !earlier.is_computer(earlier.to_act()));
    }

    /// Goes back to this seat's last decision. Returns false, and changes nothing, if it has made none.
    pub fn undo_for(&mut self, seat: Seat) -> bool {
        self.undo_until(|earlier| earlier.to_act() == seat)
    }

    fn undo_until(&mut self, is_far_enough: impl Fn(&Contest) -> bool) -> bool {
        let mut earlier = self.clone();
        while !earlier.game.moves().is_empty() {
            earlier.procedure.undo(&mut earlier.game);
            if is_far_enough(&earlier) {
                *self = earlier;
                return true;
            }
        }
        false
    }

    pub fn can_redo(&self) -> bool {
        !self.is_over() && self.procedure.next_redo(&self.game).is_some()
    }

    /// The computer's answer comes back too, so that the old line can be followed again.
    pub fn redo(&mut self) {
        while !self.is_over()
            && let Some(act) = self.procedure.next_redo(&self.game)
        {
            self.procedure.perform(act, &mut self.game).expect("it has been checked");
            if !self.is_computer(self.to_act()) {
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Rule;

    fn after(terms: Terms, moves: &str) -> Contest {
        Contest::new(Game::new(Rule::Standard, 15).after(moves).unwrap(), terms)
    }

    fn play(contest: &mut Contest, moves: &str) {
        contest.game = contest.game.clone().after(moves).unwrap();
    }

    fn wait(contest: &mut Contest, ticks: u32) {
        for _ in 0..ticks {
            contest.tick();
        }
    }

    #[test]
    fn a_seat_has_no_colour_and_may_not_resign_until_the_last_swap() {
        let mut contest = after(Terms { opening: OpeningRule::Swap2, ..Terms::default() }, "h8i9j10");
        contest.perform(Act::Call(Call::AddTwo)).unwrap();
        play(&mut contest, "a1b2");
        assert_eq!((contest.to_act(), contest.colour(Seat::First)), (Seat::First, None));
        assert!(!contest.may_concede());

        contest.perform(Act::Call(Call::Take(Stone::White))).unwrap();
        assert_eq!((contest.to_act(), contest.colour(Seat::First)), (Seat::First, Some(Stone::White)));
        assert!(contest.may_concede());
    }

    #[test]
    fn redo_brings_back_a_call_unless_play_has_gone_another_way() {
        let mut contest = after(Terms { opening: OpeningRule::Swap1, ..Terms::default() }, "h8");
        contest.perform(Act::Call(Call::Take(Stone::Black))).unwrap();
        play(&mut contest, "i9");
        for _ in 0..3 {
            contest.undo();
        }
        for _ in 0..3 {
            contest.redo();
        }
        assert_eq!(
            (contest.game.moves().len(), contest.procedure().calls()),
            (2, &[Call::Take(Stone::Black)][..])
        );

        for _ in 0..3 {
            contest.undo();
        }
        contest.perform(Act::Stone(Spot { x: 0, y: 0 })).unwrap();
        assert!(!contest.can_redo());
    }

    #[test]
    fn against_the_computer_undo_and_redo_stop_at_the_persons_turn() {
        let mut contest = after(Terms::against(Player::Computer { level: 1 }, Seat::First), "h8i9j10k11l12");
        for moves in [3, 1, 1] {
            contest.undo();
            assert_eq!(contest.game.moves().len(), moves);
        }
        contest.redo();
        assert_eq!(contest.game.moves().len(), 3);
    }

    #[test]
    fn each_turn_adds_the_increment_and_an_undo_takes_none_away() {
        let mut contest = after(Terms { time: 10, increment: 5, ..Terms::default() }, "h8");
        wait(&mut contest, 9);
        let corner = Act::Stone(Spot { x: 0, y: 0 });
        contest.perform(corner).unwrap();
        assert!(contest.perform(corner).is_err());
        assert_eq!(Seat::BOTH.map(|seat| contest.time_left(seat)), [Some(10), Some(6)]);

        contest.undo();
        wait(&mut contest, 5);
        assert_eq!(contest.time_left(Seat::Second), Some(1));
    }

    #[test]
    fn a_person_may_resign_in_the_computers_turn_and_undo_takes_only_that_back() {
        let mut contest = after(Terms::against(Player::Computer { level: 1 }, Seat::Second), "h8i9j10");
        assert_eq!(contest.conceder(), Some(Seat::First));
        contest.concession = Some(Concession::Resigned(Seat::First));
        assert_eq!((contest.winner(), contest.conceder()), (Some(Seat::Second), None));

        contest.undo();
        assert!(!contest.is_over());
        assert_eq!(contest.game.moves().len(), 3);
    }

    #[test]
    fn a_clock_runs_from_the_first_stone_for_the_seat_to_act() {
        let mut contest = after(Terms { time: 10, ..Terms::default() }, "");
        wait(&mut contest, 50);
        play(&mut contest, "h8");
        wait(&mut contest, 50);
        assert_eq!(contest.time_used, [0, 10]);
        assert_eq!(contest.winner(), Some(Seat::First));
    }
}
