//! What passes between a list of games and the study board that it opens.

use std::sync::Arc;

use super::state::StudyState;
use crate::gomoku::Game;
use crate::gomoku::collection::Collection;
use crate::services::jobs::Mailbox;

pub struct Visit {
    pub collection: Arc<Collection>,
    /// The board has been given the list's whole file to edit, and has yet to give it back.
    pub lends_file: bool,
    pub returns: Mailbox<Return>,
}

pub enum Return {
    File(Box<StudyState>),
    /// The list is to show all the games with this position.
    Search(Game),
    /// One that the list itself has asked for, to narrow its search.
    Position(Game),
}
