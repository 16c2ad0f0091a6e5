//! Races, their results, the trainer and handling.

use super::*;

/// A set of one brick half as wide as the field: two drops are a line.
pub const BARS: [(&str, &[u8]); 2] = [
    ("settings.toml", b"bricks = 'bar.bricks'\nmode = 'sprint'\nsprint_lines = 3\ndas_ms = 0\narr_ms = 0\n"),
    ("bricks/bar.bricks", b"00000 00000 11111 00000 00000"),
];

/// Takes the ready second, and then `pause` before each of six bricks.
pub fn sprint(game: &mut Driver, pause: u64) {
    wait(game, 1000);
    for side in ["Left", "Right"].repeat(3) {
        wait(game, pause);
        game.tap(&format!("{side} Space"));
    }
    wait(game, 2000);
}

#[test]
fn a_sprint_is_timed_exactly_and_set_against_the_best() {
    let mut game = start_with(&BARS, "blocks");
    assert_shows(&mut game, "Ready");
    sprint(&mut game, 500);
    assert_shows(&mut game, "Finished!");
    let figures = ["New best!", "Pieces/s", "Keys/pc", "Faults"].map(|label| figure(&mut game, label));
    assert_eq!(figures, ["0:03.000", "2.00", "2.00", "0"]);

    game.tap("F2");
    sprint(&mut game, 750);
    assert_shows(&mut game, "Time 0:04.500 Lines 3 Pieces 6 Best 0:03.000");
    game.tap("F2");
    sprint(&mut game, 250);
    game.go("Home > Records");
    assert_shows(&mut game, "1.  0:01.500 2027-01-15 2.  0:03.000 2027-01-15 3.  0:04.500");
    assert_shows(&mut game, "Game 3");
    game.go("2.  0:03.000");
    assert_shows(&mut game, "0:00 / 0:03");
}

#[test]
fn an_unfinished_race_and_a_game_with_a_set_queue_have_a_replay_but_no_score() {
    for arguments in ["blocks --mode dig", "blocks --queue TTT"] {
        let mut game = start(arguments);
        wait(&mut game, 1000);
        game.tap(&"Space ".repeat(30));
        wait(&mut game, 2000);
        assert!(shows(&mut game, "GAME OVER") && !game.path("scores.tsv").exists());
        assert_eq!(fs::read_dir(game.path("replays")).unwrap().count(), 1);
    }
}

#[test]
fn the_clock_repaints_once_a_second_in_a_marathon_and_ten_times_in_a_race() {
    for (mode, expected) in [("marathon", 3), ("ultra", 30)] {
        let mut game = start(&format!("blocks --mode {mode} --size 640x480"));
        wait(&mut game, 1000);
        let mut pictures = vec![game.screenshot().to_vec()];
        for _ in 0..180 {
            game.advance(Duration::from_nanos(16_666_667));
            assert_eq!(game.faults(), [""; 0]);
            pictures.push(game.screenshot().to_vec());
            pictures.dedup();
        }
        assert_eq!(pictures.len() - 1, expected);
    }
}

#[test]
fn a_spin_is_called_out() {
    let mut game = start("blocks --mode practice --queue T --fumen v115@KhA8FeA8CeH8AeG8JeAgH");
    game.tap(&format!("Z Left Left {} Z Space", "Down ".repeat(20)));
    assert_shows(&mut game, "T-spin Double +1200");
}

#[test]
fn the_trainer_names_the_players_own_keys() {
    let mut game = start_with(&[("settings.toml", b"trainer = true\nleft = 'J'")], "blocks --queue OT");
    game.tap("J J J Space");
    assert_shows(&mut game, "Shortest way Hold down J Tap → Drop");
    game.key("J", true);
    wait(&mut game, 400);
    game.key("J", false);
    game.tap("Right Space");
    assert!(!shows(&mut game, "Shortest way") && figure(&mut game, "Faults") == "1");
}

#[test]
fn handling_is_felt_at_once_in_the_test_area_and_in_the_paused_game() {
    let mut game = start("blocks --queue O");
    game.tap("Esc");
    game.go("Options > Handling");
    game.tap(&("Left ".repeat(12) + "Down Left Left Left Left Left Enter"));
    let before = game.screenshot().to_vec();
    game.tap("Left");
    let at_the_wall = game.screenshot().to_vec();
    game.tap("Left");
    assert!(before != at_the_wall && game.screenshot() == at_the_wall);

    game.tap("Esc Esc Esc Esc");
    wait(&mut game, 1200);
    game.tap("Left F3");
    let mut tapped = start("blocks --queue O");
    tapped.tap("Left Left Left Left F3");
    assert_same_picture(&mut game, &mut tapped);
}

#[test]
fn a_key_whose_release_was_missed_is_freed_by_pausing_or_by_its_next_tap() {
    for cure in ["Right", "F3 F3"] {
        let (mut game, mut untouched) =
            (start("blocks --mode practice --queue O"), start("blocks --mode practice --queue O"));
        game.key("Right", true);
        game.tap(cure);
        wait(&mut game, 2000);
        untouched.tap("Right");
        assert_same_picture(&mut game, &mut untouched);
    }
}

#[test]
fn keys_count_in_the_countdown_but_a_direction_pressed_at_its_end_is_not_charged() {
    for (pressed_after, shifts) in [(100, 4), (1150, 1)] {
        let mut game = start_with(&[("settings.toml", b"arr_ms = 0")], "blocks --queue T");
        game.tap("F3 F3 X");
        wait(&mut game, pressed_after);
        game.key("Left", true);
        wait(&mut game, 1200 - pressed_after);
        game.tap("F3");
        let mut tapped = start("blocks --queue T");
        tapped.tap(&format!("X {} F3", "Left ".repeat(shifts)));
        let field = |game: &mut Driver| {
            game.screenshot().chunks(800).take(150).flat_map(|row| row[280..520].to_vec()).collect::<Vec<_>>()
        };
        assert!(field(&mut game) == field(&mut tapped), "{pressed_after}");
    }
}
