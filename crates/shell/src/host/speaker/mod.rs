//! Plays the mixer on the sound device.
//!
//! Three threads share the mixer. The window's thread gives it requests and cues, the device's thread
//! renders it, and the sound thread does all that may block: it runs the device and decodes music.

mod device;
mod own_music;
mod shared;
mod thread;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::time::Duration;

use self::own_music::OwnMusic;
use self::shared::Shared;
use self::thread::SoundThread;
use super::entropy;
use super::waker::Waker;
use crate::sound::{Clips, Cue, Mixer, Playlist, SoundRequest};
use crate::store::Store;
use crate::text::Phrase;

pub struct Speaker {
    shared: Arc<Shared>,
    /// Tells the sound thread that there is something to play. Dropping it ends that thread.
    wake_ups: SyncSender<()>,
    notices: Receiver<Phrase>,
    /// Those that the mixer has.
    clips: Arc<Clips>,
    /// The thread starts with the first sound.
    unstarted_thread: Option<SoundThread>,
}

impl Speaker {
    pub fn new(store: Store, wake_window: Waker) -> Speaker {
        let shared = Arc::new(Shared::new(Mixer::new(entropy() as usize)));
        let (wake_ups, wake_up_receiver) = sync_channel(1);
        let (notice_sender, notices) = channel();
        let own_music = OwnMusic::new(store, Playlist::new(entropy()), notice_sender, wake_window);
        let thread = SoundThread::new(Arc::clone(&shared), wake_up_receiver, own_music);
        Speaker { shared, wake_ups, notices, clips: Arc::default(), unstarted_thread: Some(thread) }
    }

    /// Where the player's own effects and music come from.
    pub fn set_sources(&mut self, clips: &Arc<Clips>, music_pack: &str) {
        self.shared.set_music_pack(music_pack);
        if !Arc::ptr_eq(&self.clips, clips) {
            self.clips = Arc::clone(clips);
            self.shared.lock_mixer().set_clips(Arc::clone(clips));
        }
    }

    /// Applies the request and plays the cues.
    pub fn update(&mut self, request: SoundRequest, cues: impl ExactSizeIterator<Item = Cue>, now: Duration) {
        let is_new_request = request != self.shared.request();
        if !is_new_request && cues.len() == 0 {
            return;
        }
        self.shared.set_request(request);

        let mut mixer = self.shared.lock_mixer();
        for cue in cues {
            mixer.play(cue, now);
        }
        if !mixer.is_audible() {
            return;
        }
        drop(mixer);

        let is_playing = self.shared.wake_device();
        if let Some(thread) = self.unstarted_thread.take() {
            thread.spawn();
        }
        if is_new_request || !is_playing {
            // If the channel is full, a wake-up is on its way already.
            let _ = self.wake_ups.try_send(());
        }
    }

    /// Notices about the player's music files.
    pub fn take_notices(&self) -> impl Iterator<Item = Phrase> {
        self.notices.try_iter()
    }
}
