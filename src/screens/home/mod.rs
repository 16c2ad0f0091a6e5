//! The first screen: the logo, a card for each game, and whatever there is to continue.

mod art;
mod guide;

use super::blocks::view::set_label;
use super::{Context, Navigation, Route, Screen};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::store::blocks::brick_sets;
use crate::text::{self, common};
use crate::ui::{ButtonState, Focus, Hint, Hints};
use guide::Guide;

#[derive(Clone, Copy, PartialEq)]
enum Game {
    Blocks,
    Gomoku,
}

#[derive(Clone, Copy, PartialEq)]
enum Saved {
    Blocks,
    Versus,
    Gomoku,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Continue(Saved),
    Card(Game),
    Scores,
    Replays,
    Puzzles,
    MyGames,
    Guide,
    Options,
    Quit,
}

#[derive(Default)]
pub struct Home {
    focus: Focus<Choice>,
}

struct Layout {
    logo: Rect,
    /// The one to start on comes first.
    buttons: Vec<(Choice, Rect)>,
}

impl Game {
    /// The buttons between its card and its extras.
    fn continues(self, cx: &Context) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self == Game::Blocks && cx.shelves.blocks.current().is_some() {
            choices.push(Choice::Continue(Saved::Blocks));
        }
        if self == Game::Blocks && cx.shelves.versus.current().is_some() {
            choices.push(Choice::Continue(Saved::Versus));
        }
        if self == Game::Gomoku && cx.shelves.gomoku.current().is_some() {
            choices.push(Choice::Continue(Saved::Gomoku));
        }
        choices
    }

    /// The small buttons below its card.
    fn extras(self) -> [Choice; 2] {
        match self {
            Game::Blocks => [Choice::Scores, Choice::Replays],
            Game::Gomoku => [Choice::Puzzles, Choice::MyGames],
        }
    }
}

impl Layout {
    fn new(cx: &Context) -> Layout {
        let ui = &cx.ui;
        let gap = ui.px(14);
        let content = ui.content().inset_xy(ui.px(16), ui.px(10));
        let is_stacked = ui.is_narrow() && content.h >= ui.px(680);
        let max = if is_stacked { Size::new(448, 820) } else { Size::new(620, 540) };
        let mut area = content.centred_at_most(Size::new(ui.px(max.w), ui.px(max.h)));

        let logo_percent = if is_stacked || area.h < ui.px(380) { 21 } else { 28 };
        let logo = area.cut_top(area.h * logo_percent / 100);
        area.cut_top(gap);
        let bottom = area.cut_bottom(ui.px(32));
        area.cut_bottom(gap);

        let mut continues = Vec::new();
        let mut cards = Vec::new();
        let mut extras = Vec::new();
        for (index, game) in [Game::Blocks, Game::Gomoku].into_iter().enumerate() {
            let mut card = if is_stacked { area.row(index, 2, gap) } else { area.column(index, 2, gap) };
            let extras_row = card.cut_bottom(ui.px(34)).cut_bottom(ui.px(28));
            extras.extend(side_by_side(&game.extras(), extras_row, ui.px(6)));
            let choices = game.continues(cx);
            if !choices.is_empty() {
                continues.extend(continue_buttons(&choices, card.cut_bottom(ui.px(32)), ui.px(6)));
                card.cut_bottom(ui.px(6));
            }
            cards.push((Choice::Card(game), card));
        }
        let last_row = side_by_side(&[Choice::Options, Choice::Guide, Choice::Quit], bottom, gap);
        Layout { logo, buttons: [continues, cards, extras, last_row].concat() }
    }
}

fn side_by_side(choices: &[Choice], area: Rect, gap: i32) -> Vec<(Choice, Rect)> {
    let mut buttons = Vec::new();
    for (index, &choice) in choices.iter().enumerate() {
        buttons.push((choice, area.column(index, choices.len(), gap)));
    }
    buttons
}

/// The second of two has the longer label.
fn continue_buttons(choices: &[Choice], mut area: Rect, gap: i32) -> Vec<(Choice, Rect)> {
    let &[first, second] = choices else { return side_by_side(choices, area, gap) };
    let left = area.cut_left(area.w * 3 / 8);
    area.cut_left(gap);
    vec![(first, left), (second, area)]
}

