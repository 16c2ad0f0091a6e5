//! Watching a replay: pause, speed, single steps, a seek bar, and taking over.

mod slips;
mod transport;

use slips::Slips;
use transport::Transport;

use crate::blocks::{End, Playback, Replay, Round};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Button, Event, Key, Press};
use crate::player::Player;
use crate::screens::blocks::shelf;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::game_view::GameView;
use crate::screens::blocks::view::layout::{Layout, SideButton};
use crate::screens::blocks::view::sides;
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::jobs::Mailbox;
use crate::sound::Mood;
use crate::store::blocks::replays;
use crate::text::{Msg, blocks as text, bot, common};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Hint, Hints};

/// In quarters of the true speed.
const SPEEDS: [(u32, &str); 6] = [(1, "1/4"), (2, "1/2"), (4, "1x"), (8, "2x"), (16, "4x"), (32, "8x")];
const LEAP: u32 = 5 * TICKS_PER_SECOND;

pub struct Viewer {
    playback: Playback,
    view: GameView,
    /// The other side, in versus.
    rival: Option<(Playback, GameView)>,
    opponent: Player,
    slips: Slips,
    /// Its name in `replays/`, if it is there.
    file: Option<String>,
    /// Its name once a star has been added or taken off.
    new_name: Mailbox<String>,
    speed: usize,
    paused: bool,
    /// Quarters of a tick that have passed and not yet been played.
    owed: u32,
    dragging: bool,
}

impl Viewer {
    pub fn new(Replay { run, rival }: Replay, file: Option<String>, cx: &mut Context) -> Viewer {
        let slips = Slips::look_in(run.clone(), cx);
        let mut show = |run| {
            let playback = Playback::new(run);
            let view = GameView::new(playback.game(), cx);
            (playback, view)
        };
        let (playback, view) = show(run);
        let opponent = rival.as_ref().map_or(Player::Person, |rival| rival.player);
        let rival = rival.map(|rival| show(rival.run));
        Viewer {
            playback,
            view,
            rival,
            opponent,
            slips,
            file,
            speed: 2,
            paused: false,
            owed: 0,
            dragging: false,
            new_name: Mailbox::default(),
        }
    }

    fn sides(&mut self) -> impl Iterator<Item = (&mut Playback, &mut GameView)> {
        let rival = self.rival.as_mut().map(|(playback, view)| (playback, view));
        [(&mut self.playback, &mut self.view)].into_iter().chain(rival)
    }

    fn is_at_end(&self) -> bool {
        self.playback.tick() == self.playback.length()
    }

    fn is_playing(&self) -> bool {
        !self.paused && !self.dragging && !self.is_at_end()
    }

    fn toggle_pause(&mut self, cx: &mut Context) {
        self.paused = self.is_playing();
        self.seek(if self.is_at_end() { 0 } else { self.playback.tick() }, cx);
    }

    fn seek(&mut self, tick: u32, cx: &mut Context) {
        for (playback, view) in self.sides() {
            playback.seek(tick);
            *view = GameView::new(playback.game(), cx);
        }
        cx.ui.repaint();
    }

    fn stop_at(&mut self, tick: u32, cx: &mut Context) {
        self.paused = true;
        self.seek(tick, cx);
    }

    fn take_over(&mut self, cx: &mut Context) {
        if self.playback.game().is_over() {
            return cx.notices.inform(text::SEEK_BACK_FIRST);
        }
        // Home closes any game that lies below, which may be this replay's own.
        cx.go(Navigation::Home);
        if let Some((rival, _)) = &self.rival {
            let round = Box::new(Round::resumed([self.playback.take_over(), rival.take_over()]));
            return cx.go_to(Route::ResumeVersus { round, opponent: self.opponent });
        }
        shelf::set_aside(cx);
        cx.go_to(Route::ResumeBlocks(Box::new(self.playback.take_over())));
    }

    fn toggle_star(&mut self, cx: &mut Context) {
        if let Some(name) = &self.file
            && !self.new_name.is_expecting()
        {
            self.new_name = cx.files.toggle_star(name.clone());
        }
    }

    fn collect_results(&mut self, cx: &mut Context) {
        self.slips.collect(cx);
        if let Some(name) = self.new_name.take() {
            self.file = Some(name);
            cx.ui.repaint();
        }
    }

    fn star_label(&self) -> Msg {
        if self.file.as_deref().is_some_and(replays::is_starred) { text::UNSTAR } else { text::STAR }
    }

