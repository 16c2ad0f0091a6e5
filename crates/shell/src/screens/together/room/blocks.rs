//! A match of versus against a friend at another computer. Our field is on the left at both ends.

use super::blocks_menu::{self, Choice, Occasion};
use super::presence::{Presence, Wish};
use crate::blocks::{Action, ActionInput, Game, Replay, Rival};
use crate::gfx::Canvas;
use crate::input::{Command, Event, Key, Scope};
use crate::net::Trouble;
use crate::player::Player;
use crate::screens::blocks::career::counter::Counter;
use crate::screens::blocks::game_menu::GameMenu;
use crate::screens::blocks::input::controls::{self, Keys};
use crate::screens::blocks::input::countdown::Countdown;
use crate::screens::blocks::results::save_replay;
use crate::screens::blocks::versus::totals;
use crate::screens::blocks::view::game_view::GameView;
use crate::screens::blocks::view::seat::Seat;
use crate::screens::blocks::view::sides;
use crate::screens::{Context, Route};
use crate::sound::Mood;
use crate::store::blocks::replays;
use crate::text::{blocks, together as text};
use crate::tick::TICKS_PER_SECOND;
use crate::together::Duel;
use crate::ui::{Hint, Hints};

/// After a longer break in the link the player may have looked away, so the game stays paused until they say.
const TICKS_TO_LOOK_AWAY: u32 = 5 * TICKS_PER_SECOND;

/// After a break, the reports that it held up come within this time, and the rival's countdown is not yet over.
const TICKS_FOR_LATE_REPORTS: u32 = 70;

/// Of our own field.
enum Phase {
    Playing,
    /// By a pause, or for lack of a link.
    Halted,
    /// It first waits out the ticks that we are ahead, so that the two fields go on together.
    Countdown {
        lead: u32,
        waited: u32,
        countdown: Countdown,
    },
}

pub struct BlocksStage {
    views: [GameView; 2],
    counter: Counter,
    phase: Phase,
    menu: Option<(Occasion, GameMenu<Choice>)>,
    wants_pause: bool,
    /// Another screen is open over the room, which pauses the game too.
    is_covered: bool,
    rounds_seen: u32,
    friend_wants_rematch: bool,
    /// While the end of a round shows.
    ticks_to_next_round: u32,
    ticks_without_link: u32,
    /// With the start of its file's name.
    last_round: Option<(Replay, String)>,
}

fn views_of(duel: &Duel, cx: &mut Context) -> [GameView; 2] {
    [0, 1].map(|side| GameView::new(duel.game(side), cx))
}

/// The rival is not heard. Nor is our own top-out, until it is known to have lost the round.
fn observe(views: &mut [GameView; 2], side: usize, game: &Game, cx: &mut Context) {
    if side == 0 { views[0].observe_task(game, cx) } else { views[1].observe_silently(game, cx) }
}

impl BlocksStage {
    pub fn new(duel: &Duel, wants_pause: bool, cx: &mut Context) -> BlocksStage {
        BlocksStage {
            views: views_of(duel, cx),
            counter: Counter::new(duel.game(0)),
            phase: Phase::Playing,
            menu: None,
            wants_pause,
            is_covered: false,
            rounds_seen: 0,
            friend_wants_rematch: false,
            ticks_to_next_round: 0,
            ticks_without_link: 0,
            last_round: None,
        }
    }

    pub fn has_menu(&self) -> bool {
        self.menu.is_some()
    }

    pub fn is_interrupted(&self) -> bool {
        matches!(self.menu, Some((Occasion::FriendPaused, _)))
    }

    pub fn mood(&self) -> Option<Mood> {
        if !matches!(self.phase, Phase::Playing) || self.ticks_to_next_round > 0 {
            return None;
        }
        Some(sides::mood(&self.views))
    }

    pub fn tick(&mut self, duel: &mut Duel, presence: Presence, cx: &mut Context) -> Result<(), Trouble> {
        for view in &mut self.views {
            view.tick(cx);
        }
        self.ticks_without_link = if presence.is_on { 0 } else { self.ticks_without_link + 1 };
        self.wants_pause |= self.ticks_without_link == TICKS_TO_LOOK_AWAY;
        self.ticks_to_next_round = self.ticks_to_next_round.saturating_sub(1);
        self.follow_duel(duel, presence, cx);

        match (&mut self.phase, &mut duel.round) {
            (Phase::Playing, Some(round)) => {
                round.tick();
                observe(&mut self.views, 0, round.game(0), cx);
            }
            (Phase::Countdown { lead, waited, .. }, Some(round)) if *waited < *lead => {
                *waited += 1;
                if *waited < TICKS_FOR_LATE_REPORTS {
                    *lead = round.lead();
                }
            }
            (Phase::Countdown { countdown, .. }, _) => {
                let has_ended = countdown.tick(&mut cx.ui);
                if has_ended {
                    self.end_countdown(duel, cx);
                }
            }
            _ => {}
        }
        if duel.follow(&mut |side, game| observe(&mut self.views, side, game, cx))? {
            self.finish_round(duel, presence, cx);
        }
        Ok(())
    }

