//! The steps of Swap2, as Gomocup and Yixin-Board ask for them, and those of Soosyrv.

use super::timer::Clock;
use super::{Brain, Timer};
use crate::gomoku::engine::{Advisor, Limits};
use crate::gomoku::protocol::words::{flip_row, format_spot};
use crate::gomoku::rules::opening::{Procedure, STONES_BEFORE_OFFERS, Task, distinct_spots};
use crate::gomoku::{Act, Call, Game, OpeningRule, Spot, Stone};
use crate::random::{Random, Stream};

/// The nodes for each move that is weighed, for each millisecond allowed. A step weighs about a hundred.
const NODES_PER_MS: u64 = 3;
const MIN_NODES: u64 = 100;
const MAX_NODES: u64 = 20_000;

const OPENING_STONES: usize = 3;
/// Under Swap2, after two more.
const EXTENDED_OPENING_STONES: usize = 5;
const STAYS_WHITE: Call = Call::Take(Stone::White);

/// What the brain did in one turn.
#[derive(Default)]
struct Turn {
    /// Placed or offered.
    spots: Vec<Spot>,
    calls: Vec<Call>,
}

impl Turn {
    fn takes(&self, stone: Stone) -> bool {
        self.calls.contains(&Call::Take(stone))
    }
}

impl Brain {
    /// The reply to `SWAP2BOARD`, whose stones are on the board.
    pub(super) fn answer_swap2_board(&mut self, clock: &dyn Clock) -> Result<String, String> {
        let turn = self.swap2_turn(clock)?;
        if turn.takes(Stone::White) {
            return self.play_best_move(clock);
        }
        self.settings.spend(clock.milliseconds());
        if turn.takes(Stone::Black) {
            return Ok("SWAP".to_owned());
        }
        let points: Result<Vec<_>, _> = turn.spots.into_iter().map(|spot| self.place(spot)).collect();
        Ok(points?.join(" "))
    }

    /// The stones are those of the last `YXBOARD`, except at the first step.
    pub(super) fn answer_swap2_step(&mut self, step: usize, clock: &dyn Clock) -> Result<String, String> {
        if step == 1 {
            self.start(Some(self.size()?))?;
        }
        let stones = [0, OPENING_STONES, EXTENDED_OPENING_STONES][step - 1];
        if self.board()?.stones().count() != stones {
            return Err(format!("this step needs a YXBOARD of {stones} stones"));
        }
        let turn = self.swap2_turn(clock)?;
        self.settings.spend(clock.milliseconds());
        if turn.spots.is_empty() {
            return Ok(format!(
                "MESSAGE SWAP2 SWAP{} {}",
                step - 1,
                if turn.takes(Stone::Black) { "YES" } else { "NO" }
            ));
        }
        self.numbered_moves("SWAP2", stones + 1, &turn.spots)
    }

    fn swap2_turn(&mut self, clock: &dyn Clock) -> Result<Turn, String> {
        let board = self.board()?;
        let [black, white] = Stone::BOTH.map(|stone| Vec::from_iter(board.spots_with(stone)));
        let calls: &[Call] = match (black.len(), white.len()) {
            (0, 0) | (2, 1) => &[],
            (3, 2) => &[Call::AddTwo],
            _ => return Err("Swap2 takes 0, 3 or 5 stones, played in turn".to_owned()),
        };
        let moves = Vec::from_iter(
            (0..black.len() + white.len()).map(|index| [&black, &white][index % 2][index / 2]),
        );
        self.take_turn(OpeningRule::Swap2, &moves, calls, clock)
    }

