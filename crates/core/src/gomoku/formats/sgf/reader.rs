//! Reads SGF as programs really write it, which is often not to the standard. Nothing here is recursive.

use super::notes::{self, find_start, is_blank};
use super::other_games::Suspicion;
use super::writer::{GENERATED_PROPERTIES, OPTIONAL_PROPERTIES};
use crate::gomoku::record::header::{parse_board_size, parse_rule};
use crate::gomoku::record::{
    MAX_NESTING, MAX_NODES, MAX_VALUES, Move, Node, NodeId, ROOT, Record, RecordError, sgf_point,
};
use crate::gomoku::{Board, MoveError, MoveErrorKind, Stone};

const MAX_NAME_LENGTH: usize = 64;
/// Old files write a pass as `tt`, on boards too small to have such a point.
const MAX_SIZE_WITH_TT_PASS: i32 = 19;

/// Returns the first game, with any further ones as its `others`.
pub fn read(source: &str) -> Result<Record, RecordError> {
    let mut reader = Reader::new(source);
    let mut first = reader.next_game()?.ok_or(RecordError::NoGame)?;
    while let Some(game) = reader.next_game()? {
        first.others.push(game);
    }
    Ok(first)
}

/// Fails as `read` would, but holds only one game at a time.
pub fn check(source: &str) -> Result<(), RecordError> {
    let mut reader = Reader::new(source);
    reader.next_game()?.ok_or(RecordError::NoGame)?;
    while reader.next_game()?.is_some() {}
    Ok(())
}

struct Reader<'a> {
    source: &'a str,
    offset: usize,
    games_read: usize,
    // The counts are of all the file's games.
    nodes: usize,
    values_read: usize,
    values_to_write: usize,
}

/// A game that is being read.
struct PartialGame<'a> {
    record: Record,
    current: NodeId,
    semicolons: usize,
    /// A point cannot be parsed until the board's size is known.
    moves: Vec<UnparsedMove<'a>>,
}

struct UnparsedMove<'a> {
    node: NodeId,
    stone: Stone,
    point: &'a str,
}

impl<'a> Reader<'a> {
    fn new(source: &'a str) -> Reader<'a> {
        Reader { source, offset: 0, games_read: 0, nodes: 0, values_read: 0, values_to_write: 0 }
    }

    /// With the note before it, and the one after it if it is the last.
    fn next_game(&mut self) -> Result<Option<Record>, RecordError> {
        let Some(start) = find_start(self.rest()) else { return Ok(None) };
        let note_before = self.read_note(start)?;
        self.offset += 1;
        let mut game = match self.read_game() {
            Ok(game) => Record { note_before, ..game },
            Err(error) if self.games_read == 0 || error == RecordError::TooLarge => return Err(error),
            Err(error) => return Err(RecordError::InGame(self.games_read + 1, Box::new(error))),
        };
        self.games_read += 1;
        if find_start(self.rest()).is_none() {
            game.note_after = self.read_note(self.rest().len())?;
        }
        Ok(Some(game))
    }

    fn rest(&self) -> &'a str {
        &self.source[self.offset..]
    }

    /// Skips white space, and returns the next byte without consuming it.
    fn peek(&mut self) -> Result<u8, RecordError> {
        let rest = self.rest().trim_start_matches(is_blank);
        self.offset = self.source.len() - rest.len();
        rest.bytes().next().ok_or(RecordError::CutOff)
    }

    fn read_note(&mut self, length: usize) -> Result<String, RecordError> {
        let note = &self.rest()[..length];
        if notes::is_torn_from_game(note, self.games_read > 0) {
            let blank_length = note.len() - note.trim_start().len();
            let (line, text) = self.line_at(self.offset + blank_length);
            return Err(RecordError::OutsideGame(line, text));
        }
        self.offset += length;
        Ok(notes::trimmed(note))
    }

