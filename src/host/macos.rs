//! What minifb leaves undone on macOS: clicks too short to poll, and a true report of the focus.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSWindow};

use super::polled::enqueue;
use crate::input::{Button, Signal};

pub fn has_focus(window: &mut minifb::Window) -> bool {
    // SAFETY: minifb's handle is its live `NSWindow`, and this is the main thread, which made it.
    unsafe { window.get_window_handle().cast::<NSWindow>().as_ref() }.is_some_and(NSWindow::isKeyWindow)
}

/// Returns whether mouse buttons now reach the input queue.
pub fn hook_mouse(_: &minifb::Window) -> bool {
    let watch = RcBlock::new(|event: NonNull<NSEvent>| {
        // SAFETY: AppKit passes a live event.
        let kind = unsafe { event.as_ref() }.r#type();
        let is_left = [NSEventType::LeftMouseDown, NSEventType::LeftMouseUp].contains(&kind);
        let down = [NSEventType::LeftMouseDown, NSEventType::RightMouseDown].contains(&kind);
        enqueue(Signal::Button { button: if is_left { Button::Left } else { Button::Right }, down });
        event.as_ptr()
    });
    let buttons = NSEventMask::LeftMouseDown
        | NSEventMask::LeftMouseUp
        | NSEventMask::RightMouseDown
        | NSEventMask::RightMouseUp;
    // SAFETY: the block returns the event that it was given.
    let monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(buttons, &watch) };
    // The monitor is wanted for as long as the program runs.
    monitor.map(std::mem::forget).is_some()
}

/// AppKit only offers to switch, so this does nothing if the player has switched by the window's own button.
pub fn set_fullscreen(window: &minifb::Window, on: bool) {
    // SAFETY: minifb's handle is its live `NSWindow`, and this is the main thread.
    let window = unsafe { &*window.get_window_handle().cast::<objc2_app_kit::NSWindow>() };
    if window.styleMask().contains(objc2_app_kit::NSWindowStyleMask::FullScreen) != on {
        window.toggleFullScreen(None);
    }
}
