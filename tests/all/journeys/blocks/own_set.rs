//! A game that deals a set of its own says so.

use crate::session::{Session, start_with};

const LONG_WAIT_MS: u64 = 600_000;

fn start_with_set(title: &str, settings: &str) -> Session {
    let settings = format!("bricks = '{title}.bricks'\n{settings}");
    let path = format!("bricks/{title}.bricks");
    start_with(&[(&path, b"0000000110001000010000000"), ("settings.toml", settings.as_bytes())], "")
}

/// At each size, some of the name shows, and no text is clipped or overlaps another.
#[track_caller]
fn assert_names_set(game: &mut Session, title: &str) {
    let start: String = title.chars().take(4).collect();
    for (width, height) in [(480, 900), (480, 400), (640, 480)] {
        game.resize(width, height);
        game.assert_shows(&start);
        assert_eq!(game.faults(), [""; 0]);
    }
}

#[test]
fn the_set_is_named_from_the_home_screen_to_the_replay() {
    for title in ["Hooks", &"Wide".repeat(10), &"我的钩子".repeat(10)] {
        for (mode, replay) in [("marathon", "Watch the replay"), ("versus", "Watch the last round")] {
            let mut game = start_with_set(title, &format!("mode = '{mode}'"));
            assert_names_set(&mut game, title);
            for label in ["Blocks", "Start"] {
                game.go(label);
                assert_names_set(&mut game, title);
            }
            game.tap("Esc");
            assert_names_set(&mut game, title);
            game.go("Resume");
            game.wait_ms(LONG_WAIT_MS);
            assert_names_set(&mut game, title);
            game.go(replay);
            assert_names_set(&mut game, title);
        }
    }
}

#[test]
fn a_set_that_is_not_dealt_is_not_named() {
    let mut game = start_with_set("Hooks", "rules = 'classic'");
    for label in ["Blocks", "Start"] {
        game.assert_lacks("Hooks");
        game.go(label);
    }
    game.assert_lacks("Hooks");

    let mut game = start_with(&[("settings.toml", b"bricks = 'gone.bricks'")], "");
    game.go("Blocks");
    assert_eq!(game.value("Bricks"), "Tetrominoes");
}
