//! The game's window as the parent of a file dialog, which could otherwise open behind it in fullscreen.

use std::sync::OnceLock;

use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
    WindowHandle,
};

static PARENT: OnceLock<Parent> = OnceLock::new();

pub struct Parent {
    window: RawWindowHandle,
    display: RawDisplayHandle,
}

// SAFETY: on X11 and Windows a dialog uses only the window's number, which any thread may.
unsafe impl Send for Parent {}
// SAFETY: as above.
unsafe impl Sync for Parent {}

impl Parent {
    /// A dialog of macOS is always in front, and there a parent would turn it into a sheet.
    pub(super) fn remember(window: &minifb::Window) {
        if !cfg!(target_os = "macos")
            && let (Ok(handle), Ok(display)) = (window.window_handle(), window.display_handle())
        {
            let _ = PARENT.set(Parent { window: handle.as_raw(), display: display.as_raw() });
        }
    }

    pub fn get() -> Option<&'static Parent> {
        PARENT.get()
    }
}

impl HasWindowHandle for Parent {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: the window lasts until the program ends.
        Ok(unsafe { WindowHandle::borrow_raw(self.window) })
    }
}

impl HasDisplayHandle for Parent {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        // SAFETY: the display lasts as long as the window.
        Ok(unsafe { DisplayHandle::borrow_raw(self.display) })
    }
}
