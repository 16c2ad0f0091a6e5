//! Editing the theme in use. The whole window shows each change at once, and a built-in theme is copied first.

use crate::blocks::Rgb;
use crate::gfx::{Canvas, Color, Rect};
use crate::screens::Context;
use crate::screens::dialogs::color::{COLUMNS, ColorDialog, palette};
use crate::screens::dialogs::confirm::Confirm;
use crate::screens::dialogs::form::{Change, Form, Rows, cycled, row};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::store::{paths, themes};
use crate::text::{Msg, Phrase, common, look, themes as text};
use crate::ui::{ButtonState, Frames, Row, Scenery, Step, Theme, Tone, colors};

/// As WCAG 2 asks of text.
const MIN_CONTRAST: f32 = 4.5;
/// Left and Right mix in so much of black or white, out of 255.
const SHADE_STEP: u8 = 16;

/// In the order of `Theme::colors`.
const COLOR_NAMES: [Msg; Theme::COLOR_IDS.len()] = [
    text::PANEL,
    text::RAISED,
    text::GROUND,
    text::SKY,
    text::EDGE,
    text::FRAME,
    text::TEXT,
    text::DIM,
    text::ACCENT,
    text::ON_ACCENT,
    text::DANGER,
    text::CAUTION,
    text::GOOD,
    text::INFO,
];

pub fn screen() -> Form {
    Form::new(text::EDIT, rows).with_preview(|canvas, area, cx| paint_sample(canvas, area, cx.ui.theme, cx))
}

fn edit(cx: &mut Context, change: impl FnOnce(&mut Theme)) {
    let mut theme = cx.ui.theme;
    change(&mut theme);
    if theme != cx.ui.theme {
        cx.themes.edit(theme, cx.ui.say(text::MY_THEME), &mut cx.settings, &mut cx.autosave);
    }
}

fn rows(cx: &Context) -> Rows {
    let theme = cx.ui.theme;
    let frames = [text::CARVED, text::BEVELLED, text::FLAT][theme.frames as usize];
    let scenery = [text::DUSK, text::DAY, text::PLAIN][theme.scenery as usize];
    let mut rows = vec![
        row(text::FRAMES, |cx, step| {
            edit(cx, |theme| theme.frames = cycled(&Frames::ALL, &theme.frames, step))
        })
        .choice(frames)
        .help(text::FRAMES_HELP),
        row(text::SCENERY, |cx, step| {
            edit(cx, |theme| theme.scenery = cycled(&Scenery::ALL, &theme.scenery, step))
        })
        .choice(scenery)
        .help(text::SCENERY_HELP),
    ];
    let help = contrast_warning(theme).unwrap_or(text::COLOR_HELP.into());
    rows.extend((0..COLOR_NAMES.len()).map(|index| color_row(index, theme).help(help.clone())));
    if let Some(name) = cx.themes.own_name().map(str::to_owned) {
        let title = Phrase::of(paths::title(&name));
        let question = text::DELETE_QUESTION.of(&name);
        let delete = |cx: &mut Context| cx.themes.delete(&mut cx.settings, &mut cx.autosave);
        rows.extend([
            row(common::RENAME, move |cx, _| cx.open(rename_prompt(&name)))
                .link(title)
                .help(look::RENAME_ADVICE),
            row(common::DELETE, move |cx, _| cx.open(Confirm::deletion(common::DELETE, question, delete)))
                .help(text::DELETE_HELP),
        ]);
    }
    rows
}

fn color_row(index: usize, theme: Theme) -> Row<Change> {
    let present = theme.colors()[index];
    let set = move |color: Color, cx: &mut Context| edit(cx, |theme| *theme.colors_mut()[index] = color);
    let change = move |cx: &mut Context, step| match step {
        Step::Previous => set(present.mix(Color::BLACK, SHADE_STEP), cx),
        Step::Next => set(present.mix(Color::WHITE, SHADE_STEP), cx),
        Step::Edit => {
            let preview = move |canvas: &mut Canvas, area: Rect, color: Rgb, cx: &Context| {
                let mut tried = theme;
                *tried.colors_mut()[index] = Color(color.0);
                paint_sample(canvas, area, tried, cx);
            };
            let accept = move |color: Rgb, cx: &mut Context| set(Color(color.0), cx);
            cx.open(ColorDialog::new(
                COLOR_NAMES[index],
                Rgb(present.0),
                palette_for(index),
                preview,
                accept,
            ));
        }
    };
    row(COLOR_NAMES[index], change).swatch(present)
}

