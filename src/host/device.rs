//! The sound device, through miniaudio, which loads the system's sound library at run time.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::path::{Path, PathBuf};
use std::ptr::null;
use std::sync::{Arc, Mutex};

use maudio_sys::ffi;

use crate::sound::{Frame, Mixer, RATE};

const PERIOD_MS: u32 = 10;
/// Left to itself, miniaudio would end with a device that plays to nowhere at a real cost.
const BACKENDS: [ffi::ma_backend; 5] = [
    ffi::ma_backend_ma_backend_wasapi,
    ffi::ma_backend_ma_backend_dsound,
    ffi::ma_backend_ma_backend_coreaudio,
    ffi::ma_backend_ma_backend_pulseaudio,
    ffi::ma_backend_ma_backend_alsa,
];

/// The libraries of PulseAudio and ALSA take up to 4 MB, so each is loaded only on some sign that it can play.
fn is_worth_trying(backend: &ffi::ma_backend) -> bool {
    let is_set = |name| std::env::var_os(name).is_some();
    let holds = |folder: Option<PathBuf>, name| folder.is_some_and(|folder| folder.join(name).exists());
    let exists = |path| Path::new(path).exists();
    match *backend {
        // A server that gives no sign is usually ALSA's default device as well.
        ffi::ma_backend_ma_backend_pulseaudio => {
            ["PULSE_SERVER", "PULSE_RUNTIME_PATH"].into_iter().any(is_set)
                || holds(dirs::runtime_dir(), "pulse/native")
                || holds(dirs::config_dir(), "pulse")
                || exists("/run/pulse/native")
        }
        // With no card, it can only play to something that it was set up for.
        ffi::ma_backend_ma_backend_alsa => {
            ["/dev/snd", "/etc/asound.conf"].into_iter().any(exists)
                || is_set("ALSA_CONFIG_PATH")
                || holds(dirs::home_dir(), ".asoundrc")
                || holds(dirs::config_dir(), "alsa")
                || holds(dirs::runtime_dir(), "pipewire-0")
        }
        _ => true,
    }
}

/// It is never closed, because closing hangs if the sound server has died. Starting and stopping may too, so
/// no thread that matters may wait for them.
pub struct Device(*mut ffi::ma_device);

impl Device {
    pub fn open(mixer: &Arc<Mutex<Mixer>>) -> Option<Device> {
        let backends: Vec<_> = BACKENDS.into_iter().filter(is_worth_trying).collect();
        #[cfg(target_os = "linux")]
        if backends.contains(&ffi::ma_backend_ma_backend_alsa) {
            silence_alsa();
        }
        let mut device = Box::new(MaybeUninit::<ffi::ma_device>::zeroed());
        // SAFETY: the pointers are valid for the call. On success the device and a count on the mixer are leaked,
        // so both stay where they are for as long as the callback may run.
        unsafe {
            let mut config = ffi::ma_device_config_init(ffi::ma_device_type_ma_device_type_playback);
            (config.playback.format, config.playback.channels) = (ffi::ma_format_ma_format_f32, 2);
            (config.sampleRate, config.periodSizeInMilliseconds, config.periods) = (RATE, PERIOD_MS, 2);
            config.dataCallback = Some(fill);
            config.pUserData = Arc::as_ptr(mixer).cast_mut().cast();
            let result = ffi::ma_device_init_ex(
                backends.as_ptr(),
                backends.len() as u32,
                null(),
                &config,
                device.as_mut_ptr(),
            );
            (result == ffi::ma_result_MA_SUCCESS).then(|| {
                std::mem::forget(Arc::clone(mixer));
                Device(Box::into_raw(device).cast())
            })
        }
    }

    /// Returns whether that worked.
    pub fn run(&self, on: bool) -> bool {
        // SAFETY: the device was initialised, and is never freed.
        unsafe {
            (if on { ffi::ma_device_start(self.0) } else { ffi::ma_device_stop(self.0) })
                == ffi::ma_result_MA_SUCCESS
        }
    }
}

unsafe extern "C" fn fill(device: *mut ffi::ma_device, output: *mut c_void, _: *const c_void, frames: u32) {
    // SAFETY: the user data is the mixer given to `open`, and miniaudio passes room for so many frames of two floats.
    let (mixer, frames) = unsafe {
        (
            &*(*device).pUserData.cast::<Mutex<Mixer>>(),
            std::slice::from_raw_parts_mut(output.cast::<Frame>(), frames as usize),
        )
    };
    // A panic must not unwind into C. It poisons the lock, and there is silence from then on.
    let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        mixer.lock().map(|mut mixer| mixer.render(frames)).is_ok()
    }));
}

/// With no sound card, ALSA would print dozens of lines about it. This holds for the calling thread.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    use std::ffi::{c_char, c_int};
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }
    // SAFETY: the names end in NUL, the library is never unloaded, and the function has the type that ALSA declares.
    unsafe {
        let library = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_NOW);
        let setter = if library.is_null() {
            library
        } else {
            libc::dlsym(library, c"snd_lib_error_set_local".as_ptr())
        };
        if !setter.is_null() {
            std::mem::transmute::<*mut c_void, extern "C" fn(Handler) -> *mut c_void>(setter)(ignore);
        }
    }
}
