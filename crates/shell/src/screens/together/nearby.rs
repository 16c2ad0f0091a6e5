//! The list of games on the local network. They are looked for only while it is open.

use super::joining::{code_prompt, invitation_prompt};
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::net::{Browser, Nearby, Venue};
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Phrase, blocks, gomoku, together as text};
use crate::tick::TICKS_PER_SECOND;
use crate::together::Plan;
use crate::ui::{Hints, Menu, Page, Row, Symbol, Ui};

const TICKS_BETWEEN_LOOKS: u32 = TICKS_PER_SECOND / 4;
/// The page has room for so many, and then the list scrolls.
const ROWS_IN_VIEW: usize = 6;

enum Choice {
    /// The row that says that there is no game yet.
    Wait,
    Game(Venue),
    TypeAddress,
}

pub struct NearbyList {
    /// The error says why games cannot be looked for.
    browser: Result<Box<dyn Browser>, Phrase>,
    games: Vec<Nearby>,
    menu: Menu,
}

impl NearbyList {
    pub fn new(cx: &Context) -> NearbyList {
        let browser = cx.desktop.network().browse().map_err(|error| text::CANNOT_LOOK.of(error));
        NearbyList { browser, games: Vec::new(), menu: Menu::default() }
    }

    fn rows(&self) -> Vec<Row<Choice>> {
        let mut rows: Vec<_> = self.games.iter().map(game_row).collect();
        let help = self.browser.as_ref().err().cloned().unwrap_or(text::LOOKING_HELP.into());
        if rows.is_empty() && self.browser.is_ok() {
            rows.push(Row::button(text::LOOKING, Choice::Wait).symbol(Symbol::Lens).help(help.clone()));
        }
        rows.push(Row::button(text::TYPE_ADDRESS, Choice::TypeAddress).symbol(Symbol::Keys).help(help));
        rows
    }
}

fn game_row(game: &Nearby) -> Row<Choice> {
    let (symbol, name) = match game.announcement.game.as_str() {
        Plan::BLOCKS => (Symbol::Brick, blocks::NAME.into()),
        Plan::GOMOKU => (Symbol::Board, gomoku::NAME.into()),
        _ => (Symbol::Pad, Phrase::default()),
    };
    let host = match game.announcement.host.as_str() {
        "" => Phrase::of(&game.addresses[0]),
        name => Phrase::of(name),
    };
    let row = Row::button(host, Choice::Game(Venue::Join(game.addresses.clone())));
    row.symbol(symbol).link(name).help(text::GAME_AT.of(&game.addresses[0]))
}

fn page(ui: &Ui) -> Page {
    Page::for_short_list(ROWS_IN_VIEW, ui)
}

impl Screen for NearbyList {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        let prompt = match self.menu.handle(event, self.rows(), page(&cx.ui).menu, &mut cx.ui) {
            Some((Choice::Game(venue), _)) => code_prompt(venue),
            Some((Choice::TypeAddress, _)) => invitation_prompt(""),
            Some((Choice::Wait, _)) | None => return,
        };
        cx.go(Navigation::Back);
        cx.open(prompt);
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Ok(browser) = &mut self.browser
            && let games = browser.games()
            && games != self.games
        {
            self.games = games.to_vec();
            self.menu.select_index(self.menu.index().min(self.games.len().max(1)));
            cx.ui.repaint();
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.browser.is_ok().then_some(TICKS_BETWEEN_LOOKS)
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        page(ui).paint(canvas, ui.say(text::NEARBY), &self.menu, &self.rows(), ui);
    }

    fn hints(&self, _: &Context) -> Hints {
        self.menu.hints(&self.rows())
    }
}
