//! What a record keeps of its opening. SGF has no properties for this, so they are our own.
//!
//! Calls and offers belong to the node of the move that they follow, so they stay true when the tree is edited.

use std::fmt;

use super::header::{RULE, opening_of_rule};
use super::node::{Node, NodeId, ROOT};
use super::sgf_point;
use super::tree::Record;
use crate::gomoku::rules::opening::{MadeCall, Procedure, STONES_BEFORE_OFFERS};
use crate::gomoku::{Call, NamedOpening, OpeningRule, Spot};

const LENGTH: &str = "OPN";
const OPENING_RULE: &str = "OPR";
const CALLS: &str = "OPC";
pub(super) const OFFERS: &str = "OPF";
/// No call comes later.
const MAX_STONES: usize = 5;
/// After one move. A file may have any number.
const MAX_CALLS: usize = 5;

/// A call as a record keeps it, which needs no knowledge of the rule to be understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptCall {
    Swap,
    Stay,
    AddTwo,
    Fifths(usize),
}

impl KeptCall {
    fn parse(value: &str) -> Option<KeptCall> {
        match value {
            "swap" => Some(KeptCall::Swap),
            "stay" => Some(KeptCall::Stay),
            "two" => Some(KeptCall::AddTwo),
            _ => value.strip_prefix("fifths-")?.parse().ok().map(KeptCall::Fifths),
        }
    }
}

impl fmt::Display for KeptCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            KeptCall::Swap => f.write_str("swap"),
            KeptCall::Stay => f.write_str("stay"),
            KeptCall::AddTwo => f.write_str("two"),
            KeptCall::Fifths(count) => write!(f, "fifths-{count}"),
        }
    }
}

impl Node {
    /// Those that were made after its move.
    pub fn calls(&self) -> impl Iterator<Item = KeptCall> {
        self.values(CALLS).filter_map(KeptCall::parse).take(MAX_CALLS)
    }
}

impl Record {
    /// How many of the first moves were laid down as an opening, and not chosen to win.
    pub fn opening(&self) -> usize {
        let root = &self.nodes[ROOT];
        root.single_line(LENGTH).parse().unwrap_or_else(|_| opening_of_rule(&root.text(RULE)))
    }

    pub fn set_opening(&mut self, moves: usize) {
        let text = if moves > 0 { moves.to_string() } else { String::new() };
        self.nodes[ROOT].set_text(LENGTH, &text);
    }

    pub fn opening_rule(&self) -> Option<OpeningRule> {
        OpeningRule::from_id(&self.nodes[ROOT].single_line(OPENING_RULE))
    }

    pub(in crate::gomoku) fn set_opening_rule(&mut self, rule: OpeningRule) {
        self.nodes[ROOT].set_text(OPENING_RULE, if rule == OpeningRule::Free { "" } else { rule.id() });
    }

    /// That of the main line.
    pub fn named_opening(&self) -> Option<NamedOpening> {
        NamedOpening::of(&self.game_at(self.node_of_move(3)?))
    }

    /// The fifth moves that were offered after a node's move.
    pub fn offers(&self, node: NodeId) -> Vec<Spot> {
        let points = self.nodes[node].values(OFFERS).filter_map(|value| sgf_point::parse(value, self.size));
        let on_board = 0..self.size;
        let spots = points.filter(|spot| on_board.contains(&spot.x) && on_board.contains(&spot.y));
        spots.take((self.size * self.size) as usize).collect()
    }

    /// The main line must have the moves that the procedure was followed with.
    pub fn keep_procedure(&mut self, procedure: &Procedure) {
        self.set_opening(procedure.stones());
        self.set_opening_rule(procedure.rule());
        for made @ MadeCall { call, stones, .. } in procedure.history() {
            match call {
                Call::Take(_) if made.is_swap() => self.keep_call(stones, KeptCall::Swap),
                Call::Take(_) => self.keep_call(stones, KeptCall::Stay),
                Call::AddTwo => self.keep_call(stones, KeptCall::AddTwo),
                Call::Fifths(count) => self.keep_call(stones, KeptCall::Fifths(count)),
                Call::Offer(spot) => self.keep_offer(spot),
            }
        }
    }

    /// After so many moves of the main line.
    pub(in crate::gomoku) fn keep_call(&mut self, moves: usize, call: KeptCall) {
        if let Some(node) = self.node_of_move(moves) {
            self.nodes[node].add_value(CALLS, call.to_string());
        }
    }

    pub(in crate::gomoku) fn keep_offer(&mut self, spot: Spot) {
        if let Some(node) = self.node_of_move(STONES_BEFORE_OFFERS) {
            let point = sgf_point::format(spot, self.size);
            self.nodes[node].add_value(OFFERS, point);
        }
    }

    /// Both main lines must be the same. An undo may have changed the calls.
    pub(super) fn copy_opening_from(&mut self, other: &Record) {
        for name in [LENGTH, OPENING_RULE] {
            self.nodes[ROOT].set_text(name, &other.nodes[ROOT].text(name));
        }
        for number in 1..=MAX_STONES {
            let (Some(node), Some(source)) = (self.node_of_move(number), other.node_of_move(number)) else {
                break;
            };
            for name in [CALLS, OFFERS] {
                self.nodes[node].set_text(name, "");
                for value in other.nodes[source].values(name) {
                    self.nodes[node].add_value(name, value);
                }
            }
        }
    }

    /// On the main line, counted from 1.
    pub fn node_of_move(&self, number: usize) -> Option<NodeId> {
        let main_line = std::iter::successors(Some(ROOT), |&node| self.nodes[node].children.first().copied());
        main_line.filter(|&node| self.nodes[node].play.is_some()).nth(number.checked_sub(1)?)
    }
}
