//! The protocol, a script at a time.

use std::cell::{Cell, RefCell};

use super::{Brain, Clock};
use crate::gomoku::protocol::words::parse_numbers;

/// Each reading takes a millisecond.
impl Clock for Cell<u64> {
    fn milliseconds(&self) -> u64 {
        self.replace(self.get() + 1)
    }

    fn is_interrupted(&self) -> bool {
        false
    }

    fn send_now(&self, _: &str) {}
}

/// The replies to a script whose lines are separated by `;`.
fn replies(script: &str) -> Vec<String> {
    let mut brain = Brain::new(0);
    let script = format!("INFO timeout_turn 40;{script}");
    script.split(';').filter_map(|line| brain.answer(line, &Cell::new(0))).collect()
}

fn is_move(reply: &str) -> bool {
    parse_numbers(reply).is_some_and(|numbers| numbers.len() == 2)
}

#[test]
fn a_game_starts_on_any_size_from_five_to_twenty() {
    assert_eq!(replies("start 20\r;Begin;RESTART;RECTSTART 5,5;BEGIN"), ["OK", "10,9", "OK", "OK", "2,2"]);
    assert!(replies("about")[0].starts_with("name=\"Brickstone\", version=\""));
}

#[test]
fn a_bad_line_is_answered_and_changes_nothing() {
    // Each script follows on from the last, and its reply begins with the word beside it.
    let steps = [
        ("TURN 1,1", "ERROR"),
        ("START 4", "ERROR"),
        ("START 21", "ERROR"),
        ("RECTSTART 9,10", "ERROR"),
        ("START 9", "OK"),
        ("TURN 9,0", "ERROR"),
        ("TURN x", "ERROR"),
        ("TAKEBACK 1,1", "ERROR"),
        ("BOARD;1,1,1;1,1,2;DONE", "ERROR"),
        ("BOARD;1;DONE", "ERROR"),
        ("INFO rule 9;BEGIN", "ERROR"),
        ("INFO folder x y;INFO;DONE", "UNKNOWN"),
        ("BEGIN", "4,4"),
        ("TURN 4,4", "ERROR"),
    ];
    let answers = replies(&steps.map(|(script, _)| script).join(";"));
    let first_words: Vec<_> = answers.iter().map(|answer| answer.split(' ').next().unwrap()).collect();
    assert_eq!(first_words, steps.map(|(_, word)| word));
}

#[test]
fn the_rule_in_force_decides_about_six_in_a_row_whenever_it_was_sent() {
    let board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;9,9,2;DONE";
    assert_eq!(replies(&format!("START 15;{board}"))[1], "3,0");
    for opening in ["INFO rule 1;START 15", "START 15;INFO rule 4", "START 15;INFO rule 2"] {
        assert_eq!(replies(&format!("{opening};{board}"))[1], "4,9");
    }
}

#[test]
fn when_the_only_block_is_forbidden_black_still_plays_a_legal_move() {
    let stones = "7,5,1;7,6,1;5,7,1;6,7,1;12,12,1;8,8,2;9,9,2;10,10,2;11,11,2;0,0,2";
    let answers =
        replies(&format!("INFO rule 4;START 15;YXBOARD;{stones};DONE;YXSHOWFORBID;BOARD;{stones};DONE"));
    assert_eq!(answers[1], "FORBID 0707.");

    let played = &answers[2];
    assert!(is_move(played), "{answers:?}");
    assert_ne!(played, "7,7");
    assert!(!stones.contains(&format!("{played},")), "{played} is taken");
}

#[test]
fn a_stone_taken_back_frees_its_point_and_its_turn() {
    assert_eq!(replies("START 15;BEGIN;TAKEBACK 7,7;BEGIN"), ["OK", "7,7", "OK", "7,7"]);
}

#[test]
fn swap2_offers_three_stones_and_takes_the_better_side() {
    assert_eq!(parse_numbers(&replies("START 15;SWAP2BOARD;DONE")[1]).unwrap().len(), 6);
    assert_eq!(replies("START 15;SWAP2BOARD;7,7;0,0;8,8;DONE")[1], "SWAP");
    assert!(is_move(&replies("START 15;SWAP2BOARD;0,0;7,7;14,14;8,8;0,14;DONE")[1]));
}

