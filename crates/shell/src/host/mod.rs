//! The only code that touches the system: the window and its input, sound, the clock, the disk, the network and threads.

mod desktop;
mod disk;
mod faults;
#[cfg_attr(unix, expect(unsafe_code, reason = "calls libc"))]
mod forced_exit;
#[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
mod gamepads;
mod heap;
mod held_file;
mod lines;
mod main_loop;
mod network;
#[cfg(all(unix, not(target_os = "macos")))]
#[expect(unsafe_code, reason = "calls libc")]
mod poll;
mod program;
mod running_app;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(unix)]
#[expect(unsafe_code, reason = "handles signals")]
mod stop_signals;
#[cfg(all(unix, not(target_os = "macos")))]
mod wake_socket;
mod waker;
mod window;
#[cfg(windows)]
#[expect(unsafe_code, reason = "calls Win32")]
mod windows_console;
mod workers;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11_selection;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

pub use disk::{players_store, store_in};
pub use heap::share_one_heap;
pub use lines::read_line;
pub use main_loop::run;
pub use window::{Monitor, Window};
#[cfg(windows)]
pub use windows_console::attach_console;

use crate::screens::Surroundings;
use crate::text::Language;

/// Must be called before any other thread exists, because it changes the environment.
pub fn prepare() -> (Surroundings, Monitor) {
    #[cfg(all(unix, not(target_os = "macos")))]
    window::disable_input_methods();
    heap::share_one_heap_if_limited();
    heap::give_back_large_blocks();
    faults::install_panic_hook();
    let language = sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag));
    let monitor = Monitor::query();
    let surroundings = Surroundings {
        language: language.unwrap_or(Language::English),
        entropy: entropy(),
        display_percent: monitor.percent,
        store: players_store(),
        desktop: Arc::new(desktop::RealDesktop::new()),
    };
    (surroundings, monitor)
}

/// The standard library keys its hashers from the system's randomness.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}
