//! Self-play games, kept as text for the fitting to learn from.
//!
//! A line is a game: its rule, its opening, and for each turn `best:score:played`.

use std::io::Write;

use super::model::Model;
use crate::dev::parallel::in_parallel;
use crate::gomoku::engine::{Engine, Limits, OpeningEffort, balanced_opening};
use crate::gomoku::{Board, Game, Rule, Spot, format_moves, parse_moves};
use crate::random::{Random, Stream};

/// The games of a batch share an engine and a rule.
const BATCH_GAMES: u64 = 20;
const RENJU_ONE_IN: usize = 5;
const TABLE_BYTES: usize = 1 << 19;
const OPENING_TRIES: u64 = 6;
const OPENING_NODES: u64 = 300;
const MAX_MOVES: usize = 110;
/// A game is cut short once a five is this near.
const MIN_PLIES_TO_FIVE: i32 = 5;

// A careless move now and then leads to the lopsided positions that a search meets at its leaves.
const CARELESS_ONE_IN: usize = 8;
const CARELESS_NODES: u64 = 200;
const CARELESS_NOISE: i32 = 300;

pub struct SelfPlayGame {
    pub opening: Game,
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub best: Spot,
    pub score: i32,
    pub played: Spot,
}

pub fn run(file: &str, games: u64, nodes: u64, seed: u64) -> Result<(), String> {
    let model = Model::read(file)?;
    let written = in_parallel(games.div_ceil(BATCH_GAMES), |batch| {
        let lines = play_batch(&model, nodes, (seed << 32) | batch);
        std::io::stdout().lock().write_all(lines.as_bytes())
    });
    written.into_iter().collect::<Result<(), _>>().map_err(|error| error.to_string())
}

fn play_batch(model: &Model, nodes: u64, seed: u64) -> String {
    let mut random = Random::new(seed, Stream::Decoration);
    let rule = if random.below(RENJU_ONE_IN) == 0 { Rule::Renju } else { Rule::Freestyle };
    let mut engine = model.engine(rule, TABLE_BYTES);
    (0..BATCH_GAMES).map(|_| play_game(&mut engine, model.limits(nodes), &mut random)).collect()
}

/// Returns the game's line of text.
fn play_game(engine: &mut Engine, limits: Limits, random: &mut Random) -> String {
    let opening_stones = 2 + random.below(5);
    let effort = OpeningEffort { tries: OPENING_TRIES, limits: Limits { nodes: OPENING_NODES, ..limits } };
    let mut game = balanced_opening(engine, Board::DEFAULT_SIZE, opening_stones, effort, random);
    let mut line = format!("{} {}", game.rule().id(), format_moves(game.moves()));

    while game.moves().len() < MAX_MOVES {
        let mut search = |limits| engine.search(game.board(), game.to_move(), limits, &mut ());
        let Some(best) = search(limits) else { break };

        let mut played = best.spot;
        let careless = Limits { noise: CARELESS_NOISE, seed: random.bits(), nodes: CARELESS_NODES, ..limits };
        if random.below(CARELESS_ONE_IN) == 0
            && let Some(result) = search(careless)
        {
            played = result.spot;
        }
        line += &format!(" {}:{}:{played}", best.spot, best.score);

        let is_nearly_over = best.plies_to_five().is_some_and(|plies| plies <= MIN_PLIES_TO_FIVE);
        if is_nearly_over || game.play(played).is_err() {
            break;
        }
    }
    line + "\n"
}

impl SelfPlayGame {
    pub fn parse(line: &str) -> Option<SelfPlayGame> {
        let mut words = line.split(' ');
        let rule_id = words.next()?;
        let rule = Rule::ALL.into_iter().find(|rule| rule.id() == rule_id)?;
        let opening = Game::new(rule, Board::DEFAULT_SIZE).after(words.next()?).ok()?;
        let turns = words.map(Turn::parse).collect::<Option<_>>()?;
        Some(SelfPlayGame { opening, turns })
    }
}

impl Turn {
    fn parse(word: &str) -> Option<Turn> {
        let parts: Vec<_> = word.split(':').collect();
        let [best, score, played] = parts[..] else { return None };
        Some(Turn { best: parse_spot(best)?, score: score.parse().ok()?, played: parse_spot(played)? })
    }
}

fn parse_spot(text: &str) -> Option<Spot> {
    parse_moves(text).next()?.spot
}
