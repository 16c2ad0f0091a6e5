//! Practice's tools for study: the solver, advice, patterns, fresh bags, mirroring and text fields.

use super::practice::saved_board;
use super::scripts::{follow_keys_until, press_keys, shown_keys};
use crate::session::{Session, start, start_with};

const PCO: &[u8] = b"4\nXXXXX_____\nXXXXXX____\nXXXXXXX___\nXXXXXX____\n";

fn set_queue(game: &mut Session, queue: &str) {
    game.go("Tools > Set the queue");
    game.enter(queue);
}

/// The board that some drops leave after starting again.
fn board_after_restart(game: &mut Session, drops: usize) -> String {
    game.tap("F2");
    game.tap_times("Space", drops);
    saved_board(game)
}

#[test]
fn the_solver_leads_to_a_perfect_clear_from_a_text_field_or_says_that_there_is_none() {
    let mut game = start_with(&[("field.txt", PCO)], "~/field.txt");
    set_queue(&mut game, "OOOOOO");
    game.tap("P");
    game.assert_shows("No perfect clear");

    set_queue(&mut game, "ITSZJL");
    game.assert_shows("Clear in 4");
    assert_eq!(follow_keys_until(&mut game, "Perfect clear!").len(), 4);
}

#[test]
fn the_finesse_trainer_accepts_the_keys_of_advice() {
    let mut advised = start("blocks --mode practice --seed 5");
    let mut trained = start_with(&[("settings.toml", b"trainer = true")], "blocks --mode practice --seed 5");
    advised.tap("H");
    for _ in 0..20 {
        let keys = shown_keys(&mut advised);
        press_keys(&mut advised, &keys);
        press_keys(&mut trained, &keys);
        assert_eq!(saved_board(&trained), saved_board(&advised), "{keys:?}");
    }
}

#[test]
fn a_pattern_is_drawn_from_anew_at_each_start() {
    let mut game = start("blocks --mode practice --seed 1");
    set_queue(&mut game, "[OI]p1,*p7");
    let mut boards: Vec<_> = (0..12).map(|_| board_after_restart(&mut game, 1)).collect();
    boards.sort();
    boards.dedup();
    assert_eq!(boards, ["....OO..../....OO....", "...IIII..."]);
}

#[test]
fn starting_again_deals_the_same_bags_unless_fresh_ones_are_asked_for() {
    let mut game = start("blocks --mode practice --seed 1");
    assert_eq!(board_after_restart(&mut game, 5), board_after_restart(&mut game, 5));
    game.go("Tools > Fresh bags: off");
    game.restart("blocks --mode practice --seed 1");
    assert_ne!(board_after_restart(&mut game, 5), board_after_restart(&mut game, 5));

    game.restart("blocks --mode practice --queue OOO");
    assert_eq!(board_after_restart(&mut game, 3), ["....OO...."; 6].join("/"));
}

#[test]
fn the_mirror_turns_both_the_field_and_the_queue_and_text_goes_out_and_in() {
    let mut game = start("blocks --mode practice --queue LS");
    game.tap("Left Left Left Space");
    game.go("Tools > Mirror");
    game.tap("Space");
    assert_eq!(saved_board(&game), "...ZZ..J../....ZZ.JJJ");

    game.go("Tools > Copy as text");
    game.go("Tools > Clear the field");
    game.tap_with_ctrl("V");
    game.restart("");
    assert_eq!(saved_board(&game), "...XX..X../....XX.XXX");
}
