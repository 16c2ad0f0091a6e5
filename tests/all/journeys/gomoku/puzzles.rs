//! Gomoku's puzzles and its course.

use crate::fixtures::PUZZLE_SET;
use crate::session::{Session, start, start_with};

const RELEASED_PROGRESS: &[u8] = include_bytes!("../../../data/stored/saves/all-120/gomoku-puzzles.toml");
/// No solution has more moves.
const MAX_MOVES: usize = 12;

fn solve_by_hints(game: &mut Session) {
    for _ in 0..MAX_MOVES {
        game.tap("Left H");
        game.wait_ms(500);
        game.tap("H Enter");
        game.wait_ms(500);
        if game.shows("Solved!") {
            return;
        }
    }
    panic!("{:?}", game.texts());
}

fn play(game: &mut Session, points: &str) {
    for point in points.split(' ') {
        game.click_board(point);
        game.wait_ms(500);
    }
}

#[test]
fn a_puzzle_refutes_a_wrong_move_gives_hints_and_is_remembered() {
    let mut game = start("");
    game.go("Puzzles > VCF > 1");
    game.assert_shows("Puzzle 1 of 110");
    play(&mut game, "a1");
    game.assert_shows("That is no four");

    game.tap("U");
    solve_by_hints(&mut game);
    game.assert_shows("It will come back");
    game.tap("Enter");
    game.assert_shows("Puzzle 2 of");

    game.kill_and_start("");
    game.go("Puzzles");
    game.assert_shows("Solved 1 of 580");
    game.assert_shows("To try again: 1");
    game.go("VCF");
    game.assert_shows("Puzzle 2:");
}

#[test]
fn a_wrong_defence_is_shown_to_lose_and_the_solution_can_be_seen() {
    let mut game = start("");
    game.go("Puzzles > Defence > 1");
    play(&mut game, "a1");
    game.assert_shows("Not that one");
    game.go("Why");
    game.assert_shows("After a1");
    game.assert_shows("proved");

    game.tap("Esc U L");
    game.wait_ms(500);
    game.assert_shows("Solution Stone 1 of");
}

#[test]
fn what_was_solved_in_the_first_release_stays_solved() {
    let mut game = start_with(&[("saves/gomoku-puzzles.toml", RELEASED_PROGRESS)], "");
    game.go("Puzzles");
    game.assert_shows("Solved 120 of 580");
}

#[test]
fn the_rating_rises_once_for_a_clean_solution_and_falls_once_for_a_miss() {
    let puzzles = include_str!("../../../../assets/gomoku/puzzles.txt");
    let first_defence = puzzles.lines().find(|line| line.starts_with("defence")).unwrap();
    let answer = first_defence.split(' ').nth(2).unwrap();
    let rating = |game: &Session| -> u32 {
        let saved = game.read("saves/gomoku-training.toml");
        saved.lines().find_map(|line| line.strip_prefix("rating = ")).unwrap().parse().unwrap()
    };

    let mut game = start("");
    game.go("Puzzles > Defence > 1");
    play(&mut game, answer);
    let risen = rating(&game);
    assert!(risen > 1000);
    game.tap("PgDn PgUp");
    play(&mut game, answer);
    assert_eq!(rating(&game), risen);

    game.tap("PgDn");
    play(&mut game, "a1");
    let fallen = rating(&game);
    assert!(fallen < risen);
    play(&mut game, "a1 o1");
    assert_eq!(rating(&game), fallen);
}

#[test]
fn the_daily_puzzle_begins_a_streak_and_rated_puzzles_have_no_end() {
    let mut game = start("");
    game.go("Puzzles > Daily puzzle");
    solve_by_hints(&mut game);
    game.tap("Enter");
    game.assert_shows("Days in a row: 1");

    game.go("Next puzzle");
    game.tap_times("PgDn", 8);
    game.assert_shows("Rating ");
}

#[test]
fn a_dropped_collection_is_kept_as_a_set_with_its_progress() {
    let mut game = start_with(&[("book.sgf", PUZZLE_SET), ("empty.sgf", b"(;GM[4])")], "");
    game.go("Puzzles");
    game.drop_on_window(&["empty.sgf"]);
    game.assert_shows("No game in it has a position to solve");
    game.drop_on_window(&["book.sgf"]);
    game.assert_shows("book Solved 0 of 2");

    game.tap("Enter");
    game.wait_ms(500);
    game.assert_shows("Black wins in 2");
    play(&mut game, "k8");
    solve_by_hints(&mut game);

    game.restart("");
    game.go("Puzzles > My sets > book");
    game.assert_shows("Solved 1 of 2");
    assert_eq!(game.list("puzzles").len(), 1);
}

#[test]
fn a_collection_on_the_study_board_can_be_played_as_puzzles() {
    let mut game = start_with(&[("book.sgf", PUZZLE_SET)], "~/book.sgf");
    game.tap("Enter");
    game.go("Menu > Play the file as puzzles");
    game.assert_shows("Solved 0 of 2");
}

#[test]
fn a_lesson_explains_a_wrong_move_and_is_finished_only_when_no_step_is_skipped() {
    let mut game = start("");
    game.go("Learn > Gomoku > Threes");
    game.tap("PgDn");
    play(&mut game, "j8");
    game.assert_shows("j8 makes a closed three");
    game.tap("U");
    play(&mut game, "h6");
    game.go("Next");
    play(&mut game, "j9");
    game.assert_shows("Step 1 is still to be solved.");

    game.tap("PgUp PgUp");
    play(&mut game, "k8");
    game.restart("");
    game.go("Learn > Gomoku");
    game.assert_shows("Finished 1 of 13");
}

#[test]
fn the_lessons_on_fouls_and_swap2_can_be_played_by_keyboard() {
    let mut game = start("");
    game.go("Learn > Gomoku > Fouls");
    for _ in 0..4 {
        solve_by_hints(&mut game);
        game.tap("Enter");
    }
    game.go("Swap2");
    solve_by_hints(&mut game);
    game.tap("Enter Right Enter");
    game.assert_shows("Not that one");
    game.tap("Left Enter Enter Right Enter Enter Right Right Enter");
    game.assert_shows("Lesson finished!");
    game.tap("Enter");
    game.assert_shows("Finished 2 of 13");
}
