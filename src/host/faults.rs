//! Catches a panic and writes a report of it for the player to send on.

use std::cell::Cell;
use std::env::consts::{ARCH, OS};
use std::panic::{self, AssertUnwindSafe};

use crate::store::Store;
use crate::text::{Phrase, files as text};

const REPORT: &str = "fault-report.txt";

thread_local! {
    /// Only the hook is told where a panic happened.
    static LAST_PANIC: Cell<String> = Cell::default();
}

/// What panicked, and where.
pub struct Fault(String);

pub fn install_panic_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = LAST_PANIC.try_with(|last| last.set(panic.to_string()));
        usual(panic);
    }));
}

pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Fault(LAST_PANIC.take()))
}

impl Fault {
    /// Returns what to tell the player.
    pub fn report(self, store: &Store) -> Phrase {
        let path = store.free_path(&store.data_folder.join(REPORT));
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
    fn a_report_says_what_and_where_and_spares_the_one_before() {
        install_panic_hook();
        let store = Store::in_memory(&[(REPORT, b"earlier")]);
        let told = guarded(|| panic!("no such row")).unwrap_err().report(&store);
        assert!(told.text(Language::Chinese).contains("fault-report 2.txt"));
        let report = store.read_text(Path::new("fault-report 2.txt")).unwrap();
        assert!(report.contains("no such row") && report.contains("faults.rs"), "{report}");
    }
}
