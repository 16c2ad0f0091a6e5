//! A position as a printed diagram: black on white, with each stone numbered.

use crate::gfx::{Canvas, Color, Font, Picture, Rect, Size};
use crate::gomoku::{Game, Spot, Stone};
use crate::ui::theme;

const CELL: i32 = 41;

pub fn draw(game: &Game) -> Picture {
    let (lines, ink) = (game.board().size(), Color::BLACK);
    let cell = |spot: Spot| Rect::new((spot.x + 1) * CELL, (lines - spot.y) * CELL, CELL, CELL);
    let size = Size::square((lines + 2) * CELL);
    Picture::drawn(size, |canvas| {
        canvas.fill(Rect::of(size), Color::WHITE);
        let (grid, font) = (Rect::of(size).inset(CELL + CELL / 2), Font::bold(2, ink).centred());
        paint_grid(canvas, grid, lines, ink);
        canvas.outline(grid.inset(-1), 2, ink);
        for index in 0..lines {
            canvas.text(cell(Spot { x: index, y: -1 }), font, Spot { x: index, y: 0 }.column_letter());
            canvas.text(cell(Spot { x: -1, y: index }), font, index + 1);
        }
        for (spot, stone) in game.board().stones() {
            canvas.circle(cell(spot).inset(1), ink);
            if stone == Stone::White {
                canvas.circle(cell(spot).inset(3), Color::WHITE);
            }
        }
        for (number, &spot) in (1..).zip(game.moves()) {
            let color = match game.board().get(spot) {
                _ if number == game.moves().len() => theme::LAST_MOVE,
                Some(Stone::Black) => Color::WHITE,
                _ => ink,
            };
            let font = if font.width(number) < CELL - 6 { font } else { Font::thin(1, ink).centred() };
            canvas.text(cell(spot), font.colored(color), number);
        }
    })
}

/// Lines one pixel wide, the outer ones along the edges of `grid`.
pub fn paint_grid(canvas: &mut Canvas, grid: Rect, lines: i32, ink: Color) {
    for offset in (0..lines).map(|index| index * (grid.w - 1) / (lines - 1)) {
        canvas.fill(Rect::new(grid.x + offset, grid.y, 1, grid.h), ink);
        canvas.fill(Rect::new(grid.x, grid.y + offset, grid.w, 1), ink);
    }
}
