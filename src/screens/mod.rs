//! The screens. Each paints itself from state, and changes state only in `handle` and `tick`.

pub mod blocks;
mod context;
mod form;
mod gamepad;
pub mod gomoku;
mod guide;
mod home;
mod home_art;
mod importing;
mod jobs;
mod keeper;
mod keys;
pub mod options;
mod picker;
mod prompt;
mod slot;
mod sound;
mod wardrobe;

pub use context::{Context, Navigation, Surroundings};
pub use home::Home;
pub use jobs::{Desktop, Job, Lane};
pub use picker::Picker;
pub use slot::Slot;

use crate::gfx::Canvas;
use crate::input::{Event, PadUse};
use crate::sound::Mood;
use crate::ui::Hints;

pub trait Screen {
    /// A repaint follows, except after a motion or a release: those must ask for one if they need it.
    fn handle(&mut self, event: Event, cx: &mut Context);

    /// Redraws everything above the footer.
    fn paint(&self, canvas: &mut Canvas, cx: &Context);

    fn hints(&self, cx: &Context) -> Hints;

    /// Lets a sixtieth of a second pass. A change that shows must call `Ui::repaint`.
    fn tick(&mut self, _cx: &mut Context) {}

    /// The program may sleep for this many ticks; for ever if none.
    fn ticks_to_change(&self) -> Option<u32> {
        None
    }

    /// It shows a game, rather than a menu with a title.
    fn is_game(&self) -> bool {
        false
    }

    /// The music that goes with it just now.
    fn mood(&self) -> Option<Mood> {
        None
    }

    fn pad_use(&self) -> PadUse {
        PadUse::Menu
    }

    /// Even those that work everywhere else, such as the one for mute.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// It is painted over the screen below it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Called when the screen is closed, or the window is.
    fn leave(&mut self, _cx: &mut Context) {}
}
