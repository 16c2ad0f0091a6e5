//! The coach, on games that are played through the real keys.

use super::cause::buried_by_column;
use super::*;
use crate::blocks::bot::{BotController, BotView, Plan, Skill, play};
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::school::{Progress, Proof, prove, shipped};
use crate::blocks::{Action, Field, Game, Handling, Mode, ModeKind, Paint, Rules, Run, Setup, Spin, Stroke};
use crate::random::{Random, Stream};

const WELL: &str = "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";

fn setup(rules: Rules, mode: Mode, board: &str, queue: &str) -> Setup {
    let handling = Handling { das_ms: 20, arr_ms: 0, ..BotController::handling() };
    let setup = Setup { mode, board: board.into(), handling, ..Setup::standard(rules, 1) };
    Setup { queue: setup.parse_queue(queue).unwrap(), ..setup }
}

fn press(run: &mut Run, stroke: Stroke) {
    let (Stroke::Tap(action) | Stroke::Hold(action)) = stroke;
    run.input(action, true);
    for _ in 0..if stroke == Stroke::Hold(action) { 3 } else { 0 } {
        run.tick();
    }
    run.input(action, false);
}

fn play_plan(run: &mut Run, plan: Plan) {
    for stroke in keys_for(plan, run.game()).unwrap() {
        press(run, stroke);
    }
    press(run, Stroke::Tap(Action::Drop));
}

/// Drops the falling brick straight down, after so many turns, with its left edge in a column.
fn drop_at(run: &mut Run, turn: u8, left: i32) {
    while run.game().piece().is_none() {
        run.tick();
    }
    let view = BotView::new(run.game()).unwrap();
    let is_it = |plan: &Plan| {
        let piece = plan.placement.piece;
        !plan.holds
            && !plan.placement.is_tuck
            && piece.turn == turn
            && view.physics.piece_set.footprint(piece).left == left
    };
    play_plan(run, view.plans(&mut MoveGenerator::new()).into_iter().find(is_it).unwrap());
}

fn causes(mode: Mode, board: &str, queue: &str, drops: &[(u8, i32)]) -> Vec<Cause> {
    let mut run = Run::new(setup(Rules::Modern, mode, board, queue));
    for &(turn, left) in drops {
        drop_at(&mut run, turn, left);
    }
    Review::new(&run, &|| true).slips.iter().map(|slip| slip.cause).collect()
}

#[test]
fn a_slip_names_its_cause() {
    let slot = "XXXX....../XXX...XXXX/XXXX.XXXXX";
    assert_eq!(causes(Mode::ENDLESS, WELL, "OLJSZT", &[(0, 8)]), [Cause::CoversWell { cells: 4 }]);
    assert_eq!(
        causes(Mode::ENDLESS, "X........./X........./X.........", "ILJSZT", &[(0, 0)]),
        [Cause::Buries { cells: 9 }]
    );
    assert_eq!(causes(Mode::VERSUS, &format!("XXXX....../{WELL}"), "IOLJSZ", &[(0, 4)]), [Cause::MissesQuad]);
    assert_eq!(causes(Mode::VERSUS, slot, "TOLJSZ", &[(0, 7)]), [Cause::MissesSpin { lines: 2 }]);
    assert_eq!(
        causes(Mode::VERSUS, "XXXXXXXX../XXXXXXXX..", "OSZSZS", &[(0, 0)]),
        [Cause::MissesPerfectClear { bricks: 1 }]
    );
}

#[test]
fn the_same_move_is_judged_by_what_the_mode_rewards() {
    let sprint = Mode { kind: ModeKind::Sprint, lines: 40 };
    let board = "XXXXX...../XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";
    assert_eq!(causes(sprint, board, "ILJOSZ", &[(1, 9)]), []);
    assert_eq!(
        causes(Mode { kind: ModeKind::Ultra, lines: 0 }, board, "ILJOSZ", &[(1, 9)]),
        [Cause::SpendsI { lines: 3 }]
    );
}