#[test]
fn the_search_keeps_within_the_turn_and_the_match() {
    for (setting, max_ms) in [
        ("timeout_turn 0", 5),
        ("timeout_turn 100", 95),
        ("time_left 600", 50),
        ("time_left -5", 5),
        ("max_node 1000", 20),
    ] {
        let mut brain = Brain::new(0);
        let clock = Cell::new(0);
        brain.answer("START 15", &clock);
        brain.answer(&format!("INFO {setting}"), &clock);

        assert!(is_move(&brain.answer("TURN 7,7", &clock).unwrap()), "{setting}");
        assert!(clock.get() <= max_ms, "{setting}: {}", clock.get());
    }
}

#[test]
fn a_new_game_gets_the_whole_clock_even_after_a_listing_that_never_ended() {
    let mut brain = Brain::new(0);
    for line in ["INFO timeout_match 600", "START 15", "INFO time_left 1", "TURN 7,7", "BOARD", "RESTART"] {
        brain.answer(line, &Cell::new(0));
    }

    let clock = Cell::new(0);
    assert!(brain.answer("TURN 7,7", &clock).is_some());
    assert!(clock.get() > 30, "{}", clock.get());
}

#[test]
fn any_command_gives_up_a_listing_that_never_ended() {
    for script in
        ["YXBOARD;7,7,1;DONE;TAKEBACK 7,7", "SWAP2BOARD;7,7;0,0;8,8;DONE", "PLAY 7,7", "YXSHOWFORBID"]
    {
        assert_eq!(
            replies(&format!("START 15;BOARD;1,1,1;{script}")),
            replies(&format!("START 15;{script}"))
        );
    }
}

#[test]
fn a_valid_setting_clears_the_error_of_its_own_key_only() {
    for key in ["rule", "timeout_turn", "timeout_match", "time_left", "max_memory", "max_node", "max_depth"] {
        assert_eq!(replies(&format!("INFO {key} x;INFO {key} 1;START 15")), ["OK"], "{key}");
    }
    assert_eq!(
        replies("INFO rule 9;INFO max_node x;INFO max_node 5;START 15;START 15"),
        ["ERROR rule 9 is not supported", "OK"]
    );
    assert_eq!(
        replies("INFO rule 9;INFO max_node x;START 15"),
        ["ERROR INFO MAX_NODE needs a whole number; rule 9 is not supported"]
    );
}

#[test]
fn the_table_waits_for_the_first_search_and_a_later_limit_frees_it() {
    let mut brain = Brain::new(0);
    let mut megabytes_gained = |script: &str| {
        let counted = allocation_counter::measure(|| {
            for line in script.split(';') {
                brain.answer(line, &Cell::new(0));
            }
        });
        counted.bytes_current / (1 << 20)
    };
    assert!(megabytes_gained("INFO max_node 500;START 15;BEGIN") < 4);
    assert!(megabytes_gained("TURN 7,8") >= 127);
    assert!(megabytes_gained("INFO max_memory 30000000") <= -127);
    assert!((15..=16).contains(&megabytes_gained("TURN 0,0")));
}

/// What is sent ahead of the replies is among them, line by line.
fn all_lines(script: &str) -> Vec<String> {
    struct Listener(Cell<u64>, RefCell<String>);

    impl Clock for Listener {
        fn milliseconds(&self) -> u64 {
            self.0.milliseconds()
        }

        fn is_interrupted(&self) -> bool {
            false
        }

        fn send_now(&self, line: &str) {
            *self.1.borrow_mut() += &format!("{line}\n");
        }
    }

    let mut brain = Brain::new(0);
    let listener = Listener(Cell::new(0), RefCell::default());
    for line in format!("INFO timeout_turn 100000;INFO max_node 3000;{script}").split(';') {
        listener.0.set(0);
        if let Some(reply) = brain.answer(line, &listener) {
            listener.send_now(&reply);
        }
    }
    listener.1.take().lines().map(str::to_owned).collect()
}

