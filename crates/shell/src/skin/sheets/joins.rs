//! The ways in which sheets keep the variants of a tile that join its neighbours.

use crate::blocks::Links;
use crate::gfx::{Picture, Point, Rect};

/// The bits of a side mask, which says on which sides a cell has neighbours.
const UP: i32 = 1;
const DOWN: i32 = 2;
const LEFT: i32 = 4;
const RIGHT: i32 = 8;

/// Where the variants lie, counted from the tile that a brick is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Joins {
    #[default]
    None,
    /// Sixteen rows, by side mask; then four overlays for inner corners.
    Rows,
    /// Sixteen columns, by side mask; then one tile with all four inner corners.
    Columns,
    /// A group of 4x6 tiles.
    Group,
}

/// The position of a variant.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub column: i32,
    pub row: i32,
}

pub const fn at(column: i32, row: i32) -> Place {
    Place { column, row }
}

impl Joins {
    pub const ALL: [Joins; 4] = [Joins::None, Joins::Rows, Joins::Columns, Joins::Group];

    pub fn id(self) -> &'static str {
        match self {
            Joins::None => "none",
            Joins::Rows => "rows",
            Joins::Columns => "columns",
            Joins::Group => "group",
        }
    }

    /// Of all the variants.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let (columns, rows) = match self {
            Joins::None => (1, 1),
            Joins::Rows => (1, 20),
            Joins::Columns => (17, 1),
            Joins::Group => (4, 6),
        };
        (0..rows).flat_map(move |row| (0..columns).map(move |column| at(column, row)))
    }

    /// Of the variant that has no neighbours.
    pub fn lone_place(self) -> Place {
        if self == Joins::Group { place_in_group(Links::NONE) } else { at(0, 0) }
    }

    /// The picture of a cell with these links, made from the variants.
    pub fn joined(self, links: Links, variant: &dyn Fn(Place) -> Picture) -> Picture {
        match self {
            Joins::None => variant(at(0, 0)),
            Joins::Rows => joined_from_rows(links, variant),
            Joins::Columns => joined_from_columns(links, variant),
            Joins::Group => joined_from_group(links, variant),
        }
    }
}

fn joined_from_rows(links: Links, variant: &dyn Fn(Place) -> Picture) -> Picture {
    let mut tile = variant(at(0, side_mask(links)));
    for (overlay_row, corner) in (16..).zip(Corner::ALL) {
        if corner.is_inner(links) {
            tile = overlaid(&tile, &variant(at(0, overlay_row)));
        }
    }
    tile
}

fn joined_from_columns(links: Links, variant: &dyn Fn(Place) -> Picture) -> Picture {
    const NO_INNER_CORNERS: Place = at(15, 0);
    const ALL_INNER_CORNERS: Place = at(16, 0);
    let mut tile = variant(at(side_mask(links), 0));
    // These tiles come with inner corners, which the middle of a solid square must not show.
    for corner in Corner::ALL {
        if corner.has_both_sides(links) {
            let source = if corner.is_inner(links) { ALL_INNER_CORNERS } else { NO_INNER_CORNERS };
            tile = patched(&tile, &variant(source), corner);
        }
    }
    tile
}

fn joined_from_group(links: Links, variant: &dyn Fn(Place) -> Picture) -> Picture {
    /// The bend that has each of `Corner::ALL` as its inner corner.
    const BENDS: [Place; 4] = [at(0, 5), at(0, 4), at(1, 4), at(1, 5)];
    if let Some(junction) = junction_in_group(links) {
        return variant(junction);
    }
    let mut tile = variant(place_in_group(links));
    for (corner, bend) in Corner::ALL.into_iter().zip(BENDS) {
        if corner.is_inner(links) {
            tile = patched(&tile, &variant(bend), corner);
        }
    }
    tile
}

