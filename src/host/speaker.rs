//! Gets the mixer heard. A thread of its own tends the device and decodes music; nothing ever waits for it.

use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::device::Device;
use super::workers::Waker;
use crate::sound::{Cue, Mixer, Playlist, Progress, Track, Wish};
use crate::store::{Folder, Store};
use crate::text::{Phrase, music as text};

const ROUND: Duration = Duration::from_millis(100);
/// The device runs on for this long after a sound, so that the next one starts at once.
const LINGER: Duration = Duration::from_secs(2);
/// A running device that takes no samples for this long has gone.
const STALL: Duration = Duration::from_secs(2);
/// Between looks for a device. It doubles after each, because one that fails leaks 20 kB in the sound libraries.
const RETRY: Duration = Duration::from_secs(10);
/// Covers and playlists lie among music, and are not worth a notice.
const NOT_MUSIC: [&str; 11] = ["db", "ini", "jpg", "jpeg", "png", "txt", "m3u", "m3u8", "cue", "log", "lrc"];

/// Artists, albums and discs.
const FOLDER_DEPTH: u32 = 3;

struct Shared {
    mixer: Arc<Mutex<Mixer>>,
    /// As the screens have it.
    wish: Mutex<Wish>,
    /// The built-in tunes stand in until the player asks for their own afresh.
    has_no_own_music: AtomicBool,
    /// Files that failed may have been mended since.
    is_asked_afresh: AtomicBool,
    /// Play has begun or resumed, perhaps after a device was plugged in.
    has_resumed: AtomicBool,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn pass_wish_on(&self) {
        let wish = locked(&self.wish);
        let own_music = wish.own_music && !self.has_no_own_music.load(Ordering::Relaxed);
        locked(&self.mixer).set(Wish { own_music, ..*wish });
    }
}

pub struct Speaker {
    shared: Arc<Shared>,
    bell: SyncSender<()>,
    notices: Receiver<Phrase>,
    /// Until the first sound, which starts its thread.
    tender: Option<Tender>,
}

impl Speaker {
    pub fn new(store: Store, wake: Waker) -> Speaker {
        let mixer = Arc::new(Mutex::new(Mixer::new(super::entropy() as usize)));
        let shared = Arc::new(Shared {
            mixer,
            wish: Mutex::default(),
            has_no_own_music: false.into(),
            is_asked_afresh: false.into(),
            has_resumed: false.into(),
        });
        let ((bell, rung), (news, notices)) = (sync_channel(1), channel());
        let tender = Tender {
            shared: Arc::clone(&shared),
            rung,
            news,
            wake,
            store,
            playlist: Playlist::new(super::entropy()),
            skips: 0,
        };
        Speaker { shared, bell, notices, tender: Some(tender) }
    }

    pub fn follow(&mut self, (wish, cues): (Wish, impl ExactSizeIterator<Item = Cue>)) {
        let old = std::mem::replace(&mut *locked(&self.shared.wish), wish);
        if old == wish && cues.len() == 0 {
            return;
        }
        let resumes = old.mood.is_none() && wish.mood.is_some();
        self.shared.has_resumed.fetch_or(resumes, Ordering::Relaxed);
        // Music also starts again when the player comes back from the file manager.
        let may_have_more = resumes && self.shared.has_no_own_music.load(Ordering::Relaxed);
        if (old.own_music, old.skips) != (wish.own_music, wish.skips) || may_have_more {
            self.shared.has_no_own_music.store(false, Ordering::Relaxed);
            self.shared.is_asked_afresh.store(true, Ordering::Relaxed);
        }
        self.shared.pass_wish_on();
        let mut mixer = locked(&self.shared.mixer);
        cues.for_each(|cue| mixer.cue(cue));
        if mixer.is_audible() {
            if let Some(tender) = self.tender.take() {
                // With no thread there is no sound, and the game goes on.
                let _ = std::thread::Builder::new().spawn(move || tender.run());
            }
            let _ = self.bell.try_send(());
        }
    }

