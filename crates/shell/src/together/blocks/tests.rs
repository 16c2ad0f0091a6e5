//! Two ends of a round, whose reports are passed by hand.

use super::message::Report;
use super::round::RemoteRound;
use crate::blocks::formats::brick_file;
use crate::blocks::{Action, ActionInput, Handling, Round, Rules, Setup, Side};
use crate::net::Trouble;

/// A bar as wide as the field, so that each drop is a perfect clear; or a tower, a few of which top out.
const BAR: &str = "00000 00000 11111 00000 00000";
const TOWER: &str = "00100 00100 00100 00100 00100";

fn ends(brick: &str) -> [RemoteRound; 2] {
    let bricks = brick_file::parse(brick).unwrap();
    let setup = Setup { columns: 5, bricks, ..Setup::standard(Rules::Modern, 1) };
    let round = Round::new(&setup, [Side { handling: Handling::default(), handicap: 0 }; 2]);
    let mut ends = [RemoteRound::new(&round), RemoteRound::new(&round)];
    pass(&mut ends, 70);
    ends
}

fn pass(ends: &mut [RemoteRound], ticks: u32) {
    for end in ends {
        for _ in 0..ticks {
            end.tick();
        }
    }
}

fn drop_brick(end: &mut RemoteRound) {
    for down in [true, false] {
        end.input(ActionInput { action: Action::Drop, down });
    }
}

fn top_out(end: &mut RemoteRound) {
    while !end.game(0).is_over() {
        drop_brick(end);
    }
}

fn deliver(report: &Report, end: &mut RemoteRound) -> Result<(), Trouble> {
    end.receive(report)?;
    end.catch_up(&mut |_, _| {})
}

fn exchange(ends: &mut [RemoteRound; 2]) {
    for (from, report) in ends.each_mut().map(RemoteRound::report).into_iter().enumerate() {
        if let Some(report) = report {
            ends[1 - from].receive(&report).unwrap();
        }
        ends[1 - from].catch_up(&mut |_, _| {}).unwrap();
    }
}

/// In the meter of each side, which must look the same from both ends.
fn rows_waiting(ends: &mut [RemoteRound; 2]) -> [usize; 2] {
    exchange(ends);
    exchange(ends);
    let [first, second] = ends.each_ref().map(|end| [0, 1].map(|side| end.game(side).incoming().total));
    assert_eq!(first, [second[1], second[0]]);
    first
}

#[test]
fn an_attack_reaches_the_rival() {
    let mut ends = ends(BAR);
    drop_brick(&mut ends[0]);
    pass(&mut ends, 30);
    let sent = ends[0].game(0).tally().sent as usize;
    assert!(sent > 0);
    assert_eq!(rows_waiting(&mut ends), [0, sent]);
}

#[test]
fn attacks_that_cross_cancel_at_both_ends() {
    for (drops, ticks_apart) in [(1, 0), (1, 1), (2, 0), (2, 7)] {
        let mut ends = ends(BAR);
        drop_brick(&mut ends[1]);
        pass(&mut ends, ticks_apart);
        for _ in 0..drops {
            drop_brick(&mut ends[0]);
            pass(&mut ends, 30);
        }
        let [more, fewer] = ends.each_ref().map(|end| end.game(0).tally().sent as usize);
        assert!(fewer > 0);
        assert_eq!(rows_waiting(&mut ends), [0, more - fewer]);
    }
}

#[test]
fn the_earlier_top_out_loses_by_one_tick_and_two_at_once_draw() {
    for (ticks_apart, winner) in [(0, None), (1, Some(1)), (50, Some(1))] {
        let mut ends = ends(TOWER);
        top_out(&mut ends[0]);
        pass(&mut ends, ticks_apart);
        top_out(&mut ends[1]);
        assert!(ends.iter().all(|end| end.result().is_none()));
        exchange(&mut ends);
        let [first, second] = ends.map(|end| end.result().unwrap());
        assert_eq!((first.winner(), second.winner()), (winner, winner.map(|side| 1 - side)));
        assert_eq!(first.runs()[1].inputs(), second.runs()[0].inputs());
        assert!(Round::is_valid(first.runs().each_ref()) && Round::is_valid(second.runs().each_ref()));
    }
}

#[test]
fn a_top_out_waits_until_the_rival_has_played_past_it() {
    let mut ends = ends(TOWER);
    top_out(&mut ends[0]);
    exchange(&mut ends);
    assert!(ends.iter().all(|end| end.result().is_none()));
    pass(&mut ends, 1);
    exchange(&mut ends);
    assert_eq!(ends.map(|end| end.result().unwrap().winner()), [Some(1), Some(0)]);
}

#[test]
fn a_report_that_the_rules_do_not_bear_out_is_refused() {
    let changes: [fn(&mut Report); 9] = [
        |report| report.check += 1,
        |report| report.inputs.clear(),
        |report| report.inputs += "W",
        |report| report.inputs += "U",
        |report| report.inputs += "N",
        |report| report.inputs += "1L",
        |report| report.inputs += &"Ll".repeat(2000),
        |report| report.tick += 1_000_000,
        |report| report.handlings.push(Handling { das_ms: 9999, ..Handling::default() }),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let [mut cheat, mut honest] = ends(TOWER);
        drop_brick(&mut cheat);
        let mut report = cheat.report().unwrap();
        change(&mut report);
        assert_eq!(deliver(&report, &mut honest), Err(Trouble::Violation), "{index}");
    }
}

#[test]
fn a_report_may_not_reach_into_the_past() {
    let [mut cheat, mut honest] = ends(TOWER);
    let report = cheat.report().unwrap();
    assert_eq!(deliver(&report, &mut honest), Ok(()));
    assert_eq!(deliver(&Report { inputs: "69l".into(), ..report }, &mut honest), Err(Trouble::Violation));
}

#[test]
fn our_own_keys_never_break_the_limit() {
    let [mut wild, mut other] = ends(TOWER);
    for press in 0..9000 {
        wild.input(ActionInput { action: Action::Left, down: press % 2 == 0 });
    }
    assert_eq!(deliver(&wild.report().unwrap(), &mut other), Ok(()));
}
