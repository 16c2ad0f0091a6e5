//! The prompts that change a brick. Each puts a changed copy of it in a mailbox.

use crate::blocks::formats::brick_file;
use crate::blocks::{Brick, COLORS};
use crate::gfx::{Canvas, Color, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::preview::paint_brick;
use crate::screens::dialogs::color::{ColorDialog, palette};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::services::jobs::Mailbox;
use crate::store::blocks::brick_sets;
use crate::store::paths::MAX_NAME_CHARS;
use crate::text::bricks as text;

pub fn code(brick: &Brick, changed: &Mailbox<Brick>) -> Prompt {
    let old_code = format!("{:#}", brick.shape);
    let brick = brick.clone();
    let changed = changed.clone();
    Prompt::for_text(text::CODE, text::CODE_ADVICE, &old_code, move |code, _| {
        let parsed = brick_file::parse(&code).map_err(|error| brick_sets::explain(error.kind))?;
        changed.put(Brick { shape: parsed[0].shape, ..brick.clone() });
        Ok(Accepted::Done)
    })
}

/// `index` is the brick's place in its set.
pub fn color(brick: &Brick, index: usize, changed: &Mailbox<Brick>) -> ColorDialog {
    const MIXES: [(Color, u8); 4] =
        [(Color::WHITE, 150), (Color::WHITE, 70), (Color::BLACK, 55), (Color::BLACK, 110)];
    let shown = brick.clone();
    let preview = move |canvas: &mut Canvas, area: Rect, color, cx: &Context| {
        canvas.fill(area, Color(cx.settings.field_color.0));
        cx.ui.sunken_frame(canvas, area);
        paint_brick(canvas, area.inset(cx.ui.px(6)), area.w, &Brick { color, ..shown.clone() }, index, cx);
    };
    let present = brick.color;
    let brick = brick.clone();
    let changed = changed.clone();
    let accept = move |color, _: &mut Context| changed.put(Brick { color, ..brick.clone() });
    ColorDialog::new(text::COLOR, present, palette(&COLORS, &MIXES), preview, accept)
}

pub fn name(brick: &Brick, changed: &Mailbox<Brick>) -> Prompt {
    let old_name = &brick.name;
    let brick = brick.clone();
    let changed = changed.clone();
    Prompt::for_text(text::NAME, text::NAME_ADVICE, old_name, move |name, _| {
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(text::NAME_TOO_LONG.of(MAX_NAME_CHARS));
        }
        changed.put(Brick { name, ..brick.clone() });
        Ok(Accepted::Done)
    })
}
