//! `brickstone engine`: the Gomoku engine on stdin and stdout.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Instant;

use super::failure::Failure;
use crate::gomoku::protocol::{Brain, Clock};
use crate::host;

/// Once the lines that wait for an answer take so much memory, no more are read ahead.
const MAX_WAITING_BYTES: usize = 2 << 20;
/// What a waiting line takes besides its text.
const LINE_OVERHEAD_BYTES: usize = 64;
const READER_STACK_BYTES: usize = 64 << 10;
/// The longest search once `END` has been read. A manager waits about a second for the engine to exit.
const MAX_SEARCH_MS_AFTER_END: u64 = 500;

/// The line number of the latest `YXSTOP`, or 0. It stops the searches of all earlier lines.
static LAST_STOP_LINE: AtomicU64 = AtomicU64::new(0);
static END_WAS_READ: AtomicBool = AtomicBool::new(false);
static WAITING_BYTES: AtomicUsize = AtomicUsize::new(0);

struct Line {
    /// From 1.
    number: u64,
    text: String,
}

impl Line {
    fn bytes(&self) -> usize {
        self.text.capacity() + LINE_OVERHEAD_BYTES
    }
}

/// Times the answer to one line.
struct LineClock {
    line_number: u64,
    start: Instant,
}

impl Clock for LineClock {
    fn milliseconds(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn is_interrupted(&self) -> bool {
        if LAST_STOP_LINE.load(Ordering::Relaxed) > self.line_number {
            return true;
        }
        END_WAS_READ.load(Ordering::Relaxed) && self.milliseconds() > MAX_SEARCH_MS_AFTER_END
    }

    fn send_now(&self, line: &str) {
        // If nobody is listening, sending the reply will show it.
        let _ = writeln!(std::io::stdout(), "{line}");
    }
}

/// Managers start an engine with no arguments. Piskvork wants its name to start with `pbrain-`, and Yixin-Board
/// wants it to be `engine`.
pub fn is_engine_name(program: &Path) -> bool {
    let name = program.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.starts_with("pbrain-") || name == "engine" || name == "engine.exe"
}

/// Returns at `END`, at the end of the input, or when stdout is closed.
pub fn run() -> Result<(), Failure> {
    host::share_one_heap();
    // Another thread reads, so that `YXSTOP` and `END` are seen during a search.
    let (sender, lines) = channel();
    let reader = thread::Builder::new()
        .stack_size(READER_STACK_BYTES)
        .spawn(move || forward_lines(&sender))
        .map_err(|error| Failure::Input(format!("the engine cannot start: {error}")))?;

    let mut brain = Brain::new(host::entropy());
    for line in lines {
        WAITING_BYTES.fetch_sub(line.bytes(), Ordering::Relaxed);
        reader.thread().unpark();

        let clock = LineClock { line_number: line.number, start: Instant::now() };
        if let Some(reply) = brain.answer(&line.text, &clock)
            && writeln!(std::io::stdout(), "{reply}").is_err()
        {
            break;
        }
    }
    Ok(())
}

fn forward_lines(sender: &Sender<Line>) {
    for number in 1.. {
        let Some(text) = host::read_line(&mut std::io::stdin().lock()) else { return };
        match text.trim().to_ascii_uppercase().as_str() {
            "END" => {
                END_WAS_READ.store(true, Ordering::Relaxed);
                return;
            }
            "YXSTOP" => LAST_STOP_LINE.store(number, Ordering::Relaxed),
            _ => send_when_there_is_room(Line { number, text }, sender),
        }
    }
}

fn send_when_there_is_room(line: Line, sender: &Sender<Line>) {
    while WAITING_BYTES.load(Ordering::Relaxed) > MAX_WAITING_BYTES {
        thread::park();
    }
    WAITING_BYTES.fetch_add(line.bytes(), Ordering::Relaxed);
    let _ = sender.send(line);
}
