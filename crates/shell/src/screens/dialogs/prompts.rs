//! The prompts that several screens open.

use super::prompt::{Accepted, Prompt};
use crate::blocks::Rgb;
use crate::screens::Context;
use crate::services::opener::Arrival;
use crate::services::skins::Slot;
use crate::text::{Msg, files, look as text};

pub fn color_prompt(title: Msg, color: Rgb, accept: impl Fn(Rgb, &mut Context) + 'static) -> Prompt {
    Prompt::for_text(title, text::COLOR_ADVICE, &color.to_string(), move |typed, cx| {
        // A code may be typed without its `#`.
        let Some(color) = Rgb::parse(&typed).or_else(|| Rgb::parse(&format!("#{typed}"))) else {
            return Err(files::BAD_COLOR.of(typed));
        };
        accept(color, cx);
        Ok(Accepted::Done)
    })
}

pub fn import_prompt(slot: Slot) -> Prompt {
    Prompt::for_pictures(text::IMPORT, move |pictures, cx| {
        cx.notices.remove_shown();
        cx.library.import(slot, pictures, &cx.skins, &mut cx.notices);
        Ok(Accepted::Done)
    })
}

/// For a screen on which dropped or pasted pictures go to a slot. Returns whether the arrival was such.
pub fn import_pictures(slot: Slot, arrival: &Arrival, cx: &mut Context) -> bool {
    let pictures = if slot == Slot::Skin { arrival.pictures() } else { arrival.pictures_of_any_name() };
    let Some(pictures) = pictures else { return false };
    cx.library.import(slot, pictures, &cx.skins, &mut cx.notices);
    true
}
