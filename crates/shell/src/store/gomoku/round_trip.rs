//! Whatever record is saved opens again, the same; and what would not open is not saved.

use std::path::Path;

use super::games::{self, Format};
use crate::gomoku::formats::{sgf, text};
use crate::gomoku::record::{MAX_NESTING, MAX_VALUES, ROOT, Record};
use crate::gomoku::{Game, Rule, Spot, Stone};
use crate::random::{Random, Stream};
use crate::store::Store;
use crate::store::incoming::identify::{self, Content};
use crate::text::{Language, Phrase};

const HOSTILE: [&str; 32] = [
    "\0",
    "\u{1}",
    "\u{8}",
    "\t",
    "\n",
    "\r",
    "\r\n",
    "\u{1a}",
    "\u{7f}",
    "\u{85}",
    "\u{2028}",
    "\u{feff}",
    "]",
    "[",
    "\\",
    "\"",
    ",",
    " ",
    "\u{3000}",
    "］",
    "，",
    "１",
    "表",
    "棋",
    "é",
    "-1",
    "8,8",
    "h8",
    "CA[gbk",
    "#",
    ")",
    "kind = replay",
];

fn hostile_text(random: &mut Random) -> String {
    (0..random.below(6)).map(|_| HOSTILE[random.below(HOSTILE.len())]).collect()
}

fn pick_spot(size: usize, random: &mut Random) -> Option<Spot> {
    const ONE_PASS_IN: usize = 30;
    let spot = Spot { x: random.below(size) as i32, y: random.below(size) as i32 };
    if random.below(ONE_PASS_IN) == 0 { None } else { Some(spot) }
}

/// Pasted with hostile text in its notes and properties, and then edited with more.
fn random_record(random: &mut Random) -> Record {
    let size = [5, 9, 15, 19, 20][random.below(5)];
    let rule = Rule::ALL[random.below(Rule::ALL.len())].name();
    let mut pasted = format!("Note {}\n(;GM[4]SZ[{size}]RU[{rule}]", hostile_text(random));
    for name in ["PB", "PW", "RE", "DT", "C", "XY", "LB"] {
        pasted += &format!("{name}[{}]", hostile_text(random).replace('\\', r"\\").replace(']', r"\]"));
    }
    pasted += &format!(")\n{}\n(;B[hh])\n{}", hostile_text(random), hostile_text(random));
    let mut record = games::parse(&pasted).unwrap_or_else(|cause| panic!("{pasted:?}: {cause:?}"));

    let mut node = ROOT;
    for _ in 0..random.below(60) {
        if let Ok(child) = record.play(node, pick_spot(size, random)) {
            record.node_mut(child).set_text("C", &hostile_text(random));
            // Staying behind makes a variation.
            if random.below(10) > 0 {
                node = child;
            }
        }
    }
    if random.below(2) == 0 {
        record.set_name(Stone::White, &hostile_text(random));
    }
    record
}

/// As a file that is dropped on the program is opened.
fn open(store: &Store, path: &Path) -> Record {
    match identify::read(store, path) {
        Ok(Content::Record(record)) => record,
        Ok(_) => panic!("{path:?} is taken for something else"),
        Err(problem) => panic!("{problem:?}: {}", store.disk.read(path).unwrap().escape_ascii()),
    }
}

fn names(record: &Record) -> [String; 2] {
    Stone::BOTH.map(|stone| record.name(stone).trim().to_owned())
}

#[test]
fn whatever_is_saved_opens_again_the_same() {
    let mut random = Random::new(13, Stream::Decoration);
    let store = Store::in_memory(&[]);
    for _ in 0..1000 {
        let record = random_record(&mut random);
        let written = sgf::write(&record);
        for format in [Format::Sgf, Format::Psq, Format::Text] {
            let path = Path::new("game").with_extension(format.extension());
            if let Err(problem) = games::save(&store, &path, &record, format) {
                let has_pass = written.contains("B[]") || written.contains("W[]");
                assert!(format == Format::Psq && has_pass, "{problem:?}: {written:?}");
                continue;
            }

            let again = open(&store, &path);
            assert_eq!(again.game().board(), record.game().board(), "{format:?}: {written:?}");
            assert_eq!(again.moves(), record.moves(), "{format:?}: {written:?}");
            match format {
                Format::Sgf => assert_eq!(sgf::write(&again), written),
                Format::Text => assert_eq!(text::write(&again), text::write(&record)),
                _ => {
                    assert_eq!(names(&again), names(&record), "{written:?}");
                    assert_eq!(again.result(), record.result(), "{written:?}");
                    assert_eq!(again.game().rule(), record.game().rule(), "{written:?}");
                }
            }
        }
    }
}

