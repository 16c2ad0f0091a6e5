//! The brain: it keeps the board between commands, and answers each one.

mod command;
mod listing;
mod openings;
mod report;
mod settings;
#[cfg(test)]
mod tests;
mod timer;

use command::{Command, ListingKind};
use listing::Listing;
use report::Reporter;
use settings::{MAX_TABLE_BYTES, Settings};
pub use timer::Clock;
use timer::Timer;

use super::words::{flip_row, format_spot, parse_numbers, parse_spot, split_first_word};
use crate::gomoku::engine::{Engine, Inquiry, Question, SearchResult, Watcher};
use crate::gomoku::{Board, Game, Spot, Stone};
use crate::random::{Random, Stream};

const ABOUT: &str = concat!(
    r#"name="Brickstone", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="The Brickstone contributors", country="""#
);
const BYTE_ORDER_MARK: char = '\u{feff}';
/// How much of an unknown command is repeated in the reply.
const MAX_ECHOED_CHARS: usize = 40;
/// For `YXNBEST` with no number.
const USUAL_LINES: usize = 2;
/// A threat that so many rounds have not found is looked for no longer.
const MAX_FRUITLESS_ROUNDS: u32 = 3;

/// The lines to send, if the command takes a reply, or the cause of an `ERROR`.
type Reply = Result<Option<String>, String>;

pub struct Brain {
    /// None until `START`.
    board: Option<Board>,
    to_move: Stone,
    settings: Settings,
    listing: Option<Listing>,
    engine: Option<Engine>,
    random: Random,
    /// It has sent `YXSHOWINFO`.
    is_yixin_board: bool,
}

impl Brain {
    pub fn new(seed: u64) -> Brain {
        Brain {
            board: None,
            to_move: Stone::Black,
            settings: Settings::default(),
            listing: None,
            engine: None,
            random: Random::new(seed, Stream::Decoration),
            is_yixin_board: false,
        }
    }

    /// The reply to one line, if it takes one. `END` is for the caller to handle.
    pub fn answer(&mut self, line: &str, clock: &dyn Clock) -> Option<String> {
        let line = line.trim_start_matches(BYTE_ORDER_MARK).trim().to_ascii_uppercase();
        match self.handle_line(&line, clock) {
            Ok(reply) => reply,
            Err(cause) => Some(format!("ERROR {cause}")),
        }
    }

    fn handle_line(&mut self, line: &str, clock: &dyn Clock) -> Reply {
        let (word, arguments) = split_first_word(line);
        // `YXSTOP` has done its work through the clock by now.
        if word.is_empty() || word == "YXSTOP" {
            return Ok(None);
        }
        if word == "INFO" {
            self.apply_setting(arguments);
            return Ok(None);
        }
        if let Some(command) = Command::parse(word) {
            // A listing that never got its `DONE` is given up.
            self.listing = None;
            return self.execute(command, arguments, clock);
        }

        let Some(mut listing) = self.listing.take() else {
            let echo: String = word.chars().filter(char::is_ascii_graphic).take(MAX_ECHOED_CHARS).collect();
            return Ok(Some(format!("UNKNOWN command {echo}")));
        };
        if word == "DONE" {
            return self.finish_listing(listing, clock);
        }
        listing.add_line(line);
        self.listing = Some(listing);
        Ok(None)
    }

    fn execute(&mut self, command: Command, arguments: &str, clock: &dyn Clock) -> Reply {
        let reply = match command {
            Command::About => ABOUT.to_owned(),
            Command::Start => self.start(parse_size(arguments))?,
            Command::Restart => self.start(Some(self.size()?))?,
            Command::Begin => self.play_best_move(clock)?,
            Command::Turn => {
                self.settings.take_errors()?;
                self.place(parse_spot(arguments, self.size()?)?)?;
                self.play_best_move(clock)?
            }
            Command::Play => self.place(parse_spot(arguments, self.size()?)?)?,
            Command::TakeBack => self.take_back(arguments)?,
            Command::ShowForbidden => self.list_forbidden()?,
            Command::ShowInfo => {
                self.is_yixin_board = true;
                format!(
                    "MESSAGE INFO MAX_THREAD_NUM 1\nMESSAGE INFO MAX_HASH_SIZE {}",
                    (MAX_TABLE_BYTES >> 10).ilog2()
                )
            }
            Command::Ask(question) => self.answer_question(question, arguments, clock)?,
            Command::Swap2Step(step) => self.answer_swap2_step(step, clock)?,
            Command::SoosyrvOpening => self.answer_soosyrv_step(1, &[], "", clock)?,
            Command::List(kind) => {
                // Without a board, the error comes at `DONE`.
                self.listing = Some(Listing::new(kind, arguments, self.size().unwrap_or(0)));
                return Ok(None);
            }
            Command::ClearHash => {
                self.engine = None;
                return Ok(None);
            }
        };
        Ok(Some(reply))
    }

