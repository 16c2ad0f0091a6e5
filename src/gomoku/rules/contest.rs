//! A game together with who plays it: the seats, the Swap2 opening and the clocks.

use crate::gomoku::{Game, Outcome, Stone};
use crate::player::Player;

/// The first seat begins: with Black, or under Swap2 by placing three stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn other(self) -> Seat {
        Seat::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap {
    Take(Stone),
    /// Two more stones, and the choice goes to the other seat.
    AddTwo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// By seat.
    pub players: [Player; 2],
    pub swap2: bool,
    /// Each person's time for the whole game, in ticks; 0 is no clock. The computer has none.
    pub time: u32,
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
    /// Ticks, by seat.
    pub time_used: [u32; 2],
    /// Its result is in the tally, where an undo and another ending do not put it again.
    pub tallied: bool,
    /// The moment that names its record, once it has one.
    pub recorded: Option<i64>,
}

impl Contest {
    pub fn new(game: Game, terms: Terms) -> Contest {
        Contest { game, terms, swaps: Vec::new(), time_used: [0; 2], tallied: false, recorded: None }
    }

    /// A new game on the same terms.
    pub fn afresh(&self) -> Contest {
        Contest::new(Game::new(self.game.rule(), self.game.board().size()), self.terms)
    }

    pub fn swaps(&self) -> &[Swap] {
        &self.swaps
    }

    /// Not known until a Swap2 opening is over.
    pub fn stone_of(&self, seat: Seat) -> Option<Stone> {
        let (chooser, stone) = match self.swaps[..] {
            _ if !self.terms.swap2 => (Seat::First, Stone::Black),
            [Swap::Take(stone)] => (Seat::Second, stone),
            [_, Swap::Take(stone)] => (Seat::First, stone),
            _ => return None,
        };
        Some(if seat == chooser { stone } else { stone.other() })
    }

    /// The stones that must be down before the next choice of a Swap2 opening, while one is to come.
    pub fn stones_before_choice(&self) -> Option<usize> {
        self.stone_of(Seat::First).is_none().then_some(3 + 2 * self.swaps.len())
    }

    /// Those that were placed before anyone had a colour.
    pub fn opening_stones(&self) -> usize {
        if self.terms.swap2 { 3 + 2 * usize::from(self.swaps.first() == Some(&Swap::AddTwo)) } else { 0 }
    }

    /// What the seat to act must choose from; nothing if it is to place a stone.
    pub fn choices(&self) -> &'static [Swap] {
        const ALL: [Swap; 3] = [Swap::Take(Stone::Black), Swap::Take(Stone::White), Swap::AddTwo];
        if self.stones_before_choice().is_some_and(|stones| self.game.moves().len() >= stones) {
            &ALL[..3 - self.swaps.len()]
        } else {
            &[]
        }
    }

    /// Returns whether that could be chosen now.
    pub fn choose(&mut self, swap: Swap) -> bool {
        let is_offered = self.choices().contains(&swap);
        self.swaps.extend(is_offered.then_some(swap));
        is_offered
    }

    pub fn to_act(&self) -> Seat {
        let is_firsts_turn = match self.stone_of(Seat::First) {
            Some(stone) => stone == self.game.to_move(),
            None => self.swaps.is_empty() == self.choices().is_empty(),
        };
        if is_firsts_turn { Seat::First } else { Seat::Second }
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.terms.players[seat as usize]
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.player(seat).is_computer()
    }

    pub fn has_computer(&self) -> bool {
        self.terms.players.into_iter().any(Player::is_computer)
    }

    pub fn time_left(&self, seat: Seat) -> Option<u32> {
        (self.terms.time > 0 && !self.is_computer(seat))
            .then(|| self.terms.time.saturating_sub(self.time_used[seat as usize]))
    }

    pub fn out_of_time(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.time_left(seat) == Some(0))
    }

    /// The time left on the clock that is running. None runs before the first stone.
    pub fn running_clock(&self) -> Option<u32> {
        self.time_left(self.to_act()).filter(|_| !self.game.moves().is_empty() && !self.is_over())
    }

    pub fn tick(&mut self) {
        self.time_used[self.to_act() as usize] += u32::from(self.running_clock().is_some());
    }

    pub fn is_over(&self) -> bool {
        self.out_of_time().is_some() || self.game.outcome().is_some()
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.game.outcome() {
            Some(Outcome::Won { by, .. }) => {
                Seat::BOTH.into_iter().find(|&seat| self.stone_of(seat) == Some(by))
            }
            _ => self.out_of_time().map(Seat::other),
        }
    }

    /// Goes back to a person's last decision. A loss on time stands.
    pub fn undo(&mut self) {
        let mut earlier = self.clone();
        while self.out_of_time().is_none() && !earlier.game.moves().is_empty() {
            let has_just_chosen =
                !earlier.swaps.is_empty() && earlier.game.moves().len() <= 1 + 2 * earlier.swaps.len();
            if has_just_chosen {
                _ = earlier.swaps.pop()
            } else {
                earlier.game.undo()
            }
            if !earlier.is_computer(earlier.to_act()) {
                return *self = earlier;
            }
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

    fn play(contest: &mut Contest, moves: &str) {
        contest.game = contest.game.clone().after(moves).unwrap();
    }

    #[test]
    fn swap2_hands_the_turn_and_the_colours_round() {
        let swap2 = Terms { swap2: true, ..Terms::default() };
        assert_eq!((after(swap2, "h8i9").to_act(), after(swap2, "h8i9").choices()), (Seat::First, &[][..]));
        for (stone, next) in [(Stone::Black, Seat::First), (Stone::White, Seat::Second)] {
            let mut contest = after(swap2, "h8i9j10");
            assert!(contest.to_act() == Seat::Second && contest.choose(Swap::Take(stone)));
            assert_eq!((contest.stone_of(Seat::Second), contest.to_act()), (Some(stone), next));

            let mut contest = after(swap2, "h8i9j10");
            contest.choose(Swap::AddTwo);
            play(&mut contest, "a1");
            assert_eq!(contest.to_act(), Seat::Second);
            play(&mut contest, "b2");
            assert!(
                contest.to_act() == Seat::First
                    && !contest.choose(Swap::AddTwo)
                    && contest.choose(Swap::Take(stone))
            );
            assert_eq!((contest.stone_of(Seat::First), contest.to_act()), (Some(stone), next.other()));
            let offered: Vec<_> = (0..4).map(|_| (contest.undo(), contest.choices().len()).1).collect();
            assert_eq!(offered, [2, 0, 0, 3]);
        }
    }

    #[test]
    fn against_the_computer_undo_and_redo_stop_at_the_persons_turn() {
        let mut contest = after(Terms::against(Player::Computer { level: 1 }, Seat::First), "h8i9j10k11l12");
        let lengths = [Contest::undo, Contest::undo, Contest::undo, Contest::redo]
            .map(|step| (step(&mut contest), contest.game.moves().len()).1);
        assert_eq!(lengths, [3, 1, 1, 3]);
    }

    #[test]
    fn a_clock_runs_from_the_first_stone_for_the_seat_to_act() {
        let mut contest = after(Terms { time: 10, ..Terms::default() }, "");
        (0..50).for_each(|_| contest.tick());
        play(&mut contest, "h8");
        (0..50).for_each(|_| contest.tick());
        assert_eq!((contest.time_used, contest.winner()), ([0, 10], Some(Seat::First)));
    }
}
