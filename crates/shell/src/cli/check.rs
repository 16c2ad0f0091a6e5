//! `brickstone check`: says what a file or text is and whether it is valid, and changes nothing.

use std::ffi::OsString;
use std::path::Path;

use clap::Args;

use super::failure::Failure;
use super::{input, looks};
use crate::blocks::school::{Progress, Proof, Task, TaskSet, prove};
use crate::blocks::{End, Replay, Rules, RulesId, Run};
use crate::commentary::gomoku::opening;
use crate::gomoku::Stone;
use crate::gomoku::collection::Collection;
use crate::gomoku::record::{GameResult, ROOT, Record};
use crate::store::Problem;
use crate::store::blocks::brick_sets::BrickSet;
use crate::store::blocks::own_rules::OwnRules;
use crate::store::gomoku::explain::explain;
use crate::store::incoming::identify::Content;
use crate::text::Language;

/// So many puzzles of a file are searched for a solution.
const MAX_PROVED: usize = 50;
const MAX_REPORTED_GAMES: usize = 10;

#[derive(Args)]
pub struct CheckArgs {
    /// Any file that Brickstone opens or stores; or a fumen, moves or an invitation given as text
    #[arg(value_name = "FILE|TEXT")]
    input: OsString,
}

impl CheckArgs {
    pub fn report(&self) -> Result<String, Failure> {
        let path = Path::new(&self.input);
        if let Some(invitation) = input::as_invitation(path)? {
            return Ok(format!("kind: invitation\ninvitation: {invitation}\n"));
        }
        let report = match input::read_content(path)? {
            Content::Replay(replay) => describe_replay(&replay),
            Content::Bricks(set) => {
                if let Some(typo) = set.typos.first() {
                    return Err(typo.clone().into());
                }
                if let Some(doubt) = set.doubts.first() {
                    Failure::from(doubt.clone()).report();
                }
                describe_bricks(&set)
            }
            Content::Rules(own) => describe_rules(&own),
            Content::Record(record) => describe_record(&record) + &count_line("games", record.game_count()),
            Content::Collection(collection) => describe_collection(&collection, path)?,
            Content::Fumen(pages) => {
                format!("kind: fumen\npages: {}\nboard: {}\n", pages.len(), pages[0].board)
            }
            Content::TextField(pages) => format!("kind: field\nboard: {}\n", pages[0].board),
            Content::Puzzles(set) => describe_puzzles(&set),
            Content::Skin(skin) => {
                for warning in looks::warnings(&skin, path) {
                    Failure::from(warning).report();
                }
                looks::describe_skin(&skin)
            }
            Content::Recipe(recipe) => format!("kind: recipe\n{}", looks::describe_recipe(&recipe)),
            Content::Pack(pack) => looks::describe_pack(&pack),
            Content::Theme(theme) => looks::describe_theme(theme),
            Content::Settings(Some(problem)) => return Err(problem.into()),
            Content::Settings(None) => "kind: settings\n".to_owned(),
            Content::Scores(games) => format!("kind: scores\ngames: {games}\n"),
            Content::Save(kind) => format!("kind: {kind}\n"),
        };
        Ok(report)
    }
}

fn describe_replay(replay: &Replay) -> String {
    let setup = replay.run.game().setup();
    let tally = replay.run.game().tally();

    let mut report = format!("kind: replay\nrules: {}\nmode: {}\n", setup.rules.id().word(), setup.mode);
    if setup.rules.id().built_in().is_none() {
        report += &format!("rules name: {}\n", setup.rules.origin.name);
    }
    if let Some(rival) = &replay.rival {
        report += &format!("winner: {}\n", winner(&replay.run, &rival.run));
    }
    report += &format!("pieces: {}\nlines: {}\n", tally.pieces, tally.lines);
    report += &format!("score: {}\nticks: {}\n", tally.score, tally.ticks);
    if setup.rules.grades.is_some() {
        report += &format!("level: {}\ngrade: {}\n", tally.level, replay.run.game().grading().grade);
    }
    report
}

/// The hash is the one that its scores are stored under.
fn describe_rules(own: &OwnRules) -> String {
    let rules = &own.ruleset;
    let mut report = format!("kind: rules\nbase: {}\n", own.file.base.map_or("none", Rules::id));
    report += &format!("columns: {}\nrows: {}\npreviews: {}\n", rules.columns, rules.rows, rules.previews);
    if let RulesId::Own(hash) = rules.id() {
        report += &format!("hash: {hash:08x}\n");
    }
    report
}