    pub fn notices(&self) -> impl Iterator<Item = Phrase> {
        self.notices.try_iter()
    }
}

/// As paths from `folder`, in order of name.
fn music_in(folder: &Path, depth: u32) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names = Vec::new();
    for name in
        entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|name| !name.starts_with('.'))
    {
        let (path, ending) =
            (folder.join(&name), name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase());
        if path.is_dir() && depth > 0 {
            names.extend(music_in(&path, depth - 1).into_iter().map(|inner| format!("{name}/{inner}")));
        } else if path.is_file() && !NOT_MUSIC.contains(&ending.as_str()) {
            names.push(name);
        }
    }
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}

struct Tender {
    shared: Arc<Shared>,
    rung: Receiver<()>,
    news: Sender<Phrase>,
    wake: Waker,
    store: Store,
    playlist: Playlist,
    skips: u32,
}

impl Tender {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        locked(&self.shared.mixer)
    }

    fn run(mut self) {
        let (mut device, mut last_try, mut had_device, mut retry) = (None, None::<Instant>, false, RETRY);
        loop {
            // A device that has gone in the middle of music is looked for unasked.
            let patience = if had_device && self.mixer().is_audible() { RETRY } else { Duration::MAX };
            if self.rung.recv_timeout(patience) == Err(RecvTimeoutError::Disconnected) {
                return;
            }
            if self.shared.has_resumed.swap(false, Ordering::Relaxed) {
                retry = RETRY;
            }
            if device.is_none() && last_try.is_none_or(|then| then.elapsed() >= retry) {
                (device, last_try) = (Device::open(&self.shared.mixer), Some(Instant::now()));
                retry = if device.is_some() { RETRY } else { retry * 2 };
            }
            had_device |= device.is_some();
            device = device.filter(|device| device.run(true) && self.tend() && device.run(false));
            if device.is_none() {
                self.mixer().drop_cues();
            }
        }
    }

    /// Until there has been silence for a while. False if the device has gone.
    fn tend(&mut self) -> bool {
        let (mut last_sound, mut last_progress) = (Instant::now(), (0, Instant::now()));
        while last_sound.elapsed() < LINGER {
            self.feed();
            if self.rung.recv_timeout(ROUND) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
            let mixer = self.mixer();
            last_sound = if mixer.is_audible() { Instant::now() } else { last_sound };
            if mixer.frames_rendered() != last_progress.0 {
                last_progress = (mixer.frames_rendered(), Instant::now());
            } else if last_progress.1.elapsed() > STALL {
                return false;
            }
        }
        true
    }

    fn feed(&mut self) {
        let (folder, mut frames) = (self.store.folder(Folder::Music), Vec::new());
        while let Some(skips) = { self.mixer().hunger() } {
            if std::mem::replace(&mut self.skips, skips) != skips {
                self.playlist.skip();
            }
            if self.shared.is_asked_afresh.swap(false, Ordering::Relaxed) {
                self.playlist.forgive();
            }
            let list = || music_in(&folder, FOLDER_DEPTH);
            let open = |name: &str| Track::open(File::open(folder.join(name)).ok()?).ok();
            let shuffle = locked(&self.shared.wish).shuffle;
            // A decoder that panics on a strange file costs only that file.
            let progress =
                catch_unwind(AssertUnwindSafe(|| self.playlist.read(&mut frames, shuffle, list, open)));
            match progress.unwrap_or_else(|_| self.playlist.give_up()) {
                Progress::Read => self.mixer().feed(&frames),
                Progress::Skipped(name) => self.tell(text::SKIPPED.of(name)),
                Progress::NothingToPlay => {
                    self.shared.has_no_own_music.store(true, Ordering::Relaxed);
                    self.shared.pass_wish_on();
                    self.tell(text::NO_OWN_MUSIC.into());
                }
            }
            frames.clear();
        }
    }

    fn tell(&self, notice: Phrase) {
        let _ = self.news.send(notice);
        (self.wake)();
    }
}
