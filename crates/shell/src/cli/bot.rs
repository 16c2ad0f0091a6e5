//! `brickstone bot`: the blocks bot on stdin and stdout, speaking TBP.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use super::failure::Failure;
use crate::blocks::bot::tbp::{Brain, Pause};
use crate::host;

/// Once so many lines wait for an answer, no more are read ahead.
const MAX_WAITING_LINES: usize = 32;

/// The lines that have been read and not answered, and the end of the input once it has come.
static WAITING_LINES: AtomicUsize = AtomicUsize::new(0);
/// Those of them that ask for a move.
static WAITING_REQUESTS: AtomicUsize = AtomicUsize::new(0);

/// Returns at `quit`, at the end of the input, or when stdout is closed.
pub fn run() -> Result<(), Failure> {
    // Another thread reads, so that a message ends a search at once.
    let (sender, lines) = sync_channel(MAX_WAITING_LINES);
    thread::Builder::new()
        .spawn(move || forward_lines(&sender))
        .map_err(|error| Failure::Input(format!("the bot cannot start: {error}")))?;

    let mut brain = Brain::new();
    let mut reply = Some(Brain::info());
    for number in 1.. {
        if reply.is_some_and(|reply| writeln!(std::io::stdout(), "{reply}").is_err()) || brain.has_quit {
            break;
        }
        brain.think(reason_to_pause);

        let Ok(line) = lines.recv() else { break };
        WAITING_LINES.fetch_sub(1, Ordering::SeqCst);
        WAITING_REQUESTS.fetch_sub(Brain::is_request_for_move(&line).into(), Ordering::SeqCst);
        reply = brain.answer(&line).unwrap_or_else(|cause| {
            Failure::Input(format!("message {number}: {cause}")).report();
            None
        });
    }
    Ok(())
}

fn reason_to_pause() -> Option<Pause> {
    if WAITING_LINES.load(Ordering::SeqCst) == 0 {
        None
    } else if WAITING_REQUESTS.load(Ordering::SeqCst) > 0 {
        Some(Pause::Asked)
    } else {
        Some(Pause::Message)
    }
}

fn forward_lines(sender: &SyncSender<String>) {
    while let Some(line) = host::read_line(&mut std::io::stdin().lock()) {
        WAITING_REQUESTS.fetch_add(Brain::is_request_for_move(&line).into(), Ordering::SeqCst);
        WAITING_LINES.fetch_add(1, Ordering::SeqCst);
        if sender.send(line).is_err() {
            return;
        }
    }
    WAITING_LINES.fetch_add(1, Ordering::SeqCst);
}