    /// Brings the pause, the round, the phase and the menu in line with what the two players want.
    fn follow_duel(&mut self, duel: &mut Duel, presence: Presence, cx: &mut Context) {
        duel.set_paused(self.wants_pause || self.is_covered);
        if self.ticks_to_next_round == 0 && !duel.is_decided() && !duel.paused()[0] && duel.round.is_none() {
            duel.get_ready(cx.settings.handling, cx.fresh_seed());
        }
        if self.rounds_seen != duel.rounds_begun {
            self.begin_round(duel, cx);
        }

        let is_halted = !presence.is_on || duel.paused().contains(&true);
        match (&self.phase, &mut duel.round) {
            _ if is_halted => self.phase = Phase::Halted,
            (Phase::Halted, Some(round)) => {
                round.resume_after_pause(cx.settings.handling);
                self.phase =
                    Phase::Countdown { lead: round.lead(), waited: 0, countdown: Countdown::default() };
                cx.ui.repaint();
            }
            (_, None) => self.phase = Phase::Playing,
            _ => {}
        }

        let friend_wants_rematch = duel.is_decided() && duel.is_ready(1);
        if friend_wants_rematch && !self.friend_wants_rematch {
            cx.notices.inform(text::WANTS_AGAIN.with([presence.names[1].into()]));
        }
        self.friend_wants_rematch = friend_wants_rematch;
        self.follow_with_menu(duel, presence, cx);
    }

    fn follow_with_menu(&mut self, duel: &Duel, presence: Presence, cx: &mut Context) {
        let occasion = match duel.is_decided() {
            true if self.ticks_to_next_round > 0 => None,
            true if !presence.is_on => Some(Occasion::FriendGone),
            true if duel.is_ready(0) => Some(Occasion::RematchAsked),
            true => Some(Occasion::Decided),
            false if self.wants_pause => Some(Occasion::Paused),
            false if duel.paused()[1] => Some(Occasion::FriendPaused),
            false => None,
        };
        if occasion != self.menu.as_ref().map(|&(shown, _)| shown) {
            self.menu = occasion
                .map(|occasion| (occasion, blocks_menu::new(occasion, self.last_round.is_some(), duel)));
            self.views = views_of(duel, cx);
            cx.keyboard.stop_repeating();
            cx.ui.repaint();
        }
    }

    fn begin_round(&mut self, duel: &mut Duel, cx: &mut Context) {
        self.rounds_seen = duel.rounds_begun;
        self.views = views_of(duel, cx);
        self.counter = Counter::new(duel.game(0));
        self.phase = Phase::Playing;
        let held: Vec<Action> = Keys::Usual.held_directions(cx).collect();
        for action in held {
            self.input(ActionInput { action, down: true }, duel, cx);
        }
        cx.ui.repaint();
    }

    fn finish_round(&mut self, duel: &Duel, presence: Presence, cx: &mut Context) {
        let [run, rival] = duel.contest.round.runs().clone();
        self.views[0].observe(run.game(), cx);
        self.counter.count(run.game(), cx);
        let names = Some(presence.names.map(|caption| caption.name()));
        let replay = Replay {
            run,
            rival: Some(Rival { run: rival, player: Player::Person, is_outside_bot: false, names }),
        };
        self.last_round = Some((replay.clone(), save_replay(replay, cx)));
        self.ticks_to_next_round = sides::TICKS_BETWEEN_ROUNDS;
        cx.ui.repaint();
    }

    fn input(&mut self, input: ActionInput, duel: &mut Duel, cx: &mut Context) {
        if let Some(round) = &mut duel.round {
            round.input(input);
            observe(&mut self.views, 0, round.game(0), cx);
        }
    }

    fn end_countdown(&mut self, duel: &mut Duel, cx: &mut Context) {
        let Phase::Countdown { countdown, .. } = std::mem::replace(&mut self.phase, Phase::Playing) else {
            return;
        };
        for input in countdown.first_inputs(0, Keys::Usual, cx) {
            self.input(input, duel, cx);
        }
        if let Some(round) = &mut duel.round
            && countdown.is_charged(0, Keys::Usual, cx.settings.handling, cx)
        {
            round.charge_held_directions();
        }
    }

