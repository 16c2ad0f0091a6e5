//! Saving, listing and watching replays.

use super::modes::{BARS, sprint};
use super::*;

/// What `brickstone check` says of each. These files are never to be changed.
pub const FROZEN: [(&str, &str); 9] = [
    (
        "rules: classic\nmode: marathon\npieces: 109\nlines: 24\nscore: 135\nticks: 4873\n",
        include_str!("../../data/replays/classic.replay"),
    ),
    (
        "rules: workshop\nmode: marathon\npieces: 59\nlines: 6\nscore: 600\nticks: 2094\n",
        include_str!("../../data/replays/workshop.replay"),
    ),
    (
        "rules: modern\nmode: marathon-150\npieces: 120\nlines: 34\nscore: 13537\nticks: 6117\n",
        include_str!("../../data/replays/modern.replay"),
    ),
    (
        "rules: retro\nmode: marathon\npieces: 68\nlines: 20\nscore: 2685\nticks: 8045\n",
        include_str!("../../data/replays/retro.replay"),
    ),
    (
        "rules: modern\nmode: dig-18\npieces: 24\nlines: 5\nscore: 830\nticks: 512\n",
        include_str!("../../data/replays/modern-dig.replay"),
    ),
    (
        "rules: modern\nmode: marathon\npieces: 52\nlines: 4\nscore: 8025\nticks: 3154\n",
        include_str!("../../data/replays/modern-20g.replay"),
    ),
    (
        "rules: modern\nmode: sprint-20\npieces: 52\nlines: 20\nscore: 4368\nticks: 958\n",
        include_str!("../../data/replays/modern-sprint.replay"),
    ),
    (
        "rules: retro\nmode: ultra\npieces: 38\nlines: 5\nscore: 2271\nticks: 2685\n",
        include_str!("../../data/replays/retro-ultra.replay"),
    ),
    (
        "rules: retro\nmode: marathon\npieces: 14\nlines: 0\nscore: 47\nticks: 560\n",
        include_str!("../../data/replays/retro-fast.replay"),
    ),
];

#[test]
fn a_replay_plays_on_another_computer_without_the_brick_set() {
    let mut game = start_with(&BARS, "blocks");
    sprint(&mut game, 500);
    let file = fs::read_dir(game.path("replays")).unwrap().next().unwrap().unwrap().path();
    assert!(file.ends_with("2027-01-15 08.00.00 modern sprint-3 0m03.000s best.replay"));
    let mut elsewhere =
        start_with(&[("a", &fs::read(file).unwrap()), ("settings.toml", b"rules = 'retro'")], "~/a");
    wait(&mut elsewhere, 10_000);
    assert_shows(&mut elsewhere, "Time 0:03.0 Left 0 Pieces 6");
    assert!(elsewhere.is_still());
}

#[test]
fn a_replay_ends_the_same_at_every_speed_and_is_not_altered() {
    let open = || start_with(&[("replays/a.replay", FROZEN[2].1.as_bytes())], "~/replays/a.replay");
    let mut sought = open();
    sought.tap("End");
    for keys in ["", "Down Down", "Up Up Up", "Right Right Left"] {
        let mut game = open();
        game.tap(keys);
        wait(&mut game, 600_000);
        game.tap("Down Down Down Down Down Up Up");
        assert_same_picture(&mut game, &mut sought);
        assert_eq!(game.read("replays/a.replay"), FROZEN[2].1);
    }
}

#[test]
fn the_viewer_pauses_steps_and_seeks_by_its_bar() {
    let mut game = start_with(&[("a", FROZEN[0].1.as_bytes())], "~/a");
    game.tap("Right Space Right Right Right");
    assert!(shows(&mut game, "0:05.05 /") && game.is_still());
    let (_, y) = game.find("1x").unwrap();
    game.drag((300, y), (790, y));
    assert_eq!(figure(&mut game, "Lines"), "24");
}

#[test]
fn a_game_is_taken_over_with_ones_own_handling_and_gets_no_score() {
    let mut game = start_with(&BARS, "blocks");
    sprint(&mut game, 500);
    game.go("Watch the replay");
    wait(&mut game, 3200);
    game.go("Take over");
    wait(&mut game, 1200);
    assert_eq!(figure(&mut game, "Left"), "1");
    game.tap("Left Space Right Space");
    wait(&mut game, 2000);
    assert_shows(&mut game, "Time 0:02.200 Lines 3 Pieces 6 Best 0:03.000");
    assert_eq!(game.read("scores.tsv").lines().count(), 3);
}

#[test]
fn a_replay_is_found_in_the_list_and_starred() {
    let mut game = start_with(&[BARS[0], BARS[1], ("replays/broken.replay", b"kind = 'replay'")], "blocks");
    sprint(&mut game, 500);
    game.go("Home > Replays > Modern Sprint 3 (best) > Star");
    game.tap("Esc");
    assert_shows(&mut game, "★ Modern Sprint 3 (best) 0:03.000");
    game.go("broken.replay");
    assert_shows(&mut game, "broken.replay: the file is damaged");
}
