//! Play together: hosting either game, joining a friend's, and going on with an unfinished one.

use super::hosting::change_preferences;
use super::joining::invitation_prompt;
use super::nearby::NearbyList;
use super::start::meet;
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::player::Name;
use crate::screens::dialogs::confirm::Confirm;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::home::art;
use crate::screens::{Context, Navigation, Route, Screen};
use crate::skin::Icon;
use crate::store::together::SavedGame;
use crate::text::{Caption, Msg, Phrase, common, gomoku, together as text};
use crate::together::{Plan, Table};
use crate::ui::{ButtonState, Card, Focus, Hint, Hints, Page, Symbol};

// Lengths in unscaled pixels.
const MAX_SIZE: Size = Size::new(600, 420);
const GAP: i32 = 8;
const BUTTON_HEIGHT: i32 = 30;
const FORGET_WIDTH: i32 = 84;
/// What a button needs besides its label.
const BUTTON_TRIM: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Continue,
    Forget,
    HostBlocks,
    HostGomoku,
    Nearby,
    Invitation,
    Name,
}

impl Choice {
    fn help(self) -> Msg {
        match self {
            Choice::Continue => text::CONTINUE_HELP,
            Choice::Forget => text::FORGET_HELP,
            Choice::HostBlocks => text::HOST_BLOCKS_HELP,
            Choice::HostGomoku => text::HOST_GOMOKU_HELP,
            Choice::Nearby => text::NEARBY_HELP,
            Choice::Invitation => text::INVITATION_HELP,
            Choice::Name => text::NAME_HELP,
        }
    }

    /// None for a card.
    fn symbol(self) -> Option<Symbol> {
        match self {
            Choice::Continue => Some(Symbol::Play),
            Choice::Forget => Some(Symbol::Bin),
            Choice::Name => Some(Symbol::Letters),
            _ => None,
        }
    }

    fn label(self, cx: &Context) -> Phrase {
        let name = cx.progress.together.get().name;
        match self {
            Choice::Continue => {
                text::CONTINUE_WITH.with([unfinished_game(cx).map(friend).unwrap_or_default()])
            }
            Choice::Forget => text::FORGET.into(),
            Choice::HostBlocks => text::HOST_BLOCKS.into(),
            Choice::HostGomoku => text::HOST_GOMOKU.into(),
            Choice::Nearby => text::NEARBY.into(),
            Choice::Invitation => text::INVITATION.into(),
            Choice::Name if name == Name::default() => text::CHOOSE_NAME.into(),
            Choice::Name => text::NAMED.of(name.as_str()),
        }
    }
}

pub struct TogetherMenu {
    focus: Focus<Choice>,
}

impl TogetherMenu {
    pub fn new(cx: &mut Context) -> TogetherMenu {
        cx.progress.together.warn_if_unreadable(&mut cx.notices);
        cx.progress.games_together.warn_if_unreadable(&mut cx.notices);
        TogetherMenu { focus: Focus::default() }
    }
}

/// The latest. An earlier one goes on when either of its players hosts and the other joins.
fn unfinished_game(cx: &Context) -> Option<&SavedGame> {
    cx.progress.games_together.get().games.iter().find(|game| game.is_open)
}

fn friend(game: &SavedGame) -> Phrase {
    Caption::name_or(game.names[1], gomoku::A_FRIEND).into()
}

