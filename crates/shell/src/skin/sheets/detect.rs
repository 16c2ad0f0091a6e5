//! Working out a sheet's layout from its name, its proportions and its content.

use super::layout::Layout;
use super::seams::{Axis, Seams, difference};
use crate::gfx::{Picture, Rect, Size};
use crate::skin::files::frames::Image;

/// The name parts that TETR.IO PLUS honours.
const NAME_HINTS: [(&str, Layout); 5] = [
    ("_unconnected_minos", Layout::TetrioPlain),
    ("_unconnected_ghost", Layout::TetrioGhost),
    ("_connected_minos", Layout::TetrioConnected),
    ("_connected_ghost", Layout::TetrioConnectedGhost),
    ("_connected_jstris", Layout::JstrisConnected),
];

/// Two colours count as the same if no channel differs by more.
const MAX_CHANNEL_DIFFERENCE: u8 = 40;
/// A pixel with no more alpha than this counts as transparent.
const MAX_INVISIBLE_ALPHA: u32 = 8;
/// A region counts as empty if less than this fraction of it is visible.
const EMPTY_COVERAGE: f32 = 0.004;
/// Between that of photos, which seldom reaches 0.35, and that of other games' sheets, which starts at 0.54.
const MIN_LIKENESS: f32 = 0.4;
/// Two edges in a photo may happen to lie a whole number of tiles apart.
const MIN_SHARE_WITH_EDGES: f32 = 0.6;

pub fn detect(image: &Image) -> Layout {
    let picture = image.frames.first();
    let name = image.name.to_ascii_lowercase();
    let hint = NAME_HINTS.iter().find(|(part, _)| name.contains(part)).map(|&(_, layout)| layout);
    let Size { w, h } = image.full_size;
    if w == h {
        return match hint {
            // A Jstris sheet is never square.
            None | Some(Layout::JstrisConnected) => detect_square(picture),
            Some(layout) => layout,
        };
    }
    // A phone's photos are 9:20 too, but have no corner overlays, which are mostly transparent.
    let has_overlays = || hint.is_some() || coverage(picture, 0.0, 0.8) < 0.6;
    if 20 * w == 9 * h && has_overlays() {
        Layout::JstrisConnected
    } else if 20 * w == 7 * h && has_overlays() {
        Layout::JstrisConnectedGhost
    } else if 19 * w == 25 * h && [8, 16, 32, 64].contains(&(w / 25)) && may_be_grid(picture, 25) {
        Layout::NullpominoSticky
    } else if is_techmino_size(image.full_size) && may_be_grid(&without_credit(picture), 8) {
        Layout::Techmino
    } else if 3 * w == 2 * h && w % 4 == 0 && is_joined_group(picture) {
        Layout::Apotris
    } else if w == 10 * h && repeats(&Seams::new(picture, Axis::Across), 10) {
        Layout::Fourtris
    } else {
        detect_single_row(w as f32 / h as f32, &name)
    }
}

fn repeats(seams: &Seams, count: usize) -> bool {
    if count > seams.max_count() {
        return false;
    }
    let repetition = seams.repetition(count);
    repetition.likeness >= MIN_LIKENESS && repetition.share_with_edges >= MIN_SHARE_WITH_EDGES
}

/// False if the content speaks against it, as that of a photo or a banner does.
fn may_be_grid(picture: &Picture, columns: usize) -> bool {
    let across = Seams::new(picture, Axis::Across);
    let is_too_small_to_tell = columns > across.max_count();
    is_too_small_to_tell || across.is_plain || repeats(&across, columns)
}

fn without_credit(techmino: &Picture) -> Picture {
    let width = techmino.size().w;
    techmino.cropped(Rect::new(0, 0, width, width * 3 / 8))
}

/// In a group, the outer corners of the bars and the square are those of the lone tile, and the middle has none.
fn is_joined_group(picture: &Picture) -> bool {
    const MIN_DIFFERENCE: u32 = 12;
    let half = picture.size().w / 8;
    // The mean difference of two quarters of tiles, whose places are counted in halves of a tile.
    let between = |a: (i32, i32), b: (i32, i32)| {
        let pixel = |(x, y): (i32, i32), at: i32| picture.pixel(x * half + at % half, y * half + at / half);
        let total: u64 = (0..half * half).map(|at| u64::from(difference(pixel(a, at), pixel(b, at)))).sum();
        (total / (half * half).max(1) as u64) as u32
    };
    let lone_top_left = (0, 6);
    let lone_bottom_right = (1, 7);
    let from_middle = between(lone_top_left, (4, 2)) + between(lone_bottom_right, (5, 3));
    let from_corners =
        [((0, 0), (1, 5)), ((2, 0), (7, 5)), ((2, 6), (7, 7))].map(|(top_left, bottom_right)| {
            between(lone_top_left, top_left) + between(lone_bottom_right, bottom_right)
        });
    from_middle >= MIN_DIFFERENCE && from_corners.iter().all(|&from_corner| 4 * from_corner < from_middle)
}

