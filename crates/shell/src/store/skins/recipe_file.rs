//! A recipe as text. Files count tiles from 1, as people do.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::blocks::{Rgb, Shape};
use crate::gfx::{Color, Rect};
use crate::skin::{Fit, Framing, Grid, Ink, Joins, Layout, Recipe, Role, Spread, TouchUp};
use crate::store::Problem;
use crate::store::files::document::Format;
use crate::store::typed::lines::{self, Line, quoted};
use crate::text::files as text;

pub const FORMAT: Format = Format { kind: "skin", version: 1 };
pub const EXTENSION: &str = "skin";
pub const MAX_PICTURES: usize = 100;
/// The longest side of a picture.
const MAX_PIXELS: i32 = 32_768;
const MAX_TILES: i32 = Grid::MAX_TILES_ACROSS.pow(2) * MAX_PICTURES as i32;
const HOLE: &str = "clear";

pub fn path_beside(skin: &Path) -> PathBuf {
    skin.with_added_extension(EXTENSION)
}

pub fn of_layout(layout: Layout) -> Recipe {
    parse(Path::new(layout.id()), layout.recipe_text().as_bytes()).expect("a test reads each layout")
}

pub fn parse(path: &Path, bytes: &[u8]) -> Result<Recipe, Problem> {
    let mut recipe = Recipe::default();
    let mut touch_ups: BTreeMap<usize, Vec<Line>> = BTreeMap::new();
    for line in lines::read(path, bytes, FORMAT)? {
        match line.section.as_str() {
            "picture" if line.table >= MAX_PICTURES => {
                return Err(line.problem(text::TOO_MANY_PICTURES.of(MAX_PICTURES)));
            }
            "picture" => read_framing(&line, recipe.framing_mut(line.table))?,
            "touch_up" => touch_ups.entry(line.table).or_default().push(line),
            _ => read_line(&line, &mut recipe)?,
        }
    }
    for lines in touch_ups.values() {
        let (tile, touch_up) = read_touch_up(lines)?;
        recipe.touch_ups.insert(tile, touch_up);
    }
    Ok(recipe)
}

/// These may stand at the top or under `[tiles]`.
fn read_line(line: &Line, recipe: &mut Recipe) -> Result<(), Problem> {
    match line.key.as_str() {
        "columns" => recipe.grid.columns = line.whole_number(1..=Grid::MAX_TILES_ACROSS)?,
        "rows" => recipe.grid.rows = line.whole_number(1..=Grid::MAX_TILES_ACROSS)?,
        "margin" => recipe.grid.margin = line.whole_number(0..=MAX_PIXELS)?,
        "gap" => recipe.grid.gap = line.whole_number(0..=MAX_PIXELS)?,
        "joins" => recipe.joins = line.choice(&Joins::ALL, Joins::id)?,
        "fit" => recipe.fit = line.choice(&Fit::ALL, Fit::id)?,
        "spread" => recipe.spread = line.choice(&Spread::ALL, Spread::id)?,
        "tint" => recipe.tint = Some(line.flag()?),
        "plate" => recipe.plate = line.flag()?,
        "only_ghost" => recipe.only_ghost = line.flag()?,
        key => {
            let role = role_named(key).ok_or_else(|| line.unknown())?;
            recipe.tiles.insert(role, tile_number(line)?);
        }
    }
    Ok(())
}

fn role_named(key: &str) -> Option<Role> {
    let shape = Shape::from_digits(&key.replace(['/', ' '], "")).filter(|shape| !shape.is_empty());
    Role::usual().find(|role| role.id() == key).or(shape.map(Role::of_shape))
}

fn tile_number(line: &Line) -> Result<usize, Problem> {
    Ok(line.whole_number(1..=MAX_TILES)? as usize - 1)
}

fn read_framing(line: &Line, framing: &mut Framing) -> Result<(), Problem> {
    match line.key.as_str() {
        "name" => framing.name = line.text(),
        "width" => framing.width = Some(line.whole_number(1..=MAX_PIXELS)?),
        "crop" => match line.numbers().as_deref() {
            Some(&[x @ 0..=MAX_PIXELS, y @ 0..=MAX_PIXELS, w @ 1..=MAX_PIXELS, h @ 1..=MAX_PIXELS]) => {
                framing.crop = Some(Rect::new(x, y, w, h));
            }
            _ => return Err(line.must_be(text::A_CROP)),
        },
        _ => return Err(line.unknown()),
    }
    Ok(())
}