/// Black, to move, wins in two from the three on row 2.
const THREE_ON_ROW_2: &str = "2,5,1;14,0,2;2,6,1;14,14,2;2,7,1;0,14,2;done";

#[test]
fn only_a_manager_that_asks_is_told_of_each_depth() {
    let quiet = "START 15;BOARD;7,7,1;7,8,2;DONE";
    assert_eq!(all_lines(quiet).len(), 2);

    let lines = all_lines(&format!("INFO show_detail 1;{quiet}"));
    let [_, messages @ .., played] = &lines[..] else { panic!("{lines:?}") };
    assert!(messages.len() > 2 && is_move(played));
    for (depth, message) in (1..).zip(messages) {
        assert!(message.starts_with(&format!("MESSAGE depth {depth} | score ")), "{message}");
    }
}

#[test]
fn yixin_board_is_told_its_limits_and_gets_lines_in_its_own_coordinates() {
    let lines = all_lines(&format!("yxshowinfo;START 15 15;yxboard;{THREE_ON_ROW_2};yxnbest 3"));
    assert_eq!(lines[..3], ["MESSAGE INFO MAX_THREAD_NUM 1", "MESSAGE INFO MAX_HASH_SIZE 18", "OK"]);
    let [first, played] = [&lines[3], lines.last().unwrap()];
    // Its row 2 is the 13th, and its columns 4 and 8 are e and i.
    let name = if played == "2,4" { "e13" } else { "i13" };
    assert!(first.starts_with("MESSAGE (1) ") && first.contains(&format!("score +M2 | {name}")), "{lines:?}");
}

#[test]
fn yxnbest_ranks_as_many_moves_as_it_is_asked_for() {
    let lines = all_lines("START 15;yxboard;7,7,1;7,8,2;done;yxnbest 4;yxnbest 0");
    let ranks = Vec::from_iter(lines[1..5].iter().map(|line| &line[..11]));
    assert_eq!(ranks, ["MESSAGE (1)", "MESSAGE (2)", "MESSAGE (3)", "MESSAGE (4)"]);
    assert!(is_move(&lines[5]) && lines[6].starts_with("ERROR"), "{lines:?}");
}

#[test]
fn yxnbest_plays_a_move_that_it_has_searched_however_soon_time_ends() {
    for milliseconds in [20, 60, 100] {
        let board = "YXBOARD;7,7,2;6,6,1;8,7,2;6,8,1;9,7,2;DONE";
        let replies = replies(&format!("START 15;INFO timeout_turn {milliseconds};{board};YXNBEST 10"));
        assert!(["6,7", "10,7"].contains(&replies[1].as_str()), "{replies:?}");
    }
}

#[test]
fn a_value_that_is_not_understood_is_ignored_for_yixins_keys() {
    assert_eq!(replies("INFO hash_size 128M;INFO show_detail on;START 15;BEGIN"), ["OK", "7,7"]);
}

#[test]
fn hash_size_is_in_kilobytes() {
    let mut brain = Brain::new(0);
    let counted = allocation_counter::measure(|| {
        for line in "INFO hash_size 16384;INFO max_node 500;START 15;TURN 7,7".split(';') {
            brain.answer(line, &Cell::new(0));
        }
    });
    assert!((16..20).contains(&(counted.bytes_current >> 20)), "{counted:?}");
}

/// The lines after `START`'s, without the `MESSAGE` and the rule's name that each must begin with.
fn opening_lines(rule: &str, script: &str) -> Vec<String> {
    let lines = all_lines(&format!("INFO rule 2;start 15 15;{script}"));
    let strip = |line: &String| line.strip_prefix(&format!("MESSAGE {rule} ")).expect(line).to_owned();
    lines[1..].iter().map(strip).collect()
}

fn first_words(lines: &[String]) -> Vec<&str> {
    lines.iter().map(|line| line.split(' ').next().unwrap()).collect()
}

