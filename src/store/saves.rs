//! The files of unfinished games: one for each kind of game, holding its whole shelf.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::blocks::stored_run::StoredRun;
use super::document::Format;
use super::player;
use super::{Folder, Problem, Shelf, Store, Unfinished};
use crate::blocks;
use crate::gomoku::engine::Level;
use crate::gomoku::{Board, Contest, Game, Rule, Seat, Stone, Swap, Terms, spots};
use crate::text::{Phrase, files as text};

pub trait Saved: Unfinished + Clone + Send + 'static {
    const FILE: &str;
    const FORMAT: Format;
    type Stored: Serialize + DeserializeOwned;

    fn to_stored(&self) -> Self::Stored;
    fn from_stored(stored: Self::Stored) -> Result<Self, Phrase>;
}

#[derive(Serialize, Deserialize)]
struct StoredShelf<S> {
    /// Lets a file that is cut off between its games be told from one that has fewer.
    games: usize,
    current: Option<S>,
    previous: Option<S>,
}

fn path<G: Saved>(store: &Store) -> PathBuf {
    store.folder(Folder::Saves).join(G::FILE)
}

pub fn parse<G: Saved>(path: &Path, source: &str) -> Result<Shelf<G>, Problem> {
    let StoredShelf { games, current, previous } = G::FORMAT.read(path, source)?;
    if games != current.iter().chain(&previous).count() {
        return Err(Problem::new(path, text::BAD_PART.of("games")));
    }
    let restore =
        |stored: Option<_>| stored.map(G::from_stored).transpose().map_err(|cause| Problem::new(path, cause));
    Ok(Shelf::holding(restore(current)?, restore(previous)?))
}

/// A damaged file is set aside. One that must be left alone gives a shelf that is never saved.
pub fn load<G: Saved>(store: &Store) -> (Shelf<G>, Option<Problem>) {
    let path = path::<G>(store);
    if store.disk.stamp(&path).is_none() {
        return (Shelf::holding(None, None), None);
    }
    match store.read_text(&path).and_then(|source| parse(&path, &source)) {
        Ok(shelf) => (shelf, None),
        Err(problem) => match if problem.hands_off { Err(problem) } else { store.set_aside(problem) } {
            Ok(problem) => (Shelf::holding(None, None), Some(problem)),
            Err(problem) => (Shelf::never_saved(), Some(problem)),
        },
    }
}

pub fn save<G: Saved>(store: &Store, [current, previous]: &[Option<G>; 2]) -> Result<(), Problem> {
    let stored = |game: &Option<G>| game.as_ref().map(G::to_stored);
    let games = current.iter().chain(previous).count();
    let shelf = StoredShelf { games, current: stored(current), previous: stored(previous) };
    store.write(&path::<G>(store), G::FORMAT.write(&shelf))
}

impl Saved for blocks::Run {
    const FILE: &str = "blocks.toml";
    const FORMAT: Format = Format { kind: "blocks-save", version: 1 };
    type Stored = StoredRun;

    fn to_stored(&self) -> StoredRun {
        StoredRun::of(self)
    }

