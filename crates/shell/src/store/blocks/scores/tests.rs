//! `scores.tsv` as we write it, as spreadsheets save it, and damaged.

use super::score::tests::score;
use super::{Score, Scores, add, load};
use crate::blocks::{Rules, Setup};
use crate::store::Loaded;
use crate::store::files::memory::test_store;
use crate::text::Language;

const PATH: &str = "scores.tsv";

fn classic(points: u64) -> Score {
    score(points, Setup::standard(Rules::Classic, 0))
}

/// Three scores of one category, best first.
fn samples() -> Vec<Score> {
    vec![Score { set_name: "a \"b\"; c, d".into(), ..classic(12_345) }, classic(20), classic(10)]
}

fn written(scores: &[Score]) -> String {
    let (disk, store) = test_store(&[]);
    add(&store, scores).unwrap();
    disk.text(PATH)
}

/// The samples' file as a spreadsheet would save it after an edit to its rows.
fn through_spreadsheet(delimiter: u8, edit: impl FnOnce(&mut Vec<Vec<String>>)) -> String {
    let source = written(&samples());
    let mut rows: Vec<Vec<String>> = Vec::new();
    for record in super::columns::reader(&source, b'\t').records() {
        let mut row: Vec<_> = record.unwrap().iter().map(str::to_owned).collect();
        row.resize(super::columns::NAMES.len(), String::new());
        rows.push(row);
    }
    edit(&mut rows);

    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[track_caller]
fn assert_holds(loaded: Loaded<Scores>, best_first: &[Score]) {
    assert_eq!(loaded.problem, None);
    assert_eq!(loaded.value.tables.len(), 1);
    assert_eq!(loaded.value.tables[0].best, best_first);
}

#[test]
fn scores_rank_within_their_rules_field_and_bricks() {
    let (_, store) = test_store(&[]);
    let workshop = Setup { set_name: "=a\tb'".into(), ..Setup::standard(Rules::Workshop, 0) };
    let mut recolored = workshop.clone();
    recolored.bricks.reverse();
    recolored.bricks[0].color.0 = 0;
    let mut fewer = workshop.clone();
    fewer.bricks.pop();
    let narrow = Setup { columns: 9, ..workshop.clone() };
    let all = [score(1, workshop), score(2, recolored), score(3, fewer), score(4, narrow), classic(5)];
    add(&store, &all).unwrap();

    let Loaded { value: scores, problem } = load(&store);
    assert_eq!(problem, None);
    let best: Vec<Score> = scores.tables.into_iter().flat_map(|table| table.best).collect();
    assert_eq!(best, all.into_iter().rev().collect::<Vec<_>>());
}

#[test]
fn a_spreadsheets_file_reads_alike_and_is_added_to_in_its_own_form() {
    let edits: [fn(&mut Vec<Vec<String>>); 9] = [
        |_| {},
        |rows| rows.reverse(),
        |rows| rows[1][6] = "points".into(),
        |rows| rows.push(["", "Total", "12375", ""].repeat(4).into_iter().map(String::from).collect()),
        |rows| _ = rows.remove(0),
        |rows| rows[2][6] = "12,345".into(),
        |rows| rows[2][15] = rows[2][15].replacen('\'', "", 1),
        |rows| {
            for row in rows {
                row.swap(0, 6);
                row.rotate_right(1);
            }
        },
        |rows| {
            for (row, note) in rows.iter_mut().zip(["", "Time", "5", "two\nlines", ""]) {
                row.insert(0, note.into());
            }
        },
    ];
    for delimiter in *b"\t;," {
        for edit in edits {
            let source = through_spreadsheet(delimiter, edit);
            let (disk, store) = test_store(&[(PATH, &source)]);
            assert_holds(load(&store), &samples());

            add(&store, &[classic(5)]).unwrap();
            assert!(disk.text(PATH).starts_with(&source.replace('\r', "")));
            assert_holds(load(&store), &[samples(), vec![classic(5)]].concat());
            let chart: Vec<_> = load(&store).value.tables[0].games.iter().map(|game| game.value).collect();
            assert_eq!(chart, [5, 10, 20, 12_345]);
        }
    }
}

#[test]
fn a_rounded_cell_or_a_missing_column_is_named() {
    let message = |edit: fn(&mut Vec<Vec<String>>)| {
        let (_, store) = test_store(&[(PATH, &through_spreadsheet(b';', edit))]);
        load(&store).problem.unwrap().short_message().text(Language::English)
    };
    let rounded = message(|rows| rows[3][5] = "9,22E+08".into());
    assert!(
        rounded.contains(":4: ") && rounded.contains("bricks") && rounded.contains("9,22E+08"),
        "{rounded}"
    );
    let missing = message(|rows| {
        for row in rows {
            row.remove(10);
        }
    });
    assert!(missing.contains(":2: ") && missing.contains("ticks"), "{missing}");
}

#[test]
fn a_damaged_line_is_reported_once_and_kept_and_spoils_no_other() {
    let whole = written(&samples());
    let last_line = whole.trim_end().rfind('\n').unwrap() + 1;
    for bad_line in
        ["12\tclas\n", "\n\"12\tclas\n", "12\n", "1\tclassic\tmarathon\t1\t1\t1\t1\t1\t1\t1\t1\t1\t1\n"]
    {
        let source = [&whole[..last_line], bad_line, &whole[last_line..]].concat();
        let (disk, store) = test_store(&[(PATH, &source)]);
        assert_eq!(load(&store).problem.unwrap().line, Some(4 + bad_line.lines().count()), "{bad_line}");
        assert_eq!(disk.text("scores.tsv.damaged"), source);
        assert_holds(load(&store), &samples());
    }
}

#[test]
fn a_stray_quotation_mark_in_a_note_hides_no_score() {
    let scores = [classic(30), classic(20), classic(10)];
    let source = written(&scores).replace("set_name", "set_name\tnote").replacen("''", "''\t\"lucky", 1);
    assert_holds(load(&test_store(&[(PATH, &source)]).1), &scores);
}

#[test]
fn a_file_may_grow_past_the_limit_of_other_texts() {
    let remark = "#".repeat(1 << 20) + "\n";
    let source = written(&samples()) + &remark.repeat(17);
    let (_, store) = test_store(&[(PATH, &source)]);
    add(&store, &[classic(5)]).unwrap();
    assert_holds(load(&store), &[samples(), vec![classic(5)]].concat());
}

#[test]
fn a_newer_file_is_not_touched() {
    let (disk, store) = test_store(&[(PATH, "brickstone scores 2\nnew")]);
    assert!(load(&store).value.unreadable.is_some());
    assert!(add(&store, &[classic(1)]).is_err());
    assert_eq!(disk.text(PATH), "brickstone scores 2\nnew");
}

#[test]
fn whichever_change_fails_a_damaged_file_survives() {
    for changes in 0..3 {
        let (disk, store) = test_store(&[(PATH, "precious")]);
        disk.fill_up_after(changes);
        assert_eq!(add(&store, &[classic(1)]).is_ok(), changes == 2);
        assert!(disk.has_file_with("precious"));
    }
}
