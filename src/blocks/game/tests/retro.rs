//! The Retro rules, frame by frame.

use super::Action::*;
use super::*;

fn retro(letters: &str, board: &str) -> Game {
    on_board(Rules::Retro, letters, board)
}

/// The frames, counted from 1, on which the brick moved.
fn moves(game: &mut Game, frames: u32) -> Vec<u32> {
    (1..=frames).filter(|_| (game.tick(), game.events().contains(&GameEvent::Moved)).1).collect()
}

fn frames_until(game: &mut Game, done: impl Fn(&Game) -> bool) -> u32 {
    (1..).find(|_| (game.tick(), done(game)).1).unwrap()
}

#[test]
fn pieces_turn_about_their_pivot_as_on_the_console() {
    for (letter, states) in [
        ("T", "#o#/.#. .#/#o/.# .#./#o# #./o#/#."),
        ("J", "#o#/..# .#/.o/## #../#o# ##/o./#."),
        ("L", "#o#/#.. ##/.o/.# ..#/#o# #./o./##"),
        ("S", ".o#/##. #./o#/.#"),
        ("Z", "#o./.## .#/o#/#."),
        ("I", "##o# #/#/o/#"),
        ("O", "#o/##"),
    ] {
        let mut game = retro(letter, "");
        for state in states.split(' ').cycle().take(5) {
            let marks = || {
                (0..)
                    .zip(state.split('/'))
                    .flat_map(|(row, line)| (0..).zip(line.chars()).map(move |(x, mark)| (x, row, mark)))
            };
            let (x, row, _) = marks().find(|mark| mark.2 == 'o').unwrap();
            let expected: Vec<_> =
                marks().filter(|mark| mark.2 != '.').map(|mark| (5 + mark.0 - x, mark.1 - row)).collect();
            assert_eq!(cells(&game), expected, "{letter} {state}");
            tap(&mut game, &[Clockwise]);
            game.tick();
        }
    }
}

#[test]
fn there_is_no_drop_hold_or_half_turn_and_the_first_brick_hangs() {
    let mut game = retro("T", "");
    tap(&mut game, &[Drop, Hold, HalfTurn]);
    assert_eq!(moves(&mut game, 200), [97, 145, 193]);
}

#[test]
fn a_direction_repeats_after_sixteen_frames_and_then_every_six() {
    let mut game = retro("O", "");
    game.input(Left, true);
    assert_eq!(moves(&mut game, 40), [1, 17, 23, 29]);
    game.input(Left, false);
    tap(&mut game, &[Right]);
    assert_eq!(moves(&mut game, 20), [1]);
}

#[test]
fn a_blocked_shift_charges_in_full_and_the_charge_carries_over() {
    let mut game =
        Game::new(Setup { level: 19, board: ["...#......"; 20].join("/"), ..dealing(Rules::Retro, "OO") });
    tap(&mut game, &[SoftDrop]);
    frames_until(&mut game, |game| cells(game)[0].1 == 18);
    game.input(Left, true);
    frames_until(&mut game, |game| game.piece().is_none());
    game.input(Left, false);
    game.input(Right, true);
    frames_until(&mut game, |game| game.piece().is_some());
    assert_eq!((column(&game), frames_until(&mut game, |game| column(game) == 5)), (4, 1));
}

#[test]
fn soft_drop_steps_every_other_frame_scores_its_rows_and_needs_a_fresh_press() {
    let mut game = retro("OO", "");
    wait(&mut game, 1);
    game.input(SoftDrop, true);
    assert_eq!(moves(&mut game, 7), [3, 5, 7]);
    frames_until(&mut game, |game| game.piece().is_none());
    assert_eq!((game.tally.score, frames_until(&mut game, |game| game.piece().is_some())), (18, 10));
    assert_eq!(moves(&mut game, 50), [48]);
}

#[test]
fn holding_down_stops_shifting() {
    let mut game = retro("O", "");
    game.input(SoftDrop, true);
    tap(&mut game, &[Left]);
    wait(&mut game, 3);
    assert_eq!(column(&game), 4);
}

#[test]
fn the_entry_delay_grows_with_height_and_a_clear_adds_seventeen_to_twenty_frames() {
    let delay = |board: &str, late: u32| {
        let mut game = retro("OO", board);
        wait(&mut game, late);
        game.input(SoftDrop, true);
        frames_until(&mut game, |game| game.piece().is_none());
        frames_until(&mut game, |game| game.piece().is_some())
    };
    assert_eq!(
        [1, 2, 5, 6, 10, 14, 18].map(|rows| delay(&vec!["....#....."; rows].join("/"), 0)),
        [10, 12, 12, 14, 16, 18, 18]
    );
    let mut with_clear = [0, 1, 2, 3].map(|late| delay("####..####", late) - 10);
    with_clear.sort();
    assert_eq!(with_clear, [17, 18, 19, 20]);
}

#[test]
fn a_brick_may_appear_in_the_stack_and_ends_the_game_by_locking_there() {
    let mut game = retro("O", &["....#....."; 20].join("/"));
    assert!(!game.is_over());
    assert_eq!(frames_until(&mut game, Game::is_over), 97);
    let mut escaping = retro("O", &["....#....."; 20].join("/"));
    tap(&mut escaping, &[Right]);
    wait(&mut escaping, 200);
    assert!(!escaping.is_over());
}