/// For each place in a group, the links of the cell that it shows.
pub fn group_variants() -> Vec<(Place, Links)> {
    let mut variants = Vec::new();
    for sides in 0..16 {
        let has_side = |dx, dy| side_mask(Links::from_fn(|x, y| (x, y) == (dx, dy))) & sides != 0;
        let solid = Links::from_fn(|dx, dy| (dx == 0 || has_side(dx, 0)) && (dy == 0 || has_side(0, dy)));
        variants.push((place_in_group(solid), solid));

        let thin = Links::from_fn(has_side);
        if let Some(junction) = junction_in_group(thin) {
            variants.push((junction, thin));
        }
    }
    variants
}

/// A corner of a cell, as the step to its diagonal neighbour. As in `Links`, y counts upwards.
#[derive(Clone, Copy)]
struct Corner {
    dx: i32,
    dy: i32,
}

impl Corner {
    /// Top right, bottom right, bottom left, top left.
    const ALL: [Corner; 4] = [
        Corner { dx: 1, dy: 1 },
        Corner { dx: 1, dy: -1 },
        Corner { dx: -1, dy: -1 },
        Corner { dx: -1, dy: 1 },
    ];

    fn has_both_sides(self, links: Links) -> bool {
        links.to(self.dx, 0) && links.to(0, self.dy)
    }

    /// Whether the brick bends round this corner.
    fn is_inner(self, links: Links) -> bool {
        self.has_both_sides(links) && !links.to(self.dx, self.dy)
    }

    fn quarter(self, area: Rect) -> Rect {
        let column = if self.dx < 0 { 0 } else { 1 };
        let row = if self.dy > 0 { 0 } else { 1 };
        area.column(column, 2, 0).row(row, 2, 0)
    }
}

fn side_mask(links: Links) -> i32 {
    let bit = |dx, dy, side| if links.to(dx, dy) { side } else { 0 };
    bit(0, 1, UP) | bit(0, -1, DOWN) | bit(-1, 0, LEFT) | bit(1, 0, RIGHT)
}

/// The tile among a group's top four rows that connects as `links` does. It has no inner corners.
fn place_in_group(links: Links) -> Place {
    let sides = side_mask(links);
    let column = match sides & (LEFT | RIGHT) {
        0 => 0,
        RIGHT => 1,
        LEFT => 3,
        _ => 2,
    };
    let row = match sides & (UP | DOWN) {
        0 => 3,
        DOWN => 0,
        UP => 2,
        _ => 1,
    };
    at(column, row)
}

/// A group has ready-made tiles for the bends and junctions of tetrominoes. Other bricks borrow corners.
fn junction_in_group(links: Links) -> Option<Place> {
    const BENDS_AND_TEES: [(i32, Place); 8] = [
        (DOWN | RIGHT, at(0, 4)),
        (DOWN | LEFT, at(1, 4)),
        (UP | RIGHT, at(0, 5)),
        (UP | LEFT, at(1, 5)),
        (UP | LEFT | RIGHT, at(2, 4)),
        (UP | DOWN | RIGHT, at(3, 4)),
        (DOWN | LEFT | RIGHT, at(2, 5)),
        (UP | DOWN | LEFT, at(3, 5)),
    ];
    let is_solid = |corner: &Corner| corner.has_both_sides(links) && !corner.is_inner(links);
    if Corner::ALL.iter().any(is_solid) {
        return None;
    }
    let sides = side_mask(links);
    BENDS_AND_TEES.into_iter().find(|&(mask, _)| mask == sides).map(|(_, place)| place)
}

fn overlaid(base: &Picture, overlay: &Picture) -> Picture {
    Picture::drawn(base.size(), |canvas| {
        canvas.picture(base, Point::default());
        canvas.picture(overlay, Point::default());
    })
}

/// `base` with the quarter at `corner` taken from `source`.
fn patched(base: &Picture, source: &Picture, corner: Corner) -> Picture {
    let quarter = corner.quarter(Rect::from_size(base.size()));
    Picture::from_fn(base.size(), |x, y| {
        if quarter.contains(Point::new(x, y)) { source.pixel(x, y) } else { base.pixel(x, y) }
    })
}