fn winner(first: &Run, second: &Run) -> &'static str {
    match (first.game().outcome(), second.game().outcome()) {
        (Some(End::Finished), _) => "1",
        (_, Some(End::Finished)) => "2",
        _ => "none",
    }
}

fn describe_puzzles(set: &TaskSet) -> String {
    let mut report = format!("kind: blocks-puzzles\npuzzles: {}\n", set.tasks.len());
    for (index, task) in set.tasks.iter().enumerate() {
        let setup = &task.setup;
        report += &format!("puzzle: {}; {}; {}\n", task.goal, setup.supply_names(""), setup.board);
        if index < MAX_PROVED && !task.is_drawn() {
            report += &format!("solvable: {}\n", solvability(task));
        }
    }
    report
}

fn solvability(task: &Task) -> &'static str {
    let mut start = Progress::new(&task.first_deal());
    start.view.physics.stops_midway = true;
    match prove(&start, Proof::QUICK, &|| true) {
        Proof::Found(_) => "yes",
        Proof::Impossible => "no",
        Proof::Unknown => "not found in a quick search",
    }
}

fn describe_bricks(set: &BrickSet) -> String {
    let mut report = "kind: bricks\n".to_owned();
    for brick in &set.bricks {
        report += &format!("brick: {} {}\n", brick.shape, brick.color);
    }
    report
}

fn describe_record(record: &Record) -> String {
    let game = record.game();
    let size = game.board().size();
    let rule = game.rule().id();
    let moves: String = record.moves().iter().map(ToString::to_string).collect();
    let result = match record.result() {
        Some(GameResult::Won(Stone::Black)) => "black",
        Some(GameResult::Won(Stone::White)) => "white",
        Some(GameResult::Drawn) => "draw",
        None => "none",
    };
    format!("kind: gomoku\nsize: {size}\nmoves: {moves}\nresult: {result}\nrule: {rule}\n")
        + &describe_passes(record)
        + &describe_opening(record)
        + &count_line("lines", record.line_count())
}

/// By their move numbers. `moves:` has only the points, as its readers expect.
fn describe_passes(record: &Record) -> String {
    let mut numbers = String::new();
    let moves = record.line_through(ROOT).into_iter().filter_map(|node| record.node(node).play());
    for (number, play) in (1..).zip(moves) {
        if play.spot.is_none() {
            numbers += &format!(" {number}");
        }
    }
    if numbers.is_empty() { numbers } else { format!("passes:{numbers}\n") }
}

/// Nothing if there is only one.
fn count_line(key: &str, count: usize) -> String {
    if count > 1 { format!("{key}: {count}\n") } else { String::new() }
}

/// Its first sound game, and the counts. The first few faulty games are reported, but only a lack of sound ones fails.
fn describe_collection(collection: &Collection, path: &Path) -> Result<String, Failure> {
    let mut first = None;
    let mut faulty = 0;
    for index in 0..collection.game_count() {
        match collection.record(index) {
            Ok(record) => first = first.or(Some(record)),
            Err(error) => {
                faulty += 1;
                let failure = Failure::from(Problem::new(path, explain(error)));
                if faulty == collection.game_count() {
                    return Err(failure);
                }
                if faulty <= MAX_REPORTED_GAMES {
                    failure.report();
                }
            }
        }
    }
    let mut report = first.as_ref().map(describe_record).unwrap_or_default()
        + &count_line("games", collection.game_count());
    if faulty > 0 {
        report += &format!("faulty games: {faulty}\n");
    }
    Ok(report)
}

/// A line for each thing that is known of it.
fn describe_opening(record: &Record) -> String {
    let mut report = String::new();
    if let Some(named) = record.named_opening() {
        report += &format!("opening: {}\n", opening::code_and_name(named).text(Language::English));
    }
    if let Some(rule) = record.opening_rule() {
        report += &format!("opening rule: {}\n", rule.id());
    }
    for (number, node) in
        (1..=record.opening()).map_while(|number| Some((number, record.node_of_move(number)?)))
    {
        let mut words = Vec::from_iter(record.node(node).calls().map(|call| call.to_string()));
        words.extend(record.offers(node).iter().map(ToString::to_string));
        if !words.is_empty() {
            report += &format!("after move {number}: {}\n", words.join(" "));
        }
    }
    report
}
