//! A round of versus: two games with the same pieces, each sending garbage to the other.
//!
//! Incoming garbage is recorded with a player's presses, so each side is a run that replays by itself.

use crate::blocks::{Action, End, Game, Handling, Mode, ReplayEvent, Run, Setup};

#[derive(Clone)]
pub struct Round {
    runs: [Run; 2],
    /// For each side, how many of the rows that it has sent have reached the other.
    delivered: [u32; 2],
}

/// What may differ between the sides.
#[derive(Clone, Copy)]
pub struct Side {
    pub handling: Handling,
    /// Rows of garbage to start with. No more than half the field is filled.
    pub handicap: u32,
}

impl Round {
    pub fn new(setup: &Setup, sides: [Side; 2]) -> Round {
        Round::resumed(sides.map(|side| {
            Run::new(Setup {
                mode: Mode::VERSUS,
                handling: side.handling,
                board: handicap_board(setup, side.handicap),
                trainer: false,
                ..setup.clone()
            })
        }))
    }

    pub fn resumed(runs: [Run; 2]) -> Round {
        let delivered = runs.each_ref().map(|run| run.game().tally().sent);
        Round { runs, delivered }
    }

    /// Whether two runs can be the sides of one round, finished or not.
    pub fn is_valid(runs: [&Run; 2]) -> bool {
        let [one, other] = runs.map(Run::game);
        let has_loser = [one.outcome(), other.outcome()].contains(&Some(End::ToppedOut));
        one.setup().mode.has_rival()
            && shared_setup(one) == shared_setup(other)
            && one.tally().ticks == other.tally().ticks
            && one.is_over() == has_loser
            && other.is_over() == has_loser
            && rows_received(runs[0]) <= other.tally().sent
            && rows_received(runs[1]) <= one.tally().sent
    }

    pub fn runs(&self) -> &[Run; 2] {
        &self.runs
    }

    pub fn game(&self, side: usize) -> &Game {
        self.runs[side].game()
    }

    pub fn is_over(&self) -> bool {
        self.game(0).is_over()
    }

    /// None while the round goes on, or if both topped out in the same tick.
    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&side| self.game(side).outcome() == Some(End::Finished))
    }

    pub fn charge_held_directions(&mut self, side: usize) {
        self.runs[side].charge_held_directions();
        self.deliver(|_, _| {});
    }

    /// `watch` sees a side's game after each event that is applied to it.
    pub fn input(&mut self, side: usize, action: Action, down: bool, mut watch: impl FnMut(usize, &Game)) {
        self.runs[side].input(action, down);
        watch(side, self.game(side));
        self.deliver(watch);
    }

    /// `watch` sees a side's game after its tick, and after each event that is applied to it.
    pub fn tick(&mut self, mut watch: impl FnMut(usize, &Game)) {
        for side in 0..2 {
            self.runs[side].tick();
            watch(side, self.game(side));
        }
        self.deliver(watch);
    }

    /// Releases every key, and takes on the handlings, which may have changed during the pause.
    pub fn resume_after_pause(&mut self, handlings: [Handling; 2]) {
        for (run, handling) in self.runs.iter_mut().zip(handlings) {
            run.release_all();
            run.set_handling(handling);
        }
        self.deliver(|_, _| {});
    }

    /// Passes each side's new garbage to the other, and the win if it has topped out.
    fn deliver(&mut self, mut watch: impl FnMut(usize, &Game)) {
        for (side, other) in [(0, 1), (1, 0)] {
            let sent = self.game(side).tally().sent;
            for _ in self.delivered[side]..sent {
                self.runs[other].record(ReplayEvent::Garbage);
                watch(other, self.game(other));
            }
            self.delivered[side] = sent;
            if self.game(side).outcome() == Some(End::ToppedOut) && !self.game(other).is_over() {
                self.runs[other].record(ReplayEvent::Win);
                watch(other, self.game(other));
            }
        }
    }
}

