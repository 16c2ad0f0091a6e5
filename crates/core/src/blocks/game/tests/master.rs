//! The Master rules, tick by tick.

use super::Action::*;
use super::*;
use crate::blocks::rules::grades::{GradePoints, Grades};
use crate::blocks::{Cell, Grade, Paint};

/// Nine columns, for an I to clear.
const QUAD: &str = "#########./#########./#########./#########.";

fn started(rules: Rules, level: u32, letters: &str, board: &str) -> Game {
    let mut game = Game::new(Setup { level, board: board.into(), ..setup_with_queue(rules, letters) });
    wait(&mut game, 60);
    game
}

fn master(level: u32, letters: &str, board: &str) -> Game {
    started(Rules::Master, level, letters, board)
}

/// Each in a tick of its own.
fn press(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        tap(game, &[action]);
        game.tick();
    }
}

fn ticks_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) -> u32 {
    let start = game.tally.ticks;
    while !is_done(game) {
        assert!(!game.is_over());
        game.tick();
    }
    game.tally.ticks - start
}

/// Puts rows in the field, and clears them with a piece that is already there.
fn clear_lines(game: &mut Game, lines: usize) {
    ticks_until(game, |game| game.piece().is_some());
    let rows = vec!["##########"; lines].join("/");
    game.field = Field::from_diagram(10, 20, &format!("#........./{rows}")).unwrap();
    game.finish_placement_after(0);
    game.tally.pieces += 1;
}

fn points_table() -> &'static GradePoints {
    let Some(Grades::Points(table)) = &Rules::Master.ruleset().grades else { panic!("Master has grades") };
    table
}

#[test]
fn each_brick_has_the_arcades_states() {
    for (letter, states) in [
        ("T", [".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."]),
        ("J", [".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#."]),
        ("L", [".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##"]),
        ("S", [".../.##/##.", "#../##./.#.", ".../.##/##.", "#../##./.#."]),
        ("Z", [".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#."]),
        ("O", [".../.##/.##"; 4]),
        ("I", ["..../####/..../....", "..#./..#./..#./..#.", "..../####/..../....", "..#./..#./..#./..#."]),
    ] {
        let mut game = master(0, letter, "");
        for state in states {
            // The box has its left edge in column 3, and its second row is the top one of the field.
            let mut expected = Vec::new();
            for (row, marks) in (-1..).zip(state.split('/')) {
                expected.extend(marks.match_indices('#').map(|(column, _)| (3 + column as i32, row)));
            }
            assert_eq!(cells(&game), expected, "{letter} {state}");
            press(&mut game, &[Clockwise]);
        }
    }
}

#[test]
fn the_centre_column_refuses_a_kick_if_it_is_what_blocks_first() {
    // The cells of the box are numbered from 1, in reading order. The result is the kick.
    for (letter, turn, filled, kick) in [
        ("L", Clockwise, &[8][..], None),
        ("L", Clockwise, &[1, 8], Some(1)),
        ("J", Anticlockwise, &[3, 8], Some(-1)),
        ("J", Clockwise, &[2, 7], None),
        ("T", Clockwise, &[2], None),
        ("S", Clockwise, &[1], Some(1)),
    ] {
        let mut game = master(0, letter, "");
        for cell in filled {
            game.field.paint(3 + (cell - 1) % 3, 20 - (cell - 1) / 3, Some(Paint::Garbage));
        }
        let before = game.active.piece;
        press(&mut game, &[turn]);
        let after = game.active.piece;
        assert_eq!((after.turn != 0).then_some(after.x - before.x), kick, "{letter} {filled:?}");
    }
}

#[test]
fn a_brick_kicks_off_the_wall_but_the_i_never_kicks() {
    for (letter, turns) in [("T", true), ("I", false)] {
        let mut game = master(0, letter, "");
        press(&mut game, &[Anticlockwise, Left, Left, Left, Left, Left, Clockwise]);
        assert_eq!((game.active.piece.turn == 0, column(&game)), (turns, 0), "{letter}");
    }
}

