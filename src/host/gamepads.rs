//! Gamepads, through gilrs, on a thread that sleeps until one is plugged in or pressed.

use std::sync::mpsc::{Receiver, channel};

use gilrs::{Axis, Button, EventType, GamepadId, GilrsBuilder};

use super::workers::Waker;
use crate::input::{PadButton, PadChange, Signal, Stick};

/// In the order of `PadButton::ALL`.
const BUTTONS: [Button; PadButton::ALL.len()] = [
    Button::DPadLeft,
    Button::DPadRight,
    Button::DPadUp,
    Button::DPadDown,
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
];

/// Each pad keeps its number while it is plugged in, and a new one takes the lowest that is free.
#[derive(Default)]
struct Pads(Vec<Option<(GamepadId, Stick)>>);

impl Pads {
    fn translate(&mut self, id: GamepadId, event: EventType) -> Vec<Signal> {
        let known = self.0.iter().position(|slot| slot.is_some_and(|(known, _)| known == id));
        let pad = known.or(self.0.iter().position(Option::is_none)).unwrap_or(self.0.len());
        self.0.resize(self.0.len().max(pad + 1), None);
        let (_, stick) = self.0[pad].get_or_insert((id, Stick::default()));
        let ours =
            |theirs| BUTTONS.iter().position(|&known| known == theirs).map(|index| PadButton::ALL[index]);
        let changes = match event {
            EventType::Connected => vec![PadChange::Connected],
            EventType::Disconnected => {
                self.0[pad] = None;
                vec![PadChange::Disconnected]
            }
            EventType::ButtonPressed(button, _) => Vec::from_iter(ours(button).map(PadChange::Pressed)),
            EventType::ButtonReleased(button, _) => Vec::from_iter(ours(button).map(PadChange::Released)),
            EventType::AxisChanged(Axis::LeftStickX, x, _) => stick.lean(Some(x), None),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => stick.lean(None, Some(y)),
            _ => Vec::new(),
        };
        changes.into_iter().map(|change| Signal::Gamepad { pad, change }).collect()
    }
}

/// If pads cannot be had, nothing ever arrives.
pub fn listen(wake: Waker) -> Receiver<Signal> {
    let (sender, signals) = channel();
    let _ = std::thread::Builder::new().spawn(move || {
        let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let mut pads = Pads::default();
        gilrs.gamepads().for_each(|(id, _)| _ = pads.translate(id, EventType::Connected));
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else {
                // A fault that lasts must not become a spin.
                std::thread::sleep(std::time::Duration::from_millis(10));
                continue;
            };
            for signal in pads.translate(event.id, event.event) {
                if sender.send(signal).is_err() {
                    return;
                }
                wake();
            }
        }
    });
    signals
}
