//! The computer's play, through the real game.

mod signature;

use std::collections::HashSet;

use super::drops::{DropGame, difficulty};
use super::finder::Finder;
use super::view::BotView;
use super::*;
use crate::blocks::formats::brick_file;
use crate::blocks::movement::piece_set::Footprint;
use crate::blocks::{
    Action, Game, GameEvent, Handling, Mode, ReplayEvent, Round, Rules, Run, Setup, Side, Spin,
};
use crate::random::{Random, Stream};

fn setup(rules: Rules, set: &str, seed: u64) -> Setup {
    let standard = Setup { handling: Pilot::handling(), ..Setup::standard(rules, seed) };
    Setup { bricks: brick_file::built_in(set).unwrap_or(standard.bricks.clone()), ..standard }
}

fn practice(board: &str, queue: &str) -> Setup {
    let setup = Setup { mode: Mode::PRACTICE, board: board.into(), ..setup(Rules::Modern, "", 1) };
    Setup { queue: setup.parse_queue(queue).unwrap(), ..setup }
}

fn played(setup: Setup, skill: Skill, pieces: u32) -> Run {
    let (mut pilot, mut run) = (Pilot::new(skill, setup.seed), Run::new(setup));
    play(&mut run, &mut pilot, |game| game.tally().pieces >= pieces);
    run
}

fn tap(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.input(action, true);
        if action != Action::Drop {
            game.input(action, false);
        }
    }
}

/// Every resting place that the real game's own presses reach.
fn reached_in_game(start: &Game) -> HashSet<Footprint> {
    let (mut open, mut seen, mut resting) = (vec![start.clone()], HashSet::new(), HashSet::new());
    while let Some(game) = open.pop() {
        let piece = game.piece().unwrap();
        if seen.insert((piece.x, piece.y, piece.turn)) {
            resting.insert(game.piece_set().footprint(game.landing(piece)));
            for action in
                Action::ALL.into_iter().filter(|action| ![Action::Drop, Action::Hold].contains(action))
            {
                let mut next = game.clone();
                tap(&mut next, &[action]);
                open.push(next);
            }
        }
    }
    resting
}

#[test]
fn it_finds_just_the_places_that_the_real_game_allows_and_each_route_leads_there() {
    let (mut random, mut tucks) = (Random::new(1, Stream::Decoration), 0);
    for seed in 0..90 {
        let (rules, set) = [
            (Rules::Modern, ""),
            (Rules::Modern, "wild"),
            (Rules::Workshop, "pentominoes"),
            (Rules::Classic, ""),
        ][seed % 4];
        let mut setup = Setup { mode: Mode::PRACTICE, ..setup(rules, set, seed as u64) };
        let mut row =
            || (0..setup.columns).map(|_| if random.below(3) == 0 { 'X' } else { '.' }).collect::<String>();
        setup.board = [row(), row(), row(), row(), row()].join("/");
        let (game, mut finder) = (Game::new(setup), Finder::new());
        let view = BotView::of(&game).unwrap();
        view.find_for_falling(&mut finder);
        let found: Vec<_> = (0..finder.count()).map(|index| finder.placement(index)).collect();
        assert_eq!(
            found.iter().map(|found| game.piece_set().footprint(found.piece)).collect::<HashSet<_>>(),
            reached_in_game(&game),
            "{seed}"
        );
        for placement in found {
            let mut game = game.clone();
            tap(&mut game, &view.route(false, placement).unwrap());
            let end = game.landing(game.piece().unwrap());
            assert_eq!(game.piece_set().footprint(end), game.piece_set().footprint(placement.piece));
            assert!(placement.spin == Spin::None || placement.spin == game.spin());
            tucks += usize::from(placement.is_tucked);
        }
    }
    assert!(tucks > 100, "{tucks}");
}

#[test]
fn its_advice_holds_for_a_t_spin_and_the_keys_make_one() {
    let mut game = Game::new(practice("XXXX....../XXX...XXXX/XXXX.XXXXX", "OTSZSZS"));
    tap(&mut game, &[Action::Hold]);
    let advice = coach::Question::about(&game).unwrap().answer().unwrap();
    let presses = advice.presses(&game).unwrap();
    tap(&mut game, &presses);
    tap(&mut game, &[Action::Drop]);
    assert_eq!(game.tally().attack, 4, "{advice:?}");
}

