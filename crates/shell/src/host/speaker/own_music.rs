//! Finds the player's music files and decodes them for the mixer.

use std::fs::{self, File};
use std::io::{Cursor, ErrorKind};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use super::shared::Shared;
use crate::host::waker::Waker;
use crate::services::unplayable::explain;
use crate::sound::{Frame, Playlist, Progress, Track, Unplayable};
use crate::store::collection::Collection;
use crate::store::{Folder, Store};
use crate::text::{Phrase, files, music as text};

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
    /// The pack that the playlist is of, or empty for the music folder.
    pack: String,
    notices: Sender<Phrase>,
    wake_window: Waker,
}

impl OwnMusic {
    pub fn new(store: Store, playlist: Playlist, notices: Sender<Phrase>, wake_window: Waker) -> OwnMusic {
        OwnMusic { store, playlist, skips: 0, pack: String::new(), notices, wake_window }
    }

    /// Decodes until the mixer has enough. The mixer is not locked during decoding.
    pub fn fill_stream(&mut self, shared: &Shared) {
        // One notice tells all, because each replaces the one before.
        if let Some(notice) = self.decode(shared).into_notice() {
            let _ = self.notices.send(notice);
            (self.wake_window)();
        }
    }

    fn decode(&mut self, shared: &Shared) -> Trouble {
        let mut trouble = Trouble::default();
        let folder = self.store.folder(Folder::Music);
        let mut frames = Vec::new();
        loop {
            let Some(skips) = shared.lock_mixer().stream_demand() else { return trouble };
            if skips != self.skips {
                self.skips = skips;
                self.playlist.skip();
            }
            if let pack = shared.music_pack()
                && pack != self.pack
            {
                self.pack = pack;
                self.playlist.start_again();
            }
            if shared.take_should_retry_files() {
                self.playlist.retry_failed();
            }

            frames.clear();
            match self.read(&folder, shared.request().shuffle, &mut frames) {
                Progress::Read => shared.lock_mixer().extend_stream(&frames),
                Progress::Skipped(name, cause) => trouble.skipped.push((name, cause)),
                Progress::NothingToPlay => {
                    shared.fall_back_to_tunes();
                    trouble.has_nothing_to_play = true;
                }
            }
        }
    }

    /// If a decoder panics on a strange file, only that file is skipped.
    fn read(&mut self, folder: &Path, shuffle: bool, frames: &mut Vec<Frame>) -> Progress {
        let pack = if self.pack.is_empty() { None } else { Some(Collection::music(&self.pack)) };
        let list = || match &pack {
            Some(pack) => pack.list(&self.store).unwrap_or_default().into_iter().map(PathBuf::from).collect(),
            None => list_music(folder, MAX_FOLDER_DEPTH),
        };
        let open = |name: &Path| match &pack {
            Some(pack) => {
                let file = pack.read(&self.store, &name.to_string_lossy());
                Track::open(Cursor::new(file.map_err(|_| Unplayable::Damaged("zip"))?.bytes))
            }
            None => Track::open(File::open(folder.join(name))?),
        };
        catch_unwind(AssertUnwindSafe(|| self.playlist.read(frames, shuffle, list, open)))
            .unwrap_or_else(|_| self.playlist.fail_latest())
    }
}

#[derive(Default)]
struct Trouble {
    skipped: Vec<(PathBuf, Unplayable)>,
    has_nothing_to_play: bool,
}

impl Trouble {
    fn into_notice(self) -> Option<Phrase> {
        let Some(((name, cause), others)) = self.skipped.split_first() else {
            return if self.has_nothing_to_play { Some(text::NO_OWN_MUSIC.into()) } else { None };
        };
        let mut notice = text::SKIPPED.with([Phrase::of(name.display()), explain(*cause)]);
        if !others.is_empty() {
            notice = files::MORE_PROBLEMS.with([notice, Phrase::of(others.len())]);
        }
        if self.has_nothing_to_play {
            notice = text::TUNES_STAND_IN.with([notice]);
        }
        Some(notice)
    }
}

