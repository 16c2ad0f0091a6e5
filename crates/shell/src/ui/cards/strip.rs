//! The layout of a line of cards, of which one is chosen. A tall strip has several lines.

use std::ops::Range;

use crate::gfx::{Canvas, Rect};
use crate::ui::{Arrow, Ui};

// Lengths in unscaled pixels.
const GAP: i32 = 4;
const MIN_LINE_HEIGHT: i32 = 76;
const ARROW_WIDTH: i32 = 16;

const SQUEEZE_PERCENT: i32 = 92;

pub struct Strip {
    cards: Rect,
    shown: Range<usize>,
    count: usize,
    chosen: usize,
    lines: usize,
    gap: i32,
    /// At the left and the right, if the cards do not all fit.
    arrows: Option<[Rect; 2]>,
}

impl Strip {
    /// `min_card_width` is in unscaled pixels.
    pub fn new(mut area: Rect, count: usize, chosen: usize, min_card_width: i32, ui: &Ui) -> Strip {
        let gap = ui.px(GAP);
        let columns_in = |area: Rect| ((area.w + gap) / (ui.px(min_card_width) + gap)).max(1) as usize;
        let max_lines = (area.h / ui.px(MIN_LINE_HEIGHT)).max(1) as usize;
        let lines = count.div_ceil(columns_in(area)).max(1);
        if lines <= max_lines {
            return Strip { cards: area, shown: 0..count, count, chosen, lines, gap, arrows: None };
        }

        // Slightly narrow cards are better than one that is out of sight.
        let squeezed_width = ui.px(min_card_width) * SQUEEZE_PERCENT / 100;
        if count as i32 * (squeezed_width + gap) - gap <= area.w {
            return Strip { cards: area, shown: 0..count, count, chosen, lines: 1, gap, arrows: None };
        }

        let left = area.cut_left_and_gap(ui.px(ARROW_WIDTH), gap);
        let right = area.cut_right_and_gap(ui.px(ARROW_WIDTH), gap);
        // It turns by pages that share no card, so that a card does not move away when it is clicked.
        let page_size = count.div_ceil(count.div_ceil(columns_in(area)));
        let first = chosen / page_size * page_size;
        let shown = first..count.min(first + page_size);
        Strip { cards: area, shown, count, chosen, lines: 1, gap, arrows: Some([left, right]) }
    }

    /// The index and the area of each card in view.
    pub fn cards(&self) -> impl Iterator<Item = (usize, Rect)> {
        let columns = self.shown.len().div_ceil(self.lines);
        self.shown.clone().enumerate().map(move |(place, index)| {
            let line = self.cards.row(place / columns, self.lines, self.gap);
            // A short last line is centred.
            let missing = ((place / columns + 1) * columns).saturating_sub(self.shown.len());
            let indent = (line.w + self.gap) * missing as i32 / columns as i32 / 2;
            (index, line.column(place % columns, columns, self.gap).moved(indent, 0))
        })
    }

    /// The card that a click would choose. An arrow stands for the nearest card out of view on its side.
    pub fn pointed_card(&self, ui: &Ui) -> Option<usize> {
        if let Some([left, right]) = self.arrows {
            if ui.points_at(left) {
                return Some((self.shown.start + self.count - 1) % self.count);
            }
            if ui.points_at(right) {
                return Some(self.shown.end % self.count);
            }
        }
        let (index, _) = self.cards().find(|&(_, area)| ui.points_at(area))?;
        Some(index)
    }

    /// Of the chosen card, going round at the ends.
    pub fn neighbour(&self, side: Arrow) -> usize {
        match side {
            Arrow::Left => (self.chosen + self.count - 1) % self.count,
            Arrow::Right => (self.chosen + 1) % self.count,
        }
    }

    pub fn paint_arrows(&self, canvas: &mut Canvas, ui: &Ui) {
        let Some(areas) = self.arrows else { return };
        for (area, arrow) in areas.into_iter().zip([Arrow::Left, Arrow::Right]) {
            let color = if ui.hovers(area) { ui.theme.accent } else { ui.theme.text };
            ui.edged_panel(canvas, area, ui.theme.edge, ui.theme.raised);
            ui.arrow(canvas, area, arrow, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn choosing_a_card_in_view_moves_none() {
        let ui = Ui::new(Language::English, 100);
        for width in [120, 300, 470] {
            let cards = |chosen| -> Vec<_> {
                Strip::new(Rect::new(0, 0, width, 60), 9, chosen, 64, &ui).cards().collect()
            };
            for chosen in 0..9 {
                assert!(cards(chosen).iter().any(|&(index, _)| index == chosen));
                for (other, _) in cards(chosen) {
                    assert_eq!(cards(other), cards(chosen), "{width}");
                }
            }
        }
    }
}
