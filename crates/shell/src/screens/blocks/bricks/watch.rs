//! Watching the computer play, with its opinion of the brick set.

use crate::blocks::bot::{BotController, Skill, drop_game};
use crate::blocks::{ActionInput, Game, Replay, Run, Setup};
use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Command, Event, Key, Scope};
use crate::player::Player;
use crate::screens::blocks::input::computer::Computer;
use crate::screens::blocks::results;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::figures::standing::Standing;
use crate::screens::blocks::view::game_view::{GameView, paint_end};
use crate::screens::blocks::view::layout::{Layout, PaceHeight, SideButton};
use crate::screens::blocks::view::seat::Seat;
use crate::screens::{Context, Navigation, Place, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::sound::Mood;
use crate::text::{Msg, blocks, bot as text, common};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Hint, Hints, Symbol, Ui};

/// In ticks a brick, slowest first.
const PACES: [u32; 5] = [90, 45, 24, 12, 5];
const DEFAULT_PACE_INDEX: usize = 2;

const TICKS_BETWEEN_GAMES: u32 = 3 * TICKS_PER_SECOND;

/// The computer may play for ever, so only the start of its game is kept for a replay.
const RECORDED_MINUTES: u32 = 10;

/// One for each result of `drop_game::difficulty`.
const RATINGS: [Msg; 5] = [text::EASY, text::NORMAL, text::HARD, text::VERY_HARD, text::BRUTAL];

/// The panel with the computer's face and its rating.
const CARD_HEIGHT: PaceHeight = PaceHeight { beside_field: 80, above_field: 42 };

pub struct Watch {
    game: Game,
    /// The same game, for its first `RECORDED_MINUTES`.
    recorded: Run,
    view: GameView,
    computer: Computer,
    pace_index: usize,
    paused: bool,
    ticks_since_game_over: u32,
    rating: Option<Msg>,
    difficulty: Mailbox<usize>,
}

impl Watch {
    pub fn new(setup: Setup, cx: &mut Context) -> Watch {
        let bricks = setup.bricks.clone();
        let difficulty = cx.jobs.start(Lane::Loading, move || drop_game::difficulty(&bricks));

        let setup = Setup { handling: BotController::handling(), trainer: false, taken_over: true, ..setup };
        let recorded = Run::new(setup);
        let game = recorded.game().clone();
        let view = GameView::new(&game, cx);
        Watch {
            game,
            recorded,
            view,
            computer: Computer::new(Skill::best(PACES[DEFAULT_PACE_INDEX]), 0),
            pace_index: DEFAULT_PACE_INDEX,
            paused: false,
            ticks_since_game_over: 0,
            rating: None,
            difficulty,
        }
    }

    fn is_recording(&self) -> bool {
        self.recorded.game().clock() < RECORDED_MINUTES * 60 * TICKS_PER_SECOND
    }

    fn start_again(&mut self, cx: &mut Context) {
        self.recorded = Run::new(Setup { seed: cx.fresh_seed(), ..self.game.setup().clone() });
        self.game = self.recorded.game().clone();
        self.view = GameView::new(&self.game, cx);
        self.computer = Computer::new(self.computer.controller.skill, 0);
        self.ticks_since_game_over = 0;
        cx.ui.repaint();
    }

    /// Does nothing past the slowest pace or the fastest.
    fn change_pace(&mut self, step: isize, cx: &mut Context) {
        let Some(index) = self.pace_index.checked_add_signed(step) else { return };
        let Some(&pace) = PACES.get(index) else { return };
        self.pace_index = index;
        self.computer.controller.skill.ticks_per_brick = pace;
        cx.notices.inform(text::PACE.of(Figure::per_second(1, pace)));
    }

    fn save_replay(&self, cx: &mut Context) {
        results::save_replay(Replay { run: self.recorded.clone(), rival: None }, cx);
        if self.is_recording() {
            cx.notices.inform(text::REPLAY_SAVED);
        } else {
            cx.notices.inform(text::START_SAVED.of(RECORDED_MINUTES));
        }
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        match key {
            Key::Escape => cx.go(Navigation::Back),
            Key::Space => self.paused = !self.paused,
            Key::Up => self.change_pace(1, cx),
            Key::Down => self.change_pace(-1, cx),
            Key::Char('S') | Key::Insert => self.save_replay(cx),
            _ if cx.settings.keys.command(key, Scope::Both) == Some(Command::NewGame) => self.start_again(cx),
            _ => {}
        }
    }

