//! Watching a replay: pause, speed, single steps, a seek bar, and taking over.

mod slips;
mod speed;
mod transport;

use speed::Speed;
use transport::{Control, Status, Transport};

use crate::blocks::{End, Game, Playback, Replay, Round, Run};
use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Event, Key, Press};
use crate::player::Player;
use crate::screens::blocks::review::ReviewScreen;
use crate::screens::blocks::review::search::{Reviews, Search, SlipId};
use crate::screens::blocks::shelf;
use crate::screens::blocks::view::figures::standing::Standing;
use crate::screens::blocks::view::game_view::GameView;
use crate::screens::blocks::view::layout::{Layout, SideButton};
use crate::screens::blocks::view::seat::Seat;
use crate::screens::blocks::view::sides;
use crate::screens::{Context, Navigation, Place, Route, Screen};
use crate::services::jobs::Mailbox;
use crate::sound::Mood;
use crate::store::blocks::replays;
use crate::text::blocks::{self as text, career, coach};
use crate::text::{Msg, common};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Hint, Hints, Symbol};

/// How far one press seeks.
const SEEK_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A seek stops at the end of the replay.
const PAST_THE_END: u32 = u32::MAX;

/// One player's game.
struct Side {
    playback: Playback,
    view: GameView,
}

impl Side {
    fn new(run: Run, cx: &mut Context) -> Side {
        let playback = Playback::new(run);
        let view = GameView::new(playback.game(), cx);
        Side { playback, view }
    }

    fn game(&self) -> &Game {
        self.playback.game()
    }

    fn seek(&mut self, tick: u32, cx: &mut Context) {
        self.playback.seek(tick);
        self.view = GameView::new(self.game(), cx);
    }

    fn step(&mut self, cx: &mut Context) {
        self.view.tick(cx);
        self.playback.step(|game| self.view.observe(game, cx));
    }

    fn step_silently(&mut self, cx: &mut Context) {
        self.view.tick(cx);
        self.playback.step(|game| self.view.observe_silently(game, cx));
    }
}

pub struct Viewer {
    player: Side,
    /// The other side, in versus.
    rival: Option<Side>,
    /// Who played the other side.
    opponent: Player,
    /// In versus.
    seats: Option<[Seat; 2]>,
    /// It begins when the slips are first asked for, since it takes seconds.
    search: Option<Search>,
    /// Tab is waiting for the search, and with Shift if true.
    awaited_slip: Option<bool>,
    /// Its name in `replays/`, if it is there.
    file: Option<String>,
    /// Its name once a star has been added or taken off.
    new_name: Mailbox<String>,
    speed: Speed,
    paused: bool,
    /// The mouse holds the seek bar.
    dragging: bool,
}

impl Viewer {
    pub fn new(replay: Replay, file: Option<String>, cx: &mut Context) -> Viewer {
        let seats = replay.rival.as_ref().map(|rival| [0, 1].map(|side| Seat::of_replay(rival, side)));
        let player = Side::new(replay.run, cx);
        let opponent = replay.rival.as_ref().map_or(Player::Person, |rival| rival.player);
        let rival = replay.rival.map(|rival| Side::new(rival.run, cx));
        Viewer {
            player,
            rival,
            opponent,
            seats,
            search: None,
            awaited_slip: None,
            file,
            new_name: Mailbox::default(),
            speed: Speed::REAL_TIME,
            paused: false,
            dragging: false,
        }
    }

    fn current_tick(&self) -> u32 {
        self.player.playback.tick()
    }

    fn length(&self) -> u32 {
        self.player.playback.length()
    }

    fn is_at_end(&self) -> bool {
        self.current_tick() == self.length()
    }

    fn is_playing(&self) -> bool {
        !self.paused && !self.dragging && !self.is_at_end()
    }

    /// At the end, plays again from the start.
    fn toggle_pause(&mut self, cx: &mut Context) {
        self.paused = self.is_playing();
        // Seeking to the current tick brings the figures up to date.
        let tick = if self.is_at_end() { 0 } else { self.current_tick() };
        self.seek(tick, cx);
    }

    fn seek(&mut self, tick: u32, cx: &mut Context) {
        self.player.seek(tick, cx);
        if let Some(rival) = &mut self.rival {
            rival.seek(tick, cx);
        }
        cx.ui.repaint();
    }

    fn pause_at(&mut self, tick: u32, cx: &mut Context) {
        self.paused = true;
        self.seek(tick, cx);
    }

    fn begin_search(&mut self, cx: &Context) -> Search {
        let sides = [&self.player].into_iter().chain(&self.rival);
        let runs = sides.map(|side| side.playback.run().clone());
        self.search.get_or_insert_with(|| Search::start(runs.collect(), cx)).clone()
    }

    fn reviews(&self) -> Option<&Reviews> {
        self.search.as_ref()?.reviews()
    }

