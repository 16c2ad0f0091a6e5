//! What to do at each step of an opening rule.
//!
//! Whoever may swap takes the better side, so a stone that is placed before a swap aims at an even position.

use super::balanced::{OpeningEffort, balanced_opening};
use crate::gomoku::engine::{Aim, Engine, Limits, SearchResult, Watcher};
use crate::gomoku::rules::opening::{Procedure, Task, Zone, distinct_spots};
use crate::gomoku::{Act, Call, Game, OpeningRule, Spot, Stone};
use crate::random::Random;

/// A score within this of 0 is too close to call: about 55% to 45%.
const EVEN: i32 = 64;
/// A good move lies within so many lines of a stone, unless its zone keeps it further off.
const NEAR: i32 = 2;
/// One search of a whole position gets so many times the nodes of one move among many.
const WHOLE_POSITION_FACTOR: u64 = 16;

const SWAP2_STONES: usize = 3;
const SWAP2_TRIES: u64 = 20;
/// Of the most even moves, one is picked at random so that games differ.
const EVEN_CHOICES: usize = 4;
/// The fourth moves whose fifths are all ranked.
const FOURTHS_TRIED: usize = 4;
const SOOSYRV_MAX_FIFTHS: usize = 8;
const TARAGUCHI_FIFTHS: usize = 10;

pub struct Advisor<'a> {
    pub engine: &'a mut Engine,
    /// For the search of each move that is weighed.
    pub limits: Limits,
    pub watcher: &'a mut dyn Watcher,
    pub random: &'a mut Random,
}

/// A fourth move, under a rule that goes on with offers.
struct Fourth {
    spot: Spot,
    /// The score that the other player can get by their next choice. At best it is 0.
    gift: i32,
}

