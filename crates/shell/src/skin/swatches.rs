//! Small pictures of a skin, a board, a stone, a background or a palette, by which they are chosen.

use std::sync::Arc;

use super::{BoardPictures, BoardSkin, Palette, Tiles, scenes};
use crate::gfx::{Animation, Canvas, Color, Picture, PictureCache, Point, Rect, Size};
use crate::gomoku::Stone;

const LOW_STACK: &[&str] = &[".Z.....SS", "ZZT.OOSSL", "ZTTTOOLLL"];
const STACK: &[&str] = &["I....SS", "IOO.SSL", "IOOTLLL", "IZTTTJJ"];
const TALL_STACK: &[&str] = &["..TTT", "I..T.", "IJ...", "IJJJL", "IZLLL"];

/// The rest is transparent, so that the field's colour can show.
pub fn of_bricks(tiles: &Tiles, size: Size) -> Picture {
    let (rows, origin, cell) = fitting_stack(size);
    Picture::drawn(size, |canvas| tiles.paint_diagram(canvas, origin, cell, rows, false))
}

pub fn of_ghosts(tiles: &Tiles, size: Size) -> Picture {
    let (rows, origin, cell) = fitting_stack(size);
    let ghosts: Vec<String> = rows.iter().map(|row| row.to_ascii_lowercase()).collect();
    let ghosts: Vec<&str> = ghosts.iter().map(String::as_str).collect();
    Picture::drawn(size, |canvas| tiles.paint_diagram(canvas, origin, cell, &ghosts, true))
}

/// The stack that covers most of `size`, with its top left corner and its cell.
fn fitting_stack(size: Size) -> (&'static [&'static str], Point, i32) {
    let room = Rect::from_size(size).inset(size.h / 20);
    let fit = |rows: &'static [&'static str]| {
        let [columns, lines] = [rows[0].len() as i32, rows.len() as i32];
        let cell = (room.w / columns).min(room.h / lines).max(1);
        (rows, room.centred(Size::new(columns * cell, lines * cell)), cell)
    };
    let stacks = [LOW_STACK, STACK, TALL_STACK].map(fit);
    let (rows, area, cell) =
        stacks.into_iter().max_by_key(|(_, area, _)| area.size().area()).unwrap_or(stacks[0]);
    (rows, area.origin(), cell)
}

pub fn of_scene(size: Size) -> Picture {
    scenes::scene(0).covering(size)
}

/// Bricks on a field, in front of a background or else our first scene.
pub fn of_look(tiles: &Tiles, field: Color, background: Option<&Picture>, size: Size) -> Picture {
    let whole = Rect::from_size(size);
    let well = whole.centred_at_most(Size::new(size.w * 7 / 10, (size.h * 4 / 5).min(size.w * 7 / 10)));
    Picture::drawn(size, |canvas| {
        canvas.fill(whole, field);
        canvas.picture(
            &background.map_or_else(|| of_scene(size), |picture| picture.covering(size)),
            whole.origin(),
        );
        canvas.fill(well, field);
        canvas.picture(&of_bricks(tiles, well.size()), well.origin());
    })
}

/// None stands for our own wood.
pub fn of_board(board: Option<Arc<Picture>>, size: Size) -> Picture {
    of_gomoku_set(BoardPictures { board, ..BoardPictures::default() }, size)
}

pub fn of_gomoku_set(pictures: BoardPictures, size: Size) -> Picture {
    let skin = BoardSkin::new(pictures);
    let stones = [(0, 0, Stone::Black), (1, 0, Stone::White), (-1, 1, Stone::Black), (-1, -1, Stone::White)];
    board_with(&skin, &stones, size.w.min(size.h) * 2 / 7, size)
}

pub fn of_stone(stone: Stone, face: Option<Arc<Picture>>, size: Size) -> Picture {
    let mut pictures = BoardPictures::default();
    pictures.stones[stone as usize] = face;
    board_with(&BoardSkin::new(pictures), &[(0, 0, stone)], size.w.min(size.h) * 3 / 4, size)
}

/// The stones' places are counted from the middle.
fn board_with(skin: &BoardSkin, stones: &[(i32, i32, Stone)], cell: i32, size: Size) -> Picture {
    let area = Rect::from_size(size);
    let cell = cell.max(1);
    let line = (cell / 32).max(1);
    let centre = area.centre();
    Picture::drawn(size, |canvas| {
        skin.paint_surface(canvas, area);
        for x in (centre.x % cell..size.w).step_by(cell as usize) {
            canvas.fill(Rect::new(x, 0, line, size.h), skin.ink());
        }
        for y in (centre.y % cell..size.h).step_by(cell as usize) {
            canvas.fill(Rect::new(0, y, size.w, line), skin.ink());
        }
        for &(x, y, stone) in stones {
            let place = Rect::around(centre, Size::square(cell)).moved(x * cell, y * cell);
            skin.paint_stone(canvas, place, stone, u8::MAX);
        }
    })
}

/// Keeps the swatches of backgrounds and palettes, which are made when first painted.
pub struct Swatches {
    scene: PictureCache<Size>,
    picture: Option<Arc<Animation>>,
    shrunk_picture: PictureCache<Size>,
    palettes: PictureCache<(Palette, Size)>,
}

impl Default for Swatches {
    fn default() -> Self {
        Self {
            scene: PictureCache::with_capacity(1),
            picture: None,
            shrunk_picture: PictureCache::with_capacity(1),
            palettes: PictureCache::with_capacity(Palette::ALL.len()),
        }
    }
}

impl Swatches {
    /// For when the skin may have changed. `picture` is the player's background, if one is loaded.
    pub fn reset(&mut self, picture: Option<Arc<Animation>>) {
        self.picture = picture;
        self.shrunk_picture.clear();
        self.palettes.clear();
    }

    pub fn paint_scene(&self, canvas: &mut Canvas, area: Rect) {
        let scene = self.scene.get_or_make(area.size(), || of_scene(area.size()));
        canvas.picture(&scene, area.origin());
    }

    /// Paints nothing unless a background of the player's is loaded.
    pub fn paint_picture(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(picture) = &self.picture {
            let shrunk =
                self.shrunk_picture.get_or_make(area.size(), || picture.first().covering(area.size()));
            canvas.picture(&shrunk, area.origin());
        }
    }

    pub fn paint_palette(&self, canvas: &mut Canvas, area: Rect, palette: Palette, tiles: &Tiles) {
        let make = || of_bricks(&tiles.in_palette(palette), area.size());
        canvas.picture(&self.palettes.get_or_make((palette, area.size()), make), area.origin());
    }
}
