//! The options for how the field looks, and the sample that shows them.

use crate::blocks::Rgb;
use crate::gfx::{Canvas, Color, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::preview::paint_preview;
use crate::screens::blocks::view::well::{Well, paint_backdrop};
use crate::screens::dialogs::form::{Change, Form, Rows, cycled, link, row, toggle};
use crate::screens::dialogs::prompt::Prompt;
use crate::screens::skins::picker::import_prompt;
use crate::services::skins::slot::Slot;
use crate::skin::{Background, Palette};
use crate::store::{Folder, Settings};
use crate::text::{Msg, Phrase, common, files, look as text};
use crate::ui::{Row, theme};

const FIELD_COLORS: [u32; 8] =
    [theme::WELL.0, 0x000000, 0x102850, 0x0c2c28, 0x2c1030, 0x302018, 0x303440, 0xe8e0c8];
const GRID_COLORS: [u32; 8] =
    [theme::GRID.0, 0x303860, 0x244878, 0x1c5448, 0x50285c, 0x584028, 0x606878, 0xc8c0a8];
const CELL_SIZES: [u32; 12] = [0, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48];

/// Each tetromino, a ghost and some garbage. Touching bricks differ, so that joined skins part them.
const SAMPLE: [&str; 12] = [
    "........", "...TTT..", "....T...", "........", "........", "I.......", "I.....OO", "ILLtttOO",
    "IJLZtSS.", ".JLZZJSS", "JJ.TZJJJ", "XXXX.XXX",
];

pub fn look_link() -> Row<Change> {
    link(text::FIELD_LOOK, |_| Form::new(text::FIELD_LOOK, rows).with_preview(paint_sample))
        .help(text::FIELD_LOOK_HELP)
}

fn rows(cx: &Context) -> Rows {
    let settings = &cx.settings;
    let Settings { background, cell_size, tile_style, .. } = *settings;
    let folder = cx.store.folder(Folder::Backgrounds);
    let background_help = [text::SCENES_HELP, text::PICTURES_HELP, text::PLAIN_HELP][background as usize];
    vec![
        row(text::BACKGROUND, move |cx, step| {
            cx.settings.background = cycled(&Background::ALL, &background, step)
        })
        .choice([text::SCENES, text::PICTURES, text::PLAIN][background as usize])
        .help(background_help),
        row(text::ADD_PICTURE, |cx, _| cx.open(import_prompt(Slot::Background)))
            .help(text::ADD_PICTURE_HELP)
            .indented(),
        row(common::OPEN_FOLDER, |cx, _| cx.show_folder(cx.store.folder(Folder::Backgrounds)))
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
        .choice([text::STANDARD, text::PROTAN, text::DEUTAN, text::TRITAN][tile_style.palette as usize])
        .help(text::PALETTE_HELP),
        toggle(text::PATTERNS, tile_style.patterns, |settings| &mut settings.tile_style.patterns)
            .help(text::PATTERNS_HELP),
    ]
}

fn color_row(
    label: Msg,
    color: Rgb,
    offered: [u32; 8],
    setting: fn(&mut Settings) -> &mut Rgb,
) -> Row<Change> {
    let change = move |cx: &mut Context, step| match step {
        0 => cx.open(color_prompt(label, color, move |typed, cx| *setting(&mut cx.settings) = typed)),
        _ => *setting(&mut cx.settings) = Rgb(cycled(&offered, &color.0, step)),
    };
    row(label, change).swatch(Color(color.0)).help(text::COLOR_HELP)
}

pub fn color_prompt(title: Msg, color: Rgb, accept: impl Fn(Rgb, &mut Context) + 'static) -> Prompt {
    Prompt::for_text(title, text::COLOR_ADVICE, &color.to_string(), move |typed, cx| {
        let color = Rgb::parse(&typed).or_else(|| Rgb::parse(&format!("#{typed}")));
        accept(color.ok_or_else(|| files::BAD_COLOR.of(typed))?, cx);
        Ok(())
    })
}

/// A small field over the background, in the present look.
pub fn paint_sample(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let ui = &cx.ui;
    canvas.clipped(area.inset(ui.px(2)), |canvas| paint_backdrop(canvas, area, cx));
    ui.frame(canvas, area, theme::EDGE);
    let well = Well::fit(SAMPLE[0].len() as i32, SAMPLE.len() as i32, area.inset(ui.px(14)), cx);
    well.paint_empty(canvas, cx);
    canvas.clipped(well.area, |canvas| paint_preview(canvas, well.area.origin(), well.cell, &SAMPLE, cx));
}