    fn from_stored(stored: StoredRun) -> Result<Self, Phrase> {
        stored.play()
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredGomoku {
    rule: String,
    size: i32,
    /// 0 if two people play.
    computer_level: u32,
    computer_first: bool,
    swap2: bool,
    /// The choices made in a Swap2 opening: `b` or `w` takes that colour, and `2` adds two stones.
    swaps: String,
    /// In ticks, as is the time used.
    time: u32,
    time_used: [u32; 2],
    /// Stones that were set up before the first move, and whether that move is White's.
    black: String,
    white: String,
    white_begins: bool,
    /// Those that were taken back included.
    moves: String,
    undone: u16,
    tallied: bool,
    /// The moment that names its record, in seconds of local time.
    recorded: Option<i64>,
}

const SWAPS: [(Swap, char); 3] =
    [(Swap::Take(Stone::Black), 'b'), (Swap::Take(Stone::White), 'w'), (Swap::AddTwo, '2')];

impl Saved for Contest {
    const FILE: &str = "gomoku.toml";
    const FORMAT: Format = Format { kind: "gomoku-save", version: 1 };
    type Stored = StoredGomoku;

    fn to_stored(&self) -> StoredGomoku {
        let Contest { game, terms, time_used, tallied, recorded, .. } = self;
        let start = game.start();
        let computer_first = self.is_computer(Seat::First);
        let opponent = self.player(if computer_first { Seat::First } else { Seat::Second });
        let [black, white] =
            Stone::BOTH.map(|stone| start.board().spots_of(stone).map(|spot| spot.to_string()).collect());
        StoredGomoku {
            rule: game.rule().id().to_owned(),
            size: game.board().size(),
            computer_level: player::to_number(opponent),
            computer_first,
            swap2: terms.swap2,
            swaps: self
                .swaps()
                .iter()
                .flat_map(|made| SWAPS.iter().find(|(swap, _)| swap == made))
                .map(|&(_, mark)| mark)
                .collect(),
            time: terms.time,
            time_used: *time_used,
            moves: game.moves().iter().chain(game.undone()).map(ToString::to_string).collect(),
            undone: game.undone().count() as u16,
            tallied: *tallied,
            recorded: *recorded,
            black,
            white,
            white_begins: start.to_move() == Stone::White,
        }
    }

    fn from_stored(stored: StoredGomoku) -> Result<Self, Phrase> {
        let bad = |part| text::BAD_PART.of(part);
        let rule = Rule::ALL.into_iter().find(|rule| rule.id() == stored.rule).ok_or_else(|| bad("rule"))?;
        let is_valid_size = (Board::SMALLEST..=Board::LARGEST).contains(&stored.size);
        let (Some(opponent), true) =
            (player::from_number(stored.computer_level, Level::COUNT), is_valid_size)
        else {
            return Err(bad("size, computer_level"));
        };
        let mut board = Board::new(stored.size);
        for (stone, written) in [(Stone::Black, &stored.black), (Stone::White, &stored.white)] {
            for (_, spot) in spots(written) {
                board.set(
                    spot.filter(|&spot| board.is_free(spot)).ok_or_else(|| bad("black, white"))?,
                    Some(stone),
                );
            }
        }
        let start = Game::set_up(rule, board, Stone::BOTH[usize::from(stored.white_begins)]);
        let mut game = start.after(&stored.moves).map_err(|_| bad("moves"))?;
        (0..stored.undone).for_each(|_| game.undo());
        let seat = if stored.computer_first { Seat::First } else { Seat::Second };
        let terms = Terms { swap2: stored.swap2, time: stored.time, ..Terms::against(opponent, seat) };
        let mut contest = Contest::new(game, terms);
        (contest.time_used, contest.tallied, contest.recorded) =
            (stored.time_used, stored.tallied, stored.recorded);
        let is_valid = stored
            .swaps
            .chars()
            .all(|made| SWAPS.iter().any(|&(swap, mark)| mark == made && contest.choose(swap)));
        if is_valid { Ok(contest) } else { Err(bad("swaps")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Rules, Run, Setup};
    use crate::player::Player;
    use crate::store::blocks::stored_run::tests::fumbled;
    use crate::store::memory::MemoryDisk;

    #[test]
    fn a_gomoku_game_keeps_its_terms_its_swaps_and_what_can_be_redone() {
        let (_, store) = MemoryDisk::holding(&[]);
        let terms =
            Terms { players: [Player::Computer { level: 3 }, Player::Person], swap2: true, time: 600 };
        let mut contest = Contest::new(Game::new(Rule::Renju, 20).after("h8i9j10k11t20a1b3").unwrap(), terms);
        assert!(contest.choose(Swap::AddTwo) && contest.choose(Swap::Take(Stone::White)));
        contest.game.undo();
        contest.tick();
        save(&store, &[Some(contest.clone()), None]).unwrap();
        assert_eq!(load::<Contest>(&store).0.current(), Some(&contest));
    }

    #[test]
    fn a_file_cut_off_anywhere_is_set_aside_whole() {
        let (disk, store) = MemoryDisk::holding(&[]);
        let run = |seed| Some(fumbled(Setup::standard(Rules::Classic, seed), 200));
        save(&store, &[run(1), run(2)]).unwrap();
        let whole = disk.text("saves/blocks.toml");
        assert!(load::<Run>(&store).0.has_previous());
        for length in 0..whole.trim_end().len() {
            let (disk, store) = MemoryDisk::holding(&[("saves/blocks.toml", &whole[..length])]);
            let (shelf, problem) = load::<Run>(&store);
            assert!(shelf.current().is_none() && problem.is_some(), "{length}");
            assert_eq!(disk.text("saves/blocks.toml.damaged"), whole[..length]);
        }
    }

    #[test]
    fn a_newer_file_stays_where_it_is_and_is_never_saved_over() {
        let (disk, store) =
            MemoryDisk::holding(&[("saves/gomoku.toml", "kind = 'gomoku-save'\nversion = 2")]);
        let (mut shelf, problem) = load::<Contest>(&store);
        shelf.keep(&Contest::new(Game::new(Rule::Freestyle, 15).after("h8").unwrap(), Terms::default()));
        assert!(problem.is_some() && shelf.take_unsaved().is_none());
        assert!(disk.text("saves/gomoku.toml").ends_with("version = 2"));
    }
}
