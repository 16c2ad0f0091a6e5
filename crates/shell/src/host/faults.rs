//! Catches a panic and writes a report of it for the player to send on.

use std::cell::Cell;
use std::env::consts::{ARCH, OS};
use std::panic::{self, AssertUnwindSafe};

use crate::store::Store;
use crate::text::{Phrase, files as text};

const REPORT_FILE: &str = "fault-report.txt";

thread_local! {
    /// Set by the panic hook, because `catch_unwind` does not say where a panic happened.
    static LAST_PANIC: Cell<String> = Cell::default();
}

/// The message and the source location of a panic.
pub struct Fault(String);

/// Without this, a `Fault` is empty.
pub fn install_panic_hook() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = LAST_PANIC.try_with(|last| last.set(panic.to_string()));
        previous_hook(panic);
    }));
}

pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Fault(LAST_PANIC.take()))
}

impl Fault {
    /// Returns the warning to show to the player.
    pub fn write_report(self, store: &Store) -> Phrase {
        let path = store.free_path(&store.data_folder.join(REPORT_FILE));
        let report = format!("brickstone {} on {OS} {ARCH}\n{}\n", env!("CARGO_PKG_VERSION"), self.0);
        match store.write(&path, report) {
            Ok(()) => text::FAULT.of(path.display()),
            Err(_) => text::UNREPORTED_FAULT.of(self.0.replace('\n', " ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::text::Language;

    #[test]
    fn a_report_says_what_and_where_and_keeps_an_earlier_report() {
        install_panic_hook();
        let store = Store::in_memory(&[(REPORT_FILE, b"earlier")]);
        let warning = catch_panic(|| panic!("no such row")).unwrap_err().write_report(&store);
        assert!(warning.text(Language::Chinese).contains("fault-report 2.txt"));
        let report = store.read_text(Path::new("fault-report 2.txt")).unwrap();
        assert!(report.contains("no such row") && report.contains("faults.rs"), "{report}");
    }
}