/// The diagram of the garbage that a side starts with.
fn handicap_board(setup: &Setup, handicap: u32) -> String {
    let mut rows: Vec<String> = Vec::new();
    for row in 0..(handicap as i32).min(setup.rows / 2) {
        // Neighbouring rows have their holes apart, so that one piece does not clear them all.
        let hole = (1 + row * 3) % setup.columns;
        rows.push((0..setup.columns).map(|x| if x == hole { '.' } else { 'X' }).collect());
    }
    rows.join("/")
}

/// A game's set-up without the parts that may differ between the sides.
fn shared_setup(game: &Game) -> Setup {
    Setup { handling: Handling::default(), board: String::new(), ..game.setup().clone() }
}

fn rows_received(run: &Run) -> u32 {
    run.inputs().iter().filter(|input| input.event == ReplayEvent::Garbage).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{GameEvent, IncomingGarbage, Rules};

    const NO_GARBAGE: IncomingGarbage = IncomingGarbage { total: 0, ready: 0 };
    /// Clears four lines in `round_with_wells`.
    const QUAD: [Action; 2] = [Action::Clockwise, Action::Drop];

    /// Both sides have a well four rows deep in the sixth column, over one more row, and only I pieces to come.
    fn round_with_wells() -> Round {
        let mut setup = Setup { mode: Mode::VERSUS, ..Setup::standard(Rules::Modern, 1) };
        setup.board = "XXXXX.XXXX/".repeat(4) + "XXXXXXXXX.";
        setup.queue = setup.parse_queue("IIIIII").unwrap();
        let mut round = Round::resumed([Run::new(setup.clone()), Run::new(setup)]);
        wait(&mut round, 60);
        round
    }

    fn wait(round: &mut Round, ticks: u32) {
        for _ in 0..ticks {
            round.tick(|_, _| {});
        }
    }

    fn tap(round: &mut Round, side: usize, actions: &[Action]) {
        for &action in actions {
            round.input(side, action, true, |_, _| {});
            round.input(side, action, false, |_, _| {});
        }
    }

    #[test]
    fn garbage_waits_half_a_second_and_then_rises_with_one_hole() {
        let mut round = round_with_wells();
        tap(&mut round, 0, &QUAD);
        tap(&mut round, 1, &[Action::Drop]);
        assert_eq!(round.game(1).incoming(), IncomingGarbage { total: 4, ready: 0 });
        assert_eq!(round.game(1).field().height(), 6);
        wait(&mut round, 30);
        tap(&mut round, 1, &[Action::Drop]);
        assert_eq!(round.game(1).incoming(), NO_GARBAGE);
        let rows = round.game(1).field().filled_rows();
        assert_eq!(rows.len(), 11);
        assert_eq!(rows[0].count_ones(), 9);
        assert_eq!(rows[..4], [rows[0]; 4]);
    }

    #[test]
    fn an_attack_cancels_incoming_garbage_and_only_the_rest_is_sent() {
        let mut round = round_with_wells();
        tap(&mut round, 0, &QUAD);
        tap(&mut round, 1, &QUAD);
        assert_eq!(round.game(0).incoming(), NO_GARBAGE);
        assert_eq!(round.game(1).incoming(), NO_GARBAGE);
        assert_eq!(round.game(1).tally().attack, 4);
        assert_eq!(round.game(1).tally().sent, 0);
    }

    #[test]
    fn whoever_tops_out_loses_and_under_every_rule_set_both_get_the_same_pieces() {
        for rules in Rules::ALL {
            let side = |handicap| Side { handling: Handling::default(), handicap };
            let mut round = Round::new(&Setup::standard(rules, 5), [side(99), side(0)]);
            let mut dealt = [Vec::new(), Vec::new()];
            while !round.is_over() {
                round.tick(|side, game| {
                    if game.events().contains(&GameEvent::Spawned)
                        && let Some(piece) = game.piece()
                    {
                        dealt[side].push(piece.brick);
                    }
                });
            }
            assert_eq!(round.winner(), Some(1), "{rules:?}");
            let shared = dealt[0].len().min(dealt[1].len());
            assert!(shared >= 2, "{rules:?}");
            assert_eq!(dealt[0][..shared], dealt[1][..shared], "{rules:?}");
            assert!(Round::is_valid(round.runs().each_ref()), "{rules:?}");
        }
    }
}
