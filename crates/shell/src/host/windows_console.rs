//! Lets the command line print on Windows, where a program with a window has no console.

use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Connects the standard streams to the console that the program was started from, if there is one.
pub fn attach_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls take no pointers but the handles that they gave, and no stream has been used yet.
    unsafe {
        let inherited = streams.map(|stream| GetStdHandle(stream));
        if inherited.contains(&null_mut()) && AttachConsole(ATTACH_PARENT_PROCESS) != 0 {
            // Attaching may replace the streams that were redirected.
            for (stream, handle) in streams.into_iter().zip(inherited) {
                if !handle.is_null() {
                    SetStdHandle(stream, handle);
                }
            }
        }
    }
}
