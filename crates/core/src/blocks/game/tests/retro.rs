//! The Retro rules, frame by frame.

use super::Action::*;
use super::*;
use crate::blocks::ConsoleOptions;

fn retro(letters: &str, board: &str) -> Game {
    game_on_board(Rules::Retro, letters, board)
}

/// Plays some frames, and returns those on which the piece moved, counted from 1.
fn moves(game: &mut Game, frames: u32) -> Vec<u32> {
    let mut moves = Vec::new();
    for frame in 1..=frames {
        game.tick();
        if game.events().contains(&GameEvent::Moved) {
            moves.push(frame);
        }
    }
    moves
}

/// Plays at least one frame, and returns how many it took.
fn frames_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) -> u32 {
    let mut frames = 0;
    loop {
        game.tick();
        frames += 1;
        if is_done(game) {
            return frames;
        }
    }
}

/// The cells of a diagram, placed so that its pivot, `o`, is in column 5 of the top row.
fn cells_at_spawn(diagram: &str) -> Vec<(i32, i32)> {
    let mut cells = Vec::new();
    let mut pivot = None;
    for (row, line) in (0..).zip(diagram.split('/')) {
        for (column, mark) in (0..).zip(line.chars()) {
            if mark != '.' {
                cells.push((column, row));
            }
            if mark == 'o' {
                pivot = Some((column, row));
            }
        }
    }
    let (pivot_column, pivot_row) = pivot.unwrap();
    cells.iter().map(|(column, row)| (5 + column - pivot_column, row - pivot_row)).collect()
}

#[test]
fn pieces_rotate_about_their_pivot_as_on_the_console() {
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
            assert_eq!(cells(&game), cells_at_spawn(state), "{letter} {state}");
            tap(&mut game, &[Clockwise]);
            game.tick();
        }
    }
}

#[test]
fn there_is_no_hard_drop_hold_or_half_turn_and_the_first_piece_hangs() {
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
fn a_blocked_shift_charges_das_fully_and_the_charge_carries_over() {
    let mut game = Game::new(Setup {
        level: 19,
        board: ["...#......"; 20].join("/"),
        ..setup_with_queue(Rules::Retro, "OO")
    });
    tap(&mut game, &[SoftDrop]);
    frames_until(&mut game, |game| top_row(game) == 18);
    game.input(Left, true);
    frames_until(&mut game, |game| game.piece().is_none());
    game.input(Left, false);
    game.input(Right, true);
    frames_until(&mut game, |game| game.piece().is_some());
    assert_eq!(column(&game), 4);
    assert_eq!(frames_until(&mut game, |game| column(game) == 5), 1);
}

#[test]
fn soft_drop_steps_every_other_frame_scores_its_rows_and_needs_a_fresh_press() {
    let mut game = retro("OO", "");
    wait(&mut game, 1);
    game.input(SoftDrop, true);
    assert_eq!(moves(&mut game, 7), [3, 5, 7]);
    frames_until(&mut game, |game| game.piece().is_none());
    assert_eq!(game.tally.score, 18);
    assert_eq!(frames_until(&mut game, |game| game.piece().is_some()), 10);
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
    let delay = |board: &str, start_frame: u32| {
        let mut game = retro("OO", board);
        wait(&mut game, start_frame);
        game.input(SoftDrop, true);
        frames_until(&mut game, |game| game.piece().is_none());
        frames_until(&mut game, |game| game.piece().is_some())
    };
    assert_eq!(
        [1, 2, 5, 6, 10, 14, 18].map(|rows| delay(&vec!["....#....."; rows].join("/"), 0)),
        [10, 12, 12, 14, 16, 18, 18]
    );
    let mut with_clear = [0, 1, 2, 3].map(|start_frame| delay("####..####", start_frame) - 10);
    with_clear.sort();
    assert_eq!(with_clear, [17, 18, 19, 20]);
}

#[test]
fn a_piece_may_spawn_in_the_stack_and_ends_the_game_by_locking_there() {
    let mut game = retro("O", &["....#....."; 20].join("/"));
    assert!(!game.is_over());
    assert_eq!(frames_until(&mut game, Game::is_over), 97);
    let mut escaping = retro("O", &["....#....."; 20].join("/"));
    tap(&mut escaping, &[Right]);
    wait(&mut escaping, 200);
    assert!(!escaping.is_over());
}

#[test]
fn pal_plays_fifty_frames_a_second_with_its_own_delays() {
    let mut game = Game::new(Setup { level: 19, ..setup_with_queue(Rules::Pal, "O") });
    // The first piece hangs for 76 frames, which are 1.52 seconds, and then falls in five ticks of six.
    assert_eq!(moves(&mut game, 100), [93, 94, 95, 96, 98, 99, 100]);

    let mut game = game_on_board(Rules::Pal, "O", "");
    game.input(Left, true);
    // Frames 1, 13, 17 and 21.
    assert_eq!(moves(&mut game, 40), [2, 16, 21, 26]);
    assert_eq!(
        [0, 9, 18, 19].map(|level| Rules::Pal.ruleset().rows_per_minute(level)),
        [83, 600, 1500, 3000]
    );
}

#[test]
fn the_score_passes_999999_only_if_it_is_uncapped() {
    for (is_uncapped, score) in [(false, 999_999), (true, 1_000_100)] {
        let console = ConsoleOptions { is_uncapped, ..ConsoleOptions::default() };
        let mut game = Game::new(Setup { console, ..Setup::standard(Rules::Retro, 0) });
        game.add_points(1_000_100);
        assert_eq!(game.tally.score, score);
    }
}

#[test]
fn a_head_start_leaves_ten_lines_to_the_next_level_and_is_not_ranked() {
    for (level, lines) in [(9, 90), (18, 120), (19, 130), (29, 190)] {
        let console = ConsoleOptions { has_head_start: true, ..ConsoleOptions::default() };
        let game = Game::new(Setup { console, level, ..Setup::standard(Rules::Retro, 0) });
        assert_eq!((game.tally.lines, game.feats.lines, game.setup.is_ranked()), (lines, 0, false));
        assert_eq!([9, 10].map(|more| game.rules().level(level, lines + more, 0)), [level, level + 1]);
    }
}

#[test]
fn the_quad_rate_the_burn_and_the_droughts_are_counted() {
    let mut feats = Feats::default();
    assert_eq!(feats.quad_percent(), None);
    for lines in [1, 4, 0, 2, 4, 3, 1] {
        feats.count(Clear { lines, ..Clear::default() });
    }
    assert_eq!((feats.quad_percent(), feats.burn), (Some(53), 4));

    let mut game = retro(&format!("{}I{}IOO", "T".repeat(13), "S".repeat(12)), "");
    for _ in 0..28 {
        game.spawn_next();
    }
    let droughts = game.feats.droughts;
    assert_eq!((droughts.current, droughts.longest, droughts.long_ones), (2, 13, 1));
    assert_eq!(droughts.dealt, [0, 0, 2, 12, 2, 0, 13]);
}
