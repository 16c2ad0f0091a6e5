//! Tunes the blocks bot's weights by the cross-entropy method: draw some, play them, and move towards the best.

use super::{in_parallel, read_weights_with, write_weights};
use crate::blocks::bot::drop_game::DropGame;
use crate::blocks::bot::{BotController, Skill, Weights, play};
use crate::blocks::{Mode, Rules, Run, Setup};
use crate::random::{Random, Stream};

const DRAWN: u64 = 32;
const KEPT: usize = 8;
/// Benchmarks use seeds far below this.
const FIRST_SEED: u64 = 1 << 48;

/// Rewrites `file` after each round. A weight of 0 stays so.
pub fn tune(aim: &str, file: &str, rounds: u64) -> Result<(), String> {
    let merit = match aim {
        "survival" => survival,
        "attack" => attack,
        _ => return Err("the aim is survival or attack".into()),
    };
    let start = read_weights_with(file, Weights::parse)?;
    let (mut mean, mut random) = (start.0.map(f64::from), Random::new(rounds, Stream::Decoration));
    let mut spread = mean.map(|weight| if weight == 0.0 { 0.0 } else { 8.0 + weight.abs() * 0.3 });
    for round in 0..rounds {
        let mut bell = || (0..12).map(|_| random.below(1000) as f64 / 999.0).sum::<f64>() - 6.0;
        let mut draw =
            |_| Weights(std::array::from_fn(|index| (mean[index] + spread[index] * bell()).round() as i32));
        let (drawn, seed): (Vec<_>, _) =
            ((0..DRAWN).map(&mut draw).collect(), FIRST_SEED + 1000 * (round + 1000 * rounds));
        let mut results =
            in_parallel(DRAWN, |index| (merit(drawn[index as usize], seed), drawn[index as usize]));
        results.sort_by(|one, other| other.0.total_cmp(&one.0));
        for index in 0..mean.len() {
            let offsets =
                || results[..KEPT].iter().map(|(_, weights)| f64::from(weights.0[index]) - mean[index]);
            let (shift, square) = (
                offsets().sum::<f64>() / KEPT as f64,
                offsets().map(|offset| offset * offset).sum::<f64>() / KEPT as f64,
            );
            // Results are noisy, so the spread follows slowly.
            (mean[index], spread[index]) =
                (mean[index] + shift, (0.8 * spread[index].powi(2) + 0.2 * square).sqrt());
        }
        println!("round {round}: median {:.3}, best {:.3}", results[results.len() / 2].0, results[0].0);
        write_weights(file, &Weights(mean.map(|weight| weight.round() as i32)))?;
    }
    Ok(())
}

/// Mean lines on a low field, where games are short.
fn survival(weights: Weights, seed: u64) -> f64 {
    const GAMES: u64 = 80;
    let mut game = DropGame::new(&Setup::standard(Rules::Modern, 0).bricks, 10, 7);
    (game.weights, game.looks_ahead) = (weights, false);
    (seed..seed + GAMES).map(|seed| game.play(seed, u64::MAX).lines).sum::<u64>() as f64 / GAMES as f64
}

/// Attack a piece, in a quiet game and in one that starts buried, to which topping out adds nothing.
fn attack(weights: Weights, seed: u64) -> f64 {
    let buried = (0..9).map(|y| {
        format!("{}.{}", "X".repeat((seed as usize / 1000 + y / 2 * 7) % 10), "X".repeat(9))[..10].to_owned()
    });
    let games = [(String::new(), 500), (buried.collect::<Vec<_>>().join("/"), 100)].map(|(board, pieces)| {
        let setup = Setup {
            board,
            handling: BotController::handling(),
            mode: Mode::VERSUS,
            ..Setup::standard(Rules::Modern, seed)
        };
        let mut run = Run::new(setup);
        play(&mut run, &mut BotController::new(Skill::with_weights(weights, 10), seed), |game| {
            game.tally().pieces >= pieces
        });
        run.game().tally().attack
    });
    f64::from(games.iter().sum::<u32>()) / 600.0
}
