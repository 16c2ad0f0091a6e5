//! Games of the engine against itself, kept as text for the fitting to learn from.
//!
//! A line is a game: its rule, its opening, and for each turn `best:score:played`.

use std::io::Write;

use super::{in_parallel, read_weights};
use crate::gomoku::engine::{Engine, Limits, balanced_opening};
use crate::gomoku::{Board, Game, Rule, Spot, format_moves, parse_moves};
use crate::random::{Random, Stream};

const BATCH: u64 = 20;

pub struct Turn {
    pub best: Spot,
    pub score: i32,
    pub played: Spot,
}

pub fn print(file: &str, games: u64, nodes: u64, seed: u64) -> Result<(), String> {
    let weights = read_weights(file)?;
    let written = in_parallel(games.div_ceil(BATCH), |batch| {
        let mut random = Random::new(seed << 32 | batch, Stream::Decoration);
        let rule = if random.below(10) == 0 { Rule::Renju } else { Rule::Freestyle };
        let mut engine = Engine::with_weights(rule, &weights, 1 << 19);
        let lines: String = (0..BATCH).map(|_| play(&mut engine, nodes, &mut random)).collect();
        std::io::stdout().lock().write_all(lines.as_bytes())
    });
    written.into_iter().collect::<Result<_, _>>().map_err(|error| error.to_string())
}

fn play(engine: &mut Engine, nodes: u64, random: &mut Random) -> String {
    let mut game = balanced_opening(engine, Board::DEFAULT_SIZE, 2 + random.below(5), [4, 400], random);
    let mut line = format!("{} {}", game.rule().id(), format_moves(game.moves()));
    while game.moves().len() < 110 {
        let mut search = |limits| engine.search(game.board(), game.to_move(), limits, &mut ());
        let Some(verdict) = search(Limits::nodes(nodes)) else { break };
        // A weaker move now and then shows the lopsided positions that a search meets at its leaves.
        let careless = Limits { noise: 300, seed: random.bits(), ..Limits::nodes(200) };
        let played = (random.below(8) == 0).then(|| search(careless)).flatten().unwrap_or(verdict).spot;
        line += &format!(" {}:{}:{played}", verdict.spot, verdict.score);
        if verdict.plies_to_five().is_some_and(|plies| plies <= 5) || game.play(played).is_err() {
            break;
        }
    }
    line + "\n"
}

pub fn parse(line: &str) -> Option<(Game, Vec<Turn>)> {
    let mut words = line.split(' ');
    let rule = words.next().and_then(|id| Rule::ALL.into_iter().find(|rule| rule.id() == id))?;
    let opening = Game::new(rule, Board::DEFAULT_SIZE).after(words.next()?).ok()?;
    let turn = |word: &str| {
        let [best, score, played] = word.split(':').collect::<Vec<_>>()[..] else { return None };
        Some(Turn {
            best: parse_moves(best).next()?.spot?,
            score: score.parse().ok()?,
            played: parse_moves(played).next()?.spot?,
        })
    };
    Some((opening, words.map(turn).collect::<Option<_>>()?))
}
