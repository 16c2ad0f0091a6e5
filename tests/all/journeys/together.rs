//! Playing with a friend at another computer, over a network in memory.

use std::time::Duration;

use crate::session::{Session, start, start_with};

const JOIN: &str = "--join a.example:1 --code 123456 --name Bo";
const HOST: &str = "--host a.example:1 --code 123456 --name Ann";

/// The host, and then the guest.
fn meet(game: &str, options: &str, settings: &str) -> (Session, Session) {
    let files = [("settings.toml", settings.as_bytes()), ("bar.bricks", b"00000 00000 11111 00000 00000")];
    let mut host = start_with(&files, &format!("{game} {HOST} {options}"));
    let mut guest = host.start_friend(&format!("{game} {JOIN}"));
    host.wait_with(&mut guest, 500);
    (host, guest)
}

fn shown_code(host: &mut Session) -> String {
    let is_code = |text: &String| text.len() == 7 && text.replace(' ', "").parse::<u32>().is_ok();
    host.texts().into_iter().find(is_code).unwrap()
}

/// Black's points and White's in turn.
fn play(black: &mut Session, white: &mut Session, points: &str) {
    for (index, point) in points.split(' ').enumerate() {
        if index % 2 == 0 {
            black.click_board(point)
        } else {
            white.click_board(point)
        }
        black.wait_with(white, 200);
    }
}

