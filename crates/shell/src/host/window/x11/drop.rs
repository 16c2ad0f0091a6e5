//! Files and text that are dropped on the window: the receiving side of the XDND protocol.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, OsString, c_int, c_long, c_ulong};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11_dl::xlib::{self, Atom, Display, Window, XClientMessageEvent, XEvent, xEvent};

use super::connection::Connection;
use crate::store::incoming::brought::Brought;

const VERSION: c_ulong = 5;
/// The best first.
const TYPES: [&CStr; 4] = [c"text/uri-list", c"UTF8_STRING", c"text/plain;charset=utf-8", c"text/plain"];

type Converter = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

thread_local! {
    static XLIBS_CONVERTER: Cell<Option<Converter>> = const { Cell::new(None) };
    static MESSAGES: RefCell<Vec<XClientMessageEvent>> = RefCell::default();
}

pub struct DropTarget {
    window: Window,
    /// X sends the dropped data to a window's maker, so it needs one of ours. It is made for the first drop.
    receiver: Option<Window>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    source: Window,
    /// None if it offers nothing that we take.
    data_type: Option<Atom>,
}

impl DropTarget {
    /// # Safety
    /// `minifb_display` must be open, be used only by this thread, and be the one that made `window`.
    pub unsafe fn attach(
        connection: &Connection,
        minifb_display: *mut Display,
        window: Window,
    ) -> DropTarget {
        // The messages go to minifb, which throws them away whenever it shows a picture. So they are copied as Xlib
        // reads them.
        // SAFETY: as the caller promises, and `copy_message` has a converter's signature.
        let own = unsafe {
            (connection.xlib.XESetWireToEvent)(minifb_display, xlib::ClientMessage, Some(copy_message))
        };
        XLIBS_CONVERTER.set(own);
        connection.set_longs(window, c"XdndAware", xlib::XA_ATOM, &[VERSION]);
        DropTarget { window, receiver: None, drag: None }
    }

    pub fn has_messages(&self) -> bool {
        MESSAGES.with_borrow(|messages| !messages.is_empty())
    }

    pub fn answer_messages(&mut self, connection: &Connection) {
        for message in MESSAGES.take() {
            let data: [c_long; 5] = std::array::from_fn(|index| message.data.get_long(index));
            let source = data[0] as Window;
            let is = |name| message.message_type == connection.atom(name);
            let drag = self.drag.filter(|drag| drag.source == source);
            if is(c"XdndEnter") {
                self.drag = Some(Drag { source, data_type: best_type(connection, data) });
            } else if let Some(drag) = drag
                && is(c"XdndPosition")
            {
                let (accepts, action) = verdict(connection, drag.data_type.is_some());
                self.tell(connection, source, c"XdndStatus", [accepts, 0, 0, action]);
            } else if let Some(drag) = drag
                && is(c"XdndDrop")
            {
                self.ask_for_data(connection, drag, data[2] as xlib::Time);
            }
        }
    }

    fn ask_for_data(&mut self, connection: &Connection, drag: Drag, time: xlib::Time) {
        let Some(data_type) = drag.data_type else { return self.finish(connection, false) };
        let (xlib, display) = (&connection.xlib, connection.display());
        let selection = connection.atom(c"XdndSelection");
        // SAFETY: the display is open, and the windows are live.
        unsafe {
            let root = (xlib.XDefaultRootWindow)(display);
            let receiver = *self
                .receiver
                .get_or_insert_with(|| (xlib.XCreateSimpleWindow)(display, root, 0, 0, 1, 1, 0, 0, 0));
            (xlib.XConvertSelection)(display, selection, data_type, selection, receiver, time);
            (xlib.XFlush)(display);
        }
    }

    /// Takes the data that was asked for. If the source has not given it, that is an empty text, which gets a notice.
    /// None if nothing was asked for.
    pub fn receive(&mut self, connection: &Connection, event: xlib::XSelectionEvent) -> Option<Brought> {
        if self.drag.is_none() || Some(event.requestor) != self.receiver {
            return None;
        }
        let mut bytes = Vec::new();
        connection.ignoring_errors(|| bytes = connection.bytes(event.requestor, event.property));
        self.finish(connection, !bytes.is_empty());
        let paths = if event.target == connection.atom(TYPES[0]) { local_paths(&bytes) } else { Vec::new() };
        if paths.is_empty() {
            Some(Brought::Text(String::from_utf8_lossy(&bytes).into_owned()))
        } else {
            Some(Brought::Files(paths))
        }
    }

    fn finish(&mut self, connection: &Connection, has_taken: bool) {
        if let Some(drag) = self.drag.take() {
            let (accepts, action) = verdict(connection, has_taken);
            self.tell(connection, drag.source, c"XdndFinished", [accepts, action, 0, 0]);
        }
    }

    fn tell(&self, connection: &Connection, source: Window, name: &CStr, [a, b, c, d]: [c_long; 4]) {
        let data = [self.window as c_long, a, b, c, d];
        connection.ignoring_errors(|| connection.send_message(source, xlib::NoEventMask, source, name, data));
    }
}

unsafe extern "C" fn copy_message(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    let Some(convert) = XLIBS_CONVERTER.get() else { return xlib::False };
    // SAFETY: the arguments are passed on as they came, and the converter fills in a client message.
    let (is_converted, message) = unsafe { (convert(display, event, wire), (*event).client_message) };
    MESSAGES.with_borrow_mut(|messages| messages.push(message));
    is_converted
}

/// The flag and the action by which a drop is accepted or refused. We only ever copy.
fn verdict(connection: &Connection, accepts: bool) -> (c_long, c_long) {
    if accepts { (1, connection.atom(c"XdndActionCopy") as c_long) } else { (0, 0) }
}

/// The first three types are in the message, and a flag says if there is a longer list.
fn best_type(connection: &Connection, enter: [c_long; 5]) -> Option<Atom> {
    let mut offered: Vec<Atom> = enter[2..].iter().map(|&atom| atom as Atom).collect();
    if enter[1] & 1 != 0 {
        connection.ignoring_errors(|| offered.extend(connection.longs(enter[0] as Window, c"XdndTypeList")));
    }
    TYPES.into_iter().map(|name| connection.atom(name)).find(|atom| offered.contains(atom))
}

/// The `file:` addresses of a `text/uri-list`. A name may be in any encoding.
fn local_paths(list: &[u8]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for line in list.split(|byte| b"\r\n\0".contains(byte)) {
        let Some(mut path) = line.strip_prefix(b"file:") else { continue };
        if let Some(host_and_path) = path.strip_prefix(b"//") {
            path = &host_and_path[host_and_path.iter().position(|&byte| byte == b'/').unwrap_or(0)..];
        }
        paths.push(OsString::from_vec(percent_decode(path).collect()).into());
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_writing_a_file_address_is_read() {
        let list = b"# a comment\r\nfile:///a%20b.png\r\nfile://my-pc/%E7%A0%96.png\r\nfile:/c\nhttps://a.example/d\0";
        assert_eq!(local_paths(list), ["/a b.png", "/砖.png", "/c"].map(PathBuf::from));
    }
}
