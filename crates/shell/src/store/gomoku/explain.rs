//! Why a record cannot be read, in words.

use crate::gomoku::record::{MAX_GAMES, MAX_NESTING, MAX_NODES, MAX_VALUES, MAX_WORDS, RecordError};
use crate::gomoku::{Board, IllegalMove, MoveError, MoveErrorKind};
use crate::store::files::problem::excerpt;
use crate::text::{Phrase, files as text};

pub fn explain(error: RecordError) -> Phrase {
    match error {
        RecordError::Move(error) => explain_move(error),
        RecordError::Size(size) => {
            text::BAD_BOARD.with([excerpt(&size), Phrase::of(Board::MIN_SIZE), Phrase::of(Board::MAX_SIZE)])
        }
        RecordError::SetUp(written) => text::BAD_SET_UP.with([excerpt(&written)]),
        RecordError::Unexpected(_, found) => text::NOT_SGF.with([excerpt(&found)]),
        RecordError::OutsideGame(_, found) => text::OUTSIDE_GAME.with([excerpt(&found)]),
        RecordError::Go => text::GO_RECORD.into(),
        RecordError::OtherGame(game) => text::OTHER_GAME.with([excerpt(&game)]),
        RecordError::UnclearLine(line) => text::UNCLEAR_LINE.with([excerpt(&line)]),
        RecordError::ByColour => text::BY_COLOUR.into(),
        RecordError::Misnumbered(number) => text::MISNUMBERED.of(number),
        RecordError::MissingMove(number) => text::MISSING_MOVE.of(number),
        RecordError::Variation(written) => text::VARIATION.with([excerpt(&written)]),
        RecordError::Rule(name) => text::UNKNOWN_RULE.with([excerpt(&name)]),
        RecordError::MayBeChess => text::MAY_BE_CHESS.into(),
        RecordError::TooManyWords => text::TOO_MANY_WORDS.of(MAX_WORDS),
        RecordError::NotAGameLine(_, line) => text::NOT_A_GAME_LINE.with([excerpt(&line)]),
        RecordError::NotXml(_, cause) => text::NOT_XML.with([excerpt(&cause)]),
        RecordError::NotRenLib => text::NOT_RENLIB.into(),
        RecordError::MoreThanCounted(count) => text::MORE_THAN_COUNTED.of(count),
        RecordError::LinkWithoutMoves => text::LINK_WITHOUT_MOVES.into(),
        RecordError::TooManyGames => text::TOO_MANY_GAMES.of(MAX_GAMES),
        RecordError::CutOff => text::RECORD_CUT_OFF.into(),
        RecordError::NoGame => text::NO_GAME.into(),
        RecordError::TooLarge => text::RECORD_TOO_LARGE.with([MAX_NODES, MAX_VALUES].map(Phrase::of)),
        RecordError::InGame(number, error) => text::IN_GAME.with([Phrase::of(number), explain(*error)]),
        RecordError::TooDeep => text::TOO_DEEP.of(MAX_NESTING),
    }
}

pub fn explain_move(error: MoveError) -> Phrase {
    let message = match error.kind {
        MoveErrorKind::NotAMove => text::NOT_A_MOVE,
        MoveErrorKind::Illegal(IllegalMove::OffBoard) => text::OFF_BOARD,
        MoveErrorKind::Illegal(IllegalMove::Occupied) => text::OCCUPIED,
        MoveErrorKind::Illegal(IllegalMove::Forbidden(_)) => text::FORBIDDEN,
        MoveErrorKind::Illegal(IllegalMove::GameOver) => text::AFTER_THE_END,
    };
    message.with([Phrase::of(error.number), excerpt(&error.written)])
}

pub(super) fn syntax_error_line(error: &RecordError) -> Option<usize> {
    match error {
        RecordError::Unexpected(line, _)
        | RecordError::OutsideGame(line, _)
        | RecordError::NotAGameLine(line, _)
        | RecordError::NotXml(line, _) => Some(*line),
        RecordError::InGame(_, error) => syntax_error_line(error),
        _ => None,
    }
}
