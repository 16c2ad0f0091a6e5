//! A review inside its record. Any program can show its grades, comments and variations; our own properties let
//! it open again with no search, and be taken out again without what the player has added.

use super::assess::Threats;
use super::{Assessment, Grade, Review};
use crate::gomoku::coach::{Effect, Line, Outlook};
use crate::gomoku::record::header::RULE;
use crate::gomoku::record::node::{REVIEW_ADDED, REVIEW_LINES, WHOLE_NODE};
use crate::gomoku::record::{COMMENT, Move, Node, NodeId, ROOT, Record, RecordError};
use crate::gomoku::{Game, Rule, format_moves, parse_moves};

/// SGF allows a move only one of these.
const MOVE_ANNOTATIONS: [&str; 4] = ["BM", "DO", "IT", "TE"];
const BETTER_THREAT: &str = "better ";
const REPLY_THREAT: &str = "reply ";
/// Begins each line that the review adds to a comment.
const SIGNATURE: &str = "Brickstone: ";

/// The words for a review, which this module does not know. An empty text adds no comment.
pub struct Comments<'a> {
    pub on_step: &'a dyn Fn(usize) -> String,
    /// On a stone of a variation.
    pub on_stone: &'a dyn Fn(&Effect) -> String,
}

impl Review {
    /// The review of a line that the record holds. None unless all of it is there, and fits the moves and the rule.
    pub fn stored(record: &Record, line: Vec<NodeId>) -> Option<Review> {
        // This spares a record that was never reviewed all the rest.
        line.iter().find(|&&node| record.node(node).values(REVIEW_LINES).next().is_some())?;

        let mut review = Review::new(record, line)?;
        while let Some(step) = review.next_step() {
            let assessment = match review.move_from(step) {
                Some(spot) => {
                    let node = record.node(review.node_at(step + 1));
                    read_assessment(node, &review.steps[step].game)
                        .filter(|read| read.played.as_ref().and_then(Line::first) == Some(spot))?
                }
                // The graph takes its chance from the move that led here, where there is one.
                None => {
                    let best = Line { moves: Vec::new(), outlook: Outlook::EVEN };
                    Assessment { best, played: None, threats: Threats::default() }
                }
            };
            review.add(assessment);
        }
        Some(review)
    }

    /// It takes the place of any earlier review of the line.
    pub fn write_into(&self, record: &mut Record, comments: &Comments) {
        remove_along(record, &self.line);
        if record.is_rule_assumed() && !record.node(ROOT).has_value(REVIEW_ADDED, RULE) {
            record.node_mut(ROOT).add_value(REVIEW_ADDED, RULE);
        }
        let first_new = record.node_count();
        for step in 1..self.steps.len() {
            let node = self.node_at(step);
            add_comment(record.node_mut(node), &(comments.on_step)(step));
            let (Some(remark), Some(assessment)) = (self.remark(step), self.assessment(step - 1)) else {
                continue;
            };

            for value in format_assessment(assessment, &remark.played, self.rule()) {
                record.node_mut(node).add_value(REVIEW_LINES, value);
            }
            add_annotation(record.node_mut(node), remark.grade, remark.attack.is_some());
            let parent = record.node(node).parent();
            let is_poor = remark.reason.is_some();
            for (line, is_wanted) in
                [(&remark.best, is_poor), (&remark.played, is_poor || remark.attack.is_some())]
            {
                if is_wanted {
                    add_variation(
                        record,
                        parent,
                        &Effect::along(&remark.game, &line.moves),
                        first_new,
                        comments,
                    );
                }
            }
        }
    }
}

/// The game under another rule, without the reviews that were made under the old one.
pub fn under_rule(record: &Record, rule: Rule) -> Result<Record, RecordError> {
    let mut record = record.clone();
    if rule != record.rule() {
        remove_all(&mut record);
    }
    record.with_rule(rule)
}

fn remove_all(record: &mut Record) {
    let main_line = record.line_through(ROOT);
    // A node always comes after its parent, so each is reached after its children.
    for node in (0..record.node_count()).rev() {
        // A node that does not change stays shared with the record's clones.
        if [REVIEW_LINES, REVIEW_ADDED].iter().any(|name| record.node(node).values(name).next().is_some()) {
            remove_marks(record.node_mut(node));
        }
        if main_line.binary_search(&node).is_err() {
            remove_if_added(record, node);
        }
    }
}

/// A node's comment in two parts: the lines that are not the review's, and those that are.
pub fn split_comment(comment: &str) -> (String, String) {
    let (reviews, own): (Vec<_>, Vec<_>) = comment.split('\n').partition(|line| line.starts_with(SIGNATURE));
    (own.join("\n"), reviews.join("\n"))
}

/// The opposite of `split_comment`.
pub fn join_comment(own: &str, reviews: &str) -> String {
    let separator = if own.is_empty() || reviews.is_empty() { "" } else { "\n" };
    [own, separator, reviews].concat()
}

/// The review's lines of a comment, as they are shown.
pub fn unsigned(reviews: &str) -> String {
    reviews.replace(SIGNATURE, "")
}

/// Such as `win 3 h8i9...`, `loss 1 j8a5` or `chance 62 h8i9`.
fn format_line(line: &Line) -> String {
    let moves = format_moves(&line.moves);
    match line.outlook {
        Outlook::Wins(length) => format!("win {length} {moves}"),
        Outlook::Loses(length) => format!("loss {length} {moves}"),
        Outlook::Chance(percent) => format!("chance {percent} {moves}"),
    }
}

