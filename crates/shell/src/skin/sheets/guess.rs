//! A first recipe for a picture in no layout that we know: a sheet of its own grid, a logo or a photo.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::assign;
use super::detect::is_banner;
use super::layout::Layout;
use super::recipe::{Fit, Framing, Grid, Recipe, Role};
use super::seams::{Axis, Seams, difference};
use crate::gfx::{Picture, Rect, Size};
use crate::skin::files::frames::Image;

/// Pixels that differ by less are of one colour, in spite of a JPEG's noise.
const TOLERANCE: u32 = 48;
const MAX_BACKGROUNDS_TRIED: usize = 8;
const MIN_LIKENESS: f32 = 0.5;
/// Twice the true pitch repeats as well as the pitch does, so the most tiles win unless they are worse by this.
const LIKENESS_SLACK: f32 = 0.15;
const MIN_SHARE_WITH_EDGES: f32 = 0.7;

/// None leaves it as one tile.
fn recipe(image: &Image) -> Option<Recipe> {
    sheet(image).or_else(|| logo(image))
}

/// A better recipe than that of the layout which was detected, for a picture that is new to us. None if there is none.
pub fn instead_of(layout: Layout, its_recipe: &Recipe, image: &Image) -> Option<Recipe> {
    let images = std::slice::from_ref(image);
    match layout {
        _ if layout == Layout::Tile || is_banner(image, layout) => recipe(image),
        // A real Jstris sheet may have any colours, but its garbage is grey.
        Layout::Jstris if assign::is_grey(its_recipe, Role::Garbage, images) => None,
        Layout::Strip | Layout::Jstris => assign::reordered(its_recipe, images),
        _ => None,
    }
}

/// None unless it looks like a sheet of tiles.
pub fn sheet(image: &Image) -> Option<Recipe> {
    let images = std::slice::from_ref(image);
    found_grid(image).filter(|grid| is_sheet(grid, images)).map(|grid| assign::completed(grid, images))
}

/// For a picture that the player says is a sheet.
pub fn grid(image: &Image) -> Recipe {
    let sheet = found_grid(image).unwrap_or_else(|| {
        let Size { w, h } = image.size();
        let count =
            |long: i32, short: i32| ((2 * long + short) / (2 * short)).clamp(1, Grid::MAX_TILES_ACROSS);
        let (columns, rows) = if w.max(h) >= 3 * w.min(h) { (count(w, h), count(h, w)) } else { (4, 2) };
        Recipe { grid: Grid { columns, rows, ..Grid::ONE_TILE }, ..Recipe::default() }
    });
    assign::completed(sheet, std::slice::from_ref(image))
}

fn found_grid(image: &Image) -> Option<Recipe> {
    let picture = image.frames.first();
    let whole = Rect::from_size(picture.size());
    let (area, mut grid) = backgrounds(picture)
        .into_iter()
        .find_map(|background| grid_from_gutters(picture, background))
        .or_else(|| grid_from_seams(picture, content(picture)?))
        .or_else(|| grid_from_seams(picture, whole))?;

    let mut framing = Framing { width: Some(whole.w), ..Framing::default() };
    if area == whole.inset(area.x) && area.x >= 0 {
        grid.margin = area.x;
    } else {
        framing.crop = Some(area.intersect(whole));
    }
    Some(Recipe { pictures: vec![framing], grid, ..Recipe::default() })
}

/// The colours of the lines that have only one, the commonest first.
fn backgrounds(picture: &Picture) -> Vec<u32> {
    let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
    for axis in [Axis::Across, Axis::Down] {
        for line in 0..axis.extent(picture).0 {
            let first = axis.pixel(picture, line, 0);
            if is_blank(picture, axis, line, first) {
                *counts.entry(first).or_default() += 1;
            }
        }
    }
    let mut colors: Vec<u32> = counts.keys().copied().collect();
    colors.sort_by_key(|color| Reverse(counts[color]));
    colors.truncate(MAX_BACKGROUNDS_TRIED);
    colors
}

fn is_blank(picture: &Picture, axis: Axis, line: i32, background: u32) -> bool {
    let length = axis.extent(picture).1;
    let differs = |&along: &i32| difference(axis.pixel(picture, line, along), background) > TOLERANCE;
    // A stray pixel in fifty is let pass.
    (0..length).filter(differs).nth(length as usize / 50).is_none()
}

