//! Prints how the coach of blocks does on games whose truth is known.

use crate::blocks::bot::Skill;
use crate::blocks::coach::audit;
use crate::dev::parallel::in_parallel;

/// A weaker player, whose other slips compete with the planted one.
const WEAKER_LEVEL: u32 = 5;

pub fn run(games: u64, first_seed: u64) {
    let own_games = in_parallel(games, |index| audit::own_game(first_seed + index));
    let (marked, bricks): (Vec<_>, Vec<_>) = own_games.into_iter().unzip();
    println!("own games: {} of {} bricks marked", marked.iter().sum::<usize>(), bricks.iter().sum::<usize>());
    for level in [Skill::LEVELS, WEAKER_LEVEL] {
        let found = in_parallel(games, |index| audit::finds_blunder(first_seed + index, level));
        println!(
            "level {level}: the blunder is the worst slip in {} of {games}",
            found.iter().filter(|&&found| found).count()
        );
    }
}