fn parse_line(text: &str, game: &Game) -> Option<Line> {
    let [kind, number, moves] = text.split_whitespace().take(4).collect::<Vec<_>>()[..] else { return None };
    let number = number.parse::<u8>().ok()?.into();
    let outlook = match kind {
        "win" => Outlook::Wins(number),
        "loss" => Outlook::Loses(number),
        "chance" => Outlook::Chance(number),
        _ => return None,
    };
    let line =
        Line { moves: parse_moves(moves).map(|written| written.spot).collect::<Option<_>>()?, outlook };
    if line.first().is_some() && line.fits(game) { Some(line) } else { None }
}

/// The rule, the best line, the played line, and then any threats, each after its name.
fn format_assessment(assessment: &Assessment, played: &Line, rule: Rule) -> Vec<String> {
    let mut values = vec![rule.id().to_owned(), format_line(&assessment.best), format_line(played)];
    for (name, threat) in
        [(BETTER_THREAT, &assessment.threats.better), (REPLY_THREAT, &assessment.threats.reply)]
    {
        values.extend(threat.as_ref().map(|line| [name, &format_line(line)].concat()));
    }
    values
}

fn read_assessment(node: &Node, game: &Game) -> Option<Assessment> {
    let mut values = node.values(REVIEW_LINES);
    if values.next()? != game.rule().id() {
        return None;
    }
    let (best, played) = (parse_line(values.next()?, game)?, parse_line(values.next()?, game)?);
    let threat = |name, line: &Line, number| {
        let text = node.values(REVIEW_LINES).find_map(|value| value.strip_prefix(name))?;
        parse_line(text, &line.passed_after(game, number)?).filter(|win| win.outlook.is_win())
    };
    let threats =
        Threats { better: threat(BETTER_THREAT, &best, 1), reply: threat(REPLY_THREAT, &played, 2) };
    Some(Assessment { best, played: Some(played), threats })
}

fn add_comment(node: &mut Node, words: &str) {
    if !words.is_empty() {
        let signed: Vec<_> = words.lines().map(|line| [SIGNATURE, line].concat()).collect();
        node.append_comment(&signed.join("\n"));
        node.add_value(REVIEW_ADDED, COMMENT);
    }
}

/// One that the record has already is left as it is.
fn add_annotation(node: &mut Node, grade: Grade, begins_attack: bool) {
    let (name, value) = match grade {
        Grade::Good if begins_attack => ("TE", "1"),
        Grade::Good => return,
        Grade::Inaccuracy => ("DO", ""),
        Grade::Mistake | Grade::MissedWin => ("BM", "1"),
        Grade::Blunder | Grade::Losing => ("BM", "2"),
    };
    if MOVE_ANNOTATIONS.iter().all(|name| node.values(name).next().is_none()) {
        node.add_value(name, value);
        node.add_value(REVIEW_ADDED, name);
    }
}

/// Whether a node is a stone of a review's variation.
pub fn is_added(node: &Node) -> bool {
    node.has_value(REVIEW_ADDED, WHOLE_NODE)
}

/// It shares the moves that the record has already, but makes no line that was there before `first_new` longer.
fn add_variation(
    record: &mut Record,
    mut node: NodeId,
    stones: &[Effect],
    first_new: NodeId,
    comments: &Comments,
) {
    for (index, effect) in stones.iter().enumerate() {
        let play = Move { stone: effect.stone, spot: Some(effect.spot) };
        let is_last = index + 1 == stones.len();
        let can_share = |&child: &NodeId| {
            (is_last || !record.is_leaf(child) || child >= first_new)
                && !record.node(child).changes_position()
        };
        let shared = record.children_playing(node, play).find(can_share);
        node = shared.unwrap_or_else(|| {
            let child = record.add_child(node, Some(play));
            record.node_mut(child).add_value(REVIEW_ADDED, WHOLE_NODE);
            add_comment(record.node_mut(child), &(comments.on_stone)(effect));
            child
        });
    }
}

/// Takes out the marks on a line, and the variations that a review has hung on it.
fn remove_along(record: &mut Record, line: &[NodeId]) {
    let main_line = record.line_through(ROOT);
    let is_kept = |node: &NodeId| line.binary_search(node).is_ok() || main_line.binary_search(node).is_ok();
    let mut added = Vec::new();
    let mut pending = line.to_vec();
    while let Some(node) = pending.pop() {
        for &child in record.node(node).children() {
            if is_added(record.node(child)) && !is_kept(&child) {
                added.push(child);
                pending.push(child);
            }
        }
    }
    for &node in line {
        remove_marks(record.node_mut(node));
    }
    for &node in added.iter().rev() {
        remove_if_added(record, node);
    }
}

fn remove_marks(node: &mut Node) {
    if node.has_value(REVIEW_ADDED, COMMENT) {
        node.remove_comment_lines(SIGNATURE);
        node.remove_value(REVIEW_ADDED, COMMENT);
    }
    for name in MOVE_ANNOTATIONS {
        if node.has_value(REVIEW_ADDED, name) {
            node.set_text(name, "");
            node.remove_value(REVIEW_ADDED, name);
        }
    }
    node.set_text(REVIEW_LINES, "");
}

/// A node stays if the player has played on from it, or written on it.
fn remove_if_added(record: &mut Record, id: NodeId) {
    if !is_added(record.node(id)) || !record.is_leaf(id) {
        return;
    }
    let mut bare = record.node(id).clone();
    remove_marks(&mut bare);
    if bare.properties.iter().all(|property| *property.name == *REVIEW_ADDED) {
        record.node_mut(bare.parent()).children.retain(|&child| child != id);
    }
}
