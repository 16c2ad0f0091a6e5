//! The sound device, through miniaudio, which loads the system's sound library at run time.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::ptr::null;
use std::sync::{Arc, Mutex};

use maudio_sys::ffi;

use crate::sound::{Frame, Mixer, SAMPLE_RATE};

const PERIOD_MS: u32 = 10;
const PERIODS: u32 = 2;
/// miniaudio's own list ends with a null device, which plays nothing and still costs processor time.
const BACKENDS: [ffi::ma_backend; 5] = [
    ffi::ma_backend_ma_backend_wasapi,
    ffi::ma_backend_ma_backend_dsound,
    ffi::ma_backend_ma_backend_coreaudio,
    ffi::ma_backend_ma_backend_pulseaudio,
    ffi::ma_backend_ma_backend_alsa,
];

/// It is never closed, because closing hangs if the sound server has died. Starting and stopping may hang
/// too, so only the sound thread calls them.
pub struct Device(*mut ffi::ma_device);

impl Device {
    pub fn open(mixer: &Arc<Mutex<Mixer>>) -> Option<Device> {
        let backends: Vec<_> = BACKENDS.into_iter().filter(|&backend| is_worth_trying(backend)).collect();
        #[cfg(target_os = "linux")]
        if backends.contains(&ffi::ma_backend_ma_backend_alsa) {
            silence_alsa_errors();
        }

        let config = playback_config(mixer);
        let mut device = Box::new(MaybeUninit::<ffi::ma_device>::zeroed());
        // SAFETY: the pointers are valid for the call. On success the device and a reference to the mixer are
        // leaked below, so both stay where they are for as long as the callback may run.
        let result = unsafe {
            ffi::ma_device_init_ex(
                backends.as_ptr(),
                backends.len() as u32,
                null(),
                &config,
                device.as_mut_ptr(),
            )
        };
        if result != ffi::ma_result_MA_SUCCESS {
            return None;
        }
        std::mem::forget(Arc::clone(mixer));
        Some(Device(Box::into_raw(device).cast()))
    }

    /// Returns whether it worked.
    pub fn start(&self) -> bool {
        // SAFETY: the device was initialised, and is never freed.
        unsafe { ffi::ma_device_start(self.0) == ffi::ma_result_MA_SUCCESS }
    }

    /// Returns whether it worked.
    pub fn stop(&self) -> bool {
        // SAFETY: the device was initialised, and is never freed.
        unsafe { ffi::ma_device_stop(self.0) == ffi::ma_result_MA_SUCCESS }
    }
}

fn playback_config(mixer: &Arc<Mutex<Mixer>>) -> ffi::ma_device_config {
    // SAFETY: the call takes no pointers, and only fills in a value.
    let mut config = unsafe { ffi::ma_device_config_init(ffi::ma_device_type_ma_device_type_playback) };
    config.playback.format = ffi::ma_format_ma_format_f32;
    config.playback.channels = 2;
    config.sampleRate = SAMPLE_RATE;
    config.periodSizeInMilliseconds = PERIOD_MS;
    config.periods = PERIODS;
    config.dataCallback = Some(fill_buffer);
    config.pUserData = Arc::as_ptr(mixer).cast_mut().cast();
    config
}

unsafe extern "C" fn fill_buffer(
    device: *mut ffi::ma_device,
    output: *mut c_void,
    _input: *const c_void,
    frame_count: u32,
) {
    // SAFETY: the user data is the mixer that was given to `open`.
    let mixer = unsafe { &*(*device).pUserData.cast::<Mutex<Mixer>>() };
    // SAFETY: miniaudio passes room for so many frames of two floats.
    let frames = unsafe { std::slice::from_raw_parts_mut(output.cast::<Frame>(), frame_count as usize) };

    // A panic must not unwind into C. It poisons the lock, and there is silence from then on.
    let _ = catch_unwind(AssertUnwindSafe(|| {
        if let Ok(mut mixer) = mixer.lock() {
            mixer.render(frames);
        }
    }));
}

/// The libraries of PulseAudio and ALSA take up to 4 MB, so each is loaded only on some sign that it can play.
fn is_worth_trying(backend: ffi::ma_backend) -> bool {
    match backend {
        ffi::ma_backend_ma_backend_pulseaudio => may_have_pulseaudio(),
        ffi::ma_backend_ma_backend_alsa => may_have_alsa(),
        _ => true,
    }
}

/// A server that this misses is usually ALSA's default device as well.
fn may_have_pulseaudio() -> bool {
    is_set("PULSE_SERVER")
        || is_set("PULSE_RUNTIME_PATH")
        || exists_in(dirs::runtime_dir(), "pulse/native")
        || exists_in(dirs::config_dir(), "pulse")
        || Path::new("/run/pulse/native").exists()
}

/// ALSA needs a sound card, or a configuration that sends the sound elsewhere.
fn may_have_alsa() -> bool {
    Path::new("/dev/snd").exists()
        || Path::new("/etc/asound.conf").exists()
        || is_set("ALSA_CONFIG_PATH")
        || exists_in(dirs::home_dir(), ".asoundrc")
        || exists_in(dirs::config_dir(), "alsa")
        || exists_in(dirs::runtime_dir(), "pipewire-0")
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some()
}

fn exists_in(folder: Option<PathBuf>, name: &str) -> bool {
    folder.is_some_and(|folder| folder.join(name).exists())
}

/// With no sound card, ALSA prints dozens of errors. This silences them on the calling thread.
#[cfg(target_os = "linux")]
fn silence_alsa_errors() {
    use std::ffi::{c_char, c_int};

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    type SetHandler = extern "C" fn(Handler) -> *mut c_void;

    extern "C" fn ignore_error(
        _file: *const c_char,
        _line: c_int,
        _function: *const c_char,
        _error: c_int,
        _format: *const c_char,
        _arguments: *mut c_void,
    ) {
    }

    // SAFETY: the names end in NUL, the library is never unloaded, and the types are those that ALSA declares.
    unsafe {
        let library = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_NOW);
        if library.is_null() {
            return;
        }
        let symbol = libc::dlsym(library, c"snd_lib_error_set_local".as_ptr());
        if symbol.is_null() {
            return;
        }
        let set_handler = std::mem::transmute::<*mut c_void, SetHandler>(symbol);
        set_handler(ignore_error);
    }
}
