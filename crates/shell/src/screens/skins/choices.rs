//! What the page of skins, boards or stones offers.

use super::names::{layout_name, slot_name};
use crate::screens::Context;
use crate::screens::dialogs::form::cycled;
use crate::services::skins::Slot;
use crate::skin::{BuiltIn, Layout};
use crate::store::skins::opened::Cut;
use crate::text::{Msg, common, look as text, packs};
use crate::ui::{Choices, Row, Step, Symbol, Tool};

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
    Packs,
    /// Something to do with the picture that was last chosen.
    Manage(Action),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Edit,
    EditCopy,
    Rename,
    Duplicate,
    Delete,
}

/// The ways to add a picture come before the files, so that they are in view however many those are.
/// `subject` is the picture that the tools act on.
pub fn choices(slot: Slot, files: &[String], subject: &str, cx: &Context) -> Choices<Choice> {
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
        title: slot_name(slot).into(),
        buttons: buttons(slot),
        cards,
        tools: tools(slot, subject),
        rows,
        keeps_rows: false,
        square_preview: slot != Slot::Skin,
    }
}

fn tools(slot: Slot, subject: &str) -> Vec<Tool<Choice>> {
    let tool =
        |label: Msg, symbol, action| Tool { label: label.into(), symbol, action: Choice::Manage(action) };
    if subject.is_empty() {
        return Vec::new();
    }
    if slot == Slot::Skin && BuiltIn::named(subject).is_some() {
        return vec![tool(text::EDIT_COPY, Symbol::Brush, Action::EditCopy)];
    }
    let mut tools = vec![
        tool(text::EDIT, Symbol::Brush, Action::Edit),
        tool(common::RENAME, Symbol::Letters, Action::Rename),
        tool(common::DUPLICATE, Symbol::Copy, Action::Duplicate),
        tool(common::DELETE, Symbol::Bin, Action::Delete),
    ];
    if slot != Slot::Skin {
        tools.remove(0);
    }
    tools
}

fn buttons(slot: Slot) -> Vec<(Msg, Choice)> {
    if slot == Slot::Skin {
        return vec![
            (text::FIELD_LOOK, Choice::FieldLook),
            (text::GOMOKU_LOOK, Choice::GomokuLook),
            (packs::PACKS, Choice::Packs),
        ];
    }
    let others = [Slot::Board, Slot::BlackStone, Slot::WhiteStone].into_iter().filter(|&other| other != slot);
    others.map(|slot| (slot_name(slot), Choice::Switch(slot))).collect()
}

/// The options of the sheets that are in use.
fn sheet_rows(cx: &Context) -> Vec<Row<Choice>> {
    let mut rows = Vec::new();
    for (slot, label) in [(Slot::Skin, text::LAYOUT), (Slot::Ghost, text::GHOST_LAYOUT)] {
        let Some((used, _)) = used_and_detected(slot, cx) else { continue };
        rows.push(Row::button(label, Choice::Layout(slot)).choice(layout_name(used)));
        if slot == Slot::Skin && used == Layout::Tile {
            rows.push(Row::button(text::TINT, Choice::Tint).toggle(cx.settings.tile_style.tint));
        }
    }
    rows
}

/// None unless the slot holds one picture that has no recipe. The studio cuts the others.
pub fn used_and_detected(slot: Slot, cx: &Context) -> Option<(Layout, Layout)> {
    match cx.skins.skin(slot)?.cut {
        Cut::Layout { used, detected } if detected != Layout::Cambridge => Some((used, detected)),
        _ => None,
    }
}

pub fn change_layout(slot: Slot, step: Step, cx: &mut Context) {
    let name = slot.chosen(&cx.settings).to_owned();
    let Some((_, detected)) = used_and_detected(slot, cx) else { return };
    let layouts = &mut cx.settings.skin_layouts;
    let offered: Vec<_> =
        Layout::of_sheets().into_iter().filter(|layout| layout.is_ghost() == (slot == Slot::Ghost)).collect();
    let layout = cycled(&offered, layouts.get(&name).unwrap_or(&detected), step);
    if layout == detected {
        layouts.remove(&name);
    } else {
        layouts.insert(name, layout);
    }
}