    /// A lower memory limit is obeyed at once. All else waits for the next search, whose clock then counts it.
    fn apply_setting(&mut self, setting: &str) {
        self.settings.set(setting);
        if let Some(engine) = &mut self.engine
            && engine.table_bytes() > self.settings.max_table_bytes()
        {
            engine.set_max_table_bytes(self.settings.table_bytes());
        }
    }

    fn board(&mut self) -> Result<&mut Board, String> {
        self.board.as_mut().ok_or_else(not_started)
    }

    fn size(&self) -> Result<i32, String> {
        self.board.as_ref().map(Board::size).ok_or_else(not_started)
    }

    /// `size` is None if the manager gave none that we can play.
    fn start(&mut self, size: Option<i32>) -> Result<String, String> {
        self.settings.take_errors()?;
        let Some(size) = size else {
            return Err(format!("the board must be a square of {} to {}", Board::MIN_SIZE, Board::MAX_SIZE));
        };

        // No move's clock is running yet, so this is the time to build the pattern tables.
        self.prepare_engine()?;
        self.board = Some(Board::new(size));
        self.to_move = Stone::Black;
        self.settings.start_game();
        Ok("OK".to_owned())
    }

    /// Returns the point as the protocol writes it.
    fn place(&mut self, spot: Spot) -> Result<String, String> {
        let stone = self.to_move;
        let board = self.board()?;
        let text = format_spot(spot, board.size());
        if !board.is_free(spot) {
            return Err(format!("{text} is taken"));
        }

        board.set(spot, Some(stone));
        self.to_move = stone.other();
        Ok(text)
    }

    fn take_back(&mut self, text: &str) -> Result<String, String> {
        let board = self.board()?;
        let spot = parse_spot(text, board.size())?;
        let Some(stone) = board.get(spot) else {
            return Err(format!("there is no stone at {text}"));
        };

        board.set(spot, None);
        self.to_move = stone;
        Ok("OK".to_owned())
    }

    fn list_forbidden(&mut self) -> Result<String, String> {
        let is_restricted = self.settings.rule.restricts(self.to_move);
        let board = self.board()?;
        let mut points = String::new();
        for spot in board.spots() {
            if is_restricted && board.is_free(spot) && board.foul(spot).is_some() {
                points += &format!("{:02}{:02}", spot.x, flip_row(spot.y, board.size()));
            }
        }
        Ok(format!("FORBID {points}."))
    }

    fn finish_listing(&mut self, listing: Listing, clock: &dyn Clock) -> Reply {
        if self.board.is_none() {
            return Err(not_started());
        }
        if let Some(cause) = &listing.error {
            return Err(cause.clone());
        }
        if listing.kind != ListingKind::YxBoard {
            self.settings.take_errors()?;
        }
        if let ListingKind::SoosyrvStep(step) = listing.kind {
            return self.answer_soosyrv_step(step, &listing.spots(), &listing.arguments, clock).map(Some);
        }
        if listing.kind == ListingKind::Swap2Board && !matches!(listing.stone_count(), 0 | 3 | 5) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".to_owned());
        }

