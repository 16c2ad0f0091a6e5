//! Lifetime totals, medals, the daily game and the race against a ghost.

use super::scripts::{BAR_SPRINT, COUNTDOWN_MS, SQUARES, clear_two_lines, finish_sprint};
use crate::session::{Session, start, start_with};

fn totals(game: &mut Session) -> [String; 3] {
    game.restart("");
    game.go("Daily > Totals");
    ["Games finished", "Pieces", "Lines"].map(|label| game.value(label))
}

#[test]
fn each_brick_counts_once_in_the_totals_even_across_a_restart_and_practice_does_not() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    assert_eq!(totals(&mut game), ["0", "6", "2"]);

    game.restart("");
    game.go("Continue");
    game.wait_ms(2 * COUNTDOWN_MS);
    game.tap("Space");
    game.wait_ms(400);
    assert_eq!(totals(&mut game), ["0", "7", "2"]);

    game.restart("blocks --mode practice");
    game.tap("Space Space");
    assert_eq!(totals(&mut game), ["0", "7", "2"]);

    let mut sprint = start_with(&BAR_SPRINT, "blocks");
    finish_sprint(&mut sprint, 300);
    assert_eq!(totals(&mut sprint), ["1", "6", "3"]);
}

#[test]
fn the_daily_game_is_the_same_whatever_a_player_has_chosen_for_other_games() {
    let settings = ("settings.toml", &b"rules = 'retro'\nbricks = 'pentominoes'\nmode = 'ultra'"[..]);
    let [mut one, mut other] = [start(""), start_with(&[settings], "")];
    for game in [&mut one, &mut other] {
        game.go("Daily > Play today's game");
        game.assert_shows("The daily game of 2027-01-15.");
        game.wait_ms(1100);
        game.tap("Space Space Space");
    }
    one.assert_looks_like(&mut other);
}

#[test]
fn the_ghost_of_the_best_run_is_raced_from_the_menu_and_a_friends_from_its_replay() {
    let mut game = start_with(&BAR_SPRINT, "blocks");
    finish_sprint(&mut game, 600);
    let replay = game.read_first_replay();
    game.go("Home > Blocks > Race your best");
    game.assert_shows("Ghost");
    finish_sprint(&mut game, 300);
    game.assert_shows("You beat the ghost.");

    let mut friend =
        start_with(&[BAR_SPRINT[0], BAR_SPRINT[1], ("a.replay", replay.as_bytes())], "~/a.replay");
    friend.tap("G");
    finish_sprint(&mut friend, 900);
    friend.assert_shows("The ghost wins.");
}
