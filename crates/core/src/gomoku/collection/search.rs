//! Finding games by player, opening and position, and what was played in a position.
//!
//! There is no index. Most games part from a position within a few stones, so a look at each is quick enough.

use super::{Collection, Entry, Ply};
use crate::decode::narrowed;
use crate::gomoku::record::GameResult;
use crate::gomoku::{Board, NamedOpening, Spot, Stone, Symmetry};

/// Any more are ignored.
const MAX_WORDS: usize = 20;
/// Each plain letter, and then its accented forms.
#[rustfmt::skip]
const ACCENTED: [&str; 19] = [
    "aàáâãäåāăąǎ", "cçćĉċč", "dďđ", "eèéêëēĕėęě", "gĝğġģ", "hĥħ", "iìíîïĩīĭįıǐ", "jĵ", "kķ", "lĺļľŀł", "nñńņň",
    "oòóôõöøōŏőǒ", "rŕŗř", "sśŝşšș", "tţťŧț", "uùúûüũūŭůűųǔ", "wŵ", "yýÿŷ", "zźżž",
];

/// A game must meet all of it.
#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    /// Each word must be part of a player's name, the event or the date, in either case.
    pub words: String,
    pub opening: Option<NamedOpening>,
    /// In any order of moves, and however it is turned or mirrored.
    pub position: Option<Board>,
}

#[derive(Clone, Copy)]
pub struct Found {
    pub index: u32,
    /// It turns the game so that it shows the position as it was asked for.
    pub symmetry: Symmetry,
}

/// One move, and how its games went for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub spot: Spot,
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Continuation {
    /// With a draw as half a win. None if no game has a result.
    pub fn percent(&self) -> Option<usize> {
        let finished = self.wins + self.draws + self.losses;
        (100 * self.wins + 50 * self.draws + finished / 2).checked_div(finished)
    }
}

#[derive(Default)]
pub struct Continuations {
    /// That reached the position, whether or not they went on.
    pub games: usize,
    /// The commonest first. Moves that are the same by symmetry count as one.
    pub moves: Vec<Continuation>,
}

/// A position in all its eight forms.
struct Pattern {
    size: i32,
    stones: usize,
    /// By ply, a bit for each symmetry that takes it to one of the position's stones.
    fits: Vec<u8>,
}

impl Pattern {
    fn new(board: &Board) -> Pattern {
        let mut fits = vec![0; usize::from(Ply::new(Stone::White, None).0) + 1];
        for (bit, symmetry) in Symmetry::all().enumerate() {
            for (spot, stone) in board.stones() {
                let source = symmetry.inverse().spot(spot, board.size());
                fits[usize::from(Ply::new(stone, Some(source)).0)] |= 1 << bit;
            }
        }
        Pattern { size: board.size(), stones: board.stones().count(), fits }
    }

    /// The symmetries that take a game's first stones to the position, and the plies after them. None if none does.
    fn find<'a>(
        &self,
        game: &Entry,
        mut plies: &'a [Ply],
    ) -> Option<(impl Iterator<Item = Symmetry> + use<>, &'a [Ply])> {
        if i32::from(game.size) != self.size || usize::from(game.set_up) > self.stones {
            return None;
        }
        let mut bits = u8::MAX;
        let mut stones = 0;
        while stones < self.stones && bits != 0 {
            let ply = plies.split_off_first()?;
            if ply.spot().is_some() {
                bits &= self.fits[usize::from(ply.0)];
                stones += 1;
            }
        }
        let symmetries = Symmetry::all().enumerate().filter(move |(bit, _)| bits & (1 << bit) != 0);
        if bits == 0 { None } else { Some((symmetries.map(|(_, symmetry)| symmetry), plies)) }
    }
}

impl Collection {
    /// In the order of the file.
    pub fn search(&self, filter: &Filter) -> Vec<Found> {
        let texts_by_word = self.texts_with_each(&filter.words);
        let pattern = filter.position.as_ref().map(Pattern::new);

        let mut found = Vec::new();
        for (index, game) in (0..).zip(&self.games) {
            let searched = [game.names[0], game.names[1], game.event, game.date];
            let has_words =
                texts_by_word.iter().all(|has_word| searched.iter().any(|&text| has_word[text as usize]));
            if !has_words || filter.opening.is_some_and(|opening| game.opening != Some(opening)) {
                continue;
            }
            let symmetry = match &pattern {
                Some(pattern) => {
                    pattern.find(game, self.plies_of(game)).and_then(|(mut symmetries, _)| symmetries.next())
                }
                None => Some(Symmetry::default()),
            };
            found.extend(symmetry.map(|symmetry| Found { index, symmetry }));
        }
        found
    }

    /// For each word, whether each text has it.
    fn texts_with_each(&self, words: &str) -> Vec<Vec<bool>> {
        let words = plain(words);
        let words = Vec::from_iter(
            words
                .split(|mark: char| mark.is_whitespace() || mark == ',')
                .filter(|word| !word.is_empty())
                .take(MAX_WORDS),
        );
        let mut by_word = vec![Vec::new(); words.len()];
        for text in self.texts.iter().filter(|_| !words.is_empty()).map(|text| plain(text)) {
            for (has_word, word) in by_word.iter_mut().zip(&words) {
                has_word.push(text.contains(word));
            }
        }
        by_word
    }

    pub fn continuations(&self, board: &Board, to_move: Stone) -> Continuations {
        let pattern = Pattern::new(board);
        let mut games = 0;
        let mut moves = Vec::from_iter(board.spots().map(|spot| Continuation {
            spot,
            games: 0,
            wins: 0,
            draws: 0,
            losses: 0,
        }));
        for game in &self.games {
            let Some((symmetries, rest)) = pattern.find(game, self.plies_of(game)) else { continue };
            games += 1;
            let Some(next) = rest.first().filter(|next| next.stone() == to_move).and_then(|next| next.spot())
            else {
                continue;
            };
            // Of its images, the one that is highest and then furthest right, as the openings are usually shown.
            let images = symmetries.map(|symmetry| symmetry.spot(next, board.size()));
            let Some(index) = images.map(|spot| spot.y * board.size() + spot.x).max() else { continue };
            let played = &mut moves[index as usize];
            played.games += 1;
            match game.result {
                Some(GameResult::Won(winner)) if winner == to_move => played.wins += 1,
                Some(GameResult::Won(_)) => played.losses += 1,
                Some(GameResult::Drawn) => played.draws += 1,
                None => {}
            }
        }
        moves.retain(|played| played.games > 0);
        moves.sort_by_key(|played| std::cmp::Reverse(played.games));
        Continuations { games, moves }
    }
}

/// In small letters and without accents, so that `soosorv` finds Soosõrv.
fn plain(text: &str) -> String {
    let without_accent = |letter: char| {
        if letter.is_ascii() {
            return letter;
        }
        let forms = ACCENTED.iter().find(|forms| forms.contains(letter));
        forms.and_then(|forms| forms.chars().next()).unwrap_or(letter)
    };
    narrowed(text).to_lowercase().chars().map(without_accent).collect()
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn accents_need_not_be_typed() {
        assert_eq!(plain("Ants Soosõrv, MÜLLER, Łukasz, 曹冬"), "ants soosorv, muller, lukasz, 曹冬");
    }
}