        self.board = Some(listing.to_board());
        self.to_move = listing.brain_colour();
        match listing.kind {
            ListingKind::Board => self.play_best_move(clock).map(Some),
            ListingKind::Swap2Board => self.answer_swap2_board(clock).map(Some),
            ListingKind::YxBoard | ListingKind::SoosyrvStep(_) => Ok(None),
        }
    }

    /// Sends each round's findings, and plays the first move of the last. With none, it plays its best.
    fn answer_question(
        &mut self,
        question: Question,
        arguments: &str,
        clock: &dyn Clock,
    ) -> Result<String, String> {
        self.settings.take_errors()?;
        let count = match question {
            Question::BestMoves if arguments.is_empty() => USUAL_LINES,
            Question::BestMoves => {
                arguments.parse().ok().filter(|&count| count > 0).ok_or("YXNBEST needs a number from 1 up")?
            }
            Question::Defences | Question::MostEven => 1,
        };
        let game = Game::set_up(self.settings.rule, self.board()?.clone(), self.to_move);
        let limits = self.settings.limits();
        let reporter = self.reporter();
        let mut timer = Timer { reporter: None, ..self.timer(clock) };
        let engine = self.prepare_engine()?;

        let mut inquiry = Inquiry::new(question, count);
        let mut best: Option<SearchResult> = None;
        loop {
            inquiry.run_round(engine, &game, &mut timer);
            if timer.must_stop() && inquiry.rounds_done > 1 {
                break;
            }
            let findings = &inquiry.findings;
            if question == Question::Defences {
                clock.send_now(&reporter.threat(findings.threat.as_ref(), findings.moves.len()));
            }
            for (rank, variation) in (1..).zip(&findings.moves) {
                clock.send_now(&reporter.ranked(rank, variation));
            }
            best = findings.moves.first().map(|variation| variation.result);
            let is_deep_enough =
                inquiry.nodes() > limits.nodes || best.is_some_and(|best| best.depth >= limits.depth);
            // The rest of the time is better spent on a move.
            let is_fruitless =
                best.is_none() && (inquiry.rounds_done >= MAX_FRUITLESS_ROUNDS || timer.is_half_spent());
            if is_deep_enough || is_fruitless || inquiry.is_settled() || timer.must_stop() {
                break;
            }
        }
        match best {
            Some(best) => {
                self.settings.spend(clock.milliseconds());
                self.place(best.spot)
            }
            None => self.play_best_move(clock),
        }
    }

    fn play_best_move(&mut self, clock: &dyn Clock) -> Result<String, String> {
        let result = self.search(clock)?;
        self.settings.spend(clock.milliseconds());
        self.place(result.spot)
    }

    fn search(&mut self, clock: &dyn Clock) -> Result<SearchResult, String> {
        self.settings.take_errors()?;
        let board = self.board()?.clone();
        let to_move = self.to_move;
        let limits = self.settings.limits();
        let mut timer = self.timer(clock);

        let result = self.prepare_engine()?.search(&board, to_move, limits, &mut timer);
        result.ok_or_else(|| "there is no point left to play".to_owned())
    }

    fn timer<'a>(&self, clock: &'a dyn Clock) -> Timer<'a> {
        Timer {
            clock,
            budget_ms: self.settings.budget_ms(),
            saves_time: self.settings.should_save_time(),
            reporter: if self.settings.shows_detail { Some(self.reporter()) } else { None },
        }
    }

    fn reporter(&self) -> Reporter {
        Reporter { size: self.size().unwrap_or(Board::DEFAULT_SIZE), is_yixin_board: self.is_yixin_board }
    }

    /// The engine for the current settings.
    fn prepare_engine(&mut self) -> Result<&mut Engine, String> {
        let rule = self.settings.rule;
        let table_bytes = self.settings.table_bytes();
        if self.engine.as_ref().is_none_or(|engine| engine.rule() != rule) {
            // The old one goes first, so that two never count against the memory limit.
            self.engine = None;
            self.engine = Engine::try_new(rule, table_bytes);
        }

        let engine = self.engine.as_mut().ok_or("there is not enough memory")?;
        engine.set_max_table_bytes(table_bytes);
        Ok(engine)
    }
}

fn not_started() -> String {
    "START must come first".to_owned()
}

/// A size that we can play, from one number or two equal ones.
fn parse_size(text: &str) -> Option<i32> {
    let size = match parse_numbers(text)?[..] {
        [size] => size,
        [width, height] if width == height => width,
        _ => return None,
    };
    if (Board::MIN_SIZE..=Board::MAX_SIZE).contains(&size) { Some(size) } else { None }
}
