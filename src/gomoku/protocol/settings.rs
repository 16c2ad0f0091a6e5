//! What the manager's `INFO` lines allow: the rule, the time and the memory.

use crate::gomoku::Rule;
use crate::gomoku::engine::Limits;

/// What the program needs besides its hash table.
const OTHER_MEMORY: u64 = 12 << 20;
/// A move gets no more than one part in this many of the match's time left.
const MOVES_AHEAD: u64 = 12;

/// Apart from the turn's time, a limit of 0 is none.
pub struct Settings {
    pub rule: Rule,
    turn_ms: u64,
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    /// A move has been made since the manager last told the time left.
    is_own_count: bool,
    memory: u64,
    nodes: u64,
    depth: u64,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rule: Rule::Freestyle,
            turn_ms: 5000,
            match_ms: None,
            is_own_count: false,
            left_ms: None,
            memory: 0,
            nodes: 0,
            depth: 0,
        }
    }
}

impl Settings {
    pub fn set(&mut self, setting: &str) -> Result<(), String> {
        let (key, value) = setting.split_once(char::is_whitespace).unwrap_or((setting, ""));
        let number = || {
            value
                .trim()
                .parse::<i64>()
                .map(|number| number.max(0) as u64)
                .map_err(|_| format!("INFO {key} needs a whole number"))
        };
        match key {
            "TIMEOUT_TURN" => self.turn_ms = number()?,
            "TIMEOUT_MATCH" => self.match_ms = Some(number()?),
            "TIME_LEFT" => (self.left_ms, self.is_own_count) = (Some(number()?), false),
            "MAX_MEMORY" => self.memory = number()?,
            "MAX_NODE" => self.nodes = number()?,
            "MAX_DEPTH" => self.depth = number()?,
            "RULE" => {
                self.rule = match number()? {
                    0 => Rule::Freestyle,
                    1 => Rule::Standard,
                    // Yixin-Board's 2 is renju. To others it means a continuous game, which we do not play.
                    2 | 4 | 5 => Rule::Renju,
                    other => return Err(format!("rule {other} is not supported")),
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// None if the match has no limit.
    fn time_left(&self) -> Option<u64> {
        self.left_ms.or(self.match_ms).filter(|&left| left > 0 || self.match_ms != Some(0))
    }

    pub fn spend(&mut self, milliseconds: u64) {
        self.left_ms = self.time_left().map(|left| left.saturating_sub(milliseconds));
        self.is_own_count = true;
    }

    /// What was left of the last game says nothing about the next.
    pub fn start_game(&mut self) {
        self.left_ms.take_if(|_| self.is_own_count);
    }

    /// The time for one move, less a margin for the pipe and the scheduler.
    pub fn budget_ms(&self) -> u64 {
        let allowed = self.turn_ms.min(self.time_left().map_or(u64::MAX, |left| left / MOVES_AHEAD));
        allowed.saturating_sub(8 + allowed / 25)
    }

    /// Time that this move saves is of use to later ones.
    pub fn is_thrifty(&self) -> bool {
        self.time_left().is_some_and(|left| left / (4 * MOVES_AHEAD) < self.turn_ms)
    }

    pub fn hash_bytes(&self) -> usize {
        let allowed = if self.memory == 0 { u64::MAX } else { self.memory.saturating_sub(OTHER_MEMORY) };
        // A table far larger than a move can fill only costs page faults.
        self.turn_ms.saturating_mul(50_000).clamp(4 << 20, 256 << 20).min(allowed) as usize
    }

    pub fn limits(&self) -> Limits {
        let limits = Limits::nodes(if self.nodes == 0 { u64::MAX } else { self.nodes });
        Limits {
            depth: if self.depth == 0 { limits.depth } else { self.depth.min(limits.depth as u64) as i32 },
            ..limits
        }
    }
}