    pub fn handle(
        &mut self,
        event: Event,
        duel: &mut Duel,
        presence: Presence,
        cx: &mut Context,
    ) -> Option<Wish> {
        let is_pause_key =
            controls::command(event, self.has_menu(), &[Scope::Blocks], cx) == Some(Command::Pause);
        let choice = match &mut self.menu {
            _ if event == Event::Refresh => {
                self.is_covered = false;
                None
            }
            Some((Occasion::Paused, _)) if is_pause_key => Some(Choice::Resume),
            Some(_) if is_pause_key && duel.is_decided() => Some(Choice::Leave),
            _ if is_pause_key => Some(Choice::Pause),
            Some((_, menu)) => menu.handle(event, cx),
            None => {
                self.steer(event, duel, cx);
                None
            }
        };
        let wish = self.choose(choice?, duel, presence, cx);
        self.follow_duel(duel, presence, cx);
        wish
    }

    fn steer(&mut self, event: Event, duel: &mut Duel, cx: &mut Context) {
        let Some(input) = Keys::Usual.input(event, cx) else { return };
        match &mut self.phase {
            Phase::Playing => self.input(input, duel, cx),
            Phase::Countdown { countdown, .. } => countdown.input(0, input, cx.settings.handling),
            Phase::Halted => {}
        }
    }

    fn choose(
        &mut self,
        choice: Choice,
        duel: &mut Duel,
        presence: Presence,
        cx: &mut Context,
    ) -> Option<Wish> {
        match (choice, &self.last_round) {
            (Choice::Resume, _) => self.wants_pause = false,
            (Choice::Pause, _) => self.wants_pause = true,
            (Choice::Rematch, _) if !presence.is_on => return Some(Wish::Friend),
            (Choice::Rematch, _) => {
                self.wants_pause = false;
                duel.set_paused(false);
                duel.get_ready(cx.settings.handling, cx.fresh_seed());
            }
            (Choice::Say, _) => return Some(Wish::Say),
            (Choice::Watch, Some((replay, stem))) => {
                let file = replays::find(&cx.store, stem);
                self.cover(Route::Replay { replay: Box::new(replay.clone()), file }, cx);
            }
            (Choice::Review, Some((replay, _))) => {
                self.cover(Route::BlocksReview(Box::new(replay.clone())), cx)
            }
            (Choice::Watch | Choice::Review, None) => {}
            (Choice::Options, _) => self.cover(Route::Options, cx),
            (Choice::Leave, _) => return Some(Wish::Leave),
        }
        None
    }

    fn cover(&mut self, route: Route, cx: &mut Context) {
        self.is_covered = true;
        cx.go_to(route);
    }

    pub fn leave(&mut self, duel: &Duel, cx: &mut Context) {
        self.counter.count(duel.game(0), cx);
    }

    /// Its menu shows only if it `is_on_top`.
    pub fn paint(&self, canvas: &mut Canvas, duel: &Duel, presence: Presence, is_on_top: bool, cx: &Context) {
        let ui = &cx.ui;
        let seats = seats(duel, presence);
        let games = [0, 1].map(|side| (&self.views[side], duel.game(side)));
        let [ours, _] = sides::paint(canvas, ui.content(), games, seats, cx);
        if let Phase::Countdown { countdown, .. } = &self.phase {
            countdown.paint(canvas, ours.layout.well.area, ui);
        }
        if is_on_top && let Some((_, menu)) = &self.menu {
            let body = menu.paint(canvas, cx);
            totals::paint(canvas, body, &duel.contest, seats, duel.matches_won, cx);
        }
    }

    pub fn hints(&self, duel: &Duel, cx: &Context) -> Hints {
        if let Some((_, menu)) = &self.menu {
            return menu.hints();
        }
        let pause = Hint::new(Key::Escape, blocks::PAUSE);
        controls::hints(Keys::Usual, duel.game(0).rules(), cx).into_iter().chain([pause]).collect()
    }
}

fn seats(duel: &Duel, presence: Presence) -> [Seat; 2] {
    let [ours, friends] = totals::seats(&duel.contest);
    let note = if presence.is_late {
        Some((text::LATE, 0))
    } else {
        presence.delay.map(|delay| (text::DELAY, delay))
    };
    [ours.called(presence.names[0]), friends.called(presence.names[1]).with_note(note)]
}
