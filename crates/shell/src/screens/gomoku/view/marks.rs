//! What is drawn over the board to teach: forbidden points, hints and labels.

use std::fmt::Display;

use super::board::{BoardView, OPAQUE};
use crate::gfx::{Canvas, Color, Font, Rect, Size};
use crate::gomoku::coach::Effect;
use crate::gomoku::coach::review::{Grade, Remark};
use crate::gomoku::{Game, Spot, Stone};
use crate::screens::Context;
use crate::ui::{Ui, colors};

/// In pixels: the least that holds two marks.
const MIN_SIGN_SIDE: i32 = 16;
/// Of a line's stone that is still to come.
const COMING_ALPHA: u8 = 150;

/// A disc with a mark on it that says how good a move was. It looks the same in every theme.
#[derive(Clone, Copy)]
pub struct Sign {
    pub color: Color,
    mark: Mark,
}

#[derive(Clone, Copy)]
enum Mark {
    Tick,
    Cross,
    Flag,
    Text(&'static str),
}

impl Sign {
    pub const RIGHT: Sign = Sign { color: colors::GREEN, mark: Mark::Tick };
    pub const WRONG: Sign = Sign { color: colors::CORAL, mark: Mark::Cross };
    pub const ATTACK: Sign = Sign { color: colors::GREEN, mark: Mark::Text("!") };

    pub fn on(remark: &Remark) -> Sign {
        if remark.attack.is_some() && remark.reason.is_none() { Sign::ATTACK } else { Sign::of(remark.grade) }
    }

    pub fn of(grade: Grade) -> Sign {
        match grade {
            Grade::Good => Sign::RIGHT,
            Grade::Inaccuracy => Sign { color: colors::YELLOW, mark: Mark::Text("?!") },
            Grade::Mistake => Sign { color: colors::ORANGE, mark: Mark::Text("?") },
            Grade::Blunder => Sign { color: colors::CORAL, mark: Mark::Text("??") },
            Grade::MissedWin => Sign { color: colors::CYAN, mark: Mark::Cross },
            Grade::Losing => Sign { color: colors::RED, mark: Mark::Flag },
        }
    }

    /// `area` is square.
    pub fn paint(self, canvas: &mut Canvas, area: Rect) {
        canvas.circle(area, colors::NIGHT);
        canvas.circle(area.inset((area.w / 16).max(1)), self.color);

        let width = (area.w / 8).max(2);
        let point = |x: i32, y: i32| Rect::new(area.x + area.w * x / 100, area.y + area.h * y / 100, 1, 1);
        let strokes = match self.mark {
            Mark::Tick => [[point(27, 50), point(42, 66)], [point(42, 66), point(70, 33)]],
            Mark::Cross => [[point(33, 33), point(66, 66)], [point(66, 33), point(33, 66)]],
            Mark::Flag => {
                let cloth = Rect::new(
                    area.x + area.w * 38 / 100,
                    area.y + area.h / 4,
                    area.w * 38 / 100,
                    area.h * 3 / 10,
                );
                canvas.fill(cloth, colors::CHALK);
                [[point(34, 25), point(34, 50)], [point(34, 50), point(34, 75)]]
            }
            Mark::Text(text) => {
                let font = Font::new(area.w * 7 / 8, colors::NIGHT)
                    .fitted(Font::MIN_SIZE, text, area.w * 3 / 4)
                    .centred();
                // It is a picture, which may lie over another.
                return canvas.cropped(area, |canvas| canvas.text(area, font, text));
            }
        };
        for [from, to] in strokes {
            canvas.line(from, to, width, colors::NIGHT);
        }
    }
}

/// A stone on a scrap of wood, so that either colour shows on any panel. `area` is square.
pub fn paint_stone_icon(canvas: &mut Canvas, area: Rect, stone: Stone, cx: &Context) {
    cx.ui.plate(canvas, area, colors::WOOD);
    cx.skins.board.paint_stone(canvas, area.inset(area.w / 9), stone, OPAQUE);
}

pub fn paint_cross(canvas: &mut Canvas, cell: Rect) {
    let Rect { x, y, w, h } = cell.inset(cell.w / 4);
    let width = (cell.w / 10).max(2);
    let corner = |x, y| Rect::new(x, y, 0, 0);
    canvas.line(corner(x, y), corner(x + w, y + h), width, colors::LAST_MOVE);
    canvas.line(corner(x + w, y), corner(x, y + h), width, colors::LAST_MOVE);
}

impl BoardView {
    pub fn paint_fouls(&self, canvas: &mut Canvas, game: &Game) {
        for spot in game.board().spots() {
            if game.board().is_free(spot) && game.foul(spot).is_some() {
                paint_cross(canvas, self.cell(spot));
            }
        }
    }

