//! Files and text that are dropped on the window, on macOS.

use std::mem::transmute;
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Bool, Imp, Sel};
use objc2::{ffi, msg_send, sel};
use objc2_app_kit::{NSPasteboard, NSPasteboardTypeFileURL, NSPasteboardTypeString, NSWindow};
use objc2_foundation::{NSArray, NSURL};

use super::queue;
use crate::store::incoming::brought::Brought;

const DRAG_OPERATION_COPY: usize = 1;

type Entered = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject) -> usize;
type Perform = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject) -> Bool;

/// minifb's class of window knows nothing of drops, so it is given the two methods that AppKit calls.
pub fn accept(window: &NSWindow) {
    let class = std::ptr::from_ref(window.class()).cast_mut();
    // SAFETY: each function has the signature that its selector and its type string give, and the constants are
    // AppKit's own.
    unsafe {
        ffi::class_addMethod(
            class,
            sel!(draggingEntered:),
            transmute::<Entered, Imp>(entered),
            c"Q@:@".as_ptr(),
        );
        ffi::class_addMethod(
            class,
            sel!(performDragOperation:),
            transmute::<Perform, Imp>(perform),
            c"B@:@".as_ptr(),
        );
        window.registerForDraggedTypes(&NSArray::from_slice(&[
            NSPasteboardTypeFileURL,
            NSPasteboardTypeString,
        ]));
    }
}

extern "C-unwind" fn entered(_: &AnyObject, _: Sel, _: &AnyObject) -> usize {
    DRAG_OPERATION_COPY
}

extern "C-unwind" fn perform(_: &AnyObject, _: Sel, drag: &AnyObject) -> Bool {
    // SAFETY: AppKit passes an `NSDraggingInfo`, which has this property.
    let pasteboard: Retained<NSPasteboard> = unsafe { msg_send![drag, draggingPasteboard] };
    let paths = file_paths(&pasteboard);
    if paths.is_empty() {
        // SAFETY: the constant is AppKit's own.
        let text = pasteboard.stringForType(unsafe { NSPasteboardTypeString });
        queue::push_drop(Brought::Text(text.map(|text| text.to_string()).unwrap_or_default()));
    } else {
        queue::push_drop(Brought::Files(paths));
    }
    Bool::YES
}

fn file_paths(pasteboard: &NSPasteboard) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for item in pasteboard.pasteboardItems().map(|items| items.to_vec()).unwrap_or_default() {
        // Finder gives an address that holds the file's number, which only `NSURL` can turn into a path.
        // SAFETY: the constant is AppKit's own.
        if let Some(address) = item.stringForType(unsafe { NSPasteboardTypeFileURL })
            && let Some(path) = NSURL::URLWithString(&address).and_then(|url| url.path())
        {
            paths.push(path.to_string().into());
        }
    }
    paths
}
