//! Tells records of Go and other games from ours. `GM` alone cannot: real renju files say `GM[1]` or `GM[5]`, and
//! those made in a Go editor have its komi and rules too.

use crate::gomoku::record::header::parse_rule;
use crate::gomoku::record::{Node, ROOT, Record, RecordError, sgf_point};
use crate::gomoku::{Board, Outcome, Spot};

const GO: &str = "1";
const GOMOKU: &str = "4";
/// By the standard this is nine men's morris.
const ALSO_RENJU: &str = "5";
const GOMOKU_NAMES: [&str; 8] =
    ["gomoku", "renju", "gobang", "five in a row", "五子", "五目", "连珠", "連珠"];

const GO_SIZES: [i32; 3] = [9, 13, 19];
const USUAL_GO_SIZE: i32 = 19;
const GO_RULES: [&str; 9] = ["japan", "jp", "chin", "korea", "aga", "nz", "goe", "ing", "tromp"];
/// Go is opened on these lines, counted from the edge. Gomoku is opened further in.
const GO_OPENING_LINES: i32 = 4;
/// The middle of 15 lines, where renju must begin.
const DEFAULT_CENTRE: &str = "hh";
const OPENING_MOVES: usize = 4;
/// Before this many moves, a point that is played twice is a mistake and follows no capture.
const MIN_MOVES_FOR_CAPTURE: usize = 8;

/// How far a record looks like another game's, before its moves have been played.
pub enum Suspicion {
    None,
    /// It is Go if its moves are illegal in Gomoku.
    IfIllegal,
    /// It is the game with this `GM`, unless its last move makes five.
    UnlessFive(String),
    CertainlyGo,
}

impl Suspicion {
    /// `points` are those of all the moves, as they are written.
    pub fn of(record: &Record, points: &[&str]) -> Suspicion {
        let root = &record.nodes[ROOT];
        let game = root.single_line("GM");
        if game == GOMOKU || names_gomoku(root) {
            return Suspicion::None;
        }

        let stated_size = root.single_line("SZ").split(':').next().and_then(|size| size.parse().ok());
        let size = stated_size.unwrap_or(USUAL_GO_SIZE).clamp(1, 2 * Board::MAX_SIZE);
        let opening = Opening::new(root, points, size);
        if !["", "0", GO].contains(&game.as_str()) {
            let is_ours = if game == ALSO_RENJU {
                size >= Board::DEFAULT_SIZE
            } else {
                stated_size == Some(Board::DEFAULT_SIZE) && opening.is_central()
            };
            return if is_ours { Suspicion::None } else { Suspicion::UnlessFive(game) };
        }
        if is_scored_as_go(record) {
            return Suspicion::CertainlyGo;
        }

        let has_go_header = has_go_header(root);
        let has_go_board = GO_SIZES.contains(&size);
        let is_go = if !has_go_board {
            has_go_header && opening.is_in_corners()
        } else if stated_size.is_none() {
            // Such a file is on 15 lines if it is ours.
            let is_unlike_gomoku = !opening.is_central() && points.first() != Some(&DEFAULT_CENTRE);
            opening.is_in_corners() || ((has_go_header || game == GO) && is_unlike_gomoku)
        } else {
            let ends_with_passes = matches!(points, [.., "" | "tt", "" | "tt"]);
            let is_unlike_gomoku =
                (game == GO || ends_with_passes) && (points.is_empty() || !opening.is_central());
            has_go_header || is_unlike_gomoku || opening.is_in_corners()
        };

        if is_go {
            Suspicion::UnlessFive(GO.to_owned())
        } else if (has_go_board || has_go_header)
            && points.len() >= MIN_MOVES_FOR_CAPTURE
            && !opening.is_central()
        {
            Suspicion::IfIllegal
        } else {
            Suspicion::None
        }
    }

    /// Takes what came of reading the record as Gomoku.
    pub fn judge(self, read: Result<Record, RecordError>) -> Result<Record, RecordError> {
        match self {
            Suspicion::CertainlyGo => Err(RecordError::Go),
            Suspicion::IfIllegal if matches!(read, Err(RecordError::Move(_))) => Err(RecordError::Go),
            Suspicion::UnlessFive(game) if !read.as_ref().is_ok_and(ends_with_five) => {
                Err(if game == GO { RecordError::Go } else { RecordError::OtherGame(game) })
            }
            _ => read,
        }
    }
}

fn names_gomoku(root: &Node) -> bool {
    let header = ["GM", "RU", "GN", "EV", "AP"].map(|name| root.text(name)).join("\n").to_lowercase();
    parse_rule(&root.text("RU")).is_some() || GOMOKU_NAMES.iter().any(|name| header.contains(name))
}

/// Handicap stones, territory, or a win by so many and a half points.
fn is_scored_as_go(record: &Record) -> bool {
    let root = &record.nodes[ROOT];
    let has_territory =
        |node: &Node| node.values("TB").chain(node.values("TW")).any(|point| point.len() == 2);
    number(&root.text("HA")) >= 2.0 || margin(root).fract() != 0.0 || record.nodes.iter().any(has_territory)
}

/// Komi, a rule set of Go, or a win by points. One Gomoku referee writes every win as `+1`.
fn has_go_header(root: &Node) -> bool {
    let rules = root.single_line("RU").to_lowercase();
    number(&root.text("KM")) != 0.0
        || margin(root) > 1.0
        || GO_RULES.iter().any(|name| rules.starts_with(name))
}

/// The points in a result such as `B+3.5`.
fn margin(root: &Node) -> f32 {
    root.text("RE").split_once('+').map_or(0.0, |(_, points)| number(points))
}

/// 0 if the text is none.
fn number(text: &str) -> f32 {
    text.trim().replace(',', ".").parse().unwrap_or(0.0)
}

fn ends_with_five(record: &Record) -> bool {
    let game = record.game();
    !game.moves().is_empty() && matches!(game.outcome(), Some(Outcome::Won { .. }))
}

/// The set-up stones and the first moves.
struct Opening {
    size: i32,
    set_up: Vec<Spot>,
    moves: Vec<Spot>,
}

impl Opening {
    fn new(root: &Node, points: &[&str], size: i32) -> Opening {
        let set_up = root.values("AB").chain(root.values("AW")).flat_map(|area| area.split(':'));
        Opening {
            size,
            set_up: set_up.filter_map(|point| sgf_point::parse(point, size)).collect(),
            moves: points
                .iter()
                .take(OPENING_MOVES)
                .filter_map(|point| sgf_point::parse(point, size))
                .collect(),
        }
    }

    /// Counted from 1 at the nearer edge.
    fn line(&self, coordinate: i32) -> i32 {
        (coordinate + 1).min(self.size - coordinate)
    }

    fn is_central(&self) -> bool {
        let mut stones = self.set_up.iter().chain(&self.moves);
        // The smallest board has no room for a middle.
        self.size > GO_SIZES[0]
            && stones.all(|spot| self.line(spot.x).min(self.line(spot.y)) > GO_OPENING_LINES)
    }

    /// Whether the first two moves take different corners, as Go players take them.
    fn is_in_corners(&self) -> bool {
        let [first, second, ..] = self.moves[..] else { return false };
        let is_corner_line = |coordinate| (3..=GO_OPENING_LINES + 1).contains(&self.line(coordinate));
        let distance = (first.x - second.x).abs().max((first.y - second.y).abs());
        [first.x, first.y, second.x, second.y].into_iter().all(is_corner_line) && distance > self.size / 3
    }
}
