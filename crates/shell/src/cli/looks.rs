//! What `brickstone check` says of skins, themes and packs.

use std::path::Path;

use crate::blocks::Rgb;
use crate::gfx::{Color, Rect};
use crate::skin::{Art, Recipe, Tiles, visibility};
use crate::store::bundle::Kind;
use crate::store::packs::manifest::Part;
use crate::store::packs::pack::Pack;
use crate::store::skins::opened::{Cut, Skin};
use crate::store::{Problem, Settings};
use crate::ui::Theme;

pub fn describe_skin(skin: &Skin) -> String {
    let sheet = &skin.sheet;
    let mut report = format!("kind: skin\nlayout: {}\ntile: {}\n", skin.cut.id(), sheet.tile_size);
    if sheet.frame_count() > 1 {
        report += &format!("frames: {}\n", sheet.frame_count());
    }
    if skin.cut == Cut::Recipe || sheet.recipe.pictures.len() > 1 {
        report += &describe_recipe(&sheet.recipe);
    }
    report
}

/// The field's colour is the player's to choose, so only bricks that would show on none are warned of.
pub fn warnings(skin: &Skin, path: &Path) -> Vec<Problem> {
    let tiles = Tiles::new(Art::Sheet(skin.sheet.clone()), None, Settings::default().tile_style);
    let hidden = visibility::warning(&tiles, &[Color::BLACK, Color::WHITE]).filter(|_| !skin.is_ghost());
    skin.note.iter().cloned().chain(hidden.map(|cause| Problem::new(path, cause))).collect()
}

/// Each role has its tile's number, or the name of its picture if each tile is one.
pub fn describe_recipe(recipe: &Recipe) -> String {
    let grid = recipe.grid;
    let mut report =
        format!("grid: {}x{}\nmargin: {}\ngap: {}\n", grid.columns, grid.rows, grid.margin, grid.gap);
    report +=
        &format!("joins: {}\nfit: {}\nspread: {}\n", recipe.joins.id(), recipe.fit.id(), recipe.spread.id());
    for Rect { x, y, w, h } in recipe.pictures.iter().filter_map(|framing| framing.crop) {
        report += &format!("crop: {x} {y} {w} {h}\n");
    }
    for (role, &tile) in &recipe.tiles {
        let name = recipe.framing(tile).name;
        let shown = if name.is_empty() || grid.tile_count() > 1 { (tile + 1).to_string() } else { name };
        report += &format!("{}: {shown}\n", role.id());
    }
    for (tile, touch_up) in &recipe.touch_ups {
        report += &format!("touch-up: {} dots on tile {}\n", touch_up.dots.len(), tile + 1);
    }
    report
}

pub fn describe_theme(theme: Theme) -> String {
    let mut report = format!("kind: theme\nframes: {}\nscenery: {}\n", theme.frames.id(), theme.scenery.id());
    for (id, color) in Theme::COLOR_IDS.into_iter().zip(theme.colors()) {
        report += &format!("{id}: {}\n", Rgb(color.0));
    }
    report + &format!("contrast: {:.1}\n", theme.weakest_contrast().0)
}

pub fn describe_pack(pack: &Pack) -> String {
    let mut report = format!("kind: pack\nname: {}\nauthor: {}\n", pack.manifest.name, pack.manifest.author);
    let files = |kind| pack.files.iter().filter(move |(_, own)| *own == kind).map(|(name, _)| name.as_str());
    for part in &pack.parts {
        report += &match part {
            Part::Skin => format!(
                "skin: {}\n",
                pack.skin.as_ref().map_or(pack.settings.skin.as_str(), |skin| skin.cut.id())
            ),
            Part::Backgrounds => format!("backgrounds: {}\n", pack.count(Kind::Background)),
            Part::Theme => format!("theme: {}\n", files(Kind::Theme).next().unwrap_or(pack.theme.id)),
            Part::Bricks => format!("bricks: {}\n", pack.bricks.as_ref().map_or(0, |set| set.bricks.len())),
            Part::Rules => format!("rules: {}\n", files(Kind::Rules).next().unwrap_or_default()),
            Part::Gomoku => {
                let named = [
                    ("board", Kind::Board),
                    ("black-stone", Kind::BlackStone),
                    ("white-stone", Kind::WhiteStone),
                ];
                named
                    .iter()
                    .filter_map(|&(key, kind)| Some(format!("{key}: {}\n", files(kind).next()?)))
                    .collect()
            }
            Part::Music => format!("music: {}\n", pack.count(Kind::Music)),
            Part::Effects => format!("sounds: {}\n", pack.count(Kind::Effect)),
        };
    }
    report
}
