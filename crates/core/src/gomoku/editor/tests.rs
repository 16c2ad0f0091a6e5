//! Edits, their undoing, their cost, and the limits that they must not pass.

use allocation_counter::measure;

use super::*;
use crate::gomoku::Stone;
use crate::gomoku::record::GameResult;
use crate::random::{Random, Stream};

const ROOMY: u64 = 1 << 24;
const CORNER: Option<Spot> = Some(Spot { x: 14, y: 0 });

fn open(source: &str) -> Editor {
    Editor::new(sgf::read(source).unwrap(), ROOMY)
}

fn written(editor: &Editor) -> String {
    sgf::write(editor.file())
}

/// Refusals are left for the caller to notice, by the file not having changed.
fn edit_at_random(editor: &mut Editor, random: &mut Random) {
    let mut node = ROOT;
    while let children = editor.game().node(node).children()
        && !children.is_empty()
        && random.below(8) > 0
    {
        node = children[random.below(children.len())];
    }
    let spot = Spot { x: random.below(6) as i32, y: random.below(2) as i32 };
    let _ = match random.below(12) {
        0 => editor.delete(node).map(drop),
        1 => editor.promote(node),
        2 => editor.set_comment(node, &"好]\\\n".repeat(random.below(4))),
        3 => editor.play(node, None).map(drop),
        _ => editor.play(node, Some(spot)).map(drop),
    };
}

const MIXED: &str = "(;RE[W+R]C[a]XY[1][2]C[b]AB[ao:do](;B[hh]LB[aa:x])(;W[ii];B[jj]))(;B[aa];W[bb])";

#[test]
fn undo_brings_back_each_earlier_state_and_a_clone_is_not_changed() {
    for seed in 0..20 {
        let mut random = Random::new(seed, Stream::Seeds);
        let mut editor = open(MIXED);
        let mut earlier = Vec::new();
        for _ in 0..200 {
            let before = (editor.file().clone(), written(&editor));
            edit_at_random(&mut editor, &mut random);
            if editor.take_changed() {
                earlier.push(before);
            } else {
                assert_eq!(*editor.file(), before.0);
            }
        }
        while let Some((file, source)) = earlier.pop() {
            editor.undo().unwrap();
            assert_eq!(*editor.file(), file);
            assert_eq!(sgf::write(&file), source);
        }
        assert_eq!(editor.undo(), None);
    }
}

#[test]
fn no_run_of_edits_takes_a_file_over_its_bytes_and_they_can_nearly_all_be_used() {
    const MAX_BYTES: usize = 400;
    let mut largest = 0;
    for seed in 0..50 {
        let mut random = Random::new(seed, Stream::Seeds);
        let mut editor = Editor::new(sgf::read(MIXED).unwrap(), MAX_BYTES as u64);
        for _ in 0..300 {
            match random.below(100) {
                0 => editor.go_to_game(editor.game_index() + 1),
                1..10 => drop(editor.undo()),
                _ => edit_at_random(&mut editor, &mut random),
            }
            let source = written(&editor);
            assert!(source.len() <= MAX_BYTES && sgf::read(&source).is_ok(), "{source}");
            largest = largest.max(source.len());
        }
    }
    assert!(largest >= MAX_BYTES - RESULT_BYTES as usize, "{largest}");
}

/// `source` has room for one more move at the root of its first game, and node 1 can be deleted.
fn assert_full_after_one_move(source: &str, refusal: Refusal) {
    let mut editor = open(source);
    let node = editor.play(ROOT, CORNER).unwrap();
    let full = written(&editor);
    assert_eq!(editor.play(node, None), Err(refusal));
    assert!(written(&editor) == full && sgf::read(&full).is_ok());

    editor.delete(1).unwrap();
    editor.play(node, None).unwrap();
    assert!(sgf::read(&written(&editor)).is_ok());
}

#[test]
fn the_nodes_of_all_games_count_but_deleted_ones_do_not() {
    let source = format!("(;GM[4];B[hh])(;GM[4]{})", ";".repeat(MAX_NODES - 4));
    assert_full_after_one_move(&source, Refusal::TooManyNodes);
}

#[test]
fn values_count_as_the_reader_counts_them() {
    // The header has six.
    let source = format!("(;GM[4];B[hh]XY{})", "[]".repeat(MAX_VALUES - 8));
    assert_full_after_one_move(&source, Refusal::TooManyValues);
}

#[test]
fn a_fork_above_the_deepest_variation_is_refused() {
    let nested = format!("{}{}", "(;".repeat(MAX_NESTING), ")(;)".repeat(MAX_NESTING));
    let mut editor = open(&format!("(;GM[4];B[hh]{nested})"));
    assert_eq!(editor.play(ROOT, CORNER), Err(Refusal::TooDeep));
    editor.play(1, CORNER).unwrap();
    assert!(sgf::read(&written(&editor)).is_ok());
}

#[test]
fn a_stated_result_goes_with_the_line_that_it_was_about() {
    let mut editor = open("(;RE[B+R];B[hh](;W[aa];B[bb])(;W[cc]))");
    editor.delete(4).unwrap();
    assert_eq!(editor.game().result(), Some(GameResult::Won(Stone::Black)));
    editor.delete(3).unwrap();
    assert_eq!(editor.game().result(), None);
}

#[test]
fn editing_a_later_game_keeps_the_order_of_the_file() {
    let mut editor = open("(;B[aa])(;B[bb])(;B[cc])");
    editor.go_to_game(editor.game_index() + 1);
    editor.set_comment(1, "x").unwrap();
    assert_eq!(written(&editor), written(&open("(;B[aa])(;B[bb]C[x])(;B[cc])")));
}

#[test]
fn edits_of_a_large_file_keep_little_and_copy_little_while_it_is_being_saved() {
    let game = "(;B[aa];W[bb];B[cc];W[dd];B[ee])";
    for source in [game.repeat(20_000), format!("(;GM[4]{})", format!("(;{})", game.repeat(200)).repeat(100))]
    {
        let mut editor = open(&source);
        // The first move makes the lists grow.
        editor.play(ROOT, CORNER).unwrap();
        let used = measure(|| {
            for round in 0..60 {
                let being_saved = editor.file().clone();
                editor.set_comment(1, &round.to_string()).unwrap();
                drop(being_saved);
            }
        });
        assert!(used.bytes_current < 60_000, "{used:?}");
        assert!(used.bytes_max < 100_000, "{used:?}");
    }
}
