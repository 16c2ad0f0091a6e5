//! `scores.tsv`: a title, a header, and then a score on each line. No valid line is ever removed.

use std::path::{Path, PathBuf};

use super::{Score, Scores, line};
use crate::store::{Loaded, Problem, Store};
use crate::text::files as text;

pub const TITLE: &str = "brickstone scores";
const VERSION: i64 = 1;

pub struct ScoreFile {
    source: String,
    pub scores: Scores,
    /// The first damage that was found.
    pub problem: Option<Problem>,
}

impl ScoreFile {
    fn empty() -> ScoreFile {
        ScoreFile { source: write(&[]), scores: Scores::default(), problem: None }
    }
}

pub fn load(store: &Store) -> Loaded<Scores> {
    match store.with_lock(|| open(store)) {
        Ok(file) => Loaded { value: file.scores, problem: file.problem },
        Err(problem) => Loaded::with_problem(Scores::default(), problem),
    }
}

/// Returns all that the file then holds, which includes what other copies of the program have added.
pub fn add(store: &Store, new: &[Score]) -> Result<Scores, Problem> {
    store.with_lock(|| {
        let ScoreFile { source, mut scores, .. } = open(store)?;
        let missing: Vec<_> = new.iter().filter(|score| !scores.all.contains(score)).cloned().collect();
        let old_lines = source.trim_end_matches('\n');
        let new_lines = write_lines(&missing);
        store.write(&path(store), format!("{old_lines}\n{new_lines}"))?;
        scores.all.extend(missing);
        Ok(scores)
    })
}

/// Changes nothing on disk. A line that cannot be read is skipped.
pub fn read(store: &Store, path: &Path) -> Result<ScoreFile, Problem> {
    let source = store.read_text(path)?;
    check_title(path, &source)?;
    let mut scores = Scores::default();
    let mut problem = None;
    for (index, written) in source.lines().enumerate().skip(1) {
        if line::is_blank_or_header(written) {
            continue;
        }
        if let Some(score) = line::parse(written) {
            scores.all.push(score);
        } else if problem.is_none() {
            problem = Some(Problem::new(path, text::BAD_SCORE).at_line(index + 1));
        }
    }
    Ok(ScoreFile { source, scores, problem })
}

fn check_title(path: &Path, source: &str) -> Result<(), Problem> {
    let first_line = source.lines().next().unwrap_or_default();
    let title = line::cells(first_line).next().unwrap_or_default();
    let version = title.strip_prefix(TITLE).and_then(|version| version.trim().parse().ok());
    match version {
        Some(VERSION) => Ok(()),
        Some(newer) if newer > VERSION => Err(Problem::newer(path, newer)),
        _ => Err(Problem::new(path, text::BAD_PART.of(TITLE)).at_line(1)),
    }
}

/// Reads the player's file, and repairs it. One that is not a list of scores at all is set aside.
fn open(store: &Store) -> Result<ScoreFile, Problem> {
    let path = path(store);
    if !store.exists(&path) {
        return Ok(ScoreFile::empty());
    }
    match read(store, &path) {
        Ok(mut file) => {
            // If the repair fails the scores are still good, and the damage is reported again next time.
            let _ = remove_bad_lines(store, &mut file);
            Ok(file)
        }
        Err(problem) if problem.forbids_writing => Err(problem),
        Err(problem) => {
            let notice = store.set_aside(problem)?;
            Ok(ScoreFile { problem: Some(notice), ..ScoreFile::empty() })
        }
    }
}

/// Backs the file up and leaves only the valid lines in it, so that the player is warned once.
fn remove_bad_lines(store: &Store, file: &mut ScoreFile) -> Result<(), Problem> {
    let Some(problem) = file.problem.clone() else { return Ok(()) };
    let notice = store.back_up(problem)?;
    let source = write(&file.scores.all);
    store.write(&path(store), &source)?;
    file.source = source;
    file.problem = Some(notice);
    Ok(())
}

fn path(store: &Store) -> PathBuf {
    store.data_folder.join("scores.tsv")
}

fn write(scores: &[Score]) -> String {
    format!("{TITLE} {VERSION}\n{}\n{}", line::HEADER, write_lines(scores))
}

fn write_lines(scores: &[Score]) -> String {
    scores.iter().map(line::write).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Rules, Setup};
    use crate::store::blocks::scores::score::tests::score;
    use crate::store::memory::test_store;

    fn classic(points: u64) -> Score {
        score(points, Setup::standard(Rules::Classic, 0))
    }

    #[test]
    fn scores_rank_within_their_rules_field_and_bricks() {
        let (_, store) = test_store(&[]);
        let workshop = Setup { set_name: "=a\tb'".into(), ..Setup::standard(Rules::Workshop, 0) };
        let mut recolored = workshop.clone();
        recolored.bricks.reverse();
        recolored.bricks[0].color.0 = 0;
        let mut fewer = workshop.clone();
        fewer.bricks.pop();
        let narrow = Setup { columns: 9, ..workshop.clone() };
        let all = [score(1, workshop), score(2, recolored), score(3, fewer), score(4, narrow), classic(5)];
        add(&store, &all).unwrap();
        let Loaded { value: scores, problem } = load(&store);
        assert_eq!(scores.all, all);
        assert_eq!(problem, None);
        assert_eq!(scores.ranked(&all[0].category), [&all[1], &all[0]]);
        assert_eq!(scores.latest_per_category().len(), 4);
    }

    #[test]
    fn a_damaged_line_is_reported_once_and_kept() {
        let source = format!("{TITLE} 1\n{}12\tclas", line::write(&classic(5)));
        let (disk, store) = test_store(&[("scores.tsv", &source)]);
        assert_eq!(load(&store).problem.unwrap().line, Some(3));
        assert_eq!(add(&store, &[classic(6)]).unwrap().all, [classic(5), classic(6)]);
        assert_eq!(disk.text("scores.tsv.damaged"), source);
        assert_eq!(load(&store).problem, None);
    }

    #[test]
    fn a_spreadsheet_may_quote_every_cell() {
        let score = Score { set_name: "a \"b\"".into(), ..classic(5) };
        let quote = |cell: &str| format!("\"{}\"\t", cell.replace('"', "\"\""));
        let source: String = write(std::slice::from_ref(&score))
            .lines()
            .map(|line| line.split('\t').map(quote).collect::<String>() + "\t\n")
            .collect();
        let (_, store) = test_store(&[("scores.tsv", &source)]);
        let Loaded { value: scores, problem } = load(&store);
        assert_eq!(scores.all, [score]);
        assert_eq!(problem, None);
    }

    #[test]
    fn a_newer_file_is_not_touched() {
        let (disk, store) = test_store(&[("scores.tsv", "brickstone scores 2\nnew")]);
        assert!(load(&store).problem.is_some());
        assert!(add(&store, &[classic(1)]).is_err());
        assert_eq!(disk.text("scores.tsv"), "brickstone scores 2\nnew");
    }

    #[test]
    fn whichever_change_fails_a_damaged_file_survives() {
        for changes in 0..3 {
            let (disk, store) = test_store(&[("scores.tsv", "precious")]);
            disk.fill_up_after(changes);
            assert_eq!(add(&store, &[classic(1)]).is_ok(), changes == 2);
            assert!(disk.has_file_with("precious"));
        }
    }
}
