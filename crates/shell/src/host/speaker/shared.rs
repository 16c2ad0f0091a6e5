//! The state that the window's thread and the sound thread share.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::host::waker::Waker;
use crate::sound::{Mixer, SoundRequest};

pub struct Shared {
    pub mixer: Arc<Mutex<Mixer>>,
    /// As the screens made it. The mixer's copy differs while `lacks_own_music` is set.
    request: Mutex<SoundRequest>,
    /// A file in `packs/`, or empty for the music folder.
    music_pack: Mutex<String>,
    /// None of the player's files can be played, so the built-in tunes play instead.
    lacks_own_music: AtomicBool,
    should_retry_files: AtomicBool,
    has_resumed: AtomicBool,
    playing: Mutex<Option<Playing>>,
}

/// The device, while it runs.
struct Playing {
    wake: Waker,
    last_sound: Instant,
}

impl Shared {
    pub fn new(mixer: Mixer) -> Shared {
        Shared {
            mixer: Arc::new(Mutex::new(mixer)),
            request: Mutex::default(),
            music_pack: Mutex::default(),
            lacks_own_music: AtomicBool::new(false),
            should_retry_files: AtomicBool::new(false),
            has_resumed: AtomicBool::new(false),
            playing: Mutex::new(None),
        }
    }

    pub fn lock_mixer(&self) -> MutexGuard<'_, Mixer> {
        lock(&self.mixer)
    }

    /// With the waker of the device that plays, if one does.
    pub fn set_playing(&self, waker: Option<Waker>) {
        *lock(&self.playing) = waker.map(|wake| Playing { wake, last_sound: Instant::now() });
    }

    /// Tells the device of a new sound. Returns false if none is playing.
    pub fn wake_device(&self) -> bool {
        let Some(playing) = &mut *lock(&self.playing) else { return false };
        playing.last_sound = Instant::now();
        (playing.wake)();
        true
    }

    /// Both happen under one lock, so that a cue either keeps the device playing or finds it stopped.
    pub fn stop_if_quiet_for(&self, time: Duration) -> bool {
        let is_audible = self.lock_mixer().is_audible();
        let mut playing = lock(&self.playing);
        if is_audible && let Some(playing) = &mut *playing {
            playing.last_sound = Instant::now();
        }
        playing.take_if(|playing| playing.last_sound.elapsed() >= time).is_some()
    }

    pub fn request(&self) -> SoundRequest {
        *lock(&self.request)
    }

    pub fn music_pack(&self) -> String {
        lock(&self.music_pack).clone()
    }

    pub fn set_music_pack(&self, pack: &str) {
        pack.clone_into(&mut lock(&self.music_pack));
    }

    pub fn set_request(&self, new: SoundRequest) {
        let old = std::mem::replace(&mut *lock(&self.request), new);

        let resumes = old.mood.is_none() && new.mood.is_some();
        if resumes {
            self.has_resumed.store(true, Ordering::Relaxed);
        }

        let asks_again = old.own_music != new.own_music || old.skips != new.skips;
        // Music also resumes when the player comes back from the file manager, perhaps with new files.
        let may_have_new_files = resumes && self.lacks_own_music.load(Ordering::Relaxed);
        if asks_again || may_have_new_files {
            self.lacks_own_music.store(false, Ordering::Relaxed);
            self.should_retry_files.store(true, Ordering::Relaxed);
        }
        self.update_mixer();
    }

    /// Lasts until the player asks for their own music again.
    pub fn fall_back_to_tunes(&self) {
        self.lacks_own_music.store(true, Ordering::Relaxed);
        self.update_mixer();
    }

    /// Whether the player has asked for their own music again since the last call.
    pub fn take_should_retry_files(&self) -> bool {
        self.should_retry_files.swap(false, Ordering::Relaxed)
    }

    /// Whether music has started or resumed since the last call.
    pub fn take_has_resumed(&self) -> bool {
        self.has_resumed.swap(false, Ordering::Relaxed)
    }

    fn update_mixer(&self) {
        // Both threads come here. Holding this lock keeps an older request from overwriting a newer one.
        let request = lock(&self.request);
        let own_music = request.own_music && !self.lacks_own_music.load(Ordering::Relaxed);
        self.lock_mixer().set_request(SoundRequest { own_music, ..*request });
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
