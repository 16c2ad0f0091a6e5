//! One computer's side of a game: whose turn it is to write in the log, and checking what the other writes.
//!
//! Only one side at a time may add an entry: the seat to act or, while that seat waits for an answer, the other. So the
//! two logs never fork. Resigning needs no turn, and is kept beside the log.

use super::entry::{Deed, Entry, Request};
use super::message::GomokuMessage;
use crate::gomoku::{Concession, Contest, OpeningRule, Remote, Seat, Terms};
use crate::net::Trouble;
use crate::player::Name;
use crate::store::Unfinished;
use crate::store::together::{SavedGame, Sheet};
use crate::tick::TICKS_PER_SECOND;

/// No undo is granted after so many entries, which bounds the log.
const MAX_STEP_FOR_UNDO: usize = 2000;
/// Then a request is declined, since the asker cannot move before the answer.
const TICKS_TO_ANSWER: u32 = 30 * TICKS_PER_SECOND;
/// An id must fit the integers of TOML.
const ID_MASK: u64 = u64::MAX >> 1;

/// That a program may have sent and not saved before it was killed: its longest turn.
fn max_unsaved_entries(opening: OpeningRule) -> usize {
    match opening {
        // A call, and up to ten offers.
        OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10 => 11,
        _ => 3,
    }
}

pub struct Table {
    pub id: u64,
    /// Ours.
    pub seat: Seat,
    /// What the log and the resignations make of the start, with the clocks as they run.
    pub contest: Contest,
    start: Contest,
    log: Vec<Entry>,
    /// By seat.
    resigned: [bool; 2],
    /// The one that is open, and who asked.
    question: Option<(Seat, Request)>,
    /// Since the last entry. Nobody may ask for the same thing twice in that time.
    asked: Vec<(Seat, Request)>,
    /// By seat.
    wants_again: [bool; 2],
    /// The two logs have been compared in this meeting.
    is_in_step: bool,
    /// How many entries of our own the friend's sheet may add. At 0 it may not tell us that we resigned either.
    may_lack: usize,
    /// For which the question has been open.
    ticks_asked: u32,
    pub(in crate::together) outbox: Vec<GomokuMessage>,
}

impl Table {
    pub fn new(id: u64, start: &Contest, seat: Seat) -> Table {
        let terms = Terms { players: Default::default(), ..start.terms };
        let start = Contest::new(start.game.clone(), terms);
        let mut contest = start.clone();
        contest.remote = Some(Remote { own_seat: seat, names: Default::default() });
        Table {
            id: id & ID_MASK,
            seat,
            contest,
            start,
            log: Vec::new(),
            resigned: [false; 2],
            question: None,
            asked: Vec::new(),
            wants_again: [false; 2],
            is_in_step: false,
            may_lack: 0,
            ticks_asked: 0,
            outbox: Vec::new(),
        }
    }

    /// The start of a sheet's game, for a seat that remembers nothing of it. None unless that game can be played.
    pub(in crate::together) fn at_start_of(sheet: &Sheet, seat: Seat) -> Option<Table> {
        let table = Table::new(sheet.id, &Contest::from_stored(&sheet.start).ok()?, seat);
        let has_stones = table.start.game.board().stones().next().is_some();
        let has_opening = table.start.terms.opening != OpeningRule::Free;
        let is_playable = !(table.start.is_over() || has_opening && has_stones);
        if is_playable && table.id == sheet.id { Some(Table { may_lack: usize::MAX, ..table }) } else { None }
    }

    /// None if it is damaged.
    pub fn from_saved(saved: &SavedGame) -> Option<Table> {
        let mut table = Table::at_start_of(&saved.sheet, saved.sheet.seat())?;
        table.add_missing(&saved.sheet).ok()?;
        table.may_lack = if saved.is_whole { 0 } else { max_unsaved_entries(table.start.terms.opening) };
        table.contest.recorded = saved.recorded;
        for seat in Seat::BOTH {
            table.set_clock(seat, &saved.sheet);
        }
        Some(table)
    }

    /// To the sheet's reading, unless that would end the game: only a line of the log can.
    fn set_clock(&mut self, seat: Seat, sheet: &Sheet) {
        let mut contest = self.contest.clone();
        contest.time_used[seat as usize] = sheet.time_used[seat as usize].max(self.logged_time(seat));
        if !self.contest.is_over() && !contest.is_over() {
            self.contest = contest;
        }
    }

    fn logged_time(&self, seat: Seat) -> u32 {
        self.log.iter().rfind(|entry| entry.seat == seat).map_or(0, |entry| entry.time_used)
    }

    pub fn sheet(&self) -> Sheet {
        Sheet {
            id: self.id,
            is_first_seat: self.seat == Seat::First,
            log: self.log.iter().map(Entry::to_string).collect(),
            resigned: self.resigned,
            time_used: self.contest.time_used,
            start: self.start.to_stored(),
        }
    }