/// `lines` are those of one table, and there is at least one.
fn read_touch_up(lines: &[Line]) -> Result<(usize, TouchUp), Problem> {
    let find = |key: &str| {
        let line = lines.iter().find(|line| line.key == key);
        line.ok_or_else(|| lines[0].problem(text::LACKS_KEY.of(key)))
    };
    let tile = tile_number(find("tile")?)?;
    let side = find("side")?.whole_number(1..=TouchUp::MAX_SIDE)?;

    let mut dots = BTreeMap::new();
    for line in lines.iter().filter(|line| !["tile", "side"].contains(&line.key.as_str())) {
        let ink = Rgb::parse(&line.key).map(|color| Color(color.0));
        if ink.is_none() && line.key != HOLE {
            return Err(line.unknown());
        }
        let is_valid = |numbers: &Vec<i32>| {
            numbers.len().is_multiple_of(2) && numbers.iter().all(|at| (0..side).contains(at))
        };
        let numbers = line.numbers().filter(is_valid).ok_or_else(|| line.must_be(text::DOTS.of(side - 1)))?;
        dots.extend(numbers.chunks(2).map(|pair| ((pair[0], pair[1]), ink)));
    }
    Ok((tile, TouchUp { side, dots }))
}

/// Only what differs from the defaults is written.
pub fn write(recipe: &Recipe) -> String {
    let Recipe { grid, joins, fit, spread, tint, plate, only_ghost, .. } = *recipe;
    let mut file = FORMAT.header();
    for (key, value, is_needed) in [
        ("columns", grid.columns.to_string(), grid.tile_count() > 1),
        ("rows", grid.rows.to_string(), grid.tile_count() > 1),
        ("margin", grid.margin.to_string(), grid.margin > 0),
        ("gap", grid.gap.to_string(), grid.gap > 0),
        ("joins", quoted(joins.id()), joins != Joins::None),
        ("fit", quoted(fit.id()), fit != Fit::Fill),
        ("spread", quoted(spread.id()), spread != Spread::Cell),
        ("tint", tint.unwrap_or_default().to_string(), tint.is_some()),
        ("plate", plate.to_string(), plate),
        ("only_ghost", only_ghost.to_string(), only_ghost),
    ] {
        if is_needed {
            file += &format!("{key} = {value}\n");
        }
    }

    file += "\n[tiles]\n";
    for (role, tile) in &recipe.tiles {
        file += &format!("{} = {}\n", toml_edit::Key::new(role.id()), tile + 1);
    }
    for framing in &recipe.pictures {
        file += &write_framing(framing);
    }
    for (tile, touch_up) in recipe.touch_ups.iter().filter(|(_, touch_up)| !touch_up.dots.is_empty()) {
        file += &write_touch_up(*tile, touch_up);
    }
    file
}

fn write_framing(framing: &Framing) -> String {
    let mut lines = String::new();
    if !framing.name.is_empty() {
        lines += &format!("name = {}\n", quoted(&framing.name));
    }
    if let Some(width) = framing.width {
        lines += &format!("width = {width}\n");
    }
    if let Some(Rect { x, y, w, h }) = framing.crop {
        lines += &format!("crop = [{x}, {y}, {w}, {h}]\n");
    }
    if lines.is_empty() { lines } else { format!("\n[[picture]]\n{lines}") }
}

fn write_touch_up(tile: usize, touch_up: &TouchUp) -> String {
    let mut by_ink: BTreeMap<Ink, Vec<String>> = BTreeMap::new();
    for (&(x, y), &ink) in &touch_up.dots {
        by_ink.entry(ink).or_default().push(format!("{x},{y}"));
    }
    let mut table = format!("\n[[touch_up]]\ntile = {}\nside = {}\n", tile + 1, touch_up.side);
    for (ink, dots) in by_ink {
        let key = ink.map_or(HOLE.to_owned(), |color| quoted(&Rgb(color.0).to_string()));
        table += &format!("{key} = \"{}\"\n", dots.join(" "));
    }
    table
}
