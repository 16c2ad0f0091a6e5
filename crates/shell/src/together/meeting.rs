//! Two computers from the first attempt to meet to the parting: agreeing on a game, and passing it its messages.

use std::sync::Arc;

use super::blocks::duel::Duel;
use super::blocks::offer::Offer;
use super::gomoku::entry::Request;
use super::gomoku::kept::{self, Known};
use super::gomoku::table::Table;
use super::message::{Message, PHRASE_COUNT};
use crate::gomoku::{Contest, Seat};
use crate::net::{Announcement, Code, Event, Network, Session, Trouble, Venue};
use crate::player::Name;
use crate::store::together::{SavedGame, Sheet};
use crate::tick::TICKS_PER_SECOND;

const TICKS_BETWEEN_PHRASES: u32 = 2 * TICKS_PER_SECOND;
/// For so long after the end of a game a lost friend is waited for, who may have missed that end.
const TICKS_TO_LINGER: u32 = 60 * TICKS_PER_SECOND;

/// What this side wants to play. A guest plays whatever the host does.
pub enum Plan {
    Join,
    Blocks(Box<Offer>),
    /// A new game, unless the friend and we have an unfinished one. The seat is ours.
    Gomoku(Box<Contest>, Seat),
    /// A game that was kept, as its host or as its guest.
    Continue(Box<Table>),
}

pub enum Activity {
    None,
    Blocks(Box<Duel>),
    Gomoku(Box<Table>),
}

pub enum News {
    /// There is a new activity, or there is none any more.
    Began,
    /// The friend's program has started afresh, and so an unfinished match of blocks is gone.
    MatchLost,
    /// The friend's message may have changed the game of Gomoku.
    Moved,
    Declined(Request),
    Said(usize),
    /// Our copy of this game differs from the friend's. Kept, it would stop every meeting of the two.
    Dropped(Box<Table>),
}

pub struct Meeting {
    pub session: Session<Message>,
    pub activity: Activity,
    /// A host's, for each friend who comes.
    offer: Option<Box<Offer>>,
    /// A host's new game, until it is known whether an old one goes on.
    new_game: Option<Box<Table>>,
    /// This meeting's game has been named.
    is_agreed: bool,
    /// The tick at which there last was a link.
    last_linked: u32,
    /// The ticks from which we, and the friend, may say something again.
    next_phrases: [u32; 2],
}

impl Plan {
    pub const BLOCKS: &str = "blocks";
    pub const GOMOKU: &str = "gomoku";

    /// False of a set of bricks with names of a megabyte.
    pub fn can_be_sent(&self) -> bool {
        match self {
            Plan::Blocks(offer) => Session::can_carry(&Message::Offer(offer.clone())),
            _ => true,
        }
    }
}

impl Meeting {
    /// Fails if it cannot listen.
    pub fn open(
        network: Arc<dyn Network>,
        venue: Venue,
        code: Code,
        name: Name,
        plan: Plan,
    ) -> Result<Self, Trouble> {
        let id = network.random();
        let game = if matches!(plan, Plan::Blocks(_)) { Plan::BLOCKS } else { Plan::GOMOKU };
        let announcement = Announcement { host: name, game: game.to_owned() };
        let mut meeting = Meeting {
            session: Session::open(network, venue, code, announcement)?,
            activity: Activity::None,
            offer: None,
            new_game: None,
            is_agreed: false,
            last_linked: 0,
            next_phrases: [0; 2],
        };
        match plan {
            Plan::Join => {}
            Plan::Blocks(offer) => meeting.offer = Some(offer),
            Plan::Gomoku(start, seat) => meeting.new_game = Some(Box::new(Table::new(id, &start, seat))),
            Plan::Continue(table) => meeting.activity = Activity::Gomoku(table),
        }
        Ok(meeting)
    }

    fn is_host(&self) -> bool {
        self.session.venue().is_host()
    }

    /// The friend is there, and the game can go on.
    pub fn is_on(&self) -> bool {
        let is_in_step = match &self.activity {
            Activity::None => false,
            Activity::Blocks(_) => true,
            Activity::Gomoku(table) => table.is_in_step(),
        };
        is_in_step && self.session.is_linked()
    }

    /// The result is known.
    pub fn is_game_over(&self) -> bool {
        match &self.activity {
            Activity::None => false,
            Activity::Blocks(duel) => duel.is_decided(),
            Activity::Gomoku(table) => table.contest.is_over(),
        }
    }