    fn go_to_slip(&mut self, backwards: bool, cx: &mut Context) {
        self.begin_search(cx);
        let Some(reviews) = self.reviews() else {
            self.awaited_slip = Some(backwards);
            return cx.notices.inform(coach::STILL_LOOKING);
        };
        match slips::tick_of_next(reviews, self.current_tick(), backwards) {
            Some(tick) => self.pause_at(tick, cx),
            None => cx.notices.inform(coach::CLEAN_GAME),
        }
    }

    fn take_over(&mut self, cx: &mut Context) {
        if self.player.game().is_over() {
            cx.notices.inform(text::SEEK_BACK_FIRST);
            return;
        }
        // Home closes any game that lies below, which may be this replay's own.
        cx.go(Navigation::Home);
        let run = self.player.playback.take_over();
        if let Some(rival) = &self.rival {
            let round = Box::new(Round::resumed([run, rival.playback.take_over()]));
            cx.go_to(Route::TakeOverVersus { round, opponent: self.opponent });
        } else {
            shelf::set_aside(cx);
            cx.go_to(Route::ResumeBlocks(Box::new(run)));
        }
    }

    fn race(&mut self, cx: &mut Context) {
        if self.rival.is_some() {
            return cx.notices.inform(career::NO_RACE);
        }
        cx.go(Navigation::Home);
        cx.go_to(Route::Race(Box::new(self.player.playback.run().clone())));
    }

    fn open_review(&mut self, cx: &mut Context) {
        if self.is_playing() {
            self.toggle_pause(cx);
        }
        let names = self.seats.map(|seats| seats.map(|seat| seat.name));
        let search = self.begin_search(cx);
        cx.open(ReviewScreen::new(self.player.game(), names, search, self.current_slip()));
    }

    fn current_slip(&self) -> Option<SlipId> {
        let games = [self.player.game(), self.rival.as_ref().unwrap_or(&self.player).game()];
        slips::current(self.reviews()?, &games)
    }

    fn toggle_star(&mut self, cx: &mut Context) {
        if let Some(name) = &self.file {
            cx.files.toggle_star(name.clone(), self.new_name.clone());
        }
    }

    fn collect_results(&mut self, cx: &mut Context) {
        if let Some(search) = &self.search {
            search.collect(cx);
        }
        if self.reviews().is_some()
            && let Some(backwards) = self.awaited_slip.take()
        {
            cx.notices.remove_info();
            self.go_to_slip(backwards, cx);
        }
        let Some(old_name) = &self.file else { return };
        let mut name = old_name.clone();
        while let Some(new_name) = self.new_name.take() {
            name = new_name;
        }
        // A star that was asked for before this viewer opened may have been written only now.
        name = replays::current_name(&cx.store, &name);
        if name != *old_name {
            self.file = Some(name);
            cx.ui.repaint();
        }
    }

    fn star_label(&self) -> Msg {
        if self.file.as_deref().is_some_and(replays::is_starred) { text::UNSTAR } else { text::STAR }
    }

    fn use_control(&mut self, control: Control, cx: &mut Context) {
        let now = self.current_tick();
        let step = if self.paused { 1 } else { SEEK_TICKS };
        match control {
            Control::ToStart => self.seek(0, cx),
            Control::Back => self.seek(now.saturating_sub(step), cx),
            Control::PlayOrPause => self.toggle_pause(cx),
            Control::Forward => self.seek(now + step, cx),
            Control::ToEnd => self.seek(PAST_THE_END, cx),
            Control::Speed => self.speed.cycle(),
        }
    }

    fn press(&mut self, press: Press, cx: &mut Context) {
        let now = self.current_tick();
        match press.key {
            Key::Escape => cx.go(Navigation::Back),
            Key::Space => self.use_control(Control::PlayOrPause, cx),
            Key::Left => self.use_control(Control::Back, cx),
            Key::Right => self.use_control(Control::Forward, cx),
            Key::PageUp => self.seek(now.saturating_sub(SEEK_TICKS), cx),
            Key::PageDown => self.seek(now + SEEK_TICKS, cx),
            Key::Home => self.use_control(Control::ToStart, cx),
            Key::End => self.use_control(Control::ToEnd, cx),
            Key::Up => self.speed.increase(),
            Key::Down => self.speed.decrease(),
            Key::Tab => self.go_to_slip(press.shift, cx),
            Key::Char('R') | Key::F(6) => self.open_review(cx),
            Key::Char('G') | Key::F(5) => self.race(cx),
            Key::Enter => self.take_over(cx),
            Key::Char('S') | Key::Insert => self.toggle_star(cx),
            _ => {}
        }
    }

    fn click(&mut self, cx: &mut Context) {
        let transport = Transport::new(&cx.ui);
        if let Some(tick) = self.pointed_slip_tick(&transport, cx) {
            self.pause_at(tick, cx);
            return;
        }

        if let Some(control) = transport.pointed_control(&cx.ui) {
            return self.use_control(control, cx);
        }
        self.dragging = cx.ui.points_at(transport.bar);
        match self.pointed_side_button(transport.game_area, cx) {
            Some(SideButton::Upper) => self.take_over(cx),
            Some(SideButton::Lower) => self.toggle_star(cx),

            None => self.drag(cx),
        }
    }

