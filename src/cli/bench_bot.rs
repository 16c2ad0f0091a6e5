//! `brickstone bench bot`: how well and how fast the computer plays blocks.

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::time::Instant;

use lexopt::Parser;

use super::{Failure, choice, option_name, value};
use crate::blocks::bot::drops::DropGame;
use crate::blocks::bot::{Pilot, Skill, play, play_round};
use crate::blocks::formats::brick_file;
use crate::blocks::{Mode, Round, Rules, Run, Setup, Side};
use crate::tick::TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Test {
    Drops,
    Attack,
    Levels,
    Sets,
}

pub struct Bench {
    test: Test,
    width: u32,
    height: u32,
    games: Option<u32>,
    pieces: Option<u32>,
    seed: u64,
}

pub fn parse(parser: &mut Parser) -> Result<Bench, Failure> {
    let mut bench = Bench { test: Test::Drops, width: 10, height: 10, games: None, pieces: None, seed: 1 };
    let within = |parser: &mut Parser, name: &str, range: RangeInclusive<u32>| {
        let expected = format!("{} to {}", range.start(), range.end());
        value(parser, name, &expected, |text| text.parse().ok().filter(|number| range.contains(number)))
    };
    while let Some(argument) = parser.next()? {
        match option_name(argument)?.as_str() {
            name @ "test" => {
                let id = |test| ["drops", "attack", "levels", "sets"][test as usize];
                bench.test =
                    choice(parser, name, &[Test::Drops, Test::Attack, Test::Levels, Test::Sets], id)?;
            }
            name @ "width" => bench.width = within(parser, name, 4..=*Setup::COLUMNS.end())?,
            name @ "height" => bench.height = within(parser, name, 4..=*Setup::ROWS.end())?,
            name @ "games" => bench.games = Some(within(parser, name, 1..=1_000_000)?),
            name @ "pieces" => bench.pieces = Some(within(parser, name, 1..=1_000_000_000)?),
            name @ "seed" => bench.seed = value(parser, name, "a whole number", |text| text.parse().ok())?,
            other => return Err(Failure::Usage(format!("unknown option --{other}"))),
        }
    }
    Ok(bench)
}

/// A mean, and the half-width of its 95% interval.
fn estimate(values: &[f64]) -> (f64, f64) {
    let (count, mean) = (values.len() as f64, values.iter().sum::<f64>() / values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, if count < 2.0 { f64::INFINITY } else { 1.96 * (squares / (count * (count - 1.0))).sqrt() })
}

impl Bench {
    pub fn report(&self) -> String {
        match self.test {
            Test::Drops => self.drops(),
            Test::Attack => self.attack(),
            Test::Levels => self.levels(),
            Test::Sets => self.sets(),
        }
    }

    /// Runs with neighbouring seeds share no game.
    fn seeds(&self, usual_games: u32) -> impl Iterator<Item = u64> {
        (0..self.games.unwrap_or(usual_games).into()).map(|game: u64| self.seed.rotate_left(20) ^ game)
    }

    fn drops(&self) -> String {
        // On a tall field a game may last for hours.
        let most = self.pieces.unwrap_or(10_000_000).into();
        let game =
            DropGame::new(&Setup::standard(Rules::Modern, 0).bricks, self.width as i32, self.height as i32);
        let start = Instant::now();
        let games: Vec<_> = self.seeds(100).map(|seed| game.play(seed, most)).collect();
        let speed = games.iter().map(|game| game.pieces).sum::<u64>() as f64 / start.elapsed().as_secs_f64();
        let (mean, margin) = estimate(&games.iter().map(|game| game.lines as f64).collect::<Vec<_>>());
        let (count, cut_short) = (games.len(), games.iter().filter(|game| game.pieces == most).count());
        format!(
            "games: {count}\ncut_short: {cut_short}\nmean_lines: {mean:.1}\nmargin_95: {margin:.1}\npieces_per_second: {speed:.0}\n"
        )
    }

