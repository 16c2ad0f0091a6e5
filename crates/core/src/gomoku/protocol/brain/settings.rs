//! What the manager's `INFO` lines allow: the rule, the time and the memory.

use std::collections::BTreeMap;

use crate::gomoku::Rule;
use crate::gomoku::engine::Limits;
use crate::gomoku::protocol::words::split_first_word;

const DEFAULT_TURN_MS: u64 = 5000;
/// A move gets no more than one part in this many of the match's time left.
const MOVES_AHEAD: u64 = 12;
/// Time is worth saving unless the match has enough left for so many whole turns.
const AMPLE_TURNS: u64 = 4 * MOVES_AHEAD;
/// Kept back from each move for the pipe and the scheduler, with one part in `MARGIN_DIVISOR` of its time.
const MARGIN_MS: u64 = 8;
const MARGIN_DIVISOR: u64 = 25;

/// What the program needs besides its transposition table.
const OTHER_MEMORY: u64 = 12 << 20;
/// A table that is far larger than a move can fill only costs page faults.
const TABLE_BYTES_PER_MS: u64 = 50_000;
const MIN_TABLE_BYTES: u64 = 4 << 20;
pub const MAX_TABLE_BYTES: u64 = 256 << 20;

pub struct Settings {
    pub rule: Rule,
    /// Whether to send a `MESSAGE` for each depth. A simple manager may take any line for the move, so it must ask.
    pub shows_detail: bool,
    turn_ms: u64,
    /// The manager sends 0 for a match that has no limit.
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    /// Whether `left_ms` is our own count, because we have moved since the manager last sent it.
    left_is_estimate: bool,
    max_memory: Option<u64>,
    /// As the manager has asked for it.
    table_bytes: Option<u64>,
    max_nodes: Option<u64>,
    max_depth: Option<u64>,
    /// For each key whose latest value was refused, why. `INFO` takes no reply, so these wait for a command that does.
    errors: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rule: Rule::Freestyle,
            shows_detail: false,
            turn_ms: DEFAULT_TURN_MS,
            match_ms: None,
            left_ms: None,
            left_is_estimate: false,
            max_memory: None,
            table_bytes: None,
            max_nodes: None,
            max_depth: None,
            errors: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// `setting` is a key in capitals and its value. An unknown key is ignored.
    pub fn set(&mut self, setting: &str) {
        let (key, value) = split_first_word(setting);
        self.errors.remove(key);
        if let Err(cause) = self.apply(key, value) {
            self.errors.insert(key.to_owned(), cause);
        }
    }

    /// Each error is reported once.
    pub fn take_errors(&mut self) -> Result<(), String> {
        let causes: Vec<String> = std::mem::take(&mut self.errors).into_values().collect();
        if causes.is_empty() { Ok(()) } else { Err(causes.join("; ")) }
    }

    fn apply(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = || match value.parse::<i64>() {
            Ok(number) => Ok(number.max(0) as u64),
            Err(_) => Err(format!("INFO {key} needs a whole number")),
        };
        match key {
            "TIMEOUT_TURN" => self.turn_ms = number()?,
            "TIMEOUT_MATCH" => self.match_ms = Some(number()?),
            "TIME_LEFT" => {
                self.left_ms = Some(number()?);
                self.left_is_estimate = false;
            }
            "MAX_MEMORY" => self.max_memory = limit(number()?),
            // These two are not in Gomocup's protocol, so a value that we cannot read is ignored as an unknown key is.
            "HASH_SIZE" if let Ok(kilobytes) = number() => {
                self.table_bytes = limit(kilobytes.saturating_mul(1 << 10))
            }
            "SHOW_DETAIL" if let Ok(detail) = number() => self.shows_detail = detail > 0,
            "MAX_NODE" => self.max_nodes = limit(number()?),
            "MAX_DEPTH" => self.max_depth = limit(number()?),
            "RULE" => self.rule = rule(number()?)?,
            _ => {}
        }
        Ok(())
    }

    /// None if the match has no limit.
    fn time_left(&self) -> Option<u64> {
        let left = self.left_ms.or(self.match_ms)?;
        let is_unlimited = left == 0 && self.match_ms == Some(0);
        if is_unlimited { None } else { Some(left) }
    }

    pub fn spend(&mut self, milliseconds: u64) {
        self.left_ms = self.time_left().map(|left| left.saturating_sub(milliseconds));
        self.left_is_estimate = true;
    }

    /// What was left of the last game says nothing about the next.
    pub fn start_game(&mut self) {
        if self.left_is_estimate {
            self.left_ms = None;
        }
    }

    /// The time for one move.
    pub fn budget_ms(&self) -> u64 {
        let allowed = match self.time_left() {
            Some(left) => self.turn_ms.min(left / MOVES_AHEAD),
            None => self.turn_ms,
        };
        allowed.saturating_sub(MARGIN_MS + allowed / MARGIN_DIVISOR)
    }

    /// Whether time that this move saves is of use to later ones.
    pub fn should_save_time(&self) -> bool {
        self.time_left().is_some_and(|left| left / AMPLE_TURNS < self.turn_ms)
    }

    pub fn table_bytes(&self) -> usize {
        let useful = self.turn_ms.saturating_mul(TABLE_BYTES_PER_MS).max(MIN_TABLE_BYTES);
        self.table_bytes.unwrap_or(useful).min(self.max_table_bytes() as u64) as usize
    }

    /// What the limits on memory leave for the transposition table.
    pub fn max_table_bytes(&self) -> usize {
        let left = self.max_memory.unwrap_or(u64::MAX).saturating_sub(OTHER_MEMORY);
        left.min(self.table_bytes.unwrap_or(u64::MAX)).min(MAX_TABLE_BYTES) as usize
    }

    pub fn limits(&self) -> Limits {
        let mut limits = Limits::nodes(self.max_nodes.unwrap_or(u64::MAX)).with_network();
        if let Some(depth) = self.max_depth {
            limits.depth = depth.min(limits.depth as u64) as i32;
        }
        limits
    }
}

/// The manager sends 0 for no limit.
fn limit(number: u64) -> Option<u64> {
    if number == 0 { None } else { Some(number) }
}

fn rule(number: u64) -> Result<Rule, String> {
    match number {
        0 => Ok(Rule::Freestyle),
        1 => Ok(Rule::Standard),
        // Yixin-Board's 2 is renju. To others it means a continuous game, which we do not play.
        2 | 4 | 5 => Ok(Rule::Renju),
        _ => Err(format!("rule {number} is not supported")),
    }
}
