//! The buttons above a list of games, which show what is searched for, and the choice of an opening.

use crate::commentary::gomoku::opening::code_and_name;
use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::NamedOpening;
use crate::gomoku::collection::Filter;
use crate::text::{Msg, Phrase, collection as text};
use crate::ui::{ButtonState, Dialog, Row, Ui};

// In unscaled pixels.
const GAP: i32 = 6;
const PADDING: i32 = 6;
const ONE_COLUMN_WIDTH: i32 = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Player,
    Opening,
    Position,
    Clear,
}

impl Tool {
    pub const ALL: [Tool; 4] = [Tool::Player, Tool::Opening, Tool::Position, Tool::Clear];

    pub fn help(self) -> Msg {
        match self {
            Tool::Player => text::PLAYER_HELP,
            Tool::Opening => text::OPENING_HELP,
            Tool::Position => text::POSITION_HELP,
            Tool::Clear => text::ALL_GAMES_HELP,
        }
    }

    fn name(self) -> Msg {
        match self {
            Tool::Player => text::PLAYER,
            Tool::Opening => text::OPENING,
            Tool::Position => text::POSITION,
            Tool::Clear => text::ALL_GAMES,
        }
    }

    /// None unless it is part of the search.
    fn value(self, filter: &Filter) -> Option<Phrase> {
        match self {
            Tool::Player if !filter.words.is_empty() => Some(Phrase::of(&filter.words)),
            Tool::Opening => filter.opening.map(code_and_name),
            Tool::Position => filter.position.as_ref().map(|board| text::STONES.of(board.stones().count())),
            _ => None,
        }
    }

    pub fn area(self, bar: Rect, ui: &Ui) -> Rect {
        bar.column(self as usize, Tool::ALL.len(), ui.px(GAP))
    }
}

pub fn paint(canvas: &mut Canvas, bar: Rect, filter: &Filter, focus: Option<Tool>, ui: &Ui) {
    for tool in Tool::ALL {
        let area = tool.area(bar, ui);
        let state = ButtonState::selected_if(focus == Some(tool) || ui.hovers(area));
        let color = ui.blank_button(canvas, area, state);
        let value = tool.value(filter);
        let color = if value.is_some() && state == ButtonState::Plain { ui.theme.accent } else { color };
        let label = ui.phrase(&value.unwrap_or(tool.name().into()));
        let room = area.inset_xy(ui.px(PADDING), 0);
        let font = ui.small().colored(color).centred();
        canvas.text(room, font, font.shorten(&label, room.w));
    }
}

/// None is any.
pub fn opening_rows() -> Vec<Row<Option<NamedOpening>>> {
    let named = NamedOpening::all().map(|opening| Row::button(code_and_name(opening), Some(opening)));
    [Row::button(text::ANY_OPENING, None)].into_iter().chain(named).collect()
}

pub fn opening_dialog(ui: &Ui) -> Dialog {
    Dialog::in_columns(ui, Size::new(ONE_COLUMN_WIDTH, 0), NamedOpening::COUNT + 1)
}
