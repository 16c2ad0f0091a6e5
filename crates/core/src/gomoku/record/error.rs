//! Why a record cannot be read or written, and the limits on its size.

use crate::gomoku::MoveError;

/// In all the games of a file.
pub const MAX_NODES: usize = 500_000;
/// Property values, in all the games of a file.
pub const MAX_VALUES: usize = 1_000_000;
/// Variations inside one another.
pub const MAX_NESTING: usize = 10_000;
/// In a collection.
pub const MAX_GAMES: usize = 2_000_000;
/// In a move text, apart from its tags and comments.
pub const MAX_WORDS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    Move(MoveError),
    /// A board size that is not supported, as it was written.
    Size(String),
    /// A set-up stone that is not on the board, as it was written.
    SetUp(String),
    /// A syntax error: its line, counted from 1, and the text there.
    Unexpected(usize, String),
    /// Part of an SGF game that stands outside its brackets: its line, and the text there.
    OutsideGame(usize, String),
    /// A line of a `.bdt` that is no game: its number, and its text.
    NotAGameLine(usize, String),
    /// The line, and the parser's words.
    NotXml(usize, String),
    NotRenLib,
    /// More moves follow than the count that the file gives.
    MoreThanCounted(usize),
    /// It has only the game's number on its site.
    LinkWithoutMoves,
    /// Over `MAX_GAMES`.
    TooManyGames,
    CutOff,
    NoGame,
    Go,
    /// A record of some other game, with its `GM`.
    OtherGame(String),
    /// A line of move text that may be moves or a remark.
    UnclearLine(String),
    /// Moves are listed by colour, but not so that they can be played in turn.
    ByColour,
    /// The move number that is out of order.
    Misnumbered(usize),
    /// The move number that has too few moves before it.
    MissingMove(usize),
    /// The first move that stands in brackets, unlike the others.
    Variation(String),
    /// A rule that we do not play, as it was written.
    Rule(String),
    /// The moves are as good in chess as in Gomoku.
    MayBeChess,
    /// Over `MAX_WORDS`.
    TooManyWords,
    /// Over `MAX_NODES` or `MAX_VALUES`.
    TooLarge,
    /// Over `MAX_NESTING`.
    TooDeep,
    /// An error in a later game of the file, with that game's number, counted from 1.
    InGame(usize, Box<RecordError>),
}

/// The format cannot hold the record's set-up stones or passes.
#[derive(Debug, PartialEq, Eq)]
pub struct NeedsSgf;
