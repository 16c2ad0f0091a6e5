//! The only code that touches the system: the window and its input, sound, the clock, the disk and threads.

mod desktop;
#[cfg(feature = "sound")]
#[expect(unsafe_code, reason = "calls miniaudio")]
mod device;
mod disk;
mod faults;
#[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
mod gamepads;
#[cfg(not(target_os = "macos"))]
mod icon;
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "calls AppKit")]
mod macos;
mod polled;
mod running;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(windows)]
#[expect(unsafe_code, reason = "calls Win32")]
mod win32;
mod window;
mod workers;
#[cfg(all(unix, not(target_os = "macos")))]
#[expect(unsafe_code, reason = "calls Xlib")]
mod x11;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

pub use disk::{players_store, store_in};
pub use running::run;
#[cfg(windows)]
pub use win32::attach_console;
pub use window::Window;

use crate::screens::Surroundings;
use crate::text::Language;

/// Must be called before any other thread exists, because it changes the environment.
pub fn prepare() -> Surroundings {
    #[cfg(all(unix, not(target_os = "macos")))]
    x11::switch_off_input_methods();
    faults::note_panics();
    let language = sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag));
    Surroundings {
        language: language.unwrap_or(Language::English),
        entropy: entropy(),
        display_percent: cfg_select! { windows => win32::use_real_pixels(), _ => 100 },
        store: players_store(),
        desktop: Arc::new(desktop::RealDesktop::new()),
    }
}

/// The standard library keys its hashers from the system's randomness.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}
