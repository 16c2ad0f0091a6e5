//! `brickstone engine`: the Gomoku engine on stdin and stdout.

use std::io::{BufRead, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::channel;
use std::time::Instant;

use crate::gomoku::protocol::{Brain, Clock};
use crate::host;

const LONGEST_LINE: u64 = 1 << 16;
/// A manager waits about a second after `END`.
const LAST_THOUGHT_MS: u64 = 500;

/// The numbers of the latest `YXSTOP` and `END` lines to be read, counted from 1.
static STOP: AtomicU64 = AtomicU64::new(0);
static END: AtomicU64 = AtomicU64::new(0);

struct CommandClock {
    line: u64,
    start: Instant,
}

impl Clock for CommandClock {
    fn milliseconds(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn is_interrupted(&self) -> bool {
        STOP.load(Ordering::Relaxed) > self.line
            || END.load(Ordering::Relaxed) > 0 && self.milliseconds() > LAST_THOUGHT_MS
    }
}

/// Managers start an engine with no arguments, and know it by this start to its name.
pub fn is_program_name(path: &std::path::Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-"))
}

/// Ends at `END`, at the end of the input, or when the manager stops listening.
pub fn run() {
    // A thread of its own reads on during a search, so that no command is lost and a stop is heard.
    let (sender, lines) = channel();
    std::thread::spawn(move || {
        for (number, line) in (1..).zip(std::iter::from_fn(read_line)) {
            match line.trim().to_ascii_uppercase().as_str() {
                "END" => return END.store(number, Ordering::Relaxed),
                "YXSTOP" => STOP.store(number, Ordering::Relaxed),
                _ => _ = sender.send((number, line)),
            }
        }
    });
    let mut brain = Brain::new(host::entropy());
    for (number, line) in lines {
        let reply = brain.answer(&line, &CommandClock { line: number, start: Instant::now() });
        if reply.is_some_and(|reply| writeln!(std::io::stdout(), "{reply}").is_err()) {
            return;
        }
    }
}

/// What lies past the limit of a line is passed over.
fn read_line() -> Option<String> {
    let (mut input, mut bytes) = (std::io::stdin().lock(), Vec::new());
    (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