    /// The length of the log.
    pub fn step(&self) -> usize {
        self.log.len()
    }

    /// It has begun and is not over.
    pub fn is_open(&self) -> bool {
        !self.log.is_empty() && !self.contest.is_over()
    }

    /// Ours, and then the friend's.
    pub fn set_names(&mut self, [ours, friends]: [Name; 2]) {
        let names = if self.seat == Seat::First { [ours, friends] } else { [friends, ours] };
        self.contest.remote = Some(Remote { own_seat: self.seat, names });
    }

    /// The friend's log can hold nothing that this table could not check, even after a restart.
    pub fn is_whole(&self) -> bool {
        self.may_lack == 0 && self.question.is_none()
    }

    pub fn is_in_step(&self) -> bool {
        self.is_in_step
    }

    /// A new meeting has begun. Nothing may be done until `compare` has seen the friend's sheet.
    pub(in crate::together) fn fall_out_of_step(&mut self) {
        self.is_in_step = false;
        self.wants_again = [false; 2];
        self.outbox.clear();
    }

    /// Takes what the friend's sheet has and ours lacks.
    pub(in crate::together) fn compare(&mut self, theirs: &Sheet) -> Result<(), Trouble> {
        let ours = self.sheet();
        let agrees = ours.log.iter().zip(&theirs.log).all(|(one, other)| one == other);
        if !agrees || ours.id != theirs.id || ours.start != theirs.start || theirs.seat() == self.seat {
            return Err(Trouble::Mismatch);
        }
        self.add_missing(theirs).map_err(|_| Trouble::Mismatch)?;
        self.set_clock(self.seat.other(), theirs);
        self.question = None;
        self.asked.clear();
        self.is_in_step = true;
        self.may_lack = 0;
        Ok(())
    }

    fn add_missing(&mut self, sheet: &Sheet) -> Result<(), Trouble> {
        let has_forgotten = self.may_lack > 0;
        for line in sheet.log.iter().skip(self.log.len()) {
            let entry = Entry::parse(line).ok_or(Trouble::Violation)?;
            if entry.seat == self.seat {
                self.may_lack = self.may_lack.checked_sub(1).ok_or(Trouble::Violation)?;
            }
            if has_forgotten { self.add(entry)? } else { self.add_friends(entry)? }
        }
        for seat in Seat::BOTH {
            if seat != self.seat || has_forgotten {
                self.resigned[seat as usize] |= sheet.resigned[seat as usize];
            }
        }
        self.count_resignations();
        Ok(())
    }

    fn add_friends(&mut self, entry: Entry) -> Result<(), Trouble> {
        let was_asked_for = match entry.deed {
            Deed::Grant(request) => self.question == Some((self.seat, request)),
            _ => true,
        };
        if entry.seat == self.seat || !was_asked_for { Err(Trouble::Violation) } else { self.add(entry) }
    }

    fn add(&mut self, entry: Entry) -> Result<(), Trouble> {
        self.contest = self.after(entry).ok_or(Trouble::Violation)?;
        self.log.push(entry);
        self.question = None;
        self.asked.clear();
        self.count_resignations();
        Ok(())
    }

    /// None if the entry is not allowed. A resignation does not stop it, since the two may have crossed on the way.
    fn after(&self, entry: Entry) -> Option<Contest> {
        let clock_went_back = entry.time_used < self.logged_time(entry.seat);
        let is_too_late = entry.deed == Deed::Grant(Request::Undo) && self.log.len() >= MAX_STEP_FOR_UNDO;
        if clock_went_back || is_too_late {
            return None;
        }
        entry.applied_to(&self.without_resignations(), self.start.game.moves().len())
    }

    fn without_resignations(&self) -> Contest {
        let is_drawn = self.log.last().is_some_and(|entry| entry.deed == Deed::Grant(Request::Draw));
        let mut contest = self.contest.clone();
        contest.concession = if is_drawn { Some(Concession::DrawAgreed) } else { None };
        contest
    }

    /// An end in the log comes first. Two who resign at once draw.
    fn count_resignations(&mut self) {
        self.contest = self.without_resignations();
        if !self.contest.is_over() {
            self.contest.concession = match self.resigned {
                [true, true] => Some(Concession::DrawAgreed),
                [true, false] => Some(Concession::Resigned(Seat::First)),
                [false, true] => Some(Concession::Resigned(Seat::Second)),
                [false, false] => None,
            };
        }
    }

    /// We may place a stone or make a call.
    pub fn is_our_turn(&self) -> bool {
        self.is_going_on() && self.contest.to_act() == self.seat && self.question.is_none()
    }

    fn is_going_on(&self) -> bool {
        self.is_in_step && !self.contest.is_over()
    }

    /// Does nothing unless it is our turn and the rules allow it.
    pub fn play(&mut self, deed: Deed) {
        if self.is_our_turn() && !matches!(deed, Deed::Grant(_)) {
            self.write(self.entry(self.seat, deed));
        }
    }

