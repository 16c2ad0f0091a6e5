//! Choosing a game by its cards.

use crate::session::{Session, start};

fn start_in_setup() -> Session {
    let mut game = start("");
    game.go("Blocks");
    game
}

#[test]
fn the_keys_choose_rules_a_mode_and_an_opponent_and_enter_starts_from_any_card() {
    let mut game = start_in_setup();
    game.tap("Down Right Down Left Down Enter Right Enter");
    game.assert_shows("Ready");
    game.assert_shows("Crumb Level 2");
    let settings = game.read("settings.toml");
    assert!(settings.contains("rules = \"retro\"") && settings.contains("mode = \"versus\""));
}

#[test]
fn the_focus_goes_round_from_start_through_the_list() {
    let mut game = start_in_setup();
    game.tap("Up");
    game.assert_shows("The medals of each mode");
    game.tap("Down Left");
    game.assert_shows("The computer plays these rules");
    game.tap("Enter");
    game.assert_shows("Brick set");
}

#[test]
fn the_facts_are_those_of_the_chosen_rules() {
    let mut game = start_in_setup();
    let expected = [
        ("Classic", ["12x24", "2.5 rows/s", "1", "No", "Yes", "One way"]),
        ("Workshop", ["15x25", "1.2 rows/s", "1", "No", "Yes", "Both ways"]),
        ("Retro", ["10x20", "1.2 rows/s", "1", "No", "No", "Both ways"]),
        ("Modern", ["10x20", "1.0 rows/s", "5", "Yes", "Yes", "Both ways"]),
    ];
    for (rules, facts) in expected {
        game.go(rules);
        assert_eq!(
            ["Field", "Fall", "Previews", "Hold", "Hard drop", "Turns"].map(|label| game.value(label)),
            facts
        );
    }
    game.choose("Starting level", "19");
    assert_eq!(game.value("Fall"), "Instant");
}

#[test]
fn a_laptop_shows_every_card_and_row_without_scrolling() {
    for (width, height) in [(1024, 600), (1366, 768)] {
        let mut game = start_in_setup();
        game.resize(width, height);
        for cards in ["Workshop", "Versus", "Modern"] {
            game.go(cards);
            for label in ["Classic", "Retro", "Marathon", "Versus", "Bricks", "Handling"] {
                assert!(game.find(label).is_some(), "{label} after {cards} at {width}x{height}");
            }
        }
        game.go("Opponent > Friend");
        assert!(game.find("Zenith").is_some() && game.find("P2 handling").is_some());
    }
}

#[test]
fn no_card_moves_when_another_is_chosen() {
    for (width, height) in [(640, 480), (1024, 600), (480, 900)] {
        let mut game = start_in_setup();
        game.resize(width, height);
        let cards = ["Classic", "Workshop", "Retro", "Sprint", "Dig", "Versus"];
        let places = cards.map(|card| game.find(card).unwrap());
        for (x, y) in places {
            game.click(x, y);
            game.point(0, 0);
            assert_eq!(cards.map(|card| game.find(card).unwrap()), places, "{width}x{height}");
        }
    }
}

#[test]
fn the_time_from_wall_to_wall_follows_the_handling() {
    let mut game = start_in_setup();
    game.go("Handling");
    assert_eq!(game.value("Wall to wall"), "365 ms");
    game.choose("Repeat (ARR)", "Instant");
    assert_eq!(game.value("Wall to wall"), "167 ms");
}
