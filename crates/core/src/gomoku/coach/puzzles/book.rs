//! What a book of problems says about one of them: the question, who is to play, and the right lines.
//! Books have no standard for that, so it is read from the usual words of their comments.

use crate::gomoku::coach::review::stored;
use crate::gomoku::record::{COMMENT, Node, NodeId, ROOT, Record};
use crate::gomoku::{Game, Spot, Stone};

/// How much of a comment is read and shown, and of a label.
const MAX_COMMENT_CHARS: usize = 200;
const MAX_LABEL_CHARS: usize = 3;
const MAX_LABELS: usize = 26;
/// How much of a problem's tree is searched for right lines.
const MAX_NODES: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book {
    /// Its title and its question, as the file has them.
    pub words: String,
    pub labels: Vec<(Spot, String)>,
    /// The solutions, for both sides. They are accepted even where we cannot prove them.
    pub lines: Vec<Vec<Spot>>,
}

impl Book {
    /// `game` is the position at `node`.
    pub(super) fn read(record: &Record, node: NodeId, game: &Game) -> Book {
        let title: String = record.node(ROOT).characters("GN").take(MAX_COMMENT_CHARS).collect();
        let mut parts = vec![title.trim().to_owned(), comment(record.node(node))];
        parts.retain(|part| !part.is_empty());
        parts.dedup();

        let labels = record.node(node).labels(game.board().size()).take(MAX_LABELS);
        let labels = labels.filter(|&(spot, _)| game.board().contains(spot));
        Book {
            words: parts.join("\n"),
            labels: labels.map(|(spot, label)| (spot, label.take(MAX_LABEL_CHARS).collect())).collect(),
            lines: right_lines(record, node, game),
        }
    }

    /// What is left of the first line that begins with these moves.
    pub(super) fn rest_after(&self, moves: &[Spot]) -> Option<&[Spot]> {
        self.lines.iter().find_map(|line| line.strip_prefix(moves))
    }
}

/// Without what a review of ours has added.
fn comment(node: &Node) -> String {
    let text: String = node.characters(COMMENT).take(MAX_COMMENT_CHARS).collect();
    stored::split_comment(&text).0.trim().to_owned()
}

fn mentions(text: &str, phrases: &[&str]) -> bool {
    let text = text.to_lowercase();
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// Who is to play, if a node's comment or title says so.
pub(super) fn side_to_play(node: &Node) -> Option<Stone> {
    let text = comment(node) + &String::from_iter(node.characters("GN").take(MAX_COMMENT_CHARS));
    let is_black = mentions(&text, &["黑先", "黒先", "black to "]);
    let is_white = mentions(&text, &["白先", "white to "]);
    match (is_black, is_white) {
        (true, false) => Some(Stone::Black),
        (false, true) => Some(Stone::White),
        _ => None,
    }
}

pub(super) fn speaks_of_fouls(words: &str) -> bool {
    mentions(&words.replace("无禁", "").replace("無禁", ""), &["禁", "renju", "forbidden", "foul"])
}

/// Whether a move is marked as right, or else as wrong. None if it is not marked.
fn is_right(node: &Node) -> Option<bool> {
    let has = |name| node.values(name).next().is_some();
    let comment = comment(node);
    // "Right" is also a side of the board, so it counts only first or in capitals.
    let says_right = comment.contains("RIGHT") || comment.to_lowercase().starts_with("right");
    if has("BM") || mentions(&comment, &["wrong", "incorrect", "fail", "失败", "失敗", "错误"]) {
        Some(false)
    } else if has("TE") || says_right || mentions(&comment, &["correct", "正解", "正确"]) {
        Some(true)
    } else {
        None
    }
}

/// The lines that are marked as right, or else the first that is not marked as wrong.
fn right_lines(record: &Record, start: NodeId, game: &Game) -> Vec<Vec<Spot>> {
    let mut marked = Vec::new();
    let mut unmarked = None;
    let mut pending = vec![(start, game.clone(), false)];
    for _ in 0..MAX_NODES {
        let Some((node, position, is_marked)) = pending.pop() else { break };
        let children = record.node(node).children();
        let line = &position.moves()[game.moves().len()..];
        if children.is_empty() && is_marked {
            marked.push(line.to_vec());
        } else if children.is_empty() && !line.is_empty() {
            unmarked.get_or_insert_with(|| line.to_vec());
        }

        for &child in children.iter().take(MAX_NODES).rev() {
            let mut after = position.clone();
            let spot = record.node(child).play().and_then(|play| play.spot);
            let is_right = is_right(record.node(child));
            // A mark on the other side's move in mid-line judges that move, and not the solver's.
            let is_about_solver = position.to_move() == game.to_move() || record.is_leaf(child);
            if spot.is_none_or(|spot| after.play_allowing_foul(spot).is_ok())
                && !(is_about_solver && is_right == Some(false))
            {
                pending.push((child, after, is_marked || (is_about_solver && is_right == Some(true))));
            }
        }
    }
    marked.retain(|line| !line.is_empty());
    if marked.is_empty() { Vec::from_iter(unmarked) } else { marked }
}
