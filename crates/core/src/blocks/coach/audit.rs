//! Measures the coach on games whose truth is known: the bot's own, and such games with one blunder planted in them.

use super::Review;
use super::cause::buried_cells;
use crate::blocks::bot::{BotController, BotView, Skill, play};
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::{ActionInput, Mode, ModeKind, Rules, Run, Setup};
use crate::random::{Random, Stream};

const OWN_GAME_BRICKS: u32 = 120;
/// A blunder is any straight drop that buries this many cells or more. A tuck can mend fewer at once.
const MIN_BURIED: u32 = 4;
const BRICKS_AFTER_BLUNDER: u32 = 25;

/// The games go through these in turn, so that each aim is tried.
const VARIANTS: [(Rules, Mode); 6] = [
    (Rules::Modern, Mode::ENDLESS),
    (Rules::Modern, Mode::VERSUS),
    (Rules::Modern, Mode { kind: ModeKind::Sprint, lines: 40 }),
    (Rules::Modern, Mode { kind: ModeKind::Dig, lines: 100 }),
    (Rules::Retro, Mode::ENDLESS),
    (Rules::Classic, Mode::ENDLESS),
];

fn start(seed: u64, level: u32) -> (Run, BotController) {
    let (rules, mode) = VARIANTS[(seed % VARIANTS.len() as u64) as usize];
    let setup = Setup { mode, handling: BotController::handling(), ..Setup::standard(rules, seed) };
    (Run::new(setup), BotController::new(Skill::level(level), seed))
}

/// The bricks that are marked in a game of the top level, and all its bricks.
pub fn own_game(seed: u64) -> (usize, usize) {
    let (mut run, mut bot) = start(seed, Skill::LEVELS);
    play(&mut run, &mut bot, |game| game.tally().pieces >= OWN_GAME_BRICKS);
    let review = Review::new(&run, &|| true);
    (review.slip_count, review.pace.bricks.len())
}

/// A game of this level with one blunder, and the number of that brick.
pub fn game_with_blunder(seed: u64, level: u32) -> (Run, u32) {
    let (mut run, mut bot) = start(seed, level);
    let mut random = Random::new(seed, Stream::Decoration);
    let mut placed = 8 + random.below(20) as u32;
    let blunder = loop {
        play(&mut run, &mut bot, |game| game.tally().pieces >= placed && game.piece().is_some());
        let view = BotView::new(run.game()).expect("the bot lasts until its blunder");
        let mut plans = view.plans(&mut MoveGenerator::new());
        plans.retain(|&plan| {
            !plan.holds && !plan.placement.is_tuck && buried_cells(&view, plan) >= MIN_BURIED
        });
        if !plans.is_empty() {
            break plans[random.below(plans.len())];
        }
        placed += 1;
    };

    let mut blunderer = BotController::new(Skill::level(level), seed);
    blunderer.request_position(run.game());
    blunderer.accept_plan(Some(blunder), run.game());
    while run.game().tally().pieces == placed {
        while let Some(ActionInput { action, down }) = blunderer.next_input(run.game()) {
            run.input(action, down);
        }
        run.tick();
    }
    run.release_all();
    let mut bot = BotController::new(Skill::level(level), seed);
    play(&mut run, &mut bot, |game| game.tally().pieces > placed + BRICKS_AFTER_BLUNDER);
    (run, placed + 1)
}

pub fn finds_blunder(seed: u64, level: u32) -> bool {
    let (run, number) = game_with_blunder(seed, level);
    let review = Review::new(&run, &|| true);
    review.worst().is_some_and(|worst| review.slips[worst].number() == number)
}
