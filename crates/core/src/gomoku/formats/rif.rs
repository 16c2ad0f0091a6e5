//! RenjuNet's database, `.rif`: XML that lists rules, players and tournaments, and then games that name them by id.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::decode::is_blank;
use crate::gomoku::collection::{Collection, Facts};
use crate::gomoku::record::header::parse_rule;
use crate::gomoku::record::{GameResult, RecordError};
use crate::gomoku::{MoveError, MoveErrorKind, OpeningRule, Rule, Spot, Stone, parse_moves};

/// Needs only the start of a text.
pub fn is_likely(source: &str) -> bool {
    let lists = ["<games", "<players", "<countries", "<rules"];
    source.trim_start_matches(is_blank).starts_with('<')
        && source
            .split_once("<database")
            .is_some_and(|(_, rest)| lists.iter().any(|list| rest.contains(list)))
}

/// An element's attributes, by their names.
struct Attributes(Vec<(String, String)>);

impl Attributes {
    fn of(element: &BytesStart) -> Attributes {
        let mut attributes = element.attributes();
        let pairs = attributes
            .with_checks(false)
            .flatten()
            .map(|attribute| (attribute.key.0.to_owned(), plain_text(&attribute.value)));
        Attributes(pairs.collect())
    }

    /// Empty if there is none.
    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }
}

/// A game whose closing tag is still to come.
struct OpenGame {
    attributes: Attributes,
    moves: String,
    info: String,
}

/// What games refer to, by id.
#[derive(Default)]
struct Lists {
    rules: HashMap<String, Attributes>,
    players: HashMap<String, String>,
    tournaments: HashMap<String, Attributes>,
}

pub fn read(source: &str) -> Result<Collection, RecordError> {
    let mut reader = Reader::from_str(source);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let fault = |reader: &Reader<&[u8]>, error: quick_xml::Error| match error {
        _ if reader.buffer_position() as usize >= source.len()
            && !source.trim_end().ends_with("</database>") =>
        {
            RecordError::CutOff
        }
        error => {
            let before = &source.as_bytes()[..source.len().min(reader.error_position() as usize)];
            RecordError::NotXml(1 + before.iter().filter(|&&byte| byte == b'\n').count(), error.to_string())
        }
    };

    let mut collection = Collection::builder();
    let mut lists = Lists::default();
    let mut game: Option<OpenGame> = None;
    let mut is_closed = false;
    loop {
        match reader.read_event().map_err(|error| fault(&reader, error))? {
            Event::Start(element) => match (element.name().0, &mut game) {
                ("game", _) => {
                    game = Some(OpenGame {
                        attributes: Attributes::of(&element),
                        moves: String::new(),
                        info: String::new(),
                    })
                }
                (name @ ("move" | "info"), Some(game)) => {
                    let span = reader.read_to_end(element.name()).map_err(|error| fault(&reader, error))?;
                    let text =
                        plain_text(source.get(span.start as usize..span.end as usize).unwrap_or_default());
                    *(if name == "move" { &mut game.moves } else { &mut game.info }) = text;
                }
                _ => lists.add(&element),
            },
            Event::End(element) if element.name().0 == "game" => {
                if let Some(game) = game.take() {
                    collection.add(&lists.facts(&game), parse_game(&game.moves))?;
                }
            }
            Event::End(element) => is_closed = element.name().0 == "database",
            Event::Eof if is_closed => return collection.finish(),
            Event::Eof => return Err(RecordError::CutOff),
            _ => {}
        }
    }
}

impl Lists {
    fn add(&mut self, element: &BytesStart) {
        let attributes = Attributes::of(element);
        let id = attributes.get("id").to_owned();
        match element.name().0 {
            "rule" => _ = self.rules.insert(id, attributes),
            "tournament" => _ = self.tournaments.insert(id, attributes),
            "player" => {
                _ = self.players.insert(id, [attributes.get("name"), attributes.get("surname")].join(" "))
            }
            _ => {}
        }
    }

    fn facts<'a>(&'a self, game: &'a OpenGame) -> Facts<'a> {
        let get = |name| game.attributes.get(name);
        let of_tournament =
            |name| self.tournaments.get(get("tournament")).map_or("", |tournament| tournament.get(name));
        let rule_name = self.rules.get(get("rule")).map_or("", |rule| rule.get("name")).to_lowercase();
        Facts {
            names: ["black", "white"].map(|colour| self.players.get(get(colour)).map_or("", String::as_str)),
            event: of_tournament("name"),
            date: if of_tournament("start").is_empty() {
                of_tournament("year")
            } else {
                of_tournament("start")
            },
            round: get("round"),
            // Tournaments play Gomoku for exactly five.
            rule: parse_rule(&rule_name).or(rule_name.contains("gomoku").then_some(Rule::Standard)),
            opening_rule: opening_rule(&rule_name),
            result: match get("bresult") {
                "1" => Some(GameResult::Won(Stone::Black)),
                "0" => Some(GameResult::Won(Stone::White)),
                "0.5" | "0,5" => Some(GameResult::Drawn),
                _ => None,
            },
            offers: parse_moves(get("alt")).filter_map(|written| written.spot).collect(),
            swaps: get("swap"),
            comment: &game.info,
        }
    }
}

fn opening_rule(name: &str) -> OpeningRule {
    let letters = |text: &str| text.replace(|mark: char| !mark.is_alphanumeric(), "");
    let name = letters(name);
    // Backwards, so that Long Pro is not taken for Pro.
    let named = OpeningRule::ALL.into_iter().rev().find(|rule| name.contains(&letters(rule.id())));
    named.unwrap_or_default()
}

/// None is a pass.
fn parse_game(text: &str) -> Result<Vec<Option<Spot>>, MoveError> {
    let mut moves = Vec::new();
    for (number, written) in (1..).zip(parse_moves(text)) {
        if written.spot.is_none() && written.text != "pass" {
            return Err(MoveError { number, written: written.text, kind: MoveErrorKind::NotAMove });
        }
        moves.push(written.spot);
    }
    Ok(moves)
}

/// A text with an `&` that begins no entity was not escaped, and stays as it is.
fn plain_text(written: &str) -> String {
    let written = written.trim_matches(is_blank);
    match written.strip_prefix("<![CDATA[").and_then(|inside| inside.strip_suffix("]]>")) {
        Some(inside) => inside.to_owned(),
        None => unescape(written).map_or_else(|_| written.to_owned(), Into::into),
    }
}