/// The files that may be music, as paths relative to `folder`, sorted by name. A broken link or a folder that cannot
/// be read is listed too, so that it gets a notice.
fn list_music(folder: &Path, depth: u32) -> Vec<PathBuf> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == ErrorKind::NotFound => return Vec::new(),
        Err(_) => return vec![".".into()],
    };

    let mut names = Vec::new();
    for entry in entries.flatten() {
        let name = PathBuf::from(entry.file_name());
        if name.to_string_lossy().starts_with('.') {
            continue;
        }
        let path = entry.path();
        if path.is_dir() && depth > 0 {
            for inner in list_music(&path, depth - 1) {
                names.push(name.join(inner));
            }
        } else if (path.is_file() || !path.exists()) && !has_ignored_extension(&name) {
            names.push(name);
        }
    }
    names.sort_by_cached_key(|name| name.to_string_lossy().to_lowercase());
    names
}

fn has_ignored_extension(name: &Path) -> bool {
    let extension = name.extension().unwrap_or_default();
    IGNORED_EXTENSIONS.iter().any(|ignored| extension.eq_ignore_ascii_case(ignored))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::mpsc::channel;

    use super::*;
    use crate::host::store_in;
    use crate::sound::{Mixer, Mood, SoundRequest};
    use crate::text::Language;

    const GOOD_WAV: &[u8] = include_bytes!("../../../../../tests/data/media/wav-riff-size-short.wav");

    /// The notices when a game begins with these files in the music folder.
    fn notices(files: &[(impl AsRef<Path>, &[u8])]) -> Vec<String> {
        let home = tempfile::tempdir().unwrap();
        let store = store_in(home.path());
        for (name, bytes) in files {
            store.write(&store.folder(Folder::Music).join(name), bytes).unwrap();
        }
        let shared = Shared::new(Mixer::new(0));
        let request = SoundRequest {
            mood: Some(Mood::Blocks),
            own_music: true,
            music_volume: 5,
            ..SoundRequest::default()
        };
        shared.set_request(request);
        // The mixer moves on to the music that is asked for as it renders.
        shared.lock_mixer().render(&mut [Frame::default()]);

        let (sender, notices) = channel();
        OwnMusic::new(store, Playlist::new(0), sender, Arc::new(|| {})).fill_stream(&shared);
        notices.try_iter().map(|notice| notice.text(Language::English)).collect()
    }

    #[test]
    fn the_notice_that_stays_names_the_file_and_the_cause() {
        let mut no_channels = GOOD_WAV.to_vec();
        no_channels[22] = 0;
        let mut slow = GOOD_WAV.to_vec();
        slow[25] = 0;
        for (bytes, cause) in [
            (&b"some text that is not music at all"[..], "not OGG Vorbis"),
            (&GOOD_WAV[..3000], "under half a second"),
            (&no_channels, "damaged"),
            (&slow, "rate of 64 Hz"),
        ] {
            let last = notices(&[("a.wav", bytes)]).pop().unwrap();
            assert!(last.contains("a.wav") && last.contains(cause) && last.contains("built-in"), "{last}");
        }
    }

    #[test]
    fn several_bad_files_before_a_good_one_make_one_notice() {
        let notices = notices(&[("a.m4a", b"one"), ("b.m4a", b"two"), ("c.wav", GOOD_WAV)]);
        let [only] = &notices[..] else { panic!("{notices:?}") };
        assert!(only.starts_with("a.m4a") && only.ends_with("(and 1 more)"), "{only}");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_is_played_whatever_its_name() {
        use std::os::unix::ffi::OsStrExt;
        assert_eq!(notices(&[(std::ffi::OsStr::from_bytes(b"\xba\xec.wav"), GOOD_WAV)]), [""; 0]);
    }
}
