//! The results of finished games, one to a line. No sound line is ever taken out.

use std::path::{Path, PathBuf};

use crate::blocks::{Mode, Rules, Run, Setup};
use crate::store::{Problem, Store};
use crate::text::files as text;

pub const TITLE: &str = "brickstone scores";
const VERSION: i64 = 1;
const COLUMNS: &str = "time\trules\tmode\tcolumns\trows\tbricks\tscore\tlines\tlevel\tpieces\tticks\tkeys\tfaults\tcurve\treplay\tset_name";
const CURVE_POINTS: u32 = 20;

/// Results are compared only within one of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    pub rules: Rules,
    pub mode: Mode,
    pub columns: i32,
    pub rows: i32,
    pub bricks: u32,
}

impl Category {
    pub fn of(setup: &Setup) -> Category {
        let Setup { rules, mode, columns, rows, .. } = *setup;
        Category { rules, mode, columns, rows, bricks: setup.set_fingerprint() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Seconds since 1970.
    pub time: i64,
    pub category: Category,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces: u32,
    /// On the game's clock.
    pub ticks: u32,
    pub keys: u32,
    pub faults: u32,
    /// Lines in a race, and otherwise points, at even steps of the time.
    pub curve: Vec<u64>,
    /// How the name of its replay begins.
    pub replay: String,
    pub set_name: String,
}

impl Score {
    pub fn of(run: &Run, time: i64, replay: String) -> Score {
        let (setup, tally) = (run.game().setup(), run.game().tally());
        Score {
            time,
            category: Category::of(setup),
            score: tally.score,
            lines: tally.lines,
            level: tally.level,
            pieces: tally.pieces,
            ticks: run.game().clock(),
            keys: tally.keys,
            faults: tally.faults,
            curve: run.curve(CURVE_POINTS, |game| {
                if setup.mode.is_race() { game.progress().into() } else { game.tally().score }
            }),
            replay,
            set_name: setup.set_name.replace(char::is_control, " "),
        }
    }

    /// Lower is better.
    pub fn rank(&self) -> u64 {
        if self.category.mode.is_race() { self.ticks.into() } else { u64::MAX - self.score }
    }

    /// The set's name is quoted, so that a spreadsheet never takes it for a formula.
    fn line(&self) -> String {
        let Score {
            time,
            category,
            score,
            lines,
            level,
            pieces,
            ticks,
            keys,
            faults,
            curve,
            replay,
            set_name,
        } = self;
        let Category { rules, mode, columns, rows, bricks } = category;
        let (curve, name) =
            (curve.iter().map(u64::to_string).collect::<Vec<_>>().join(" "), format!("'{set_name}'\n"));
        let fields: [&dyn ToString; 16] = [
            time,
            &rules.id(),
            mode,
            columns,
            rows,
            bricks,
            score,
            lines,
            level,
            pieces,
            ticks,
            keys,
            faults,
            &curve,
            replay,
            &name,
        ];
        fields.map(|field| field.to_string()).join("\t")
    }

    fn parse(line: &str) -> Option<Score> {
        let mut cells = cells(line);
        let mut next = || cells.next().unwrap_or_default();
        Some(Score {
            time: next().parse().ok()?,
            category: Category {
                rules: Rules::named(&next())?,
                mode: Mode::parse(&next())?,
                columns: next().parse().ok()?,
                rows: next().parse().ok()?,
                bricks: next().parse().ok()?,
            },
            score: next().parse().ok()?,
            lines: next().parse().ok()?,
            level: next().parse().ok()?,
            pieces: next().parse().ok()?,
            ticks: next().parse().ok()?,
            keys: next().parse().ok()?,
            faults: next().parse().ok()?,
            curve: next().split(' ').map(|value| value.parse().ok()).collect::<Option<_>>()?,
            replay: next(),
            set_name: next().strip_prefix('\'')?.strip_suffix('\'')?.to_owned(),
        })
    }
}

/// A spreadsheet may have put each in quotation marks.
fn cells(line: &str) -> impl Iterator<Item = String> {
    line.trim().split('\t').map(str::trim).map(|cell| {
        match cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')) {
            Some(inside) => inside.replace("\"\"", "\""),
            None => cell.to_owned(),
        }
    })
}

fn is_meant_as_score(line: &str) -> bool {
    !line.trim().is_empty() && !cells(&line.to_ascii_lowercase()).eq(COLUMNS.split('\t'))
}

/// Oldest first.
#[derive(Default)]
pub struct Scores(pub Vec<Score>);

impl Scores {
    /// Best first; of two that are equal, the earlier.
    pub fn ranked(&self, category: &Category) -> Vec<&Score> {
        let mut ranked: Vec<_> = self.0.iter().filter(|score| score.category == *category).collect();
        ranked.sort_by_key(|score| score.rank());
        ranked
    }

