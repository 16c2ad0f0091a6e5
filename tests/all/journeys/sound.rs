//! What the screens ask to be heard.

use crate::session::{Session, start};

fn cues_after(game: &mut Session, keys: &str) -> String {
    game.tap(keys);
    let (_, cues) = game.sounds();
    cues.join(" ")
}

fn music(game: &mut Session) -> Option<String> {
    let (music, _) = game.sounds();
    music
}

#[test]
fn home_and_pause_have_no_music_and_a_high_stack_hurries_it() {
    let mut game = start("");
    assert_eq!(game.sounds(), (None, vec![]));
    assert_eq!(cues_after(&mut game, "Enter Down Up Enter"), "MenuSelect MenuMove");
    assert_eq!(music(&mut game).as_deref(), Some("Blocks"));
    assert!(cues_after(&mut game, &"Space ".repeat(9)).contains("Danger"));
    assert_eq!(music(&mut game).as_deref(), Some("Hurried"));
    game.tap("Esc");
    assert_eq!(music(&mut game), None);
}

#[test]
fn each_thing_that_a_brick_does_is_heard_and_falling_is_not() {
    let mut game = start("blocks --mode marathon --fumen v115@9gI8AeI8AeI8AeI8KeAgH --queue TI");
    game.wait_ms(3000);
    assert_eq!(cues_after(&mut game, ""), "");
    assert_eq!(cues_after(&mut game, "C"), "Hold");
    assert_eq!(cues_after(&mut game, "Up"), "Turn");
    assert_eq!(cues_after(&mut game, "Right Right Right Right"), "Move");
    // The brick is at the wall.
    assert_eq!(cues_after(&mut game, "Right"), "");
    assert_eq!(cues_after(&mut game, "Space"), "Drop Lock Perfect");
}

#[test]
fn gomoku_is_calm_and_mute_lasts_unless_it_came_from_the_command_line() {
    let mut game = start("gomoku --mute");
    assert_eq!(cues_after(&mut game, "Enter"), "");
    assert_eq!(music(&mut game), None);
    game.restart("gomoku");
    assert_eq!(cues_after(&mut game, "Enter"), "Stone(true)");
    assert_eq!(music(&mut game).as_deref(), Some("Calm"));
    game.tap("F9");
    game.restart("gomoku");
    assert_eq!(music(&mut game), None);
}
