//! What minifb leaves undone on Windows: clicks too short to poll, Alt and Shift, the input method, the icon,
//! a missed size, fullscreen, display scaling, dropped files and the end of the session.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, ReleaseCapture, SetCapture, VK_F4, VK_LSHIFT, VK_RSHIFT,
};
use windows_sys::Win32::UI::Shell::{DragAcceptFiles, DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CWPSTRUCT, CallNextHookEx, CreateIcon, GWL_STYLE, GetClientRect, GetSystemMetrics, GetWindowLongW,
    GetWindowRect, HWND_TOP, ICON_BIG, ICON_SMALL, IsZoomed, MSG, PM_REMOVE, SIZE_RESTORED, SM_CYFULLSCREEN,
    SWP_FRAMECHANGED, SendMessageW, SetWindowLongW, SetWindowPos, SetWindowsHookExW, WH_CALLWNDPROC,
    WH_GETMESSAGE, WM_CLOSE, WM_DROPFILES, WM_ENDSESSION, WM_KEYDOWN, WM_KEYUP, WM_LBUTTONDOWN, WM_LBUTTONUP,
    WM_NULL, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SETICON, WM_SIZE, WM_SYSKEYDOWN, WM_SYSKEYUP,
    WS_OVERLAPPEDWINDOW,
};

use super::{queue, quirks};
use crate::app::WindowMode;
use crate::gfx::Size;
use crate::host::forced_exit;
use crate::host::window::held_keys::HeldKeys;
use crate::host::window::icon;
use crate::input::{Button, Key, Signal};
use crate::store::incoming::brought::Brought;

thread_local! {
    /// Where the window was before it went fullscreen.
    static WINDOWED_AREA: Cell<RECT> = Cell::default();
}

/// Stops Windows from stretching the picture. Returns the display's dots per inch.
pub fn enable_dpi_awareness() -> i32 {
    // SAFETY: the call takes no pointers, and no window exists yet.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
    // SAFETY: the call takes no arguments.
    unsafe { GetDpiForSystem() as i32 }
}

/// What a window's inside can have of it.
pub fn screen_height() -> i32 {
    // SAFETY: the call takes no pointers.
    unsafe { GetSystemMetrics(SM_CYFULLSCREEN) }
}

/// An input method would take the letter keys.
pub fn disable_input_method(window: &minifb::Window) {
    // SAFETY: the handle is that of a live window of this thread.
    unsafe { ImmAssociateContext(window.get_window_handle(), null_mut()) };
}

pub fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}

pub fn pointer(window: &minifb::Window) -> Option<(i32, i32)> {
    window.get_mouse_pos(minifb::MouseMode::Discard).map(|(x, y)| (x as i32, y as i32))
}

pub fn lost_releases(held: &mut HeldKeys<Key>) -> Vec<Key> {
    quirks::shifts_let_go(held, |key| {
        let code = if key == Key::LeftShift { VK_LSHIFT } else { VK_RSHIFT };
        // SAFETY: the call takes no pointers.
        unsafe { GetKeyState(code.into()) < 0 }
    })
}

pub fn follow_size(window: &minifb::Window) {
    let handle = window.get_window_handle();
    let mut inside = RECT::default();
    // SAFETY: the handle is that of a live window of this thread, and the pointer is of the right type.
    unsafe {
        GetClientRect(handle, &mut inside);
        if let Some(size) = quirks::missed_size(window.get_size(), Size::new(inside.right, inside.bottom)) {
            SendMessageW(handle, WM_SIZE, SIZE_RESTORED as WPARAM, quirks::packed_size(size));
        }
    }
}

pub fn mode(window: &minifb::Window) -> WindowMode {
    let handle = window.get_window_handle();
    // SAFETY: the handle is that of a live window of this thread.
    let (style, is_maximised) = unsafe { (GetWindowLongW(handle, GWL_STYLE) as u32, IsZoomed(handle) != 0) };
    if style & WS_OVERLAPPEDWINDOW == 0 {
        WindowMode::Fullscreen
    } else if is_maximised {
        WindowMode::Maximised
    } else {
        WindowMode::Normal
    }
}

pub fn set_icon(window: &minifb::Window) {
    const PLANES: u8 = 1;
    const BITS_PER_PIXEL: u8 = 32;

    let pixels = icon::pixels();
    let mask = [0_u8; (icon::SIDE * icon::SIDE / 8) as usize];
    // SAFETY: the window is live. The buffers, which Windows copies, hold a bit and four bytes a pixel.
    unsafe {
        let icon = CreateIcon(
            null_mut(),
            icon::SIDE,
            icon::SIDE,
            PLANES,
            BITS_PER_PIXEL,
            mask.as_ptr(),
            pixels.as_ptr().cast(),
        );
        for size in [ICON_SMALL, ICON_BIG] {
            SendMessageW(window.get_window_handle(), WM_SETICON, size as WPARAM, icon as LPARAM);
        }
    }
}

/// Takes the frame off and covers the window's monitor, or puts both back as they were.
pub fn set_fullscreen(window: &minifb::Window, on: bool) {
    let handle = window.get_window_handle();
    // SAFETY: the handle is that of a live window of this thread, and the pointers are of the right types.
    unsafe {
        let frameless = GetWindowLongW(handle, GWL_STYLE) as u32 & !WS_OVERLAPPEDWINDOW;
        if on {
            WINDOWED_AREA.with(|area| GetWindowRect(handle, area.as_ptr()));
            let mut monitor =
                MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
            GetMonitorInfoW(MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST), &mut monitor);
            set_style_and_area(handle, frameless, monitor.rcMonitor);
        } else {
            set_style_and_area(handle, frameless | WS_OVERLAPPEDWINDOW, WINDOWED_AREA.get());
        }
    }
}

