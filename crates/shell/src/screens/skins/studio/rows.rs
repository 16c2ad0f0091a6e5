//! The studio's list of options, and what each does.

use super::pen::{Pen, Tool};
use super::workbench::{View, Workbench};
use crate::blocks::{COLORS, Rgb};
use crate::gfx::{Canvas, Color, Rect};
use crate::screens::Context;
use crate::screens::dialogs::color::{ColorDialog, palette};
use crate::screens::dialogs::form::cycled;
use crate::screens::skins::names::layout_name;
use crate::skin::{Fit, Grid, Joins, Spread, used_tiles};
use crate::text::{Msg, Phrase, look, studio as text};
use crate::ui::{Row, Step};

/// Of `Workbench::presets`.
const ONE_TILE: usize = 0;
const OWN_GRID: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Cut,
    Columns,
    Rows,
    Margin,
    Gap,
    Crop,
    Zoom,
    Fit,
    Spread,
    Tint,
    Plate,
    Joins,
    MatchByColor,
    AddPictures,

    Tile,
    Tool,
    Color,
    ClearDots,
}

fn choice(label: Msg, setting: Setting, value: impl Into<Phrase>, help: Msg) -> Row<Setting> {
    Row::button(label, setting).choice(value).help(help)
}

impl Workbench {
    pub fn rows(&self, cx: &Context) -> Vec<Row<Setting>> {
        if let Some(pen) = &self.pen {
            return self.pen_rows(pen);
        }
        let recipe = self.draft.recipe();
        let has_tiles = self.draft.tile_count() > 1;
        let mut rows = self.grid_rows();
        if has_tiles {
            rows.push(Row::button(text::CROP, Setting::Crop).toggle(self.is_cropping).help(text::CROP_HELP));
        }
        if self.view() == View::Crop {
            let zoom = Phrase::of(format_args!("{}%", self.crop().zoom_percent()));
            rows.push(choice(text::ZOOM, Setting::Zoom, zoom, text::ZOOM_HELP));
        }
        rows.push(choice(text::FIT, Setting::Fit, fit_words(recipe.fit).0, fit_words(recipe.fit).1));
        if recipe.joins == Joins::None {
            let (name, help) = spread_words(recipe.spread);
            rows.push(choice(text::SPREAD, Setting::Spread, name, help));
        }
        let is_tinted = recipe.is_tinted(cx.settings.tile_style.tint);
        rows.push(Row::button(look::TINT, Setting::Tint).toggle(is_tinted).help(look::TINT_HELP));
        rows.push(Row::button(text::PLATE, Setting::Plate).toggle(recipe.plate).help(text::PLATE_HELP));
        if recipe.grid.tile_count() > 1 && recipe.spread == Spread::Cell {
            rows.push(choice(text::JOINS, Setting::Joins, joins_name(recipe.joins), text::JOINS_HELP));
        }
        if has_tiles && recipe.joins == Joins::None {
            rows.push(Row::button(text::MATCH, Setting::MatchByColor).help(text::MATCH_HELP));
        }
        if self.takes_pictures() {
            rows.push(Row::button(text::ADD_PICTURES, Setting::AddPictures).help(text::ADD_PICTURES_HELP));
        }
        rows
    }

    /// More pictures would be cut by the same grid as a sheet.
    pub fn takes_pictures(&self) -> bool {
        self.draft.recipe().grid.tile_count() == 1
    }

    fn grid_rows(&self) -> Vec<Row<Setting>> {
        let Some(preset) = self.presets.get(self.shown_preset()) else { return Vec::new() };
        let grid = self.draft.recipe().grid;
        let name = preset.layout.map_or(text::GRID.into(), layout_name);
        let mut rows = vec![choice(text::CUT, Setting::Cut, name, text::CUT_HELP)];
        if grid.tile_count() > 1 {
            rows.extend([
                choice(text::COLUMNS, Setting::Columns, Phrase::of(grid.columns), text::COLUMNS_HELP),
                choice(text::ROWS, Setting::Rows, Phrase::of(grid.rows), text::ROWS_HELP),
                choice(text::MARGIN, Setting::Margin, Phrase::of(grid.margin), text::MARGIN_HELP),
                choice(text::GAP, Setting::Gap, Phrase::of(grid.gap), text::GAP_HELP),
            ]);
        }
        rows
    }

