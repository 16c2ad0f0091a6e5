//! What the parts of the look, and the pictures in them, are called.

use crate::services::skins::Slot;
use crate::skin::BuiltIn;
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
    match BuiltIn::named(name).filter(|_| slot == Slot::Skin) {
        Some(skin) => {
            [text::BEVEL, text::FLAT, text::GEM, text::JELLY, text::NEON, text::HANDHELD, text::MASONRY]
                [skin as usize]
                .into()
        }
        None if name.is_empty() => text::BUILT_IN.into(),
        None => Phrase::of(name),
    }
}
