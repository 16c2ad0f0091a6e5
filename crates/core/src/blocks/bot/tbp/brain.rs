//! Our bot's end of the protocol. It thinks between messages, as widely as the game has lately left it time for.

use std::cell::Cell;

use super::message::{COLUMNS, FromBot, Move, ROWS, Start, ToBot, to_line};
use crate::blocks::bot::search::{BeamSearch, SearchLimits};
use crate::blocks::bot::{BotView, Plan, Skill};
use crate::blocks::movement::bitboard::Bitboard;
use crate::blocks::rules::scoring::Streaks;
use crate::blocks::{BrickId, Game, Letter, Mode, Rules, Setup};

/// A search this narrow is always finished, so that a game which leaves no time still gets a good move.
const MIN_WIDTH: usize = 10;
/// This bounds the time and the memory that go into one move.
const MAX_WIDTH: usize = 2000;
/// Only so many bricks of a long queue are searched.
const MAX_DEPTH: usize = 8;
/// Far longer than any game shows.
const MAX_QUEUE_LENGTH: usize = 1000;
/// No combo is worth more beyond this.
const MAX_COMBO: u32 = 100;

/// Why thinking should end.
#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    /// The game wants its move.
    Asked,
    /// Some other message has come.
    Message,
}

pub struct Brain {
    setup: Setup,
    /// None while it is stopped.
    view: Option<BotView>,
    /// The width of the next search.
    width: usize,
    /// The best move so far in this position, with the width of the search that found it.
    best: Option<(Option<Plan>, usize)>,
    pub has_quit: bool,
}

impl Default for Brain {
    fn default() -> Brain {
        Brain::new()
    }
}

impl Brain {
    pub fn new() -> Brain {
        let setup = Setup { mode: Mode::VERSUS, ..Setup::standard(Rules::Modern, 0) };
        Brain { setup, view: None, width: Skill::best(0).limits.width, best: None, has_quit: false }
    }

    /// The first line that a bot writes.
    pub fn info() -> String {
        to_line(&FromBot::Info {
            name: "Brickstone",
            version: env!("CARGO_PKG_VERSION"),
            author: "The Brickstone authors",
            features: [],
        })
    }

    pub fn is_request_for_move(line: &str) -> bool {
        line.contains("suggest") && matches!(serde_json::from_str(line), Ok(ToBot::Suggest))
    }

    /// Returns the reply, if the message has one. After an error that names the position, it has no move until a `start`.
    pub fn answer(&mut self, line: &str) -> Result<Option<String>, String> {
        if line.trim().is_empty() {
            return Ok(None);
        }
        match serde_json::from_str(line).map_err(|error| error.to_string())? {
            ToBot::Rules {} => return Ok(Some(to_line(&FromBot::Ready))),
            ToBot::Suggest => return Ok(Some(to_line(&FromBot::Suggestion { moves: self.suggest() }))),
            ToBot::Start(start) => {
                self.view = None;
                self.view = Some(self.read_start(&start)?);
            }
            ToBot::Play { r#move } => {
                let Some(mut view) = self.view.take() else { return Ok(None) };
                view.play(
                    r#move.to_plan(&view).ok_or("the move's brick is not on offer, or has no room there")?,
                );
                self.view = Some(view);
            }
            ToBot::NewPiece { piece } => {
                let Some(mut view) = self.view.take() else { return Ok(None) };
                view.queue.push(self.brick(piece)?);
                self.view = Some(check_queue(view)?);
            }
            ToBot::Stop => self.view = None,
            ToBot::Quit => self.has_quit = true,
            ToBot::Unknown => return Ok(None),
        }
        self.best = None;
        Ok(None)
    }

    fn brick(&self, letter: char) -> Result<BrickId, String> {
        let brick = Letter::from_char(letter).and_then(|letter| self.setup.find_brick(letter));
        brick.ok_or(format!("{letter:?} is none of I, O, T, S, Z, J and L"))
    }

    fn read_start(&self, start: &Start) -> Result<BotView, String> {
        if start.board.len() > ROWS || start.board.iter().any(|row| row.len() != COLUMNS) {
            return Err(format!("the board is not up to {ROWS} rows of {COLUMNS} cells"));
        }
        let bits = |row: &Vec<Option<char>>| {
            row.iter().rev().fold(0, |bits, cell| 2 * bits + u64::from(cell.is_some()))
        };
        let mut rows: Vec<u64> = start.board.iter().map(bits).collect();
        while rows.last() == Some(&0) {
            rows.pop();
        }

        let mut view = BotView {
            board: Bitboard::new(COLUMNS as i32, &rows),
            queue: start.queue.iter().map(|&letter| self.brick(letter)).collect::<Result<_, _>>()?,
            held: start.hold.map(|letter| self.brick(letter)).transpose()?,
            streaks: Streaks { clears: start.combo.min(MAX_COMBO), last_was_difficult: start.back_to_back },
            ..BotView::of_any_moment(&Game::new(self.setup.clone()))
        };
        // The protocol's rules are plain SRS.
        view.physics.has_half_turns = false;
        check_queue(view)
    }

    /// Searches ever more widely, until `pause` gives a reason to stop or there is no more to gain.
    pub fn think(&mut self, pause: impl Fn() -> Option<Pause>) {
        while self.view.is_some() && pause().is_none() {
            let width = match self.best {
                None => self.width,
                Some((_, MAX_WIDTH)) => return,
                Some((_, width)) => (2 * width).min(MAX_WIDTH),
            };
            let reason = Cell::new(None);
            let (plan, depth) = self.search(width, || {
                reason.set(pause());
                reason.get().is_some()
            });

            // The width settles where about one first search in five is cut short.
            match reason.get() {
                None => {
                    self.width = (width + width / 50 + 1).min(MAX_WIDTH);
                    self.best = Some((plan, width));
                }
                Some(Pause::Asked) if self.best.is_none() => {
                    self.width = (width * 9 / 10).max(MIN_WIDTH);
                    if depth + 1 >= Skill::best(0).limits.depth {
                        self.best = Some((plan, width));
                    }
                }
                Some(_) => {}
            }
        }
    }

    /// The first move of the best line, and the length of that line.
    fn search(&self, width: usize, is_interrupted: impl Fn() -> bool) -> (Option<Plan>, usize) {
        let Some(view) = &self.view else { return (None, 0) };
        let limits = SearchLimits { width, depth: MAX_DEPTH, uses_hold: true };
        let line = BeamSearch::new(view, view.aim.weights(), limits).best_line_until(is_interrupted);
        line.map_or((None, 0), |line| (Some(line.plans[0]), line.plans.len()))
    }

    fn suggest(&self) -> Vec<Move> {
        let plan = self.best.map_or_else(|| self.search(MIN_WIDTH, || false).0, |(plan, _)| plan);
        let (Some(plan), Some(view)) = (plan, &self.view) else { return Vec::new() };
        Move::new(plan.placement, view).into_iter().collect()
    }
}

fn check_queue(view: BotView) -> Result<BotView, String> {
    if view.queue.len() > MAX_QUEUE_LENGTH {
        return Err(format!("the queue is over the limit of {MAX_QUEUE_LENGTH} pieces"));
    }
    Ok(view)
}
