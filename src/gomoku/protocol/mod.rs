//! The Gomocup protocol, with Yixin's usual extensions: lines in, lines out.

mod settings;

use settings::Settings;

use super::engine::{Engine, Verdict, Watcher, balanced_opening};
use super::{Board, Spot, Stone};
use crate::random::{Random, Stream};

const ABOUT: &str = concat!(
    r#"name="Brickstone", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="The Brickstone contributors", country="""#
);

/// Those that `obey` knows.
const COMMANDS: [&str; 13] = [
    "ABOUT",
    "START",
    "RECTSTART",
    "RESTART",
    "BEGIN",
    "TURN",
    "PLAY",
    "TAKEBACK",
    "BOARD",
    "YXBOARD",
    "SWAP2BOARD",
    "YXSHOWFORBID",
    "YXHASHCLEAR",
];
const NOT_STARTED: &str = "START must come first";

pub trait Clock {
    /// Since the command was taken up.
    fn milliseconds(&self) -> u64;

    /// The manager has since asked the search to stop.
    fn is_interrupted(&self) -> bool;
}

/// The lines of a `BOARD`, `YXBOARD` or `SWAP2BOARD`, until its `DONE`.
struct Listing {
    command: String,
    /// Each with whether it is ours.
    stones: Vec<(Spot, bool)>,
    error: Option<String>,
}

pub struct Brain {
    board: Option<Board>,
    to_move: Stone,
    settings: Settings,
    /// An impossible setting, to be reported at the next command that takes a reply.
    complaint: Option<String>,
    listing: Option<Listing>,
    /// With the size of its hash table.
    engine: Option<(Engine, usize)>,
    random: Random,
}

type Reply = Result<Option<String>, String>;

impl Brain {
    pub fn new(seed: u64) -> Brain {
        Brain {
            board: None,
            to_move: Stone::Black,
            settings: Settings::default(),
            complaint: None,
            listing: None,
            engine: None,
            random: Random::new(seed, Stream::Decoration),
        }
    }

    /// `END` is the caller's to obey.
    pub fn answer(&mut self, line: &str, clock: &dyn Clock) -> Option<String> {
        let line = line.trim_start_matches('\u{feff}').trim().to_ascii_uppercase();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let reply = match (command, self.listing.take()) {
            ("INFO", listing) => {
                (self.listing, self.complaint) =
                    (listing, self.settings.set(rest.trim()).err().or(self.complaint.take()));
                return None;
            }
            ("" | "YXSTOP", listing) => {
                self.listing = listing;
                return None;
            }
            ("DONE", Some(listing)) => self.finish_listing(listing, clock),
            // A listing that never got its `DONE` is given up.
            _ if COMMANDS.contains(&command) => self.obey(command, rest.trim(), clock),
            (_, Some(listing)) => return self.add_to_listing(listing, &line),
            (_, None) => self.obey(command, rest.trim(), clock),
        };
        reply.unwrap_or_else(|cause| Some(format!("ERROR {cause}")))
    }

    fn obey(&mut self, command: &str, rest: &str, clock: &dyn Clock) -> Reply {
        let ok = || Ok(Some("OK".to_owned()));
        match command {
            "ABOUT" => Ok(Some(ABOUT.to_owned())),
            "START" | "RECTSTART" => self.start(rest).and(ok()),
            "RESTART" => {
                let size = self.board()?.size();
                self.start(&size.to_string()).and(ok())
            }
            "BEGIN" => self.think(clock).map(Some),
            "TURN" => {
                self.check_settings()?;
                self.place(self.spot(rest)?)?;
                self.think(clock).map(Some)
            }
            "PLAY" => self.place(self.spot(rest)?).map(Some),
            "TAKEBACK" => {
                let spot = self.spot(rest)?;
                self.to_move = self.board()?.get(spot).ok_or(format!("there is no stone at {rest}"))?;
                self.board()?.set(spot, None);
                ok()
            }
            "BOARD" | "YXBOARD" | "SWAP2BOARD" => {
                self.listing = Some(Listing { command: command.to_owned(), stones: Vec::new(), error: None });
                Ok(None)
            }
            "YXSHOWFORBID" => self.forbidden().map(Some),
            "YXHASHCLEAR" => {
                self.engine = None;
                Ok(None)
            }
            _ => Ok(Some(format!(
                "UNKNOWN command {}",
                command.chars().filter(char::is_ascii_graphic).take(40).collect::<String>()
            ))),
        }
    }