/// The start and the end of each stretch of lines that are not all background.
fn runs(picture: &Picture, axis: Axis, background: u32) -> Vec<(i32, i32)> {
    let mut runs: Vec<(i32, i32)> = Vec::new();
    for line in 0..axis.extent(picture).0 {
        if is_blank(picture, axis, line, background) {
            continue;
        }
        match runs.last_mut() {
            Some((_, end)) if *end == line => *end += 1,
            _ => runs.push((line, line + 1)),
        }
    }
    runs
}

/// What lies inside a plain border. None if there is no border.
fn content(picture: &Picture) -> Option<Rect> {
    let span = |axis| {
        let runs = runs(picture, axis, picture.pixel(0, 0));
        Some((runs.first()?.0, runs.last()?.1))
    };
    let (left, right) = span(Axis::Across)?;
    let (top, bottom) = span(Axis::Down)?;
    if left == 0 && top == 0 { None } else { Some(Rect::new(left, top, right - left, bottom - top)) }
}

/// Tiles of one length at one distance, along one axis.
struct Line {
    start: i32,
    end: i32,
    count: i32,
    /// None for a single tile.
    gap: Option<i32>,
}

impl Line {
    /// Of all the runs, or of all but a few short ones at either end.
    fn longest_in(runs: &[(i32, i32)]) -> Option<Line> {
        const MAX_LEFT_OUT: usize = 3;
        let mut lines = Vec::new();
        for first in 0..runs.len().min(MAX_LEFT_OUT + 1) {
            for end in runs.len().saturating_sub(MAX_LEFT_OUT).max(first + 1)..=runs.len() {
                let tile = runs[first].1 - runs[first].0;
                let mut left_out = runs[..first].iter().chain(&runs[end..]);
                if left_out.all(|(start, end)| 4 * (end - start) <= 3 * tile) {
                    lines.extend(Line::from_runs(&runs[first..end]));
                }
            }
        }
        lines.into_iter().max_by_key(|line| line.end - line.start)
    }

    fn from_runs(runs: &[(i32, i32)]) -> Option<Line> {
        let &(start, first_end) = runs.first()?;
        let gap = runs.get(1).map(|second| second.0 - first_end);
        let is_near = |a: i32, b: i32| (a - b).abs() <= 1;
        let has_one_length = runs.iter().all(|run| is_near(run.1 - run.0, first_end - start));
        let has_one_gap = runs.windows(2).all(|pair| is_near(pair[1].0 - pair[0].1, gap.unwrap_or(0)));
        if !has_one_length || !has_one_gap || runs.len() > Grid::MAX_TILES_ACROSS as usize {
            return None;
        }
        Some(Line { start, end: runs.last()?.1, count: runs.len() as i32, gap })
    }

    /// Its start and length in a grid whose gap is `gap`. What is left of a wider one goes into the tiles.
    fn span(&self, gap: i32) -> (i32, i32) {
        let excess = self.gap.map_or(0, |own| own - gap);
        (self.start - excess / 2, self.end - self.start + excess)
    }
}

fn grid_from_gutters(picture: &Picture, background: u32) -> Option<(Rect, Grid)> {
    // A title or a credit above or below the tiles is left out.
    let down = Line::longest_in(&runs(picture, Axis::Down, background))?;
    let band = picture.part(Rect::new(0, down.start, picture.size().w, down.end - down.start));
    let across = Line::from_runs(&runs(&band, Axis::Across, background))?;
    let gap = across.gap.into_iter().chain(down.gap).min()?;
    let (x, w) = across.span(gap);
    let (y, h) = down.span(gap);
    let grid = Grid { columns: across.count, rows: down.count, margin: 0, gap };
    // Stripes of one colour, such as the edges of tiles, can look like gutters along one axis.
    let tile = Size::new((w + gap) / grid.columns - gap, (h + gap) / grid.rows - gap);
    if is_squarish(tile) { Some((Rect::new(x, y, w, h), grid)) } else { None }
}

fn grid_from_seams(picture: &Picture, area: Rect) -> Option<(Rect, Grid)> {
    let picture = picture.part(area);
    let [across, down] = [Axis::Across, Axis::Down].map(|axis| Seams::new(&picture, axis));
    let mut columns = tile_count(&across);
    let mut rows = tile_count(&down);
    // What repeats across a single line of square tiles is a pattern inside them.
    if rows > 1 && is_squarish(Size::new(area.w, area.h / rows)) {
        columns = 1;
    } else if columns > 1 && is_squarish(Size::new(area.w / columns, area.h)) {
        rows = 1;
    }
    let is_grid = columns * rows > 1 && is_squarish(Size::new(area.w / columns, area.h / rows));
    if is_grid { Some((area, Grid { columns, rows, ..Grid::ONE_TILE })) } else { None }
}

