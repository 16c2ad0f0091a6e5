//! Packs the licences for the program to hold, and has the linker set apart the code that a game of blocks does not
//! run. `code_order.ld` says why.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    for input in ["build", "LICENSE", "LICENCES.txt"] {
        println!("cargo::rerun-if-changed={input}");
    }
    pack_licences()?;
    order_code();
    Ok(())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn pack_licences() -> io::Result<()> {
    const BEST: u8 = 10;
    let text = format!(
        "== Brickstone ==\n\n{}\n{}",
        fs::read_to_string("LICENSE")?,
        fs::read_to_string("LICENCES.txt")?
    );
    // Git on Windows may have changed the ends of the lines.
    let packed = miniz_oxide::deflate::compress_to_vec(text.replace('\r', "").as_bytes(), BEST);
    fs::write(variable("OUT_DIR") + "/licences.deflate", packed)
}

fn order_code() {
    // GNU ld, lld and zig understand the script. Another linker that the builder has chosen may not.
    let linker = variable("RUSTC_LINKER");
    let has_usual_linker = (linker.is_empty() || linker.contains("zigcc"))
        && !variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("CARGO_CFG_TARGET_OS") == "linux" && variable("PROFILE") == "release" && has_usual_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/build/code_order.ld", variable("CARGO_MANIFEST_DIR"));
    }
}