#[test]
fn a_turn_that_is_held_at_entry_acts_once_and_one_that_was_only_tapped_does_not() {
    let mut game = Game::new(setup_with_queue(Rules::Master, "TT"));
    game.input(Anticlockwise, true);
    wait(&mut game, 70);
    assert_eq!(game.active.piece.turn, 3);
    game.input(Anticlockwise, false);
    press(&mut game, &[Drop, SoftDrop, Clockwise]);
    ticks_until(&mut game, |game| game.piece().is_some());
    assert_eq!(game.active.piece.turn, 0);
}

#[test]
fn a_sonic_drop_leaves_the_whole_lock_delay_which_only_a_fall_restarts() {
    let mut game = master(0, "O", "......##../......##..");
    press(&mut game, &[Right, Right, Drop]);
    assert_eq!(top_row(&game), 16);
    press(&mut game, &[Left, Right, Clockwise]);
    assert_eq!(ticks_until(&mut game, |game| game.tally.pieces == 1), 27);

    let mut game = master(500, "O", "....##..../....##....");
    wait(&mut game, 20);
    press(&mut game, &[Left, Left]);
    assert_eq!(top_row(&game), 18);
    assert_eq!(ticks_until(&mut game, |game| game.tally.pieces == 1), 30);
}

#[test]
fn a_soft_drop_falls_a_row_a_tick_and_locks_only_the_piece_that_it_was_pressed_for() {
    let mut game = master(0, "OO", "");
    game.input(SoftDrop, true);
    assert_eq!(ticks_until(&mut game, |game| game.tally.pieces == 1), 18);
    ticks_until(&mut game, |game| game.piece().is_some());
    wait(&mut game, 30);
    assert_eq!(top_row(&game), 0);
}

#[test]
fn gravity_adds_up_in_256ths_of_a_row() {
    for (level, amount) in [(0, 4), (30, 6), (199, 144), (200, 4), (233, 96), (251, 256), (330, 768)] {
        let mut game = master(level, "I", "");
        // The tick of the spawn is the first.
        for ticks in 1..=19 * 256 / amount {
            assert_eq!(top_row(&game), ticks * amount / 256, "level {level}, tick {ticks}");
            game.tick();
        }
    }
    assert_eq!(top_row(&master(500, "I", "")), 19);
}

#[test]
fn the_delays_shrink_by_section() {
    for (rules, level, entry, after_clear, clear, das, lock) in [
        (Rules::Master, 500, 25, 25, 25, 8, 30),
        (Rules::Master, 600, 25, 16, 16, 8, 30),
        (Rules::Master, 700, 16, 12, 12, 8, 30),
        (Rules::Master, 900, 12, 6, 6, 6, 17),
        (Rules::Master20G, 0, 16, 12, 12, 10, 30),
        (Rules::Master20G, 200, 12, 6, 6, 9, 22),
        (Rules::Master20G, 800, 4, 4, 4, 6, 15),
    ] {
        let mut game = started(rules, level, "IOI", "###....###");
        let has_piece = |game: &Game| game.piece().is_some();
        let measured_lock = ticks_until(&mut game, |game| !has_piece(game));
        let measured_clear = ticks_until(&mut game, |game| game.tally.lines == 1);
        let measured_after_clear = ticks_until(&mut game, has_piece);
        game.input(Left, true);
        game.tick();
        let measured_das = ticks_until(&mut game, |game| column(game) == 2);
        assert_eq!(ticks_until(&mut game, |game| column(game) == 0), 2);
        press(&mut game, &[SoftDrop]);
        let measured_entry = ticks_until(&mut game, has_piece);
        assert_eq!(
            [measured_entry, measured_after_clear, measured_clear, measured_das, measured_lock],
            [entry, after_clear, clear, das, lock],
            "{rules:?} {level}"
        );
        // The held direction is still charged, but the new piece lands before it shifts.
        assert_eq!((column(&game), ticks_until(&mut game, |game| column(game) == 2)), (3, 1));
    }
}

