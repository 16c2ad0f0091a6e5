//! The prompts that several screens open.

use super::prompt::{Accepted, Prompt};
use crate::blocks::Rgb;
use crate::screens::Context;
use crate::services::skins::Slot;
use crate::text::{Msg, files, look as text};

pub fn color_prompt(title: Msg, color: Rgb, accept: impl Fn(Rgb, &mut Context) + 'static) -> Prompt {
    Prompt::for_text(title, text::COLOR_ADVICE, &color.to_string(), move |typed, cx| {
        let color = Rgb::parse(&typed).or_else(|| Rgb::parse(&format!("#{typed}")));
        accept(color.ok_or_else(|| files::BAD_COLOR.of(typed))?, cx);
        Ok(Accepted::Done)
    })
}

pub fn import_prompt(slot: Slot) -> Prompt {
    Prompt::for_file(text::IMPORT, move |path, cx| {
        cx.skins.import(slot, path, &mut cx.notices);
        Ok(Accepted::Done)
    })
}