impl Advisor<'_> {
    /// One or more acts, all for the player whose step it is. None where an ordinary move will do.
    pub fn advise(&mut self, procedure: &Procedure, game: &Game) -> Vec<Act> {
        let Some(step) = procedure.next_step(game) else { return Vec::new() };
        match step.task {
            Task::Place(zone) => self.stones(zone, procedure, game).into_iter().map(Act::Stone).collect(),
            Task::Choose(_) => vec![Act::Call(self.call(procedure, step.task, game))],
            Task::Offer => self.offers(procedure, game),
            Task::Keep => {
                let offers = Vec::from_iter(procedure.offers());
                let worst_for_black = self.rank(game, &offers, Aim::Strongest, offers.len()).pop();
                Vec::from_iter(worst_for_black.map(|offer| Act::Stone(offer.spot)))
            }
        }
    }

    /// As `advise`, with the best move where an ordinary one will do.
    pub fn advise_or_search(&mut self, procedure: &Procedure, game: &Game) -> Vec<Act> {
        let acts = self.advise(procedure, game);
        if acts.is_empty() {
            Vec::from_iter(self.search(game).map(|best| Act::Stone(best.spot)))
        } else {
            acts
        }
    }

    fn stones(&mut self, zone: Zone, procedure: &Procedure, game: &Game) -> Vec<Spot> {
        let rule = procedure.rule();
        let has_offers = matches!(rule, OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10);
        let is_before_swap = procedure.steps_left(game).nth(1).is_some_and(|step| step.task.allows_swap());
        let spot = match game.moves().len() {
            0 if rule == OpeningRule::Swap2 => {
                let effort = OpeningEffort { tries: SWAP2_TRIES, limits: self.limits };
                let size = game.board().size();
                return balanced_opening(self.engine, size, SWAP2_STONES, effort, self.random)
                    .moves()
                    .to_vec();
            }
            // The fourth move and the offers can even out any of the 26 openings.
            0..3 if has_offers => self.pick(&spots_in(game, zone)),
            3 if has_offers => self.fairest_fourth(rule, game).map(|fourth| fourth.spot),
            _ if is_before_swap => self.even_move(game, zone),
            _ if zone == Zone::Anywhere => None,
            _ => self.rank(game, &near_spots(game, zone), Aim::Strongest, 1).pop().map(|best| best.spot),
        };
        Vec::from_iter(spot)
    }

    fn even_move(&mut self, game: &Game, zone: Zone) -> Option<Spot> {
        let moves = self.rank(game, &spots_in(game, zone), Aim::MostEven, EVEN_CHOICES);
        let limit = moves.first()?.score.abs().max(EVEN / 2);
        let even = moves.iter().filter(|ranked| ranked.score.abs() <= limit).map(|ranked| ranked.spot);
        self.pick(&Vec::from_iter(even))
    }

    /// Only where Black's best fifth is about even can the choices that follow be so too.
    fn fairest_fourth(&mut self, rule: OpeningRule, game: &Game) -> Option<Fourth> {
        let zone = if rule == OpeningRule::Taraguchi10 { Zone::Inside(7) } else { Zone::Anywhere };
        let spots = distinct_spots(game.moves(), near_spots(game, zone));
        let mut moves = self.rank(game, &spots, Aim::MostEven, FOURTHS_TRIED);
        self.random.shuffle(&mut moves);

        let mut fairest: Option<Fourth> = None;
        for SearchResult { spot, .. } in moves {
            let mut after = game.clone();
            after.play(spot).ok()?;
            let gift = if rule == OpeningRule::Taraguchi10 {
                let fifths = self.fifths(&after, TARAGUCHI_FIFTHS);
                most_even(&fifths).1.max(last_score(&fifths))
            } else {
                most_even(&self.fifths(&after, SOOSYRV_MAX_FIFTHS)).1
            };
            if fairest.as_ref().is_none_or(|fairest| gift < fairest.gift) {
                fairest = Some(Fourth { spot, gift });
            }
            if gift <= EVEN / 2 {
                break;
            }
        }
        fairest
    }

    fn call(&mut self, procedure: &Procedure, task: Task, game: &Game) -> Call {
        let rule = procedure.rule();
        let stones = game.moves().len();
        match rule {
            OpeningRule::Soosyrv8 if !task.allows_swap() => {
                Call::Fifths(most_even(&self.fifths(game, SOOSYRV_MAX_FIFTHS)).0)
            }
            OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10 if stones < 4 => self.early_side(rule, game),
            OpeningRule::Soosyrv8 => {
                better_side(last_score(&self.fifths(game, procedure.fifths().unwrap_or(1))))
            }
            OpeningRule::Taraguchi10 if stones == 4 => self.side_or_ten(game),
            _ => {
                let blacks_score = self.blacks_score(game);
                let may_add_two = matches!(task, Task::Choose([.., Call::AddTwo]));
                if may_add_two && blacks_score.abs() <= EVEN {
                    Call::AddTwo
                } else {
                    better_side(blacks_score)
                }
            }
        }
    }

    /// More swaps are to come, so the sides differ only if White has no fair fourth move.
    fn early_side(&mut self, rule: OpeningRule, game: &Game) -> Call {
        if game.moves().len() == 3 && self.fairest_fourth(rule, game).is_some_and(|fourth| fourth.gift > EVEN)
        {
            return Call::Take(Stone::Black);
        }
        Call::Take(Stone::BOTH[self.random.below(2)])
    }

    /// Taraguchi's choice after the fourth move. White gets the last swap, unless ten moves are offered.
    fn side_or_ten(&mut self, game: &Game) -> Call {
        let fifths = self.fifths(game, TARAGUCHI_FIFTHS);
        if last_score(&fifths) > EVEN / 2 {
            Call::Fifths(TARAGUCHI_FIFTHS)
        } else if most_even(&fifths).1 > EVEN / 2 {
            Call::Take(Stone::White)
        } else {
            Call::Take(Stone::BOTH[self.random.below(2)])
        }
    }

    /// The best that are not yet offered, and as many as are still due.
    fn offers(&mut self, procedure: &Procedure, game: &Game) -> Vec<Act> {
        let due = procedure.steps_left(game).take_while(|step| step.task == Task::Offer).count();
        let mut spots = possible_fifths(game);
        spots.retain(|&spot| procedure.check(Act::Call(Call::Offer(spot)), game).is_ok());
        let mut best = self.rank(game, &spots, Aim::Strongest, due);
        // In their order, they would tell White which to keep.
        self.random.shuffle(&mut best);
        best.into_iter().map(|ranked| Act::Call(Call::Offer(ranked.spot))).collect()
    }

    /// Black's best moves.
    fn fifths(&mut self, game: &Game, count: usize) -> Vec<SearchResult> {
        self.rank(game, &possible_fifths(game), Aim::Strongest, count)
    }

    fn search(&mut self, game: &Game) -> Option<SearchResult> {
        let limits = Limits { nodes: self.limits.nodes * WHOLE_POSITION_FACTOR, ..self.limits };
        self.engine.search(game.board(), game.to_move(), limits, self.watcher)
    }

    fn blacks_score(&mut self, game: &Game) -> i32 {
        let score = self.search(game).map_or(0, |result| result.score);
        if game.to_move() == Stone::Black { score } else { -score }
    }

    fn rank(&mut self, game: &Game, spots: &[Spot], aim: Aim, count: usize) -> Vec<SearchResult> {
        self.engine.rank_moves(game, spots, aim, count, self.limits, self.watcher)
    }

    fn pick(&mut self, spots: &[Spot]) -> Option<Spot> {
        spots.get(self.random.below(spots.len())).copied()
    }
}

fn better_side(blacks_score: i32) -> Call {
    Call::Take(if blacks_score > 0 { Stone::Black } else { Stone::White })
}

/// White keeps the worst offer, so this is what the offers are worth to Black.
fn last_score(fifths: &[SearchResult]) -> i32 {
    fifths.last().map_or(0, |last| last.score)
}