#[test]
fn only_a_clear_passes_a_level_stop() {
    for (start, stop, after_clear) in [(97, 99, 100), (996, 998, 999)] {
        let mut game = master(0, "", "");
        game.tally.level = start;
        for _ in 0..4 {
            press(&mut game, &[Drop, SoftDrop]);
            ticks_until(&mut game, |game| game.piece().is_some());
        }
        assert_eq!(game.tally.level, stop);
        clear_lines(&mut game, 1);
        assert_eq!(game.tally.level, after_clear);
        assert_eq!(game.grading().section_ticks[start as usize / 100], game.clock());
    }
}

#[test]
fn a_first_quad_scores_by_its_soft_drop_and_earns_half_a_grade() {
    let mut game = master(0, "I", &format!("#........./{QUAD}"));
    press(&mut game, &[Clockwise, Right, Right, Right, Right, Drop, SoftDrop]);
    ticks_until(&mut game, |game| game.tally.lines == 4);
    assert_eq!((game.tally.score, game.tally.level, game.grading().grade), (2 * 4 * 7, 4, Grade::FIRST));
    clear_lines(&mut game, 4);
    assert_eq!(game.grading().grade.to_string(), "8");
}

#[test]
fn grade_points_follow_the_table_and_are_lost_while_a_piece_is_in_play() {
    assert_eq!([points_table().for_clear(10, 2, 0, 750), points_table().for_clear(10, 3, 1, 750)], [48, 80]);
    let grades =
        [0, 1, 5, 6, 7, 17, 18, 30, 31, 99].map(|inner| points_table().shown_grade(inner).to_string());
    assert_eq!(grades, ["9", "8", "4", "4", "3", "S1", "S2", "S8", "S9", "S9"]);

    for (pause, grade) in [(124, "8"), (125, "9")] {
        let mut game = master(0, "", "");
        clear_lines(&mut game, 4);
        ticks_until(&mut game, |game| game.piece().is_some());
        wait(&mut game, pause);
        clear_lines(&mut game, 4);
        assert_eq!(game.grading().grade.to_string(), grade);
    }
}

#[test]
fn grade_m_asks_for_every_section_to_be_fast_and_to_have_its_quads() {
    let ticks = [3900, 3000, 3000, 3000, 3000, 3300, 3000, 3120, 3000, 3000];
    let quads = [2, 2, 2, 2, 2, 1, 1, 1, 1, 0];
    assert!(points_table().merits_m(&ticks, &quads));
    for section in [0, 5, 7] {
        let mut slower = ticks;
        slower[section] += 1;
        assert!(!points_table().merits_m(&slower, &quads), "{section}");
    }
    for section in 0..9 {
        let mut fewer = quads;
        fewer[section] -= 1;
        assert!(!points_table().merits_m(&ticks, &fewer), "{section}");
    }
    assert_eq!([3150, 3151].map(|each| points_table().merits_m(&[each; 10], &quads)), [true, false]);
}

/// Lets the time pass with the stack kept away, until the game ends.
fn sit_out_the_roll(game: &mut Game) -> u32 {
    ticks_until(game, |game| game.piece().is_some());
    let ticks = game.roll_ticks_left().unwrap();
    for _ in 0..ticks {
        game.field = Field::new(10, 20);
        game.tick();
    }
    game.tally.ticks - 60 - game.clock()
}

fn ages(game: &Game) -> Vec<u8> {
    game.field.row(0).iter().flatten().map(|cell| cell.age).collect()
}

