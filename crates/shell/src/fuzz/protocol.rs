//! Fuzzes the Gomocup protocol and TBP.

use crate::blocks::bot::tbp;
use crate::gomoku::protocol::{Brain, Clock};

/// Cuts every search short.
struct InterruptedClock;

impl Clock for InterruptedClock {
    fn milliseconds(&self) -> u64 {
        1
    }

    fn send_now(&self, _: &str) {}

    fn is_interrupted(&self) -> bool {
        true
    }
}

pub fn fuzz(bytes: &[u8]) {
    let mut brain = Brain::new(0);
    for line in String::from_utf8_lossy(bytes).lines() {
        if let Some(reply) = brain.answer(line, &InterruptedClock) {
            // A manager takes any further line that is no message for the reply to its next command.
            let is_one_reply =
                !reply.contains('\n') || reply.split('\n').all(|line| line.starts_with("MESSAGE "));
            assert!(!reply.is_empty() && !reply.contains('\r') && is_one_reply, "{reply:?}");
        }
    }

    // Whatever went before, the engine still answers.
    brain.answer("DONE", &InterruptedClock);
    assert!(brain.answer("ABOUT", &InterruptedClock).is_some_and(|reply| reply.starts_with("name=")));
}

pub fn fuzz_tbp(bytes: &[u8]) {
    let mut brain = tbp::Brain::new();
    for line in String::from_utf8_lossy(bytes).lines() {
        let _ = brain.answer(line);
    }
    assert!(brain.answer(r#"{"type":"suggest"}"#).is_ok_and(|reply| reply.is_some()));
}
