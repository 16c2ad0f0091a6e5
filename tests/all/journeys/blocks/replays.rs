//! Saving, listing and watching replays.

use super::scripts::{BAR_SPRINT, COUNTDOWN_MS, finish_sprint};
use crate::fixtures::{CLASSIC_REPLAY, MODERN_REPLAY};
use crate::session::start_with;

#[test]
fn a_replay_plays_on_another_computer_without_the_brick_set() {
    let mut game = start_with(&BAR_SPRINT, "blocks");
    finish_sprint(&mut game, 500);
    let file = &game.list("replays")[0];
    assert!(file.ends_with("2027-01-15 08.00.00 modern sprint-3 0m03.000s best.replay"));

    let replay = game.read_first_replay();
    let mut elsewhere = start_with(&[("a", replay.as_bytes()), ("settings.toml", b"rules = 'retro'")], "~/a");
    elsewhere.wait_ms(10_000);
    elsewhere.assert_shows("Time 0:03.0 Left 0 Pieces 6");
    assert!(elsewhere.is_still());
}

#[test]
fn a_replay_ends_the_same_at_every_speed_and_is_not_altered() {
    let open = || start_with(&[("replays/a.replay", MODERN_REPLAY.as_bytes())], "~/replays/a.replay");
    let mut at_the_end = open();
    at_the_end.tap("End");
    for keys in ["", "Down Down", "Up Up Up", "Right Right Left"] {
        let mut game = open();
        game.tap(keys);
        game.wait_ms(600_000);
        // Back to the normal speed, by way of the slowest.
        game.tap("Down Down Down Down Down Up Up");
        game.assert_looks_like(&mut at_the_end);
        assert_eq!(game.read("replays/a.replay"), MODERN_REPLAY);
    }
}

#[test]
fn the_viewer_pauses_steps_and_seeks_by_its_bar() {
    let mut game = start_with(&[("a", CLASSIC_REPLAY.as_bytes())], "~/a");
    game.tap("Right Space Right Right Right");
    game.assert_shows("0:05.05 /");
    assert!(game.is_still());
    let (_, y) = game.find("1x").unwrap();
    game.drag((300, y), (790, y));
    assert_eq!(game.value("Lines"), "24");
}

#[test]
fn the_buttons_of_the_viewer_do_what_its_keys_do() {
    let open = || start_with(&[("a", CLASSIC_REPLAY.as_bytes())], "~/a");
    let mut clicked = open();
    let mut tapped = open();
    clicked.resize(640, 480);
    tapped.resize(640, 480);
    let (_, y) = clicked.find("1x").unwrap();
    for (button, key) in [(3, "Right"), (2, "Space"), (1, "Left"), (4, "End"), (0, "Home")] {
        let before = clicked.texts();
        clicked.click(25 + 30 * button, y);
        tapped.tap(key);
        assert_ne!(clicked.texts(), before);
        assert_eq!(clicked.texts(), tapped.texts());
    }
}

#[test]
fn a_game_is_taken_over_with_ones_own_handling_and_gets_no_score() {
    let mut game = start_with(&BAR_SPRINT, "blocks");
    finish_sprint(&mut game, 500);
    game.go("Watch the replay");
    game.wait_ms(3200);
    game.go("Take over");
    game.wait_ms(COUNTDOWN_MS);
    assert_eq!(game.value("Left"), "1");
    game.tap("Left Space Right Space");
    game.wait_ms(2000);
    game.assert_shows("Time 0:02.200 This game does not count for the records Lines 3 Pieces 6");
    assert_eq!(game.read("scores.tsv").lines().count(), 3);
}

#[test]
fn a_replay_is_found_in_the_list_and_starred() {
    let [settings, bricks] = BAR_SPRINT;
    let mut game = start_with(&[settings, bricks, ("replays/broken.replay", b"kind = 'replay'")], "blocks");
    finish_sprint(&mut game, 500);
    game.go("Home > Replays > Modern Sprint 3 (new best) > Star");
    game.tap("Esc");
    game.assert_shows("★ Modern Sprint 3 (new best) 0:03.000");
    game.go("broken.replay");
    game.assert_shows("broken.replay: the file is damaged");
}
