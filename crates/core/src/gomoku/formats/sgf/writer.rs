//! Writes SGF to the standard, in UTF-8. Nothing here is recursive.

use std::collections::HashMap;

use crate::gomoku::Stone;
use crate::gomoku::record::{Move, Node, NodeId, ROOT, Record, sgf_point};

/// The writer begins every game with these, so the reader does not keep them.
pub const GENERATED_PROPERTIES: [&str; 4] = ["FF", "GM", "CA", "SZ"];
/// The writer may add these to a root that lacks them.
pub const OPTIONAL_PROPERTIES: [&str; 2] = ["RU", "RE"];
pub const NODES_PER_LINE: usize = 12;

/// What is still to be written.
enum Pending {
    Node(NodeId),
    Bracket(char),
}

/// Writes the record, and then the other games of its file.
pub fn write(record: &Record) -> String {
    let mut out = String::new();
    write_game(record, &mut out);
    for other in &record.others {
        write_game(other, &mut out);
    }
    out
}

fn write_game(record: &Record, out: &mut String) {
    write_note(&record.note_before, out);
    out.push_str(&format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]", record.size));
    write_node(&completed_root(record), record.size, out);

    let mut stack = Vec::new();
    let mut nodes_written = 0;
    push_children(&record.nodes[ROOT], &mut stack);
    while let Some(pending) = stack.pop() {
        match pending {
            Pending::Bracket(bracket) => out.push(bracket),
            Pending::Node(id) => {
                if nodes_written % NODES_PER_LINE == 0 {
                    out.push('\n');
                }
                nodes_written += 1;
                out.push(';');
                write_node(&record.nodes[id], record.size, out);
                push_children(&record.nodes[id], &mut stack);
            }
        }
    }
    out.push_str(")\n");
    write_note(&record.note_after, out);
}

fn write_note(note: &str, out: &mut String) {
    if !note.is_empty() {
        out.extend([note, "\n"]);
    }
}

/// A copy of the root that states the rule, and the result that the board shows.
fn completed_root(record: &Record) -> Node {
    let mut root = record.nodes[ROOT].clone();
    if root.values("RU").next().is_none() {
        root.set_text("RU", record.rule.name());
    }
    let result = record.result();
    if result != record.stated_result() {
        root.set_result(result);
    }
    root
}

/// Several children are each put in brackets. They are pushed in reverse, so that they are popped in order.
fn push_children(node: &Node, stack: &mut Vec<Pending>) {
    if let [only] = node.children[..] {
        stack.push(Pending::Node(only));
        return;
    }
    for &child in node.children.iter().rev() {
        stack.extend([Pending::Bracket(')'), Pending::Node(child), Pending::Bracket('(')]);
    }
}

fn write_node(node: &Node, size: i32, out: &mut String) {
    if let Some(play) = node.play {
        write_move(play, size, out);
    }

    // A property may occur only once in a node, so its values are gathered where it first occurs.
    let mut gathered: Vec<String> = Vec::new();
    let mut index_by_name = HashMap::new();
    for property in &node.properties {
        let index = *index_by_name.entry(&property.name).or_insert(gathered.len());
        if index == gathered.len() {
            gathered.push(property.name.to_string());
        }
        gathered[index].extend(["[", &property.value, "]"]);
    }
    out.extend(gathered);
}

fn write_move(play: Move, size: i32, out: &mut String) {
    out.push_str(match play.stone {
        Stone::Black => "B[",
        Stone::White => "W[",
    });
    if let Some(spot) = play.spot {
        out.push_str(&sgf_point::format(spot, size));
    }
    out.push(']');
}