    /// There is a game of Gomoku that has begun and is not over.
    pub fn has_open_game(&self) -> bool {
        matches!(&self.activity, Activity::Gomoku(table) if table.is_open())
    }

    pub fn is_in_a_round(&self) -> bool {
        matches!(&self.activity, Activity::Blocks(duel) if duel.round.is_some() && duel.paused() == [false; 2])
    }

    /// The game of Gomoku on the table, with the way back to the friend.
    pub fn saved_game(&self, is_closing: bool) -> Option<SavedGame> {
        let Activity::Gomoku(table) = &self.activity else { return None };
        let remote = table.contest.remote?;
        Some(SavedGame {
            names: [table.seat, table.seat.other()].map(|seat| remote.names[seat as usize]),
            is_open: table.is_open(),
            is_whole: is_closing && table.is_whole(),
            recorded: table.contest.recorded,
            code: self.session.code().clone(),
            venue: self.session.venue().clone(),
            sheet: table.sheet(),
        })
    }

    /// Returns false, and says nothing, so soon after the last phrase.
    pub fn say(&mut self, phrase: usize) -> bool {
        let may_speak = self.take_turn_to_speak(0, TICKS_BETWEEN_PHRASES);
        if may_speak {
            self.session.send(&Message::Phrase(phrase));
        }
        may_speak
    }

    fn take_turn_to_speak(&mut self, side: usize, pause: u32) -> bool {
        let is_due = self.session.now() >= self.next_phrases[side];
        if is_due {
            self.next_phrases[side] = self.session.now() + pause;
        }
        is_due
    }

    /// Sends what the game has to say.
    pub fn flush(&mut self) {
        let messages: Vec<Message> = match &mut self.activity {
            Activity::None => Vec::new(),
            Activity::Blocks(duel) => duel.outbox.drain(..).map(Message::Blocks).collect(),
            Activity::Gomoku(table) => table.outbox.drain(..).map(Message::Gomoku).collect(),
        };
        for message in &messages {
            self.session.send(message);
        }
        self.session.flush();
    }

    /// For good. What the game still had to say goes first.
    pub fn end(&mut self, trouble: Trouble) {
        self.flush();
        self.session.end(trouble);
    }

