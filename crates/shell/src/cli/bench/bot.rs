//! `brickstone bench bot`: how well and how fast the computer plays blocks.

use std::time::Instant;

use clap::Args;

use super::statistics::{elapsed_ms, margin_95, mean};
use crate::blocks::bot::drop_game::DropGame;
use crate::blocks::bot::{BotController, Skill, play, play_round};
use crate::blocks::formats::brick_file;
use crate::blocks::{Mode, Round, Rules, Run, Setup, Side};
use crate::cli::values::{Choices, allow_hyphen_value, number_in, whole_number};
use crate::tick::TICKS_PER_SECOND;

const MIN_FIELD_SIDE: u32 = 4;
const MAX_GAMES: u32 = 1_000_000;
const MAX_PIECES: u32 = 1_000_000_000;

const TESTS: Choices<Test> =
    Choices { all: &[Test::Drops, Test::Attack, Test::Levels, Test::Sets], name: Test::name };

/// The `sets` test plays each of these brick sets in each of these arenas.
const BRICK_SETS: [&str; 4] = ["tetrominoes", "easy", "pentominoes", "wild"];
const ARENAS: [Arena; 4] = [
    Arena { rules: Rules::Modern, columns: 10, rows: 20 },
    Arena { rules: Rules::Workshop, columns: 15, rows: 25 },
    Arena { rules: Rules::Workshop, columns: 5, rows: 10 },
    Arena { rules: Rules::Workshop, columns: 40, rows: 50 },
];

#[derive(Args)]
#[command(mut_args = allow_hyphen_value)]
pub struct BotArgs {
    #[arg(long, help = TESTS.list(), default_value = "drops", value_parser = |text: &str| TESTS.parse(text))]
    test: Test,
    /// The same number plays the same games
    #[arg(long, value_name = "N", default_value = "1", value_parser = whole_number::<u64>)]
    seed: u64,
    /// How many games to play (attack plays one)
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(text, 1..=MAX_GAMES))]
    games: Option<u32>,
    /// The most pieces in a game
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(text, 1..=MAX_PIECES))]
    pieces: Option<u32>,
    /// The field's width, for drops
    #[arg(long, value_name = "N", default_value = "10", value_parser = parse_width)]
    width: u32,
    /// The field's height, for drops
    #[arg(long, value_name = "N", default_value = "10", value_parser = parse_height)]
    height: u32,
}

fn parse_width(text: &str) -> Result<u32, String> {
    number_in(text, MIN_FIELD_SIDE..=*Setup::COLUMNS.end())
}

fn parse_height(text: &str) -> Result<u32, String> {
    number_in(text, MIN_FIELD_SIDE..=*Setup::ROWS.end())
}

#[derive(Clone, Copy)]
enum Test {
    /// Lines cleared when pieces can only be dropped straight down.
    Drops,
    /// Garbage sent for each piece by the top level.
    Attack,
    /// How often each level beats the one below it.
    Levels,
    /// Lines cleared with each built-in brick set.
    Sets,
}

impl Test {
    fn name(self) -> &'static str {
        match self {
            Test::Drops => "drops",
            Test::Attack => "attack",
            Test::Levels => "levels",
            Test::Sets => "sets",
        }
    }
}

struct Arena {
    rules: Rules,
    columns: i32,
    rows: i32,
}

impl BotArgs {
    pub fn report(&self) -> String {
        match self.test {
            Test::Drops => self.report_drops(),
            Test::Attack => self.report_attack(),
            Test::Levels => self.report_levels(),
            Test::Sets => self.report_sets(),
        }
    }

    /// A seed for each game. The rotation keeps runs with neighbouring `--seed`s from sharing a game.
    fn seeds(&self, default_games: u32) -> impl Iterator<Item = u64> {
        let games = u64::from(self.games.unwrap_or(default_games));
        (0..games).map(|game| self.seed.rotate_left(20) ^ game)
    }

    fn report_drops(&self) -> String {
        // Without a limit, a game on a tall field may last for hours.
        let max_pieces = u64::from(self.pieces.unwrap_or(10_000_000));
        let bricks = Setup::standard(Rules::Modern, 0).bricks;
        let game = DropGame::new(&bricks, self.width as i32, self.height as i32);

        let start = Instant::now();
        let results: Vec<_> = self.seeds(100).map(|seed| game.play(seed, max_pieces)).collect();
        let seconds = start.elapsed().as_secs_f64();

        let pieces: u64 = results.iter().map(|result| result.pieces).sum();
        let lines: Vec<_> = results.iter().map(|result| result.lines as f64).collect();
        let cut_short = results.iter().filter(|result| result.pieces == max_pieces).count();

        let mut report = format!("games: {}\ncut_short: {cut_short}\n", results.len());
        report += &format!("mean_lines: {:.1}\nmargin_95: {:.1}\n", mean(&lines), margin_95(&lines));
        report += &format!("pieces_per_second: {:.0}\n", pieces as f64 / seconds);
        report
    }

