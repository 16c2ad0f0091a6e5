//! A run's inputs as one line of text, such as `12L3l20Dd`.
//!
//! Each input is a letter. A number before it is the ticks since the previous input.

use std::ops::Range;

use crate::blocks::{Action, Input, ReplayEvent};

/// The capital presses and the small letter releases.
pub const ACTION_LETTERS: [(Action, char); 8] = [
    (Action::Left, 'L'),
    (Action::Right, 'R'),
    (Action::SoftDrop, 'S'),
    (Action::Drop, 'D'),
    (Action::Clockwise, 'C'),
    (Action::Anticlockwise, 'A'),
    (Action::HalfTurn, 'F'),
    (Action::Hold, 'H'),
];
/// Changes to the next handling in the run's list.
const NEXT_HANDLING: char = 'N';
const CHARGE: char = 'G';
const GARBAGE: char = 'U';
const WIN: char = 'W';

/// The number of inputs, without parsing them.
pub fn count(written: &str) -> usize {
    written.bytes().filter(u8::is_ascii_alphabetic).count()
}

pub fn write(inputs: &[Input]) -> String {
    let mut written = String::new();
    let mut previous_tick = 0;
    for input in inputs {
        if input.tick > previous_tick {
            written += &(input.tick - previous_tick).to_string();
            previous_tick = input.tick;
        }
        if let Some(letter) = event_to_letter(input.event) {
            written.push(letter);
        }
    }
    written
}

/// None if the text is malformed, goes past `last_tick`, or changes the handling too often.
pub fn parse(written: &str, last_tick: u32, max_handling_changes: u32) -> Option<Vec<Input>> {
    let mut inputs = Vec::new();
    let mut tick: u32 = 0;
    let mut unused_handlings = 0..max_handling_changes;
    for entry in written.split_inclusive(|character: char| !character.is_ascii_digit()) {
        let (wait, letter) = entry.split_at_checked(entry.len() - 1)?;
        if !wait.is_empty() {
            tick = tick.checked_add(wait.parse().ok()?)?;
        }
        if tick > last_tick {
            return None;
        }
        let event = event_from_letter(letter.chars().next()?, &mut unused_handlings)?;
        inputs.push(Input { tick, event });
    }
    Some(inputs)
}

fn event_to_letter(event: ReplayEvent) -> Option<char> {
    match event {
        ReplayEvent::Press(action) => action_to_letter(action),
        ReplayEvent::Release(action) => action_to_letter(action).map(|letter| letter.to_ascii_lowercase()),
        ReplayEvent::Handling(_) => Some(NEXT_HANDLING),
        ReplayEvent::Charge => Some(CHARGE),
        ReplayEvent::Garbage => Some(GARBAGE),
        ReplayEvent::Win => Some(WIN),
    }
}

fn event_from_letter(letter: char, unused_handlings: &mut Range<u32>) -> Option<ReplayEvent> {
    match letter {
        NEXT_HANDLING => unused_handlings.next().map(ReplayEvent::Handling),
        CHARGE => Some(ReplayEvent::Charge),
        GARBAGE => Some(ReplayEvent::Garbage),
        WIN => Some(ReplayEvent::Win),
        'a'..='z' => action_from_letter(letter.to_ascii_uppercase()).map(ReplayEvent::Release),
        _ => action_from_letter(letter).map(ReplayEvent::Press),
    }
}

fn action_to_letter(action: Action) -> Option<char> {
    ACTION_LETTERS.iter().find(|&&(known, _)| known == action).map(|&(_, letter)| letter)
}

fn action_from_letter(letter: char) -> Option<Action> {
    ACTION_LETTERS.iter().find(|&&(_, known)| known == letter).map(|&(action, _)| action)
}
