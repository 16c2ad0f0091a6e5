//! The places that a screen or the command line can lead to, as data.

use std::path::PathBuf;
use std::sync::Arc;

use crate::blocks::formats::fumen::Page;
use crate::blocks::school::TaskSet;
use crate::blocks::{Match, Replay, Round, Run, Setup};
use crate::gomoku::Symmetry;
use crate::gomoku::coach::Line;
use crate::gomoku::coach::puzzles::Puzzle;
use crate::gomoku::collection::Collection;
use crate::gomoku::record::Record;
use crate::gomoku::{Contest, Game};
use crate::player::Player;
use crate::services::skins::Slot;
use crate::store::gomoku::study_file::{OpenRecord, OwnFile};
use crate::store::packs::pack::Pack;
use crate::text::Phrase;
use crate::together::Meeting;

pub enum Route {
    Home,
    Options,
    KeysForTwo,
    Picker(Slot),
    Packs,
    Pack(Box<Pack>),

    BlocksSetup,
    BlocksLook,
    /// Side 1 is the second player in versus.
    Handling {
        side: usize,
    },
    BrickSets,
    OwnRules,
    /// On the rules that are chosen, which must be readable.
    RuleEditor,
    Scores,
    Replays,
    /// `file` is its name in `replays/`, if it is there.
    Replay {
        replay: Box<Replay>,
        file: Option<String>,
    },
    /// An unfinished game is set aside.
    NewBlocks(NewBlocksGame),
    /// Goes on with a game, after a countdown.
    ResumeBlocks(Box<Run>),
    /// Shows a game with its menu open.
    PausedBlocks(Box<Run>),
    /// Goes on with a match, after a countdown.
    ResumeVersus(Box<Match>),
    /// One round of versus, from the middle of a replay. An unfinished match is set aside.
    TakeOverVersus {
        round: Box<Round>,
        opponent: Player,
    },
    /// A try of a brick set, which leaves the unfinished game alone.
    TryBricks(Setup),
    WatchComputer(Setup),
    /// The same game as this one, beside its ghost. An unfinished game is set aside.
    Race(Box<Run>),
    BlocksReview(Box<Replay>),
    BlocksSchool,
    BlocksPuzzles(TaskSet),
    Daily,
    Medals,

    GomokuSetup,
    GomokuLook,
    OutsideEngine,
    /// An unfinished game is set aside.
    NewGomoku(Contest),
    /// As `NewGomoku`, but Esc leads back to the study board.
    GomokuFromStudy(Contest),
    ResumeGomoku(Contest),
    GomokuCourse,
    Puzzles,
    /// There is at least one.
    PuzzleSet(Vec<Puzzle>),
    RetryMistakes(Vec<Puzzle>),
    MyGames,
    /// A record of several games opens as their list.
    Study(Box<OpenRecord>),
    /// A list of games, perhaps only of those with a position.
    Collection(Arc<Collection>, Option<Game>),
    NewStudyBoard,
    Review {
        record: Record,
        path: PathBuf,
    },
    /// Lines of play from a position, each with its title. There is at least one. The board is shown turned so.
    Lines(Game, Vec<(Phrase, Line)>, Symmetry),

    Together,
    HostBlocks,
    HostGomoku,
    /// Asks whether to follow this invitation.
    Invited(String),
    /// A host who has a code to pass on may be in another window when the friend comes, and `is_waited_for` then.
    Room {
        meeting: Box<Meeting>,
        is_waited_for: bool,
    },
}

impl Route {
    /// `file` is where its changes may be written back.
    pub fn study(record: Record, file: Option<OwnFile>) -> Route {
        Route::Study(Box::new(OpenRecord::new(record, file)))
    }
}

pub struct NewBlocksGame {
    pub setup: Setup,
    /// The seed was asked for, so a new game deals the same bricks again.
    pub fixed_seed: bool,
    /// Of the fumen that the set-up came from, if it did.
    pub pages: Vec<Page>,
    /// In versus, in place of the one in the settings.
    pub opponent: Option<Player>,
    /// Likewise: a program that plays for the computer, and its arguments.
    pub outside_bot: Option<Vec<String>>,
}

impl NewBlocksGame {
    pub fn new(setup: Setup) -> NewBlocksGame {
        NewBlocksGame { setup, fixed_seed: false, pages: Vec::new(), opponent: None, outside_bot: None }
    }
}
