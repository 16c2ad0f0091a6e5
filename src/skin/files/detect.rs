//! Working out a sheet's layout from its name, its proportions and where it is transparent.

use super::image_file::Decoded;
use crate::gfx::{Picture, Rect, Size};
use crate::skin::Layout;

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

pub fn detect(image: &Decoded, file_name: &str) -> Layout {
    let name = file_name.to_ascii_lowercase();
    let hint = NAME_HINTS.iter().find(|(part, _)| name.contains(part)).map(|&(_, layout)| layout);
    let Size { w, h } = image.full_size;
    if w == h {
        return match hint {
            // A Jstris sheet is never square.
            None | Some(Layout::JstrisConnected) => detect_square(&image.picture),
            Some(layout) => layout,
        };
    }
    // A phone's photos are 9:20 too, but have no corner overlays, which are mostly transparent.
    let has_overlays = || hint.is_some() || coverage(&image.picture, 0.0, 0.8) < 0.6;
    if 20 * w == 9 * h && has_overlays() {
        Layout::JstrisConnected
    } else if 20 * w == 7 * h && has_overlays() {
        Layout::JstrisConnectedGhost
    } else if 19 * w == 25 * h && [8, 16, 32, 64].contains(&(w / 25)) {
        Layout::NullpominoSticky
    } else if is_techmino_size(image.full_size) {
        Layout::Techmino
    } else {
        detect_single_row(w as f32 / h as f32, &name)
    }
}

fn is_techmino_size(Size { w, h }: Size) -> bool {
    // Some sheets have a credit under their tiles.
    let is_original_size = w == 240 && (90..=150).contains(&h);
    let is_enlarged = 3 * w == 8 * h && w % 240 == 0 && w <= 960;
    is_original_size || is_enlarged
}

/// Sheets of one row differ in how many tiles they have.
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

    /// The layout detected for a sheet whose top left `drawn` part has stripes `band` pixels wide.
    fn detected(name: &str, (w, h): (i32, i32), drawn: (i32, i32), band: i32) -> &'static str {
        let color = |x: i32| if x / band % 2 == 0 { 0xffff_ffff } else { 0xffff_0000 };
        let picture =
            Picture::from_fn(Size::new(w, h), |x, y| if x < drawn.0 && y < drawn.1 { color(x) } else { 0 });
        detect(&Decoded { picture, full_size: Size::new(w, h) }, name).id()
    }

    #[test]
    fn opaque_pictures_are_told_apart_by_their_proportions() {
        for (size, layout) in [
            ((288, 32), "jstris"),
            ((99, 11), "jstris"),
            ((112, 16), "strip"),
            ((372, 30), "tetrio-legacy"),
            ((744, 60), "tetrio-legacy"),
            ((1200, 100), "ltris"),
            ((344, 8), "nullpomino"),
            ((400, 304), "nullpomino-sticky"),
            ((240, 90), "techmino"),
            ((240, 134), "techmino"),
            ((1, 1), "tile"),
            ((256, 256), "tile"),
            ((1024, 1024), "tile"),
            ((540, 1200), "tile"),
            ((640, 480), "tile"),
        ] {
            assert_eq!(detected("a.png", size, size, 9), layout, "{size:?}");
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
