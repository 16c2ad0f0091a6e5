//! Links that hold their moves: PlayOK's, and Renju Note's. Nothing is fetched.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::text;
use crate::decode::{self, is_blank, percent_decoded};
use crate::gomoku::record::{Record, RecordError};
use crate::gomoku::{Board, Game, Rule, Stone, parse_moves};

/// Those that only Renju Note's fragments have, and that say which game is meant.
const NOTE_KEYS: [&str; 4] = ["g", "b", "w", "gid"];

enum Link {
    /// What follows `g=gm`.
    PlayOk(String),
    /// The fragment.
    RenjuNote(String),
}

impl Link {
    /// The link must be all that the text has.
    fn find(source: &str) -> Option<Link> {
        let source = source.trim_matches(|mark| is_blank(mark) || "<>\"'".contains(mark));
        if source.contains(is_blank) || !source.contains('/') {
            return None;
        }
        let (address, fragment) = source.split_once('#').unwrap_or((source, ""));
        if let Some((_, query)) = address.split_once('?')
            && let Some(game) = query.split('&').find_map(|field| field.strip_prefix("g=gm"))
        {
            return Some(Link::PlayOk(percent_decoded(game)));
        }
        let fragment = percent_decoded(fragment);
        if NOTE_KEYS.iter().any(|key| value(&fragment, key).is_some()) {
            Some(Link::RenjuNote(fragment))
        } else {
            None
        }
    }
}

pub fn is_link(source: &str) -> bool {
    Link::find(source).is_some()
}

pub fn read(source: &str) -> Result<Record, RecordError> {
    match Link::find(source).ok_or(RecordError::NoGame)? {
        Link::PlayOk(game) => read_playok(&game),
        Link::RenjuNote(fragment) => read_renju_note(&fragment),
    }
}

/// Moves after a `+`, which may have become a space; a whole record in Base64 after a `.`; or only the game's number.
fn read_playok(game: &str) -> Result<Record, RecordError> {
    if let Some(moves) = game.strip_prefix(['+', ' ']) {
        return text::read(moves);
    }
    let encoded = game.strip_prefix('.').ok_or(RecordError::LinkWithoutMoves)?;
    let encoded = encoded.trim_end_matches('=').replace(['+', ' '], "-").replace('/', "_");
    let bytes = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| RecordError::CutOff)?;
    text::read(&decode::text(&bytes).ok_or(RecordError::NoGame)?)
}

/// `g` has the moves, `b` and `w` free stones, and `o:i` turns the colours round.
fn read_renju_note(fragment: &str) -> Result<Record, RecordError> {
    let [moves, black, white] = ["g", "b", "w"].map(|key| value(fragment, key).unwrap_or_default());
    if [moves, black, white] == [""; 3] {
        return Err(RecordError::LinkWithoutMoves);
    }
    let first = if value(fragment, "o").is_some_and(|options| options.contains('i')) {
        Stone::White
    } else {
        Stone::Black
    };

    let mut board = Board::new(Board::DEFAULT_SIZE);
    for (stone, written) in [(first, black), (first.other(), white)] {
        for word in parse_moves(written) {
            let spot = word.spot.filter(|&spot| board.is_free(spot)).ok_or(RecordError::SetUp(word.text))?;
            board.set(spot, Some(stone));
        }
    }
    let game = Game::set_up(Rule::Standard, board, first).after(moves).map_err(RecordError::Move)?;
    Record::from_game(&game).validated_preferring_renju()
}

fn value<'a>(fragment: &'a str, key: &str) -> Option<&'a str> {
    fragment.split(',').find_map(|field| field.strip_prefix(key)?.strip_prefix(':'))
}
