//! minifb can show only pixels of 32 bits with 8 to a colour. On any other display it crashes or shows wrong colours.

use std::ffi::c_int;

use x11_dl::xlib::{self, XVisualInfo};

use super::connection::Connection;

const RED_GREEN_BLUE: [u64; 3] = [0xff_0000, 0xff00, 0xff];

/// Whether the window needs the visual with an alpha channel, which the server converts for a display of another depth.
pub fn needs_alpha(connection: &Connection) -> Result<bool, String> {
    let (xlib, display) = (&connection.xlib, connection.display());
    // SAFETY: the display is open, and its default visual lives as long. The last call only fills in `with_alpha`.
    let (depth, usual, with_alpha) = unsafe {
        let screen = (xlib.XDefaultScreen)(display);
        let mut with_alpha: XVisualInfo = std::mem::zeroed();
        (xlib.XMatchVisualInfo)(display, screen, 32, xlib::TrueColor, &mut with_alpha);
        ((xlib.XDefaultDepth)(display, screen), *(xlib.XDefaultVisual)(display, screen), with_alpha)
    };
    let usual_masks = [usual.red_mask, usual.green_mask, usual.blue_mask].map(u64::from);
    if depth == 24 && usual_masks == RED_GREEN_BLUE && bits_per_pixel(connection, depth) == Some(32) {
        return Ok(false);
    }
    if [with_alpha.red_mask, with_alpha.green_mask, with_alpha.blue_mask].map(u64::from) == RED_GREEN_BLUE {
        return Ok(true);
    }
    Err(format!(
        "the display's pixels, of depth {depth}, are not usable; set it to depth 24 with 32 bits a pixel, or turn \
         on its Composite extension"
    ))
}

fn bits_per_pixel(connection: &Connection, depth: c_int) -> Option<c_int> {
    let mut count = 0;
    // SAFETY: the display is open. The list holds `count` formats until it is freed.
    unsafe {
        let list = (connection.xlib.XListPixmapFormats)(connection.display(), &mut count);
        if list.is_null() {
            return None;
        }
        let formats = std::slice::from_raw_parts(list, count as usize);
        let bits = formats.iter().find(|format| format.depth == depth).map(|format| format.bits_per_pixel);
        (connection.xlib.XFree)(list.cast());
        bits
    }
}
