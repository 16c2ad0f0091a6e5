//! ALSA's default device, through a library that is loaded at run time.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::path::{Path, PathBuf};
use std::ptr::null_mut;

use libloading::Library;

use super::sink::{Sink, to_16_bits};
use crate::sound::{Frame, SAMPLE_RATE};

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;
/// An effect waits for about so long. ALSA wakes us four times in it.
const BUFFER_MS: c_uint = 32;
const BUFFER_FRAMES: usize = (BUFFER_MS * SAMPLE_RATE / 1000) as usize;
/// A device that takes nothing for this long is lost.
const TIMEOUT_MS: c_int = 10_000;

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// With the types that `alsa/pcm.h` and `alsa/error.h` declare.
struct Functions {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void,
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    wait: unsafe extern "C" fn(Pcm, c_int) -> c_int,
    avail_update: unsafe extern "C" fn(Pcm) -> c_long,
    writei: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    drop: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Functions {
    fn load() -> Result<Functions, libloading::Error> {
        // SAFETY: loading ALSA runs nothing that we must prepare for, and each type is the one that it declares.
        unsafe {
            // Its plug-ins start threads, so it is never unloaded.
            let library = Box::leak(Box::new(Library::new("libasound.so.2")?));
            Ok(Functions {
                set_error_handler: *library.get(c"snd_lib_error_set_local")?,
                open: *library.get(c"snd_pcm_open")?,
                set_params: *library.get(c"snd_pcm_set_params")?,
                wait: *library.get(c"snd_pcm_wait")?,
                avail_update: *library.get(c"snd_pcm_avail_update")?,
                writei: *library.get(c"snd_pcm_writei")?,
                recover: *library.get(c"snd_pcm_recover")?,
                prepare: *library.get(c"snd_pcm_prepare")?,
                drop: *library.get(c"snd_pcm_drop")?,
                close: *library.get(c"snd_pcm_close")?,
            })
        }
    }

    /// With no sound card, ALSA prints dozens of errors. This holds for the calling thread only.
    fn silence_errors(&self) {
        extern "C" fn ignore(
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: *mut c_void,
        ) {
        }
        // SAFETY: `ignore` has a handler's signature.
        unsafe { (self.set_error_handler)(ignore) };
    }
}

pub struct Alsa {
    functions: Functions,
    /// Open until this is dropped.
    pcm: Pcm,
    samples: Vec<[i16; 2]>,
}

// SAFETY: a device may be used from any thread, one at a time.
unsafe impl Send for Alsa {}

impl Alsa {
    pub fn open() -> Option<Alsa> {
        const CHANNELS: c_uint = 2;
        const MAY_RESAMPLE: c_int = 1;

        if !is_worth_trying() {
            return None;
        }
        let functions = Functions::load().ok()?;
        functions.silence_errors();
        let mut pcm = null_mut();
        // SAFETY: the name ends in NUL, and the call only fills in `pcm`.
        succeeds(unsafe { (functions.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) })?;

        let alsa = Alsa { functions, pcm, samples: Vec::new() };
        // SAFETY: the device is open.
        succeeds(unsafe {
            (alsa.functions.set_params)(
                pcm,
                FORMAT_S16,
                ACCESS_INTERLEAVED,
                CHANNELS,
                SAMPLE_RATE,
                MAY_RESAMPLE,
                BUFFER_MS * 1000,
            )
        })?;
        Some(alsa)
    }

    /// Goes on after an underrun, a signal or the machine's sleep.
    fn recover(&self, error: c_long) -> Option<()> {
        const SILENTLY: c_int = 1;
        // SAFETY: the device is open.
        succeeds(unsafe { (self.functions.recover)(self.pcm, error as c_int, SILENTLY) })
    }
}

impl Sink for Alsa {
    fn wait_for_room(&mut self) -> Option<usize> {
        // SAFETY: the device is open.
        let room = unsafe {
            if (self.functions.wait)(self.pcm, TIMEOUT_MS) == 0 {
                return None;
            }
            (self.functions.avail_update)(self.pcm)
        };
        if room < 0 {
            self.recover(room)?;
            return Some(BUFFER_FRAMES / 2);
        }
        // Some plug-ins always claim to have more.
        Some((room as usize).clamp(1, BUFFER_FRAMES))
    }

    fn write(&mut self, frames: &[Frame]) -> Option<()> {
        self.samples.clear();
        self.samples.extend(frames.iter().map(to_16_bits));
        // SAFETY: the device is open, and the pointer and the count describe `samples`.
        let written = unsafe {
            (self.functions.writei)(self.pcm, self.samples.as_ptr().cast(), frames.len() as c_ulong)
        };
        if written < 0 { self.recover(written) } else { Some(()) }
    }

    fn set_paused(&mut self, is_paused: bool) -> Option<()> {
        self.functions.silence_errors();
        let call = if is_paused { self.functions.drop } else { self.functions.prepare };
        // SAFETY: the device is open.
        succeeds(unsafe { call(self.pcm) })
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        // SAFETY: the device is open, and nothing uses it after this.
        unsafe { (self.functions.close)(self.pcm) };
    }
}

fn succeeds(status: c_int) -> Option<()> {
    if status < 0 { None } else { Some(()) }
}

/// The library and its plug-ins take up to 4 MB, so it is loaded only where there is a sound card, or a
/// configuration that sends the sound elsewhere.
fn is_worth_trying() -> bool {
    let exists_in = |folder: Option<PathBuf>, name| folder.is_some_and(|folder| folder.join(name).exists());
    Path::new("/dev/snd").exists()
        || Path::new("/etc/asound.conf").exists()
        || std::env::var_os("ALSA_CONFIG_PATH").is_some()
        || std::env::var_os("PULSE_SERVER").is_some()
        || exists_in(dirs::home_dir(), ".asoundrc")
        || exists_in(dirs::config_dir(), "alsa")
        || exists_in(dirs::config_dir(), "pulse")
        || exists_in(dirs::runtime_dir(), "pipewire-0")
}
