//! Has the linker lay the program out so that it takes less memory on Linux.

use std::env;
use std::process::Command;

/// The first glibc that reads packed relocations.
const PACKING_GLIBC: (u32, u32) = (2, 36);

fn main() {
    println!("cargo::rerun-if-changed=build");
    if variable("CARGO_CFG_TARGET_OS") != "linux" || variable("PROFILE") != "release" {
        return;
    }
    // GNU ld, lld and zig understand these. Another linker that the builder has chosen may not.
    let linker = variable("RUSTC_LINKER");
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let has_own_link_flags = flags.contains("linker") || flags.contains("link-arg");
    if has_own_link_flags || !(linker.is_empty() || linker.contains("zigcc")) {
        return;
    }

    println!("cargo::rustc-link-arg-bins=-T{}/build/code_order.ld", variable("CARGO_MANIFEST_DIR"));

    // They are 0.3 MB smaller, and all are read at the start. A package must run on older systems than its builder's.
    let is_for_this_system = linker.is_empty() && variable("HOST") == variable("TARGET");
    if is_for_this_system && glibc_version().is_some_and(|version| version >= PACKING_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// None on a system with another C library.
fn glibc_version() -> Option<(u32, u32)> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let mut numbers = text.trim().strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}