    /// Reads from just after a game's opening bracket up to its closing one.
    fn read_game(&mut self) -> Result<Record, RecordError> {
        let record = Record::empty(Board::DEFAULT_SIZE);
        let mut game = PartialGame { record, current: ROOT, semicolons: 0, moves: Vec::new() };
        let mut forks = Vec::new();
        loop {
            match self.peek()? {
                b'(' if forks.len() >= MAX_NESTING => return Err(RecordError::TooDeep),
                b'(' => forks.push(game.current),
                b')' => match forks.pop() {
                    Some(fork) => game.current = fork,
                    None => break,
                },
                b';' => {
                    game.semicolons += 1;
                    // The first semicolon begins the root, which is there already.
                    if game.semicolons > 1 {
                        self.add_node(&mut game)?;
                    }
                }
                _ => {
                    self.read_property(&mut game)?;
                    continue;
                }
            }
            self.offset += 1;
        }

        self.offset += 1;
        // This counts the root.
        self.count_node()?;
        self.check_written_size(&game.record)?;
        game.finish()
    }

    fn read_property(&mut self, game: &mut PartialGame<'a>) -> Result<(), RecordError> {
        let start = self.offset;
        let name = self.read_name();
        let values = if name.is_empty() { Vec::new() } else { self.read_values()? };
        if values.is_empty() {
            let (line, text) = self.line_at(start);
            return Err(RecordError::Unexpected(line, text));
        }

        // `QPR` and `QSLW` are Gomoku Quest's. The first lists the opening's moves, in turn from Black.
        match normalize_name(name).as_str() {
            "B" => self.add_moves(game, Stone::Black, &values),
            "W" | "QSLW" => self.add_moves(game, Stone::White, &values),
            "QPR" => self.add_moves_in_turn(game, &values),
            name => {
                game.add_property(name, &values);
                Ok(())
            }
        }
    }

    fn read_name(&mut self) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().take(MAX_NAME_LENGTH).take_while(u8::is_ascii_alphanumeric).count();
        self.offset += length;
        &rest[..length]
    }

    /// The values are returned without their brackets, and still escaped.
    fn read_values(&mut self) -> Result<Vec<&'a str>, RecordError> {
        let mut values = Vec::new();
        while self.peek()? == b'[' {
            self.offset += 1;
            let length = find_value_end(self.rest()).ok_or(RecordError::CutOff)?;
            values.push(&self.rest()[..length]);
            self.offset += length + 1;

            self.values_read += 1;
            if self.values_read > MAX_VALUES {
                return Err(RecordError::TooLarge);
            }
        }
        Ok(values)
    }

    /// The number of the line at an offset, and the rest of that line.
    fn line_at(&self, offset: usize) -> (usize, String) {
        let (before, rest) = self.source.split_at(offset);
        let line = before.matches('\n').count() + 1;
        (line, rest.lines().next().unwrap_or_default().to_owned())
    }

    fn add_moves(
        &mut self,
        game: &mut PartialGame<'a>,
        stone: Stone,
        points: &[&'a str],
    ) -> Result<(), RecordError> {
        for point in points {
            self.add_move(game, stone, point)?;
        }
        Ok(())
    }

    fn add_moves_in_turn(
        &mut self,
        game: &mut PartialGame<'a>,
        lists: &[&'a str],
    ) -> Result<(), RecordError> {
        let mut stone = Stone::Black;
        for point in lists.iter().flat_map(|list| list.split(',')) {
            self.add_move(game, stone, point)?;
            stone = stone.other();
        }
        game.record.set_opening(game.moves.len());
        Ok(())
    }

    fn add_move(
        &mut self,
        game: &mut PartialGame<'a>,
        stone: Stone,
        point: &'a str,
    ) -> Result<(), RecordError> {
        // Some programs put no semicolon between moves.
        if game.current == ROOT || game.record.nodes[game.current].play.is_some() {
            self.add_node(game)?;
        }
        game.record.nodes[game.current].play = Some(Move { stone, spot: None });
        game.moves.push(UnparsedMove { node: game.current, stone, point });
        Ok(())
    }

    fn add_node(&mut self, game: &mut PartialGame) -> Result<(), RecordError> {
        self.count_node()?;
        game.current = game.record.add_child(game.current, None);
        Ok(())
    }

    fn count_node(&mut self) -> Result<(), RecordError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(RecordError::TooLarge) } else { Ok(()) }
    }

    /// Applies the limits to the game as the writer would write it, so that it can be saved and read again.
    fn check_written_size(&mut self, record: &Record) -> Result<(), RecordError> {
        let header = GENERATED_PROPERTIES.into_iter().chain(OPTIONAL_PROPERTIES);
        let added = header.filter(|name| record.nodes[ROOT].values(name).next().is_none()).count();
        self.values_to_write += added + record.nodes.iter().map(Node::value_count).sum::<usize>();

        if self.values_to_write > MAX_VALUES {
            Err(RecordError::TooLarge)
        } else if nesting(record) > MAX_NESTING {
            Err(RecordError::TooDeep)
        } else {
            Ok(())
        }
    }
}

