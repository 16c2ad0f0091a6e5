//! Tools for working on the game, behind the `dev` feature. They are not shipped, and may change at any time.

mod adam;
mod bot;
mod duel;
mod files;
mod fit;
mod games;
mod margins;
mod odds;
mod parallel;
mod puzzles;
mod samples;

const USAGE: &str = "dev takes: games FILE GAMES NODES SEED | fit FILE GAMES_FILE | margins FILE GAMES NODES \
    | duel FILE FILE GAMES NODES | levels LEVEL GAMES | odds GAMES NODES | puzzles GAMES \
    | bot survival|attack|score|dig|quads FILE ROUNDS | blocks-puzzles FOLDER | blocks-coach GAMES SEED";

pub fn run(arguments: &[String]) -> Result<(), String> {
    let words: Vec<_> = arguments.iter().map(String::as_str).collect();
    match words[..] {
        ["games", file, games, nodes, seed] => {
            games::run(file, number(games)?, number(nodes)?, number(seed)?)
        }
        ["fit", file, games_file] => fit::run(file, games_file),
        ["margins", file, games, nodes] => margins::run(file, number(games)?, number(nodes)?),
        ["duel", one, other, games, nodes] => {
            duel::compare_weights(one, other, number(games)?, number(nodes)?)
        }
        ["levels", level, games] => duel::compare_levels(number(level)?, number(games)?),
        ["odds", games, nodes] => {
            odds::run(number(games)?, number(nodes)?);
            Ok(())
        }
        ["puzzles", games] => puzzles::run(number(games)?),
        ["bot", aim, file, rounds] => bot::run(aim, file, number(rounds)?),
        ["blocks-puzzles", folder] => bot::puzzles::run(folder),
        ["blocks-coach", games, seed] => {
            bot::audit::run(number(games)?, number(seed)?);
            Ok(())
        }
        _ => Err(USAGE.to_owned()),
    }
}

fn number(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| USAGE.to_owned())
}
