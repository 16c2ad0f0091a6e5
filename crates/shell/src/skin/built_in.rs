//! The skins that come with the game, drawn for any colour and any size of cell.

use crate::blocks::Links;
use crate::gfx::{Color, Picture, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Bevel,
    Flat,
    Gem,
    Jelly,
    Neon,
    Handheld,
    Masonry,
}

impl BuiltIn {
    pub const ALL: [BuiltIn; 7] =
        [Self::Bevel, Self::Flat, Self::Gem, Self::Jelly, Self::Neon, Self::Handheld, Self::Masonry];

    /// The name used in the settings file.
    pub fn id(self) -> &'static str {
        match self {
            BuiltIn::Bevel => "bevel",
            BuiltIn::Flat => "flat",
            BuiltIn::Gem => "gem",
            BuiltIn::Jelly => "jelly",
            BuiltIn::Neon => "neon",
            BuiltIn::Handheld => "handheld",
            BuiltIn::Masonry => "masonry",
        }
    }

    pub fn named(name: &str) -> Option<BuiltIn> {
        Self::ALL.into_iter().find(|skin| skin.id().eq_ignore_ascii_case(name))
    }

    /// Whether the cells of a brick merge into one shape.
    pub(super) fn is_connected(self) -> bool {
        matches!(self, BuiltIn::Jelly | BuiltIn::Neon)
    }

    pub(super) fn draw(self, side: i32, color: Color, links: Links) -> Picture {
        match self {
            BuiltIn::Bevel => square_tile(side, |x, y, face| bevel(x, y, face, color)),
            BuiltIn::Flat => square_tile(side, |_, _, _| color),
            BuiltIn::Gem => square_tile(side, |x, y, face| gem(x, y, face, color)),
            BuiltIn::Jelly => jelly(side, color, links),
            BuiltIn::Neon => neon(side, color, links),
            BuiltIn::Handheld => {
                pixel_art(include_str!("../../../../assets/skins/handheld.txt"), side, color)
            }
            BuiltIn::Masonry => pixel_art(include_str!("../../../../assets/skins/masonry.txt"), side, color),
        }
    }
}

/// A square face with a small gap to its right and below it. `paint` is given x, y and the face's side.
fn square_tile(side: i32, paint: impl Fn(i32, i32, i32) -> Color) -> Picture {
    let gap = if side < 6 { 0 } else { (side / 24).max(1) };
    let face = side - gap;
    Picture::from_fn(Size::square(side), |x, y| if x.max(y) < face { paint(x, y, face).opaque() } else { 0 })
}

fn bevel(x: i32, y: i32, face: i32, color: Color) -> Color {
    let edge = ((face + 1) / 8).max(1);
    let from_top_left = x.min(y);
    let from_bottom_right = face - 1 - x.max(y);
    let is_glint = (edge * 3 / 2..edge * 5 / 2).contains(&from_top_left) && x + y < 6 * edge && face >= 11;
    if from_top_left < edge && from_top_left <= from_bottom_right {
        color.light()
    } else if from_bottom_right < edge {
        color.shade()
    } else if is_glint {
        color.light().light()
    } else {
        color.mix(color.shade(), (y * 70 / face) as u8)
    }
}

/// Four facets round a flat top with a diagonal streak of light.
fn gem(x: i32, y: i32, face: i32, color: Color) -> Color {
    // The distance from the top, left, right and bottom edge, each with the colour of its facet.
    let facets = [
        (y, color.light().mix(Color::WHITE, 50)),
        (x, color.mix(color.light(), 130)),
        (face - 1 - x, color.mix(color.shade(), 170)),
        (face - 1 - y, color.shade().mix(Color::BLACK, 50)),
    ];
    let (depth, facet) = facets.into_iter().min_by_key(|&(depth, _)| depth).unwrap_or(facets[0]);
    if depth < face / 4 {
        return facet;
    }
    let diagonal_band = (x + y) * 16 / (2 * face);
    match diagonal_band {
        ..6 => color.mix(color.light(), 60),
        6 => color.light(),
        7.. => color,
    }
}