    fn pointed_slip_tick(&self, transport: &Transport, cx: &Context) -> Option<u32> {
        slips::ticks(self.reviews())
            .find(|&tick| cx.ui.points_at(transport.slip_mark(tick, self.length(), &cx.ui)))
    }

    /// A replay of versus has no side buttons.
    fn pointed_side_button(&self, game_area: Rect, cx: &Context) -> Option<SideButton> {
        if self.rival.is_some() {
            return None;
        }
        Layout::within(game_area, self.player.game(), cx).pointed_button(&cx.ui)
    }

    fn drag(&mut self, cx: &mut Context) {
        if self.dragging
            && let Some(pointer) = cx.ui.pointer()
        {
            let tick = Transport::new(&cx.ui).point_to_tick(pointer, self.length());
            self.seek(tick, cx);
        }
    }

    fn status(&self) -> Status<'_> {
        // The game's own clock stands still in the roll.
        let rolled = self.player.game().roll_progress().map_or(0, |(passed, _)| passed);
        Status {
            clock: self.player.view.live_figures().clock + rolled,
            ready_ticks: self.player.game().setup().ready_ticks().min(self.length()),
            length: self.length(),
            paused: self.paused,
            is_at_end: self.is_at_end(),
            speed_label: self.speed.label(),
            reviews: self.reviews(),
        }
    }

    fn paint_solo(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let game = self.player.game();
        let layout = Layout::within(area, game, cx);
        let grey_rows = if game.outcome() == Some(End::ToppedOut) { i32::MAX } else { 0 };
        self.player.view.paint(canvas, &layout, game, grey_rows, cx);
        self.player.view.paint_figures(canvas, &layout, game, Standing::default(), cx);
        layout.paint_button(
            canvas,
            SideButton::Upper,
            (Symbol::Pad, text::TAKE_OVER),
            !game.is_over(),
            &cx.ui,
        );
        layout.paint_button(
            canvas,
            SideButton::Lower,
            (Symbol::Star, self.star_label()),
            self.file.is_some(),
            &cx.ui,
        );
        if let Some((reviews, id)) = self.reviews().zip(self.current_slip()) {
            let card_area =
                if layout.buttons.is_some() { layout.notes_or_foot() } else { layout.well.area.row(0, 2, 0) };
            slips::paint(canvas, &layout.well, card_area, reviews, id, cx);
        }
    }

    fn paint_versus(&self, canvas: &mut Canvas, area: Rect, rival: &Side, seats: [Seat; 2], cx: &Context) {
        let games = [&self.player, rival].map(|side| (&side.view, side.game()));
        let wells = sides::paint(canvas, area, games, seats, cx).map(|half| half.layout.well);
        // The card about a slip goes over the other field, where it hides nothing that matters.
        if let Some((reviews, id)) = self.reviews().zip(self.current_slip()) {
            slips::paint(canvas, &wells[id.side], wells[1 - id.side].area, reviews, id, cx);
        }
    }
}

impl Screen for Viewer {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Press(press) => self.press(press, cx),
            Event::Click(Button::Left) => self.click(cx),
            Event::PointerMoved => self.drag(cx),
            Event::Refresh => self.collect_results(cx),
            Event::ClickEnded => self.dragging = false,
            Event::FocusLost if self.is_playing() => self.toggle_pause(cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.is_playing() {
            return;
        }
        for _ in 0..self.speed.tick() {
            self.player.step(cx);
            if let Some(rival) = &mut self.rival {
                rival.step_silently(cx);
            }
        }
        if self.is_at_end() {
            self.seek(PAST_THE_END, cx);
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        if self.is_playing() { Some(1) } else { None }
    }

    fn mood(&self) -> Option<Mood> {
        if self.is_playing() { Some(self.player.view.mood()) } else { None }
    }

    fn is_lively(&self) -> bool {
        self.is_playing()
    }

    fn place(&self) -> Place {
        Place::Stage
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let transport = Transport::new(&cx.ui);
        match self.rival.as_ref().zip(self.seats) {
            Some((rival, seats)) => self.paint_versus(canvas, transport.game_area, rival, seats, cx),
            None => self.paint_solo(canvas, transport.game_area, cx),
        }
        transport.paint(canvas, &self.status(), &cx.ui);
    }

    fn hints(&self, _: &Context) -> Hints {
        let star_key = if self.file.is_some() { Some(Key::Char('S')) } else { None };
        Hints::from_iter([
            Hint::new(Key::Space, if self.paused || self.is_at_end() { text::PLAY } else { text::PAUSE }),
            Hint::pair(Key::Left, Key::Right, if self.paused { text::STEP } else { text::SEEK }),
            Hint::pair(Key::Down, Key::Up, text::SPEED),
            Hint::new(Key::Tab, coach::SLIPS),
            Hint::new(Key::Char('R'), coach::REVIEW),
            Hint::new(self.rival.is_none().then_some(Key::Char('G')), career::RACE),
            Hint::new(Key::Enter, text::TAKE_OVER),
            Hint::new(star_key, self.star_label()),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