fn tile_count(seams: &Seams) -> i32 {
    let mut scores = Vec::new();
    for count in 2..=seams.max_count().min(Grid::MAX_TILES_ACROSS as usize) {
        let repetition = seams.repetition(count);
        if repetition.share_with_edges >= MIN_SHARE_WITH_EDGES && repetition.likeness >= MIN_LIKENESS {
            scores.push((count as i32, repetition.likeness));
        }
    }
    let best = scores.iter().map(|&(_, likeness)| likeness).fold(0.0, f32::max);
    scores.retain(|&(_, likeness)| likeness >= best - LIKENESS_SLACK);
    let Some(&(most, _)) = scores.last() else { return 1 };
    // A pattern inside the tiles repeats too, but the colour changes only at their seams.
    let changes = seams.color_changes(most as usize);
    let explains =
        |count: i32| changes > 0 && most % count == 0 && seams.color_changes(count as usize) >= changes;
    scores.iter().map(|&(count, _)| count).find(|&count| explains(count)).unwrap_or(most)
}

fn is_squarish(Size { w, h }: Size) -> bool {
    2 * w.max(h) <= 3 * w.min(h)
}

/// Lettering, a chequer and enlarged pixel art have grids too.
fn is_sheet(recipe: &Recipe, images: &[Image]) -> bool {
    const MIN_TILES: usize = 7;
    const MIN_COLORS: usize = 4;
    const MAX_FLAT_TILES: usize = 32;

    let count = recipe.grid.tile_count();
    let tiles: Vec<Picture> = (0..count).filter_map(|tile| recipe.cut_still(tile, images)).collect();
    let colors: BTreeSet<u32> = tiles.iter().map(|tile| tile.mean_color().0 & 0xe0_e0e0).collect();
    let is_flat =
        |tile: &Picture| [Axis::Across, Axis::Down].iter().all(|&axis| Seams::new(tile, axis).is_plain);
    count >= MIN_TILES
        && colors.len() >= MIN_COLORS
        && is_squarish(recipe.tile_area(0, &images[0], images[0].size()).size())
        && (count <= MAX_FLAT_TILES || !tiles.iter().all(is_flat))
}