/// The one to start on comes first.
fn buttons(cx: &Context) -> Vec<(Choice, Rect)> {
    let ui = &cx.ui;
    let gap = ui.px(GAP);
    let mut area = Page::new(ui).body(ui).centred_at_most(Size::new(ui.px(MAX_SIZE.w), ui.px(MAX_SIZE.h)));
    let mut line = area.cut_top_and_gap(ui.px(BUTTON_HEIGHT), gap);
    let hosts = area.cut_top_and_gap(area.h * 11 / 20, gap);

    let mut buttons = Vec::new();
    if unfinished_game(cx).is_some() {
        buttons.push((Choice::Continue, line.column(0, 2, gap)));
        line = line.column(1, 2, gap);
        buttons.push((Choice::Forget, line.cut_left_and_gap(ui.px(FORGET_WIDTH), gap)));
    }
    buttons.extend([
        (Choice::HostBlocks, hosts.column(0, 2, gap)),
        (Choice::HostGomoku, hosts.column(1, 2, gap)),
        (Choice::Nearby, area.column(0, 2, gap)),
        (Choice::Invitation, area.column(1, 2, gap)),
        (Choice::Name, line),
    ]);
    buttons
}

fn go_on(cx: &mut Context) -> Result<(), Phrase> {
    let Some(saved) = unfinished_game(cx).cloned() else { return Ok(()) };
    let mut table = Table::from_saved(&saved).ok_or(text::SAVED_GAME_DAMAGED)?;
    table.set_names(saved.names);
    // A name that was given on the command line is nowhere else.
    let name = Some(saved.names[0]).filter(|&name| name != Name::default());
    meet(saved.venue, Some(saved.code), name, Plan::Continue(Box::new(table)), cx)
}

fn ask_to_forget(cx: &mut Context) {
    let Some(game) = unfinished_game(cx) else { return };
    let (id, seat) = (game.sheet.id, game.sheet.seat());
    cx.open(Confirm::deletion(text::FORGET, text::REALLY_FORGET.with([friend(game)]), move |cx| {
        cx.progress.games_together.change(Box::new(move |kept| kept.forget(id, seat)), &mut cx.autosave)
    }));
}

fn name_prompt(cx: &Context) -> Prompt {
    let before = cx.progress.together.get().name;
    Prompt::for_text(text::NAME, text::NAME_HELP, before.as_str(), |typed, cx| {
        let name = Name::typed(&typed).ok_or(text::NAME_TOO_LONG.of(Name::MAX_CHARS))?;
        change_preferences(move |preferences| preferences.name = name, cx);
        Ok(Accepted::Done)
    })
}

impl Screen for TogetherMenu {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        match self.focus.handle(event, &buttons(cx), &mut cx.ui) {
            Some(Choice::Continue) => go_on(cx).unwrap_or_else(|reason| cx.notices.warn(reason)),
            Some(Choice::Forget) => ask_to_forget(cx),
            Some(Choice::HostBlocks) => cx.go_to(Route::HostBlocks),
            Some(Choice::HostGomoku) => cx.go_to(Route::HostGomoku),
            Some(Choice::Nearby) => cx.open(NearbyList::new(cx)),
            Some(Choice::Invitation) => cx.open(invitation_prompt("")),
            Some(Choice::Name) => cx.open(name_prompt(cx)),
            None => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::new(ui);
        let buttons = buttons(cx);
        let focused = self.focus.current(&buttons).unwrap_or(Choice::HostBlocks);
        ui.title_bar(canvas, page.title, ui.say(text::TITLE));
        page.paint_help(canvas, ui.say(focused.help()), ui);
        for (choice, area) in buttons {
            let label = ui.phrase(&choice.label(cx));
            if let Some(symbol) = choice.symbol() {
                let label = ui.small().shorten(&label, area.w - ui.px(BUTTON_TRIM)).to_string();
                ui.symbol_button(canvas, area, symbol, &label, ButtonState::selected_if(choice == focused));
                continue;
            }
            let card = Card { name: &label, note: "", chosen: false, focused: choice == focused };
            card.paint(canvas, area, ui, |canvas, picture| match choice {
                Choice::HostBlocks => art::paint_blocks(canvas, picture, cx),
                Choice::HostGomoku => art::paint_gomoku(canvas, picture, cx),
                Choice::Nearby => Icon::TOGETHER.paint(canvas, picture),
                _ => Icon::LETTER.paint(canvas, picture),
            });
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
