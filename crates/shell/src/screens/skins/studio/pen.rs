//! The small pixel editor: a tile as a square of dots, and the tools that change them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::gfx::{Color, Picture, Point, Size};
use crate::skin::{Image, Recipe, TouchUp};
use crate::ui::colors;

const OWN_COLORS: usize = 4;
/// A fill runs on over dots that are this near in colour, so that it also works on a photo.
const FILL_TOLERANCE: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Pencil,
    Fill,
    Eraser,
    /// Takes back what was painted.
    Restore,
    Pick,
}

impl Tool {
    pub const ALL: [Tool; 5] = [Tool::Pencil, Tool::Fill, Tool::Eraser, Tool::Restore, Tool::Pick];
}

pub struct Pen {
    pub tile: usize,
    /// The tile before any touch-up, with a pixel for each dot.
    base: Picture,
    /// The tile's commonest colours, and then ours.
    pub swatches: Vec<Color>,
    pub tool: Tool,
    pub color: Color,
    /// The dot that the keys act on.
    pub cursor: Point,
}

impl Pen {
    /// None if there is no such tile.
    pub fn new(tile: usize, recipe: &Recipe, images: &[Image]) -> Option<Pen> {
        let picture = recipe.cut_still(tile, images)?;
        let side =
            recipe.touch_ups.get(&tile).map_or(TouchUp::for_tile(picture.size().w).side, |old| old.side);
        let base = picture.scaled(Size::square(side));
        let mut swatches = commonest_colors(&base);
        swatches.extend([Color::WHITE, Color::BLACK].into_iter().chain(colors::HUES));
        let cursor = Point::new(side / 2, side / 2);
        Some(Pen { tile, base, swatches, tool: Tool::Pencil, color: Color::WHITE, cursor })
    }

    /// In dots.
    pub fn side(&self) -> i32 {
        self.base.size().w
    }

    /// With a pixel for each dot.
    pub fn picture(&self, recipe: &Recipe) -> Picture {
        recipe.touch_ups.get(&self.tile).map_or(self.base.clone(), |touch_up| touch_up.applied_to(&self.base))
    }

    pub fn pick_color(&mut self, dot: Point, recipe: &Recipe) {
        self.color = Color::from_pixel(self.picture(recipe).pixel(dot.x, dot.y));
        if self.tool != Tool::Fill {
            self.tool = Tool::Pencil;
        }
    }

    /// With any tool but the one that picks a colour.
    pub fn apply(&self, dot: Point, recipe: &mut Recipe) {
        let dots =
            if self.tool == Tool::Fill { region(&self.picture(recipe), dot) } else { vec![(dot.x, dot.y)] };
        let blank = TouchUp { side: self.side(), dots: BTreeMap::new() };
        let touch_up = recipe.touch_ups.entry(self.tile).or_insert(blank);
        for dot in dots {
            match self.tool {
                Tool::Pencil | Tool::Fill => touch_up.dots.insert(dot, Some(self.color)),
                Tool::Eraser => touch_up.dots.insert(dot, None),
                Tool::Restore | Tool::Pick => touch_up.dots.remove(&dot),
            };
        }
        recipe.touch_ups.retain(|_, touch_up| !touch_up.dots.is_empty());
    }
}

/// The dots of about the same colour that `start` is connected to.
fn region(picture: &Picture, start: Point) -> Vec<(i32, i32)> {
    let side = picture.size().w;
    let wanted = picture.pixel(start.x, start.y).to_le_bytes();
    let is_alike = |x: i32, y: i32| {
        let channels = picture.pixel(x, y).to_le_bytes().into_iter().zip(wanted);
        channels.map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() <= FILL_TOLERANCE
    };
    let mut dots = vec![(start.x, start.y)];
    let mut next = 0;
    while let Some(&(x, y)) = dots.get(next) {
        next += 1;
        for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if (0..side).contains(&x) && (0..side).contains(&y) && is_alike(x, y) && !dots.contains(&(x, y)) {
                dots.push((x, y));
            }
        }
    }
    dots
}

/// Near colours count as one, or a photo would give four of the same.
fn commonest_colors(picture: &Picture) -> Vec<Color> {
    let mut groups: BTreeMap<u32, (usize, Color)> = BTreeMap::new();
    for &pixel in (0..picture.size().h).flat_map(|y| picture.row(y)).filter(|&&pixel| pixel >> 24 == 255) {
        groups.entry(pixel & 0xe0_e0e0).or_insert((0, Color::from_pixel(pixel))).0 += 1;
    }
    let mut groups: Vec<(usize, Color)> = groups.into_values().collect();
    groups.sort_by_key(|&(count, _)| Reverse(count));
    groups.into_iter().take(OWN_COLORS).map(|(_, color)| color).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fill_stops_at_another_colour_and_restoring_leaves_nothing() {
        let images = [Image::still(
            "",
            Picture::from_fn(Size::square(4), |x, _| if x == 1 { !0 } else { 0xff00_0000 }),
        )];
        let mut recipe = Recipe::one_tile();
        let mut pen = Pen { tool: Tool::Fill, color: Color(0xff), ..Pen::new(0, &recipe, &images).unwrap() };
        pen.apply(Point::new(0, 2), &mut recipe);
        assert_eq!(pen.picture(&recipe).row(0), [0xff00_00ff, !0, 0xff00_0000, 0xff00_0000]);

        pen.tool = Tool::Restore;
        for y in 0..4 {
            pen.apply(Point::new(0, y), &mut recipe);
        }
        assert_eq!(recipe, Recipe::one_tile());
    }
}