/// How far inside the whole brick the point `(u, v)` of one cell is, with corners rounded by `radius`.
/// Lengths are in cells.
fn depth_in_brick(u: f32, v: f32, links: Links, radius: f32) -> f32 {
    // Only the neighbours at the nearest corner matter. Links count y upwards.
    let dx = if u < 0.5 { -1 } else { 1 };
    let dy = if v < 0.5 { 1 } else { -1 };
    let across = u.min(1.0 - u);
    let down = v.min(1.0 - v);
    match (links.to(dx, 0), links.to(0, dy)) {
        // An outer corner.
        (false, false) if across.max(down) < radius => radius - (radius - across).hypot(radius - down),
        (false, false) => across.min(down),
        // A straight edge.
        (false, true) => across,
        (true, false) => down,
        // The middle of a solid square.
        (true, true) if links.to(dx, dy) => 0.5,
        // An inner corner.
        (true, true) => across.hypot(down).min(0.5),
    }
}

/// `paint` is given the middle of each pixel, in cells from the top left.
fn sampled_tile(side: i32, paint: impl Fn(f32, f32) -> u32) -> Picture {
    Picture::from_fn(Size::square(side), |x, y| {
        paint((x as f32 + 0.5) / side as f32, (y as f32 + 0.5) / side as f32)
    })
}

fn jelly(side: i32, color: Color, links: Links) -> Picture {
    let depth = |u: f32, v: f32| depth_in_brick(u, v, links, 0.36);
    sampled_tile(side, |u, v| {
        // The rim is lit where it slopes towards the top left.
        let slope = (depth(u + 0.01, v + 0.02) - depth(u - 0.01, v - 0.02)) / 0.045;
        let rim = (1.0 - ((depth(u, v) - 0.14) / 0.17).abs()).max(0.0) * slope;
        let body = if rim > 0.0 {
            color.mix(Color::WHITE, (rim * rim * 190.0) as u8)
        } else {
            color.mix(color.shade(), (-rim * 230.0) as u8)
        };
        let inside = (depth(u, v) - 0.03) * side as f32;
        let edged = body.mix(color.shade(), ((1.8 - inside) * 200.0) as u8);
        edged.with_alpha(((inside + 0.5) * 255.0) as u8)
    })
}

fn neon(side: i32, color: Color, links: Links) -> Picture {
    const TUBE_DEPTH: f32 = 0.11;
    sampled_tile(side, |u, v| {
        let depth = depth_in_brick(u, v, links, 0.26);
        let from_tube = (depth - TUBE_DEPTH).abs();
        let is_outside_tube = depth < TUBE_DEPTH;
        let tube = ((0.045 - from_tube) * side as f32 + 0.6).clamp(0.0, 1.0);
        let glow_reach = if is_outside_tube { TUBE_DEPTH } else { 0.3 };
        let glow = (1.0 - from_tube / glow_reach).max(0.0).powi(2) * 0.45;
        let fill = if is_outside_tube { 0.0 } else { 0.3 };
        color.mix(color.light(), (tube * 255.0) as u8).with_alpha(((tube + glow + fill) * 255.0) as u8)
    })
}

/// Digits are shades of the colour, from 1 (darkest) through 4 (itself) to 7; `.` is transparent.
fn pixel_art(art: &str, side: i32, color: Color) -> Picture {
    let rows: Vec<&[u8]> = art.lines().map(str::as_bytes).collect();
    let pixel = |x: i32, y: i32| match rows[y as usize][x as usize] {
        shade @ b'1'..=b'4' => color.mix(Color(0x100820), (b'4' - shade) * 62).opaque(),
        shade @ b'5'..=b'7' => color.mix(Color(0xfffff0), (shade - b'4') * 46).opaque(),
        _ => 0,
    };
    Picture::from_fn(Size::square(rows.len() as i32), pixel).scaled(Size::square(side))
}
