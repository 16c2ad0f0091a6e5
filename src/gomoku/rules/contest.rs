//! A game together with who plays it: the seats, the Swap2 opening and the clocks.

use super::board::{Spot, Stone};
use super::game::{Game, IllegalMove, Outcome};
use crate::player::{Name, Player};

/// The stones on the board at Swap2's first choice, and at its second.
const SWAP2_STONES: [usize; 2] = [3, 5];

/// The first seat begins: with Black, or under Swap2 by placing three stones.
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

/// A choice in a Swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap {
    Take(Stone),
    /// Place two more stones, and leave the choice of colour to the other seat.
    AddTwo,
}

/// What is agreed before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// By seat.
    pub players: [Player; 2],
    pub swap2: bool,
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
    swaps: Vec<Swap>,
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
}

impl Contest {
    pub fn new(game: Game, terms: Terms) -> Contest {
        Contest {
            game,
            terms,
            swaps: Vec::new(),
            time_used: [0; 2],
            time_added: [0; 2],
            concession: None,
            tallied: false,
            recorded: None,
            remote: None,
        }
    }

    /// A new game on the same terms.
    pub fn rematch(&self) -> Contest {
        Contest::new(Game::new(self.game.rule(), self.game.board().size()), self.terms)
    }

    pub fn swaps(&self) -> &[Swap] {
        &self.swaps
    }

    /// The colour that a seat plays. None until a Swap2 opening is over.
    pub fn colour(&self, seat: Seat) -> Option<Stone> {
        let first_seats_colour = match self.swaps[..] {
            _ if !self.terms.swap2 => Stone::Black,
            [Swap::Take(stone)] => stone.other(),
            [_, Swap::Take(stone)] => stone,
            _ => return None,
        };
        match seat {
            Seat::First => Some(first_seats_colour),
            Seat::Second => Some(first_seats_colour.other()),
        }
    }

    /// The stones that must be on the board for Swap2's next choice. None if no choice is to come.
    pub fn stones_before_choice(&self) -> Option<usize> {
        match self.colour(Seat::First) {
            Some(_) => None,
            None => Some(SWAP2_STONES[self.swaps.len()]),
        }
    }

    /// The stones that were placed before anyone had a colour.
    pub fn opening_stones(&self) -> usize {
        match self.swaps.first() {
            _ if !self.terms.swap2 => 0,
            Some(Swap::AddTwo) => SWAP2_STONES[1],
            _ => SWAP2_STONES[0],
        }
    }

    /// What the seat to act must choose from. Empty if it is to place a stone.
    pub fn choices(&self) -> &'static [Swap] {
        let is_due = self.stones_before_choice().is_some_and(|stones| self.game.moves().len() >= stones);
        if !is_due {
            &[]
        } else if self.swaps.is_empty() {
            &[Swap::Take(Stone::Black), Swap::Take(Stone::White), Swap::AddTwo]
        } else {
            &[Swap::Take(Stone::Black), Swap::Take(Stone::White)]
        }
    }

    /// Returns false, and changes nothing, if that cannot be chosen now.
    pub fn choose(&mut self, swap: Swap) -> bool {
        let is_offered = self.choices().contains(&swap);
        if is_offered {
            let seat = self.to_act();
            self.swaps.push(swap);
            self.add_increment(seat);
        }
        is_offered
    }

    /// Places a stone for the seat to act.
    pub fn play(&mut self, spot: Spot) -> Result<(), IllegalMove> {
        let seat = self.to_act();
        self.game.play(spot)?;
        self.add_increment(seat);
        Ok(())
    }

    /// In a Swap2 opening a turn may go on after a stone or a choice.
    fn add_increment(&mut self, seat: Seat) {
        if self.to_act() == seat {
            return;
        }
        let added = &mut self.time_added[seat as usize];
        *added = added.saturating_add(self.terms.increment);
    }

    /// The game is under way, and both have their colours.
    pub fn may_concede(&self) -> bool {
        !self.is_over() && !self.game.moves().is_empty() && self.stones_before_choice().is_none()
    }

    /// Who at this computer may resign or offer a draw now. Of two people here, it is the one whose turn it is.
    pub fn conceder(&self) -> Option<Seat> {
        if !self.may_concede() {
            return None;
        }
        [self.to_act(), self.to_act().other()].into_iter().find(|&seat| self.is_here(seat))
    }

    /// The seat that is to place a stone or to choose.
    pub fn to_act(&self) -> Seat {
        if let Some(stone) = self.colour(Seat::First) {
            return if stone == self.game.to_move() { Seat::First } else { Seat::Second };
        }
        // In the opening one seat places stones, and then the other chooses.
        let placer = if self.swaps.is_empty() { Seat::First } else { Seat::Second };
        if self.choices().is_empty() { placer } else { placer.other() }
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.terms.players[seat as usize]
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
            earlier.undo_one_step();
            if is_far_enough(&earlier) {
                *self = earlier;
                return true;
            }
        }
        false
    }

    /// Takes back the last choice if no stone has been placed since, and otherwise the last stone.
    fn undo_one_step(&mut self) {
        let choices_made = self.swaps.len();
        if choices_made > 0 && self.game.moves().len() <= SWAP2_STONES[choices_made - 1] {
            self.swaps.pop();
        } else {
            self.game.undo();
        }
    }

    /// The computer's answer comes back too, so that the old line can be followed again.
    pub fn redo(&mut self) {
        while self.game.can_redo() && self.choices().is_empty() && !self.is_over() {
            self.game.redo();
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

    fn swap2_after(moves: &str) -> Contest {
        after(Terms { swap2: true, ..Terms::default() }, moves)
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
    fn under_swap2_the_first_seat_places_three_stones_and_the_second_takes_a_colour() {
        assert_eq!(swap2_after("h8i9").to_act(), Seat::First);
        assert_eq!(swap2_after("h8i9").choices(), []);

        for (stone, next) in [(Stone::Black, Seat::First), (Stone::White, Seat::Second)] {
            let mut contest = swap2_after("h8i9j10");
            assert_eq!(contest.to_act(), Seat::Second);
            assert!(contest.choose(Swap::Take(stone)));
            assert_eq!(contest.colour(Seat::Second), Some(stone));
            assert_eq!(contest.to_act(), next);
        }
    }

    #[test]
    fn under_swap2_two_more_stones_hand_the_choice_back_and_undo_retraces_each_step() {
        for (stone, next) in [(Stone::Black, Seat::Second), (Stone::White, Seat::First)] {
            let mut contest = swap2_after("h8i9j10");
            contest.choose(Swap::AddTwo);
            play(&mut contest, "a1");
            assert_eq!(contest.to_act(), Seat::Second);

            play(&mut contest, "b2");
            assert_eq!(contest.to_act(), Seat::First);
            assert!(!contest.choose(Swap::AddTwo));
            assert!(contest.choose(Swap::Take(stone)));
            assert_eq!(contest.colour(Seat::First), Some(stone));
            assert_eq!(contest.to_act(), next);

            for choices in [2, 0, 0, 3] {
                contest.undo();
                assert_eq!(contest.choices().len(), choices);
            }
        }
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
        contest.play(Spot { x: 0, y: 0 }).unwrap();
        assert_eq!(contest.play(Spot { x: 0, y: 0 }), Err(IllegalMove::Occupied));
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