    pub fn paint_ring(&self, canvas: &mut Canvas, spot: Spot, color: Color) {
        let width = (self.cell_size / 10).max(2);
        canvas.ring(self.cell(spot).inset(-1), width + 2, colors::INK);
        canvas.ring(self.cell(spot), width, color);
    }

    /// A ring round the spot, with the sign at its top right.
    pub fn paint_sign(&self, canvas: &mut Canvas, spot: Spot, sign: Sign) {
        self.paint_ring(canvas, spot, sign.color);
        let side = (self.cell_size * 2 / 3).max(MIN_SIGN_SIDE);
        let offset = side * 3 / 5;
        sign.paint(canvas, self.cell(spot).moved(offset, -offset).centred(Size::square(side)));
    }

    /// A stone of a line, with its number. A three has a blue ring, and a four a red one.
    pub fn paint_line_stone(
        &self,
        canvas: &mut Canvas,
        effect: &Effect,
        number: usize,
        is_played: bool,
        cx: &Context,
    ) {
        let cell = self.cell(effect.spot);
        canvas.cover_text(cell);
        cx.skins.board.paint_stone(canvas, cell, effect.stone, if is_played { OPAQUE } else { COMING_ALPHA });
        if effect.threat().is_some() {
            let color = if effect.makes_four() { colors::RED } else { colors::BLUE };
            canvas.ring(cell, (self.cell_size / 12).max(2), color);
        }
        let color = if effect.stone == Stone::Black { colors::CHALK } else { colors::NIGHT };
        let font = cx.ui.small().colored(color).centred().fitted(Font::MIN_SIZE, number.max(10), cell.w - 5);
        if font.width(number).max(font.height()) <= cell.w {
            canvas.text(cell, font, number);
        }
    }

    /// A fifth move on offer: a faint black stone, with a letter for its place among the offers.
    pub fn paint_offer(&self, canvas: &mut Canvas, spot: Spot, index: usize, cx: &Context) {
        let cell = self.cell(spot);
        canvas.cover_text(cell);
        cx.skins.board.paint_stone(canvas, cell, Stone::Black, COMING_ALPHA);
        canvas.ring(cell, (self.cell_size / 12).max(2), colors::GREEN);
        let Some(letter) = ('A'..='Z').nth(index) else { return };
        let font = cx.ui.small().colored(colors::CHALK).centred().fitted(Font::MIN_SIZE, "MM", cell.w);
        if font.height() <= cell.w {
            canvas.text(cell, font, letter);
        }
    }

    /// A square round a point that is named in the notes.
    pub fn paint_named_point(&self, canvas: &mut Canvas, spot: Spot) {
        canvas.outline(self.cell(spot).inset(-1), (self.cell_size / 12).max(2), colors::PURPLE);
    }

    /// A disc, with a label on it if there is room.
    pub fn paint_badge(&self, canvas: &mut Canvas, spot: Spot, color: Color, label: impl Display, ui: &Ui) {
        let cell = self.cell(spot);
        canvas.cover_text(cell);
        canvas.circle(cell, colors::INK);
        canvas.circle(cell.inset(1), color);

        let font = ui.small().colored(colors::NIGHT).centred().fitted(Font::MIN_SIZE, &label, cell.w - 3);
        if font.width(&label).max(font.height()) <= cell.w {
            canvas.text(cell, font, label);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Picture;

    #[test]
    fn grades_can_be_told_apart_without_their_colours() {
        let grades =
            [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder, Grade::MissedWin, Grade::Losing];
        let size = Size::square(MIN_SIGN_SIDE);
        let pictures = grades.map(|grade| {
            let sign = Sign { color: Color::WHITE, ..Sign::of(grade) };
            Picture::drawn(size, |canvas| sign.paint(canvas, Rect::from_size(size)))
        });
        for (index, picture) in pictures.iter().enumerate() {
            assert!(!pictures[..index].contains(picture), "{:?}", grades[index]);
        }
    }
}