    /// After `Session::poll`: takes in what has come, as far as the next thing that the screen must follow.
    ///
    /// `kept` gives the saved games of Gomoku, the newest first. It is called only as a meeting begins.
    pub fn next_news<'a>(&mut self, kept: &dyn Fn() -> &'a [SavedGame]) -> Option<News> {
        loop {
            if let Activity::Gomoku(table) = &self.activity
                && let Some(next) = table.next_game()
            {
                self.flush();
                return Some(self.sit_at(Box::new(next)));
            }
            let Some(event) = self.session.receive() else {
                self.stop_if_nobody_will_come();
                return None;
            };
            let news = match event {
                Event::Met => Ok(self.meet(kept())),
                Event::Message(message) if self.is_agreed => self.take_in(message),
                Event::Message(message) => self.agree(message, kept()).map(Some),
            };
            match news {
                Ok(None) => {}
                Ok(news) => return news,
                Err(trouble) => self.end(trouble),
            }
        }
    }

    fn stop_if_nobody_will_come(&mut self) {
        if self.session.is_linked() {
            self.last_linked = self.session.now();
        }
        let Some(trouble) = self.session.trouble().cloned() else { return };
        let has_left = trouble == Trouble::Left;
        let is_done = if self.is_game_over() {
            has_left || self.session.now() - self.last_linked > TICKS_TO_LINGER
        } else {
            // The host's next game has another code.
            has_left && !self.is_host() && !self.has_open_game()
        };
        if is_done && !self.session.has_ended() {
            self.session.end(trouble);
        }
    }

    fn meet(&mut self, kept: &[SavedGame]) -> Option<News> {
        self.is_agreed = false;
        if !self.is_host() {
            let known = kept.iter().map(|game| Known::of(game, self.session.meeting_id())).collect();
            self.session.send(&Message::Known(known));
        }
        match &mut self.activity {
            Activity::None => None,
            Activity::Blocks(duel) => {
                let news = if duel.is_decided() { News::Began } else { News::MatchLost };
                self.activity = Activity::None;
                Some(news)
            }
            Activity::Gomoku(table) => {
                table.fall_out_of_step();
                None
            }
        }
    }

    fn agree(&mut self, message: Message, kept: &[SavedGame]) -> Result<News, Trouble> {
        self.is_agreed = true;
        match (message, self.is_host(), self.offer.clone()) {
            (Message::Known(_), true, Some(offer)) => {
                let news = self.begin_match(&offer);
                self.session.send(&Message::Offer(offer));
                news
            }
            (Message::Known(known), true, None) if self.is_seat_taken(&known) => {
                self.session.send(&Message::SeatTaken);
                Ok(News::Moved)
            }
            (Message::SeatTaken, false, _) => Err(Trouble::Busy),
            (Message::Known(known), true, None) => self.host_game(&known, kept),
            (Message::Offer(_), false, _) if self.has_open_game() => Err(Trouble::OtherGame),
            (Message::Offer(offer), false, _) => self.begin_match(&offer),
            (Message::Sheet(sheet), false, _) => self.join_game(&sheet, kept),
            _ => Err(Trouble::Violation),
        }
    }

    fn begin_match(&mut self, offer: &Offer) -> Result<News, Trouble> {
        let contest = offer.to_match(self.is_host()).ok_or(Trouble::Violation)?;
        self.activity = Activity::Blocks(Box::new(Duel::new(contest, self.is_host())));
        Ok(News::Began)
    }

    /// An unfinished game waits for its own player, who has kept it or at least has the same name.
    fn is_seat_taken(&self, known: &[Known]) -> bool {
        let Some(game) = self.saved_game(false).filter(|game| game.is_open) else { return false };
        let ours = Known::of(&game, self.session.meeting_id());
        game.names[1] != self.session.names()[1] && !known.iter().any(|theirs| theirs.is_same_game(&ours))
    }

    /// The game on the table, or else one that both have kept, or else the new one.
    fn host_game(&mut self, known: &[Known], kept: &[SavedGame]) -> Result<News, Trouble> {
        let table = match std::mem::replace(&mut self.activity, Activity::None) {
            Activity::Gomoku(table) => Some(table),
            _ => kept::in_common(kept, known, self.session.meeting_id()).map(Box::new),
        };
        let table = table.or_else(|| self.new_game.take()).ok_or(Trouble::Violation)?;
        self.session.send(&Message::Sheet(Box::new(table.sheet())));
        Ok(self.sit_at(table))
    }

    fn join_game(&mut self, hosts: &Sheet, kept: &[SavedGame]) -> Result<News, Trouble> {
        let is_on_the_table = matches!(&self.activity, Activity::Gomoku(table) if table.id == hosts.id);
        if !is_on_the_table && self.has_open_game() {
            return Err(Trouble::OtherGame);
        }
        let mut table = match std::mem::replace(&mut self.activity, Activity::None) {
            Activity::Gomoku(table) if is_on_the_table => table,
            _ => Box::new(kept::guests_table(kept, hosts).ok_or(Trouble::Violation)?),
        };
        if let Err(trouble) = table.compare(hosts) {
            self.end(trouble);
            return Ok(News::Dropped(table));
        }
        self.session.send(&Message::Sheet(Box::new(table.sheet())));
        Ok(self.sit_at(table))
    }

    /// For a host, whose guest has answered its sheet.
    fn compare_with_guests(&mut self, guests: &Sheet) -> Result<News, Trouble> {
        let Activity::Gomoku(mut table) = std::mem::replace(&mut self.activity, Activity::None) else {
            return Err(Trouble::Violation);
        };
        if let Err(trouble) = table.compare(guests) {
            self.end(trouble);
            return Ok(News::Dropped(table));
        }
        self.activity = Activity::Gomoku(table);
        Ok(News::Moved)
    }

    fn sit_at(&mut self, mut table: Box<Table>) -> News {
        table.set_names(self.session.names());
        self.activity = Activity::Gomoku(table);
        News::Began
    }

    fn take_in(&mut self, message: Message) -> Result<Option<News>, Trouble> {
        match (message, &mut self.activity) {
            (Message::Blocks(message), Activity::Blocks(duel)) => duel.receive(message).map(|()| None),
            (Message::Gomoku(message), Activity::Gomoku(table)) => {
                Ok(Some(table.receive(message)?.map_or(News::Moved, News::Declined)))
            }
            (Message::Sheet(sheet), Activity::Gomoku(table)) if !table.is_in_step() => {
                self.compare_with_guests(&sheet).map(Some)
            }
            (Message::Phrase(phrase), _) if phrase < PHRASE_COUNT => {
                // Half the sender's pause, since the network may bring two closer together.
                let may_speak = self.take_turn_to_speak(1, TICKS_BETWEEN_PHRASES / 2);
                Ok(if may_speak { Some(News::Said(phrase)) } else { None })
            }
            _ => Err(Trouble::Violation),
        }
    }
}
