//! What the page of skins, boards or stones offers.

use super::names::{layout_name, slot_name};
use crate::screens::Context;
use crate::screens::dialogs::form::cycled;
use crate::services::skins::Slot;
use crate::skin::{BuiltIn, Layout};
use crate::text::{Msg, look as text};
use crate::ui::{Choices, Row, Step};

#[derive(Clone, PartialEq)]
pub enum Choice {
    /// A built-in name or a file's.
    Use(String),
    Import,
    Template,
    ShowFolder,
    /// Of the sheet in a slot.
    Layout(Slot),
    Tint,
    FieldLook,
    GomokuLook,
    /// Another part of the Gomoku set.
    Switch(Slot),
}

/// The ways to add a picture come before the files, so that they are in view however many those are.
pub fn choices(slot: Slot, files: &[String], cx: &Context) -> Choices<Choice> {
    let mut cards = Vec::new();
    let mut rows = Vec::new();
    if slot == Slot::Skin {
        cards.extend(BuiltIn::ALL.map(|skin| Choice::Use(skin.id().to_owned())));
        cards.extend([Choice::Import, Choice::Template, Choice::ShowFolder]);
        rows = sheet_rows(cx);
    } else {
        // No name stands for our own drawing.
        cards.extend([Choice::Use(String::new()), Choice::Import, Choice::ShowFolder]);
    }
    // A file that is named as a built-in skin could never be chosen.
    let files = files.iter().filter(|name| slot != Slot::Skin || BuiltIn::named(name).is_none());
    cards.extend(files.cloned().map(Choice::Use));
    Choices {
        title: slot_name(slot),
        buttons: buttons(slot),
        cards,
        rows,
        square_preview: slot != Slot::Skin,
    }
}

fn buttons(slot: Slot) -> Vec<(Msg, Choice)> {
    if slot == Slot::Skin {
        return vec![(text::FIELD_LOOK, Choice::FieldLook), (text::GOMOKU_LOOK, Choice::GomokuLook)];
    }
    let others = [Slot::Board, Slot::BlackStone, Slot::WhiteStone].into_iter().filter(|&other| other != slot);
    others.map(|slot| (slot_name(slot), Choice::Switch(slot))).collect()
}

/// The options of the sheets that are in use.
fn sheet_rows(cx: &Context) -> Vec<Row<Choice>> {
    let mut rows = Vec::new();
    for (slot, label) in [(Slot::Skin, text::LAYOUT), (Slot::Ghost, text::GHOST_LAYOUT)] {
        let Some(sheet) = cx.skins.sheet(slot) else { continue };
        rows.push(Row::button(label, Choice::Layout(slot)).choice(layout_name(sheet.layout)));
        if slot == Slot::Skin && sheet.layout == Layout::Tile {
            rows.push(Row::button(text::TINT, Choice::Tint).toggle(cx.settings.tile_style.tint));
        }
    }
    rows
}

pub fn change_layout(slot: Slot, step: Step, cx: &mut Context) {
    let name = slot.chosen(&cx.settings).to_owned();
    let Some(detected) = cx.skins.sheet(slot).map(|sheet| sheet.detected) else { return };
    let layouts = &mut cx.settings.skin_layouts;
    let offered: Vec<_> =
        Layout::all().into_iter().filter(|layout| layout.is_ghost() == (slot == Slot::Ghost)).collect();
    let layout = cycled(&offered, layouts.get(&name).unwrap_or(&detected), step);
    if layout == detected {
        layouts.remove(&name);
    } else {
        layouts.insert(name, layout);
    }
}
