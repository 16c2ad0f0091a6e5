//! SGF, read as programs really write it and written to the standard.

use std::collections::HashMap;

use crate::gomoku::record::header::{board_size, rule_named};
use crate::gomoku::record::node::{letters, spot_from};
use crate::gomoku::record::{MOST_NESTING, MOST_NODES, MOST_VALUES, Node, NodeId, ROOT, Record, RecordError};
use crate::gomoku::{Board, MoveError, MoveFault, Stone};

/// The writer gives these afresh.
const REWRITTEN: [&str; 4] = ["FF", "GM", "CA", "SZ"];

/// Where the first game begins. Mail and forums put words before it.
pub fn start(source: &str) -> Option<usize> {
    source.match_indices('(').map(|(at, _)| at).find(|at| source[at + 1..].trim_start().starts_with(';'))
}

pub fn read(source: &str) -> Result<Record, RecordError> {
    let mut reader = Reader { source, at: 0, nodes: 0, values: 0, values_to_write: 0 };
    let mut games = Vec::new();
    while let Some(skipped) = start(&source[reader.at..]) {
        reader.at += skipped + 1;
        let number = games.len() + 1;
        games.push(reader.game().map_err(|error| match error {
            RecordError::TooLarge => error,
            _ if number == 1 => error,
            _ => RecordError::InGame(number, error.into()),
        })?);
    }
    let mut games = games.into_iter();
    let first = games.next().ok_or(RecordError::NoGame)?;
    Ok(Record { others: games.collect(), ..first })
}

struct Reader<'a> {
    source: &'a str,
    at: usize,
    /// In all the file's games.
    nodes: usize,
    values: usize,
    values_to_write: usize,
}

impl<'a> Reader<'a> {
    fn peek(&mut self) -> Result<u8, RecordError> {
        let rest = self.source[self.at..].trim_start();
        self.at = self.source.len() - rest.len();
        rest.bytes().next().ok_or(RecordError::CutOff)
    }

    /// Reads on from a game's opening bracket, with no recursion.
    fn game(&mut self) -> Result<Record, RecordError> {
        // Points cannot be read until the size is known, so moves wait as they were written.
        let (mut record, mut moves) = (Record::empty(Board::USUAL), Vec::new());
        let (mut node, mut forks, mut semicolons) = (ROOT, Vec::new(), 0);
        loop {
            match self.peek()? {
                b'(' if forks.len() >= MOST_NESTING => return Err(RecordError::TooDeep),
                b'(' => forks.push(node),
                b')' if forks.is_empty() => break,
                b')' => node = forks.pop().unwrap_or(ROOT),
                b';' => {
                    semicolons += 1;
                    node = if semicolons == 1 { ROOT } else { self.add(&mut record, node)? };
                }
                _ => {
                    let (name, values) = self.property()?;
                    let played: Vec<_> = match name.as_str() {
                        "B" => values.iter().map(|&value| (Stone::Black, value)).collect(),
                        "W" | "QSLW" => values.iter().map(|&value| (Stone::White, value)).collect(),
                        // Gomoku Quest's opening, in turn from Black.
                        "QPR" => Stone::BOTH
                            .into_iter()
                            .cycle()
                            .zip(values.iter().flat_map(|list| list.split(',')))
                            .take(MOST_NODES + 1)
                            .collect(),
                        _ => {
                            let owner = if semicolons == 1 && name != "C" { ROOT } else { node };
                            let named = values.iter().map(|&value| (name.as_str().into(), value.into()));
                            record.nodes[owner].properties.extend(named);
                            continue;
                        }
                    };
                    // Some programs put no semicolon between moves.
                    for (stone, point) in played {
                        if node == ROOT || record.nodes[node].play.is_some() {
                            node = self.add(&mut record, node)?;
                        }
                        record.nodes[node].play = Some((stone, None));
                        moves.push((node, stone, point));
                    }
                    continue;
                }
            }
            self.at += 1;
        }
        self.count_node()?;
        self.measure(&record)?;
        finish(record, &moves)
    }

    /// Holds a game to the limits as the writer would put it, so that what is read can be saved and read again.
    fn measure(&mut self, record: &Record) -> Result<(), RecordError> {
        let is_missing = |name: &&str| record.nodes[ROOT].values(name).next().is_none();
        let added = REWRITTEN.into_iter().chain(["RU", "RE"]).filter(is_missing).count();
        self.values_to_write += added + record.nodes.iter().map(Node::value_count).sum::<usize>();
        if self.values_to_write > MOST_VALUES {
            Err(RecordError::TooLarge)
        } else if fork_depth(record) > MOST_NESTING {
            Err(RecordError::TooDeep)
        } else {
            Ok(())
        }
    }

    fn count_node(&mut self) -> Result<(), RecordError> {
        self.nodes += 1;
        if self.nodes > MOST_NODES { Err(RecordError::TooLarge) } else { Ok(()) }
    }

    fn add(&mut self, record: &mut Record, parent: NodeId) -> Result<NodeId, RecordError> {
        self.count_node().map(|()| record.add(parent, None))
    }

