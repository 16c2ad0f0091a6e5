//! Making a collection, from a database's games or from a record's.

use std::collections::HashMap;

use super::{Collection, Entry, Ply, TextId};
use crate::gomoku::record::{GameResult, MAX_GAMES, ROOT, Record, RecordError};
use crate::gomoku::{
    Board, IllegalMove, MoveError, MoveErrorKind, NamedOpening, OpeningRule, Rule, Spot, Stone, format_moves,
};

/// The databases know no other board.
const SIZE: i32 = 15;
/// With a pass before each stone, a game is surely over by then.
const MAX_PLIES: usize = 2 * (SIZE * SIZE) as usize;

/// What a file says of a game, besides its moves.
#[derive(Default)]
pub struct Facts<'a> {
    pub names: [&'a str; 2],
    pub event: &'a str,
    pub date: &'a str,
    pub round: &'a str,
    pub rule: Option<Rule>,
    pub opening_rule: OpeningRule,
    pub result: Option<GameResult>,
    pub offers: Vec<Spot>,
    /// In the file's own notation, which no source explains. It is kept in the comment.
    pub swaps: &'a str,
    pub comment: &'a str,
}

#[derive(Default)]
pub struct Builder {
    games: Vec<Entry>,
    plies: Vec<Ply>,
    text_ids: HashMap<Box<str>, TextId>,
    faults: HashMap<usize, MoveError>,
}

impl Collection {
    pub(in crate::gomoku) fn builder() -> Builder {
        Builder::default()
    }

    /// Of the main lines of a record's games. Set-up stones stand before their first moves.
    pub fn of_record(file: &Record) -> Collection {
        let mut builder = Builder::default();
        for record in (0..file.game_count()).map(|index| file.nth_game(index)) {
            let first_ply = builder.plies.len();
            let game = record.game();
            let start = game.start();
            let moves = game.moves().iter().filter_map(|&spot| Some((spot, game.board().get(spot)?)));
            builder
                .plies
                .extend(start.board().stones().chain(moves).map(|(spot, stone)| Ply::new(stone, Some(spot))));

            let [black, white] = Stone::BOTH.map(|stone| record.name(stone));
            let [event, date] = ["EV", "DT"].map(|property| record.node(ROOT).single_line(property));
            let result = GameResult::from_game(&game).or(record.stated_result());
            let facts =
                Facts { names: [&black, &white], event: &event, date: &date, result, ..Facts::default() };
            let set_up = start.board().stones().count();
            builder.add_entry(&facts, first_ply, set_up, game.board().size(), NamedOpening::of(&game));
        }
        builder.into_collection(Some(file.clone()))
    }
}

impl Builder {
    /// `moves` are in turn from Black, and None is a pass. A game with a bad move is listed, but cannot be opened.
    pub fn add(
        &mut self,
        facts: &Facts,
        moves: Result<Vec<Option<Spot>>, MoveError>,
    ) -> Result<(), RecordError> {
        if self.games.len() == MAX_GAMES {
            return Err(RecordError::TooManyGames);
        }
        let moves = moves.and_then(checked).unwrap_or_else(|fault| {
            self.faults.insert(self.games.len(), fault);
            Vec::new()
        });
        let opening = match moves[..] {
            [Some(first), Some(second), Some(third), ..] => {
                NamedOpening::of_moves([first, second, third], SIZE)
            }
            _ => None,
        };
        let first_ply = self.plies.len();
        self.plies.extend(Stone::BOTH.iter().cycle().zip(moves).map(|(&stone, spot)| Ply::new(stone, spot)));
        self.add_entry(facts, first_ply, 0, SIZE, opening);
        Ok(())
    }

    fn add_entry(
        &mut self,
        facts: &Facts,
        first_ply: usize,
        set_up: usize,
        size: i32,
        opening: Option<NamedOpening>,
    ) {
        let swaps = if facts.swaps.trim_matches('-').is_empty() {
            String::new()
        } else {
            format!("swap: {}", facts.swaps)
        };
        let offers = Vec::from_iter(facts.offers.iter().copied().filter(|&spot| is_on_board(spot)));
        let entry = Entry {
            plies: first_ply as u32..self.plies.len() as u32,
            set_up: set_up as u16,
            names: facts.names.map(|name| self.line_id(name)),
            event: self.line_id(facts.event),
            date: self.line_id(facts.date),
            round: self.line_id(facts.round),
            offers: self.text_id(&format_moves(&offers)),
            comment: self.text_id(&format!("{}\n{swaps}", facts.comment.replace('\r', ""))),
            size: size as u8,
            rule: facts.rule,
            opening_rule: facts.opening_rule,
            opening,
            result: facts.result,
        };
        self.games.push(entry);
    }

    /// For a text that is shown on one line.
    fn line_id(&mut self, text: &str) -> TextId {
        self.text_id(&text.replace(char::is_control, " "))
    }

    fn text_id(&mut self, text: &str) -> TextId {
        let text = text.trim();
        if let Some(&id) = self.text_ids.get(text) {
            return id;
        }
        let id = self.text_ids.len() as TextId;
        self.text_ids.insert(text.into(), id);
        id
    }

    pub fn finish(self) -> Result<Collection, RecordError> {
        if self.games.is_empty() { Err(RecordError::NoGame) } else { Ok(self.into_collection(None)) }
    }

    fn into_collection(mut self, source: Option<Record>) -> Collection {
        let mut texts = vec![Box::default(); self.text_ids.len()];
        for (text, id) in self.text_ids {
            texts[id as usize] = text;
        }
        self.games.shrink_to_fit();
        self.plies.shrink_to_fit();
        Collection { games: self.games, plies: self.plies, texts, faults: self.faults, source }
    }
}

fn is_on_board(spot: Spot) -> bool {
    (0..SIZE).contains(&spot.x) && (0..SIZE).contains(&spot.y)
}

/// The search relies on each stone's having a point of its own.
fn checked(moves: Vec<Option<Spot>>) -> Result<Vec<Option<Spot>>, MoveError> {
    let mut board = Board::new(SIZE);
    for (number, &spot) in (1..).zip(&moves) {
        if number > MAX_PLIES {
            let written = spot.map_or("pass".to_owned(), |spot| spot.to_string());
            return Err(MoveError { number, written, kind: MoveErrorKind::Illegal(IllegalMove::GameOver) });
        }
        let Some(spot) = spot else { continue };
        if !board.is_free(spot) {
            let illegal = if is_on_board(spot) { IllegalMove::Occupied } else { IllegalMove::OffBoard };
            return Err(MoveError {
                number,
                written: spot.to_string(),
                kind: MoveErrorKind::Illegal(illegal),
            });
        }
        board.set(spot, Some(Stone::Black));
    }
    Ok(moves)
}