    pub fn best(&self, category: &Category) -> Option<&Score> {
        self.0.iter().filter(|score| score.category == *category).min_by_key(|score| score.rank())
    }

    /// The latest result of each category, the most recently played first.
    pub fn categories(&self) -> Vec<&Score> {
        let mut latest: Vec<&Score> = Vec::new();
        for score in self.0.iter().rev() {
            if latest.iter().all(|seen| seen.category != score.category) {
                latest.push(score);
            }
        }
        latest
    }
}

fn path(store: &Store) -> PathBuf {
    store.data_folder.join("scores.tsv")
}

/// A line that cannot be read costs only that line. The first such is returned beside the scores.
pub fn parse(path: &Path, source: &str) -> Result<(Scores, Option<Problem>), Problem> {
    let title = source.lines().next().and_then(|line| cells(line).next()).unwrap_or_default();
    match title.strip_prefix(TITLE).and_then(|version| version.trim().parse().ok()) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(Problem::newer(path, newer)),
        _ => return Err(Problem::new(path, text::BAD_PART.of(TITLE)).at_line(1)),
    }
    let (mut scores, mut problem) = (Scores::default(), None);
    for (number, line) in (1..).zip(source.lines()).skip(1).filter(|(_, line)| is_meant_as_score(line)) {
        match Score::parse(line) {
            Some(score) => scores.0.push(score),
            None => _ = problem.get_or_insert_with(|| Problem::new(path, text::BAD_SCORE).at_line(number)),
        }
    }
    Ok((scores, problem))
}

/// Leaves only the sound lines in the file, so that the player is warned once. Returns its new text.
fn mend(store: &Store, scores: &Scores, problem: Problem) -> Result<(String, Problem), Problem> {
    let (problem, source) = (store.keep_copy(problem)?, written(&scores.0));
    store.write(&path(store), &source).map(|()| (source, problem))
}

fn written(scores: &[Score]) -> String {
    format!("{TITLE} {VERSION}\n{COLUMNS}\n{}", scores.iter().map(Score::line).collect::<String>())
}

/// The file's text and what it holds. A file that is not a list of scores at all is set aside.
fn open(store: &Store) -> Result<(String, Scores, Option<Problem>), Problem> {
    let path = path(store);
    let fresh = |problem| (written(&[]), Scores::default(), problem);
    if store.disk.stamp(&path).is_none() {
        return Ok(fresh(None));
    }
    match store.read_text(&path).and_then(|source| Ok((parse(&path, &source)?, source))) {
        Ok(((scores, None), source)) => Ok((source, scores, None)),
        Ok(((scores, Some(problem)), source)) => {
            let (source, problem) = mend(store, &scores, problem.clone()).unwrap_or((source, problem));
            Ok((source, scores, Some(problem)))
        }
        Err(problem) if problem.hands_off => Err(problem),
        Err(problem) => Ok(fresh(Some(store.set_aside(problem)?))),
    }
}

pub fn load(store: &Store) -> (Scores, Option<Problem>) {
    store
        .locked(|| open(store))
        .map_or_else(|problem| (Scores::default(), Some(problem)), |(_, scores, problem)| (scores, problem))
}