#[test]
fn each_of_yixin_boards_swap2_steps_is_answered() {
    let step = |script| opening_lines("SWAP2", script);
    assert_eq!(first_words(&step("yxswap2step1")), ["MOVE1", "MOVE2", "MOVE3"]);
    assert_eq!(step("yxboard;7,7,2;0,0,1;8,7,2;done;yxswap2step2"), ["SWAP1 YES"]);
    assert_eq!(step("yxboard;0,0,2;7,7,1;14,14,2;done;yxswap2step2"), ["SWAP1 NO"]);
    assert_eq!(step("yxboard;7,7,2;0,0,1;8,7,2;0,14,1;8,8,2;done;yxswap2step3"), ["SWAP2 YES"]);
    assert_eq!(step("yxboard;0,0,2;7,7,1;14,14,2;8,7,1;0,14,2;done;yxswap2step3"), ["SWAP2 NO"]);
    assert!(all_lines("START 15;yxswap2step2")[1].starts_with("ERROR"));
}

#[test]
fn two_stones_are_added_to_some_of_its_own_openings() {
    let has_added_two = |tries: usize| {
        let offered = all_lines(&format!("START 15{}", ";SWAP2BOARD;DONE".repeat(tries))).pop().unwrap();
        let answer =
            all_lines(&format!("START 15;SWAP2BOARD;{};DONE", offered.replace(' ', ";"))).pop().unwrap();
        parse_numbers(&answer).is_some_and(|numbers| numbers.len() == 4)
    };
    assert!((1..=4).any(has_added_two));
}

#[test]
fn each_of_yixin_boards_soosyrv_steps_is_answered() {
    let step = |script: &str| opening_lines("SOOSORV", script);
    let opening = step("yxsoosorvstep1");
    assert_eq!((first_words(&opening), opening[0].as_str()), (vec!["MOVE1", "MOVE2", "MOVE3"], "MOVE1 7 7"));

    let three = "7,7;6,8;8,8";
    assert!(["SWAP1 Y", "SWAP1 N"].contains(&step(&format!("yxsoosorvstep2;{three};done"))[0].as_str()));
    let fourth = step(&format!("yxsoosorvstep3;{three};done"));
    assert!(matches!(parse_numbers(&fourth[0]["MOVE4".len()..]).unwrap()[..], [_, _, 1..=8]), "{fourth:?}");

    // After so poor a fourth move it keeps Black.
    assert_eq!(step(&format!("yxsoosorvstep4 2;{three};0,0;done")), ["SWAP2 N"]);
    let offers = step(&format!("yxsoosorvstep5 3;{three};6,6;done"));
    assert_eq!((offers.len(), offers[0].as_str(), offers[4].as_str()), (5, "MOVE5 REFRESH", "MOVE5 DONE"));
    assert_eq!(step(&format!("yxsoosorvstep6;{three};6,6;6,7;0,1;9,9;done")), ["MOVE5C 0 1"]);

    for script in [
        "yxsoosorvstep5 9;7,7;6,8;8,8;6,6;done",
        "yxsoosorvstep3;7,7;done",
        "yxsoosorvstep6;7,7;6,8;8,8;6,6;done",
    ] {
        assert!(all_lines(&format!("START 15;{script}"))[1].starts_with("ERROR"), "{script}");
    }
}

#[test]
fn a_search_for_defences_gives_up_early_where_there_is_no_threat() {
    let mut brain = Brain::new(0);
    // The brain has an open four.
    let board = "YXBOARD;3,7,1;4,7,1;5,7,1;6,7,1;0,0,2;14,0,2;0,14,2;14,14,2;DONE";
    for line in format!("START 15;INFO timeout_turn 5000;{board}").split(';') {
        brain.answer(line, &Cell::new(0));
    }
    let clock = Cell::new(0);
    let reply = brain.answer("YXSEARCHDEFEND", &clock).unwrap();
    assert!(reply == "2,7" || reply == "7,7", "{reply}");
    assert!(clock.get() < 1000, "{clock:?}");
}
