//! The commands that the brain carries out.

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
}

#[derive(Clone, Copy, PartialEq)]
pub enum ListingKind {
    /// Set up the position, and move.
    Board,
    /// Only set up the position.
    YxBoard,
    /// Offer an opening, or choose a side.
    Swap2Board,
}

impl Command {
    /// `word` must be in capitals.
    pub fn parse(word: &str) -> Option<Command> {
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
            _ => return None,
        };
        Some(command)
    }
}

/// A line's first word, and the rest.
pub fn split_first_word(line: &str) -> (&str, &str) {
    match line.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim()),
        None => (line, ""),
    }
}

/// None unless everything between the commas and spaces is a number.
pub fn parse_numbers(text: &str) -> Option<Vec<i32>> {
    text.split([',', ' ', '\t']).filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}
