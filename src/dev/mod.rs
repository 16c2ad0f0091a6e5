//! Tools for working on the game, behind the `dev` feature. They are not shipped, and promised to no one.

mod bot;
mod duel;
mod fit;
mod games;
mod lessons;
mod margins;
mod odds;
mod puzzles;

use std::fmt::Display;

use crate::gomoku::engine::weights::Weights;

const USAGE: &str = "dev takes: games FILE GAMES NODES SEED | fit FILE GAMES_FILE | margins FILE GAMES NODES \
    | duel FILE FILE GAMES NODES | levels LEVEL GAMES | odds GAMES NODES | puzzles GAMES \
    | bot survival|attack FILE ROUNDS";

pub fn run(arguments: &[String]) -> Result<(), String> {
    let number = |text: &str| text.parse::<u64>().map_err(|_| USAGE.to_owned());
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["games", file, games, nodes, seed] => {
            games::print(file, number(games)?, number(nodes)?, number(seed)?)
        }
        ["fit", file, games] => fit::run(file, games),
        ["margins", file, games, nodes] => margins::run(file, number(games)?, number(nodes)?),
        ["duel", one, other, games, nodes] => duel::weights([one, other], number(games)?, number(nodes)?),
        ["levels", level, games] => duel::levels(number(level)?, number(games)?),
        ["odds", games, nodes] => odds::print(number(games)?, number(nodes)?),
        ["puzzles", games] => puzzles::print(number(games)?),
        ["bot", aim, file, rounds] => bot::tune(aim, file, number(rounds)?),
        _ => Err(USAGE.to_owned()),
    }
}

/// The results of some pieces of work, shared between the cores.
fn in_parallel<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let (threads, work) = (std::thread::available_parallelism().map_or(1, usize::from), &work);
    std::thread::scope(|scope| {
        let share = |first: usize| {
            scope.spawn(move || (first as u64..count).step_by(threads).map(work).collect::<Vec<_>>())
        };
        (0..threads)
            .map(share)
            .collect::<Vec<_>>()
            .into_iter()
            .flat_map(|thread| thread.join().expect("no worker panics"))
            .collect()
    })
}

fn read_file(file: &str) -> Result<String, String> {
    std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))
}

fn read_weights_with<W>(file: &str, parse: impl Fn(&str) -> Option<W>) -> Result<W, String> {
    parse(&read_file(file)?).ok_or(format!("{file}: these are not weights"))
}

fn read_weights(file: &str) -> Result<Weights, String> {
    read_weights_with(file, Weights::parse)
}

fn write_weights(file: &str, weights: &impl Display) -> Result<(), String> {
    std::fs::write(file, weights.to_string()).map_err(|error| format!("{file}: {error}"))
}