    /// A layout that the player has changed is just a grid.
    fn shown_preset(&self) -> usize {
        let recipe = self.draft.recipe();
        match self.presets.get(self.preset) {
            _ if recipe.grid.tile_count() == 1 => ONE_TILE,
            Some(preset) if preset.cuts_like(recipe) => self.preset,
            _ => OWN_GRID,
        }
    }

    fn pen_rows(&self, pen: &Pen) -> Vec<Row<Setting>> {
        let (tool, tool_help) = tool_words(pen.tool);
        let mut rows = vec![
            choice(text::TOOL, Setting::Tool, tool, tool_help),
            Row::button(text::COLOR, Setting::Color).swatch(pen.color).help(text::COLOR_HELP),
        ];
        if self.draft.tile_count() > 1 {
            rows.push(choice(text::TILE, Setting::Tile, Phrase::of(pen.tile + 1), text::TILE_HELP));
        }
        rows.push(Row::button(text::CLEAR_DOTS, Setting::ClearDots).help(text::CLEAR_DOTS_HELP));
        rows
    }

    /// Adding pictures is for the screen, which knows the skin's file.
    pub fn change(&mut self, setting: Setting, step: Step, cx: &mut Context) {
        let recipe = self.draft.recipe();
        match setting {
            Setting::Cut => self.step_preset(step),
            Setting::Columns | Setting::Rows | Setting::Margin | Setting::Gap => {
                self.step_grid(setting, step)
            }
            Setting::Crop => {
                self.is_cropping = !self.is_cropping;
                self.select_taker(self.taker);
            }
            Setting::Zoom => self.zoom(step.offset()),
            Setting::Fit => self.step_fit(step),
            Setting::Spread => self.draft.edit(|recipe| {
                // The rim shows the brick's colour, and a large picture is wanted in its own.
                if recipe.spread == Spread::Cell {
                    recipe.tint = Some(false);
                }
                recipe.spread = cycled(&Spread::ALL, &recipe.spread, step);
            }),
            Setting::Tint => {
                let is_tinted = recipe.is_tinted(cx.settings.tile_style.tint);
                self.draft.edit(|recipe| recipe.tint = Some(!is_tinted));
            }
            Setting::Plate => self.draft.edit(|recipe| recipe.plate = !recipe.plate),
            Setting::Joins => {
                self.draft.edit(|recipe| recipe.joins = cycled(&Joins::ALL, &recipe.joins, step))
            }
            Setting::MatchByColor => self.draft.match_by_color(),
            Setting::AddPictures => {}
            Setting::Tile | Setting::Tool | Setting::Color | Setting::ClearDots => {
                self.change_pen(setting, step, cx)
            }
        }
    }

    fn step_preset(&mut self, step: Step) {
        // Stepping back to a cut brings back the work that was done on it.
        let shown = self.shown_preset();
        self.presets[shown].recipe = self.draft.recipe().clone();
        self.preset = cycled(&Vec::from_iter(0..self.presets.len()), &shown, step);
        let preset = self.presets[self.preset].recipe.clone();
        self.draft.edit(|recipe| *recipe = preset);
        self.is_cropping = false;
        self.select_taker(0);
    }

    /// It stops at two tiles, because with one these rows would go from under a held key.
    fn step_grid(&mut self, setting: Setting, step: Step) {
        let mut grid = self.draft.recipe().grid;
        let size = self.image().size();
        let (number, range) = match setting {
            Setting::Columns => (&mut grid.columns, 1..=Grid::MAX_TILES_ACROSS),
            Setting::Rows => (&mut grid.rows, 1..=Grid::MAX_TILES_ACROSS),
            Setting::Margin => (&mut grid.margin, 0..=(size.w.min(size.h) - 1) / 2),
            _ => (&mut grid.gap, 0..=size.w.max(size.h) / 2),
        };
        *number = (*number + step.offset()).clamp(*range.start(), *range.end());
        if grid.tile_count() > 1 {
            self.draft.set_grid(grid);
        }
    }

