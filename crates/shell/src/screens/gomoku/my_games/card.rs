//! What the gallery shows of one record: its last position, its players, its result and its date.

use std::path::Path;

use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::Board;
use crate::gomoku::record::{ROOT, Record};
use crate::screens::gomoku::view::describe;
use crate::screens::gomoku::view::study_layout::paint_line;
use crate::screens::gomoku::view::thumbnail::Thumbnail;
use crate::store::gomoku::games;
use crate::store::{Store, file_name};
use crate::text::{Phrase, collection, study as text};
use crate::ui::Ui;

/// The size of the empty board that stands for a database or an unreadable file.
const BLANK_BOARD_SIZE: i32 = 15;

pub struct Card {
    board: Board,
    lines: [Phrase; 3],
}

impl Card {
    pub fn load(store: &Store, path: &Path) -> Card {
        let name = file_name(path);
        // It may be huge.
        if games::is_database(store, path) {
            let lines =
                [Phrase::Verbatim(name), collection::COLLECTION.into(), collection::COLLECTION_CARD.into()];
            return Card { board: Board::new(BLANK_BOARD_SIZE), lines };
        }
        let Ok(record) = games::load(store, path) else {
            return Card {
                board: Board::new(BLANK_BOARD_SIZE),
                lines: [Phrase::Verbatim(name), text::UNREADABLE.into(), Phrase::default()],
            };
        };
        let result = describe::result(record.result());
        Card {
            board: record.game().board().clone(),
            lines: [
                describe::players(&record),
                text::RESULT_AFTER.with([result.into(), Phrase::of(record.moves().len())]),
                Phrase::Verbatim(date_line(&record, &name)),
            ],
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let mut inside = area.inset(ui.px(5));
        Thumbnail::paint_close_up(canvas, inside.cut_left(inside.h), &self.board);
        inside.cut_left(ui.px(8));

        let lines = inside.centred_at_most(Size::new(inside.w, ui.px(72)));
        let fonts = [ui.body(), ui.small().colored(ui.theme.accent), ui.small()];
        for (row, (line, font)) in self.lines.iter().zip(fonts).enumerate() {
            paint_line(canvas, lines.row(row, self.lines.len(), 0), font, line, ui);
        }
    }
}

fn date_line(record: &Record, file_name: &str) -> String {
    let date = record.node(ROOT).single_line("DT");
    // Our own files are named after their date and time, with dots for colons.
    if let Some((stem, _extension)) = file_name.rsplit_once('.')
        && !date.is_empty()
        && stem.starts_with(&date)
    {
        return stem.replace('.', ":");
    }
    format!("{date} {file_name}").trim().to_owned()
}
