//! Where the home screen's buttons go. They keep to the middle, so that the scene shows on both sides.

use crate::gfx::{Rect, Size};
use crate::screens::Context;

// Lengths in unscaled pixels.
const GAP: i32 = 4;
const CARD_GAP: i32 = 10;
const BUTTON_HEIGHT: i32 = 28;
const MIN_CARD_WIDTH: i32 = 176;
const MAX_CARD_WIDTH: i32 = 260;
const DOCK_TILE: Size = Size::new(100, 60);

#[derive(Clone, Copy, PartialEq)]
pub enum Game {
    Blocks,
    Gomoku,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Saved {
    Blocks,
    Versus,
    Gomoku,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Continue(Saved),
    Card(Game),
    Scores,
    Replays,
    Puzzles,
    MyGames,
    Together,
    Skins,
    Packs,
    Daily,
    Learn,
    Guide,
    Options,
    Quit,
}

/// The tiles along the bottom. In a narrow window they share its width.
const DOCK: [Choice; 7] = [
    Choice::Skins,
    Choice::Packs,
    Choice::Daily,
    Choice::Learn,
    Choice::Guide,
    Choice::Options,
    Choice::Quit,
];

impl Saved {
    pub fn game(self) -> Game {
        match self {
            Saved::Blocks | Saved::Versus => Game::Blocks,
            Saved::Gomoku => Game::Gomoku,
        }
    }
}

impl Game {
    /// The buttons above its card, the nearest first.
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

    /// The buttons below its card.
    fn extras(self) -> [Choice; 2] {
        match self {
            Game::Blocks => [Choice::Scores, Choice::Replays],
            Game::Gomoku => [Choice::Puzzles, Choice::MyGames],
        }
    }
}

pub struct Layout {
    pub logo: Rect,
    /// The one to start on comes first.
    pub buttons: Vec<(Choice, Rect)>,
}

impl Layout {
    pub fn new(cx: &Context) -> Layout {
        let ui = &cx.ui;
        let gap = ui.px(GAP);
        let button_height = ui.px(BUTTON_HEIGHT);
        let mut area = ui.content().inset(ui.px(8));
        let is_tall = area.h > area.w;
        let card_width = if is_tall { area.w * 9 / 20 } else { area.w * 22 / 100 };
        let card_width = card_width.clamp(ui.px(MIN_CARD_WIDTH), ui.px(MAX_CARD_WIDTH));
        let card_height = card_width.min((area.h - 2 * button_height) * 2 / 5);

        let dock = area.cut_bottom(ui.px(DOCK_TILE.h));
        // The cards stand a little above the dock. The sky over them is for the logo and for Continue.
        let spare_height = area.h - card_height - 2 * button_height;
        area.cut_bottom(spare_height / if is_tall { 3 } else { 9 });
        let block = area.cut_bottom(card_height + 2 * (gap + button_height));
        let mut block = block.centred(Size::new(2 * card_width + ui.px(CARD_GAP), block.h));
        let together = block.cut_bottom_and_gap(button_height, gap);

        let mut continues = Vec::new();
        let mut cards = Vec::new();
        let mut extras = Vec::new();
        let mut top = block.y - button_height - gap;
        for (index, game) in [Game::Blocks, Game::Gomoku].into_iter().enumerate() {
            let mut column = block.column(index, 2, ui.px(CARD_GAP));
            let mut above = Rect { h: button_height, ..column };
            for choice in game.continues(cx) {
                above.y -= button_height + gap;
                top = top.min(above.y);
                continues.push((choice, above));
            }
            extras.extend(side_by_side(&game.extras(), column.cut_bottom(button_height), gap));
            cards.push((Choice::Card(game), column.cut_top(card_height)));
        }

        extras.push((Choice::Together, together));

        let dock_width = DOCK.len() as i32 * (ui.px(DOCK_TILE.w) + gap) - gap;
        let tiles = side_by_side(&DOCK, dock.centred_at_most(Size::new(dock_width, dock.h)), gap);
        let sky = area.cut_top(top - gap - area.y).inset(gap);
        let logo = sky.centred_at_most(Size::new(block.w * 3 / 2, sky.h));
        Layout { logo, buttons: [continues, cards, extras, tiles].concat() }
    }
}

fn side_by_side(choices: &[Choice], area: Rect, gap: i32) -> Vec<(Choice, Rect)> {
    let mut buttons = Vec::new();
    for (index, &choice) in choices.iter().enumerate() {
        buttons.push((choice, area.column(index, choices.len(), gap)));
    }
    buttons
}
