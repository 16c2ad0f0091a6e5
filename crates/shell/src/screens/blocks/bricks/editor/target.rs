//! The parts of the editor that can be focused and pressed.

use crate::blocks::Pivot;
use crate::text::{Msg, bot, bricks as text, common};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// Counted from the top left.
    Cell {
        column: i32,
        row: i32,
    },
    Pivot(Pivot),
    Code,
    Color(usize),
    OtherColor,
    Brick(usize),
    /// An arrow that leads to this brick on another page.
    Page(usize),
    Button(EditorButton),
}

impl Target {
    pub fn help(self) -> Msg {
        match self {
            Target::Cell { .. } => text::CELL_HELP,
            Target::Pivot(_) | Target::Button(EditorButton::Pivot) => text::PIVOT_ADVICE,
            Target::Code => text::CODE_HELP,
            Target::Color(_) => text::COLOR_HELP,
            Target::OtherColor => text::OTHER_COLOR_HELP,
            Target::Brick(_) | Target::Page(_) => text::BRICK_HELP,
            Target::Button(EditorButton::Add) => text::ADD_HELP,
            Target::Button(EditorButton::Duplicate) => text::DUPLICATE_HELP,
            Target::Button(EditorButton::Delete) => text::DELETE_BRICK_HELP,
            Target::Button(EditorButton::Undo) => text::UNDO_HELP,
            Target::Button(EditorButton::Name) => text::NAME_ADVICE,
            Target::Button(EditorButton::Try) => text::TRY_HELP,
            Target::Button(EditorButton::Watch) => bot::WATCH_HELP,
        }
    }
}

/// Which targets the large grid offers.
#[derive(Clone, Copy, PartialEq)]
pub enum GridMode {
    Cells,
    Pivots,
}

#[derive(Clone, Copy, PartialEq)]
pub enum EditorButton {
    Add,
    Duplicate,
    Delete,
    Undo,
    Name,
    Pivot,
    Try,
    Watch,
}

impl EditorButton {
    pub const TOOLS: [EditorButton; 6] =
        [Self::Add, Self::Duplicate, Self::Delete, Self::Name, Self::Pivot, Self::Undo];
    pub const TRIALS: [EditorButton; 2] = [Self::Try, Self::Watch];

    pub fn label(self) -> Msg {
        match self {
            Self::Add => text::ADD,
            Self::Duplicate => text::DUPLICATE,
            Self::Delete => text::DELETE_BRICK,
            Self::Undo => common::UNDO,
            Self::Name => text::NAME,
            Self::Pivot => text::PIVOT,
            Self::Try => text::TRY,
            Self::Watch => bot::WATCH_SHORT,
        }
    }
}
