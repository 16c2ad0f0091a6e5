//! Fits the scale that turns a score into a winning chance, on the engine's games against itself.

use super::in_parallel;
use super::lessons::chance;
use crate::gomoku::engine::{Engine, Limits, balanced_opening};
use crate::gomoku::{Board, Rule};
use crate::random::{Random, Stream};

pub fn print(games: u64, nodes: u64) -> Result<(), String> {
    let seen = in_parallel(games, |seed| play(seed, nodes)).concat();
    let loss = |unit: u32| {
        seen.iter()
            .map(|&(score, points)| f64::from(chance(score / unit as f32) - points).powi(2))
            .sum::<f64>()
    };
    let unit =
        (10..200).map(|step| 5 * step).min_by(|&one, &other| loss(one).total_cmp(&loss(other))).unwrap_or(1);
    println!("positions: {}\nodds_unit: {unit}", seen.len());
    for fifth in 0..5 {
        let pairs = seen.iter().map(|&(score, points)| (chance(score / unit as f32), points));
        let (foreseen, won): (Vec<_>, Vec<_>) =
            pairs.filter(|(chance, _)| ((chance * 5.0) as u32).min(4) == fifth).unzip();
        let [foreseen, won] = [foreseen, won].map(|all| all.iter().sum::<f32>() / all.len() as f32);
        println!("foreseen {foreseen:.2}: scored {won:.2}");
    }
    Ok(())
}

/// Each undecided score, with the points that its side went on to take.
fn play(seed: u64, nodes: u64) -> Vec<(f32, f32)> {
    let (mut random, mut engine) =
        (Random::new(seed, Stream::Decoration), Engine::new(Rule::Freestyle, 2 << 20));
    // Few tries, so that some openings are lopsided.
    let (mut game, mut scores) = (
        balanced_opening(&mut engine, Board::DEFAULT_SIZE, 3 + random.below(3), [2, 1000], &mut random),
        Vec::new(),
    );
    while game.outcome().is_none()
        && let Some(verdict) = engine.search(game.board(), game.to_move(), Limits::nodes(nodes), &mut ())
    {
        scores.extend(
            (verdict.depth > 0 && !verdict.is_decided()).then_some((verdict.score as f32, game.to_move())),
        );
        game.play(verdict.spot).expect("the move is legal");
    }
    scores
        .into_iter()
        .map(|(score, stone)| (score, game.winner().map_or(0.5, |winner| f32::from(winner == stone))))
        .collect()
}
