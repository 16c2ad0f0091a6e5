//! A review inside its record. Any program can show its grades, comments and variations; our own properties let
//! it open again with no search, and be taken out again without what the player has added.

use super::{Assessment, Grade, Review};
use crate::gomoku::coach::{Effect, Line, Outlook};
use crate::gomoku::record::{COMMENT, Move, Node, NodeId, ROOT, Record, RecordError};
use crate::gomoku::{Game, Rule, format_moves, parse_moves};

/// On a move: the rule, the best line and the played line.
const LINES: &str = "RV";
/// What the review has added to a node: a property's name, or `WHOLE_NODE`.
const ADDED: &str = "RVA";
const WHOLE_NODE: &str = "node";
/// SGF allows a move only one of these.
const MOVE_ANNOTATIONS: [&str; 4] = ["BM", "DO", "IT", "TE"];
/// All that a review may add.
pub const PROPERTIES: [&str; 5] = [LINES, ADDED, "BM", "DO", "TE"];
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
        line.iter().find(|&&node| record.node(node).values(LINES).next().is_some())?;

        let mut review = Review::new(record, line)?;
        while let Some(step) = review.next_step() {
            let assessment = match review.move_from(step) {
                Some(spot) => {
                    let node = record.node(review.node_at(step + 1));
                    read_assessment(node, &review.steps[step].game)
                        .filter(|read| read.played.as_ref().and_then(Line::first) == Some(spot))?
                }
                None => Assessment { best: Line { moves: Vec::new(), outlook: Outlook::EVEN }, played: None },
            };
            review.add(assessment);
        }
        Some(review)
    }

    /// It takes the place of any earlier review of the line.
    pub fn write_into(&self, record: &mut Record, comments: &Comments) {
        remove_along(record, &self.line);
        for step in 0..self.steps.len() {
            let node = self.node_at(step);
            add_comment(record.node_mut(node), &(comments.on_step)(step));
            let Some(remark) = self.remark(step) else { continue };

            for value in
                [remark.game.rule().id().to_owned(), format_line(&remark.best), format_line(&remark.played)]
            {
                record.node_mut(node).add_value(LINES, value);
            }
            add_annotation(record.node_mut(node), remark.grade, remark.attack.is_some());
            let parent = record.node(node).parent();
            if remark.reason.is_some() {
                add_variation(record, parent, &remark.game, &remark.best, comments);
            }
            if remark.reason.is_some() || remark.attack.is_some() {
                add_variation(record, parent, &remark.game, &remark.played, comments);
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
        remove_marks(record, node);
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

fn read_assessment(node: &Node, game: &Game) -> Option<Assessment> {
    let [rule, best, played] = node.values(LINES).take(4).collect::<Vec<_>>()[..] else { return None };
    if rule != game.rule().id() {
        return None;
    }
    Some(Assessment { best: parse_line(best, game)?, played: Some(parse_line(played, game)?) })
}

fn add_comment(node: &mut Node, words: &str) {
    if !words.is_empty() {
        let signed: Vec<_> = words.lines().map(|line| [SIGNATURE, line].concat()).collect();
        node.set_text(COMMENT, &join_comment(&node.text(COMMENT), &signed.join("\n")));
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
        node.add_value(ADDED, name);
    }
}

fn is_added(node: &Node) -> bool {
    node.values(ADDED).any(|value| value == WHOLE_NODE)
}

/// It shares the moves that the record has already.
fn add_variation(record: &mut Record, mut node: NodeId, game: &Game, line: &Line, comments: &Comments) {
    for (index, effect) in Effect::along(game, &line.moves).iter().enumerate() {
        let play = Move { stone: effect.stone, spot: Some(effect.spot) };
        let is_last = index + 1 == line.moves.len();
        // Going on from the end of the game would make the game longer, so that move is repeated beside it.
        let can_share = |&child: &NodeId| is_last || !record.is_leaf(child) || is_added(record.node(child));
        let shared = record.children_playing(node, play).find(can_share);
        node = shared.unwrap_or_else(|| {
            let child = record.add_child(node, Some(play));
            record.node_mut(child).add_value(ADDED, WHOLE_NODE);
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
        remove_marks(record, node);
    }
    for &node in added.iter().rev() {
        remove_if_added(record, node);
    }
}

fn remove_marks(record: &mut Record, id: NodeId) {
    let (own, reviews) = split_comment(&record.node(id).text(COMMENT));
    // A node that does not change stays shared with the record's clones.
    if reviews.is_empty() && record.node(id).values(LINES).next().is_none() {
        return;
    }
    let node = record.node_mut(id);
    let was_added = is_added(node);
    for name in MOVE_ANNOTATIONS {
        if node.values(ADDED).any(|value| value == name) {
            node.set_text(name, "");
        }
    }
    node.set_text(ADDED, if was_added { WHOLE_NODE } else { "" });
    node.set_text(LINES, "");
    node.set_text(COMMENT, &own);
}

/// A node stays if the player has played on from it, or written on it.
fn remove_if_added(record: &mut Record, id: NodeId) {
    let node = record.node(id);
    let has_other_properties = node
        .properties
        .iter()
        .any(|property| *property.name != *COMMENT && !PROPERTIES.contains(&&*property.name));
    let has_own_comment = || !split_comment(&node.text(COMMENT)).0.is_empty();
    if is_added(node) && record.is_leaf(id) && !has_other_properties && !has_own_comment() {
        let parent = node.parent();
        record.node_mut(parent).children.retain(|&child| child != id);
    }
}
