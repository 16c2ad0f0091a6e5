//! The solver against published counts and a plain search, and queue patterns.

use std::collections::HashSet;

use super::*;
use crate::blocks::bot::BotView;
use crate::blocks::formats::brick_file;
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::{Game, Mode, Rules, Setup};
use crate::random::{Random, Stream};

fn modern() -> Setup {
    Setup { mode: Mode::PRACTICE, ..Setup::standard(Rules::Modern, 0) }
}

fn view_of(setup: Setup) -> BotView {
    let mut view = BotView::of_any_moment(&Game::with_last_brick(setup.clone()));
    view.physics.stops_midway = true;
    BotView { queue: setup.queue, falling: None, ..view }
}

fn count(board: &str, queues: &str, uses_hold: bool, has_half_turns: bool) -> (usize, u64) {
    let mut view = view_of(Setup { board: board.into(), ..modern() });
    view.physics.has_half_turns = has_half_turns;
    let pattern = Pattern::parse(queues, &modern()).unwrap();
    let mut solver = Solver::new(&view.physics);
    solver.uses_hold = uses_hold;
    let rows = board.split('/').count() as i32;
    let solves = |&number: &u64| {
        let supply = Supply { queue: &pattern.queue(number), held: None, may_hold: true };
        solver.solve(&view.board, rows, supply).unwrap().is_some()
    };
    ((0..pattern.queue_count()).filter(solves).count(), pattern.queue_count())
}

/// The counts with no half turns are in the tests of knewjade's solution-finder, which credits them to several players.
#[test]
fn every_published_count_comes_out() {
    let pco = "XXX.....XX/XXX....XXX/XXX...XXXX/XXX....XXX";
    let grace = ["XXXXXX...."; 4].join("/");
    let box_of_six = ["XXXX......"; 4].join("/");
    assert_eq!(count("XXXXX...../XXXXXX..../XXXXXXX.../XXXXXX....", "I,*p4", true, false), (711, 840));
    assert_eq!([false, true].map(|half_turns| count(pco, "I,*p4", true, half_turns).0), [711, 717]);
    assert_eq!(count(&grace, "T,*p4", true, false), (744, 840));
    assert_eq!(count(&box_of_six, "*p7", true, false), (5040, 5040));
    assert_eq!([false, true].map(|half_turns| count(&box_of_six, "*p7", false, half_turns).0), [1902, 1911]);
    assert_eq!(
        count("....XXXXXX/....XXXXXX/...XXXXXXX/..XXXXXXXX/...XXXXXXX", "*p5", false, false),
        (477, 2520)
    );
    let tall = "XX......../XX......../XXX......X/XXXXXXX..X/XXXXXX...X/XXXXXXX.XX";
    assert_eq!(count(tall, "*!", true, false), (5038, 5040));
    assert_eq!(count(tall, "IJTZSOL;JITZSOL", true, false), (0, 2));
}

/// Tries every move, and prunes nothing but a stack that is too high.
fn can_clear(view: &BotView, rows: i32) -> bool {
    view.plans(&mut MoveGenerator::new()).into_iter().any(|plan| {
        let (after, clear) = view.after(plan);
        let rows = rows - clear.lines as i32;
        after.board.rows().is_empty() || (after.board.height() <= rows && can_clear(&after, rows))
    })
}

#[test]
fn with_any_bricks_it_agrees_with_a_plain_search_and_its_moves_are_legal() {
    // Two cells that do not touch, which can reach across a wall.
    let apart = "00000/00000/01010/00000/00000\n00000/00000/00100/00000/00000\n00000/00000/01100/00000/00000";
    let sets = [
        brick_file::built_in("easy"),
        brick_file::built_in("pentominoes"),
        brick_file::built_in("modern"),
        brick_file::parse(apart).ok(),
    ];
    let mut random = Random::new(1, Stream::Decoration);
    let mut solved = [0; 4];
    for round in 0..1600 {
        let bricks = sets[round % sets.len()].clone().unwrap();
        let queue = (0..3).map(|_| random.below(bricks.len()) as u16).collect();
        let rows = 2 + random.below(2);
        let row = |_| ("X".repeat(random.below(4)) + ".....")[..5].to_owned();
        let mut board: Vec<String> = (0..rows).map(row).collect();
        if round % 3 == 0 {
            board[rows - 1] = "..X..".into();
        }
        let view = view_of(Setup { columns: 5, bricks, queue, board: board.join("/"), ..modern() });
        let supply = Supply { queue: &view.queue, held: None, may_hold: true };
        let solution = Solver::new(&view.physics).solve(&view.board, rows as i32, supply).unwrap();
        assert_eq!(solution.is_some(), can_clear(&view, rows as i32), "{round} {board:?}");

        let mut end = view.clone();
        for &plan in solution.iter().flatten() {
            assert!(end.plans(&mut MoveGenerator::new()).contains(&plan), "{round}");
            end.play(plan);
        }
        assert!(solution.is_none() || end.board.rows().is_empty());
        solved[round % sets.len()] += usize::from(solution.is_some());
    }
    assert!(solved.iter().all(|&count| count > 0), "{solved:?}");
}

#[test]
fn it_gives_up_at_its_limit_rather_than_say_no() {
    let view = view_of(Setup { queue: modern().parse_queue("SZSZSZSZSZSZ").unwrap(), ..modern() });
    let mut solver = Solver::new(&view.physics);
    solver.max_positions = 100;
    assert!(solver.solve_view(&view).is_err());
}

fn queues(text: &str) -> Vec<String> {
    let pattern = Pattern::parse(text, &modern()).unwrap();
    (0..pattern.queue_count()).map(|number| modern().brick_names(&pattern.queue(number))).collect()
}

#[test]
fn a_pattern_stands_for_each_of_its_queues_once() {
    assert_eq!(queues("t, [sz]!"), ["TSZ", "TZS"]);
    assert_eq!(queues("[^IOTSZ]p1 I；ＯＯ;"), ["JI", "LI", "OO"]);
    for (text, count) in [("*", 7), ("I,*p4", 840), ("[SZO]p2,*p2", 252), ("*p7", 5040)] {
        assert_eq!(
            (queues(text).len(), queues(text).into_iter().collect::<HashSet<_>>().len()),
            (count, count)
        );
    }
    assert_eq!(Pattern::parse(&"*!".repeat(9), &modern()).unwrap().queue_count(), u64::MAX);
}

#[test]
fn a_mistake_in_a_pattern_is_named() {
    let error = |text: &str| Pattern::parse(text, &modern()).unwrap_err();
    assert_eq!(error("TQ"), PatternError::NoSuchBrick('Q'));
    assert_eq!(error("[TI"), PatternError::Unclosed);
    assert_eq!(error("[TIT]p2"), PatternError::Repeated('T'));
    assert_eq!(["*p8", "*p0", "*p99999999999999999999"].map(error), [const { PatternError::BadCount(7) }; 3]);
    assert_eq!(error(&"*!".repeat(2000)), PatternError::TooLong);
}
