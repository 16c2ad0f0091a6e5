//! The screens. Each paints itself from state, and changes state only in `handle` and `tick`.

pub mod blocks;
mod context;
pub mod dialogs;
pub mod gomoku;
mod home;
pub mod options;
pub mod skins;

pub use crate::services::jobs::{Desktop, Job, Lane};
pub use crate::services::skins::slot::Slot;
pub use context::{Context, Navigation, Surroundings};
pub use home::Home;
pub use skins::picker::Picker;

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
