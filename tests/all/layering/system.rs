//! What keeps the program repeatable: the system is out of reach, and blocks has no floating point.

use super::source_file::{first_segment, is_within, last_segment, parent};
use super::sources::Sources;

const MAY_TOUCH_THE_SYSTEM: &[&str] = &[
    "crate::host",
    "crate::cli",
    "crate::dev",
    // One of these tests reads samples from outside the repository.
    "crate::blocks::formats::fumen::tests",
];

const SYSTEM_ITEMS: &[&str] = &[
    "std::env",
    "std::fs",
    "std::io::stderr",
    "std::io::stdin",
    "std::io::stdout",
    "std::net",
    "std::os",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "std::time::UNIX_EPOCH",
];

const SYSTEM_CRATES: &[&str] = &[
    "arboard",
    "cpal",
    "dirs",
    "getrandom",
    "gilrs",
    "if_addrs",
    "libc",
    "libloading",
    "mdns_sd",
    "minifb",
    "open",
    "pulseaudio",
    "rfd",
    "sys_locale",
    "tempfile",
    "windows_sys",
    "x11_dl",
];

const PRINTING_MACROS: &[&str] = &["dbg", "eprint", "eprintln", "print", "println"];

/// A call of one, or an import that could give it another name.
fn is_printing_macro(path: &str) -> bool {
    match path.strip_suffix('!') {
        Some(call) => PRINTING_MACROS.contains(&last_segment(call)),
        None => parent(path) == "std" && PRINTING_MACROS.contains(&last_segment(path)),
    }
}

fn is_system_item(path: &str) -> bool {
    let is_glob = last_segment(path) == "*";
    SYSTEM_ITEMS.iter().any(|item| is_within(path, item) || is_glob && is_within(item, parent(path)))
}

/// A single name, such as `open`, may be a variable.
fn is_in_system_crate(path: &str) -> bool {
    path.contains("::") && SYSTEM_CRATES.contains(&first_segment(path))
}

fn uses_of_the_system(sources: &Sources) -> Vec<String> {
    let mut uses = Vec::new();
    for module in sources.0.keys() {
        if MAY_TOUCH_THE_SYSTEM.iter().any(|allowed| is_within(module, allowed)) {
            continue;
        }
        for path in sources.paths_in(module) {
            if is_system_item(&path) || is_in_system_crate(&path) || is_printing_macro(&path) {
                uses.push(format!("{module} uses {path}"));
            }
        }
    }
    uses
}

/// A replay must play out the same on every processor.
fn floating_point_in_blocks(sources: &Sources) -> Vec<&str> {
    let mut modules = Vec::new();
    for (module, file) in &sources.0 {
        let imported = file.imports.iter().map(|import| &import.path);
        let mut words = imported.chain(&file.paths).chain(&file.literals);
        if is_within(module, "crate::blocks")
            && words.any(|word| word.contains("f32") || word.contains("f64"))
        {
            modules.push(module.as_str());
        }
    }
    modules
}

#[test]
fn only_the_host_and_the_command_line_touch_the_system() {
    assert_eq!(uses_of_the_system(&Sources::read()), [""; 0]);
}

#[test]
fn blocks_has_no_floating_point() {
    assert_eq!(floating_point_in_blocks(&Sources::read()), [""; 0]);
}

#[test]
fn every_way_to_name_the_system_is_caught() {
    for source in [
        "use std::fs;",
        "use std::net::TcpStream;",
        "use std::{fs};",
        "use std::{fmt, io::{self, stdin}};",
        "use std::{collections::{HashMap}, {net::{UdpSocket as Socket}}};",
        "use {std::thread};",
        "use ::std::process;",
        "pub(crate) use std::env as surroundings;",
        "use std::fs::{self};",
        "use std::*;",
        "use std::time::*;",
        "use std::time::{Duration, Instant};",
        "use std::time::SystemTime as Clock;",
        "use std::os::unix::net::UnixStream;",
        "use std::time; fn f() { time::Instant::now(); }",
        "use std::time::{self as clock}; fn f() { clock::UNIX_EPOCH.elapsed(); }",
        "use std as core; use core::io as stream; fn f() { stream::stdout(); }",
        "extern crate std as base; fn f() { base::process::exit(1); }",
        "fn f() { use std::thread::spawn; }",
        "fn f() { std :: fs :: read(path); }",
        "fn f() { return ::std::env::args(); }",
        "fn f() { for _ in 0..std::process::id() {} }",
        "struct Timer { started: Option<::std::time::Instant> }",
        "fn f() { format!(\"{:?}\", std::env::args()); }",
        "macro_rules! now { () => { std::time::Instant::now() } }",
        "fn f() { println!(); }",
        "fn f() { std::eprintln!(\"x\"); }",
        "use std::print as say;",
        "fn f() { dbg![1]; }",
        "use minifb::Window;",
        "fn f() { open::that(path); }",
        "mod inner { use std::fs; }",
        "mod tests {} use std::fs;",
    ] {
        assert_ne!(uses_of_the_system(&Sources::parse(&[("store", source)])), [""; 0], "{source}");
        assert_eq!(uses_of_the_system(&Sources::parse(&[("host::disk", source)])), [""; 0], "{source}");
    }
}

#[test]
fn what_only_looks_like_the_system_is_let_through() {
    for source in [
        "use std::time::Duration;",
        "use std::io::{self, Cursor}; fn f() -> io::Result<()> {}",
        "use std::fmt::*;",
        "// std::fs::read",
        "/// As `std::fs::read`.\nfn f() {}",
        "const TEXT: &str = \"std::net println!()\";",
        "const VERSION: &str = env!(\"CARGO_PKG_VERSION\");",
        "fn f(print: bool, open: bool) -> impl Sized + use<> { print != (open) }",
        "use crate::gfx::Instant; fn f() { Instant::new(); }",
        "#[cfg(test)] mod tests { use std::fs; }",
    ] {
        assert_eq!(uses_of_the_system(&Sources::parse(&[("store", source)])), [""; 0], "{source}");
    }
}

#[test]
fn floating_point_is_caught_as_a_type_a_suffix_or_an_import() {
    for source in ["fn f(x: f32) {}", "fn f() { 1.5f64; }", "use std::f64::consts::PI;"] {
        assert_eq!(
            floating_point_in_blocks(&Sources::parse(&[("blocks::game", source)])),
            ["crate::blocks::game"]
        );
        assert_eq!(floating_point_in_blocks(&Sources::parse(&[("gfx", source)])), [""; 0]);
    }
}
