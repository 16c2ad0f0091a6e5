//! Many games, kept compactly so that they can be listed and searched. A game becomes a record only when it is opened.

mod builder;
mod search;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;

pub use builder::Facts;
pub use search::{Continuations, Filter, Found};

use super::record::{COMMENT, GameResult, MAX_NODES, ROOT, Record, RecordError};
use super::rules::opening::{Procedure, STONES_BEFORE_OFFERS};
use super::{Board, MoveError, NamedOpening, OpeningRule, Rule, Spot, Stone, parse_moves};

/// An index into the texts. Each text is kept once, however many games have it.
type TextId = u32;

/// A stone or a pass, in two bytes.
#[derive(Clone, Copy)]
struct Ply(u16);

impl Ply {
    const COORDINATE_BITS: u16 = 5;
    /// As both coordinates. It is off every board.
    const PASS: i32 = (1 << Ply::COORDINATE_BITS) - 1;

    /// The spot must be on the largest board.
    fn new(stone: Stone, spot: Option<Spot>) -> Ply {
        let Spot { x, y } = spot.unwrap_or(Spot { x: Ply::PASS, y: Ply::PASS });
        Ply((((y as u16) << Ply::COORDINATE_BITS | x as u16) << 1) | stone as u16)
    }

    fn stone(self) -> Stone {
        Stone::BOTH[usize::from(self.0 & 1)]
    }

    fn spot(self) -> Option<Spot> {
        let point = i32::from(self.0 >> 1);
        let spot = Spot { x: point & Ply::PASS, y: point >> Ply::COORDINATE_BITS };
        if spot.x == Ply::PASS { None } else { Some(spot) }
    }
}

struct Entry {
    /// Its part of the collection's plies.
    plies: Range<u32>,
    /// So many of them are set-up stones, in no order.
    set_up: u16,
    names: [TextId; 2],
    event: TextId,
    date: TextId,
    round: TextId,
    /// As move text.
    offers: TextId,
    comment: TextId,
    size: u8,
    rule: Option<Rule>,
    opening_rule: OpeningRule,
    opening: Option<NamedOpening>,
    result: Option<GameResult>,
}

pub struct Collection {
    games: Vec<Entry>,
    plies: Vec<Ply>,
    texts: Vec<Box<str>>,
    /// By game, why its moves could not be read. One bad game does not spoil the others.
    faults: HashMap<usize, MoveError>,
    /// If it was made from a record of many games, that record, which has their variations too.
    source: Option<Record>,
}

/// What a list shows of a game.
pub struct Summary<'a> {
    pub names: [&'a str; 2],
    pub event: &'a str,
    pub date: &'a str,
    pub opening: Option<NamedOpening>,
    pub result: Option<GameResult>,
    pub stones: usize,
    /// Its moves could not be read.
    pub is_faulty: bool,
}

impl Collection {
    /// There is at least one.
    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    fn text(&self, id: TextId) -> &str {
        &self.texts[id as usize]
    }

    fn plies_of(&self, game: &Entry) -> &[Ply] {
        &self.plies[game.plies.start as usize..game.plies.end as usize]
    }

    pub fn summary(&self, index: usize) -> Summary<'_> {
        let game = &self.games[index];
        Summary {
            names: game.names.map(|name| self.text(name)),
            event: self.text(game.event),
            date: self.text(game.date),
            opening: game.opening,
            result: game.result,
            stones: self.plies_of(game).iter().filter_map(|ply| ply.spot()).count(),
            is_faulty: self.faults.contains_key(&index),
        }
    }

    pub fn final_board(&self, index: usize) -> Board {
        let game = &self.games[index];
        let mut board = Board::new(game.size.into());
        for ply in self.plies_of(game) {
            if let Some(spot) = ply.spot() {
                board.set(spot, Some(ply.stone()));
            }
        }
        board
    }

    /// Only now are its moves checked against the rules.
    pub fn record(&self, index: usize) -> Result<Record, RecordError> {
        if let Some(source) = &self.source {
            return Ok(source.nth_game(index).alone());
        }
        let in_game = |error| {
            if self.games.len() > 1 { RecordError::InGame(index + 1, Box::new(error)) } else { error }
        };
        if let Some(fault) = self.faults.get(&index) {
            return Err(in_game(RecordError::Move(fault.clone())));
        }
        let game = &self.games[index];
        let moves = Vec::from_iter(self.plies_of(game).iter().map(|ply| ply.spot()));
        let unchecked = || Record::unchecked(game.size.into(), &moves);
        // A foul that nobody claimed lets a game of renju go on.
        let under_its_rule = game.rule.and_then(|rule| unchecked().validated(Some(rule)).ok());
        let mut record =
            under_its_rule.map_or_else(|| unchecked().validated_preferring_renju(), Ok).map_err(in_game)?;
        self.add_facts(game, &mut record);
        Ok(record)
    }

    fn add_facts(&self, game: &Entry, record: &mut Record) {
        for stone in Stone::BOTH {
            record.set_name(stone, self.text(game.names[stone as usize]));
        }
        for (property, text) in
            [("EV", game.event), ("DT", game.date), ("RO", game.round), (COMMENT, game.comment)]
        {
            record.node_mut(ROOT).set_text(property, self.text(text));
        }
        record.set_result(game.result);
        record.set_opening_rule(game.opening_rule);
        record.set_opening(Procedure::new(game.opening_rule).stones());

        let mut offers =
            Vec::from_iter(parse_moves(self.text(game.offers)).filter_map(|written| written.spot));
        if !offers.is_empty() {
            // The files list only the offers that were not kept.
            let kept =
                record.moves().get(STONES_BEFORE_OFFERS).copied().filter(|kept| !offers.contains(kept));
            offers.splice(..0, kept);
            record.set_opening(STONES_BEFORE_OFFERS + 1);
        }
        for offer in offers {
            record.keep_offer(offer);
        }
    }

    /// All its games, as one file's.
    pub fn to_record(&self) -> Result<Record, RecordError> {
        if self.games.len() + self.plies.len() > MAX_NODES {
            return Err(RecordError::TooLarge);
        }
        let mut first = self.record(0)?;
        for index in 1..self.games.len() {
            first.others.push(self.record(index)?);
        }
        Ok(first)
    }
}
