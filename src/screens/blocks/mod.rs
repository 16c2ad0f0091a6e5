//! The screens of falling blocks.

pub mod bricks;
pub mod input;
pub mod options;
mod play;
mod practice;
mod replays;
pub mod scores;
mod setup;
mod versus;
pub mod view;

pub use bricks::sets::{Sets, import as import_set, sets_link};
pub use input::controls::COMMANDS;
pub use options::handling::handling_link;
pub use options::look::{look_link, paint_sample};
use play::{Kind, Play};
use practice::Practice;
pub use replays::Replays;
pub use replays::viewer::Viewer;
pub use scores::ScoresScreen;
pub use setup::setup_screen;
use versus::Versus;
pub use view::preview::paint_preview;

use super::{Context, Navigation};
use crate::blocks::formats::fumen::Page;
use crate::blocks::{Mode, Run, Setup};
use crate::player::Player;
use crate::store::blocks::brick_sets::BrickSet;
use crate::text::common;

pub struct Start {
    pub setup: Setup,
    /// The seed was asked for, so a new game deals the same bricks again.
    pub fixed_seed: bool,
    /// Of the fumen that the set-up came from, if it did.
    pub pages: Vec<Page>,
    /// In versus, in place of the one in the settings.
    pub opponent: Option<Player>,
}

/// Begins a new game. One that was unfinished is set aside.
pub fn start(start: Start, cx: &mut Context) {
    if start.setup.mode.has_rival() {
        let versus = Versus::new(start, cx);
        return cx.open(versus);
    }
    set_aside(cx);
    if start.setup.mode.is_sandbox() {
        let practice = Practice::new(start.setup, start.pages, cx);
        cx.open(practice);
    } else {
        let play = Play::new(
            Run::new(start.setup),
            if start.fixed_seed { Kind::FixedSeed } else { Kind::Ordinary },
            cx,
        );
        cx.open(play);
    }
}

pub fn resume(cx: &mut Context) {
    if let Some(run) = cx.blocks_shelf.current().cloned() {
        go_on_with(run, Play::count_down, cx);
    }
}

fn trial_of(set: &BrickSet, cx: &mut Context) -> Setup {
    let seed = cx.fresh_seed();
    cx.settings.blocks_setup(cx.settings.rules_for_any_bricks(), Mode::ENDLESS, Some(set), seed)
}

fn try_set(set: &BrickSet, cx: &mut Context) {
    let play = Play::new(Run::new(trial_of(set, cx)), Kind::Trial, cx);
    cx.open(play);
}

fn set_aside(cx: &mut Context) {
    if cx.blocks_shelf.set_aside() {
        cx.tell_of_set_aside_game();
    }
}

/// Swaps the game on screen, which must be on the shelf, for the one before it. Returns whether there was one.
fn bring_back(cx: &mut Context) -> bool {
    let Some(run) = cx.blocks_shelf.bring_back() else { return false };
    cx.go(Navigation::Back);
    go_on_with(run, Play::pause, cx);
    cx.notices.tell(common::BROUGHT_BACK);
    true
}

/// `hold` keeps a game with gravity from running before the player is ready.
fn go_on_with(run: Run, hold: fn(&mut Play, &mut Context), cx: &mut Context) {
    if run.game().setup().mode.is_sandbox() {
        let practice = Practice::new(run.game().position(), Vec::new(), cx);
        cx.open(practice);
    } else {
        let mut play = Play::new(run, Kind::Ordinary, cx);
        hold(&mut play, cx);
        cx.open(play);
    }
}
