//! The options for how the field looks.

use crate::blocks::Rgb;
use crate::gfx::{Canvas, Color, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::sample;
use crate::screens::dialogs::card_strip::{CardStrip, CardText};
use crate::screens::dialogs::color::{self, ColorDialog};
use crate::screens::dialogs::form::{Change, Form, Rows, cycled, row, toggle};
use crate::screens::dialogs::prompts::import_prompt;
use crate::services::skins::Slot;
use crate::skin::{Background, Icon, Palette};
use crate::store::{Folder, Settings, paths};
use crate::text::{Msg, Phrase, common, look as text, packs};
use crate::ui::{Row, Step, colors};

/// 0 fits the field to the window.
const CELL_SIZES: [u32; 12] = [0, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48];
/// In unscaled pixels.
const MIN_CARD_WIDTH: i32 = 96;

/// One of the field's two colours.
struct ColorSetting {
    label: Msg,
    /// Left and Right step through these, and they head the palette.
    favourites: [u32; color::COLUMNS],
    /// The palette's other rows.
    mixes: [(Color, u8); 5],
    set: fn(Rgb, &mut Context),
    paint_effect: fn(&mut Canvas, Rect, Rgb, &Context),
}

const FIELD_COLOR: ColorSetting = ColorSetting {
    label: text::FIELD_COLOR,
    favourites: [
        colors::WELL.0,
        0x000000,
        0x102850,
        0x0c2c28,
        0x2c1030,
        0x301018,
        0x302018,
        0x303440,
        0xe8e0c8,
    ],
    mixes: [
        (Color::BLACK, 205),
        (Color::BLACK, 170),
        (Color::BLACK, 125),
        (Color::WHITE, 140),
        (Color::WHITE, 210),
    ],
    set: |color, cx| {
        cx.settings.grid_color = grid_on(color, &cx.settings);
        cx.settings.field_color = color;
    },
    paint_effect: |canvas, area, color, cx| {
        let grid = if cx.settings.grid { Some(Color(grid_on(color, &cx.settings).0)) } else { None };
        sample::paint_field(canvas, area, (Color(color.0), grid), &cx.skins.tiles, cx);
    },
};

const GRID_COLOR: ColorSetting = ColorSetting {
    label: text::GRID_COLOR,
    favourites: [
        colors::GRID.0,
        0x303860,
        0x244878,
        0x1c5448,
        0x50285c,
        0x58242c,
        0x584028,
        0x606878,
        0xc8c0a8,
    ],
    mixes: [
        (Color::BLACK, 195),
        (Color::BLACK, 150),
        (Color::BLACK, 90),
        (Color::BLACK, 0),
        (Color::WHITE, 140),
    ],
    set: |color, cx| cx.settings.grid_color = color,
    paint_effect: |canvas, area, color, cx| {
        let ground = (Color(cx.settings.field_color.0), Some(Color(color.0)));
        sample::paint_field(canvas, area, ground, &cx.skins.tiles, cx);
    },
};

/// The grid's colour if the field had this one. It follows the field until the player picks one for it.
fn grid_on(field: Rgb, settings: &Settings) -> Rgb {
    let is_picked =
        ![Rgb(colors::GRID.0), faint_line_on(settings.field_color)].contains(&settings.grid_color);
    if is_picked { settings.grid_color } else { faint_line_on(field) }
}

fn faint_line_on(field: Rgb) -> Rgb {
    let field = Color(field.0);
    if field == colors::WELL {
        return Rgb(colors::GRID.0);
    }
    let opposite = if field.brightness() > u8::MAX / 2 { Color::BLACK } else { Color::WHITE };
    Rgb(field.mix(opposite, 24).0)
}

pub fn screen() -> Form {
    Form::new(text::FIELD_LOOK, rows)
        .with_strips(|cx| vec![backgrounds(cx), palettes(cx)])
        .with_tall_preview(sample::paint)
        .taking_pictures_for(Slot::Background)
}

fn backgrounds(cx: &Context) -> CardStrip {
    let pack = paths::title(&cx.settings.background_pack);
    let card = |background| {
        if background == Background::Pictures && !pack.is_empty() {
            return CardText {
                name: Phrase::of(pack),
                help: text::PACK_PICTURES_NOTE.of(pack),
                ..CardText::default()
            };
        }
        let (name, help) = match background {
            Background::Scenes => (text::SCENES, text::SCENES_HELP),
            Background::Pictures => (text::PICTURES, text::PICTURES_HELP),
            Background::Plain => (text::PLAIN, text::PLAIN_HELP),
        };
        CardText { name: name.into(), help: help.into(), ..CardText::default() }
    };
    CardStrip {
        cards: Background::ALL.map(card).into(),
        chosen: Background::ALL.iter().position(|&other| other == cx.settings.background).unwrap_or(0),
        min_card_width: MIN_CARD_WIDTH,
        choose: |index, cx| cx.settings.background = Background::ALL[index],
        paint_picture: |canvas, area, index, cx| match Background::ALL[index] {
            Background::Scenes => cx.skins.swatches.paint_scene(canvas, area),
            Background::Pictures => {
                canvas.fill(area, cx.ui.theme.ground);
                Icon::PHOTO.paint(canvas, area);
                cx.skins.swatches.paint_picture(canvas, area);
            }
            Background::Plain => cx.ui.backdrop(canvas),
        },
    }
}

fn palettes(cx: &Context) -> CardStrip {
    let card = |palette| {
        let name = match palette {
            Palette::Standard => text::STANDARD,
            Palette::Protan => text::PROTAN,
            Palette::Deutan => text::DEUTAN,
            Palette::Tritan => text::TRITAN,
        };
        let help = if palette == Palette::Standard { text::STANDARD_HELP } else { text::PALETTE_HELP };
        CardText { name: name.into(), help: help.into(), ..CardText::default() }
    };
    CardStrip {
        cards: Palette::ALL.map(card).into(),
        chosen: Palette::ALL.iter().position(|&other| other == cx.settings.tile_style.palette).unwrap_or(0),
        min_card_width: MIN_CARD_WIDTH,
        choose: |index, cx| cx.settings.tile_style.palette = Palette::ALL[index],
        paint_picture: |canvas, area, index, cx| {
            canvas.fill(area, Color(cx.settings.field_color.0));
            cx.skins.swatches.paint_palette(canvas, area, Palette::ALL[index], &cx.skins.tiles);
        },
    }
}

fn rows(cx: &Context) -> Rows {
    let Settings { cell_size, tile_style, field_color, grid, grid_color, ghost, .. } = cx.settings;
    let folder = cx.store.folder(Folder::Backgrounds);
    let mut rows = vec![
        color_row(&FIELD_COLOR, field_color),
        toggle(text::GRID, grid, |settings| &mut settings.grid).help(text::GRID_HELP),
        color_row(&GRID_COLOR, grid_color),
        row(text::CELL_SIZE, move |cx, step| cx.settings.cell_size = cycled(&CELL_SIZES, &cell_size, step))
            .choice(if cell_size == 0 { text::FIT.into() } else { text::PIXELS.of(cell_size) })
            .help(text::CELL_SIZE_HELP),
        toggle(text::GHOST, ghost, |settings| &mut settings.ghost).help(text::GHOST_HELP),
        toggle(text::PATTERNS, tile_style.patterns, |settings| &mut settings.tile_style.patterns)
            .help(text::PATTERNS_HELP),
        row(text::ADD_PICTURE, |cx, _| cx.open(import_prompt(Slot::Background))).help(text::ADD_PICTURE_HELP),
        row(common::OPEN_FOLDER, |cx, _| cx.files.show_folder(cx.store.folder(Folder::Backgrounds)))
            .help(Phrase::of(folder.display())),
    ];
    if !cx.settings.background_pack.is_empty() {
        let help = packs::FROM_PACK_HELP.of(paths::title(&cx.settings.background_pack));
        rows.push(row(text::PACK_PICTURES, |cx, _| cx.settings.background_pack.clear()).help(help));
    }
    rows
}

fn color_row(setting: &'static ColorSetting, present: Rgb) -> Row<Change> {
    let favourites = setting.favourites.map(Rgb);
    let set = setting.set;
    let change = move |cx: &mut Context, step| match step {
        Step::Edit => {
            let palette = color::palette(&favourites, &setting.mixes);
            cx.open(ColorDialog::new(setting.label, present, palette, setting.paint_effect, set));
        }
        _ => set(cycled(&favourites, &present, step), cx),
    };
    row(setting.label, change).swatch(Color(present.0)).help(text::COLOR_HELP)
}
