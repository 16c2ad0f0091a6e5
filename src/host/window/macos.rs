//! What minifb leaves undone on macOS: clicks too short to poll, a true report of the focus, and fullscreen.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSWindow, NSWindowStyleMask};

use super::{macos_drop, queue};
use crate::input::{Button, Signal};

pub fn has_focus(window: &mut minifb::Window) -> bool {
    ns_window(window).is_some_and(NSWindow::isKeyWindow)
}

pub fn set_fullscreen(window: &minifb::Window, on: bool) {
    let Some(window) = ns_window(window) else { return };
    // AppKit can only toggle, and the player may have used the window's own button already.
    if window.styleMask().contains(NSWindowStyleMask::FullScreen) != on {
        window.toggleFullScreen(None);
    }
}

pub fn accept_drops(window: &minifb::Window) {
    if let Some(window) = ns_window(window) {
        macos_drop::accept(window);
    }
}

fn ns_window(window: &minifb::Window) -> Option<&NSWindow> {
    // SAFETY: minifb's handle is its live `NSWindow`, and this is the main thread, which made it.
    unsafe { window.get_window_handle().cast::<NSWindow>().as_ref() }
}

/// Sends mouse buttons to the queue. Returns whether it worked.
pub fn hook_mouse(_: &minifb::Window) -> bool {
    let handler = RcBlock::new(|event: NonNull<NSEvent>| {
        // SAFETY: AppKit passes a live event.
        let kind = unsafe { event.as_ref() }.r#type();
        queue::push(button_signal(kind));
        event.as_ptr()
    });
    let buttons = NSEventMask::LeftMouseDown
        | NSEventMask::LeftMouseUp
        | NSEventMask::RightMouseDown
        | NSEventMask::RightMouseUp;
    // SAFETY: the block returns the event that it was given.
    let monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(buttons, &handler) };

    let Some(monitor) = monitor else { return false };
    // The monitor is needed for as long as the program runs.
    std::mem::forget(monitor);
    true
}

fn button_signal(kind: NSEventType) -> Signal {
    let is_left = kind == NSEventType::LeftMouseDown || kind == NSEventType::LeftMouseUp;
    let button = if is_left { Button::Left } else { Button::Right };
    let down = kind == NSEventType::LeftMouseDown || kind == NSEventType::RightMouseDown;
    Signal::Button { button, down }
}
