//! The licences of Brickstone and of all that it holds, which must go with every copy of the program.

/// `LICENSE` and `LICENCES.txt`, as `build.rs` has packed them.
const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/licences.deflate"));

pub fn text() -> String {
    let bytes = miniz_oxide::inflate::decompress_to_vec(PACKED).expect("the build packed it");
    String::from_utf8(bytes).expect("the build read it as text")
}
