//! A fuzz target for each parser of ours. A parser may refuse any bytes. What it accepts must be usable, and
//! must read the same after it is written. Anything else panics, which is what a fuzzer looks for.

mod files;
mod layout;
mod network;
mod protocol;
#[cfg(test)]
mod tests;

use crate::skin::image_file::is_image;

/// `target` is `layout`, `protocol`, `tbp`, `handshake`, `meeting`, `invitation`, or the name of a file such as `a.sgf` whose content the bytes are.
pub fn fuzz(target: &str, bytes: &[u8]) {
    match target {
        "layout" => layout::fuzz(bytes),
        "protocol" => protocol::fuzz(bytes),
        "tbp" => protocol::fuzz_tbp(bytes),
        "handshake" => network::fuzz_handshake(bytes),
        "meeting" => drop(network::fuzz_meeting(bytes)),
        "invitation" => network::fuzz_invitation(bytes),
        "saves/together-games.toml" => network::fuzz_kept_games(bytes),
        "settings.toml" => files::fuzz_settings(bytes),
        // The picture decoders are not ours, and may take all the memory that a picture is allowed.
        _ if is_image(bytes) => {}
        name => files::fuzz(name, bytes),
    }
}
