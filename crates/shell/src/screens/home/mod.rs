//! The first screen: the logo, a card for each game, and whatever there is to continue.

pub mod art;
mod guide;
mod layout;
mod learn;

use super::blocks::view::names;
use super::blocks::view::seat::Seat;
use super::{Context, Navigation, Route, Screen};
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::services::skins::Slot;
use crate::skin::Icon;
use crate::store::blocks::brick_sets;
use crate::text::{self, Msg, Phrase, common};
use crate::ui::{ButtonState, Card, Focus, Hint, Hints, Ui};
use guide::Guide;
use layout::{Choice, Game, Layout, Saved};
use learn::Learn;

#[derive(Default)]
pub struct Home {
    focus: Focus<Choice>,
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
            Some(Choice::Skins) => cx.go_to(Route::Picker(Slot::Skin)),
            Some(Choice::Packs) => cx.go_to(Route::Packs),
            Some(Choice::Options) => cx.go_to(Route::Options),
            Some(Choice::Scores) => cx.go_to(Route::Scores),
            Some(Choice::Replays) => cx.go_to(Route::Replays),
            Some(Choice::Puzzles) => cx.go_to(Route::Puzzles),
            Some(Choice::MyGames) => cx.go_to(Route::MyGames),
            Some(Choice::Daily) => cx.go_to(Route::Daily),
            Some(Choice::Together) => cx.go_to(Route::Together),
            Some(Choice::Learn) => cx.open(Learn::default()),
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
            let is_focused = focused == Some(choice);
            if let Choice::Card(game) = choice {
                paint_card(canvas, area, game, focused, cx);
            } else if let Some(icon) = icon(choice) {
                paint_tile(canvas, area, label(choice), icon, is_focused, ui);
            } else {
                let font = if matches!(choice, Choice::Continue(_)) { ui.body() } else { ui.small() };
                ui.button_with_font(
                    font,
                    canvas,
                    area,
                    ui.say(label(choice)),
                    ButtonState::selected_if(is_focused),
                );
            }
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

fn label(choice: Choice) -> Msg {
    match choice {
        Choice::Continue(Saved::Versus) => text::bot::CONTINUE_MATCH,
        Choice::Continue(_) => common::CONTINUE,
        Choice::Card(Game::Blocks) => text::blocks::NAME,
        Choice::Card(Game::Gomoku) => text::gomoku::NAME,
        Choice::Scores => text::blocks::RECORDS,
        Choice::Replays => text::blocks::REPLAYS,
        Choice::Puzzles => text::puzzles::PUZZLES,
        Choice::MyGames => text::study::MY_GAMES,
        Choice::Skins => common::SKINS,
        Choice::Packs => text::packs::PACKS,
        Choice::Daily => text::blocks::career::DAILY,
        Choice::Together => text::together::TITLE,
        Choice::Learn => text::course::LEARN,
        Choice::Guide => text::guide::TILE,
        Choice::Options => common::OPTIONS,
        Choice::Quit => common::QUIT,
    }
}

/// Only the tiles of the dock have one.
fn icon(choice: Choice) -> Option<Icon> {
    match choice {
        Choice::Skins => Some(Icon::SKINS),
        Choice::Packs => Some(Icon::PACK),
        Choice::Daily => Some(Icon::CALENDAR),
        Choice::Learn => Some(Icon::LEARN),
        Choice::Guide => Some(Icon::GUIDE),
        Choice::Options => Some(Icon::OPTIONS),
        Choice::Quit => Some(Icon::QUIT),
        _ => None,
    }
}

fn paint_tile(canvas: &mut Canvas, area: Rect, label: Msg, icon: Icon, focused: bool, ui: &Ui) {
    let card = Card { name: ui.say(label), note: "", chosen: false, focused };
    card.paint(canvas, area, ui, |canvas, picture| icon.paint(canvas, picture));
}

/// While a Continue button has the focus, its card says what would be continued.
fn note(game: Game, focused: Option<Choice>, cx: &Context) -> Phrase {
    if let Some(Choice::Continue(saved)) = focused
        && saved.game() == game
        && let Some(summary) = summary(saved, cx)
    {
        return summary;
    }
    match (game, cx.bricks.chosen_if_allowed(cx.ruleset())) {
        (Game::Blocks, Some(set)) if set.name != brick_sets::STANDARD => {
            text::bricks::OWN_SET.with([names::of_set(&set.name)])
        }
        (Game::Blocks, _) => text::blocks::MOTTO.into(),
        (Game::Gomoku, _) => text::gomoku::MOTTO.into(),
    }
}

fn summary(saved: Saved, cx: &Context) -> Option<Phrase> {
    match saved {
        Saved::Blocks => {
            let setup = cx.shelves.blocks.current()?.game().setup();
            Some(names::of_setup(setup))
        }
        Saved::Versus => {
            let versus = cx.shelves.versus.current()?;
            let [won, lost] = versus.totals.map(|totals| Phrase::of(totals.wins));
            Some(text::bot::MATCH_SO_FAR.with([Seat::new(versus.terms.opponent, 1).name.into(), won, lost]))
        }
        Saved::Gomoku => {
            Some(text::gomoku::MOVE_NUMBER.of(cx.shelves.gomoku.current()?.game.moves().len() + 1))
        }
    }
}

fn paint_card(canvas: &mut Canvas, area: Rect, game: Game, focused: Option<Choice>, cx: &Context) {
    let ui = &cx.ui;
    let card = Card {
        name: ui.say(label(Choice::Card(game))),
        note: &ui.phrase(&note(game, focused, cx)),
        chosen: false,
        focused: focused == Some(Choice::Card(game)),
    };
    card.paint(canvas, area, ui, |canvas, picture| match game {
        Game::Blocks => art::paint_blocks(canvas, picture, cx),
        Game::Gomoku => art::paint_gomoku(canvas, picture, cx),
    });
}
