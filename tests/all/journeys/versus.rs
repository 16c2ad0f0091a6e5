//! Blocks against the computer, and between two people.

use super::*;

fn top_out(game: &mut Player, drop_key: &str) {
    wait(game, 1100);
    game.tap(&format!("{drop_key} ").repeat(14));
}

#[test]
fn a_match_is_lost_in_two_rounds_and_each_is_a_replay_of_both_fields() {
    let mut game = start("blocks --mode versus --vs 3");
    wait(&mut game, 5000);
    top_out(&mut game, "Space");
    assert!(shows(&mut game, "Out") && shows(&mut game, "Wins!"));
    wait(&mut game, 2100);
    top_out(&mut game, "Space");
    wait(&mut game, 2100);
    assert_shows(&mut game, "You lose");
    assert_shows(&mut game, "Computer 3 2 0");
    assert!(game.is_still());
    game.restart("");
    game.go("Replays > Modern Versus");
    game.tap("End");
    assert!(shows(&mut game, "Computer 3") && shows(&mut game, "Wins!"));
    game.tap("Home Enter");
    wait(&mut game, 8000);
    assert!(shows(&mut game, "Computer 3") && shows(&mut game, "Soft drop"));
}

#[test]
fn the_computer_buries_a_player_who_does_nothing_and_a_changed_replay_is_refused() {
    let mut game = start("blocks --vs 7 --seed 1");
    wait(&mut game, 60_000);
    let path = game.path("replays").read_dir().unwrap().next().unwrap().unwrap().path();
    let replay = fs::read_to_string(&path).unwrap();
    assert!(crate::command_line::checked("a.replay", &replay).contains("mode: versus\nwinner: 2"));
    let (own, rest) = replay.split_once("[rival]").unwrap();
    assert!(own.contains("UU"));
    let alone = format!("{own}{}", &rest[rest.find("\n[result]").unwrap()..]);
    crate::command_line::with_file("a.replay", alone, |path| {
        crate::command_line::assert_fails(&["check", path], 1, "rival")
    });
}

#[test]
fn two_people_have_their_own_keys_and_handling() {
    let mut game = start("");
    game.go("Blocks");
    game.tap("Down Down Left Down Left Down Left");
    game.go("P2 handling");
    game.tap("Left Esc Home Enter");
    assert!(
        game.read("settings.toml").contains("second_das_ms = 150")
            && game.read("settings.toml").contains("\ndas_ms = 167")
    );
    top_out(&mut game, "Up");
    wait(&mut game, 2100);
    assert_shows(&mut game, "Player 1 wins");
    game.tap("Enter");
    top_out(&mut game, "W");
    wait(&mut game, 2100);
    assert_shows(&mut game, "Player 2 wins");
}

#[test]
fn a_pause_stops_the_computer_and_it_plays_on_afterwards() {
    let mut game = start("blocks --vs 4 --rules retro");
    wait(&mut game, 3000);
    game.focus(false);
    assert!(shows(&mut game, "Paused") && game.is_still());
    game.tap("Esc");
    wait(&mut game, 15_000);
    let speeds: Vec<_> = game.texts().into_iter().filter(|text| text.starts_with("Pieces/s")).collect();
    assert!(speeds[1].as_str() > "Pieces/s 0.50", "{speeds:?}");
}

#[test]
fn a_direction_held_through_the_countdown_is_charged() {
    let mut game = start("blocks --vs human --seed 1");
    wait(&mut game, 1100);
    game.tap("Esc Esc");
    game.key("Left", true);
    wait(&mut game, 1300);
    game.key("Left", false);
    top_out(&mut game, "W");
    let replay = fs::read_dir(game.path("replays")).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read_to_string(replay).unwrap().split_once("[rival]").unwrap().1.contains("LG"));
}
