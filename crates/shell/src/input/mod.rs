//! Input from keyboard, mouse and gamepad, and the commands that keys and buttons are bound to.

mod event;
mod gamepad;
mod key;
mod keyboard;
mod keymap;
#[cfg(any(test, feature = "gamepad", windows, target_os = "macos"))]
mod stick;

pub use event::{Button, Event, Press, Signal};
pub use gamepad::{PadBinding, PadButton, PadChange, PadUse, Padmap};
pub use key::Key;
pub use keyboard::Keyboard;
pub use keymap::{Binding, Command, Keymap, Preset, Scope};
#[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
pub use stick::Stick;
