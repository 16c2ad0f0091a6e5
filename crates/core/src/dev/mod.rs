//! Tools for working on the game, behind the `dev` feature. They are not shipped, and may change at any time.

mod blocks;
mod files;
mod gomoku;
mod parallel;

use gomoku::{duel, fit, games, margins, network, odds, puzzles};

use crate::gomoku::Rule;

const USAGE: &str = "dev takes: games FILE GAMES NODES SEED | fit FILE GAMES_FILE | train FILE RULE GAMES_FILE STEPS \
    | margins FILE GAMES NODES | duel FILE FILE RULE GAMES NODES | levels LEVEL GAMES | odds FILE GAMES NODES | puzzles GAMES \
    | bot survival|attack|score|dig|quads FILE ROUNDS | blocks-puzzles FOLDER | blocks-coach GAMES SEED";

pub fn run(arguments: &[String]) -> Result<(), String> {
    let words: Vec<_> = arguments.iter().map(String::as_str).collect();
    match words[..] {
        ["games", file, games, nodes, seed] => {
            games::run(file, number(games)?, number(nodes)?, number(seed)?)
        }
        ["fit", file, games_file] => fit::run(file, games_file),
        ["margins", file, games, nodes] => margins::run(file, number(games)?, number(nodes)?),
        ["train", file, rule_id, games_file, steps] => {
            network::run(file, rule(rule_id)?, games_file, number(steps)?)
        }
        ["duel", one, other, rule_id, games, nodes] => {
            duel::compare_models(one, other, rule(rule_id)?, number(games)?, number(nodes)?)
        }
        ["levels", level, games] => duel::compare_levels(number(level)?, number(games)?),
        ["odds", file, games, nodes] => odds::run(file, number(games)?, number(nodes)?),
        ["puzzles", games] => puzzles::run(number(games)?),
        ["bot", aim, file, rounds] => blocks::run(aim, file, number(rounds)?),
        ["blocks-puzzles", folder] => blocks::puzzles::run(folder),
        ["blocks-coach", games, seed] => {
            blocks::audit::run(number(games)?, number(seed)?);
            Ok(())
        }
        _ => Err(USAGE.to_owned()),
    }
}

fn number(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| USAGE.to_owned())
}

fn rule(id: &str) -> Result<Rule, String> {
    Rule::ALL.into_iter().find(|rule| rule.id() == id).ok_or_else(|| USAGE.to_owned())
}
