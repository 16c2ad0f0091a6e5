//! A position as a printed diagram: black on white, with each stone numbered.

use crate::gfx::{Canvas, Color, Font, Picture, Rect, Size};
use crate::gomoku::{Game, Spot, Stone};
use crate::ui::colors;

const CELL: i32 = 41;
const INK: Color = Color::BLACK;

pub fn draw(game: &Game) -> Picture {
    let lines = game.board().size();
    let page = Rect::from_size(Size::square((lines + 2) * CELL));
    Picture::drawn(page.size(), |canvas| {
        canvas.fill(page, Color::WHITE);
        let grid = page.inset(CELL + CELL / 2);
        paint_grid(canvas, grid, lines, INK);
        canvas.outline(grid.inset(-1), 2, INK);
        paint_coordinates(canvas, lines);
        paint_stones(canvas, game);
        paint_move_numbers(canvas, game);
    })
}

/// The square round an intersection. Row and column -1 are the margins.
fn cell(spot: Spot, lines: i32) -> Rect {
    Rect::new((spot.x + 1) * CELL, (lines - spot.y) * CELL, CELL, CELL)
}

fn paint_coordinates(canvas: &mut Canvas, lines: i32) {
    let font = Font::new(20, INK).centred();
    for index in 0..lines {
        let letter = Spot { x: index, y: 0 }.column_letter();
        canvas.text(cell(Spot { x: index, y: -1 }, lines), font, letter);
        canvas.text(cell(Spot { x: -1, y: index }, lines), font, index + 1);
    }
}

fn paint_stones(canvas: &mut Canvas, game: &Game) {
    for (spot, stone) in game.board().stones() {
        let area = cell(spot, game.board().size());
        canvas.circle(area.inset(1), INK);
        if stone == Stone::White {
            canvas.circle(area.inset(3), Color::WHITE);
        }
    }
}

fn paint_move_numbers(canvas: &mut Canvas, game: &Game) {
    for (number, &spot) in (1..).zip(game.moves()) {
        let color = if number == game.moves().len() {
            colors::LAST_MOVE
        } else if game.board().get(spot) == Some(Stone::Black) {
            Color::WHITE
        } else {
            INK
        };
        let font = Font::new(20, color).fitted(Font::MIN_SIZE, number, CELL - 7);
        canvas.text(cell(spot, game.board().size()), font.centred(), number);
    }
}

/// Lines one pixel wide, the outer ones along the edges of `grid`.
pub fn paint_grid(canvas: &mut Canvas, grid: Rect, lines: i32, ink: Color) {
    for index in 0..lines {
        let offset = index * (grid.w - 1) / (lines - 1);
        canvas.fill(Rect::new(grid.x + offset, grid.y, 1, grid.h), ink);
        canvas.fill(Rect::new(grid.x, grid.y + offset, grid.w, 1), ink);
    }
}