    /// `listed` has the moves so far, and at the last step the offers too. `count` is that of the offers, if given.
    pub(super) fn answer_soosyrv_step(
        &mut self,
        step: usize,
        listed: &[Spot],
        count: &str,
        clock: &dyn Clock,
    ) -> Result<String, String> {
        let stones = match step {
            1 => 0,
            2 | 3 => OPENING_STONES,
            _ => STONES_BEFORE_OFFERS,
        };
        let has_offers = step == 6;
        if has_offers && listed.len() <= stones {
            return Err(format!("this step needs {stones} moves and the offers"));
        }
        if !has_offers && listed.len() != stones {
            return Err(format!("this step needs {stones} moves"));
        }
        let (moves, offers) = listed.split_at(stones);
        // Yixin-Board lets its player offer symmetrical moves.
        let offers = distinct_spots(moves, offers.iter().copied());
        let count = if has_offers { offers.len() } else { count.parse().unwrap_or(0) };
        // Who has swapped makes no difference to the answer.
        let mut calls = match step {
            1 | 2 => vec![],
            3 => vec![STAYS_WHITE],
            4 => vec![STAYS_WHITE, Call::Fifths(count)],
            _ => vec![STAYS_WHITE, Call::Fifths(count), Call::Take(Stone::Black)],
        };
        calls.extend(offers.into_iter().map(Call::Offer));

        let turn = self.take_turn(OpeningRule::Soosyrv8, moves, &calls, clock)?;
        self.settings.spend(clock.milliseconds());
        let size = self.size()?;
        let yes_if = |swaps| if swaps { "Y" } else { "N" };
        let points = turn.spots.iter().map(|&spot| spaced(spot, size));
        Ok(match (step, &turn.calls[..]) {
            (1, _) => self.numbered_moves("SOOSORV", 1, &turn.spots)?,
            (2, _) => format!("MESSAGE SOOSORV SWAP1 {}", yes_if(turn.takes(Stone::Black))),
            (3, [Call::Fifths(count)]) => {
                format!("MESSAGE SOOSORV MOVE4 {} {count}", String::from_iter(points))
            }
            (4, _) => format!("MESSAGE SOOSORV SWAP2 {}", yes_if(turn.takes(Stone::White))),
            (5, _) => {
                let words = ["REFRESH".to_owned()].into_iter().chain(points).chain(["DONE".to_owned()]);
                Vec::from_iter(words.map(|word| format!("MESSAGE SOOSORV MOVE5 {word}"))).join("\n")
            }
            _ => format!("MESSAGE SOOSORV MOVE5C {}", String::from_iter(points)),
        })
    }

    fn numbered_moves(&self, rule: &str, first_number: usize, spots: &[Spot]) -> Result<String, String> {
        let size = self.size()?;
        let lines = (first_number..)
            .zip(spots)
            .map(|(number, &spot)| format!("MESSAGE {rule} MOVE{number} {}", spaced(spot, size)));
        Ok(Vec::from_iter(lines).join("\n"))
    }

    /// Takes the opening's next steps, until a colour is chosen or it is the other player's turn.
    fn take_turn(
        &mut self,
        rule: OpeningRule,
        moves: &[Spot],
        calls: &[Call],
        clock: &dyn Clock,
    ) -> Result<Turn, String> {
        self.settings.take_errors()?;
        let (mut procedure, mut game) = self.set_up_opening(rule, moves, calls)?;
        let nodes = self.settings.budget_ms().saturating_mul(NODES_PER_MS).clamp(MIN_NODES, MAX_NODES);
        let limits = Limits { nodes: nodes.min(self.settings.limits().nodes), ..self.settings.limits() };
        let watcher = &mut Timer { reporter: None, ..self.timer(clock) };
        let random = &mut Random::new(self.random.bits(), Stream::Decoration);
        let mut advisor = Advisor { engine: self.prepare_engine()?, limits, watcher, random };

        let mut turn = Turn::default();
        let player = procedure.next_step(&game).map(|step| step.by);
        while let Some(step) = procedure.next_step(&game).filter(|step| Some(step.by) == player) {
            let acts = advisor.advise_or_search(&procedure, &game);
            if acts.is_empty() {
                return Err("there is no point left to play".to_owned());
            }
            for act in acts {
                procedure.perform(act, &mut game).map_err(|_| "the opening cannot go on from there")?;
                match act {
                    Act::Stone(spot) | Act::Call(Call::Offer(spot)) => turn.spots.push(spot),
                    Act::Call(call) => turn.calls.push(call),
                }
            }
            if matches!(step.task, Task::Choose(_)) && turn.calls != [Call::AddTwo] {
                break;
            }
        }
        Ok(turn)
    }

    fn set_up_opening(
        &self,
        rule: OpeningRule,
        moves: &[Spot],
        calls: &[Call],
    ) -> Result<(Procedure, Game), String> {
        let size = self.size()?;
        if !rule.fits(size) {
            return Err("the board is too small for this opening".to_owned());
        }
        let mut game = Game::new(self.settings.rule, size);
        for &spot in moves {
            game.play(spot).map_err(|_| format!("{} cannot be played", format_spot(spot, size)))?;
        }
        let mut procedure = Procedure::new(rule);
        for &call in calls {
            procedure.perform(Act::Call(call), &mut game).map_err(|_| "there must be 1 to 8 fifth moves")?;
        }
        Ok((procedure, game))
    }
}

/// With a space for the comma.
fn spaced(spot: Spot, size: i32) -> String {
    format!("{} {}", spot.x, flip_row(spot.y, size))
}
