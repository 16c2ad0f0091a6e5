//! What the parts of the look, and the pictures in them, are called.

use crate::services::skins::Slot;
use crate::skin::{BuiltIn, Layout};
use crate::text::{Msg, Phrase, look as text};

pub fn slot_name(slot: Slot) -> Msg {
    match slot {
        Slot::Skin | Slot::Ghost => text::SKIN,
        Slot::Board => text::BOARD,
        Slot::BlackStone => text::BLACK_STONE,
        Slot::WhiteStone => text::WHITE_STONE,
        Slot::Background => text::BACKGROUND,
    }
}

pub fn picture_title(slot: Slot, name: &str) -> Phrase {
    if name.is_empty() {
        return text::BUILT_IN.into();
    }
    match BuiltIn::named(name) {
        Some(skin) if slot == Slot::Skin => skin_title(skin).into(),
        _ => Phrase::of(name),
    }
}

fn skin_title(skin: BuiltIn) -> Msg {
    match skin {
        BuiltIn::Bevel => text::BEVEL,
        BuiltIn::Flat => text::FLAT,
        BuiltIn::Gem => text::GEM,
        BuiltIn::Jelly => text::JELLY,
        BuiltIn::Neon => text::NEON,
        BuiltIn::Handheld => text::HANDHELD,
        BuiltIn::Masonry => text::MASONRY,
    }
}

pub fn layout_name(layout: Layout) -> Phrase {
    match layout {
        Layout::Tile => text::ONE_PICTURE.into(),
        Layout::Strip => text::STRIP.into(),
        other => Phrase::of(other.id()),
    }
}
