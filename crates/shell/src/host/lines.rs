//! Reading the lines that another program writes, however long they are.

use std::io::{BufRead, Read};

const MAX_LINE_BYTES: u64 = 1 << 16;
/// Ends a line that was cut, so that its start is not taken for the whole of it.
const CUT_MARK: &[u8] = b"...";

/// The next line, cut to `MAX_LINE_BYTES`. None at the end of the input.
pub fn read_line(input: &mut dyn BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok()?;
    if bytes.is_empty() {
        return None;
    }
    if !bytes.ends_with(b"\n") && input.skip_until(b'\n').ok()? > 0 {
        bytes.extend(CUT_MARK);
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