impl Screen for Home {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        // Only here is no game open, so that the shelves may change under none.
        if matches!(event, Event::Refresh | Event::FocusGained)
            && cx.shelves.reload_if_changed(&cx.store, &cx.autosave)
        {
            cx.ui.repaint();
        }
        let buttons = Layout::new(cx).buttons;
        if event.key() == Some(Key::Escape) {
            // One Esc too many on the way out of a game must not close the window.
            return self.focus.choose(Choice::Quit);
        }
        match self.focus.handle(event, &buttons, &mut cx.ui) {
            Some(Choice::Continue(saved)) => resume(saved, cx),
            Some(Choice::Card(Game::Blocks)) => cx.go_to(Route::BlocksSetup),
            Some(Choice::Card(Game::Gomoku)) => cx.go_to(Route::GomokuSetup),
            Some(Choice::Options) => cx.go_to(Route::Options),
            Some(Choice::Scores) => cx.go_to(Route::Scores),
            Some(Choice::Replays) => cx.go_to(Route::Replays),
            Some(Choice::Puzzles) => cx.go_to(Route::Puzzles),
            Some(Choice::MyGames) => cx.go_to(Route::MyGames),
            Some(Choice::Guide) => cx.open(Guide::default()),
            Some(Choice::Quit) => cx.go(Navigation::Quit),
            None => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let layout = Layout::new(cx);
        art::paint_logo(canvas, layout.logo, cx);
        let focused = self.focus.current(&layout.buttons);
        for (choice, area) in layout.buttons {
            let selected = focused == Some(choice);
            let label = match choice {
                Choice::Card(game) => {
                    paint_card(canvas, area, game, selected, cx);
                    continue;
                }
                Choice::Continue(Saved::Versus) if cx.shelves.blocks.current().is_some() => {
                    text::bot::CONTINUE_MATCH
                }
                Choice::Continue(_) => common::CONTINUE,
                Choice::Options => common::OPTIONS,
                Choice::Scores => text::blocks::RECORDS,
                Choice::Replays => text::blocks::REPLAYS,
                Choice::Puzzles => text::coach::PUZZLES,
                Choice::MyGames => text::study::MY_GAMES,
                Choice::Guide => text::guide::TITLE,
                Choice::Quit => common::QUIT,
            };
            ui.button(canvas, area, ui.say(label), ButtonState::selected_if(selected));
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([Hint::arrows(common::MOVE), Hint::new(Key::Enter, common::SELECT)])
    }
}

fn resume(saved: Saved, cx: &mut Context) {
    let shelves = &cx.shelves;
    let route = match saved {
        Saved::Blocks => shelves.blocks.current().cloned().map(Box::new).map(Route::ResumeBlocks),
        Saved::Versus => shelves.versus.current().cloned().map(Box::new).map(Route::ResumeVersus),
        Saved::Gomoku => shelves.gomoku.current().cloned().map(Route::ResumeGomoku),
    };
    if let Some(route) = route {
        cx.go_to(route);
    }
}

fn paint_card(canvas: &mut Canvas, area: Rect, game: Game, selected: bool, cx: &Context) {
    let ui = &cx.ui;
    let color = if selected { ui.theme.accent } else { ui.theme.text };
    if selected {
        ui.edged_panel(canvas, area, ui.theme.accent, ui.theme.raised);
    } else {
        ui.edged_panel(canvas, area, ui.theme.edge, ui.theme.panel);
    }

    let (name, motto) = match game {
        Game::Blocks => (text::blocks::NAME, text::blocks::MOTTO),
        Game::Gomoku => (text::gomoku::NAME, text::gomoku::MOTTO),
    };
    let mut inside = area.inset(ui.px(8));
    let motto_line = inside.cut_bottom(ui.px(18));
    match cx.bricks.chosen_if_allowed(cx.settings.rules) {
        Some(set) if game == Game::Blocks && set.name != brick_sets::STANDARD => {
            set_label::paint(canvas, motto_line, &set.name, ui);
        }
        _ => canvas.text(motto_line, ui.small().centred(), ui.say(motto)),
    }
    canvas.shadowed_text(inside.cut_bottom(ui.px(42)), ui.title().colored(color).centred(), ui.say(name));
    canvas.clipped(inside, |canvas| match game {
        Game::Blocks => art::paint_blocks(canvas, inside, cx),
        Game::Gomoku => art::paint_gomoku(canvas, inside, cx),
    });
}