    fn step_fit(&mut self, step: Step) {
        self.draft.edit(|recipe| {
            let was_square = recipe.fit == Fit::Fill;
            let has_grid = recipe.grid.tile_count() > 1;
            let offered: Vec<Fit> =
                Fit::ALL.into_iter().filter(|&fit| fit != Fit::Corner || has_grid).collect();
            recipe.fit = cycled(&offered, &recipe.fit, step);
            // A frame that had to be square would make the other fits look the same.
            if was_square && !has_grid {
                for framing in &mut recipe.pictures {
                    framing.crop = framing.crop.filter(|crop| crop.w != crop.h);
                }
            }
        });
    }

    fn change_pen(&mut self, setting: Setting, step: Step, cx: &mut Context) {
        let Some(pen) = &mut self.pen else { return };
        match setting {
            Setting::Tool => pen.tool = cycled(&Tool::ALL, &pen.tool, step),
            Setting::Color if step == Step::Edit => {
                let picked = self.picked_color.clone();
                cx.open(color_dialog(pen.color, move |color, _| picked.put(Color(color.0))));
            }
            Setting::Color => pen.color = cycled(&pen.swatches, &pen.color, step),
            Setting::Tile => {
                let mut tiles = used_tiles(self.draft.recipe());
                tiles.retain(|&tile| tile < self.draft.tile_count());
                if !tiles.is_empty() {
                    let tile = cycled(&tiles, &pen.tile, step);
                    self.take_pen_to(tile);
                }
            }
            _ => self.draft.edit(|recipe| recipe.touch_ups.retain(|&tile, _| tile != pen.tile)),
        }
    }
}

fn color_dialog(present: Color, accept: impl Fn(Rgb, &mut Context) + 'static) -> ColorDialog {
    const MIXES: [(Color, u8); 4] =
        [(Color::WHITE, 170), (Color::WHITE, 80), (Color::BLACK, 80), (Color::BLACK, 160)];
    let preview = |canvas: &mut Canvas, area: Rect, color: Rgb, cx: &Context| {
        canvas.fill(area, Color(color.0));
        cx.ui.sunken_frame(canvas, area);
    };
    ColorDialog::new(text::COLOR, Rgb(present.0), palette(&COLORS, &MIXES), preview, accept)
}

/// The name and the help.
fn fit_words(fit: Fit) -> (Msg, Msg) {
    match fit {
        Fit::Fill => (text::FILL, text::FILL_HELP),
        Fit::Whole => (text::WHOLE, text::WHOLE_HELP),
        Fit::Stretch => (text::STRETCH, text::STRETCH_HELP),
        Fit::Corner => (text::CORNER, text::CORNER_HELP),
    }
}

fn spread_words(spread: Spread) -> (Msg, Msg) {
    match spread {
        Spread::Cell => (text::CELL, text::CELL_HELP),
        Spread::Brick => (text::BRICK, text::BRICK_HELP),
        Spread::Field => (text::FIELD, text::FIELD_HELP),
    }
}

fn tool_words(tool: Tool) -> (Msg, Msg) {
    match tool {
        Tool::Pencil => (text::PENCIL, text::PENCIL_HELP),
        Tool::Fill => (text::BUCKET, text::BUCKET_HELP),
        Tool::Eraser => (text::ERASER, text::ERASER_HELP),
        Tool::Restore => (text::RESTORE, text::RESTORE_HELP),
        Tool::Pick => (text::PICK, text::PICK_HELP),
    }
}

fn joins_name(joins: Joins) -> Msg {
    match joins {
        Joins::None => text::NO_JOINS,
        Joins::Rows => text::JOINS_BELOW,
        Joins::Columns => text::JOINS_BESIDE,
        Joins::Group => text::JOINS_GROUP,
    }
}
