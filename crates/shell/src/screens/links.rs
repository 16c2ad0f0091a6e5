//! The rows that several forms have, each leading to another screen.

use super::blocks::view::names;
use super::dialogs::form::{Change, link};
use super::skins::names::picture_title;
use super::{Context, Route};
use crate::services::skins::Slot;
use crate::text::{bricks, handling, look};
use crate::ui::Row;

pub fn skins(cx: &Context) -> Row<Change> {
    let title = picture_title(Slot::Skin, Slot::Skin.chosen(&cx.settings));
    link(look::SKIN, Route::Picker(Slot::Skin)).link(title).help(look::SKIN_HELP)
}

pub fn brick_sets(cx: &Context) -> Row<Change> {
    // In place of a set that cannot be read, the rules deal their own.
    let name = cx.bricks.chosen().map_or("", |set| &set.name);
    link(bricks::BRICKS, Route::BrickSets).link(names::of_set(name)).help(bricks::BRICKS_HELP)
}

pub fn blocks_look() -> Row<Change> {
    link(look::FIELD_LOOK, Route::BlocksLook).help(look::FIELD_LOOK_HELP)
}

pub fn handling(side: usize) -> Row<Change> {
    link(names::of_handling(side), Route::Handling { side }).help(handling::HANDLING_HELP)
}
