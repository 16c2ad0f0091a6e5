//! A picture is read after the player has moved on to another.

use super::ORDERS;
use crate::fixtures::{PINK, TEAL, png};
use crate::journeys::looks::skins::count_in_preview;
use crate::session::{Session, start_with};

fn start_in_skin_list() -> Session {
    let files = [("skins/pink.png", &png(70, 10, PINK)[..]), ("skins/teal.png", &png(70, 10, TEAL))];
    let mut game = start_with(&files, "");
    game.go("Options > Skin");
    game.hold_jobs();
    game
}

#[test]
fn only_the_skin_that_is_highlighted_by_now_is_previewed() {
    let mut game = start_in_skin_list();
    game.highlight("pink.png");
    game.highlight("teal.png");
    game.assert_shows("Reading the picture");
    assert_eq!(count_in_preview(&mut game, TEAL), 0);

    while game.run_held_job(0) {
        assert_eq!(count_in_preview(&mut game, PINK), 0);
    }
    assert!(count_in_preview(&mut game, TEAL) > 1000);
}

#[test]
fn a_preview_that_comes_after_the_list_was_left_is_not_used() {
    let mut game = start_in_skin_list();
    game.highlight("pink.png");
    game.tap("Esc Esc");
    game.run_held_jobs(0);
    assert_eq!(game.count_pixels(PINK), 0);
}

#[test]
fn a_skin_that_is_chosen_before_it_has_been_read_is_used_even_after_the_list_was_left() {
    for order in ORDERS {
        let mut game = start_in_skin_list();
        game.go("pink.png");
        game.tap("Esc Esc");
        game.run_held_jobs(order);
        assert!(game.count_pixels(PINK) > 1000);
        assert_eq!(game.list("skins").len(), 2);
    }
}

#[test]
fn of_two_skins_that_are_still_being_read_the_one_chosen_last_is_used() {
    for order in ORDERS {
        let mut game = start_in_skin_list();
        game.go("pink.png > teal.png");
        game.run_held_jobs(order);
        assert!(game.read("settings.toml").contains("\nskin = \"teal.png\""));
        assert!(count_in_preview(&mut game, TEAL) > 1000);
    }
}

#[test]
fn a_skin_that_is_still_being_read_does_not_replace_one_chosen_later() {
    for order in ORDERS {
        let mut game = start_in_skin_list();
        game.go("pink.png > Neon");
        game.run_held_jobs(order);
        assert!(game.read("settings.toml").contains("\nskin = \"neon\""));
        assert_eq!(count_in_preview(&mut game, PINK), 0);
    }
}

#[test]
fn a_skin_that_is_still_being_read_is_used_after_a_board_was_chosen() {
    let mut game = start_in_skin_list();
    game.go("pink.png");
    game.tap("Esc");
    game.go("Gomoku board > Board > Built-in");
    game.run_held_jobs(0);
    assert!(game.read("settings.toml").contains("\nskin = \"pink.png\""));
}

#[test]
fn imports_that_are_under_way_when_the_window_closes_are_finished() {
    let mut game = start_with(&[("pink.png", &png(70, 10, PINK)), ("teal.png", &png(9, 9, TEAL))], "");
    game.go("Options > Skin > Import a picture");
    game.hold_jobs();
    game.enter_path("pink.png");
    game.tap("Esc");
    game.go("Gomoku board > Board > Import a picture");
    game.enter_path("teal.png");
    game.close();

    assert!(game.has_file("skins/pink.png") && game.has_file("gomoku/teal.png"));
    let settings = game.read("settings.toml");
    assert!(settings.contains("\nskin = \"pink.png\"") && settings.contains("\nboard = \"teal.png\""));
}

#[test]
#[cfg(unix)]
fn choosing_a_skin_that_is_still_being_read_makes_no_copy_of_it() {
    let mut game = start_with(&[("skins/a\\b.png", &png(70, 10, PINK))], "");
    game.go("Options > Skin");
    game.hold_jobs();
    game.go("a\\b.png");
    game.run_held_jobs(0);
    assert_eq!(game.list("skins").len(), 1);
}