fn only_record(game: &Session) -> String {
    let [path] = &game.list("records")[..] else { panic!("{:?}", game.list("records")) };
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn a_friend_picks_the_game_from_the_list_and_types_its_code_at_the_second_try() {
    let mut host = start("");
    host.go("Play together > Choose a name");
    host.enter("安 {0} \\ ]");
    host.go("Host Gomoku > Host");
    let mut guest = host.start_friend("");
    guest.go("Play together > Join nearby");
    host.wait_with(&mut guest, 500);
    guest.go("安 {0} \\ ]");
    guest.enter("12345");
    guest.assert_shows("6 to 32 digits");
    guest.enter("6");
    host.wait_with(&mut guest, 500);
    guest.assert_shows("The code is wrong.");
    host.assert_shows("Someone has tried a wrong code.");

    guest.go("Type the code");
    guest.enter(&shown_code(&mut host));
    host.wait_with(&mut guest, 500);
    guest.assert_shows("安 {0} \\ ] is here.");
    play(&mut host, &mut guest, "h8 i9");
    guest.close();
    assert!(only_record(&guest).contains("PB[安 {0} \\\\ \\]]"));
}

#[test]
fn a_pasted_invitation_connects_only_when_it_is_accepted() {
    let mut host = start("");
    host.go("Play together > Host blocks");
    host.choose("Meet", "By address");
    host.go("Host");
    host.enter("den.example");
    host.go("Host");
    host.assert_shows("den.example:47825");

    let mut guest = host.start_friend("");
    let code = shown_code(&mut host).replace(' ', "");
    guest.set_clipboard(&format!("Come and play: brickstone://den.example:47825/{code}."));
    guest.tap_with_ctrl("V");
    host.wait_with(&mut guest, 500);
    host.assert_shows("Waiting for a friend");
    guest.tap("Enter");
    host.wait_with(&mut guest, 500);
    host.assert_shows("Friend is here.");
}

#[test]
fn the_guest_plays_the_hosts_bricks_and_both_see_the_result_the_replay_and_a_rematch() {
    let (mut host, mut guest) =
        meet("blocks", "--rules modern --bricks ~/bar.bricks", "[versus]\nrounds = 1");
    guest.assert_shows("bar");
    host.wait_with(&mut guest, 1000);
    guest.tap_times("Space", 40);
    host.wait_with(&mut guest, 2500);
    host.assert_shows("You win!");
    guest.assert_shows("You lose");
    assert!(guest.read_first_replay().contains("11111") && guest.read_first_replay().contains("\"Ann\""));

    // The link outlasts a long look at the replay.
    host.go("Watch the last round");
    guest.go("Rematch");
    host.wait_with(&mut guest, 20_000);
    host.assert_shows("Bo");
    host.tap("Esc");
    host.go("Rematch");
    host.wait_with(&mut guest, 500);
    guest.assert_shows("Ready");
}

#[test]
fn our_own_field_answers_at_once_whatever_the_delay_which_is_on_show() {
    let (mut host, mut guest) = meet("blocks", "--rules modern", "");
    host.set_network_delay(Duration::from_millis(150), Duration::ZERO);
    host.wait_with(&mut guest, 6000);
    let delay = host.texts().iter().find_map(|text| text.strip_suffix(" ms")?.parse::<u32>().ok()).unwrap();
    assert!((295..340).contains(&delay), "{delay}");

    host.cut_network(true);
    host.wait_with(&mut guest, 3000);
    host.assert_shows("Waiting");
    let before = host.screenshot().to_vec();
    host.tap("Left");
    assert!(host.screenshot() != before);
}

#[test]
fn a_pause_stops_both_until_each_who_paused_goes_on() {
    let (mut host, mut guest) = meet("blocks", "--rules modern", "");
    host.tap("Esc");
    host.wait_with(&mut guest, 4000);
    guest.assert_shows("Your friend has paused");
    let before = guest.screenshot().to_vec();
    host.wait_with(&mut guest, 3000);
    assert!(guest.screenshot() == before);

    guest.go("Options");
    host.go("Resume");
    host.wait_with(&mut guest, 500);
    host.assert_shows("Your friend has paused");
    guest.tap("Esc");
    host.wait_with(&mut guest, 500);
    host.assert_lacks("paused");
    guest.assert_lacks("paused");
}

#[test]
fn an_undo_and_a_draw_are_asked_for_and_there_are_phrases_but_no_hints() {
    let (mut host, mut guest) = meet("gomoku", "", "");
    play(&mut host, &mut guest, "h8 i9 j10");
    host.click_board("a1");
    host.tap("U");
    host.wait_with(&mut guest, 100);
    // A key that was on its way to the board answers nothing.
    guest.tap("Enter");
    guest.assert_shows("Ann asks to take back");
    host.wait_with(&mut guest, 500);
    guest.go("Accept");
    host.wait_with(&mut guest, 200);
    host.assert_shows("Move 3");

    host.assert_lacks("Hint");
    host.go("Say > Oops!");
    host.wait_with(&mut guest, 200);
    guest.assert_shows("Ann: Oops!");

    for (answer, shown) in [("Decline", "Ann declines the draw."), ("Accept", "Drawn by agreement.")] {
        guest.go("Draw");
        host.wait_with(&mut guest, 600);
        host.go(answer);
        host.wait_with(&mut guest, 200);
        guest.assert_shows(shown);
        if answer == "Decline" {
            play(&mut host, &mut guest, "g7");
        }
    }
    assert_eq!(only_record(&host), only_record(&guest));
    assert!(only_record(&host).contains("PB[Ann]") && only_record(&host).contains("PW[Bo]"));

    host.go("Rematch");
    guest.go("Rematch");
    host.wait_with(&mut guest, 200);
    guest.assert_shows("Your turn");
}

#[test]
fn a_clock_stands_while_there_is_no_link_and_runs_out_at_both_ends() {
    let (mut host, mut guest) = meet("gomoku", "", "[gomoku]\nclock_minutes = 1");
    play(&mut host, &mut guest, "h8");
    for (delay, milliseconds) in [(Duration::from_secs(3600), 90_000), (Duration::ZERO, 55_000)] {
        host.set_network_delay(delay, Duration::ZERO);
        host.cut_network(false);
        host.wait_with(&mut guest, milliseconds);
    }
    guest.assert_shows("Your turn");
    host.wait_with(&mut guest, 8000);
    host.assert_shows("You win!");
    guest.assert_shows("Time is up");
    assert_eq!(only_record(&host), only_record(&guest));
}

#[test]
fn a_game_goes_on_after_both_restart_whoever_hosts() {
    let (mut ann, mut bo) = meet("gomoku", "--rule renju", "");
    play(&mut ann, &mut bo, "h8 i9");
    for (game, friend) in [(&mut ann, "Bo"), (&mut bo, "Ann")] {
        game.restart_on_network("");
        game.go(&format!("Play together > Continue with {friend}"));
    }
    ann.wait_with(&mut bo, 500);
    play(&mut ann, &mut bo, "j10");
    bo.assert_shows("Move 4");

    ann.restart_on_network("gomoku --join a.example:2 --code 777777");
    bo.restart_on_network("gomoku --host a.example:2 --code 777777");
    ann.wait_with(&mut bo, 500);
    bo.assert_shows("Move 4");
    bo.go("Resign");
    bo.tap("Right Right Enter");
    ann.wait_with(&mut bo, 200);
    ann.assert_shows("You win!");
    assert!(only_record(&ann).contains("RE[B+R") && only_record(&ann).contains("Renju"));
    ann.tap("R");
    ann.assert_shows("Menu");
}

#[test]
fn a_match_goes_on_soon_after_a_silent_break() {
    let (mut host, mut guest) = meet("blocks", "--rules modern", "");
    host.cut_network(true);
    host.wait_with(&mut guest, 12_500);
    guest.tap_times("Space", 40);
    host.wait_with(&mut guest, 500);
    assert!(host.read_first_replay().contains('W'));
}

#[test]
fn nothing_that_is_opened_over_a_meeting_ends_it_and_a_new_game_uncovers_it() {
    let (mut host, mut guest) = meet("gomoku", "", "");
    play(&mut host, &mut guest, "h8");
    guest.tap("Tab Right Right Enter");
    host.wait_with(&mut guest, 200);
    host.go("Rematch");
    host.tap("R");
    host.set_clipboard("brickstone://b.example/654321");
    host.tap_with_ctrl("V");
    host.assert_shows("Leave this game first");
    guest.go("Rematch");
    host.wait_with(&mut guest, 200);
    host.assert_shows("Their turn");
}

#[test]
fn a_kept_game_can_be_forgotten_and_one_that_differs_is_dropped_so_that_the_two_can_play_again() {
    let (mut ann, mut bo) = meet("gomoku", "", "");
    play(&mut ann, &mut bo, "h8 i9");
    bo.close();
    bo.write("saves/together-games.toml", bo.read("saves/together-games.toml").replace("i9", "a1"));
    bo.restart_on_network(&format!("gomoku {JOIN}"));
    ann.wait_with(&mut bo, 500);
    bo.assert_shows("differs from your friend's");
    ann.assert_shows("could not follow");

    ann.restart_on_network("");
    ann.go("Play together > Continue with Bo");
    bo.restart_on_network(&format!("gomoku {JOIN}"));
    ann.wait_with(&mut bo, 500);
    bo.assert_shows("i9");

    ann.wait_ms(500);
    ann.tap("Esc");
    ann.assert_shows("again to leave");
    ann.tap("Esc");
    ann.go("Play together > Forget > Yes, delete it");
    ann.assert_lacks("Continue");
}

#[test]
fn hosting_stops_when_the_friend_leaves_a_finished_game() {
    let (mut host, mut guest) = meet("gomoku", "", "");
    play(&mut host, &mut guest, "h8");
    guest.tap("Tab Right Right Enter Esc Esc Esc");
    host.wait_with(&mut guest, 20_000);
    host.assert_shows("You win!");
    assert!(host.is_still());
}

#[test]
fn an_unfinished_game_is_not_handed_to_a_third_player_who_has_the_code() {
    let (mut ann, mut bo) = meet("gomoku", "--rule renju", "");
    bo.assert_shows("Rule: Renju.");
    play(&mut ann, &mut bo, "h8 i9");
    bo.close();
    bo.wait_ms(500);
    let mut carol = ann.start_friend("brickstone://a.example:1/123456");
    ann.wait_with(&mut carol, 500);
    carol.assert_shows("playing with someone else");
    bo.restart_on_network(&format!("gomoku {JOIN}"));
    ann.wait_with(&mut bo, 500);
    bo.assert_shows("Move 3");
}

#[test]
fn killing_the_program_wins_back_no_more_than_two_seconds() {
    let (mut host, mut guest) = meet("gomoku", "", "[gomoku]\nclock_minutes = 1");
    play(&mut host, &mut guest, "h8");
    host.wait_with(&mut guest, 21_000);
    guest.kill_and_start_on_network(&format!("gomoku {JOIN}"));
    host.wait_with(&mut guest, 500);
    guest.assert_shows("0:40");
    host.assert_shows("0:40");
}

#[test]
fn a_match_waits_for_a_host_who_is_in_another_window_and_is_void_after_a_restart() {
    let mut host = start("blocks --host a.example:1");
    let joining = format!("blocks --join a.example:1 --code {}", shown_code(&mut host).replace(' ', ""));
    host.focus(false);
    let mut guest = host.start_friend(&joining);
    host.wait_with(&mut guest, 500);
    guest.assert_shows("Your friend has paused");
    host.focus(true);
    guest.kill_and_start_on_network(&joining);
    host.wait_with(&mut guest, 4000);
    host.assert_shows("the last match is void");
}

#[test]
fn after_ten_wrong_codes_the_host_can_draw_a_new_one() {
    let mut host = start(&format!("gomoku {HOST}"));
    let mut guest = host.start_friend("");
    for _ in 0..10 {
        guest.kill_and_start_on_network("gomoku --join a.example:1 --code 000000");
        host.wait_with(&mut guest, 300);
    }
    host.assert_shows("10 wrong codes");
    host.go("New code");
    guest.kill_and_start_on_network(&format!(
        "brickstone://a.example:1/{}",
        shown_code(&mut host).replace(' ', "")
    ));
    host.wait_with(&mut guest, 500);
    guest.assert_shows("Ann is here.");
}
