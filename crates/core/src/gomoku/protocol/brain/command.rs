//! The commands that the brain carries out.

use crate::gomoku::engine::Question;

#[derive(Clone, Copy)]
pub enum Command {
    About,
    Start,
    Restart,
    Begin,
    Turn,
    Play,
    TakeBack,
    /// Lines of stones follow, until `DONE`.
    List(ListingKind),
    ShowForbidden,
    ClearHash,
    ShowInfo,
    /// `YXNBEST`, `YXSEARCHDEFEND` or `YXBALANCEONE`.
    Ask(Question),
    /// Of Swap2, from 1 to 3.
    Swap2Step(usize),
    /// The first step of Soosyrv. The others have a listing.
    SoosyrvOpening,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ListingKind {
    /// Set up the position, and move.
    Board,
    /// Only set up the position.
    YxBoard,
    /// Offer an opening, or choose a side.
    Swap2Board,
    /// A step of Soosyrv, from 2 to 6. Its lines are the moves in turn, and then any offers.
    SoosyrvStep(usize),
}

impl Command {
    /// `word` must be in capitals.
    pub fn parse(word: &str) -> Option<Command> {
        let step = |name| word.strip_prefix(name)?.parse::<usize>().ok();
        let command = match word {
            "ABOUT" => Command::About,
            "START" | "RECTSTART" => Command::Start,
            "RESTART" => Command::Restart,
            "BEGIN" => Command::Begin,
            "TURN" => Command::Turn,
            "PLAY" => Command::Play,
            "TAKEBACK" => Command::TakeBack,
            "BOARD" => Command::List(ListingKind::Board),
            "YXBOARD" => Command::List(ListingKind::YxBoard),
            "SWAP2BOARD" => Command::List(ListingKind::Swap2Board),
            "YXSHOWFORBID" => Command::ShowForbidden,
            "YXHASHCLEAR" => Command::ClearHash,
            "YXSHOWINFO" => Command::ShowInfo,
            "YXNBEST" => Command::Ask(Question::BestMoves),
            "YXSEARCHDEFEND" => Command::Ask(Question::Defences),
            "YXBALANCEONE" => Command::Ask(Question::MostEven),
            "YXSOOSORVSTEP1" => Command::SoosyrvOpening,
            _ if let Some(step @ 1..=3) = step("YXSWAP2STEP") => Command::Swap2Step(step),
            _ if let Some(step @ 2..=6) = step("YXSOOSORVSTEP") => {
                Command::List(ListingKind::SoosyrvStep(step))
            }
            _ => return None,
        };
        Some(command)
    }
}
