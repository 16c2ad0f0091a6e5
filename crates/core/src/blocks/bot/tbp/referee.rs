//! The game's end of the protocol: it keeps another program's bot up to date, asks for its moves and checks them.

use std::sync::Arc;
use std::time::Duration;

use super::message::{COLUMNS, FromBot, Move, ROWS, Start, ToBot, to_line};
use crate::blocks::bot::{BotView, Plan};
use crate::blocks::movement::physics::Placement;
use crate::blocks::movement::route_finder::Style;
use crate::blocks::{BrickId, Letter, Rules, Setup, Spin};
use crate::guest::{Forfeit, Link};

/// How long a bot may take to start, and then to answer.
const START_TIME: Duration = Duration::from_secs(10);
const ANSWER_TIME: Duration = Duration::from_secs(3);
/// It may think this long about a position that it did not expect, and again each time that it has no move yet.
const THINKING_TIME: Duration = Duration::from_millis(30);
const MAX_ASKS: u32 = 30;

pub struct Referee {
    link: Arc<dyn Link>,
    is_ready: bool,
    /// The position as the bot has it. None while it is stopped.
    known: Option<BotView>,
}

/// The protocol knows only these rules and bricks.
pub fn suits(setup: &Setup) -> bool {
    let standard = Setup::standard(Rules::Modern, 0);
    (setup.rules.id(), setup.columns, setup.set_fingerprint())
        == (standard.rules.id(), standard.columns, standard.set_fingerprint())
}

impl Referee {
    pub fn new(link: Arc<dyn Link>) -> Referee {
        Referee { link, is_ready: false, known: None }
    }

    /// The bot's move for a brick that has just spawned. It waits for the answer.
    pub fn plan(&mut self, view: &BotView) -> Result<Plan, Forfeit> {
        let mut view = BotView { falling: None, may_hold: true, ..view.clone() };
        view.physics.stops_midway = true;
        self.shake_hands()?;
        self.tell_position(&view)?;

        let moves = self.ask_for_moves()?;
        let legal = moves.iter().find_map(|&suggested| legal_plan(suggested, &view));
        let plan = legal.ok_or(Forfeit::IllegalMove)?;
        self.send(&ToBot::Play { r#move: Move::new(plan.placement, &view).ok_or(Forfeit::IllegalMove)? });
        self.known = Some(view.after(plan).0);
        Ok(plan)
    }

    fn send(&self, message: &ToBot) {
        self.link.send(to_line(message));
    }

    /// Lines that are not the message in question are passed over.
    fn expect<T>(&self, mut time_left: Duration, pick: fn(FromBot) -> Option<T>) -> Result<T, Forfeit> {
        loop {
            let line = self.link.receive(&mut time_left)?;
            match serde_json::from_str(&line) {
                Ok(FromBot::Error { reason }) => return Err(Forfeit::Refused(reason)),
                Ok(message) => {
                    if let Some(wanted) = pick(message) {
                        return Ok(wanted);
                    }
                }
                Err(_) if line.contains("\"suggestion\"") => return Err(Forfeit::IllegalMove),
                Err(_) => {}
            }
        }
    }

    fn shake_hands(&mut self) -> Result<(), Forfeit> {
        if !self.is_ready {
            self.expect(START_TIME, |message| matches!(message, FromBot::Info { .. }).then_some(()))?;
            self.send(&ToBot::Rules {});
            self.expect(START_TIME, |message| matches!(message, FromBot::Ready).then_some(()))?;
            self.is_ready = true;
        }
        Ok(())
    }

    /// The protocol has no message for garbage, so after that the bot is started again.
    fn tell_position(&mut self, view: &BotView) -> Result<(), Forfeit> {
        let letter = |&brick: &BrickId| view.physics.piece_set.letter(brick).map_or('G', Letter::to_char);
        match self.known.take() {
            Some(known)
                if known.board.rows() == view.board.rows()
                    && known.held == view.held
                    && view.queue.starts_with(&known.queue) =>
            {
                for brick in &view.queue[known.queue.len()..] {
                    self.send(&ToBot::NewPiece { piece: letter(brick) });
                }
                return Ok(());
            }
            Some(_) => self.send(&ToBot::Stop),
            None => {}
        }

        let row = |y: usize| {
            (0..COLUMNS).map(|x| view.board.is_blocked(x as i32, y as i32).then_some('G')).collect()
        };
        self.send(&ToBot::Start(Start {
            hold: view.held.as_ref().map(letter),
            queue: view.queue.iter().map(letter).collect(),
            combo: view.streaks.clears,
            back_to_back: view.streaks.last_was_difficult,
            board: (0..ROWS).map(row).collect(),
        }));
        self.let_it_think()
    }

    fn let_it_think(&self) -> Result<(), Forfeit> {
        match self.expect(THINKING_TIME, |_| None::<()>) {
            Err(Forfeit::Hung) => Ok(()),
            other => other,
        }
    }

    fn ask_for_moves(&self) -> Result<Vec<Move>, Forfeit> {
        for _ in 0..MAX_ASKS {
            self.send(&ToBot::Suggest);
            let moves = self.expect(ANSWER_TIME, |message| match message {
                FromBot::Suggestion { moves } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                return Ok(moves);
            }
            self.let_it_think()?;
        }
        Err(Forfeit::NoMove)
    }
}

/// Bots differ in what they call a spin, so the place is played with whichever spin the rules give it.
fn legal_plan(suggested: Move, view: &BotView) -> Option<Plan> {
    let plan = suggested.to_plan(view)?;
    let spins = [plan.placement.spin, Spin::Full, Spin::Mini, Spin::None];
    let mut plans =
        spins.into_iter().map(|spin| Plan { placement: Placement { spin, ..plan.placement }, ..plan });
    plans.find(|&plan| view.route(plan, Style::Taps).is_some())
}
