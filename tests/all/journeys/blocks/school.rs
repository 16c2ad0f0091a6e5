//! Lessons, drills and puzzles.

use std::fs;

use super::scripts::{follow_keys_until, press_keys};
use crate::session::{Session, start, start_with};

const FIRST_LESSON: [&str; 4] = [
    "Left Left Left Left Space Right Right Right Right Space",
    "Up Left Left Space",
    "Z Right Right Right Space",
    "A Right Right Right Right Space Left Left Left Left Space Space",
];

fn at(labels: &str) -> Session {
    let mut game = start("");
    game.go("Learn > Blocks");
    game.go(labels);
    game
}

fn play_first_lesson(game: &mut Session) {
    for (index, keys) in FIRST_LESSON.into_iter().enumerate() {
        game.assert_shows(&format!("Moving {}/4", index + 1));
        game.tap(keys);
        game.wait_ms(600);
        game.assert_shows("Solved!");
        if index + 1 < FIRST_LESSON.len() {
            game.tap("Enter");
        }
    }
}

#[test]
fn a_lesson_says_what_went_wrong_and_keeps_its_best_medal() {
    let mut game = at("Moving");
    game.assert_shows("drop it with Space");
    game.tap("Space");
    game.assert_shows("outside the shape");
    game.tap("Enter");
    play_first_lesson(&mut game);
    game.assert_shows("a silver medal");
    assert!(game.read("saves/blocks-career.toml").contains("moving = 1"));

    game.restart("");
    game.go("Learn > Blocks > Moving");
    play_first_lesson(&mut game);
    game.assert_shows("a gold medal");
    assert!(game.read("saves/blocks-career.toml").contains("moving = 0"));
}

#[test]
#[ignore = "searches for every hint"]
fn every_lesson_can_be_finished_by_pressing_the_keys_of_its_hints() {
    for lesson in 0..12 {
        let mut game = start("");
        game.go("Learn > Blocks");
        game.tap_times("Down", lesson / 4);
        game.tap_times("Right", lesson % 4);
        game.tap("Enter");
        loop {
            game.tap("H");
            follow_keys_until(&mut game, "Solved!");
            if game.shows("The lesson is finished") {
                break;
            }
            game.tap("Enter");
        }
    }
}

#[test]
fn a_puzzle_counts_only_once_it_is_solved_without_a_hint() {
    let mut game = at("Puzzles > T-spin doubles");
    game.tap("H");
    let solution = follow_keys_until(&mut game, "Solved!");
    game.assert_shows("does not count");
    assert!(!game.has_file("saves/blocks-career.toml"));

    game.tap("Enter");
    for keys in &solution {
        press_keys(&mut game, keys);
    }
    game.assert_shows("Well done");
    game.restart("");
    game.go("Learn > Blocks > Puzzles");
    game.assert_shows("1 of 30");
    game.go("T-spin doubles");
    game.assert_shows("2/30");
}

#[test]
fn a_drill_counts_the_streak_and_a_miss_ends_it() {
    // Both copies are dealt the same, so the one's hints solve the other's tries.
    let [mut helped, mut game] = ["Drills > TKI-3"; 2].map(at);
    for streak in ["1", "2"] {
        helped.tap("H");
        for keys in follow_keys_until(&mut helped, "Solved!") {
            press_keys(&mut game, &keys);
        }
        assert_eq!(game.value("In a row"), streak);
        assert_eq!(helped.value("In a row"), "0");
        helped.tap("Enter");
        game.wait_ms(1000);
    }
    game.tap("Space Space Space");
    assert_eq!(game.value("In a row"), "0");
    game.tap("Esc");
    game.assert_shows("Best: 2");
}

#[test]
fn a_position_from_practice_is_saved_with_a_goal_and_a_friend_can_solve_it() {
    let mut game = start("blocks --fumen v115@bhF8NeAgH --queue IOOOOO");
    game.go("Tools > Save as a puzzle");
    game.assert_shows("It can be solved. Bricks needed: 1.");
    game.go("Save");
    game.tap("Enter");
    game.go("Copy to share");
    game.tap("Esc");
    game.tap_with_ctrl("V");
    game.assert_shows("My puzzle Perfect clear");
    let file = fs::read(&game.list("blocks-puzzles")[0]).unwrap();

    game.tap("Right Right Right Space");
    game.restart("");
    game.go("Learn > Blocks > Puzzles");
    game.assert_shows("My puzzle 1 of 1");

    let mut friend = start_with(&[("sent.txt", &file)], "~/sent.txt");
    friend.assert_shows("My puzzle");
    friend.tap("Right Right Right Space");
    friend.assert_shows("Solved!");
}

#[test]
fn a_typed_puzzle_can_be_pasted_and_a_faulty_one_names_its_line() {
    let mut game = start("");
    game.set_clipboard("Goal: Lines 1\r\nQueue: i\r\nXXX____XXX\r\nXXXXXXXX_\r\n");
    game.tap_with_ctrl("V");
    game.assert_shows("line 4");

    game.set_clipboard("Goal: Lines 1\r\nQueue: i\r\nXXX____XXX\r\n");
    game.tap_with_ctrl("V");
    game.tap("Space");
    game.assert_shows("Solved!");
}
