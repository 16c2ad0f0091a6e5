//! Has the linker set apart the code that a game of blocks does not run. `code_order.ld` says why.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build");

    let variable = |name: &str| env::var(name).unwrap_or_default();
    // GNU ld and lld understand the script. Another linker that the builder has chosen may not.
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let has_usual_linker = variable("RUSTC_LINKER").is_empty() && !flags.contains("link");
    if variable("CARGO_CFG_TARGET_OS") == "linux" && variable("PROFILE") == "release" && has_usual_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/build/code_order.ld", variable("CARGO_MANIFEST_DIR"));
    }
}
