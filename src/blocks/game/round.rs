//! A round of versus: two games with the same bricks, each sending garbage to the other.
//!
//! What arrives is recorded with a player's presses, so each side is a run that replays by itself.

use crate::blocks::{Action, End, Game, Handling, Mode, ReplayEvent, Run, Setup};

#[derive(Clone)]
pub struct Round {
    runs: [Run; 2],
    /// The rows of each side that the other has been given.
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
        Round::resumed(sides.map(|Side { handling, handicap }| {
            // Neighbouring rows have their holes apart, so that one brick does not clear them all.
            let row = |y: i32| {
                (0..setup.columns).map(|x| if x == (1 + y * 3) % setup.columns { '.' } else { 'X' }).collect()
            };
            let board =
                (0..(handicap as i32).min(setup.rows / 2)).map(row).collect::<Vec<String>>().join("/");
            Run::new(Setup { mode: Mode::VERSUS, handling, board, trainer: false, ..setup.clone() })
        }))
    }

    pub fn resumed(runs: [Run; 2]) -> Round {
        Round { delivered: runs.each_ref().map(|run| run.game().tally().sent), runs }
    }

    /// Whether two runs can be the sides of one round.
    pub fn is_valid(runs: [&Run; 2]) -> bool {
        let received = |run: &Run| {
            run.inputs().iter().filter(|input| input.event == ReplayEvent::Garbage).count() as u32
        };
        let [one, other] = runs.map(Run::game);
        let in_common = |game: &Game| Setup {
            handling: Handling::default(),
            board: String::new(),
            ..game.setup().clone()
        };
        let endings = [one.outcome(), other.outcome()];
        (in_common(one), one.tally().ticks) == (in_common(other), other.tally().ticks)
            && one.setup().mode.has_rival()
            && endings.contains(&Some(End::ToppedOut))
            && !endings.contains(&None)
            && received(runs[0]) <= other.tally().sent
            && received(runs[1]) <= one.tally().sent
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

    /// None if both topped out in the same tick.
    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&side| self.game(side).outcome() == Some(End::Finished))
    }

    /// `watch` sees a side's game after each thing that is done to it.
    pub fn charge_held_directions(&mut self, side: usize) {
        self.runs[side].charge_held_directions();
        self.settle(|_, _| {});
    }

    pub fn input(&mut self, side: usize, action: Action, down: bool, mut watch: impl FnMut(usize, &Game)) {
        self.runs[side].input(action, down);
        watch(side, self.game(side));
        self.settle(watch);
    }

    pub fn tick(&mut self, mut watch: impl FnMut(usize, &Game)) {
        for side in 0..2 {
            self.runs[side].tick();
            watch(side, self.game(side));
        }
        self.settle(watch);
    }

    /// For after a pause: no key is down, and the handling may have been changed.
    pub fn start_afresh(&mut self, handlings: [Handling; 2]) {
        for (run, handling) in self.runs.iter_mut().zip(handlings) {
            run.release_all();
            run.set_handling(handling);
        }
        self.settle(|_, _| {});
    }

    fn settle(&mut self, mut watch: impl FnMut(usize, &Game)) {
        for (side, other) in [(0, 1), (1, 0)] {
            let (sent, is_out) =
                (self.game(side).tally().sent, self.game(side).outcome() == Some(End::ToppedOut));
            let rows =
                (std::mem::replace(&mut self.delivered[side], sent)..sent).map(|_| ReplayEvent::Garbage);
            for event in rows.chain((is_out && !self.game(other).is_over()).then_some(ReplayEvent::Win)) {
                self.runs[other].record(event);
                watch(other, self.game(other));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Clear, GameEvent, Rules, Spin};

    /// Both sides have four rows ready for an upright I in the sixth column, over one more, and only Is to come.
    fn round() -> Round {
        let mut setup = Setup { mode: Mode::VERSUS, ..Setup::standard(Rules::Modern, 1) };
        setup.board = "XXXXX.XXXX/".repeat(4) + "XXXXXXXXX.";
        setup.queue = setup.queue_from("IIIIII").unwrap();
        let mut round = Round::resumed([Run::new(setup.clone()), Run::new(setup)]);
        wait(&mut round, 60);
        round
    }

    fn wait(round: &mut Round, ticks: u32) {
        (0..ticks).for_each(|_| round.tick(|_, _| {}));
    }

    fn tap(round: &mut Round, side: usize, actions: &[Action]) {
        actions.iter().for_each(|&action| {
            [true, false].into_iter().for_each(|down| round.input(side, action, down, |_, _| {}))
        });
    }

    const QUAD: [Action; 2] = [Action::Clockwise, Action::Drop];

    #[test]
    fn the_attack_table_is_the_usual_one() {
        let attack = |lines, spin, back_to_back, combo| {
            Clear { lines, spin, back_to_back, combo, perfect: false }.attack()
        };
        assert_eq!([1, 2, 3, 4].map(|lines| attack(lines, Spin::None, false, 0)), [0, 1, 2, 4]);
        assert_eq!([1, 2, 3].map(|lines| attack(lines, Spin::Full, true, 0)), [3, 5, 7]);
        assert_eq!([1, 2, 4, 20].map(|combo| attack(1, Spin::Mini, false, combo)), [0, 1, 2, 5]);
        assert_eq!(Clear { lines: 1, perfect: true, ..Clear::default() }.attack(), 10);
    }

    #[test]
    fn garbage_waits_half_a_second_and_then_rises_with_one_hole() {
        let mut round = round();
        tap(&mut round, 0, &QUAD);
        tap(&mut round, 1, &[Action::Drop]);
        assert_eq!((round.game(1).incoming(), round.game(1).field().height()), ((4, 0), 6));
        wait(&mut round, 30);
        tap(&mut round, 1, &[Action::Drop]);
        let rows = round.game(1).field().filled_rows();
        assert_eq!((round.game(1).incoming().0, rows.len(), rows[0].count_ones()), (0, 11, 9));
        assert_eq!(rows[..4], [rows[0]; 4]);
    }

    #[test]
    fn an_attack_cancels_what_waits_and_only_the_rest_is_sent() {
        let mut round = round();
        tap(&mut round, 0, &QUAD);
        tap(&mut round, 1, &QUAD);
        assert_eq!([0, 1].map(|side| round.game(side).incoming().0), [0, 0]);
        assert_eq!((round.game(1).tally().attack, round.game(1).tally().sent), (4, 0));
    }

    #[test]
    fn whoever_tops_out_loses_and_under_every_rule_set_both_get_the_same_bricks() {
        for rules in Rules::ALL {
            let side = |handicap| Side { handling: Handling::default(), handicap };
            let (mut round, mut dealt) =
                (Round::new(&Setup::standard(rules, 5), [side(99), side(0)]), [vec![], vec![]]);
            while !round.is_over() {
                round.tick(|side, game| {
                    dealt[side].extend(
                        game.piece()
                            .filter(|_| game.events().contains(&GameEvent::Spawned))
                            .map(|piece| piece.brick),
                    )
                });
            }
            let shared = dealt[0].len().min(dealt[1].len());
            assert_eq!((round.winner(), &dealt[0][..shared]), (Some(1), &dealt[1][..shared]), "{rules:?}");
            assert!(shared >= 2, "{rules:?}");
            assert!(Round::is_valid(round.runs().each_ref()), "{rules:?}");
        }
    }
}
