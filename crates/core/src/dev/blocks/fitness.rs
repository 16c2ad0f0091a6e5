//! How well some weights serve each aim. Higher is better. The games are played on the bot's own view, with no keys.

use crate::blocks::bot::drop_game::DropGame;
use crate::blocks::bot::search::{BeamSearch, SearchLimits};
use crate::blocks::bot::{BotView, Plan, Weights};
use crate::blocks::movement::bitboard::Bitboard;
use crate::blocks::{BrickId, Clear, Game, Letter, Rules, Setup};
use crate::random::{Random, Stream};

const COLUMNS: usize = 10;
const LIMITS: SearchLimits = SearchLimits { width: 12, depth: 6, uses_hold: true };

struct Simulation {
    start: BotView,
    view: BotView,
    weights: Weights,
    has_bag: bool,
    bag: Vec<BrickId>,
    bricks: Random,
}

impl Simulation {
    fn new(rules: Rules, weights: Weights, seed: u64) -> Simulation {
        let start = BotView::of_any_moment(&Game::new(Setup::standard(rules, seed)));
        let bricks = Random::new(seed, Stream::Seeds);
        Simulation {
            view: start.clone(),
            start,
            weights,
            has_bag: rules == Rules::Modern,
            bag: Vec::new(),
            bricks,
        }
    }

    /// Places a brick. None if it topped out, and then the field is empty again.
    fn step(&mut self) -> Option<(Plan, Clear)> {
        let Some(line) = BeamSearch::new(&self.view, self.weights, LIMITS).best_line() else {
            self.view = self.start.clone();
            return None;
        };
        let clear = self.view.play(line.plans[0]);
        while self.view.queue.len() < self.start.queue.len() {
            if self.bag.is_empty() || !self.has_bag {
                self.bag = (0..Letter::ALL.len() as BrickId).collect();
                self.bricks.shuffle(&mut self.bag);
            }
            self.view.queue.extend(self.bag.pop());
        }
        Some((line.plans[0], clear))
    }

    fn raise_garbage(&mut self, count: u32, hole: usize) {
        let mut rows = vec![self.view.board.full_row() & !(1 << hole); count as usize];
        rows.extend(self.view.board.rows());
        self.view.board = Bitboard::new(COLUMNS as i32, &rows);
    }

    /// Topping out is too rare to steer by alone, so coming near it costs too.
    fn risk(&self, safe_height: i32) -> f64 {
        f64::from((self.view.board.height() - safe_height).max(0).pow(2))
    }
}

/// The mean lines on a low field, where games are short.
pub fn survival(weights: Weights, seed: u64) -> f64 {
    const GAMES: u64 = 80;
    let mut game = DropGame::new(&Setup::standard(Rules::Modern, 0).bricks, COLUMNS as i32, 7);
    game.weights = weights;
    game.looks_ahead = false;

    let lines: u64 = (seed..seed + GAMES).map(|seed| game.play(seed, u64::MAX).lines).sum();
    lines as f64 / GAMES as f64
}

/// The rows sent for each brick, under the unannounced attacks of a strong rival, less the risk.
pub fn attack(weights: Weights, seed: u64) -> f64 {
    const BRICKS: u32 = 400;
    const ATTACKS: [u32; 10] = [1, 1, 2, 4, 5, 5, 5, 5, 6, 7];
    const ATTACK_PERCENT: usize = 17;
    const MAX_RISING: u32 = 8;
    const TOP_OUT_COST: f64 = 20.0;
    const RISK_COST: f64 = 0.02;

    let mut game = Simulation::new(Rules::Modern, weights, seed);
    let mut rival = Random::new(seed, Stream::Garbage);
    // The rows and the hole of each attack that has yet to rise.
    let mut incoming: Vec<(u32, usize)> = Vec::new();
    let mut total = 0.0;
    for _ in 0..BRICKS {
        if rival.below(100) < ATTACK_PERCENT {
            incoming.push((ATTACKS[rival.below(ATTACKS.len())], rival.below(COLUMNS)));
        }
        let Some((_, clear)) = game.step() else {
            incoming.clear();
            total -= TOP_OUT_COST;
            continue;
        };
        let mut room = if clear.lines == 0 { MAX_RISING } else { clear.attack };
        for (rows, hole) in &mut incoming {
            let taken = room.min(*rows);
            room -= taken;
            *rows -= taken;
            if clear.lines == 0 {
                game.raise_garbage(taken, *hole);
            }
        }
        incoming.retain(|&(rows, _)| rows > 0);
        total += f64::from(clear.attack) - RISK_COST * game.risk(11);
    }
    total / f64::from(BRICKS)
}

/// The points for each brick on an undisturbed field, less the risk. Holes cost too, because this play is what is taught.
pub fn score(weights: Weights, seed: u64) -> f64 {
    const BRICKS: u32 = 300;
    const TOP_OUT_COST: f64 = 10_000.0;
    const RISK_COST: f64 = 5.0;
    const HOLE_COST: f64 = 10.0;

    let scoring = &Rules::Modern.ruleset().scoring;
    let mut game = Simulation::new(Rules::Modern, weights, seed);
    let mut total = 0.0;
    for _ in 0..BRICKS {
        total += game.step().map_or(-TOP_OUT_COST, |(_, clear)| scoring.points(clear, 1, 1) as f64);
        total -= RISK_COST * game.risk(9) + HOLE_COST * f64::from(game.view.board.hole_count());
    }
    total / f64::from(BRICKS)
}

/// The rows of garbage cleared for each brick, in a Dig that never ends.
pub fn dig(weights: Weights, seed: u64) -> f64 {
    const BRICKS: u32 = 200;
    const ROWS: i32 = 10;

    let mut game = Simulation::new(Rules::Modern, weights, seed);
    let mut holes = Random::new(seed, Stream::Garbage);
    let mut hole = 0;
    let mut is_due = true;
    let mut dug = 0;
    for _ in 0..BRICKS {
        while is_due && game.view.rows_to_dig < ROWS {
            hole = (hole + 1 + holes.below(COLUMNS - 1)) % COLUMNS;
            game.raise_garbage(1, hole);
            game.view.rows_to_dig += 1;
        }
        let before = game.view.rows_to_dig;
        let Some((_, clear)) = game.step() else { break };
        dug += before - game.view.rows_to_dig;
        is_due = clear.lines == 0 || game.view.rows_to_dig == 0;
    }
    f64::from(dug) / f64::from(BRICKS)
}

/// The points for each brick under the Retro rules, less the risk and what is hard for a person at speed.
pub fn quads(weights: Weights, seed: u64) -> f64 {
    const BRICKS: u32 = 2500;
    const TOP_OUT_COST: f64 = 10_000.0;
    const RISK_COST: f64 = 3.0;
    const TUCK_COST: f64 = 100.0;

    let scoring = &Rules::Retro.ruleset().scoring;
    let mut game = Simulation::new(Rules::Retro, weights, seed);
    let mut total = 0.0;
    for _ in 0..BRICKS {
        total += match game.step() {
            Some((plan, clear)) if plan.placement.is_tuck => scoring.points(clear, 0, 0) as f64 - TUCK_COST,
            Some((_, clear)) => scoring.points(clear, 0, 0) as f64,
            None => -TOP_OUT_COST,
        };
        total -= RISK_COST * game.risk(9);
    }
    total / f64::from(BRICKS)
}