#[test]
fn it_keeps_going_under_every_rule_set_at_any_speed_and_its_games_replay() {
    for (rules, level) in [
        (Rules::Classic, 8),
        (Rules::Workshop, 1),
        (Rules::Modern, 1),
        (Rules::Modern, 20),
        (Rules::Retro, 0),
        (Rules::Retro, 19),
    ] {
        let run = played(Setup { level, ..setup(rules, "", 3) }, Skill::level(6), 120);
        let game = run.game();
        assert!(!game.is_over() && game.tally().lines >= 15, "{rules:?} {level}: {:?}", game.tally());
        let again =
            Run::replayed(game.setup().clone(), run.inputs().to_vec(), Vec::new(), game.tally().ticks);
        assert_eq!((again.game().tally(), again.game().field()), (game.tally(), game.field()));
    }
}

#[test]
fn any_set_on_the_smallest_and_the_largest_field_is_played_by_its_own_drops() {
    for (set, (columns, rows)) in
        ["easy", "pentominoes", "wild"].into_iter().flat_map(|set| [(set, (5, 10)), (set, (40, 50))])
    {
        let run = played(Setup { columns, rows, ..setup(Rules::Workshop, set, 2) }, Skill::level(5), 40);
        let drops =
            run.inputs().iter().filter(|input| input.event == ReplayEvent::Press(Action::Drop)).count();
        assert_eq!(drops as u32, run.game().tally().pieces, "{set} {columns}");
        assert!(drops == 40 || columns == 5 && run.game().is_over(), "{set} {columns}");
    }
}

#[test]
fn a_level_keeps_its_pace_and_a_seed_repeats_its_errors() {
    for level in [1, 4, 7] {
        let [run, again] = [(); 2].map(|()| played(setup(Rules::Modern, "", 4), Skill::level(level), 30));
        assert_eq!(run.inputs(), again.inputs());
        let (ticks, wanted) = (run.game().tally().ticks, 30 * Skill::level(level).ticks);
        assert!(ticks.abs_diff(wanted) * 20 <= wanted, "{level}: {ticks} for {wanted}");
    }
    // Under instant gravity a slow level takes all of the lock delay.
    let rushed = played(Setup { level: 20, ..setup(Rules::Modern, "", 4) }, Skill::level(2), 20);
    assert!(rushed.game().tally().ticks >= 20 * 30);
}

#[test]
fn what_lies_beyond_the_preview_makes_no_difference() {
    let [one, other] =
        ["TIOSZJIIII", "TIOSZJSSSS"].map(|queue| played(practice("", queue), Skill::best(0), 1));
    assert_eq!(one.inputs(), other.inputs());
}

#[test]
fn a_high_level_builds_back_to_back_spins_and_beats_a_low_one() {
    let mut round =
        Round::new(&setup(Rules::Modern, "", 9), [Side { handling: Pilot::handling(), handicap: 0 }; 2]);
    play_round(&mut round, &mut [3, 7].map(|level| Pilot::new(Skill::level(level), 9)), 36_000);
    assert_eq!(round.winner(), Some(1));
    let mut spins = 0;
    played(setup(Rules::Modern, "", 9), Skill::level(7), 100).watch(|game| {
        let is_spin = |event: &&GameEvent| matches!(event, GameEvent::Cleared { clear, .. } if clear.spin == Spin::Full && clear.back_to_back);
        spins += game.events().iter().filter(is_spin).count();
    });
    assert!(spins >= 4, "{spins}");
}

#[test]
fn the_coach_marks_a_brick_that_buries_a_well_and_little_in_its_own_play() {
    let mut run = Run::new(Setup {
        handling: Handling::default(),
        ..practice("XXXX.XXXXX/XXXX.XXXXX/XXXX.XXXXX/XXXX.XXXXX", "OIJLTSZ")
    });
    run.input(Action::Drop, true);
    let slips = coach::slips(&run, || true);
    assert!(
        matches!(slips[..], [slip] if slip.placed == 0 && slip.better.placement.piece != slip.played),
        "{slips:?}"
    );
    assert!(coach::slips(&played(setup(Rules::Modern, "", 5), Skill::level(7), 60), || true).len() <= 2);
}

#[test]
fn the_plain_game_ends_when_a_brick_sticks_out_even_if_it_would_clear() {
    let domino = brick_file::parse("00000/00000/00110/00000/00000").unwrap();
    assert_eq!(DropGame::new(&domino, 2, 1).play(0, 9).lines, 9);
    assert_eq!(DropGame::new(&domino, 1, 1).play(0, 9).pieces, 0);
}

#[test]
fn the_shipped_sets_are_rated_in_order() {
    let rated = ["easy", "tetrominoes", "pentominoes", "wild"]
        .map(|set| difficulty(&brick_file::built_in(set).unwrap()));
    assert!(rated.is_sorted() && rated[..2] == [0, 1] && rated[2] > 1, "{rated:?}");
}
