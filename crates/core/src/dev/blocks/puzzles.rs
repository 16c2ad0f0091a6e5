//! Makes the shipped puzzles of blocks. A position from the bot's play, with the bricks that came next, is kept if the
//! prover needs all of them to reach a goal, and finds few first moves that do.

use std::collections::HashSet;

use crate::blocks::bot::{BotController, Skill, play};
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::school::{Goal, Progress, Proof, Task, TaskSet, file, prove, shipped};
use crate::blocks::{Field, Mode, ModeKind, Rules, Run, Setup};
use crate::dev::files::write_text;
use crate::dev::parallel::in_parallel;
use crate::random::{Random, Stream};

/// For each theme and number of bricks.
const PUZZLES_PER_LENGTH: usize = 10;
const MAX_FIRST_MOVES: usize = 2;
const MAX_HEIGHT: i32 = 10;
const FIRST_SEED: u64 = 1 << 49;
const MAX_TRIES: u64 = 100_000;

/// The numbers of bricks, and the goal for each.
fn recipe(theme: &str) -> [(usize, Goal); 3] {
    match theme {
        "doubles" => [2, 3, 4].map(|bricks| (bricks, Goal::Spin(2))),
        "triples" => [2, 3, 4].map(|bricks| (bricks, Goal::Spin(3))),
        "perfect" => [3, 4, 5].map(|bricks| (bricks, Goal::PerfectClear)),
        "dig" => [(3, Goal::Dig(2)), (4, Goal::Dig(3)), (5, Goal::Dig(4))],
        "combo" => [3, 4, 5].map(|bricks| (bricks, Goal::Combo(bricks as u32))),
        _ => [3, 4, 5].map(|bricks| (bricks, Goal::BackToBack(2))),
    }
}

/// Rewrites the puzzles of each file in `folder`, and keeps its title.
pub fn run(folder: &str) -> Result<(), String> {
    let sets = in_parallel(shipped::PUZZLES.len() as u64, |index| {
        let theme = shipped::PUZZLES[index as usize];
        let tasks = recipe(theme.id).into_iter().flat_map(|(bricks, goal)| puzzles(bricks, goal)).collect();
        (theme.id, TaskSet { tasks, ..theme.read() })
    });
    for (id, set) in sets {
        println!("{id}: {}", set.tasks.len());
        write_text(&format!("{folder}/{id}.puzzles"), &file::write(&set))?;
    }
    Ok(())
}

fn puzzles(bricks: usize, goal: Goal) -> Vec<Task> {
    let mut tasks = Vec::new();
    let mut boards = HashSet::new();
    let first_seed = FIRST_SEED + MAX_TRIES * bricks as u64;
    for seed in first_seed..first_seed + MAX_TRIES {
        let mut candidates = positions(goal, bricks, seed).into_iter().map(|setup| Task::new(setup, goal));
        // One from each game, so that no two are alike.
        if let Some(task) = candidates.find(|task| !boards.contains(&task.setup.board) && is_good(task)) {
            boards.insert(task.setup.board.clone());
            tasks.push(task);
        }
        if tasks.len() == PUZZLES_PER_LENGTH {
            break;
        }
    }
    tasks
}

/// Positions of one game, each with the next few bricks.
fn positions(goal: Goal, bricks: usize, seed: u64) -> Vec<Setup> {
    let standard = Setup { handling: BotController::handling(), ..Setup::standard(Rules::Modern, seed) };
    let (mode, level, moments) = match goal {
        Goal::Dig(rows) => (Mode { kind: ModeKind::Dig, lines: rows + 2 }, 2, 1..4),
        Goal::PerfectClear => (Mode::ENDLESS, 6, 10 - bricks as u32..11 - bricks as u32),
        _ => (Mode::ENDLESS, 6, 8..60),
    };
    let mut run = Run::new(Setup { mode, ..standard.clone() });
    let mut controller = BotController::new(Skill::level(level), seed);
    let mut random = Random::new(seed, Stream::Decoration);
    let mut positions = Vec::new();
    for placed in moments {
        play(&mut run, &mut controller, |game| game.tally().pieces >= placed);
        let position = run.game().position();
        let mut queue: Vec<_> = position.held_brick.into_iter().chain(position.queue).take(bricks).collect();
        random.shuffle(&mut queue);
        let board = match goal {
            Goal::Dig(rows) => top_of_dig(run.game().field(), &position.board, rows),
            _ => Some(position.board),
        };
        if let Some(board) = board.filter(|_| run.game().field().height() <= MAX_HEIGHT) {
            positions.push(Setup { mode: Mode::PRACTICE, board, queue, ..Setup::standard(Rules::Modern, 0) });
        }
    }
    positions
}

/// The board down to so many rows of its garbage. None if it has fewer.
fn top_of_dig(field: &Field, diagram: &str, rows: u32) -> Option<String> {
    let lines: Vec<_> = diagram.split('/').collect();
    let end = lines.iter().position(|row| row.contains('X'))? + rows as usize;
    (end <= field.height() as usize).then(|| lines[..end].join("/"))
}

fn is_good(task: &Task) -> bool {
    let start = Progress::new(&task.first_deal());
    let Proof::Found(solution) = prove(&start, Proof::QUICK, &|| true) else { return false };
    if solution.len() < task.setup.queue.len() {
        return false;
    }
    let solves = |next: &Progress| matches!(prove(next, 4 * Proof::QUICK, &|| true), Proof::Found(_));
    let sequels = start.view.plans(&mut MoveGenerator::new()).into_iter().map(|plan| start.after(plan));
    sequels.filter(solves).nth(MAX_FIRST_MOVES).is_none()
}
