//! The thread that opens the sound device and runs it while there is sound. Nothing ever waits for it.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::device::Device;
use super::own_music::OwnMusic;
use super::shared::Shared;

/// How often a running device is checked.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// How often more of the player's own music is decoded.
const DECODE_INTERVAL: Duration = Duration::from_millis(100);
/// The device runs on for this long after a sound, so that the next one starts at once.
const IDLE_TIMEOUT: Duration = Duration::from_secs(2);
/// A running device that takes no samples for this long is lost. A Bluetooth speaker takes seconds to wake.
const STALL_TIMEOUT: Duration = Duration::from_secs(5);
/// The time between attempts to open a device. It grows after each failure, because a failure can leak
/// memory in ALSA.
const MIN_RETRY_DELAY: Duration = Duration::from_secs(2);

pub struct SoundThread {
    shared: Arc<Shared>,
    wake_ups: Receiver<()>,
    own_music: OwnMusic,
    last_attempt: Option<Instant>,
    retry_delay: Duration,
    has_had_device: bool,
}

impl SoundThread {
    pub fn new(shared: Arc<Shared>, wake_ups: Receiver<()>, own_music: OwnMusic) -> SoundThread {
        SoundThread {
            shared,
            wake_ups,
            own_music,
            last_attempt: None,
            retry_delay: MIN_RETRY_DELAY,
            has_had_device: false,
        }
    }

    /// If the system refuses a thread, the game goes on without sound.
    pub fn spawn(self) {
        let _ = std::thread::Builder::new().spawn(move || self.run());
    }

    fn run(mut self) {
        let mut device = None;
        while self.wait_for_sound() {
            // The player may have paused to plug in a device.
            if self.shared.take_has_resumed() {
                self.retry_delay = MIN_RETRY_DELAY;
            }
            if device.is_none() {
                device = self.open_device_if_due();
            }

            let has_played = device.as_ref().is_some_and(|device| self.play(device));
            if !has_played {
                device = None;
                self.shared.set_playing(None);
                self.shared.lock_mixer().clear_effects();
            }
        }
    }

    /// Returns false if the speaker has been dropped.
    fn wait_for_sound(&self) -> bool {
        // A device that was lost in the middle of music is looked for again without a wake-up.
        let was_interrupted = self.has_had_device && self.shared.lock_mixer().is_audible();
        self.wait(if was_interrupted {
            self.time_to_next_attempt().min(MIN_RETRY_DELAY)
        } else {
            Duration::MAX
        })
    }

    /// Sleeps until a wake-up or the timeout. Returns false if the speaker has been dropped.
    fn wait(&self, timeout: Duration) -> bool {
        self.wake_ups.recv_timeout(timeout) != Err(RecvTimeoutError::Disconnected)
    }

    fn time_to_next_attempt(&self) -> Duration {
        self.last_attempt.map_or(Duration::ZERO, |attempt| self.retry_delay.saturating_sub(attempt.elapsed()))
    }

    fn open_device_if_due(&mut self) -> Option<Device> {
        if !self.time_to_next_attempt().is_zero() {
            return None;
        }

        let device = Device::open(&self.shared.mixer);
        self.last_attempt = Some(Instant::now());
        if device.is_some() {
            self.has_had_device = true;
            self.retry_delay = MIN_RETRY_DELAY;
        } else {
            self.retry_delay = self.retry_delay * 3 / 2;
        }
        device
    }

    /// Runs the device until there has been silence for a while. Returns false if the device is lost.
    fn play(&mut self, device: &Device) -> bool {
        if !device.start() {
            return false;
        }

        let mut last_progress = Instant::now();
        let mut frames_rendered = 0;
        self.shared.set_playing(Some(device.waker()));
        while !self.shared.stop_if_quiet_for(IDLE_TIMEOUT) {
            self.own_music.fill_stream(&self.shared);
            if !self.wait(if self.shared.request().own_music { DECODE_INTERVAL } else { CHECK_INTERVAL }) {
                break;
            }

            if device.is_lost() {
                return false;
            }
            let mixer = self.shared.lock_mixer();
            if mixer.frames_rendered() != frames_rendered {
                frames_rendered = mixer.frames_rendered();
                last_progress = Instant::now();
            } else if last_progress.elapsed() > STALL_TIMEOUT {
                return false;
            }
        }
        device.stop()
    }
}