/// It begins with what each of our themes has in this place.
fn palette_for(index: usize) -> Vec<Rgb> {
    const MIXES: [(Color, u8); 5] = [
        (Color::BLACK, 205),
        (Color::BLACK, 150),
        (Color::BLACK, 0),
        (Color::WHITE, 120),
        (Color::WHITE, 215),
    ];
    let ours = Theme::ALL.map(|theme| Rgb(theme.colors()[index].0));
    let favourites: Vec<Rgb> =
        ours.into_iter().chain([0x00_0000, 0x80_8080, 0xff_ffff].map(Rgb)).take(COLUMNS).collect();
    palette(&favourites, &MIXES)
}

fn contrast_warning(theme: Theme) -> Option<Phrase> {
    let (contrast, ink, ground) = theme.weakest_contrast();
    let figure = Phrase::of(format_args!("{:.1}", (contrast * 10.0).floor() / 10.0));
    let warning = text::HARD_TO_READ.with([COLOR_NAMES[ink].into(), COLOR_NAMES[ground].into(), figure]);
    if contrast < MIN_CONTRAST { Some(warning) } else { None }
}

fn rename_prompt(name: &str) -> Prompt {
    let old_title = paths::title(name).to_owned();
    Prompt::for_text(common::RENAME, look::RENAME_ADVICE, &old_title.clone(), move |title, cx| {
        if title == old_title {
            return Ok(Accepted::Done);
        }
        let name = format!("{}.{}", paths::checked_title(&title)?, themes::EXTENSION);
        Ok(Accepted::Writing(cx.themes.rename(name, &cx.autosave).ok_or(text::NOT_SAVED_YET)?))
    })
}

/// Every colour of the theme in use, and under them whether it can be read, in colours of its own.
fn paint_sample(canvas: &mut Canvas, area: Rect, theme: Theme, cx: &Context) {
    let ui = cx.ui.in_theme(theme);
    canvas.fill(area, theme.sky);
    ui.frame(canvas, area, theme.edge);
    let mut inside = area.inset(ui.px(7));
    let verdict = inside.cut_bottom_and_gap(ui.px(22), ui.px(4));
    let (words, color) = match contrast_warning(theme) {
        Some(_) => (text::UNREADABLE, colors::CORAL),
        None => (text::READABLE, colors::CHALK),
    };
    canvas.fill(verdict, colors::NIGHT);
    canvas.text(verdict, ui.small().colored(color).centred(), ui.say(words));

    ui.panel(canvas, inside);
    inside = inside.inset(ui.px(8));
    let buttons = inside.cut_bottom_and_gap((inside.h / 5).clamp(ui.px(22), ui.px(34)), ui.px(4));
    for (column, state) in [ButtonState::Plain, ButtonState::Selected].into_iter().enumerate() {
        ui.button(canvas, buttons.column(column, 2, ui.px(4)), "Aa", state);
    }
    let tones = [
        (Tone::Text, text::TEXT),
        (Tone::Accent, text::ACCENT),
        (Tone::Dim, text::DIM),
        (Tone::Danger, text::DANGER),
        (Tone::Caution, text::CAUTION),
        (Tone::Good, text::GOOD),
        (Tone::Info, text::INFO),
    ];
    let count = tones.len().min((inside.h / ui.line_height(ui.small())) as usize);
    for (line, (tone, name)) in tones.into_iter().take(count).enumerate() {
        let area = inside.row(line, count, 0);
        if line % 2 == 1 {
            ui.sunken(canvas, area);
        }
        canvas.text(area, ui.small().colored(theme.color(tone)).centred(), ui.say(name));
    }
}