    fn attack(&self) -> String {
        const BATCH: u32 = 100;
        let setup = Setup {
            mode: Mode::VERSUS,
            handling: Pilot::handling(),
            ..Setup::standard(Rules::Modern, self.seed)
        };
        let (mut run, mut pilot) = (Run::new(setup), Pilot::new(Skill::level(Skill::LEVELS), self.seed));
        let (mut attacks, mut times) = (vec![0], Vec::new());
        for piece in 1..=self.pieces.unwrap_or(10_000) {
            let start = Instant::now();
            play(&mut run, &mut pilot, |game| game.tally().pieces >= piece);
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            attacks.extend(piece.is_multiple_of(BATCH).then_some(run.game().tally().attack));
            if run.game().is_over() {
                break;
            }
        }
        let batches: Vec<_> =
            attacks.windows(2).map(|pair| f64::from(pair[1] - pair[0]) / f64::from(BATCH)).collect();
        let (tally, topped_out) = (run.game().tally(), run.game().is_over());
        let (pieces, attack) = (tally.pieces, f64::from(tally.attack) / f64::from(tally.pieces));
        times.sort_unstable_by(f64::total_cmp);
        let (margin, mean_ms, slow_ms) =
            (estimate(&batches).1, estimate(&times).0, times[times.len() * 99 / 100]);
        format!(
            "pieces: {pieces}\ntopped_out: {topped_out}\nattack_per_piece: {attack:.3}\nmargin_95: {margin:.3}\n\
             ms_per_piece: {mean_ms:.2}\nms_99th_percentile: {slow_ms:.2}\n"
        )
    }

    fn levels(&self) -> String {
        let mut report = String::new();
        for level in 2..=Skill::LEVELS {
            let is_won = |seed| {
                let mut round = Round::new(
                    &Setup::standard(Rules::Modern, seed),
                    [Side { handling: Pilot::handling(), handicap: 0 }; 2],
                );
                play_round(
                    &mut round,
                    &mut [level - 1, level]
                        .map(|level| Pilot::new(Skill::level(level), seed ^ u64::from(level))),
                    600 * TICKS_PER_SECOND,
                );
                f64::from(round.winner() == Some(1))
            };
            let results: Vec<_> = self.seeds(50).map(is_won).collect();
            // Two more wins and two more losses keep the margin honest near 100% (Agresti and Coull).
            let (won, margin) =
                (estimate(&results).0, estimate(&[&results[..], &[0.0, 0.0, 1.0, 1.0]].concat()).1);
            let _ = writeln!(report, "level_{level}_wins: {won:.2}\nlevel_{level}_margin_95: {margin:.2}");
        }
        report
    }

    fn sets(&self) -> String {
        let (mut report, most) = (String::new(), self.pieces.unwrap_or(1000));
        let fields = [
            (Rules::Modern, 10, 20),
            (Rules::Workshop, 15, 25),
            (Rules::Workshop, 5, 10),
            (Rules::Workshop, 40, 50),
        ];
        for (set, (rules, columns, rows)) in ["tetrominoes", "easy", "pentominoes", "wild"]
            .into_iter()
            .flat_map(|set| fields.map(|field| (set, field)))
        {
            let game = |seed| {
                let bricks = brick_file::built_in(set).unwrap_or_default();
                let mut run = Run::new(Setup {
                    columns,
                    rows,
                    bricks,
                    mode: Mode::VERSUS,
                    handling: Pilot::handling(),
                    ..Setup::standard(rules, seed)
                });
                play(&mut run, &mut Pilot::new(Skill::best(0), seed), |game| game.tally().pieces >= most);
                (f64::from(run.game().tally().lines), run.game().is_over())
            };
            let (lines, ended): (Vec<_>, Vec<_>) = self.seeds(5).map(game).unzip();
            let (name, ended) = (
                format!("{set}_{}_{columns}x{rows}", rules.id()),
                ended.iter().filter(|&&ended| ended).count(),
            );
            let _ = writeln!(report, "{name}_lines: {:.0}\n{name}_topped_out: {ended}", estimate(&lines).0);
        }
        report
    }
}
