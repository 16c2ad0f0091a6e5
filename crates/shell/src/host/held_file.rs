//! On Windows a virus scanner or an indexer opens each new file for a moment, and it cannot be renamed or removed then.

use std::io;
use std::time::Duration;

/// The pauses between attempts, in milliseconds. They come to a little over a second.
const PAUSES: [u64; 7] = [10, 20, 40, 80, 160, 320, 640];
/// Windows' codes for access denied, a sharing violation and a lock violation.
const HELD_ERRORS: [i32; 3] = [5, 32, 33];

pub fn retrying(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    if cfg!(windows) { retry(attempt, std::thread::sleep) } else { attempt() }
}

fn retry(mut attempt: impl FnMut() -> io::Result<()>, mut sleep: impl FnMut(Duration)) -> io::Result<()> {
    for pause in PAUSES {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| HELD_ERRORS.contains(&code)) => {
                sleep(Duration::from_millis(pause));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error that is left, and the milliseconds slept.
    fn after_failures(code: i32, count: usize) -> (Option<i32>, u128) {
        let mut failures = std::iter::repeat_n(code, count);
        let mut slept = 0;
        let attempt = || failures.next().map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(code)));
        let outcome = retry(attempt, |pause| slept += pause.as_millis());
        (outcome.err().and_then(|error| error.raw_os_error()), slept)
    }

    #[test]
    fn a_held_file_is_waited_for_but_not_for_ever_and_other_errors_are_not() {
        const NOT_FOUND: i32 = 2;
        assert_eq!(after_failures(32, 0), (None, 0));
        assert_eq!(after_failures(32, 3), (None, 70));
        assert_eq!(after_failures(5, 100), (Some(5), 1270));
        assert_eq!(after_failures(NOT_FOUND, 1), (Some(NOT_FOUND), 0));
    }
}