    fn click(&mut self, cx: &mut Context) {
        match self.layout(cx).pointed_button(&cx.ui) {
            Some(SideButton::Upper) => self.paused = !self.paused,
            Some(SideButton::Lower) => cx.go(Navigation::Back),
            None => {}
        }
    }

    fn tick_game(&mut self, cx: &mut Context) {
        self.game.tick();
        if self.is_recording() {
            self.recorded.tick();
        }
        self.view.observe(&self.game, cx);
    }

    fn let_computer_play(&mut self, cx: &mut Context) {
        while let Some(ActionInput { action, down }) = self.computer.next_input(&self.game, cx) {
            self.game.input(action, down);
            if self.is_recording() {
                self.recorded.input(action, down);
            }
            self.view.observe(&self.game, cx);
        }
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::with_pace(cx.ui.content(), &self.game, CARD_HEIGHT, cx)
    }

    fn pause_label(&self) -> Msg {
        if self.paused { blocks::PLAY } else { blocks::PAUSE }
    }
}

impl Screen for Watch {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(difficulty) = self.difficulty.take() {
            self.rating = Some(RATINGS[difficulty]);
            cx.ui.repaint();
        }
        match event {
            Event::Press(press) if !press.repeat => self.press(press.key, cx),
            Event::Click(Button::Left) => self.click(cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.paused {
            return;
        }
        self.view.tick(cx);
        self.tick_game(cx);
        self.let_computer_play(cx);

        if self.game.is_over() {
            self.ticks_since_game_over += 1;
        }
        if self.ticks_since_game_over == TICKS_BETWEEN_GAMES {
            self.start_again(cx);
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        if self.paused { None } else { Some(1) }
    }

    fn is_lively(&self) -> bool {
        !self.paused
    }

    fn place(&self) -> Place {
        Place::Stage
    }

    fn mood(&self) -> Option<Mood> {
        if self.paused || self.game.is_over() { None } else { Some(self.view.mood()) }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let game = &self.game;
        let layout = self.layout(cx);

        // The card takes the place of the pace, which means nothing for the computer.
        self.view.paint(canvas, &Layout { pace: Rect::default(), ..layout }, game, 0, cx);
        self.view.paint_figures(canvas, &layout, game, Standing::default(), cx);
        if !layout.pace.is_empty() {
            paint_card(canvas, layout.pace, self.rating, ui);
        }
        let pause_symbol = if self.paused { Symbol::Play } else { Symbol::Pause };

        layout.paint_button(canvas, SideButton::Upper, (pause_symbol, self.pause_label()), true, ui);
        layout.paint_button(canvas, SideButton::Lower, (Symbol::Undo, common::BACK), true, ui);
        paint_end(canvas, layout.well.area, game, cx);
    }

    fn hints(&self, cx: &Context) -> Hints {
        Hints::from_iter([
            Hint::new(Key::Space, self.pause_label()),
            Hint::pair(Key::Down, Key::Up, blocks::SPEED),
            Hint::new(cx.settings.keys.main_key(Command::NewGame), common::NEW_GAME),
            Hint::new(Key::Char('S'), text::SAVE_REPLAY),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}

/// Who is playing, and what it makes of the brick set. The words go side by side in a low panel.
fn paint_card(canvas: &mut Canvas, panel: Rect, rating: Option<Msg>, ui: &Ui) {
    let seat = Seat::new(Player::Computer { level: Skill::LEVELS }, 1);
    ui.panel(canvas, panel);
    let mut inside = panel.inset(ui.px(5));
    let is_low = inside.w > 8 * inside.h;
    seat.paint_portrait(canvas, inside.cut_left(inside.h.min(inside.w - ui.px(92))), ui);

    let count = if is_low || inside.h >= ui.px(60) { 3 } else { 1 };
    let place = |index| if is_low { inside.column(index, count, 0) } else { inside.row(index, count, 0) };
    let rating = rating.map(|rating| ui.say(rating));
    if count > 1 {
        canvas.text(place(0), ui.body().centred(), seat.name.text(ui.language));
    }
    let Some(rating) = rating else { return };
    if count > 1 {
        canvas.text(place(1), ui.small().centred(), ui.say(text::RATING));
    }
    let font = ui.body().fitted(ui.small().size(), rating, place(0).w);
    canvas.text(place(count - 1), font.colored(ui.theme.accent).centred(), rating);
}
