//! One node of a record: a move, and SGF properties that are kept exactly as they were written.

use std::iter;

use super::error::RecordError;
use super::sgf_point;
use crate::gomoku::{Board, Game, Spot, Stone};

/// The index of a node in its record.
pub type NodeId = usize;
pub const ROOT: NodeId = 0;
pub const COMMENT: &str = "C";
/// Our own: the lines on which a review's remark on a move rests.
pub(in crate::gomoku) const REVIEW_LINES: &str = "RV";
/// Our own: what a review has added to a node. A value is a property's name, or `WHOLE_NODE`.
pub(in crate::gomoku) const REVIEW_ADDED: &str = "RVA";
pub(in crate::gomoku) const WHOLE_NODE: &str = "node";
/// All that an edit may add.
pub(in crate::gomoku) const EDITED_PROPERTIES: [&str; 6] =
    [COMMENT, REVIEW_LINES, REVIEW_ADDED, "BM", "DO", "TE"];

/// The properties that set up points, in the order in which they apply, and what each puts there.
const SET_UP_PROPERTIES: [(&str, Option<Stone>); 3] =
    [("AE", None), ("AB", Some(Stone::Black)), ("AW", Some(Stone::White))];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub stone: Stone,
    /// None for a pass.
    pub spot: Option<Spot>,
}

/// A property with several values is kept as several of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub name: Box<str>,
    /// Still escaped, so that what is not understood is written back unchanged.
    pub value: Box<str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// The root is its own parent.
    pub(in crate::gomoku) parent: NodeId,
    pub(in crate::gomoku) children: Vec<NodeId>,
    pub(in crate::gomoku) play: Option<Move>,
    pub(in crate::gomoku) properties: Vec<Property>,
}

impl Node {
    pub fn parent(&self) -> NodeId {
        self.parent
    }