#[test]
fn a_roof_is_a_slip_only_until_the_spin_under_it_is_made() {
    let mut run =
        Run::new(setup(Rules::Modern, Mode::ENDLESS, "XXX......./XXX...XXXX/XXXX.XXXXX", "JOOIIOOT"));
    drop_at(&mut run, 0, 5);
    for (turn, left) in [(0, 0), (0, 8), (1, 2), (1, 7), (0, 0), (0, 8)] {
        drop_at(&mut run, turn, left);
    }
    let is_marked = |run: &Run| Review::new(run, &|| true).slips.iter().any(|slip| slip.number() == 1);
    let turns = turn::turns(&run);
    assert!(!set_up::is_completed(&turns));

    let plans = BotView::new(run.game()).unwrap().plans(&mut MoveGenerator::new());
    play_plan(
        &mut run,
        plans
            .into_iter()
            .find(|plan| plan.placement.spin == Spin::Full && plan.placement.piece.turn == 2)
            .unwrap(),
    );
    assert!(set_up::is_completed(&turn::turns(&run)) && !is_marked(&run));
}

/// The empty cells under a filled one, counted on the real field.
fn holes(field: &Field) -> u32 {
    let is_hole =
        |x, y| !field.is_blocked(x, y) && (y..field.height()).any(|above| field.is_blocked(x, above));
    (0..field.columns()).map(|x| (0..field.height()).filter(|&y| is_hole(x, y)).count() as u32).sum()
}

#[test]
fn what_a_slip_says_is_so_on_the_real_field() {
    let mut burials = 0;
    for seed in 0..6 {
        let (run, _) = audit::game_with_blunder(seed, 2);
        for slip in Review::new(&run, &|| true).slips {
            let (game, played) = (&slip.game, &slip.played[0]);
            assert_eq!(&played.field, game.field());
            for step in slip.better.iter().chain(&slip.played) {
                let form = game.form(step.piece.brick, step.piece.turn);
                assert!(
                    step.field.fits(form, step.piece.x, step.piece.y)
                        && !step.field.fits(form, step.piece.x, step.piece.y - 1)
                );
            }
            if slip.cause.buried_cells() > 0 && played.clear.lines == 0 {
                assert_eq!(
                    holes(&played.field_after(game)) - holes(&played.field),
                    slip.cause.buried_cells(),
                    "{seed}"
                );
                burials += 1;
            }
            assert_eq!(
                slip.judge.clone().objection(slip.better_plan.placement, slip.better_plan),
                None,
                "{seed}"
            );
        }
    }
    assert!(burials >= 6, "{burials}");
}

#[test]
fn under_retro_the_i_is_never_advised_into_the_well_for_less_than_a_quad() {
    let mut slips = 0;
    for seed in 0..12 {
        let mut run =
            Run::new(Setup { handling: BotController::handling(), ..Setup::standard(Rules::Retro, seed) });
        play(&mut run, &mut BotController::new(Skill::level(2), seed), |game| game.tally().pieces >= 80);
        for slip in Review::new(&run, &|| true).slips {
            let Step { piece, clear, .. } = slip.better[0];
            let is_upright_i = slip.game.form(piece.brick, piece.turn).width == 1;
            assert!(!(is_upright_i && (1..4).contains(&clear.lines)), "{seed} {}", slip.number());
            slips += 1;
        }
    }
    assert!(slips > 20, "{slips}");
}

#[test]
fn an_opener_that_ends_in_a_spin_has_no_slip() {
    let mut random = Random::new(1, Stream::Decoration);
    for drill in shipped::DRILLS
        .iter()
        .filter(|drill| ["tki", "albatross", "pelican", "hachispin"].contains(&drill.id))
    {
        for _ in 0..3 {
            let mut deal = drill.read().tasks[0].draw(&mut random, &|| true).unwrap();
            deal.guides.truncate(1);
            let Proof::Found(plans) = prove(&Progress::new(&deal), Proof::QUICK, &|| true) else { panic!() };
            let mut run =
                Run::new(Setup { queue: deal.setup.queue, ..setup(Rules::Modern, Mode::ENDLESS, "", "") });
            for plan in plans {
                play_plan(&mut run, plan);
            }
            assert_eq!(
                (run.game().feats().spins, Review::new(&run, &|| true).slip_count),
                (1, 0),
                "{}",
                drill.id
            );
        }
    }
}