impl PartialGame<'_> {
    fn add_property(&mut self, name: &str, values: &[&str]) {
        // Where moves are written into the root, what follows them is still the header, except for a comment.
        let node = if self.semicolons == 1 && name != "C" { ROOT } else { self.current };
        let node = &mut self.record.nodes[node];
        for &value in values {
            node.add_value(name, value);
        }
    }

    fn finish(self) -> Result<Record, RecordError> {
        let points: Vec<_> = self.moves.iter().map(|unparsed| unparsed.point).collect();
        Suspicion::of(&self.record, &points).judge(self.into_gomoku())
    }

    /// Reads the size and the rule from the header, parses the moves and checks that they are legal.
    fn into_gomoku(self) -> Result<Record, RecordError> {
        let mut record = self.record;
        if let Some(size) = record.nodes[ROOT].values("SZ").next() {
            record.size = parse_board_size(size)?;
        }
        for UnparsedMove { node, stone, point } in self.moves {
            if is_pass(point, record.size) {
                continue;
            }
            let Some(spot) = sgf_point::parse(point, record.size) else {
                return Err(RecordError::Move(MoveError {
                    number: record.move_number(node),
                    written: point.to_owned(),
                    kind: MoveErrorKind::NotAMove,
                }));
            };
            record.nodes[node].play = Some(Move { stone, spot: Some(spot) });
        }

        let root = &mut record.nodes[ROOT];
        let rule = parse_rule(&root.text("RU"));
        root.properties.retain(|property| !GENERATED_PROPERTIES.contains(&&*property.name));
        record.validated(rule)
    }
}

/// The offset of the first `]` that is not escaped.
fn find_value_end(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b']' => return Some(offset),
            _ => {}
        }
    }
    None
}

/// Old files spell names out, as in `AddBlack`, where only the capitals count. Others use no capitals at all.
fn normalize_name(name: &str) -> String {
    if name.contains(|letter: char| letter.is_ascii_uppercase()) {
        name.replace(|letter: char| letter.is_ascii_lowercase(), "")
    } else {
        name.to_ascii_uppercase()
    }
}

fn is_pass(point: &str, size: i32) -> bool {
    let point = point.trim_matches(is_blank);
    point.is_empty() || point.eq_ignore_ascii_case("pass") || (point == "tt" && size <= MAX_SIZE_WITH_TT_PASS)
}

/// The most forks on any line. A file may nest less deeply, by going on after a variation without a bracket.
fn nesting(record: &Record) -> usize {
    let mut depths = vec![0; record.nodes.len()];
    // A node always comes after its parent.
    for (id, node) in record.nodes.iter().enumerate().skip(1) {
        depths[id] = depths[node.parent];
        if record.nodes[node.parent].children.len() > 1 {
            depths[id] += 1;
        }
    }
    depths.into_iter().max().unwrap_or(0)
}