fn is_techmino_size(Size { w, h }: Size) -> bool {
    // Some sheets have a credit under their tiles.
    let is_original_size = w == 240 && (90..=150).contains(&h);
    let is_enlarged = 3 * w == 8 * h && w % 240 == 0 && w <= 960;
    is_original_size || is_enlarged
}

/// Sheets of one row differ in how many tiles they have. Their content is not judged, because a home-made strip may
/// hold anything, and one that a player has stored must stay a strip.
fn detect_single_row(aspect_ratio: f32, name: &str) -> Layout {
    match aspect_ratio {
        6.8..7.6 if name.contains("ghost") => Layout::JstrisGhost,
        6.8..7.6 => Layout::Strip,
        8.8..9.3 => Layout::Jstris,
        11.9..12.15 => Layout::Ltris,
        12.15..12.6 => Layout::TetrioLegacy,
        42.5..43.5 => Layout::Nullpomino,
        _ => Layout::Tile,
    }
}

/// Whether a picture that was detected as a row of tiles has nothing but its proportions to speak for that.
pub fn is_banner(image: &Image, detected: Layout) -> bool {
    let columns = match detected {
        Layout::Strip => 7,
        Layout::Jstris => 9,
        Layout::Ltris | Layout::TetrioLegacy => 12,
        _ => return false,
    };
    let picture = image.frames.first();
    let Size { w, h } = picture.size();
    let ground = picture.pixel(0, 0);
    let is_blank = |x: i32| (0..h).all(|y| picture.pixel(x, y) == ground);
    // Letters or shapes need not be alike, but none lies across a seam.
    let has_blank_seams = (1..columns).all(|seam| is_blank(seam * w / columns));
    !(has_blank_seams
        || may_be_grid(picture, columns as usize)
        || Seams::new(picture, Axis::Across).is_sharpest_at_a_seam(columns as usize))
}

/// TETR.IO's four square sheets leave different parts empty; a lone tile or a photo leaves none.
fn detect_square(picture: &Picture) -> Layout {
    let side = picture.size().w;
    let is_empty_from = |left: f32, top: f32| coverage(picture, left, top) < EMPTY_COVERAGE;
    // None of the four uses more than the top 9/16.
    if side < 128 || side % 64 != 0 || !is_empty_from(0.0, 0.5625) {
        return Layout::Tile;
    }
    let top_left = picture.cropped(Rect::from_size(Size::square(side / 8)));
    if coverage(&top_left, 0.0, 0.0) < EMPTY_COVERAGE {
        return Layout::Tile;
    }
    // Unconnected sheets use only the top 3/8, and ghost sheets only the left 3/4.
    let is_unconnected = is_empty_from(0.0, 0.375);
    let is_narrow = is_empty_from(0.75, 0.0);
    if is_unconnected {
        return if is_narrow { Layout::TetrioGhost } else { Layout::TetrioPlain };
    }
    // With no garbage drawn, a sheet of pieces is as narrow as a ghost sheet, but changes colour sooner.
    let is_ghost = is_narrow && (side <= 512 || side <= 1024 && !first_groups_differ(picture));
    if is_ghost { Layout::TetrioConnectedGhost } else { Layout::TetrioConnected }
}

/// Whether the places of the first two pieces in a connected TETR.IO sheet differ in colour.
fn first_groups_differ(picture: &Picture) -> bool {
    let side = picture.size().w;
    let mean_channels = |group: i32| {
        let area = Rect::new(group * side * 3 / 16, 0, side * 3 / 16, side / 4);
        picture.cropped(area).mean_color().0.to_be_bytes()
    };
    mean_channels(0)
        .into_iter()
        .zip(mean_channels(1))
        .any(|(first, second)| first.abs_diff(second) > MAX_CHANNEL_DIFFERENCE)
}

