//! What minifb leaves undone on macOS: clicks too short to poll, true reports of the focus, the pointer and the
//! size, and fullscreen.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSWindow, NSWindowStyleMask};

use super::{macos_drop, queue, quirks};
use crate::app::WindowMode;
use crate::gfx::Size;
use crate::host::window::held_keys::HeldKeys;
use crate::input::{Button, Key, Signal};

pub fn has_focus(window: &mut minifb::Window) -> bool {
    ns_window(window).is_some_and(NSWindow::isKeyWindow)
}

pub fn pointer(window: &minifb::Window) -> Option<(i32, i32)> {
    let point = ns_window(window)?.mouseLocationOutsideOfEventStream();
    quirks::pointer_from_top(point.x, point.y, window.get_size())
}

pub fn lost_releases(held: &mut HeldKeys<Key>) -> Vec<Key> {
    quirks::letters_let_go(held)
}

/// minifb's view takes note of its size at the end of a drag, so it is told that one has ended.
pub fn follow_size(window: &minifb::Window) {
    let Some(content) = ns_window(window).and_then(NSWindow::contentView) else { return };
    // SAFETY: minifb keeps the content inside its own view for as long as the window lives.
    let Some(view) = (unsafe { content.superview() }) else { return };
    let size = view.bounds().size;
    if quirks::missed_size(window.get_size(), Size::new(size.width as i32, size.height as i32)).is_some() {
        view.viewDidEndLiveResize();
    }
}

pub fn mode(window: &minifb::Window) -> WindowMode {
    match ns_window(window) {
        Some(window) if window.styleMask().contains(NSWindowStyleMask::FullScreen) => WindowMode::Fullscreen,
        Some(window) if window.isZoomed() => WindowMode::Maximised,
        _ => WindowMode::Normal,
    }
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
pub fn hook_input(_: &minifb::Window) -> bool {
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