    fn property(&mut self) -> Result<(String, Vec<&'a str>), RecordError> {
        const LONGEST_NAME: usize = 64;
        let (source, first, mut values) = (self.source, self.at, Vec::new());
        self.at += source[first..].bytes().take(LONGEST_NAME).take_while(u8::is_ascii_alphanumeric).count();
        let written = &source[first..self.at];
        while !written.is_empty() && self.peek()? == b'[' {
            let (start, mut escaped) = (self.at + 1, false);
            let is_end = |byte| {
                let is_plain = escaped;
                escaped = !is_plain && byte == b'\\';
                !is_plain && byte == b']'
            };
            self.at = start + source[start..].bytes().position(is_end).ok_or(RecordError::CutOff)? + 1;
            values.push(&source[start..self.at - 1]);
            self.values += 1;
            if self.values > MOST_VALUES {
                return Err(RecordError::TooLarge);
            }
        }
        if values.is_empty() {
            let found = source[first..].lines().next().unwrap_or_default();
            return Err(RecordError::Unexpected(source[..first].matches('\n').count() + 1, found.to_owned()));
        }
        // Old files spell names out, as in `AddBlack`; only the capitals count.
        let name = match written.contains(|letter: char| letter.is_ascii_uppercase()) {
            true => written.replace(|letter: char| letter.is_ascii_lowercase(), ""),
            false => written.to_ascii_uppercase(),
        };
        Ok((name, values))
    }
}

/// The most forks on any line. A file may show fewer, by going on after a variation with no bracket.
fn fork_depth(record: &Record) -> usize {
    let mut depths = vec![0; record.nodes.len()];
    // A node always comes after its parent.
    for (id, node) in record.nodes.iter().enumerate().skip(1) {
        depths[id] = depths[node.parent] + usize::from(record.nodes[node.parent].children.len() > 1);
    }
    depths.into_iter().max().unwrap_or(0)
}

fn finish(mut record: Record, moves: &[(NodeId, Stone, &str)]) -> Result<Record, RecordError> {
    let size = record.nodes[ROOT].values("SZ").next().map_or(Ok(Board::USUAL), board_size)?;
    for &(node, stone, point) in moves {
        let is_pass = point.trim().is_empty() || point.trim() == "tt" && size < 20;
        let spot = spot_from(point, size).filter(|_| !is_pass);
        if !is_pass && spot.is_none() {
            return Err(RecordError::Move(MoveError {
                number: record.move_number(node),
                written: point.to_owned(),
                fault: MoveFault::NotAMove,
            }));
        }
        record.nodes[node].play = Some((stone, spot));
    }
    let rule = rule_named(&record.nodes[ROOT].text("RU"));
    record.nodes[ROOT].properties.retain(|(name, _)| !REWRITTEN.contains(&&**name));
    Record { size, ..record }.checked(rule)
}

pub fn write(record: &Record) -> String {
    let mut out = String::new();
    [record].into_iter().chain(&record.others).for_each(|game| write_game(game, &mut out));
    out
}

fn write_game(record: &Record, out: &mut String) {
    enum Step {
        Node(NodeId),
        Mark(&'static str),
    }
    let mut head = Record { nodes: vec![record.nodes[ROOT].clone()], ..Record::empty(record.size) };
    if head.nodes[ROOT].values("RU").next().is_none() {
        head.nodes[ROOT].set_text("RU", record.rule.name());
    }
    if record.ending() != record.stated_ending() {
        head.set_ending(record.ending(), false);
    }
    out.push_str(&format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]", record.size));
    let (mut steps, mut written) = (vec![Step::Mark(")\n"), Step::Node(ROOT)], 0);
    while let Some(step) = steps.pop() {
        let node = match step {
            Step::Mark(mark) => {
                out.push_str(mark);
                continue;
            }
            Step::Node(ROOT) => &head.nodes[ROOT],
            Step::Node(node) => {
                out.push_str(if written % 12 == 0 { "\n;" } else { ";" });
                written += 1;
                &record.nodes[node]
            }
        };
        write_node(node, record.size, out);
        match node.children[..] {
            [only] => steps.push(Step::Node(only)),
            _ => steps.extend(
                node.children
                    .iter()
                    .rev()
                    .flat_map(|&child| [Step::Mark(")"), Step::Node(child), Step::Mark("(")]),
            ),
        }
    }
}

/// A property may stand only once in a node, so its values are gathered.
fn write_node(node: &Node, size: i32, out: &mut String) {
    if let Some((stone, spot)) = node.play {
        let point = spot.map(|spot| letters(spot, size)).unwrap_or_default();
        out.extend([["B[", "W["][stone as usize], &point, "]"]);
    }
    let (mut places, mut gathered) = (HashMap::new(), Vec::<String>::new());
    for (name, value) in &node.properties {
        let place = *places.entry(name).or_insert(gathered.len());
        gathered.extend((place == gathered.len()).then(|| name.to_string()));
        gathered[place].extend(["[", value, "]"]);
    }
    out.extend(gathered);
}