/// Returns all that the file now holds, which includes what other copies of the program have added.
pub fn add(store: &Store, new: &[Score]) -> Result<Scores, Problem> {
    store.locked(|| {
        let (source, mut scores, _) = open(store)?;
        let unseen: Vec<_> = new.iter().filter(|score| !scores.0.contains(score)).cloned().collect();
        let lines: String = unseen.iter().map(Score::line).collect();
        store.write(&path(store), format!("{}\n{lines}", source.trim_end_matches('\n')))?;
        scores.0.extend(unseen);
        Ok(scores)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::memory::MemoryDisk;

    fn score(points: u64, setup: Setup) -> Score {
        Score { score: points, ..Score::of(&Run::new(setup), points as i64, "name".into()) }
    }

    fn classic(points: u64) -> Score {
        score(points, Setup::standard(Rules::Classic, 0))
    }

    #[test]
    fn scores_rank_within_their_rules_field_and_bricks() {
        let (_, store) = MemoryDisk::holding(&[]);
        let workshop = Setup { set_name: "=a\tb'".into(), ..Setup::standard(Rules::Workshop, 0) };
        let (mut recolored, mut fewer) = (workshop.clone(), workshop.clone());
        recolored.bricks.reverse();
        recolored.bricks[0].color.0 = 0;
        fewer.bricks.pop();
        let narrow = Setup { columns: 9, ..workshop.clone() };
        let all = [score(1, workshop), score(2, recolored), score(3, fewer), score(4, narrow), classic(5)];
        add(&store, &all).unwrap();
        let (scores, problem) = load(&store);
        assert_eq!((&scores.0[..], problem), (&all[..], None));
        assert_eq!(scores.ranked(&all[0].category), [&all[1], &all[0]]);
        assert_eq!(scores.categories().len(), 4);
    }

    #[test]
    fn a_race_ranks_by_time() {
        let sprint = Setup { mode: Mode::parse("sprint-40").unwrap(), ..Setup::standard(Rules::Modern, 0) };
        let scores = Scores(
            [(9, 500), (1, 400), (5, 400)]
                .map(|(points, ticks)| Score { ticks, ..score(points, sprint.clone()) })
                .into(),
        );
        assert_eq!(scores.best(&Category::of(&sprint)), Some(&scores.0[1]));
    }

    #[test]
    fn a_damaged_line_is_reported_once_and_kept() {
        let source = format!("{TITLE} 1\n{}12\tclas", classic(5).line());
        let (disk, store) = MemoryDisk::holding(&[("scores.tsv", &source)]);
        assert_eq!(load(&store).1.unwrap().line, Some(3));
        assert_eq!(add(&store, &[classic(6)]).unwrap().0, [classic(5), classic(6)]);
        assert_eq!((disk.text("scores.tsv.damaged"), load(&store).1), (source, None));
    }

    #[test]
    fn a_spreadsheet_may_quote_every_cell() {
        let score = Score { set_name: "a \"b\"".into(), ..classic(5) };
        let quote = |cell: &str| format!("\"{}\"\t", cell.replace('"', "\"\""));
        let source: String = written(std::slice::from_ref(&score))
            .lines()
            .map(|line| line.split('\t').map(quote).collect::<String>() + "\t\n")
            .collect();
        let (scores, problem) = load(&MemoryDisk::holding(&[("scores.tsv", &source)]).1);
        assert_eq!((scores.0, problem), (vec![score], None));
    }

    #[test]
    fn a_newer_file_is_not_touched() {
        let (disk, store) = MemoryDisk::holding(&[("scores.tsv", "brickstone scores 2\nnew")]);
        assert!(load(&store).1.is_some() && add(&store, &[classic(1)]).is_err());
        assert_eq!(disk.text("scores.tsv"), "brickstone scores 2\nnew");
    }

    #[test]
    fn whichever_change_fails_a_damaged_file_survives() {
        for changes in 0..3 {
            let (disk, store) = MemoryDisk::holding(&[("scores.tsv", "precious")]);
            *disk.changes_left.lock().unwrap() = Some(changes);
            assert_eq!(add(&store, &[classic(1)]).is_ok(), changes == 2);
            assert!(disk.files.lock().unwrap().values().any(|bytes| bytes == b"precious"));
        }
    }
}