    fn check_settings(&mut self) -> Result<(), String> {
        self.complaint.take().map_or(Ok(()), Err)
    }

    fn start(&mut self, sizes: &str) -> Result<(), String> {
        self.check_settings()?;
        let size = match numbers(sizes).as_deref() {
            Some(&[size]) => size,
            Some(&[width, height]) if width == height => width,
            _ => 0,
        };
        if !(Board::MIN_SIZE..=Board::MAX_SIZE).contains(&size) {
            return Err(format!("the board must be a square of {} to {}", Board::MIN_SIZE, Board::MAX_SIZE));
        }
        (self.board, self.to_move) = (Some(Board::new(size)), Stone::Black);
        self.settings.start_game();
        // No move's clock is running yet, so this is the time to build the tables.
        self.engine();
        Ok(())
    }

    fn board(&mut self) -> Result<&mut Board, String> {
        self.board.as_mut().ok_or(NOT_STARTED.to_owned())
    }

    fn size(&self) -> i32 {
        self.board.as_ref().map_or(0, Board::size)
    }

    /// The protocol counts rows from the top.
    fn spot_at(&self, x: i32, y: i32) -> Result<Spot, String> {
        let is_inside = [x, y].iter().all(|along| (0..self.size()).contains(along));
        is_inside.then(|| Spot { x, y: self.size() - 1 - y }).ok_or(format!("{x},{y} is off the board"))
    }

    fn spot(&self, text: &str) -> Result<Spot, String> {
        match numbers(text).as_deref() {
            _ if self.board.is_none() => Err(NOT_STARTED.to_owned()),
            Some(&[x, y]) => self.spot_at(x, y),
            _ => Err("a point is written as x,y".to_owned()),
        }
    }

    fn written(&self, spot: Spot) -> String {
        format!("{},{}", spot.x, self.size() - 1 - spot.y)
    }

    /// Returns the point as the protocol writes it.
    fn place(&mut self, spot: Spot) -> Result<String, String> {
        let (written, stone) = (self.written(spot), self.to_move);
        if !self.board()?.is_free(spot) {
            return Err(format!("{written} is taken"));
        }
        self.board()?.set(spot, Some(stone));
        self.to_move = stone.other();
        Ok(written)
    }

    /// A bad line is reported at `DONE`, which is when the manager is listening.
    fn add_to_listing(&mut self, mut listing: Listing, line: &str) -> Option<String> {
        let stone = match numbers(line).as_deref() {
            Some(&[x, y]) if listing.command == "SWAP2BOARD" => {
                self.spot_at(x, y).map(|spot| (spot, listing.stones.len() % 2 == 1))
            }
            Some(&[x, y, who @ (1 | 2)]) => self.spot_at(x, y).map(|spot| (spot, who == 1)),
            _ => Err("a stone is written as x,y,1 or x,y,2".to_owned()),
        };
        match stone {
            Ok((spot, _)) if listing.stones.iter().any(|&(taken, _)| taken == spot) => {
                listing.error = Some(format!("{} is listed twice", self.written(spot)))
            }
            Ok(stone) => listing.stones.push(stone),
            Err(cause) => listing.error = Some(cause),
        }
        self.listing = Some(listing);
        None
    }

