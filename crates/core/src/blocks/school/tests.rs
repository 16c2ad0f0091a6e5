//! Every shipped task is proved, and its proof is played through the real keys.

use std::collections::HashSet;

use super::*;
use crate::blocks::bot::{BotController, Plan};
use crate::blocks::coach::keys_for;
use crate::blocks::formats::brick_file;
use crate::blocks::solver::Pattern;
use crate::blocks::{Action, Game, Handling, Mode, Rules, Setup, Stroke};
use crate::random::{Random, Stream};

fn attempt(deal: &Deal) -> Attempt {
    Attempt::new(deal, Handling { das_ms: 20, arr_ms: 0, ..BotController::handling() })
}

fn press(attempt: &mut Attempt, stroke: Stroke) {
    let (Stroke::Tap(action) | Stroke::Hold(action)) = stroke;
    attempt.play(&|game| game.input(action, true));
    for _ in 0..if stroke == Stroke::Hold(action) { 3 } else { 0 } {
        attempt.play(&Game::tick);
    }
    attempt.play(&|game| game.input(action, false));
}

/// Proves a deal, and plays the proof. Returns its length.
fn solve(deal: &Deal) -> usize {
    let mut attempt = attempt(deal);
    let Proof::Found(plans) = prove(attempt.progress(), Proof::THOROUGH, &|| true) else {
        panic!("{:?}", deal.setup)
    };
    for &plan in &plans {
        assert_eq!(attempt.progress().verdict, Verdict::Open);
        // The last brick comes out of hold by itself.
        let holds = plan.holds
            && attempt.game().queue().len() + usize::from(attempt.game().held_brick().is_some()) > 1;
        for stroke in keys_for(Plan { holds, ..plan }, attempt.game()).unwrap() {
            press(&mut attempt, stroke);
        }
        press(&mut attempt, Stroke::Tap(Action::Drop));
    }
    assert_eq!(attempt.progress().verdict, Verdict::Solved, "{:?}", deal.setup);
    plans.len()
}

#[test]
fn every_step_of_every_lesson_can_be_solved_and_is_in_both_languages() {
    for lesson in shipped::LESSONS {
        for task in lesson.read().tasks {
            solve(&task.first_deal());
            let keys = |text: &str| {
                text.split('{')
                    .skip(1)
                    .map(|rest| rest.split('}').next().unwrap().to_owned())
                    .collect::<HashSet<_>>()
            };
            assert!(!task.say.english.is_empty() && !task.say.chinese.is_empty(), "{}", lesson.id);
            assert_eq!(keys(&task.say.english), keys(&task.say.chinese), "{}", lesson.id);
        }
    }
    for set in
        [shipped::LESSONS, shipped::DRILLS, shipped::PUZZLES].concat().into_iter().map(|set| set.read())
    {
        assert!(!set.title.chinese.is_empty() && !set.about.chinese.is_empty(), "{:?}", set.title);
    }
}

#[test]
fn there_are_180_different_puzzles_and_each_can_be_solved() {
    let tasks: Vec<_> = shipped::PUZZLES.iter().flat_map(|set| set.read().tasks).collect();
    assert_eq!(tasks.iter().map(Task::id).collect::<HashSet<_>>().len(), 180);
    for task in tasks {
        assert!(solve(&task.first_deal()) >= 2);
    }
}

#[test]
fn every_drill_deals_both_sides_and_only_what_can_be_solved() {
    let mut random = Random::new(1, Stream::Decoration);
    for drill in shipped::DRILLS {
        let mut starts = HashSet::new();
        let tasks = drill.read().tasks;
        for task in tasks.iter().cycle().take(tasks.len().max(8)) {
            let mut deal = task
                .draw(&mut random, &|| true)
                .unwrap_or_else(|| panic!("{} {}", drill.id, task.setup.board));
            deal.guides.truncate(1);
            solve(&deal);
            starts.insert(
                deal.setup.board == task.setup.board
                    && deal.guides.first() == task.first_deal().guides.first(),
            );
        }
        assert_eq!(starts.len(), 2, "{}", drill.id);
    }
}

/// Of the 5,040 orders of a bag, those in which an opener can be built as it is drawn.
fn buildable_orders(id: &str, with_mirror: bool) -> usize {
    let task = shipped::DRILLS.iter().find(|drill| drill.id == id).unwrap().read().tasks.remove(0);
    let mut start = Progress::new(&Deal { goal: Goal::Shape, ..task.first_deal() });
    start.view.physics.has_half_turns = false;
    start.view.physics.stops_midway = true;
    let sides = &start.guides[..1 + usize::from(with_mirror)];
    let can_build = |&number: &u64| {
        sides.iter().any(|guide| {
            let mut progress = Progress { guides: vec![guide.clone()], ..start.clone() };
            progress.view.queue = task.pattern.queue(number);
            matches!(prove(&progress, Proof::QUICK, &|| true), Proof::Found(_))
        })
    };
    (0..task.pattern.queue_count()).filter(can_build).count()
}

