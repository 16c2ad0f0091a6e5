//! What the screens ask to be heard.

use super::*;

fn cues_after(game: &mut Player, keys: &str) -> String {
    game.tap(keys);
    game.sounds().1.join(" ")
}

#[test]
fn home_and_pause_have_no_music_and_a_high_stack_hurries_it() {
    let mut game = start("");
    assert_eq!(game.sounds(), (None, vec![]));
    assert_eq!(cues_after(&mut game, "Enter Down Up Enter"), "MenuSelect MenuMove");
    assert_eq!(game.sounds().0.as_deref(), Some("Blocks"));
    assert!(cues_after(&mut game, &"Space ".repeat(9)).contains("Danger"));
    assert_eq!(game.sounds().0.as_deref(), Some("Hurried"));
    game.tap("Esc");
    assert_eq!(game.sounds().0, None);
}

#[test]
fn each_thing_that_a_brick_does_is_heard_and_falling_is_not() {
    let mut game = start("blocks --mode marathon --fumen v115@9gI8AeI8AeI8AeI8KeAgH --queue TI");
    wait(&mut game, 3000);
    let heard =
        ["", "C", "Up", "Right Right Right Right", "Right", "Space"].map(|keys| cues_after(&mut game, keys));
    assert_eq!(heard, ["", "Hold", "Turn", "Move", "", "Drop Lock Perfect"]);
}

#[test]
fn gomoku_is_calm_and_mute_lasts_unless_it_came_from_the_command_line() {
    let mut game = start("gomoku --mute");
    assert_eq!((cues_after(&mut game, "Enter"), game.sounds().0), (String::new(), None));
    game.restart("gomoku");
    assert_eq!(
        (cues_after(&mut game, "Enter").as_str(), game.sounds().0.as_deref()),
        ("Stone(true)", Some("Calm"))
    );
    game.tap("F9");
    game.restart("gomoku");
    assert_eq!(game.sounds().0, None);
}
