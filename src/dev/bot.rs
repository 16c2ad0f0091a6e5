//! Tunes the blocks bot by the cross-entropy method: draw weights, play them, move towards the best.

use super::files::{read_weights, write_weights};
use super::parallel::in_parallel;
use crate::blocks::bot::drop_game::DropGame;
use crate::blocks::bot::{BotController, Skill, Weights, play};
use crate::blocks::{Mode, Rules, Run, Setup};
use crate::random::{Random, Stream};

/// The weights that are drawn in each round.
const POPULATION: u64 = 32;
/// The best of them, which the next round is drawn around.
const ELITE: usize = 8;
/// Benchmarks use seeds far below this.
const FIRST_SEED: u64 = 1 << 48;
const SEEDS_PER_ROUND: u64 = 1000;
const ROUNDS_PER_RUN: u64 = 1000;

// A weight's standard deviation starts at a share of its value, and a little more.
const DEVIATION_SHARE: f64 = 0.3;
const MIN_DEVIATION: f64 = 8.0;
/// Results are noisy, so a variance moves only this share of the way to the elite's.
const VARIANCE_RATE: f64 = 0.2;

const FIELD_WIDTH: usize = 10;

struct Trial {
    weights: Weights,
    fitness: f64,
}

/// The normal distribution from which one weight is drawn.
struct Normal {
    mean: f64,
    deviation: f64,
}

impl Normal {
    /// A weight of 0 stays 0.
    fn around(weight: i32) -> Normal {
        let mean = f64::from(weight);
        let deviation = if weight == 0 { 0.0 } else { MIN_DEVIATION + mean.abs() * DEVIATION_SHARE };
        Normal { mean, deviation }
    }

    fn draw(&self, random: &mut Random) -> i32 {
        // The sum of twelve uniform numbers is nearly normal, with a mean of 6 and a variance of 1.
        let sum: f64 = (0..12).map(|_| random.below(1000) as f64 / 999.0).sum();
        (self.mean + self.deviation * (sum - 6.0)).round() as i32
    }

    fn move_towards(&mut self, elite: impl Iterator<Item = i32>) {
        let offsets: Vec<_> = elite.map(|weight| f64::from(weight) - self.mean).collect();
        let count = offsets.len() as f64;
        let variance = offsets.iter().map(|offset| offset * offset).sum::<f64>() / count;

        self.mean += offsets.iter().sum::<f64>() / count;
        self.deviation = ((1.0 - VARIANCE_RATE) * self.deviation.powi(2) + VARIANCE_RATE * variance).sqrt();
    }
}

/// Rewrites `file` after each round.
pub fn run(aim: &str, file: &str, rounds: u64) -> Result<(), String> {
    let fitness = match aim {
        "survival" => survival_fitness,
        "attack" => attack_fitness,
        _ => return Err("the aim is survival or attack".into()),
    };
    let mut normals = read_weights(file, Weights::parse)?.0.map(Normal::around);
    let mut random = Random::new(rounds, Stream::Decoration);

    for round in 0..rounds {
        let seed = FIRST_SEED + SEEDS_PER_ROUND * (round + ROUNDS_PER_RUN * rounds);
        let population: Vec<_> = (0..POPULATION)
            .map(|_| Weights(normals.each_ref().map(|normal| normal.draw(&mut random))))
            .collect();
        let mut trials = in_parallel(POPULATION, |index| {
            let weights = population[index as usize];
            Trial { weights, fitness: fitness(weights, seed) }
        });
        trials.sort_by(|one, other| other.fitness.total_cmp(&one.fitness));

        for (index, normal) in normals.iter_mut().enumerate() {
            normal.move_towards(trials[..ELITE].iter().map(|trial| trial.weights.0[index]));
        }
        let median = trials[trials.len() / 2].fitness;
        println!("round {round}: median {median:.3}, best {:.3}", trials[0].fitness);
        write_weights(file, &Weights(normals.each_ref().map(|normal| normal.mean.round() as i32)))?;
    }
    Ok(())
}

/// The mean lines on a low field, where games are short.
fn survival_fitness(weights: Weights, seed: u64) -> f64 {
    const GAMES: u64 = 80;
    let mut game = DropGame::new(&Setup::standard(Rules::Modern, 0).bricks, 10, 7);
    game.weights = weights;
    game.looks_ahead = false;

    let lines: u64 = (seed..seed + GAMES).map(|seed| game.play(seed, u64::MAX).lines).sum();
    lines as f64 / GAMES as f64
}

/// The attack per piece, over a game on an empty field and one on garbage. Topping out forfeits the rest.
fn attack_fitness(weights: Weights, seed: u64) -> f64 {
    const CLEAN_PIECES: u32 = 500;
    const GARBAGE_PIECES: u32 = 100;
    let clean = attack_sent(weights, seed, String::new(), CLEAN_PIECES);
    let on_garbage = attack_sent(weights, seed, garbage_board(seed), GARBAGE_PIECES);
    f64::from(clean + on_garbage) / f64::from(CLEAN_PIECES + GARBAGE_PIECES)
}

fn attack_sent(weights: Weights, seed: u64, board: String, pieces: u32) -> u32 {
    let mut run = Run::new(Setup {
        board,
        handling: BotController::handling(),
        mode: Mode::VERSUS,
        ..Setup::standard(Rules::Modern, seed)
    });
    let mut controller = BotController::new(Skill::with_weights(weights, 10), seed);
    play(&mut run, &mut controller, |game| game.tally().pieces >= pieces);
    run.game().tally().attack
}

/// Rows of garbage whose hole moves after every second row, and starts in another column each round.
fn garbage_board(seed: u64) -> String {
    const ROWS: usize = 9;
    const HOLE_STEP: usize = 7;
    let first_hole = (seed / SEEDS_PER_ROUND) as usize;

    let mut rows = Vec::new();
    for y in 0..ROWS {
        let hole = (first_hole + y / 2 * HOLE_STEP) % FIELD_WIDTH;
        rows.push(format!("{}.{}", "X".repeat(hole), "X".repeat(FIELD_WIDTH - 1 - hole)));
    }
    rows.join("/")
}
