//! What minifb leaves undone on Windows: clicks too short to poll, Alt+F4, an IME that takes letter keys,
//! the icon, fullscreen, display scaling and the console.

use std::cell::Cell;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_F4};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallNextHookEx, CreateIcon, GWL_STYLE, GetSystemMetrics, GetWindowLongW, GetWindowRect, HWND_TOP,
    ICON_BIG, ICON_SMALL, MSG, PM_REMOVE, SM_CYFULLSCREEN, SWP_FRAMECHANGED, SendMessageW, SetWindowLongW,
    SetWindowPos, SetWindowsHookExW, WH_GETMESSAGE, WM_CLOSE, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_RBUTTONDOWN,
    WM_RBUTTONUP, WM_SETICON, WM_SYSKEYDOWN, WS_OVERLAPPEDWINDOW,
};

use super::icon;
use super::polled::enqueue;
use crate::input::{Button, Signal};
use crate::store::Settings;

/// The program has no console of its own, so it prints in the one that it was started from, if there is one.
pub fn attach_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls take no pointers but the handles that they gave, and no stream has been used yet.
    unsafe {
        let inherited = streams.map(|stream| GetStdHandle(stream));
        if inherited.contains(&null_mut()) && AttachConsole(ATTACH_PARENT_PROCESS) != 0 {
            // Attaching may replace the ones that were redirected.
            for (stream, handle) in streams.into_iter().zip(inherited).filter(|(_, handle)| !handle.is_null())
            {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Stops Windows from stretching the picture. Returns the display's scaling in percent, or as much as fits.
pub fn use_real_pixels() -> i32 {
    const USUAL_DPI: i32 = 96;
    // SAFETY: these calls take no pointers, and no window exists yet.
    let (dpi, room) = unsafe {
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        (GetDpiForSystem() as i32, GetSystemMetrics(SM_CYFULLSCREEN))
    };
    (100 * dpi / USUAL_DPI).min(90 * room / Settings::default().window.h).max(100)
}

pub fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}

pub fn set_icon(window: &minifb::Window) {
    let (pixels, mask) = (icon::pixels(), [0_u8; (icon::SIDE * icon::SIDE / 8) as usize]);
    // SAFETY: the buffers hold a bit and four bytes for each pixel, and the window is live. Windows copies them.
    unsafe {
        let icon =
            CreateIcon(null_mut(), icon::SIDE, icon::SIDE, 1, 32, mask.as_ptr(), pixels.as_ptr().cast());
        for size in [ICON_SMALL, ICON_BIG] {
            SendMessageW(window.get_window_handle(), WM_SETICON, size as WPARAM, icon as LPARAM);
        }
    }
}

/// Takes the frame off and covers the window's monitor, or puts both back as they were.
pub fn set_fullscreen(window: &minifb::Window, on: bool) {
    thread_local!(static WINDOWED: Cell<RECT> = Cell::default());
    let handle = window.get_window_handle();
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    // SAFETY: the handle is that of a live window of this thread, and the pointers are to values of the right types.
    unsafe {
        if on {
            WINDOWED.with(|windowed| GetWindowRect(handle, windowed.as_ptr()));
            GetMonitorInfoW(MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST), &mut monitor);
        }
        let bare = GetWindowLongW(handle, GWL_STYLE) as u32 & !WS_OVERLAPPEDWINDOW;
        let (style, RECT { left, top, right, bottom }) =
            if on { (bare, monitor.rcMonitor) } else { (bare | WS_OVERLAPPEDWINDOW, WINDOWED.get()) };
        SetWindowLongW(handle, GWL_STYLE, style as i32);
        SetWindowPos(handle, HWND_TOP, left, top, right - left, bottom - top, SWP_FRAMECHANGED);
    }
}

/// Returns whether mouse buttons now reach the input queue.
pub fn hook_mouse(window: &minifb::Window) -> bool {
    // SAFETY: the handle is that of a live window of this thread, and `watch` has a hook's signature.
    // The hook is for this thread only, and ends with it.
    unsafe {
        ImmAssociateContext(window.get_window_handle(), null_mut());
        !SetWindowsHookExW(WH_GETMESSAGE, Some(watch), null_mut(), GetCurrentThreadId()).is_null()
    }
}

unsafe extern "system" fn watch(code: i32, removal: WPARAM, message: LPARAM) -> LRESULT {
    if code >= 0 && removal as u32 & PM_REMOVE != 0 {
        // SAFETY: for such a code, Windows passes a pointer to the message being fetched, ours to change.
        report(unsafe { &mut *(message as *mut MSG) });
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(null_mut(), code, removal, message) }
}

fn report(message: &mut MSG) {
    let (button, down) = match message.message {
        WM_LBUTTONDOWN => (Button::Left, true),
        WM_LBUTTONUP => (Button::Left, false),
        WM_RBUTTONDOWN => (Button::Right, true),
        WM_RBUTTONUP => (Button::Right, false),
        // minifb keeps system keys from the handler that would close the window.
        WM_SYSKEYDOWN if message.wParam == VK_F4.into() => return message.message = WM_CLOSE,
        _ => return,
    };
    // SAFETY: the window is the one that the message is for. Capturing brings a release made outside it.
    unsafe { if down { _ = SetCapture(message.hwnd) } else { _ = ReleaseCapture() } };
    enqueue(Signal::Pointer { x: (message.lParam as i16).into(), y: ((message.lParam >> 16) as i16).into() });
    enqueue(Signal::Button { button, down });
}
