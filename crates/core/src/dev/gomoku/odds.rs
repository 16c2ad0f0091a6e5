//! Fits the scale that turns a score into a winning chance, on self-play games.

use super::model::Model;
use super::samples::sigmoid;
use crate::dev::parallel::in_parallel;
use crate::gomoku::engine::{OpeningEffort, balanced_opening};
use crate::gomoku::{Board, Rule, Stone};
use crate::random::{Random, Stream};

const TABLE_BYTES: usize = 2 << 20;
/// Few, so that some openings are lopsided.
const OPENING_TRIES: u64 = 2;
const OPENING_NODES: u64 = 1000;
/// The ranges of winning chance for which the prediction is set beside the result.
const BUCKETS: u32 = 5;

/// An undecided score, and the points that its side went on to take.
#[derive(Clone)]
struct Observation {
    score: f32,
    points: f32,
}

impl Observation {
    fn predicted(&self, unit: u32) -> f32 {
        sigmoid(self.score / unit as f32)
    }

    fn bucket(&self, unit: u32) -> u32 {
        ((self.predicted(unit) * BUCKETS as f32) as u32).min(BUCKETS - 1)
    }
}

pub fn run(file: &str, games: u64, nodes: u64) -> Result<(), String> {
    let model = Model::read(file)?;
    let observations = in_parallel(games, |seed| play_game(&model, seed, nodes)).concat();
    let unit = best_unit(&observations);
    println!("positions: {}\nodds_unit: {unit}", observations.len());

    for bucket in 0..BUCKETS {
        let members: Vec<_> = observations.iter().filter(|seen| seen.bucket(unit) == bucket).collect();
        let count = members.len() as f32;
        let predicted = members.iter().map(|seen| seen.predicted(unit)).sum::<f32>() / count;
        let scored = members.iter().map(|seen| seen.points).sum::<f32>() / count;
        println!("foreseen {predicted:.2}: scored {scored:.2}");
    }
    Ok(())
}

/// The unit with the least squared error.
fn best_unit(observations: &[Observation]) -> u32 {
    let error = |unit| -> f64 {
        observations.iter().map(|seen| f64::from(seen.predicted(unit) - seen.points).powi(2)).sum()
    };
    let units = (50..1000).step_by(5);
    units.min_by(|&one, &other| error(one).total_cmp(&error(other))).expect("there are units to try")
}

fn play_game(model: &Model, seed: u64, nodes: u64) -> Vec<Observation> {
    let mut random = Random::new(seed, Stream::Decoration);
    let mut engine = model.engine(Rule::Freestyle, TABLE_BYTES);
    let opening_stones = 3 + random.below(3);
    let effort = OpeningEffort { tries: OPENING_TRIES, limits: model.limits(OPENING_NODES) };
    let mut game = balanced_opening(&mut engine, Board::DEFAULT_SIZE, opening_stones, effort, &mut random);

    let mut scores = Vec::new();
    while game.outcome().is_none()
        && let Some(result) = engine.search(game.board(), game.to_move(), model.limits(nodes), &mut ())
    {
        if result.depth > 0 && !result.is_decided() {
            scores.push((game.to_move(), result.score as f32));
        }
        game.play(result.spot).expect("the move is legal");
    }

    let winner = game.winner();
    scores.into_iter().map(|(stone, score)| Observation { score, points: points(stone, winner) }).collect()
}

fn points(stone: Stone, winner: Option<Stone>) -> f32 {
    match winner {
        Some(winner) if winner == stone => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    }
}
