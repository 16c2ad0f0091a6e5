//! Zips as people really make them, and as they should not be.

use super::*;
use crate::text::{Language, Phrase};

fn open(zip: &[u8]) -> Result<Bundle, Problem> {
    Bundle::open(&Store::in_memory(&[("a.zip", zip)]), &["a.zip".into()])
}

fn error(result: Result<impl Sized, Problem>) -> String {
    Phrase::from(result.err().expect("a refusal")).text(Language::English)
}

fn names(bundle: &Bundle) -> Vec<(&str, Kind)> {
    bundle.entries.iter().map(|entry| (entry.name.as_str(), entry.kind)).collect()
}

/// With each place that gives the first entry's unpacked size changed.
fn claiming(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    let listing = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    for offset in [22, listing + 24] {
        zip[offset..offset + 4].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

#[test]
fn each_file_is_known_by_its_name_and_junk_is_left_out() {
    let zip = zip_file::write(
        [
            "My Look/Backgrounds/1.JPG",
            "My Look\\gomoku\\black.png",
            "My Look/music/win.mp3",
            "My Look/music/front.jpg",
            "My Look/Level-Up.wav",
            "My Look/t.png",
            "My Look/preview.png",
            "My Look/readme.txt",
            "__MACOSX/My Look/._t.png",
        ]
        .map(|name| (name, &b"bytes"[..])),
    );
    let expected = [
        ("My Look/Backgrounds/1.JPG", Kind::Background),
        ("My Look/gomoku/black.png", Kind::BlackStone),
        ("My Look/Level-Up.wav", Kind::Effect),
        ("My Look/music/win.mp3", Kind::Music),
        ("My Look/t.png", Kind::Picture),
    ];
    assert_eq!(names(&open(&zip).unwrap()), expected);
}

#[test]
fn a_name_from_chinese_windows_is_read() {
    let mut zip = zip_file::write([("XXXX.png", &b"bytes"[..])]);
    while let Some(at) = zip.windows(4).position(|name| name == b"XXXX") {
        zip[at..at + 4].copy_from_slice(&encoding_rs::GBK.encode("红色").0);
    }
    assert_eq!(names(&open(&zip).unwrap()), [("红色.png", Kind::Picture)]);
}

#[test]
fn a_zip_that_says_it_is_too_large_is_refused_unread() {
    let zip = claiming(zip_file::write([("a.bin", &b"small"[..])]), 257 << 20);
    assert!(error(open(&zip)).contains("limit of 256 MB"));
}

#[test]
fn one_that_swells_past_what_it_says_is_refused_in_little_memory() {
    let zeros = zip_file::write([("a.bmp", &vec![0; 40 << 20][..])]);
    for claim in [1000, 30 << 20] {
        let bundle = open(&claiming(zeros.clone(), claim)).unwrap();
        let mut message = String::new();
        let used = allocation_counter::measure(|| message = error(bundle.read(&bundle.entries[0])));
        assert!(message.starts_with("a.zip/a.bmp: ") && message.contains("damaged"), "{message}");
        assert!(used.bytes_max < 1 << 20, "{used:?}");
    }
}

#[test]
fn too_many_files_a_password_and_damage_are_each_named() {
    let many: Vec<String> = (0..=MAX_FILES).map(|number| number.to_string()).collect();
    let crowded = zip_file::write(many.iter().map(|name| (name.as_str(), &b""[..])));
    assert!(error(open(&crowded)).contains("limit of 5000"));

    let zip = zip_file::write([("a.png", &b"some bytes"[..])]);
    assert!(error(open(&zip[..zip.len() - 30])).contains("cut off"));
    let listing = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    for (offset, value, cause) in
        [(listing + 8, 1, "password"), (listing + 10, 14, "Deflate"), (37, 0, "damaged")]
    {
        let mut changed = zip.clone();
        changed[offset] = value;
        let message = error(open(&changed).unwrap().verify());
        assert!(message.contains(cause), "{message}");
    }
}