    /// The main line comes first.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    pub fn play(&self) -> Option<Move> {
        self.play
    }

    /// A property's values, still escaped.
    pub(in crate::gomoku) fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.properties
            .iter()
            .filter(move |property| *property.name == *name)
            .map(|property| &*property.value)
    }

    /// The value must be escaped already.
    pub(in crate::gomoku) fn add_value(&mut self, name: &str, value: impl Into<Box<str>>) {
        // Most nodes have one value at most, and a list would start with room for four.
        if self.properties.is_empty() {
            self.properties.reserve_exact(1);
        }
        self.properties.push(Property { name: name.into(), value: value.into() });
    }

    pub(in crate::gomoku) fn has_value(&self, name: &str, value: &str) -> bool {
        self.values(name).any(|known| known == value)
    }

    pub(in crate::gomoku) fn remove_value(&mut self, name: &str, value: &str) {
        self.properties.retain(|property| *property.name != *name || *property.value != *value);
    }

    /// Adds lines to its comment. What is there stays exactly as it was written.
    pub(in crate::gomoku) fn append_comment(&mut self, text: &str) {
        match self.properties.iter_mut().rfind(|property| *property.name == *COMMENT) {
            Some(comment) => comment.value = [&*comment.value, "\n", &escape(text)].concat().into(),
            None => self.set_text(COMMENT, text),
        }
    }

    /// Takes out the lines of its comment that begin so. The others stay exactly as they were written.
    pub(in crate::gomoku) fn remove_comment_lines(&mut self, start: &str) {
        self.properties.retain_mut(|property| {
            if *property.name != *COMMENT {
                return true;
            }
            let kept: Vec<&str> =
                property.value.split('\n').filter(|line| !line.starts_with(start)).collect();
            let has_lines = !kept.is_empty();
            property.value = kept.join("\n").into();
            has_lines
        });
    }

    /// Whether it sets up stones or the turn.
    pub(in crate::gomoku) fn changes_position(&self) -> bool {
        self.stated_turn().is_some()
            || SET_UP_PROPERTIES.iter().any(|(name, _)| self.values(name).next().is_some())
    }

    /// A property's values as plain text, one on each line. Empty if the node lacks the property.
    pub fn text(&self, name: &str) -> String {
        self.characters(name).collect()
    }

    /// As `text`, for a reader that may want only the start of it.
    pub fn characters<'a>(&'a self, name: &'a str) -> impl Iterator<Item = char> {
        self.values(name).flat_map(|value| iter::once('\n').chain(unescape(value))).skip(1)
    }

    /// As `text`, trimmed and with spaces for line breaks.
    pub fn single_line(&self, name: &str) -> String {
        self.text(name).trim().replace(char::is_control, " ")
    }

    /// An empty text removes the property.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.properties.retain(|property| *property.name != *name);
        if !text.is_empty() {
            self.add_value(name, escape(text));
        }
    }

    pub fn labels(&self, size: i32) -> impl Iterator<Item = (Spot, impl Iterator<Item = char>)> {
        self.values("LB").filter_map(move |value| {
            let (point, label) = value.split_once(':')?;
            Some((sgf_point::parse(point, size)?, unescape(label)))
        })
    }

    pub(in crate::gomoku) fn add_label(&mut self, spot: Spot, label: &str, size: i32) {
        self.add_value("LB", format!("{}:{}", sgf_point::format(spot, size), escape(label)));
    }

    /// Who is to move after this node, if it says so.
    pub(super) fn stated_turn(&self) -> Option<Stone> {
        match self.values("PL").next()?.trim() {
            "B" | "b" | "1" => Some(Stone::Black),
            "W" | "w" | "2" => Some(Stone::White),
            _ => None,
        }
    }

    /// Adds the properties that set up a starting position.
    pub(super) fn store_set_up(&mut self, start: &Game) {
        for (spot, stone) in start.board().stones() {
            let name = match stone {
                Stone::Black => "AB",
                Stone::White => "AW",
            };
            self.add_value(name, sgf_point::format(spot, start.board().size()));
        }
        match start.to_move() {
            Stone::Black if self.properties.is_empty() => {}
            Stone::Black => self.set_text("PL", "B"),
            Stone::White => self.set_text("PL", "W"),
        }
    }

    /// Puts its set-up stones on a game's board, and returns whether it has any.
    pub(super) fn apply_set_up(&self, game: &mut Game) -> Result<bool, RecordError> {
        let mut has_set_up = false;
        for (name, stone) in SET_UP_PROPERTIES {
            for value in self.values(name).filter(|value| !value.trim().is_empty()) {
                let area = match Area::parse(value, game.board().size()) {
                    Some(area) if area.is_on(game.board()) => area,
                    _ => return Err(RecordError::SetUp(format!("{name}[{value}]"))),
                };
                area.fill(game, stone);
                has_set_up = true;
            }
        }
        Ok(has_set_up)
    }

    /// What counts towards `MAX_VALUES`: the move, each value, and each further point of a set-up rectangle.
    pub(in crate::gomoku) fn value_count(&self) -> usize {
        let mut count = self.properties.len();
        if self.play.is_some() {
            count += 1;
        }
        for (name, _) in SET_UP_PROPERTIES {
            for area in self.values(name).filter_map(|value| Area::parse(value, Board::MAX_SIZE)) {
                count += area.point_count() - 1;
            }
        }
        count
    }
}

/// The value of a set-up property: a point such as `aa`, or a rectangle such as `aa:cc`.
struct Area {
    bottom_left: Spot,
    top_right: Spot,
}

impl Area {
    fn parse(value: &str, size: i32) -> Option<Area> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let from = sgf_point::parse(from, size)?;
        let to = sgf_point::parse(to, size)?;
        Some(Area {
            bottom_left: Spot { x: from.x.min(to.x), y: from.y.min(to.y) },
            top_right: Spot { x: from.x.max(to.x), y: from.y.max(to.y) },
        })
    }

    fn is_on(&self, board: &Board) -> bool {
        board.contains(self.bottom_left) && board.contains(self.top_right)
    }

    fn point_count(&self) -> usize {
        let width = self.top_right.x - self.bottom_left.x + 1;
        let height = self.top_right.y - self.bottom_left.y + 1;
        (width * height) as usize
    }

    fn fill(&self, game: &mut Game, stone: Option<Stone>) {
        for y in self.bottom_left.y..=self.top_right.y {
            for x in self.bottom_left.x..=self.top_right.x {
                game.put(Spot { x, y }, stone);
            }
        }
    }
}

/// Control characters other than line breaks become spaces.
fn escape(text: &str) -> String {
    let text = text.replace(|character: char| character.is_control() && character != '\n', " ");
    text.replace('\\', r"\\").replace(']', r"\]")
}

/// A backslash makes the next character literal, or joins two lines.
fn unescape(value: &str) -> impl Iterator<Item = char> {
    let mut characters = value.chars();
    iter::from_fn(move || {
        loop {
            match characters.next()? {
                '\\' => match characters.next()? {
                    '\n' => {}
                    escaped => return Some(escaped),
                },
                character => return Some(character),
            }
        }
    })
}
