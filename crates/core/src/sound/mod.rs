//! Sound as samples: a small chip synthesiser, its effects and tunes, and the player's own music.
//!
//! Screens ask for an effect with a `Cue` and for music with a `SoundRequest`. Only the host has a device.

#[cfg(feature = "sound")]
mod clips;
mod cue;
#[cfg(feature = "sound")]
mod effects;
#[cfg(feature = "sound")]
mod header;
#[cfg(feature = "sound")]
mod mixer;
#[cfg(feature = "sound")]
mod music;
#[cfg(feature = "sound")]
mod notation;
#[cfg(feature = "sound")]
mod playlist;
mod request;
#[cfg(feature = "sound")]
mod resample;
#[cfg(feature = "sound")]
mod synth;
#[cfg(feature = "sound")]
mod track;
#[cfg(feature = "sound")]
mod tune;

pub use cue::Cue;
pub use request::{Mood, SoundRequest};
#[cfg(all(feature = "sound", any(windows, target_os = "macos")))]
pub use resample::Resampler;
#[cfg(feature = "sound")]
pub use {
    clips::Clips,
    mixer::Mixer,
    playlist::{Playlist, Progress},
    synth::{Frame, SAMPLE_RATE},
    track::{Track, Unplayable},
};
