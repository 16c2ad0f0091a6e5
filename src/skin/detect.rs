//! Working out a sheet's layout from its name, its proportions and where it is transparent.

use super::Layout;
use super::image_file::Decoded;
use crate::gfx::{Picture, Rect, Size};

/// The name parts that TETR.IO PLUS honours.
const NAME_HINTS: [(&str, Layout); 5] = [
    ("_unconnected_minos", Layout::TetrioPlain),
    ("_unconnected_ghost", Layout::TetrioGhost),
    ("_connected_minos", Layout::TetrioConnected),
    ("_connected_ghost", Layout::TetrioConnectedGhost),
    ("_connected_jstris", Layout::JstrisConnected),
];

pub fn detect(image: &Decoded, file_name: &str) -> Layout {
    let (name, Size { w, h }, picture) = (file_name.to_ascii_lowercase(), image.full_size, &image.picture);
    let hinted = NAME_HINTS.iter().find(|(hint, _)| name.contains(hint)).map(|&(_, layout)| layout);
    let ratio_within = |low: f32, high: f32| (low..high).contains(&(w as f32 / h as f32));
    // A phone's photos are 9:20 too, but have no corner overlays, which are mostly transparent.
    let has_overlays = || hinted.is_some() || cover(picture, 0.0, 0.8) < 0.6;
    match () {
        _ if w == h => hinted
            .filter(|&layout| layout != Layout::JstrisConnected)
            .unwrap_or_else(|| detect_square(picture)),
        _ if 20 * w == 9 * h && has_overlays() => Layout::JstrisConnected,
        _ if 20 * w == 7 * h && has_overlays() => Layout::JstrisConnectedGhost,
        _ if 19 * w == 25 * h && [8, 16, 32, 64].contains(&(w / 25)) => Layout::NullpominoSticky,
        // Some Techmino sheets have a credit under their tiles.
        _ if w == 240 && (90..=150).contains(&h) || 3 * w == 8 * h && w % 240 == 0 && w <= 960 => {
            Layout::Techmino
        }
        _ if ratio_within(6.8, 7.6) && name.contains("ghost") => Layout::JstrisGhost,
        _ if ratio_within(6.8, 7.6) => Layout::Strip,
        _ if ratio_within(8.8, 9.3) => Layout::Jstris,
        _ if ratio_within(11.9, 12.15) => Layout::Ltris,
        _ if ratio_within(12.15, 12.6) => Layout::TetrioLegacy,
        _ if ratio_within(42.5, 43.5) => Layout::Nullpomino,
        _ => Layout::Tile,
    }
}

/// TETR.IO's four square sheets leave different parts empty; a lone tile or a photo leaves none.
fn detect_square(picture: &Picture) -> Layout {
    let side = picture.size().w;
    let is_empty = |left: f32, top: f32| cover(picture, left, top) < 0.004;
    let corner = picture.cropped(Rect::of(Size::square(side / 8)));
    if side < 128 || side % 64 != 0 || !is_empty(0.0, 0.5625) || cover(&corner, 0.0, 0.0) < 0.004 {
        return Layout::Tile;
    }
    // With no garbage drawn, a sheet of pieces ends where a ghost sheet does, but changes colour sooner.
    let group = |index: i32| {
        picture.cropped(Rect::new(index * side * 3 / 16, 0, side * 3 / 16, side / 4)).mean_color()
    };
    let changes_colour =
        || group(0).0.to_be_bytes().iter().zip(group(1).0.to_be_bytes()).any(|(a, b)| a.abs_diff(b) > 40);
    match (is_empty(0.0, 0.375), is_empty(0.75, 0.0)) {
        (true, true) => Layout::TetrioGhost,
        (true, false) => Layout::TetrioPlain,
        (false, true) if side <= 512 || side <= 1024 && !changes_colour() => Layout::TetrioConnectedGhost,
        (false, _) => Layout::TetrioConnected,
    }
}

/// The share of visible pixels to the right of and below a point, which is given in shares of the size.
fn cover(picture: &Picture, left: f32, top: f32) -> f32 {
    let Size { w, h } = picture.size();
    let (left, top) = ((w as f32 * left) as i32, (h as f32 * top) as i32);
    let visible = |y| picture.row(y)[left as usize..].iter().filter(|&&pixel| pixel >> 24 > 8).count();
    (top..h).map(visible).sum::<usize>() as f32 / Size::new(w - left, h - top).area().max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A sheet whose top left `drawn` part is filled with bands of colour `band` pixels wide.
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
    fn a_name_settles_doubt() {
        assert_eq!(detected("Ice_Connected_Minos.png", (512, 512), (512, 512), 9), "tetrio-connected");
        assert_eq!(detected("ghost.png", (224, 32), (224, 32), 9), "jstris-ghost");
    }
}
