//! Reads gamepads through gilrs, on a thread that sleeps until one is plugged in or pressed.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use gilrs::{Axis, Button, EventType, GamepadId, GilrsBuilder};

use super::waker::Waker;
use crate::input::{PadButton, PadChange, Signal, Stick};

/// Keeps a lasting error from becoming a busy loop.
const RETRY_DELAY: Duration = Duration::from_millis(10);

/// Starts the thread. If the system offers no gamepads, nothing ever arrives.
pub fn listen(wake: Waker) -> Receiver<Signal> {
    let (sender, signals) = channel();
    let _ = thread::Builder::new().spawn(move || forward_events(&sender, &wake));
    signals
}

fn forward_events(sender: &Sender<Signal>, wake: &Waker) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };

    // Pads that are plugged in already get their numbers without a signal.
    let mut pads = Pads::default();
    for (id, _) in gilrs.gamepads() {
        pads.find_or_add(id);
    }

    loop {
        let Some(event) = gilrs.next_event_blocking(None) else {
            thread::sleep(RETRY_DELAY);
            continue;
        };
        let pad = pads.find_or_add(event.id);
        for change in pads.translate(pad, event.event) {
            if sender.send(Signal::Gamepad { pad, change }).is_err() {
                return;
            }
            wake();
        }
    }
}

struct Pad {
    id: GamepadId,
    stick: Stick,
}

/// The pads by number. Each keeps its number while it is plugged in.
#[derive(Default)]
struct Pads(Vec<Option<Pad>>);

impl Pads {
    /// Returns the pad's number. A new pad takes the lowest that is free.
    fn find_or_add(&mut self, id: GamepadId) -> usize {
        if let Some(number) = self.0.iter().position(|slot| slot.as_ref().is_some_and(|pad| pad.id == id)) {
            return number;
        }
        let number = self.0.iter().position(Option::is_none).unwrap_or(self.0.len());
        if number == self.0.len() {
            self.0.push(None);
        }
        self.0[number] = Some(Pad { id, stick: Stick::default() });
        number
    }

    fn translate(&mut self, number: usize, event: EventType) -> Vec<PadChange> {
        let Some(pad) = &mut self.0[number] else { return Vec::new() };
        match event {
            EventType::Connected => vec![PadChange::Connected],
            EventType::Disconnected => {
                self.0[number] = None;
                vec![PadChange::Disconnected]
            }
            EventType::ButtonPressed(button, _) if let Some(button) = translate_button(button) => {
                vec![PadChange::Pressed(button)]
            }
            EventType::ButtonReleased(button, _) if let Some(button) = translate_button(button) => {
                vec![PadChange::Released(button)]
            }
            EventType::AxisChanged(Axis::LeftStickX, x, _) => pad.stick.set_x(x),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => pad.stick.set_y(y),
            _ => Vec::new(),
        }
    }
}

fn translate_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::L1,
        Button::RightTrigger => PadButton::R1,
        Button::LeftTrigger2 => PadButton::L2,
        Button::RightTrigger2 => PadButton::R2,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