/// We write no `.pos`, so this is the way from it into each format that has passes.
#[test]
fn whatever_a_pos_file_holds_is_saved_whole() {
    const PASS: u8 = 0xf0;

    let mut random = Random::new(13, Stream::Decoration);
    for _ in 0..200 {
        let mut record = Record::from_game(&Game::new(Rule::Freestyle, 15));
        let mut node = ROOT;
        let mut bytes = vec![0];
        for _ in 0..random.below(80) {
            let spot = pick_spot(15, &mut random);
            let Ok(child) = record.play(node, spot) else { continue };
            node = child;
            bytes[0] += 1;
            bytes.push(spot.map_or(PASS, |spot| (15 * spot.x + 14 - spot.y) as u8));
        }

        let store = Store::in_memory(&[("game.pos", &bytes)]);
        let opened = open(&store, Path::new("game.pos"));
        for format in [Format::Sgf, Format::Text] {
            let path = Path::new("game").with_extension(format.extension());
            games::save(&store, &path, &opened, format).unwrap();
            assert_eq!(sgf::write(&open(&store, &path)), sgf::write(&record));
        }
    }
}

#[test]
fn a_record_past_a_limit_is_not_saved_and_the_old_file_stays() {
    let empty = || Record::from_game(&Game::new(Rule::Freestyle, 15));
    let mut too_long = empty();
    too_long.node_mut(ROOT).set_text("C", &"x".repeat(16 << 20));

    let mut too_many = games::parse(&format!("(;XY{})", "[]".repeat(MAX_VALUES - 6))).unwrap();
    too_many.play(ROOT, None).unwrap();
    too_many.node_mut(ROOT).set_text("C", "one more");

    let mut too_deep = games::parse(&format!("(;SZ[15]{})", "(;);".repeat(MAX_NESTING))).unwrap();
    let deepest = too_deep.node_count() - 1;
    too_deep.play(deepest, None).unwrap();
    too_deep.play(deepest, Some(Spot { x: 0, y: 0 })).unwrap();

    let mut too_deep_later = empty();
    too_deep_later.others.push(too_deep.clone());

    let path = Path::new("game.sgf");
    let store = Store::in_memory(&[("game.sgf", b"old")]);
    for (record, limit) in [
        (too_long, "16 MB"),
        (too_many, "1000000 values"),
        (too_deep, "10000 deep"),
        (too_deep_later, "10000 deep"),
    ] {
        let problem = games::save(&store, path, &record, Format::Sgf).unwrap_err();
        let message = Phrase::from(problem).text(Language::English);
        assert!(message.contains("not saved") && message.contains(limit), "{message}");
        assert_eq!(store.disk.read(path).unwrap(), b"old");
    }
}

#[test]
fn saving_many_games_makes_no_second_copy_of_them() {
    let store = Store::in_memory(&[]);
    let record = games::parse(&"(;GM[4];B[hh];W[ig];B[jf];W[gg])".repeat(5000)).unwrap();
    let length = sgf::write(&record).len() as u64;
    let used = allocation_counter::measure(|| {
        games::save(&store, Path::new("games.sgf"), &record, Format::Sgf).unwrap();
    });
    // The text with its room to grow, and the disk's copy.
    assert!(used.bytes_max < 4 * length, "{used:?} for {length}");
}

#[test]
fn a_file_over_its_limit_is_refused_without_being_read() {
    for (name, start) in
        [("a.sgf", "(;"), ("a", "(;"), ("a.bricks", ""), ("a.toml", "grid = true\n"), ("a.log", "hello")]
    {
        let bytes = [start.as_bytes(), &vec![b' '; 17 << 20]].concat();
        let store = Store::in_memory(&[(name, &bytes)]);
        let allocations =
            allocation_counter::measure(|| assert!(identify::read(&store, Path::new(name)).is_err()));
        assert!(allocations.bytes_max < bytes.len() as u64 / 4, "{name}: {}", allocations.bytes_max);
    }
}
