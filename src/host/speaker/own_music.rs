//! Finds the player's music files and decodes them for the mixer.

use std::fs::{self, File};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::mpsc::Sender;

use super::shared::Shared;
use crate::host::waker::Waker;
use crate::sound::{Frame, Playlist, Progress, Track};
use crate::store::{Folder, Store};
use crate::text::{Phrase, music as text};

/// Covers and playlists are often kept with music. They are left out without a notice.
const IGNORED_EXTENSIONS: [&str; 11] =
    ["db", "ini", "jpg", "jpeg", "png", "txt", "m3u", "m3u8", "cue", "log", "lrc"];
/// Enough for artists, albums and discs.
const MAX_FOLDER_DEPTH: u32 = 3;

pub struct OwnMusic {
    store: Store,
    playlist: Playlist,
    /// How many of the player's skips the playlist has followed.
    skips: u32,
    notices: Sender<Phrase>,
    wake_window: Waker,
}

impl OwnMusic {
    pub fn new(store: Store, playlist: Playlist, notices: Sender<Phrase>, wake_window: Waker) -> OwnMusic {
        OwnMusic { store, playlist, skips: 0, notices, wake_window }
    }

    /// Decodes until the mixer has enough. The mixer is not locked during decoding.
    pub fn fill_stream(&mut self, shared: &Shared) {
        let folder = self.store.folder(Folder::Music);
        let mut frames = Vec::new();
        loop {
            let Some(skips) = shared.lock_mixer().stream_demand() else { return };
            if skips != self.skips {
                self.skips = skips;
                self.playlist.skip();
            }
            if shared.take_should_retry_files() {
                self.playlist.retry_failed();
            }

            frames.clear();
            match self.read(&folder, shared.request().shuffle, &mut frames) {
                Progress::Read => shared.lock_mixer().extend_stream(&frames),
                Progress::Skipped(name) => self.notify(text::SKIPPED.of(name)),
                Progress::NothingToPlay => {
                    shared.fall_back_to_tunes();
                    self.notify(text::NO_OWN_MUSIC.into());
                }
            }
        }
    }

    /// If a decoder panics on a strange file, only that file is skipped.
    fn read(&mut self, folder: &Path, shuffle: bool, frames: &mut Vec<Frame>) -> Progress {
        let list = || list_music(folder, MAX_FOLDER_DEPTH);
        let open = |name: &str| open_track(&folder.join(name));
        catch_unwind(AssertUnwindSafe(|| self.playlist.read(frames, shuffle, list, open)))
            .unwrap_or_else(|_| self.playlist.fail_latest())
    }

    fn notify(&self, notice: Phrase) {
        let _ = self.notices.send(notice);
        (self.wake_window)();
    }
}

fn open_track(path: &Path) -> Option<Track> {
    let file = File::open(path).ok()?;
    Track::open(file).ok()
}

/// The files that may be music, as paths relative to `folder`, sorted by name.
fn list_music(folder: &Path, depth: u32) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };

    let mut names = Vec::new();
    for entry in entries.flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        if name.starts_with('.') {
            continue;
        }
        let path = entry.path();
        if path.is_dir() && depth > 0 {
            for inner in list_music(&path, depth - 1) {
                names.push(format!("{name}/{inner}"));
            }
        } else if path.is_file() && !has_ignored_extension(&name) {
            names.push(name);
        }
    }
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}

fn has_ignored_extension(name: &str) -> bool {
    let extension = name.rsplit('.').next().unwrap_or_default();
    IGNORED_EXTENSIONS.iter().any(|ignored| ignored.eq_ignore_ascii_case(extension))
}