#[test]
fn a_game_of_quads_earns_the_invisible_roll_and_gm_for_lasting_through_it() {
    let mut game = master(0, "", "");
    while game.tally.level < 999 {
        clear_lines(&mut game, 4);
    }
    assert_eq!((game.grading().grade, game.field.height()), (Grade::M, 0));
    assert_eq!(game.grading().section_ticks.iter().sum::<u32>(), game.clock());
    let mut lost = game.clone();
    ticks_until(&mut lost, |game| game.field.height() > 0);
    assert!(ages(&lost).iter().all(|&age| age == Cell::GONE));
    lost.tick_until(u32::MAX);
    assert_eq!((lost.outcome(), lost.grading().grade), (Some(End::ToppedOut), Grade::M));

    assert_eq!(sit_out_the_roll(&mut game), 3700);
    assert_eq!((game.outcome(), game.grading().grade), (Some(End::Finished), Grade::GM));
}

#[test]
fn a_game_of_triples_ends_in_the_roll_where_bricks_fade_after_five_seconds() {
    let mut game = master(0, "", "");
    while game.tally.level < 999 {
        clear_lines(&mut game, 3);
    }
    assert_eq!(game.grading().grade, Grade::S9);
    let mut watched = game.clone();
    ticks_until(&mut watched, |game| game.field.height() > 0);
    let is_gone = |game: &Game| ages(game).contains(&Cell::GONE);
    for _ in 0..294 {
        watched.phase = Phase::EntryDelay { ticks_left: 9 };
        watched.tick();
    }
    assert!(!is_gone(&watched));
    assert!((1..=6).contains(&ticks_until(&mut watched, is_gone)));

    sit_out_the_roll(&mut game);
    assert_eq!((game.outcome(), game.grading().grade), (Some(End::Finished), Grade::S9));
}

#[test]
fn at_20g_level_500_must_be_reached_within_3_25() {
    for (clock, end) in [(12_300, None), (12_301, Some(End::TooSlow))] {
        let mut game = started(Rules::Master20G, 0, "", "");
        game.tally.level = 499;
        game.tally.ticks = 60 + clock;
        clear_lines(&mut game, 1);
        assert_eq!((game.outcome(), game.grading().grade == Grade::M), (end, end.is_none()));
        while !game.is_over() {
            clear_lines(&mut game, 4);
        }
        assert_eq!(game.grading().grade, if end.is_none() { Grade::GM } else { Grade::NONE });
    }
}

#[test]
fn the_history_dealer_opens_with_a_safe_brick_and_seldom_repeats_one() {
    let letters = |seed, count| {
        let setup = Setup::standard(Rules::Master, seed);
        let mut dealer = Dealer::new(&setup);
        (0..count).map(|_| setup.brick_letter(dealer.deal()).unwrap()).collect::<Vec<_>>()
    };
    let mut openers: Vec<_> = (0..60).map(|seed| letters(seed, 1)[0]).collect();
    openers.sort_unstable();
    openers.dedup();
    assert_eq!(openers, ['I', 'J', 'L', 'T']);
    let repeats = letters(1, 100_000).windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!((750..950).contains(&repeats), "{repeats}");
}

#[test]
fn finesse_counts_the_presses_beyond_the_fewest() {
    for (presses, faults) in [(&[Left, Clockwise][..], 0), (&[Left, Right, Left], 2), (&[Clockwise; 3], 2)] {
        let mut game = master(0, "T", "");
        press(&mut game, presses);
        press(&mut game, &[Drop, SoftDrop]);
        assert_eq!((game.tally.pieces, game.tally.faults), (1, faults), "{presses:?}");
    }
}

#[test]
fn outside_a_marathon_there_is_no_grade_and_the_level_stays() {
    let mut game =
        Game::new(Setup { mode: Mode::parse("sprint-100").unwrap(), ..Setup::standard(Rules::Master, 1) });
    for _ in 0..5 {
        clear_lines(&mut game, 4);
    }
    assert_eq!((game.tally.lines, game.tally.level, game.grading().grade), (20, 0, Grade::NONE));
}
