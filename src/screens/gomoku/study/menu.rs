//! The rows of the study board's menu: playing on, editing the record, and taking it elsewhere.

use super::export;
use super::state::StudyState;
use crate::gfx::{Canvas, Size};
use crate::gomoku::record::ROOT;
use crate::screens::Context;
use crate::screens::gomoku::view::describe;
use crate::store::gomoku::games::Format;
use crate::text::{coach, gomoku, study as text};
use crate::ui::{Dialog, Menu, Row, Ui};

#[derive(Clone, Copy)]
pub enum Choice {
    PlayOn,
    Level,
    Review,
    Retry,
    MoveNumbers,
    MarkThreats,
    SetUp,
    Pass,
    Comment,
    Promote,
    Delete,
    NextGame,
    Copy,
    Save(Format),
}

impl Choice {
    pub fn closes_menu(self) -> bool {
        !matches!(self, Choice::Level | Choice::MoveNumbers | Choice::MarkThreats)
    }
}

/// `level` is that of the computer to play on against.
pub fn rows(state: &StudyState, level: u32, cx: &Context) -> Vec<Row<Choice>> {
    let mut rows = vec![
        Row::button(text::PLAY_ON, Choice::PlayOn),
        Row::button(gomoku::OPPONENT, Choice::Level).choice(describe::level(level)).indented(),
    ];
    if state.is_review_done() {
        rows.push(Row::button(coach::RETRY_MISTAKES, Choice::Retry));
        if state.review_step().is_none() {
            rows.push(Row::button(text::REVIEW_LINE, Choice::Review));
        }
    }

    rows.push(Row::button(gomoku::MOVE_NUMBERS, Choice::MoveNumbers).toggle(cx.settings.move_numbers));
    rows.push(Row::button(gomoku::MARK_THREATS, Choice::MarkThreats).toggle(cx.settings.mark_threats));

    rows.push(Row::button(text::SET_UP, Choice::SetUp));
    rows.push(Row::button(text::PASS, Choice::Pass));
    rows.push(Row::button(text::COMMENT, Choice::Comment));
    if state.line.is_variation {
        rows.push(Row::button(text::PROMOTE, Choice::Promote));
    }
    if state.node != ROOT {
        rows.push(Row::button(text::DELETE_MOVES, Choice::Delete));
    }
    if !state.editor.file().others.is_empty() {
        rows.push(Row::button(text::NEXT_GAME, Choice::NextGame));
    }

    rows.push(Row::button(text::COPY_MOVES, Choice::Copy));
    for format in Format::ALL {
        rows.push(Row::button(export::save_title(format), Choice::Save(format)));
    }
    rows
}

pub fn dialog(rows: &[Row<Choice>], ui: &Ui) -> Dialog {
    Dialog::new(ui, Size::new(380, 0), rows.len())
}

pub fn paint(canvas: &mut Canvas, menu: &Menu, rows: &[Row<Choice>], ui: &Ui) {
    let dialog = dialog(rows, ui);
    dialog.paint(canvas, ui.say(text::STUDY_BOARD), ui);
    menu.paint(canvas, rows, dialog.menu, ui);
}