    fn write(&mut self, entry: Entry) {
        if self.add(entry).is_ok() {
            self.outbox.push(GomokuMessage::Entry(entry.to_string()));
        }
    }

    fn entry(&self, seat: Seat, deed: Deed) -> Entry {
        Entry { seat, deed, time_used: self.contest.time_used[seat as usize] }
    }

    /// The request that waits for an answer, and who made it.
    pub fn question(&self) -> Option<(Seat, Request)> {
        self.question.filter(|_| self.is_going_on())
    }

    pub fn may_ask(&self, request: Request) -> bool {
        self.is_going_on() && self.question.is_none() && self.could_be_granted(self.seat, request)
    }

    fn could_be_granted(&self, asker: Seat, request: Request) -> bool {
        !self.asked.contains(&(asker, request))
            && self.after(self.entry(asker.other(), Deed::Grant(request))).is_some()
    }

    pub fn ask(&mut self, request: Request) {
        if self.may_ask(request) {
            self.open_question(self.seat, request);
            self.outbox.push(GomokuMessage::Ask { step: self.log.len(), request });
        }
    }

    fn open_question(&mut self, asker: Seat, request: Request) {
        self.question = Some((asker, request));
        self.asked.push((asker, request));
        self.ticks_asked = 0;
    }

    pub fn answer(&mut self, is_granted: bool) {
        let Some((_, request)) = self.question().filter(|&(asker, _)| asker != self.seat) else { return };
        if is_granted {
            self.write(self.entry(self.seat, Deed::Grant(request)));
        } else {
            self.question = None;
            self.outbox.push(GomokuMessage::Decline { step: self.log.len() });
        }
    }

    pub fn resign(&mut self) {
        if self.is_going_on() && self.contest.may_concede() {
            self.resigned[self.seat as usize] = true;
            self.count_resignations();
            self.outbox.push(GomokuMessage::Resign);
        }
    }

    pub fn wants_again(&self, seat: Seat) -> bool {
        self.wants_again[seat as usize]
    }

    pub fn ask_for_another_game(&mut self) {
        if self.is_in_step && self.contest.is_over() && !self.wants_again(self.seat) {
            self.wants_again[self.seat as usize] = true;
            self.outbox.push(GomokuMessage::Again);
        }
    }

    /// Once both want one: a game on the same terms, with the seats changed.
    pub(in crate::together) fn next_game(&self) -> Option<Table> {
        if self.wants_again != [true; 2] {
            return None;
        }
        Some(Table { is_in_step: true, ..Table::new(self.id + 1, &self.start, self.seat.other()) })
    }

    /// The ticks left on the clock that is running.
    pub fn running_clock(&self) -> Option<u32> {
        if self.is_in_step { self.contest.running_clock() } else { None }
    }

    /// Each computer keeps its own player's clock. The friend's is only shown here, and stops just short of its end.
    pub fn tick(&mut self) {
        if self.question.is_some() {
            self.ticks_asked += 1;
            if self.ticks_asked == TICKS_TO_ANSWER {
                self.answer(false);
            }
        }
        // While we wait for an answer it is the friend who may write, so the flag waits too.
        let is_asking = self.question.is_some_and(|(asker, _)| asker == self.seat);
        match self.running_clock() {
            Some(1) if self.contest.to_act() == self.seat && !is_asking => {
                let entry = self.entry(self.seat, Deed::Flag);
                self.write(Entry { time_used: entry.time_used + 1, ..entry });
            }
            Some(1) | None => {}
            Some(_) => self.contest.tick(),
        }
    }

    /// Returns the request of ours that the message declines, if it does.
    pub(in crate::together) fn receive(
        &mut self,
        message: GomokuMessage,
    ) -> Result<Option<Request>, Trouble> {
        let friend = self.seat.other();
        if !self.is_in_step {
            return Err(Trouble::Violation);
        }
        match message {
            GomokuMessage::Entry(line) => self.add_friends(Entry::parse(&line).ok_or(Trouble::Violation)?)?,
            GomokuMessage::Ask { step, request } => {
                // Of two questions that cross, that of the seat to act stands.
                let is_free = self.question.is_none() || self.contest.to_act() == friend;
                if step == self.log.len() && is_free && self.could_be_granted(friend, request) {
                    self.open_question(friend, request);
                }
            }
            GomokuMessage::Decline { step } => {
                let declined =
                    self.question.take_if(|(asker, _)| *asker == self.seat && step == self.log.len());
                return Ok(declined.map(|(_, request)| request));
            }
            GomokuMessage::Resign if self.resigned[friend as usize] => return Err(Trouble::Violation),
            GomokuMessage::Resign => {
                self.resigned[friend as usize] = true;
                self.count_resignations();
            }
            GomokuMessage::Again if self.contest.is_over() => self.wants_again[friend as usize] = true,
            GomokuMessage::Again => return Err(Trouble::Violation),
        }
        Ok(None)
    }
}
