//! The computer as a coach in blocks.

use super::*;

#[test]
fn in_practice_the_advised_keys_lead_to_the_advised_clear() {
    let mut game = start("blocks --fumen v115@9gI8AeI8AeI8AeI8KeAgH --queue IOOOOOO");
    game.tap("H");
    assert_shows(&mut game, "Its keys Tap ↑ Hold down → Drop");
    game.tap("Up Right Right");
    assert_shows(&mut game, "Its keys Tap → x2 Drop");
    game.tap("Right Right");
    game.tap("Space");
    assert_shows(&mut game, "Perfect clear!");
    game.tap("H");
    assert!(!shows(&mut game, "Its keys"));
}

#[test]
fn a_replay_marks_slips_and_can_be_taken_over_at_one() {
    let mut game = start("blocks --seed 3");
    for _ in 0..14 {
        wait(&mut game, 200);
        game.tap("Space");
    }
    wait(&mut game, 2000);
    game.click_label("Watch the replay");
    game.tap("Tab");
    assert_shows(&mut game, "Slip 1 of");
    game.tap("Tab");
    assert_shows(&mut game, "Slip 2 of");
    game.tap("Enter");
    wait(&mut game, 2000);
    assert!(shows(&mut game, "New game") && !shows(&mut game, "Slip") && !shows(&mut game, "GAME OVER"));
}

#[test]
fn the_computer_plays_the_editors_set_rates_it_and_its_game_is_a_sound_replay() {
    let mut game = start("");
    game.go("Options > Bricks > Easy > Edit a copy > OK");
    game.go("Watch");
    wait(&mut game, 8000);
    assert_shows(&mut game, "Difficulty Easy");
    assert_ne!(figure(&mut game, "Lines"), "0");
    game.tap("S");
    let path = game.path("replays").read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(crate::command_line::checked("a.replay", fs::read(path).unwrap()).contains("kind: replay"));
}

#[test]
fn of_a_long_game_the_first_ten_minutes_are_kept() {
    let mut game = start("");
    game.go("Blocks > Rules > Watch the computer");
    game.tap("Down Down");
    wait(&mut game, 620_000);
    game.tap("S");
    assert_shows(&mut game, "The first 10 minutes");
    let path = game.path("replays").read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(crate::command_line::checked("a.replay", fs::read(path).unwrap()).contains("ticks: 360"));
}
