//! Packs the licences for the program to hold.

use std::{env, fs, io};

const OURS: &str = "../../LICENSE";
const OTHERS: &str = "../../LICENCES.txt";
const BEST_COMPRESSION: u8 = 10;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={OURS}");
    println!("cargo::rerun-if-changed={OTHERS}");

    let text = format!("== Brickstone ==\n\n{}\n{}", fs::read_to_string(OURS)?, fs::read_to_string(OTHERS)?);
    // Git on Windows may have changed the ends of the lines.
    let packed = miniz_oxide::deflate::compress_to_vec(text.replace('\r', "").as_bytes(), BEST_COMPRESSION);
    fs::write(env::var("OUT_DIR").expect("Cargo sets it") + "/licences.deflate", packed)
}