    fn report_attack(&self) -> String {
        // One piece's attack depends on those before it, so the margin is taken over batches.
        const BATCH_PIECES: u32 = 100;
        let mut run = Run::new(versus_setup(Rules::Modern, self.seed));
        let mut controller = BotController::new(Skill::level(Skill::LEVELS), self.seed);

        let mut times_ms = Vec::new();
        let mut batch_rates = Vec::new();
        let mut attack_before_batch = 0;
        for piece in 1..=self.pieces.unwrap_or(10_000) {
            let start = Instant::now();
            play(&mut run, &mut controller, |game| game.tally().pieces >= piece);
            times_ms.push(elapsed_ms(start));

            if piece.is_multiple_of(BATCH_PIECES) {
                let attack = run.game().tally().attack;
                batch_rates.push(f64::from(attack - attack_before_batch) / f64::from(BATCH_PIECES));
                attack_before_batch = attack;
            }
            if run.game().is_over() {
                break;
            }
        }
        times_ms.sort_unstable_by(f64::total_cmp);

        let tally = run.game().tally();
        let attack_per_piece = f64::from(tally.attack) / f64::from(tally.pieces);
        let mut report = format!("pieces: {}\ntopped_out: {}\n", tally.pieces, run.game().is_over());
        report += &format!("attack_per_piece: {attack_per_piece:.3}\n");
        report += &format!("margin_95: {:.3}\n", margin_95(&batch_rates));
        report += &format!("ms_per_piece: {:.2}\n", mean(&times_ms));
        report += &format!("ms_99th_percentile: {:.2}\n", times_ms[times_ms.len() * 99 / 100]);
        report
    }

    fn report_levels(&self) -> String {
        let mut report = String::new();
        for level in 2..=Skill::LEVELS {
            let mut wins = Vec::new();
            for seed in self.seeds(50) {
                wins.push(if beats_level_below(level, seed) { 1.0 } else { 0.0 });
            }
            report += &format!("level_{level}_wins: {:.2}\n", mean(&wins));

            // Two more losses and two more wins keep the margin from vanishing near 100% (Agresti and Coull).
            wins.extend([0.0, 0.0, 1.0, 1.0]);
            report += &format!("level_{level}_margin_95: {:.2}\n", margin_95(&wins));
        }
        report
    }

    fn report_sets(&self) -> String {
        let mut report = String::new();
        for set in BRICK_SETS {
            for arena in &ARENAS {
                report += &self.report_set(set, arena);
            }
        }
        report
    }

    fn report_set(&self, set: &str, arena: &Arena) -> String {
        let &Arena { rules, columns, rows } = arena;
        let max_pieces = self.pieces.unwrap_or(1000);

        let mut lines = Vec::new();
        let mut topped_out = 0;
        for seed in self.seeds(5) {
            let bricks = brick_file::built_in(set).unwrap_or_default();
            let mut run = Run::new(Setup { columns, rows, bricks, ..versus_setup(rules, seed) });
            let mut controller = BotController::new(Skill::best(0), seed);
            play(&mut run, &mut controller, |game| game.tally().pieces >= max_pieces);

            lines.push(f64::from(run.game().tally().lines));
            if run.game().is_over() {
                topped_out += 1;
            }
        }

        let name = format!("{set}_{}_{columns}x{rows}", rules.id());
        format!("{name}_lines: {:.0}\n{name}_topped_out: {topped_out}\n", mean(&lines))
    }
}

fn versus_setup(rules: Rules, seed: u64) -> Setup {
    Setup { mode: Mode::VERSUS, handling: BotController::handling(), ..Setup::standard(rules, seed) }
}

fn beats_level_below(level: u32, seed: u64) -> bool {
    const MAX_TICKS: u32 = 600 * TICKS_PER_SECOND;
    let side = Side { handling: BotController::handling(), handicap: 0 };
    let mut round = Round::new(&Setup::standard(Rules::Modern, seed), [side; 2]);
    let mut controllers =
        [level - 1, level].map(|level| BotController::new(Skill::level(level), seed ^ u64::from(level)));
    play_round(&mut round, &mut controllers, MAX_TICKS);
    round.winner() == Some(1)
}