    fn finish_listing(&mut self, Listing { command, stones, error }: Listing, clock: &dyn Clock) -> Reply {
        let mut board = Board::new(self.board()?.size());
        error.map_or(Ok(()), Err)?;
        if command != "YXBOARD" {
            self.check_settings()?;
        }
        if command == "SWAP2BOARD" && ![0, 3, 5].contains(&stones.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".to_owned());
        }
        // The stones are ours or theirs, so the colour follows from how many each side has.
        let own = if 2 * stones.iter().filter(|&&(_, ours)| ours).count() >= stones.len() {
            Stone::Black
        } else {
            Stone::White
        };
        stones.iter().for_each(|&(spot, ours)| board.set(spot, Some(if ours { own } else { own.other() })));
        (self.board, self.to_move) = (Some(board), own);
        match command.as_str() {
            "YXBOARD" => Ok(None),
            "BOARD" => self.think(clock).map(Some),
            _ if stones.is_empty() => self.open_swap2().map(Some),
            _ => match self.search(clock)? {
                verdict if verdict.score < 0 => Ok(Some("SWAP".to_owned())),
                verdict => self.place(verdict.spot).map(Some),
            },
        }
    }

    fn open_swap2(&mut self) -> Result<String, String> {
        // Reckoned for a machine a tenth as fast as today's.
        let (size, tries, mut random) = (
            self.size(),
            (self.settings.budget_ms() / 50).clamp(1, 30),
            Random::new(self.random.bits(), Stream::Decoration),
        );
        let opening = balanced_opening(self.engine(), size, 3, [tries, 5000], &mut random);
        Ok(opening.moves().iter().map(|&spot| self.place(spot)).collect::<Result<Vec<_>, _>>()?.join(" "))
    }

    fn forbidden(&mut self) -> Result<String, String> {
        let (applies, top, board) =
            (self.settings.rule.restricts(self.to_move), self.size() - 1, self.board()?);
        let fouls =
            board.spots().filter(|&spot| applies && board.is_free(spot) && board.foul(spot).is_some());
        Ok(format!(
            "FORBID {}.",
            fouls.map(|spot| format!("{:02}{:02}", spot.x, top - spot.y)).collect::<String>()
        ))
    }

    fn engine(&mut self) -> &mut Engine {
        let (bytes, rule) = (self.settings.hash_bytes(), self.settings.rule);
        self.engine.take_if(|(engine, size)| engine.rule() != rule || *size != bytes);
        &mut self.engine.get_or_insert_with(|| (Engine::new(rule, bytes), bytes)).0
    }

    fn search(&mut self, clock: &dyn Clock) -> Result<Verdict, String> {
        self.check_settings()?;
        let (board, to_move, limits) = (self.board()?.clone(), self.to_move, self.settings.limits());
        let mut timer =
            Timer { clock, budget_ms: self.settings.budget_ms(), is_thrifty: self.settings.is_thrifty() };
        self.engine()
            .search(&board, to_move, limits, &mut timer)
            .ok_or("there is no point left to play".to_owned())
    }

    fn think(&mut self, clock: &dyn Clock) -> Result<String, String> {
        let spot = self.search(clock)?.spot;
        self.settings.spend(clock.milliseconds());
        self.place(spot)
    }
}

struct Timer<'a> {
    clock: &'a dyn Clock,
    budget_ms: u64,
    is_thrifty: bool,
}

impl Watcher for Timer<'_> {
    fn must_stop(&mut self) -> bool {
        self.clock.milliseconds() >= self.budget_ms || self.clock.is_interrupted()
    }

    /// Another depth begun this late would seldom get past its first move.
    fn wants_more(&mut self, _: &Verdict) -> bool {
        !self.is_thrifty || self.clock.milliseconds() < self.budget_ms - self.budget_ms / 4
    }
}

fn numbers(text: &str) -> Option<Vec<i32>> {
    text.split([',', ' ', '\t']).filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}

#[cfg(test)]
mod tests;
