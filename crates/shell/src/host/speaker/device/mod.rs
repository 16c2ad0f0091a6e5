//! The sound device. Any call to it may hang, so only the sound thread makes them.
//!
//! Windows and macOS have `cpal`. On Linux that needs ALSA's headers to build, so there we speak to PulseAudio or
//! PipeWire ourselves, or else load ALSA at run time.

#[cfg(all(unix, not(target_os = "macos")))]
#[expect(unsafe_code, reason = "calls ALSA")]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod callback;
#[cfg(all(unix, not(target_os = "macos")))]
mod pulse;
#[cfg(all(unix, not(target_os = "macos")))]
mod pulse_server;
#[cfg(all(unix, not(target_os = "macos")))]
mod pump;
#[cfg(all(unix, not(target_os = "macos")))]
mod sink;

#[cfg(any(windows, target_os = "macos"))]
pub use callback::Device;
#[cfg(all(unix, not(target_os = "macos")))]
pub use pump::Device;