/// The fraction of pixels that are visible to the right of `left` and below `top`, which are fractions
/// of the picture's size.
fn coverage(picture: &Picture, left: f32, top: f32) -> f32 {
    let Size { w, h } = picture.size();
    let left = (w as f32 * left) as i32;
    let top = (h as f32 * top) as i32;
    let mut visible = 0;
    for y in top..h {
        let row = &picture.row(y)[left as usize..];
        visible += row.iter().filter(|&&pixel| pixel >> 24 > MAX_INVISIBLE_ALPHA).count();
    }
    visible as f32 / Size::new(w - left, h - top).area().max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::COLORS;
    use crate::gfx::{Color, Point};
    use crate::skin::BuiltIn;
    use crate::skin::sheets::guess::tests::photo;
    use crate::skin::sheets::joins::group_variants;

    /// The layout detected for a sheet whose top left `drawn` part has stripes `band` pixels wide.
    fn detected(name: &str, (w, h): (i32, i32), drawn: (i32, i32), band: i32) -> &'static str {
        let color = |x: i32| if x / band % 2 == 0 { 0xffff_ffff } else { 0xffff_0000 };
        let picture =
            Picture::from_fn(Size::new(w, h), |x, y| if x < drawn.0 && y < drawn.1 { color(x) } else { 0 });
        detect(&Image::still(name, picture)).id()
    }

    /// Each size, with the pitch of its tiles and its layout.
    const OPAQUE_SHEETS: [((i32, i32), i32, &str); 12] = [
        ((288, 32), 32, "jstris"),
        ((99, 11), 11, "jstris"),
        ((112, 16), 16, "strip"),
        ((700, 100), 100, "strip"),
        ((372, 30), 31, "tetrio-legacy"),
        ((744, 60), 62, "tetrio-legacy"),
        ((1200, 100), 100, "ltris"),
        ((300, 30), 30, "fourtris"),
        ((400, 304), 16, "nullpomino-sticky"),
        ((240, 90), 30, "techmino"),
        ((240, 135), 30, "techmino"),
        ((480, 180), 60, "techmino"),
    ];

    #[test]
    fn opaque_pictures_are_told_apart_by_their_proportions() {
        for (size, pitch, layout) in OPAQUE_SHEETS {
            assert_eq!(detected("a.png", size, size, pitch), layout, "{size:?}");
        }
        assert_eq!(detected("a.png", (344, 8), (344, 8), 8), "nullpomino");
        assert_eq!(detected("a.png", (7, 1), (7, 1), 1), "strip");
        for size in [(1, 1), (256, 256), (1024, 1024), (540, 1200), (640, 480), (32, 48)] {
            assert_eq!(detected("a.png", size, size, 8), "tile", "{size:?}");
        }
    }

    #[test]
    fn a_photo_of_a_sheets_size_is_not_taken_for_one() {
        for size in OPAQUE_SHEETS.map(|(size, ..)| size).into_iter().chain([(32, 48), (400, 600)]) {
            for seed in 0..10 {
                let image = Image::still("", photo(size.0, size.1, seed));
                let detected = detect(&image);
                assert!(detected == Layout::Tile || is_banner(&image, detected), "{size:?} {seed}");
            }
        }
    }

    #[test]
    fn home_made_strips_are_strips() {
        let photos: Vec<Picture> = (0..7).map(|seed| photo(32, 32, seed)).collect();
        let dot = |x: i32, y: i32| {
            if (x % 32 - 16).pow(2) + (y - 16).pow(2) < (2 * (x / 32) + 2).pow(2) { !0 } else { 0 }
        };
        let strips: [&dyn Fn(i32, i32) -> u32; 4] = [
            &|x, y| photos[x as usize / 32].pixel(x % 32, y),
            &dot,
            &|x, _| if x < 128 { !0 } else { 0xffff_0000 },
            &|_, _| !0,
        ];
        for (index, pixel) in strips.into_iter().enumerate() {
            let image = Image::still("", Picture::from_fn(Size::new(224, 32), pixel));
            assert!(detect(&image) == Layout::Strip && !is_banner(&image, Layout::Strip), "{index}");
        }
    }

    #[test]
    fn one_joined_group_is_known_by_its_corners() {
        for (skin, layout) in [(BuiltIn::Jelly, Layout::Apotris), (BuiltIn::Gem, Layout::Tile)] {
            let picture = Picture::drawn(Size::new(64, 96), |canvas| {
                for (place, links) in group_variants() {
                    let tile = skin.draw(16, Color(COLORS[4].0), links);
                    canvas.picture(&tile, Point::new(16 * place.column, 16 * place.row));
                }
            });
            assert_eq!(detect(&Image::still("", picture)), layout);
        }
    }

    #[test]
    fn the_rest_are_told_apart_by_what_they_leave_empty() {
        for (size, drawn, band, layout) in [
            ((256, 256), (240, 96), 48, "tetrio-plain"),
            ((512, 512), (480, 192), 96, "tetrio-plain"),
            ((128, 128), (96, 48), 48, "tetrio-ghost"),
            ((256, 256), (192, 96), 96, "tetrio-ghost"),
            ((1024, 1024), (960, 576), 192, "tetrio-connected"),
            ((1024, 1024), (768, 576), 192, "tetrio-connected"),
            ((2048, 2048), (1920, 1152), 384, "tetrio-connected"),
            ((512, 512), (384, 288), 192, "tetrio-connected-ghost"),
            ((1024, 1024), (768, 576), 384, "tetrio-connected-ghost"),
            ((288, 640), (288, 520), 32, "jstris-connected"),
            ((224, 640), (224, 520), 32, "jstris-connected-ghost"),
            ((256, 256), (0, 0), 1, "tile"),
        ] {
            assert_eq!(detected("a.png", size, drawn, band), layout, "{size:?} {drawn:?}");
        }
    }

    #[test]
    fn a_file_name_decides_an_ambiguous_sheet() {
        assert_eq!(detected("Ice_Connected_Minos.png", (512, 512), (512, 512), 9), "tetrio-connected");
        assert_eq!(detected("ghost.png", (224, 32), (224, 32), 9), "jstris-ghost");
    }
}
