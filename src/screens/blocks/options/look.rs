//! The options for how the field looks.

use crate::blocks::Rgb;
use crate::gfx::Color;
use crate::screens::Context;
use crate::screens::blocks::view::sample;
use crate::screens::dialogs::form::{Change, Form, Rows, cycled, row, toggle};
use crate::screens::dialogs::prompts::{color_prompt, import_prompt};
use crate::services::skins::Slot;
use crate::skin::{Background, Palette};
use crate::store::{Folder, Settings};
use crate::text::{Msg, Phrase, common, look as text};
use crate::ui::{Row, Step, colors};

const FIELD_COLORS: [u32; 8] =
    [colors::WELL.0, 0x000000, 0x102850, 0x0c2c28, 0x2c1030, 0x302018, 0x303440, 0xe8e0c8];
const GRID_COLORS: [u32; 8] =
    [colors::GRID.0, 0x303860, 0x244878, 0x1c5448, 0x50285c, 0x584028, 0x606878, 0xc8c0a8];
/// 0 fits the field to the window.
const CELL_SIZES: [u32; 12] = [0, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48];

pub fn screen() -> Form {
    Form::new(text::FIELD_LOOK, rows).with_preview(sample::paint)
}

fn rows(cx: &Context) -> Rows {
    let settings = &cx.settings;
    let Settings { background, cell_size, tile_style, .. } = *settings;
    let folder = cx.store.folder(Folder::Backgrounds);
    let (background_name, background_help) = match background {
        Background::Scenes => (text::SCENES, text::SCENES_HELP),
        Background::Pictures => (text::PICTURES, text::PICTURES_HELP),
        Background::Plain => (text::PLAIN, text::PLAIN_HELP),
    };
    vec![
        row(text::BACKGROUND, move |cx, step| {
            cx.settings.background = cycled(&Background::ALL, &background, step)
        })
        .choice(background_name)
        .help(background_help),
        row(text::ADD_PICTURE, |cx, _| cx.open(import_prompt(Slot::Background)))
            .help(text::ADD_PICTURE_HELP)
            .indented(),
        row(common::OPEN_FOLDER, |cx, _| cx.files.show_folder(cx.store.folder(Folder::Backgrounds)))
            .help(Phrase::of(folder.display()))
            .indented(),
        color_row(text::FIELD_COLOR, settings.field_color, FIELD_COLORS, |settings| {
            &mut settings.field_color
        }),
        toggle(text::GRID, settings.grid, |settings| &mut settings.grid).help(text::GRID_HELP),
        color_row(text::GRID_COLOR, settings.grid_color, GRID_COLORS, |settings| &mut settings.grid_color),
        row(text::CELL_SIZE, move |cx, step| cx.settings.cell_size = cycled(&CELL_SIZES, &cell_size, step))
            .choice(if cell_size == 0 { text::FIT.into() } else { text::PIXELS.of(cell_size) })
            .help(text::CELL_SIZE_HELP),
        toggle(text::GHOST, settings.ghost, |settings| &mut settings.ghost).help(text::GHOST_HELP),
        row(text::PALETTE, move |cx, step| {
            cx.settings.tile_style.palette = cycled(&Palette::ALL, &tile_style.palette, step)
        })
        .choice(palette_name(tile_style.palette))
        .help(text::PALETTE_HELP),
        toggle(text::PATTERNS, tile_style.patterns, |settings| &mut settings.tile_style.patterns)
            .help(text::PATTERNS_HELP),
    ]
}

fn palette_name(palette: Palette) -> Msg {
    match palette {
        Palette::Standard => text::STANDARD,
        Palette::Protan => text::PROTAN,
        Palette::Deutan => text::DEUTAN,
        Palette::Tritan => text::TRITAN,
    }
}

/// Left and Right step through `offered`. Enter asks for any colour.
fn color_row(
    label: Msg,
    color: Rgb,
    offered: [u32; 8],
    setting: fn(&mut Settings) -> &mut Rgb,
) -> Row<Change> {
    let change = move |cx: &mut Context, step| match step {
        Step::Edit => {
            cx.open(color_prompt(label, color, move |typed, cx| *setting(&mut cx.settings) = typed))
        }
        _ => *setting(&mut cx.settings) = Rgb(cycled(&offered, &color.0, step)),
    };
    row(label, change).swatch(Color(color.0)).help(text::COLOR_HELP)
}
