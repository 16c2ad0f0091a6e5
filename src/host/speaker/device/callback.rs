//! The system's default device, which calls us when it needs more.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::host::waker::Waker;
use crate::sound::{Mixer, SAMPLE_RATE};

pub struct Device(cpal::Stream);

impl Device {
    pub fn open(mixer: &Arc<Mutex<Mixer>>) -> Option<Device> {
        let mixer = Arc::clone(mixer);
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            samples.fill(0.0);
            // A panic must not unwind into the system. It poisons the lock, and there is silence from then on.
            let _ = catch_unwind(AssertUnwindSafe(|| {
                if let Ok(mut mixer) = mixer.lock() {
                    mixer.render(samples.as_chunks_mut().0);
                }
            }));
        };
        let config = cpal::StreamConfig {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            buffer_size: cpal::BufferSize::Default,
        };
        // The sound thread notices a lost device by itself, when it takes no more samples.
        let ignore_error = |_| {};
        let device = cpal::default_host().default_output_device()?;
        device.build_output_stream(config, fill, ignore_error, None).ok().map(Device)
    }

    /// It asks so often that a cue need not wake it.
    pub fn waker(&self) -> Waker {
        Arc::new(|| {})
    }

    /// Returns whether it worked.
    pub fn start(&self) -> bool {
        self.0.play().is_ok()
    }

    /// Returns whether it worked.
    pub fn stop(&self) -> bool {
        self.0.pause().is_ok()
    }
}
