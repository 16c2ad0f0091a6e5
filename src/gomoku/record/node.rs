//! One node of a record: a move, and SGF properties that are kept exactly as they were written.

use super::{NodeId, RecordError};
use crate::gomoku::{Board, Game, Spot, Stone};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// The root is its own.
    pub(in crate::gomoku) parent: NodeId,
    pub(in crate::gomoku) children: Vec<NodeId>,
    pub(in crate::gomoku) play: Option<(Stone, Option<Spot>)>,
    /// A name with one value, still escaped, so that what is not understood is written back unchanged.
    pub(in crate::gomoku) properties: Vec<(Box<str>, Box<str>)>,
}

const SET_UP: [(&str, Option<Stone>); 3] =
    [("AE", None), ("AB", Some(Stone::Black)), ("AW", Some(Stone::White))];

impl Node {
    pub fn parent(&self) -> NodeId {
        self.parent
    }

    /// The main line comes first.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// With no point, it is a pass.
    pub fn play(&self) -> Option<(Stone, Option<Spot>)> {
        self.play
    }

    pub(in crate::gomoku) fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.properties.iter().filter(move |(known, _)| **known == *name).map(|(_, value)| &**value)
    }

    pub fn text(&self, name: &str) -> String {
        self.values(name).map(unescaped).collect::<Vec<_>>().join("\n")
    }

    pub fn line(&self, name: &str) -> String {
        self.text(name).trim().replace(char::is_control, " ")
    }

    /// An empty text removes the property.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.properties.retain(|(known, _)| **known != *name);
        let text = text.replace(|character: char| character.is_control() && character != '\n', " ");
        let escaped = text.replace('\\', r"\\").replace(']', r"\]");
        self.properties.extend((!text.is_empty()).then(|| (name.into(), escaped.into())));
    }

    pub fn labels(&self, size: i32) -> impl Iterator<Item = (Spot, String)> {
        self.values("LB").filter_map(move |value| {
            let (point, label) = value.split_once(':')?;
            Some((spot_from(point, size)?, unescaped(label)))
        })
    }

    pub(in crate::gomoku) fn player(&self) -> Option<Stone> {
        match self.values("PL").next()?.trim() {
            "B" | "b" | "1" => Some(Stone::Black),
            "W" | "w" | "2" => Some(Stone::White),
            _ => None,
        }
    }

    pub(in crate::gomoku) fn set_up(&mut self, start: &Game) {
        for (spot, stone) in start.board().stones() {
            let name = SET_UP[1 + stone as usize].0;
            self.properties.push((name.into(), letters(spot, start.board().size()).into()));
        }
        if !self.properties.is_empty() || start.to_move() == Stone::White {
            self.set_text("PL", ["B", "W"][start.to_move() as usize]);
        }
    }

    /// A rectangle of set-up stones counts as a value for each of its points.
    pub(in crate::gomoku) fn value_count(&self) -> usize {
        let area = |value: &str| {
            let (from, to) = value.split_once(':')?;
            let (from, to) = (spot_from(from, Board::LARGEST)?, spot_from(to, Board::LARGEST)?);
            Some(((from.x.abs_diff(to.x) + 1) * (from.y.abs_diff(to.y) + 1)) as usize)
        };
        let rectangles = SET_UP.into_iter().flat_map(|(name, _)| self.values(name)).filter_map(area);
        usize::from(self.play.is_some())
            + self.properties.len()
            + rectangles.map(|area| area - 1).sum::<usize>()
    }

    /// Puts down its set-up stones, and returns whether it has any. `aa:cc` is a rectangle of them.
    pub(in crate::gomoku) fn arrange(&self, game: &mut Game) -> Result<bool, RecordError> {
        let (size, mut any) = (game.board().size(), false);
        for (name, stone) in SET_UP {
            for value in self.values(name).filter(|value| !value.trim().is_empty()) {
                let (from, to) = value.split_once(':').unwrap_or((value, value));
                let corners = [from, to]
                    .map(|corner| spot_from(corner, size).filter(|&spot| game.board().contains(spot)));
                let [Some(from), Some(to)] = corners else {
                    return Err(RecordError::SetUp(format!("{name}[{value}]")));
                };
                for y in from.y.min(to.y)..=from.y.max(to.y) {
                    (from.x.min(to.x)..=from.x.max(to.x)).for_each(|x| game.put(Spot { x, y }, stone));
                }
                any = true;
            }
        }
        Ok(any)
    }
}

/// A backslash makes the next character plain, or joins two lines.
fn unescaped(value: &str) -> String {
    let (mut characters, mut text) = (value.chars(), String::new());
    while let Some(character) = characters.next() {
        text.extend(if character == '\\' {
            characters.next().filter(|&next| next != '\n')
        } else {
            Some(character)
        });
    }
    text
}

/// SGF's two letters: the column, and the row from the top.
pub fn letters(spot: Spot, size: i32) -> String {
    [spot.x, size - 1 - spot.y].iter().map(|&along| (b'a' + along as u8) as char).collect()
}

pub fn spot_from(letters: &str, size: i32) -> Option<Spot> {
    let along =
        |letter: u8| letter.is_ascii_alphabetic().then(|| i32::from(letter.to_ascii_lowercase() - b'a'));
    let &[column, row] = letters.trim().as_bytes() else { return None };
    Some(Spot { x: along(column)?, y: size - 1 - along(row)? })
}