#[test]
fn the_finesse_trainer_accepts_the_keys_for_every_placement() {
    for rules in [Rules::Modern, Rules::Classic, Rules::Workshop] {
        for letter in "IOTSZJL".chars() {
            let start =
                Run::new(Setup { trainer: true, ..setup(rules, Mode::PRACTICE, "", &format!("{letter}T")) });
            for plan in BotView::new(start.game()).unwrap().plans(&mut MoveGenerator::new()) {
                let mut run = start.clone();
                play_plan(&mut run, plan);
                let piece = plan.placement.piece;
                let mut expected = start.game().field().clone();
                expected.place(
                    run.game().form(piece.brick, piece.turn),
                    piece.x,
                    piece.y,
                    Paint::Brick(piece.brick),
                );
                assert_eq!(
                    (run.game().tally().faults, run.game().field()),
                    (0, &expected),
                    "{rules:?} {plan:?}"
                );
            }
        }
    }
}

fn follow_advice(board: &str, queue: &str, bricks: usize) -> Game {
    let mut run = Run::new(setup(Rules::Modern, Mode::PRACTICE, board, queue));
    for _ in 0..bricks {
        let advice = AdviceRequest::new(run.game()).unwrap().advise().unwrap();
        play_plan(&mut run, advice.plan);
    }
    run.game().clone()
}

#[test]
fn advice_makes_a_spin_a_perfect_clear_and_a_combo() {
    assert_eq!(follow_advice("XXXX....../XXX...XXXX/XXXX.XXXXX", "OTSZSZS", 2).tally().attack, 4);
    let pco = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";
    assert_eq!(follow_advice(pco, "ITLOZSJ", 4).feats().perfect_clears, 1);
    let four_wide = "XXX....XXX/".repeat(9) + "XXXXXX.XXX";
    assert_eq!(follow_advice(&four_wide, "JOTSLIZTLJOSIZ", 8).feats().best_combo, 7);
}

#[test]
fn the_pace_finds_the_slow_brick_and_the_faults() {
    let mut run = Run::new(setup(Rules::Modern, Mode::ENDLESS, "", "OOOOO"));
    for (wait, taps) in [(5, 0), (5, 4), (50, 0), (5, 0)] {
        for _ in 0..wait {
            run.tick();
        }
        for _ in 0..taps {
            press(&mut run, Stroke::Tap(Action::Left));
            run.tick();
        }
        press(&mut run, Stroke::Tap(Action::Drop));
    }
    let pace = Review::new(&run, &|| true).pace;
    let figures: Vec<_> =
        pace.bricks.iter().map(|brick| (brick.thinking, brick.steering, brick.keys, brick.faults)).collect();
    assert_eq!(figures, [(5, 0, 1, 0), (5, 4, 5, 3), (50, 0, 1, 0), (5, 0, 1, 0)]);
    assert_eq!((pace.slow_bricks()[0].number, pace.lost_ticks()), (3, 41));
}

#[test]
fn a_row_that_clears_buries_nothing() {
    let view =
        BotView::new(&Game::new(setup(Rules::Modern, Mode::ENDLESS, "XXXXXX..../XXXXXXX.XX", "IT"))).unwrap();
    let flat_i =
        |plan: &Plan| !plan.holds && view.after(*plan).1.lines == 1 && plan.placement.piece.turn == 0;
    let plan = view.plans(&mut MoveGenerator::new()).into_iter().find(flat_i).unwrap();
    assert_eq!(buried_by_column(&view, plan), [0; 10]);
}

#[test]
#[ignore = "plays and reviews 50 games"]
fn fewer_than_one_brick_in_200_of_the_bots_own_games_is_marked() {
    let (marked, bricks) =
        (0..50).map(audit::own_game).fold((0, 0), |all, game| (all.0 + game.0, all.1 + game.1));
    assert!(200 * marked < bricks && bricks > 5000, "{marked} of {bricks}");
}

#[test]
#[ignore = "plays and reviews 50 games"]
fn a_planted_blunder_is_the_worst_slip_in_45_games_of_50() {
    let found = (0..50).filter(|&seed| audit::finds_blunder(seed, Skill::LEVELS)).count();
    assert!(found >= 45, "{found}");
}