    fn press(&mut self, Press { key, shift, .. }: Press, cx: &mut Context) {
        let (now, step) = (self.playback.tick(), if self.paused { 1 } else { LEAP });
        match key {
            Key::Escape => cx.go(Navigation::Back),
            Key::Space => self.toggle_pause(cx),
            Key::Left => self.seek(now.saturating_sub(step), cx),
            Key::Right => self.seek(now + step, cx),
            Key::PageUp => self.seek(now.saturating_sub(LEAP), cx),
            Key::PageDown => self.seek(now + LEAP, cx),
            Key::Home => self.seek(0, cx),
            Key::End => self.seek(u32::MAX, cx),
            Key::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Down => self.speed = self.speed.saturating_sub(1),
            Key::Tab => match self.slips.next(now, shift) {
                Ok(tick) => self.stop_at(tick, cx),
                Err(why) => cx.notices.inform(why),
            },
            Key::Enter => self.take_over(cx),
            Key::Char('S') | Key::Insert => self.toggle_star(cx),
            _ => {}
        }
    }

    fn click(&mut self, cx: &mut Context) {
        let (transport, room) = Transport::new(&cx.ui);
        let mark =
            |tick| Rect::around(transport.point_of(tick, self.playback.length()), Size::square(cx.ui.px(14)));
        if let Some(tick) =
            self.slips.found().iter().map(|slip| slip.tick).find(|&tick| cx.ui.points_at(mark(tick)))
        {
            return self.stop_at(tick, cx);
        }
        self.dragging = cx.ui.points_at(transport.bar);
        match Layout::within(room, self.playback.game(), cx)
            .pointed_button(&cx.ui)
            .filter(|_| self.rival.is_none())
        {
            Some(SideButton::Upper) => self.take_over(cx),
            Some(SideButton::Lower) => self.toggle_star(cx),
            None if cx.ui.points_at(transport.button) => self.toggle_pause(cx),
            None if cx.ui.points_at(transport.speed) => self.speed = (self.speed + 1) % SPEEDS.len(),
            None => self.drag(cx),
        }
    }

    fn drag(&mut self, cx: &mut Context) {
        let bar = Transport::new(&cx.ui).0.bar;
        if let Some(pointer) = cx.ui.pointer().filter(|_| self.dragging) {
            let along = (pointer.x - bar.x).clamp(0, bar.w) as u64;
            self.seek((u64::from(self.playback.length()) * along / bar.w.max(1) as u64) as u32, cx);
        }
    }

    fn paint_game(&self, canvas: &mut Canvas, room: Rect, cx: &Context) -> Layout {
        let (ui, game) = (&cx.ui, self.playback.game());
        if let Some((playback, view)) = &self.rival {
            let halves = sides::paint(canvas, room, [(&self.view, game), (view, playback.game())], cx);
            (0..2).for_each(|side| {
                halves[side].paint_heading(
                    canvas,
                    &sides::name([Player::Person, self.opponent], side),
                    0,
                    0,
                    ui,
                )
            });
            // What is said about the first side goes over the second, where it hides nothing that matters.
            let notes =
                halves[1].layout.well.area.centred(Size::new(room.w, halves[1].layout.well.area.h / 2));
            return Layout { notes, ..halves[0].layout };
        }
        let layout = Layout::within(room, game, cx);
        self.view.paint(
            canvas,
            &layout,
            game,
            if game.outcome() == Some(End::ToppedOut) { i32::MAX } else { 0 },
            cx,
        );
        self.view.paint_figures(canvas, &layout, game, Figure::Blank, cx);
        let buttons = [(text::TAKE_OVER, !game.is_over()), (self.star_label(), self.file.is_some())];
        for (area, (label, enabled)) in layout.buttons.into_iter().flatten().zip(buttons) {
            ui.mouse_button(canvas, area, ui.say(label), enabled);
        }
        layout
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
        self.owed += SPEEDS[self.speed].0;
        for _ in 0..self.owed / 4 {
            for ((playback, view), note) in self.sides().zip([GameView::observe, GameView::observe_silently])
            {
                view.tick(cx);
                playback.step(|game| note(view, game, cx));
            }
        }
        self.owed %= 4;
        if self.is_at_end() {
            self.seek(u32::MAX, cx);
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.is_playing().then_some(1)
    }

    fn mood(&self) -> Option<Mood> {
        self.is_playing().then(|| self.view.mood())
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (transport, room) = Transport::new(&cx.ui);
        let layout = self.paint_game(canvas, room, cx);
        self.slips.paint(canvas, &layout, self.playback.game(), cx);
        transport.paint(canvas, self, &cx.ui);
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::new(Key::Space, if self.paused || self.is_at_end() { text::PLAY } else { text::PAUSE }),
            Hint::pair(Key::Left, Key::Right, if self.paused { text::STEP } else { text::SEEK }),
            Hint::pair(Key::Down, Key::Up, text::SPEED),
            Hint::new(Key::Tab, bot::SLIP),
            Hint::new(Key::Enter, text::TAKE_OVER),
            Hint::new(self.file.as_ref().map(|_| Key::Char('S')), self.star_label()),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