/// # Safety
/// `handle` must be that of a live window of this thread.
unsafe fn set_style_and_area(handle: HWND, style: u32, area: RECT) {
    let RECT { left, top, right, bottom } = area;
    // SAFETY: as the caller promises.
    unsafe {
        SetWindowLongW(handle, GWL_STYLE, style as i32);
        SetWindowPos(handle, HWND_TOP, left, top, right - left, bottom - top, SWP_FRAMECHANGED);
    }
}

/// Sends mouse buttons and Alt to the queue, and makes Alt+F4 close the window. Returns whether it worked.
pub fn hook_input(_: &minifb::Window) -> bool {
    // SAFETY: `message_hook` has a hook's signature. The hook is for this thread only, and ends with it.
    let hook =
        unsafe { SetWindowsHookExW(WH_GETMESSAGE, Some(message_hook), null_mut(), GetCurrentThreadId()) };
    !hook.is_null()
}

unsafe extern "system" fn message_hook(code: i32, removal: WPARAM, message: LPARAM) -> LRESULT {
    if code >= 0 && removal as u32 & PM_REMOVE != 0 {
        // SAFETY: for such a code, Windows passes a pointer to the message being fetched, ours to change.
        handle_message(unsafe { &mut *(message as *mut MSG) });
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(null_mut(), code, removal, message) }
}

/// Saves when the player logs out or shuts down. That message is sent, not posted, so it needs a hook of its own.
pub fn hook_end_of_session() {
    // SAFETY: `session_hook` has a hook's signature. The hook is for this thread only, and ends with it.
    unsafe { SetWindowsHookExW(WH_CALLWNDPROC, Some(session_hook), null_mut(), GetCurrentThreadId()) };
}

unsafe extern "system" fn session_hook(code: i32, sender: WPARAM, message: LPARAM) -> LRESULT {
    if code >= 0 {
        // SAFETY: for such a code, Windows passes a pointer to the message being sent.
        let sent = unsafe { &*(message as *const CWPSTRUCT) };
        // A zero means that the player has changed their mind.
        if sent.message == WM_ENDSESSION && sent.wParam != 0 {
            forced_exit::run_handler();
        }
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(null_mut(), code, sender, message) }
}

fn handle_message(message: &mut MSG) {
    match message.message {
        WM_LBUTTONDOWN => press_button(message, Button::Left),
        WM_RBUTTONDOWN => press_button(message, Button::Right),
        WM_LBUTTONUP => release_button(message, Button::Left),
        WM_RBUTTONUP => release_button(message, Button::Right),
        WM_DROPFILES => take_drop(message),
        // minifb keeps system keys from the handler that would close the window.
        WM_SYSKEYDOWN if message.wParam == usize::from(VK_F4) => message.message = WM_CLOSE,
        WM_KEYDOWN | WM_SYSKEYDOWN => report_alt(message, true),
        WM_KEYUP | WM_SYSKEYUP => report_alt(message, false),
        _ => {}
    }
}

fn report_alt(message: &MSG, down: bool) {
    if let Some(key) = quirks::alt_key(message.lParam) {
        queue::push(Signal::Key { key, down });
    }
}

/// Windows then posts `WM_DROPFILES`, which the hook for the mouse sees too.
pub fn accept_drops(window: &minifb::Window) {
    // SAFETY: the handle is that of a live window of this thread.
    unsafe { DragAcceptFiles(window.get_window_handle(), true.into()) };
}

fn take_drop(message: &mut MSG) {
    const ASK_FOR_COUNT: u32 = u32::MAX;
    let drop = message.wParam as HDROP;
    let mut paths = Vec::new();
    // SAFETY: this message carries a drop's handle, which is freed once. Each buffer has room for its name and a NUL.
    unsafe {
        for index in 0..DragQueryFileW(drop, ASK_FOR_COUNT, null_mut(), 0) {
            let mut name = vec![0; DragQueryFileW(drop, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, name.as_mut_ptr(), name.len() as u32);
            paths.push(OsString::from_wide(&name[..length as usize]).into());
        }
        DragFinish(drop);
    }
    // Nothing else may use the handle now.
    message.message = WM_NULL;
    if !paths.is_empty() {
        queue::push_drop(Brought::Files(paths));
    }
}

fn press_button(message: &MSG, button: Button) {
    // With the mouse captured, a release outside the window reaches us too.
    // SAFETY: the window is the one that the message is for.
    unsafe { SetCapture(message.hwnd) };
    queue::push(pointer_signal(message));
    queue::push(Signal::Button { button, down: true });
}

fn release_button(message: &MSG, button: Button) {
    // SAFETY: the call takes no arguments.
    unsafe { ReleaseCapture() };
    queue::push(pointer_signal(message));
    queue::push(Signal::Button { button, down: false });
}

/// A mouse message holds its position as two signed 16-bit numbers.
fn pointer_signal(message: &MSG) -> Signal {
    let x = message.lParam as i16;
    let y = (message.lParam >> 16) as i16;
    Signal::Pointer { x: x.into(), y: y.into() }
}