/// A picture that is far from square, or that has an oblong design on a plain ground, is shown whole on a plate.
fn logo(image: &Image) -> Option<Recipe> {
    let picture = image.frames.first();
    let whole = Rect::from_size(picture.size());
    // Later frames may reach outside the design of the first.
    let design = content(picture).filter(|area| image.frames.is_still() && area.x > 0 && area.y > 0);
    let area = design.unwrap_or(whole);
    let long = area.w.max(area.h);
    let short = area.w.min(area.h);
    let is_logo = if design.is_some() { 10 * long >= 13 * short } else { 10 * long >= 24 * short };
    if !is_logo {
        return None;
    }
    let crop = design.map(|area| area.inset(-long / 40).intersect(whole));
    let pictures = vec![Framing { width: Some(whole.w), crop, ..Framing::default() }];
    Some(Recipe { pictures, fit: Fit::Whole, plate: true, tint: Some(false), ..Recipe::one_tile() })
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::blocks::{COLORS, Letter, Links};
    use crate::gfx::{Color, Point};
    use crate::random::{Random, Stream};
    use crate::skin::BuiltIn;

    /// Hills of colour with grain, and a disc.
    pub fn photo(w: i32, h: i32, seed: u64) -> Picture {
        let mut random = Random::new(seed, Stream::Decoration);
        let waves: [f32; 6] = std::array::from_fn(|_| 0.01 + random.below(100) as f32 / 2500.0);
        let centre = (random.below(w as usize) as f32, random.below(h as usize) as f32);
        Picture::from_fn(Size::new(w, h), |x, y| {
            let [x, y] = [x, y].map(|at| at as f32);
            let lift = if (x - centre.0).hypot(y - centre.1) < h as f32 / 3.0 { 150.0 } else { 80.0 };
            let channels =
                [0, 2, 4].map(|at| (lift + 70.0 * (x * waves[at] + y * waves[at + 1]).sin()) as u8);
            let [red, green, blue] = channels.map(|channel| channel + random.below(12) as u8);
            u32::from_be_bytes([255, red, green, blue])
        })
    }

    /// Its tiles have the colours of `COLORS` from the last piece's backwards, and then the others.
    fn drawn_sheet(grid: Grid, side: i32, skin: BuiltIn, background: u32) -> Image {
        let length = |count: i32| count * (side + grid.gap) - grid.gap + 2 * grid.margin;
        let size = Size::new(length(grid.columns), length(grid.rows));
        let picture = Picture::drawn(size, |canvas| {
            canvas.picture(&Picture::from_fn(size, |_, _| background), Point::default());
            for tile in 0..grid.tile_count() as i32 {
                let color = if tile < 7 { COLORS[6 - tile as usize] } else { COLORS[17 - tile as usize % 2] };
                let [x, y] =
                    [tile % grid.columns, tile / grid.columns].map(|at| grid.margin + at * (side + grid.gap));
                canvas.picture(&skin.draw(side, Color(color.0), Links::NONE), Point::new(x, y));
            }
        });
        Image::still("", picture)
    }

    #[test]
    fn the_tiles_of_an_unknown_sheet_are_found_and_given_out_by_colour() {
        for (columns, rows) in [(4, 2), (3, 3), (1, 8), (8, 1), (5, 4)] {
            for (side, margin, gap) in [(16, 0, 0), (24, 3, 2), (40, 0, 5), (33, 7, 0), (8, 1, 1)] {
                for skin in BuiltIn::ALL {
                    for background in [0, 0xffff_00ff] {
                        let grid = Grid { columns, rows, margin, gap };
                        let image = drawn_sheet(grid, side, skin, background);
                        let case = format!("{grid:?} {side} {skin:?} {background:x}");
                        let found = self::grid(&image);
                        assert_eq!((found.grid.columns, found.grid.rows), (columns, rows), "{case}");
                        let last = found.tile_area(grid.tile_count() - 1, &image, image.size());
                        let true_centre = image.size().w - margin - side / 2;
                        assert!((last.centre().x - true_centre).abs() <= 2 && last.w <= side + 1, "{case}");
                        if background == 0 {
                            assert_eq!(recipe(&image).unwrap().tiles[&Role::Piece(Letter::S)], 3, "{case}");
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn a_title_over_the_tiles_is_left_out() {
        let grid = Grid { columns: 4, rows: 2, margin: 6, gap: 4 };
        let tiles = drawn_sheet(grid, 30, BuiltIn::Gem, !0).frames.first().clone();
        let pixel = |x: i32, y: i32| match y {
            20.. => tiles.pixel(x, y - 20),
            5..16 if x % 11 < 7 && x > 3 => 0xff00_0000,
            _ => !0,
        };
        let image = Image::still("", Picture::from_fn(Size::new(tiles.size().w, tiles.size().h + 20), pixel));
        let found = recipe(&image).unwrap();
        assert_eq!((found.grid.columns, found.grid.rows), (4, 2));
        assert_eq!(found.tile_area(0, &image, image.size()).y, 26);
    }

    #[test]
    fn a_photo_a_chequer_and_enlarged_pixel_art_stay_one_tile() {
        let chequer =
            Picture::from_fn(Size::square(64), |x, y| [0xff00_0000, !0][((x / 16 + y / 16) % 2) as usize]);
        let art = Picture::from_fn(Size::square(128), |x, y| {
            0xff00_0000 | COLORS[((x / 8 * 7 + y / 8 * 5) % 18) as usize].0
        });
        let photos = (0..20).map(|seed| photo(300, 200, seed));
        for (index, picture) in photos.chain([chequer, art]).enumerate() {
            assert_eq!(recipe(&Image::still("", picture)), None, "{index}");
        }
    }

    #[test]
    fn a_logo_is_shown_whole_without_its_empty_border() {
        let is_ink = |x: i32, y: i32| (20..180).contains(&x) && (80..120).contains(&y) && x % 20 < 16;
        let picture = Picture::from_fn(Size::square(200), |x, y| if is_ink(x, y) { 0xff00_0000 } else { !0 });
        let logo = recipe(&Image::still("", picture)).unwrap();
        assert_eq!((logo.fit, logo.plate, logo.grid), (Fit::Whole, true, Grid::ONE_TILE));
        assert_eq!(logo.pictures[0].crop, Some(Rect::new(17, 77, 162, 46)));
    }
}