/// The counts are from Ivan's opener database. Those of the last two are for our lettering, by a separate program.
#[test]
#[ignore = "proves 60,000 bags"]
fn each_opener_fits_as_many_bags_as_is_published() {
    let openers = ["tki", "mko", "albatross", "pelican", "hachispin", "dt-cannon", "pco"];
    assert_eq!(openers.map(|id| buildable_orders(id, false)), [960, 2184, 2324, 1624, 2184, 2520, 1624]);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| buildable_orders(openers[index], true)),
        [1536, 2184, 3612, 2940, 3416]
    );
}

fn verdict_after_drops(text: &str, drops: usize) -> Verdict {
    let mut attempt = attempt(&file::read(text).unwrap().tasks[0].first_deal());
    for _ in 0..drops {
        press(&mut attempt, Stroke::Tap(Action::Drop));
    }
    attempt.progress().verdict
}

#[test]
fn a_failure_says_why() {
    for (text, drops, failure) in [
        ("goal: lines 1\nqueue: OO", 2, Failure::OutOfBricks),
        ("goal: lines 1\nhold: I\nqueue: O", 2, Failure::OutOfBricks),
        ("goal: shape\nqueue: O\nguide:\nOO........\nOO........", 1, Failure::OffGuide),
        ("goal: no-holes\nqueue: SO", 1, Failure::Hole),
        ("goal: t-spin 1\nqueue: TO\nXXX...XXXX", 1, Failure::NoT),
        ("goal: combo 2\nqueue: OO", 1, Failure::BrokenCombo),
        ("goal: lines 1\nqueue: OOOOOOOOOOOOO", 11, Failure::ToppedOut),
    ] {
        assert_eq!(verdict_after_drops(text, drops - 1), Verdict::Open, "{text}");
        assert_eq!(verdict_after_drops(text, drops), Verdict::Failed(failure), "{text}");
    }
}

#[test]
fn the_prover_says_when_there_is_no_way() {
    let proof = |text: &str| {
        prove(&Progress::new(&file::read(text).unwrap().tasks[0].first_deal()), Proof::THOROUGH, &|| true)
    };
    assert_eq!(proof("goal: lines 1\nqueue: OI"), Proof::Impossible);
    assert_eq!(proof("goal: perfect clear\nqueue: SZ\nXXXXXX....\nXXXXXX...."), Proof::Impossible);
}

#[test]
fn any_position_reads_back_as_it_was_written() {
    let workshop = Setup {
        mode: Mode::PRACTICE,
        columns: 6,
        rows: 12,
        board: "X.T..X/XX.XXX".into(),
        ..Setup::standard(Rules::Workshop, 0)
    };
    let mut tasks = Vec::new();
    for (set, queue) in [("wild", vec![0, 9, 3]), ("pentominoes", vec![17, 0]), ("tetrominoes", vec![2])] {
        let setup = Setup { bricks: brick_file::built_in(set).unwrap(), queue, ..workshop.clone() };
        tasks.push(Task { name: "goal: 五 # \"x\"".into(), ..Task::new(setup, Goal::Dig(2)) });
    }
    tasks.extend(shipped::LESSONS.iter().flat_map(|lesson| lesson.read().tasks));
    let set = TaskSet { tasks, ..shipped::LESSONS[0].read() };
    assert_eq!(file::read(&file::write(&set)), Ok(set));
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let clean = file::read("puzzle: A\ngoal: t-spin 2\nhold: I\nqueue: LT\nXXX.......\nXXX...XXXX").unwrap();
    let typed = "```\n# mine\n  Puzzle = A\nGOAL： T Spins 2 # hard\n\nQueue: \"l, t\"\nhold: i\n__________\n###_______\nxxx…xxxx  # the slot\n```";
    assert_eq!(file::read(typed), Ok(clean.clone()));
    assert_eq!(clean.tasks[0].pattern, Pattern::parse("LT", &clean.tasks[0].setup).unwrap());
}

#[test]
fn a_mistake_in_a_file_has_its_line_and_its_cause() {
    use file::Cause::*;
    for (text, line, cause) in [
        ("goal: lines\nqueue: T\nqeue: I", 3, Unknown("qeue: I".into())),
        ("queue: T\ngoal: t-spin 4", 2, BadValue("goal")),
        ("goal: lines\nqueue: T\ngoal: quads", 3, Twice("goal")),
        ("puzzle: a\ngoal: lines\nqueue: T\npuzzle: b\ngoal: lines", 4, Missing("queue")),
        ("goal: lines\nqueue: T\nXXXX.....", 3, RowWidth(10)),
        ("goal: lines\nqueue: T\nXXXXXXXXXX", 1, BadBoard),
        ("rules: retro\ngoal: t-spin\nqueue: T", 2, GoalNeedsSpins),
        ("rules: retro\ngoal: lines\nqueue: T\nhold: I", 4, HoldNotAllowed),
        ("field: 3x20\ngoal: lines\nqueue: T", 1, BadValue("field")),
        ("goal: lines\nqueue: 1 8", 2, BadValue("queue")),
        ("novelty: 1\nversion: 2", 2, Newer(2)),
    ] {
        assert_eq!(file::read(text), Err(file::Error { line, cause }), "{text}");
    }
}
