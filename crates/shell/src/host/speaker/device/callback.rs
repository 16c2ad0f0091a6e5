//! The system's default device, which calls us when it needs more.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::host::waker::Waker;
use crate::sound::{Frame, Mixer, Resampler, SAMPLE_RATE};

/// What is rendered at a time. The rest of it waits for the next call, so it is short.
const BLOCK_FRAMES: usize = 128;

pub struct Device {
    stream: cpal::Stream,
    is_lost: Arc<AtomicBool>,
}

/// The mixer's sound at the device's own rate. Asking for another would change it for every program on macOS.
struct Source {
    mixer: Arc<Mutex<Mixer>>,
    resampler: Resampler,
    ready: Vec<Frame>,
}

impl Source {
    fn fill(&mut self, frames: &mut [Frame]) {
        let Ok(mut mixer) = self.mixer.lock() else { return };
        while self.ready.len() < frames.len() {
            let mut block = [Frame::default(); BLOCK_FRAMES];
            mixer.render(&mut block);
            self.resampler.convert(block.into_iter(), &mut self.ready);
        }
        frames.copy_from_slice(&self.ready[..frames.len()]);
        self.ready.drain(..frames.len());
    }
}

impl Device {
    pub fn open(mixer: &Arc<Mutex<Mixer>>) -> Option<Device> {
        let device = cpal::default_host().default_output_device()?;
        let sample_rate = device.default_output_config().ok()?.sample_rate();
        let config = cpal::StreamConfig { channels: 2, sample_rate, buffer_size: cpal::BufferSize::Default };

        let resampler = Resampler::new(SAMPLE_RATE, sample_rate);
        let mut source = Source { mixer: Arc::clone(mixer), resampler, ready: Vec::new() };
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            samples.fill(0.0);
            // A panic must not unwind into the system. It poisons the lock, and there is silence from then on.
            let _ = catch_unwind(AssertUnwindSafe(|| source.fill(samples.as_chunks_mut().0)));
        };

        let is_lost = Arc::new(AtomicBool::new(false));
        let loss = Arc::clone(&is_lost);
        // The second also comes when another device has become the default.
        let note_error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                loss.store(true, Ordering::Relaxed);
            }
        };
        Some(Device { stream: device.build_output_stream(config, fill, note_error, None).ok()?, is_lost })
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    /// It asks so often that a cue need not wake it.
    pub fn waker(&self) -> Waker {
        Arc::new(|| {})
    }

    /// Returns whether it worked.
    pub fn start(&self) -> bool {
        self.stream.play().is_ok()
    }

    /// Returns whether it worked.
    pub fn stop(&self) -> bool {
        self.stream.pause().is_ok()
    }
}
