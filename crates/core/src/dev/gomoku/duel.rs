//! Matches between two versions of the engine. Each balanced opening is played once with each colour.

use super::model::Model;
use crate::dev::parallel::in_parallel;
use crate::gomoku::engine::{Engine, Level, Limits, OpeningEffort, balanced_opening};
use crate::gomoku::{Board, Game, Rule, Spot, Stone};
use crate::random::{Random, Stream};

const TABLE_BYTES: usize = 2 << 20;
const OPENING_TRIES: u64 = 8;
const OPENING_NODES: u64 = 1500;
const FIRST_SEED: u64 = 1 << 40;
/// The standard errors on each side of a 95% confidence interval.
const Z_95: f64 = 1.96;

#[derive(Clone, Copy)]
pub enum Strength {
    Search(Limits),
    Level(Level),
}

pub struct Contestant {
    pub model: Model,
    pub strength: Strength,
}

/// A contestant with an engine of its own.
struct Player {
    engine: Engine,
    strength: Strength,
}

impl Player {
    fn new(contestant: &Contestant, rule: Rule) -> Player {
        let engine = contestant.model.engine(rule, TABLE_BYTES);
        Player { engine, strength: contestant.strength }
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Option<Spot> {
        match self.strength {
            Strength::Search(limits) => {
                let result = self.engine.search(game.board(), game.to_move(), limits, &mut ())?;
                Some(result.spot)
            }
            Strength::Level(level) => level.choose(&mut self.engine, game, seed, &mut ()),
        }
    }
}

pub fn compare_models(
    first_file: &str,
    second_file: &str,
    rule: Rule,
    games: u64,
    nodes: u64,
) -> Result<(), String> {
    let contestant = |file| -> Result<Contestant, String> {
        let model = Model::read(file)?;
        Ok(Contestant { strength: Strength::Search(model.limits(nodes)), model })
    };
    play_match(&[contestant(first_file)?, contestant(second_file)?], rule, games);
    Ok(())
}

/// A level against the one below it.
pub fn compare_levels(number: u64, games: u64) -> Result<(), String> {
    let contestant = |number: u64| -> Result<Contestant, String> {
        let level = Level::new(number as u32).ok_or("the level must be 2 to 8")?;
        Ok(Contestant { model: Model::built_in(), strength: Strength::Level(level) })
    };
    play_match(&[contestant(number)?, contestant(number.saturating_sub(1))?], Rule::Freestyle, games);
    Ok(())
}

/// Prints the first contestant's share of the points.
fn play_match(contestants: &[Contestant; 2], rule: Rule, games: u64) {
    let scores = in_parallel(games.div_ceil(2), |pair| play_pair(contestants, rule, FIRST_SEED | pair));
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let standard_error = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / count;
    println!("score: {mean:.3}\nmargin_95: {:.3}", Z_95 * standard_error);
}

/// The first contestant's share of the points from one opening.
pub fn play_pair(contestants: &[Contestant; 2], rule: Rule, seed: u64) -> f64 {
    let mut random = Random::new(seed, Stream::Decoration);
    let mut players = contestants.each_ref().map(|contestant| Player::new(contestant, rule));

    let judge = random.below(2);
    let effort =
        OpeningEffort { tries: OPENING_TRIES, limits: contestants[judge].model.limits(OPENING_NODES) };
    let opening_stones = 3 + random.below(3);
    let opening = balanced_opening(
        &mut players[judge].engine,
        Board::DEFAULT_SIZE,
        opening_stones,
        effort,
        &mut random,
    );

    let [first, second] = &mut players;
    let as_black = play_game(first, second, opening.clone(), &mut random);
    let as_white = 1.0 - play_game(second, first, opening, &mut random);
    (as_black + as_white) / 2.0
}

/// Returns Black's points.
fn play_game(black: &mut Player, white: &mut Player, mut game: Game, random: &mut Random) -> f64 {
    black.engine.clear_table();
    white.engine.clear_table();
    while game.outcome().is_none() {
        let spot = match game.to_move() {
            Stone::Black => black.choose(&game, random.bits()),
            Stone::White => white.choose(&game, random.bits()),
        };
        game.play(spot.expect("there is a move")).expect("the move is legal");
    }

    match game.winner() {
        Some(Stone::Black) => 1.0,
        Some(Stone::White) => 0.0,
        None => 0.5,
    }
}
