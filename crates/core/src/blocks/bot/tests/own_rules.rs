//! Any rule file that is accepted can be played, by the bot and by random keys.

use crate::blocks::bot::{BotController, Skill, play};
use crate::blocks::coach::Review;
use crate::blocks::rule_file::RuleFile;
use crate::blocks::rule_file::random::random_file;
use crate::blocks::{Action, Game, Goal, Mode, ModeKind, Run, Setup};
use crate::random::{Random, Stream};

/// Longer than the slowest piece can take without a key: fifty rows at a minute each, and its delays.
const MAX_TICKS_PER_PIECE: u32 = 200_000;

fn random_setup(seed: u64, random: &mut Random) -> Option<(Setup, String)> {
    let toml = random_file(random);
    let rules = RuleFile::parse(&toml).unwrap().ruleset("").ok()?;
    let kind = ModeKind::ALL[random.below(ModeKind::ALL.len())];
    let lines = match kind.spec().goal {
        Goal::Lines { default, .. } if !rules.line_goals(kind.spec()).is_empty() => default,
        _ => 0,
    };
    let level = [rules.first_level, *rules.start_levels().end()][random.below(2)];
    let setup = Setup { mode: Mode { kind, lines }, level, ..Setup::under(&rules, seed) };
    assert_eq!(setup.invalid_part(), None, "{toml}");
    Some((setup, format!("seed {seed}, {kind:?}, level {level}:\n{toml}")))
}

fn assert_replays(run: &Run, what: &str) {
    let game = run.game();
    let again = Run::replayed(game.setup().clone(), run.inputs().to_vec(), Vec::new(), game.tally().ticks);
    let state = |game: &Game| (game.tally(), game.field().clone(), game.outcome(), game.grading());
    assert_eq!(state(again.game()), state(game), "{what}");
}

fn play_by_bot(setup: Setup, pieces: u32, what: &str) -> Run {
    let mut bot = BotController::new(Skill::level(1 + setup.seed as u32 % 4), setup.seed);
    let mut run = Run::new(Setup { handling: BotController::handling(), ..setup });
    while run.game().tally().pieces < pieces && !run.game().is_over() {
        let start = run.game().tally();
        let is_stuck = |game: &Game| game.tally().ticks > start.ticks + MAX_TICKS_PER_PIECE;
        play(&mut run, &mut bot, |game| game.tally().pieces > start.pieces || is_stuck(game));
        assert!(!is_stuck(run.game()), "{what}");
    }
    run
}

fn play_by_random_keys(setup: Setup, presses: u32, random: &mut Random, what: &str) -> Run {
    let mut run = Run::new(setup);
    for _ in 0..presses {
        run.input(Action::ALL[random.below(Action::ALL.len())], random.below(2) == 0);
        let quiet_ticks = run.game().ticks_to_next_change().unwrap_or(u32::MAX) - 1;
        for tick in 0..[0, 1, 3, 40][random.below(4)] {
            run.tick();
            assert!(tick >= quiet_ticks || run.game().events().is_empty(), "{what}");
        }
    }
    run
}

fn play_random_files(seeds: std::ops::Range<u64>, pieces: u32) {
    let mut played = 0;
    for seed in seeds.clone() {
        let mut random = Random::new(seed, Stream::Decoration);
        let Some((setup, what)) = random_setup(seed, &mut random) else { continue };
        assert_replays(&play_by_bot(setup.clone(), pieces, &what), &what);
        let run = play_by_random_keys(setup, 20 * pieces, &mut random, &what);
        assert_replays(&run, &what);
        if seed % 16 == 0 {
            assert!(
                Review::new(&run, &|| true).pace.bricks.len() as u32 <= run.game().tally().pieces,
                "{what}"
            );
        }
        played += 1;
    }
    assert!(played > seeds.count() * 2 / 3, "{played}");
}

#[test]
fn some_random_rule_files_play_and_replay() {
    play_random_files(1..60, 8);
}

#[test]
#[ignore = "takes a minute"]
fn many_random_rule_files_play_and_replay() {
    play_random_files(100..3100, 40);
}