/// The place, from 1, of the move whose score is nearest to 0, and how near that is.
fn most_even(moves: &[SearchResult]) -> (usize, i32) {
    let distances = (1..).zip(moves).map(|(place, ranked)| (place, ranked.score.abs()));
    distances.min_by_key(|&(_, distance)| distance).unwrap_or((1, 0))
}

fn spots_in(game: &Game, zone: Zone) -> Vec<Spot> {
    let board = game.board();
    board.free_spots().filter(|&spot| zone.contains(spot, board)).collect()
}

/// No two are symmetrical.
fn possible_fifths(game: &Game) -> Vec<Spot> {
    distinct_spots(game.moves(), near_spots(game, Zone::Anywhere))
}

/// The free spots of a zone that are near a stone, or on the zone's inner edge.
fn near_spots(game: &Game, zone: Zone) -> Vec<Spot> {
    let reach = if let Zone::Outside(side) = zone { side / 2 + 1 } else { NEAR };
    let mut spots = spots_in(game, zone);
    if !game.moves().is_empty() {
        spots.retain(|spot| game.moves().iter().any(|&stone| spot.distance(stone) <= reach));
    }
    spots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::{Rule, parse_moves};
    use crate::random::Stream;

    fn advise(engine: &mut Engine, procedure: &Procedure, game: &Game, seed: u64) -> Vec<Act> {
        let random = &mut Random::new(seed, Stream::Decoration);
        Advisor { engine, limits: Limits::nodes(1500), watcher: &mut (), random }.advise(procedure, game)
    }

    /// The advice after these acts, as words.
    fn advice(rule: Rule, opening: OpeningRule, acts: &str) -> String {
        let mut game = Game::new(rule, 15);
        let mut procedure = Procedure::new(opening);
        for word in acts.split(' ') {
            let stone = || Act::Stone(parse_moves(word).next().unwrap().spot.unwrap());
            procedure.perform(Call::parse(word).map_or_else(stone, Act::Call), &mut game).unwrap();
        }
        let words =
            advise(&mut Engine::new(rule, 1 << 20), &procedure, &game, 0).into_iter().map(|act| match act {
                Act::Stone(spot) => spot.to_string(),
                Act::Call(call) => call.to_string(),
            });
        Vec::from_iter(words).join(" ")
    }

    #[test]
    fn it_gets_through_every_rule_by_legal_acts_and_to_a_fair_position() {
        let mut engine = Engine::new(Rule::Renju, 1 << 20);
        for (seed, opening) in (0..).zip(OpeningRule::ALL.repeat(2)) {
            let mut game = Game::new(Rule::Renju, if seed < 7 { 15 } else { 20 });
            let mut procedure = Procedure::new(opening);
            let best = |game: &Game, engine: &mut Engine| {
                engine.search(game.board(), game.to_move(), Limits::nodes(20_000), &mut ()).unwrap()
            };
            while procedure.next_step(&game).is_some() {
                let mut acts = advise(&mut engine, &procedure, &game, seed);
                if acts.is_empty() {
                    acts.push(Act::Stone(best(&game, &mut engine).spot));
                }
                for act in acts {
                    procedure.perform(act, &mut game).unwrap();
                }
            }
            if !procedure.calls().is_empty() {
                let chance = best(&game, &mut engine).chance();
                assert!((0.25..0.75).contains(&chance), "{chance} after {procedure:?} {:?}", game.moves());
            }
        }
    }

    #[test]
    fn it_takes_the_better_side_and_adds_two_stones_where_there_is_none() {
        assert_eq!(advice(Rule::Freestyle, OpeningRule::Swap1, "h8"), "black");
        assert_eq!(advice(Rule::Freestyle, OpeningRule::Swap1, "a1"), "white");
        assert_eq!(advice(Rule::Standard, OpeningRule::Swap2, "h8 b2 i8"), "black");
        assert_eq!(advice(Rule::Standard, OpeningRule::Swap2, "a1 h8 o15"), "white");
        assert_eq!(advice(Rule::Standard, OpeningRule::Swap2, "h8 h9 k12"), "two");
    }

    #[test]
    fn a_useless_fourth_move_is_punished() {
        let taraguchi = "h8 white i9 black i7 white e11";
        assert_eq!(advice(Rule::Renju, OpeningRule::Taraguchi10, taraguchi), "fifths-10");
        assert_eq!(advice(Rule::Renju, OpeningRule::Soosyrv8, "h8 i9 i7 white a1 fifths-2"), "black");
        assert_eq!(advice(Rule::Renju, OpeningRule::Soosyrv8, "h8 i9 i7 white a1"), "fifths-8");
    }

    #[test]
    fn it_keeps_the_worst_offer_and_makes_only_those_that_are_due() {
        let start = "h8 i9 i7 white g9 fifths-3 black offer-h9";
        assert_eq!(advice(Rule::Renju, OpeningRule::Soosyrv8, start).split(' ').count(), 2);
        assert_eq!(advice(Rule::Renju, OpeningRule::Soosyrv8, &format!("{start} offer-b2 offer-j6")), "b2");
    }
}
