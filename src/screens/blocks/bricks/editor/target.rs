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
    pub const ALL: [EditorButton; 8] = [
        Self::Add,
        Self::Duplicate,
        Self::Delete,
        Self::Undo,
        Self::Name,
        Self::Pivot,
        Self::Try,
        Self::Watch,
    ];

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
